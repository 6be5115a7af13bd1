//! The ways to play. Each mode owns its screen, requests, keys and panel, and imports no other mode.

pub mod bots;
pub mod campaign;
pub mod class;
pub mod classic;
pub mod farm;
mod field_controls;
mod field_saves;
mod flight_controls;
pub mod home;
pub mod homework;
pub mod lessons;
mod links;
pub mod map;
pub mod pack_editor;
pub mod puzzles;
pub mod race;
mod ratings;
mod result_card;
pub mod scripts;
mod slide_button;
pub mod solver;
pub mod trails;
mod trial_controls;
pub mod tutorial;
pub mod watched_bot;

use bevy::prelude::App;

/// Each mode's plugin, in the order of their number keys. The game runs without any one of them.
#[rustfmt::skip]
pub const MODES: &[fn(&mut App)] = &[
    classic::plugin,
    puzzles::plugin,
    solver::plugin,
    farm::plugin,
    race::plugin,
    lessons::plugin,
    map::plugin,
    campaign::plugin,
    scripts::plugin,
    home::plugin,
    tutorial::plugin,
    links::plugin,
    pack_editor::plugin,
    class::plugin,
    bots::plugin,
];

pub fn plugin(app: &mut App) {
    for add_mode in MODES {
        add_mode(app);
    }
}
