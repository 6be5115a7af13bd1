//! The game in Bevy. It holds no rules: it plays what [`crate::tiles`] and [`crate::farm`] work out.
//!
//! Keys and panels send [`action::Action`]s. Those change a *show*, such as a table of 2048 or a
//! paddock of cacti, and each frame the show's entities are brought to its playhead and drawn.

mod action;
mod board;
mod course;
mod engine;
mod field;
mod intake;
mod job;
mod keeping;
mod keys;
mod launch;
mod notice;
mod palette;
mod panel;
mod preferences;
mod puzzles;
mod record;
mod rehearsal;
mod sounds;
mod speaker;
mod stage;
mod study;
#[cfg(test)]
mod tests;
mod window;
mod words;
mod workbench;

use bevy::prelude::*;
pub(crate) use engine::find_adapter;
pub(crate) use launch::Launch;
pub(crate) use record::{Filming, RecordError, record};
pub use rehearsal::Rehearsal;
pub(crate) use speaker::find_speaker;
pub(crate) use stage::Screen;
pub(crate) use window::{find_display, play};
pub(crate) use words::title_of;

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Keys and finished background work become actions.
    Listen,
    /// Actions are carried out, in the order that they came.
    Act,
    /// Playheads move.
    Clock,
    /// Entities are brought to their playheads.
    Rules,
    /// Shows find their places on the stage.
    Layout,
    /// Sprites are placed, and the canvas is drawn on.
    Draw,
    /// The canvas becomes entities.
    Paint,
}

/// All that is in the picture, with no need for a window or a graphics adapter.
fn scene(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Listen, Act, Clock, Rules, Layout, Draw, Paint).chain());
    app.init_resource::<sounds::Sounds>().init_resource::<notice::Notice>();
    app.add_plugins((action::plugin, stage::plugin, board::plugin, field::plugin, study::plugin));
    app.add_plugins((
        course::plugin,
        workbench::plugin,
        intake::plugin,
        preferences::plugin,
        puzzles::plugin,
    ));
}

/// Whether what is on stage still waits for work in the background.
fn is_working(world: &mut World) -> bool {
    let show = world.query_filtered::<Entity, With<stage::OnStage>>().iter(world).next();
    let mut runs = world.query::<(&ChildOf, &field::Run)>();
    runs.iter(world).any(|(parent, run)| Some(parent.parent()) == show && run.is_busy())
        || show
            .and_then(|show| world.get::<board::Table>(show))
            .is_some_and(|table| table.coach.is_thinking())
        || world.resource::<course::Course>().is_working()
        || show
            .and_then(|show| world.get::<study::Study>(show))
            .is_some_and(|study| study.findings.is_none())
        || show
            .and_then(|show| world.get::<board::SequenceMap>(show))
            .is_some_and(board::SequenceMap::is_counting)
}
