//! Runs the systems that show panels, each on the part of the window that is given to it.

use super::{Screens, Slot, Ui};
use crate::game::core::output_of;
use bevy::prelude::*;

/// Runs a system on `ui`. One that is skipped or fails gives the default.
pub(super) fn run<Out: Default + 'static, M>(
    system: impl IntoSystem<InMut<'static, Ui>, Out, M> + 'static,
    ui: &mut Ui,
    world: &mut World,
) -> Out {
    output_of(world.run_system_cached_with(system, ui), world).unwrap_or_default()
}

/// Runs every system that has been put into `slot`.
pub(super) fn show_slot(slot: Slot, ui: &mut Ui, world: &mut World) {
    let panels = world.resource::<Screens>().panels.clone();
    for (place, panel) in panels {
        if place == slot {
            output_of(world.run_system_with(panel, ui), world);
        }
    }
}
