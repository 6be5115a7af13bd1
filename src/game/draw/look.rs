//! The language, the colours and the size of text that the picture and its controls share.

use super::{Cut, Face, Style, palette::Palette};
use crate::game::core::{HasLanguage, Language};
use bevy::prelude::*;

/// How things look in this frame.
#[derive(Clone, Copy)]
pub struct Look {
    pub language: Language,
    pub colours: &'static Palette,
    /// The size of plain text, in pixels.
    pub unit: f32,
}

impl HasLanguage for Look {
    fn language(&self) -> Language {
        self.language
    }
}

impl Look {
    /// The style of plain text that is this many units tall.
    pub fn plain(&self, units: f32) -> Style {
        Style {
            face: Face::Plain,
            size: units * self.unit,
            colour: self.colours.ink,
            alignment: 0.0,
        }
    }

    pub fn faint(&self, units: f32) -> Style {
        self.plain(units).coloured(self.colours.faint_ink)
    }

    pub fn bold(&self, units: f32) -> Style {
        Style { face: Face::Bold, ..self.plain(units) }
    }

    /// Returns the face of a raised card that fills `area`, and the radius of its corners.
    pub fn slab_shape(&self, area: Rect) -> (Rect, f32) {
        let radius = (0.7 * self.unit).min(0.3 * area.height());
        let mut face = area;
        face.cut_bottom((0.22 * self.unit).round());
        (face, radius)
    }
}
