//! The three stars of a level.

use super::{
    Cut, Glyph, Painter, Placement,
    palette::{self, Palette},
};
use bevy::prelude::*;

/// The stars won on a level. Those won with help are drawn paler.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Stars {
    pub earned: u8,
    pub helped: u8,
}

impl Stars {
    /// So many stars, all won with help or all without.
    pub fn won(count: u8, is_helped: bool) -> Self {
        if is_helped {
            Self { earned: 0, helped: count }
        } else {
            Self { earned: count, helped: 0 }
        }
    }

    /// Returns no more than the first `count` of these stars.
    pub fn first(self, count: u8) -> Self {
        Self { earned: self.earned.min(count), helped: self.helped.min(count) }
    }

    /// Returns each star's place and colour, in a row in the middle of `area`.
    pub fn placements(self, area: Rect, colours: &Palette) -> impl Iterator<Item = Placement> {
        let side = area.height().min(area.width() / 3.0).floor();
        let places = area.middle(vec2(3.0 * side, side)).columns(3, 0.0);
        (0..).zip(places).map(move |(star, place)| {
            let colour = if star < self.earned {
                palette::STAR
            } else if star < self.helped {
                colours.faint_ink.mix(&colours.line, 0.4)
            } else {
                colours.line
            };
            Placement::new(place.center(), side).tinted(colour)
        })
    }
}

impl Painter<'_> {
    pub fn stars(&mut self, stars: Stars, area: Rect) {
        for star in stars.placements(area, self.colours) {
            self.glyph(Glyph::Star, star);
        }
    }
}
