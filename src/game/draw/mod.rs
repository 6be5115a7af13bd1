//! What every picture is drawn with: a canvas, a painter, cached sprites, text, charts and colours.
//!
//! The picture is measured in physical pixels from the top left corner, so edges and text land on
//! whole pixels at any scale factor.

mod area;
mod canvas;
mod chart;
mod face;
mod fitting;
mod flush;
mod grid_image;
mod look;
mod numerals;
mod painter;
pub mod palette;
mod picture;
mod placement;
mod pointable;
mod raster;
mod rects;
mod rich_text;
mod scenery;
mod sprite_cache;
mod stars;
mod system_fonts;
mod text;

use bevy::prelude::*;
pub use {
    area::*, canvas::*, chart::*, face::*, fitting::*, grid_image::*, look::*, painter::*,
    picture::*, placement::*, pointable::*, raster::*, rects::*, scenery::*, sprite_cache::*,
    stars::*, system_fonts::*, text::*,
};

/// Bends an animation's progress, from 0 to 1, so that it is slow at both ends.
pub fn eased(progress: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(progress)
}

/// Rises from 0 to 1 and falls back, as `progress` goes from 0 to 1.
pub fn hump(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    4.0 * progress * (1.0 - progress)
}

pub fn plugin(app: &mut App) {
    app.add_plugins((area::plugin, sprite_cache::plugin, flush::plugin));
}
