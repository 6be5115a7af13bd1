//! The desert and the drone, which take more than one placed picture to draw.

use super::{Layer, Painter, Picture, Placement, placement::WIDEST_RASTER};
use bevy::prelude::*;

/// The desert is drawn at a multiple of this many pixels, and not anew for every width of window.
const DESERT_WIDTH_STEP: f32 = 256.0;

/// Returns the places of a drone's two rotors. They turn as `spin` grows.
pub fn rotors_of(body: Placement, spin: f32) -> [Placement; 2] {
    [(vec2(-0.33, -0.15), 0.0), (vec2(0.33, -0.15), 0.5)].map(|(hub, phase)| {
        let centre = body.centre + Vec2::from_angle(body.angle).rotate(hub * body.side);
        // A rotor is seen from the side, so it seems to turn by growing narrower and wider.
        let span = 0.55 + 0.45 * (spin * 23.0 + phase).cos().abs();
        let rotor = Placement { centre, side: 0.46 * body.side, ..body };
        rotor.stretched(vec2(span, 1.0))
    })
}

impl Painter<'_> {
    /// Fills `area` with the desert, with the horizon two thirds of the way down.
    pub fn desert(&mut self, area: Rect) {
        let is_night = self.colours.is_dark();
        let side = area.width().max(area.height() / Picture::DESERT_HEIGHT_PER_WIDTH).ceil() + 2.0;
        let drawn = ((side / DESERT_WIDTH_STEP).ceil() * DESERT_WIDTH_STEP).min(WIDEST_RASTER);
        let placement = Placement::new(area.center(), drawn).stretched(Vec2::splat(side / drawn));
        let layer_before = std::mem::replace(&mut self.layer, Layer::Backdrop);
        self.picture(Picture::Desert { is_night }, placement);
        self.layer = layer_before;
    }

    /// Draws a drone with its rotors.
    pub fn drone(&mut self, body: Placement, spin: f32) {
        self.picture(Picture::Drone, body);
        self.rotors(body, spin);
    }

    pub fn rotors(&mut self, body: Placement, spin: f32) {
        for rotor in rotors_of(body, spin) {
            self.picture(Picture::Rotor, rotor);
        }
    }
}
