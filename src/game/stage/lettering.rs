//! Fonts, and how wide a text will be.

use bevy::{platform::collections::HashMap, prelude::*};
use harfrust::{Feature, FontRef, GlyphBuffer, ShaperData, Tag, UnicodeBuffer};
use std::sync::{LazyLock, Mutex, PoisonError};

/// Counters make new texts without end, so the remembered widths are dropped at this many.
const REMEMBERED_WIDTHS: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) enum Face {
    Plain,
    Bold,
    /// Fixed width, and ASCII only.
    Code,
}

impl Face {
    pub(super) const ALL: [Self; 3] = [Self::Plain, Self::Bold, Self::Code];

    pub(in crate::game) fn bytes(self) -> &'static [u8] {
        match self {
            Self::Plain => include_bytes!("../../../assets/fonts/Pretendard-Medium.otf"),
            Self::Bold => include_bytes!("../../../assets/fonts/Pretendard-Bold.otf"),
            Self::Code => bevy::text::DEFAULT_FONT_DATA,
        }
    }
}

#[cfg(test)]
impl Face {
    pub(in crate::game) fn has_glyph(self, letter: char) -> bool {
        shape(&letter.to_string(), self)
            .unwrap()
            .0
            .glyph_infos()
            .iter()
            .all(|glyph| glyph.glyph_id != 0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct Style {
    pub(in crate::game) face: Face,
    /// In pixels. A text that does not fit is drawn smaller.
    pub(in crate::game) size: f32,
    pub(in crate::game) colour: Srgba,
    /// 0 is left, and 1 is right.
    pub(in crate::game) alignment: f32,
}

impl Style {
    pub(in crate::game) fn coloured(self, colour: Srgba) -> Self {
        Self { colour, ..self }
    }

    pub(in crate::game) fn centred(self) -> Self {
        Self { alignment: 0.5, ..self }
    }

    pub(in crate::game) fn right(self) -> Self {
        Self { alignment: 1.0, ..self }
    }

    pub(in crate::game) fn width_of(self, text: &str) -> f32 {
        width_in_ems(text, self.face) * self.size.floor()
    }

    /// Breaks `text` at spaces into lines of at most `width`, unless one word is wider.
    pub(super) fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for word in paragraph.split(' ') {
                let longer = if line.is_empty() { word.into() } else { format!("{line} {word}") };
                if line.is_empty() || self.width_of(&longer) <= width {
                    line = longer;
                } else {
                    lines.push(std::mem::replace(&mut line, word.into()));
                }
            }
            lines.push(line);
        }
        lines
    }
}

pub(super) fn width_in_ems(text: &str, face: Face) -> f32 {
    static WIDTHS: LazyLock<Mutex<HashMap<(Face, String), f32>>> = LazyLock::new(default);
    let mut widths = WIDTHS.lock().unwrap_or_else(PoisonError::into_inner);
    if widths.len() > REMEMBERED_WIDTHS {
        widths.clear();
    }
    let advance = |(glyphs, em): (GlyphBuffer, i32)| {
        glyphs.glyph_positions().iter().map(|glyph| glyph.x_advance as f32).sum::<f32>() / em as f32
    };
    *widths.entry((face, text.into())).or_insert_with(|| shape(text, face).map_or(0.0, advance))
}

/// Shapes as Bevy will, with digits of one width so that counters do not jiggle.
/// Returns the glyphs, and their units to an em.
fn shape(text: &str, face: Face) -> Option<(GlyphBuffer, i32)> {
    static FONTS: LazyLock<[Option<(FontRef, ShaperData)>; 3]> = LazyLock::new(|| {
        Face::ALL.map(|face| {
            FontRef::new(face.bytes()).ok().map(|font| (font.clone(), ShaperData::new(&font)))
        })
    });
    let (font, data) = FONTS[face as usize].as_ref()?;
    let shaper = data.shaper(font).build();
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    let glyphs = shaper.shape(buffer, &[Feature::new(Tag::new(b"tnum"), 1, ..)]);
    Some((glyphs, shaper.units_per_em()))
}
