//! The style of a text, and how wide the text will be.

use super::{Face, SystemFonts};
use bevy::{
    platform::collections::HashMap,
    prelude::*,
    text::{FontFeatureTag, FontFeatures},
};
use parley::{
    FontContext, FontFamily, Layout, LayoutContext, StyleProperty,
    fontique::{Blob, FontInfoOverride},
};
use std::{
    collections::BTreeSet,
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError},
};

/// Counters make new texts without end, so the remembered widths are dropped at this many.
const REMEMBERED_WIDTHS: usize = 8192;

/// How a text is written: its font, size, colour and alignment.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub face: Face,
    /// The font size in pixels. A text that does not fit is drawn smaller.
    pub size: f32,
    pub colour: Srgba,
    /// Where the text stands in its area: 0 is left, and 1 is right.
    pub alignment: f32,
}

impl Style {
    pub fn coloured(self, colour: Srgba) -> Self {
        Self { colour, ..self }
    }

    pub fn centred(self) -> Self {
        Self { alignment: 0.5, ..self }
    }

    /// This style, centred and in a colour that reads on `ground`.
    pub fn on(self, ground: Srgba) -> Self {
        self.coloured(super::palette::ink_on(ground)).centred()
    }

    pub fn right(self) -> Self {
        Self { alignment: 1.0, ..self }
    }

    pub fn width_of(self, text: &str) -> f32 {
        width_in_ems(text, self.face) * self.size.floor()
    }

    /// Breaks `text` into lines of at most `width`, unless one word is wider.
    pub(super) fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for word in words(paragraph) {
                if line.is_empty()
                    || self.width_of(format!("{line}{word}").trim_end_matches(' ')) <= width
                {
                    line.push_str(word);
                } else {
                    lines.push(std::mem::replace(&mut line, word.into()));
                }
            }
            lines.push(line);
        }
        lines.iter().map(|line| line.trim_matches(' ').into()).collect()
    }
}

/// Splits after each space. Japanese and Chinese have none, and may break before any letter.
fn words(text: &str) -> Vec<&str> {
    let is_kana_or_han =
        |letter| matches!(letter, '\u{3041}'..='\u{30fa}' | '\u{4e00}'..='\u{9fff}');
    let after_spaces = text.match_indices(' ').map(|(at, _)| at + 1);
    let before_letters = text.match_indices(is_kana_or_han).map(|(at, _)| at);
    let breaks: BTreeSet<_> = after_spaces.chain(before_letters).chain([0, text.len()]).collect();
    breaks.iter().zip(breaks.iter().skip(1)).map(|(&start, &end)| &text[start..end]).collect()
}

/// Asks for digits of one width, so that counters do not jiggle.
pub(super) fn font_features() -> FontFeatures {
    FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build()
}

/// Returns the width of `text` at a font size of 1. Widths are remembered, as measuring is slow.
pub(super) fn width_in_ems(text: &str, face: Face) -> f32 {
    // Parley gives an empty text the width of a space.
    if text.is_empty() {
        return 0.0;
    }
    let mut measurer = Measurer::shared();
    let key = (face, text.to_owned());
    if let Some(&width) = measurer.widths.get(&key) {
        return width;
    }
    if measurer.widths.len() > REMEMBERED_WIDTHS {
        measurer.widths.clear();
    }
    let width = measurer.lay_out(text, face, &font_features()).full_width() / Measurer::FONT_SIZE;
    measurer.widths.insert(key, width);
    width
}

/// Drops the remembered widths, which a new font may have made wrong.
pub(super) fn forget_widths() {
    Measurer::shared().widths.clear();
}

/// Sets a short text in the bold face, with its digits at their natural widths. Returns each glyph's
/// number in the font, and how many ems it starts from the middle of the text.
pub(super) fn centred_glyphs(text: &str) -> Vec<(u32, f32)> {
    let layout = Measurer::shared().lay_out(text, Face::Bold, &FontFeatures::default());
    let mut glyphs = Vec::new();
    for item in layout.lines().flat_map(|line| line.items()) {
        let parley::PositionedLayoutItem::GlyphRun(run) = item else { continue };
        for glyph in run.positioned_glyphs() {
            let from_the_middle = glyph.x - layout.full_width() / 2.0;
            glyphs.push((glyph.id, from_the_middle / Measurer::FONT_SIZE));
        }
    }
    glyphs
}

/// Lays text out with Parley, as Bevy will, to learn its width before it is placed.
#[derive(Default)]
struct Measurer {
    fonts: FontContext,
    layouts: LayoutContext,
    widths: HashMap<(Face, String), f32>,
    /// How many of the system's fonts `fonts` has been given.
    fallback_count: usize,
}

impl Measurer {
    /// Text is measured at this size, the units in an em of our font, so that advances are whole
    /// numbers.
    const FONT_SIZE: f32 = 2048.0;
    const FAMILIES: [&str; 3] = ["plain", "bold", "code"];

    fn shared() -> MutexGuard<'static, Self> {
        static SHARED: LazyLock<Mutex<Measurer>> = LazyLock::new(|| {
            let mut measurer = Measurer::default();
            for (face, family) in Face::ALL.into_iter().zip(Measurer::FAMILIES) {
                let name = FontInfoOverride { family_name: Some(family), ..default() };
                let data = Blob::new(Arc::new(face.bytes()));
                measurer.fonts.collection.register_fonts(data, Some(name));
            }
            Mutex::new(measurer)
        });
        SHARED.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lay_out(&mut self, text: &str, face: Face, features: &FontFeatures) -> Layout<[u8; 4]> {
        let mut system = SystemFonts::shared();
        system.cover(text);
        system.update(&mut self.fonts, &mut self.fallback_count);
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(FontFamily::named(Self::FAMILIES[face as usize]));
        builder.push_default(StyleProperty::FontSize(Self::FONT_SIZE));
        builder.push_default(StyleProperty::FontFeatures(features.into()));
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_drawn(text: &str) -> bool {
        let layout = Measurer::shared().lay_out(text, Face::Bold, &font_features());
        let runs = layout.lines().flat_map(|line| line.runs());
        runs.flat_map(|run| run.clusters().flat_map(|cluster| cluster.glyphs()).collect::<Vec<_>>())
            .all(|glyph| glyph.id != 0)
    }

    #[test]
    fn the_systems_fonts_fill_in_and_a_letter_that_none_has_is_noted() {
        assert!(is_drawn("Աբ sorts ☂"), "scripts/test installs DejaVu, which has these");
        assert!(!is_drawn("\u{10fffd}"));
        let note = SystemFonts::shared().note_on_missing(0).unwrap().to_string();
        assert!(note.contains("U+10FFFD") && !note.contains('Ա'), "{note}");
    }

    #[test]
    fn japanese_breaks_between_letters_and_korean_between_words() {
        assert_eq!(
            words("버블 정렬 is 並べ替え。"),
            ["버블 ", "정렬 ", "is ", "並", "べ", "替", "え。"]
        );
    }
}
