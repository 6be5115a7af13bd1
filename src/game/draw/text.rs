//! Fonts, and how wide a text will be.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    text::{FontFeatureTag, FontFeatures},
};
use parley::{
    FontContext, FontFamily, Layout, LayoutContext, StyleProperty,
    fontique::{Blob, FontInfoOverride},
};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

/// Counters make new texts without end, so the remembered widths are dropped at this many.
const REMEMBERED_WIDTHS: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Plain,
    Bold,
    /// Fixed width, and ASCII only.
    Code,
}

impl Face {
    pub(super) const ALL: [Self; 3] = [Self::Plain, Self::Bold, Self::Code];

    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Plain => include_bytes!("../../../assets/fonts/Pretendard-Medium.otf"),
            Self::Bold => include_bytes!("../../../assets/fonts/Pretendard-Bold.otf"),
            Self::Code => bevy::text::DEFAULT_FONT_DATA,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub face: Face,
    /// In pixels. A text that does not fit is drawn smaller.
    pub size: f32,
    pub colour: Srgba,
    /// 0 is left, and 1 is right.
    pub alignment: f32,
}

impl Style {
    pub fn coloured(self, colour: Srgba) -> Self {
        Self { colour, ..self }
    }

    pub fn centred(self) -> Self {
        Self { alignment: 0.5, ..self }
    }

    /// Centred, in a colour that reads on `ground`.
    pub fn on(self, ground: Srgba) -> Self {
        self.coloured(super::palette::ink_on(ground)).centred()
    }

    pub fn right(self) -> Self {
        Self { alignment: 1.0, ..self }
    }

    pub fn width_of(self, text: &str) -> f32 {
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

/// Digits of one width, so that counters do not jiggle.
pub(super) fn font_features() -> FontFeatures {
    FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build()
}

pub(super) fn width_in_ems(text: &str, face: Face) -> f32 {
    // Parley gives an empty text the width of a space.
    if text.is_empty() {
        return 0.0;
    }
    let (mut measurer, key) = (Measurer::shared(), (face, text.to_owned()));
    if let Some(&width) = measurer.widths.get(&key) {
        return width;
    }
    if measurer.widths.len() > REMEMBERED_WIDTHS {
        measurer.widths.clear();
    }
    let width = measurer.lay_out(text, face).full_width() / Measurer::FONT_SIZE;
    measurer.widths.insert(key, width);
    width
}

/// Lays text out with Parley, as Bevy will, to learn its width before it is placed.
#[derive(Default)]
pub struct Measurer {
    fonts: FontContext,
    layouts: LayoutContext,
    widths: HashMap<(Face, String), f32>,
}

impl Measurer {
    /// The units in an em of our font, so that advances are whole numbers.
    const FONT_SIZE: f32 = 2048.0;
    const FAMILIES: [&str; 3] = ["plain", "bold", "code"];

    pub fn shared() -> MutexGuard<'static, Self> {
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

    pub fn lay_out(&mut self, text: &str, face: Face) -> Layout<[u8; 4]> {
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(FontFamily::named(Self::FAMILIES[face as usize]));
        builder.push_default(StyleProperty::FontSize(Self::FONT_SIZE));
        builder.push_default(StyleProperty::FontFeatures((&font_features()).into()));
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }
}
