//! Where a picture goes, and how it is turned, stretched and tinted.

use super::Cut;
use bevy::prelude::*;

/// The greatest width at which a picture is rasterised, in pixels.
pub(super) const WIDEST_RASTER: f32 = 2048.0;

/// Where and how to show a picture.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub centre: Vec2,
    /// The side in pixels, before `stretch`.
    pub side: f32,
    pub stretch: Vec2,
    /// How far the picture is turned clockwise, in radians.
    pub angle: f32,
    pub tint: Srgba,
    /// Only what falls inside this is shown. It works only for pictures that are not turned.
    pub clip: Option<Rect>,
}

impl Placement {
    pub fn new(centre: Vec2, side: f32) -> Self {
        Self { centre, side, stretch: Vec2::ONE, angle: 0.0, tint: Srgba::WHITE, clip: None }
    }

    pub fn tinted(self, tint: Srgba) -> Self {
        Self { tint, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn stretched(self, stretch: Vec2) -> Self {
        Self { stretch, ..self }
    }

    /// Returns the placement of what the clip leaves. If the clip cuts through the picture, it also
    /// returns the part that is left, in the picture's pixels.
    pub(super) fn clipped(self) -> (Self, Option<Rect>) {
        let whole = Rect::around(self.centre, self.side * self.stretch);
        match self.clip.map(|clip| clip.intersect(whole)).filter(|&part| part != whole) {
            None => (self, None),
            Some(part) if part.is_empty() => (self.stretched(Vec2::ZERO), None),
            Some(part) => {
                let [min, max] =
                    [part.min, part.max].map(|corner| (corner - whole.min) / self.stretch);
                (Self { centre: part.center(), ..self }, Some(Rect { min, max }))
            }
        }
    }

    /// The width at which the picture is rasterised.
    pub fn pixels(self) -> u16 {
        self.side.round().clamp(1.0, WIDEST_RASTER) as u16
    }

    /// Returns the sprite's transform. Bevy's y grows upwards, and ours downwards.
    pub(super) fn transform(self, depth: f32) -> Transform {
        Transform {
            translation: vec3(self.centre.x, -self.centre.y, depth),
            rotation: Quat::from_rotation_z(-self.angle),
            scale: self.stretch.extend(1.0),
        }
    }
}
