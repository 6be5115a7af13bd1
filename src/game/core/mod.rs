//! What every part of the game stands on: screens, requests, the frame's order, playback and jobs.
//!
//! Nothing here draws, and nothing here knows a mode.

mod activity;
mod animation;
mod announcement;
mod dispatch;
mod file_polling;
mod language;
mod notice;
mod playback;
mod pointer;
mod preferences;
mod request;
mod running;
mod screen;
mod sounds;

pub(crate) use crate::job::{Job, Reporter, ReportingTask, Task};
use bevy::prelude::*;
pub(crate) use {
    activity::*, animation::*, announcement::*, file_polling::*, language::*, notice::*,
    playback::*, pointer::*, preferences::*, request::*, running::*, screen::*, sounds::*,
};

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Keys become requests, and finished jobs hand in their results.
    Input,
    /// Requests are carried out, in the order made.
    Requests,
    /// Traces are started or extended, so that there is something to play.
    Prepare,
    /// Playheads move.
    Playback,
    /// The slide and drone systems bring the entities to the playhead.
    Rules,
    /// The picture's area is shared out among the things to be drawn.
    Layout,
    /// Sprites are placed, and captions are drawn on the canvas.
    Draw,
    /// A scene adds its words and arrows, which refer to what has been drawn.
    Explain,
    /// The canvas becomes sprite and text entities.
    Flush,
}

pub fn plugin(app: &mut App) {
    use Phase::*;
    let order = (Input, Requests, Prepare, Playback, Rules, Layout, Draw, Explain, Flush);
    app.configure_sets(Update, order.chain());
    app.init_resource::<SoundQueue>().init_resource::<CurrentLanguage>();
    app.init_resource::<Notice>();
    app.add_plugins((request::plugin, dispatch::plugin, activity::plugin, screen::plugin));
    app.add_plugins((playback::plugin, preferences::plugin, pointer::plugin));
}
