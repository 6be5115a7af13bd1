//! Running a farm without drawing it.

use crate::game::{core::ActiveSession, farm::Lane};
use bevy::prelude::*;

/// Marks a session that runs and can be debugged as usual, but draws nothing. Its mode can then use
/// the picture for something else.
#[derive(Component)]
pub struct HiddenField;

/// Hides the sprites under a [`HiddenField`]'s lanes, which stay where they were last placed.
pub(super) fn show_or_hide_lanes(
    is_hidden: ActiveSession<Has<HiddenField>>,
    children: ActiveSession<&Children>,
    mut lanes: Query<&mut Visibility, With<Lane>>,
) {
    let wanted = if *is_hidden { Visibility::Hidden } else { Visibility::Inherited };
    let mut lanes = lanes.iter_many_mut(*children);
    while let Some(mut visibility) = lanes.fetch_next() {
        visibility.set_if_neq(wanted);
    }
}
