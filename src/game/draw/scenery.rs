//! The desert and the drone, which take more than one placed picture to draw.

use super::{Layer, Painter, Picture, Placement, palette, placement::WIDEST_RASTER};
use bevy::prelude::*;

/// The desert is drawn at a multiple of this many pixels, and not anew for every width of window.
const DESERT_WIDTH_STEP: f32 = 256.0;
/// A skyline's height is a multiple of this many hundredths of its width, for the same reason.
const SKYLINE_HEIGHT_STEP: f32 = 2.0;
/// A skyline is at most this many hundredths as high as wide, or its hills would be too steep.
const HIGHEST_SKYLINE: f32 = 60.0;
/// The sand has one ripple, tuft or pebble for every so many square units.
const SAND_PER_SCRUB: f32 = 70.0;
/// Steps of this share of the width and the height spread points evenly, and in no visible pattern.
const SCRUB_STEP: Vec2 = vec2(0.754_877_7, 0.569_840_3);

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

    /// Fills `area` with the desert as the ground for something to stand on: sand from `ground`
    /// down, and the hills and the sky above it.
    pub fn plain_of_sand(&mut self, area: Rect, ground: f32) {
        let is_night = self.colours.is_dark();
        let (sand, scrub) = palette::sand(is_night);
        // Clearing to a colour costs far less than a sprite, where the drawing is done in software.
        self.canvas.ground = Some(sand);
        let width = (area.width() / DESERT_WIDTH_STEP).ceil().max(1.0) * DESERT_WIDTH_STEP;
        let steps = (100.0 * (ground - area.min.y) / width / SKYLINE_HEIGHT_STEP).round();
        let height = (steps.max(1.0) * SKYLINE_HEIGHT_STEP).min(HIGHEST_SKYLINE);
        let drawn = width.min(WIDEST_RASTER);
        let stretch = width / drawn;
        let size = vec2(width, (drawn * height / 100.0).round() * stretch);
        let corner = vec2(area.center().x - width / 2.0, area.min.y).floor();
        let placement = Placement::new(corner + size / 2.0, drawn).stretched(Vec2::splat(stretch));
        let layer_before = std::mem::replace(&mut self.layer, Layer::Backdrop);
        self.picture(Picture::Skyline { is_night, height: height as u8 }, placement);

        let sand_area = Rect { min: area.min.with_y(corner.y + size.y), ..area };
        let count = (sand_area.size() / self.unit).element_product() / SAND_PER_SCRUB;
        for number in 1..=count as u8 {
            let share = (f32::from(number) * SCRUB_STEP).fract();
            let centre = sand_area.min + share * sand_area.size();
            // What is lower down is nearer, and so larger.
            let side = (3.0 + (3.0 * share.y).floor()) * self.unit;
            let picture = Picture::Scrub(number % Picture::KINDS_OF_SCRUB);
            self.picture(picture, Placement::new(centre.round(), side).tinted(scrub));
        }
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
