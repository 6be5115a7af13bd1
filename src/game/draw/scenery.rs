//! The desert and the drone, which take more than one placed picture to draw.

use super::{Layer, Painter, Picture, Placement};
use bevy::prelude::*;

/// Returns the places of a drone's two rotors. They turn as `spin` grows.
pub fn rotors_of(body: Placement, spin: f32) -> [Placement; 2] {
    [(vec2(-0.33, -0.15), 0.0), (vec2(0.33, -0.15), 0.5)].map(|(hub, phase)| {
        let centre = body.centre + Vec2::from_angle(body.angle).rotate(hub * body.side);
        let span = 0.55 + 0.45 * (spin * 23.0 + phase).cos().abs();
        let rotor = Placement { centre, side: 0.46 * body.side, ..body };
        rotor.stretched(vec2(span, 1.0))
    })
}

impl Painter<'_> {
    /// Fills `area` with the desert, with the horizon two thirds of the way down.
    pub fn desert(&mut self, area: Rect) {
        let is_night = self.colours.paper.luminance() < 0.5;
        let side = area.width().max(area.height() / Picture::DESERT_SHAPE).ceil() + 2.0;
        // The drawing's size goes in steps, so that resizing a window does not draw it anew for every width.
        let drawn = ((side / 256.0).ceil() * 256.0).min(2048.0);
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
