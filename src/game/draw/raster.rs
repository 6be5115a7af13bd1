//! Turns a drawing into pixels.

use super::Picture;
use bevy::prelude::*;
use resvg::{tiny_skia, usvg};

/// A picture's pixels, row by row: red, green, blue and alpha, not premultiplied.
pub struct Raster {
    pub size: UVec2,
    pub bytes: Vec<u8>,
}

impl Picture {
    /// Draws the picture `pixels` wide. `density` is how many pixels span one on a desktop.
    pub fn rasterise(self, pixels: u16, density: u8) -> Option<Raster> {
        let tree = usvg::Tree::from_str(&self.svg(pixels, density), &default(), &default())
            .inspect_err(|error| error!("a drawing is broken: {error}"))
            .ok()?;
        let scale = f32::from(pixels) / tree.size().width();
        let height = (scale * tree.size().height()).round().max(1.0) as u32;
        let mut pixmap = tiny_skia::Pixmap::new(pixels.into(), height)?;
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Some(Raster { size: uvec2(pixels.into(), height), bytes: pixmap.take_demultiplied() })
    }
}
