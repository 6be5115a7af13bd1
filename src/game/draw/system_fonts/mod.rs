//! The system's fonts, for the letters that ours lack. None is read until such a letter is met.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

use super::Face;
use crate::message::{Message, message};
use bevy::platform::collections::HashSet;
use parley::{
    FontContext,
    fontique::{Blob, FallbackKey, FontInfo, Script, SourceId, SourceInfo, SourceKind},
};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use unicode_width::UnicodeWidthChar;

pub use system::{CODE_FONT, fetch_whole_face};

/// The most missing letters that one note names.
const MOST_NAMED: usize = 12;

/// A font file in which to look for a letter that the chosen face lacks.
pub struct FallbackFont {
    pub data: Blob<u8>,
    /// The font's place in a file of several fonts.
    pub index: u32,
    info: FontInfo,
    is_coloured: bool,
}

/// The search for fonts that have the letters met so far. The whole process shares one.
#[derive(Default)]
pub struct SystemFonts {
    /// The fonts that have been needed so far. The first is our own plain face, which has letters
    /// that the face for code lacks.
    pub found: Vec<Arc<FallbackFont>>,
    /// The visible letters met so far that no font has.
    pub missing: Vec<char>,
    /// Whether all the letters of our plain face are at hand. Until they are, a missing letter may
    /// yet be found.
    pub has_whole_face: bool,
    /// The letters that have been looked for, so that none is looked for twice.
    met: HashSet<char>,
    /// The installed fonts not needed yet, the likeliest first. They are listed when the first is
    /// needed.
    installed: Option<Vec<FallbackFont>>,
}

impl FallbackFont {
    fn open(source: SourceKind, index: u32) -> Option<Self> {
        let info = FontInfo::from_source(SourceInfo::new(SourceId::new(), source), index)?;
        Some(Self { data: info.load(None)?, index, info, is_coloured: false })
    }

    pub fn of(face: Face) -> Option<Self> {
        Self::open(SourceKind::Memory(Blob::new(Arc::new(face.bytes()))), 0)
    }

    pub fn has(&self, letter: char) -> bool {
        let charmap = self.info.charmap_index().charmap(self.data.data());
        // Glyph 0 is the box that stands for a missing letter.
        charmap.and_then(|charmap| charmap.map(letter)).is_some_and(|glyph| glyph != 0)
    }

    /// Registers this font with Parley, as a fallback for any text.
    fn add_to(&self, fonts: &mut FontContext) {
        let families = fonts.collection.register_fonts(self.data.clone(), None);
        let is_this =
            |(_, fonts): &(_, Vec<FontInfo>)| fonts.iter().any(|font| font.index() == self.index);
        let family = families.into_iter().find(is_this).map(|(family, _)| family);
        // Whatever a text's script, Parley ends by trying the fallbacks for Han.
        let han = FallbackKey::new(Script::from_bytes(*b"Hani"), None);
        fonts.collection.append_fallbacks(han, family.into_iter());
    }
}

impl SystemFonts {
    pub fn shared() -> MutexGuard<'static, Self> {
        static SHARED: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| {
            let found = FallbackFont::of(Face::Plain).map(Arc::new).into_iter().collect();
            let has_whole_face = system::IS_WHOLE_FACE_BUILT_IN;
            Mutex::new(SystemFonts { found, has_whole_face, ..Default::default() })
        });
        SHARED.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A note on the letters that no font has, from the `first` of them on.
    pub fn note_on_missing(&self, first: usize) -> Option<Message> {
        let named = |&letter: &char| format!("{letter} (U+{:04X})", u32::from(letter));
        let letters: Vec<_> = self.missing.iter().skip(first).take(MOST_NAMED).map(named).collect();
        if letters.is_empty() {
            return None;
        }
        Some(message!("letters-missing", letters = letters.join(", ")))
    }

    /// Finds a font for each letter of `text`.
    pub fn cover(&mut self, text: &str) {
        for letter in text.chars().filter(|letter| !letter.is_ascii()) {
            if !self.met.insert(letter) || self.found.iter().any(|font| font.has(letter)) {
                continue;
            }
            // Joiners and variation selectors draw nothing.
            if letter.width().unwrap_or_default() == 0 && !letter.is_alphabetic() {
                continue;
            }
            let installed = self.installed.get_or_insert_with(system::installed_fonts);
            match installed.iter().position(|font| font.has(letter)) {
                Some(place) => self.found.push(Arc::new(installed.remove(place))),
                None => self.missing.push(letter),
            }
        }
    }

    /// Whether the letter is an emoji with colours of its own.
    pub fn is_coloured(&self, letter: char) -> bool {
        !letter.is_ascii()
            && self.found.iter().find(|font| font.has(letter)).is_some_and(|font| font.is_coloured)
    }

    /// Gives `fonts` the found fonts that it lacks. `count` is how many it has been given.
    pub fn update(&self, fonts: &mut FontContext, count: &mut usize) {
        for font in &self.found[*count..] {
            font.add_to(fonts);
        }
        *count = self.found.len();
    }
}
