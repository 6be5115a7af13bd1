//! All that it takes to play a scene and draw it. A recording needs no more.

use super::{core, draw, farm, scene, tiles};
use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((core::plugin, draw::plugin, tiles::plugin, farm::plugin, scene::plugin));
}
