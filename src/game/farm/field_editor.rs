//! Changing the starting field's cacti by clicking them.

use super::{FarmSession, ReplaceSetup};
use crate::{
    farm::{Cell, Size},
    game::core::*,
};
use bevy::prelude::*;

/// Marks a session in which a click changes a cactus. The mark is removed as soon as the drone sets
/// off.
#[derive(Component)]
pub struct FieldEditor;

/// Opens or closes the [`FieldEditor`], or changes one cactus.
#[derive(Clone, Debug)]
pub enum EditFieldRequest {
    SetEditing(bool),
    Grow(Cell),
    Shrink(Cell),
}

impl Request for EditFieldRequest {}

pub(super) fn plugin(app: &mut App) {
    app.add_request(edit_field).add_request(close_for_a_new_setup);
    app.add_systems(Update, close_once_played.in_set(Phase::Prepare));
}

fn edit_field(
    In(request): In<EditFieldRequest>,
    session: ActiveSession<(Entity, &mut FarmSession, &mut Playback)>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut session, mut playback) = session.into_inner();
    match request {
        EditFieldRequest::SetEditing(is_editing) => {
            playback.rest_at(0.0);
            if is_editing {
                commands.entity(entity).insert(FieldEditor);
            } else {
                commands.entity(entity).remove::<FieldEditor>();
            }
        }
        EditFieldRequest::Grow(cell) => resize(&mut session, cell, 1, &mut playback),
        EditFieldRequest::Shrink(cell) => resize(&mut session, cell, -1, &mut playback),
    }
    Ok(())
}

/// Changes a cactus's size. Sizes wrap round within the field's scale, so one button reaches them all.
fn resize(session: &mut FarmSession, cell: Cell, change: isize, playback: &mut Playback) {
    let mut field = session.field.clone();
    if !field.extent().cells().any(|on_field| on_field == cell) {
        return;
    }
    let kinds = isize::from(field.top_of_scale().get()) + 1;
    let size = (isize::from(field.size(cell).get()) + change).rem_euclid(kinds);
    field.set(cell, Size::clamped(size.unsigned_abs()));
    session.load(field, playback);
}

fn close_for_a_new_setup(
    _: In<ReplaceSetup>,
    session: ActiveSession<Entity>,
    mut commands: Commands,
) -> RequestResult {
    commands.entity(*session).remove::<FieldEditor>();
    Ok(())
}

fn close_once_played(
    session: ActiveSession<(Entity, &Playback, &FieldEditor)>,
    mut commands: Commands,
) {
    let (entity, playback, _) = *session;
    if playback.time() > 0.0 {
        commands.entity(entity).remove::<FieldEditor>();
    }
}
