//! How much text each place in the picture holds.
//!
//! `game::scene::captions` shrinks words until they fit. These rooms are what fits a landscape
//! picture before they are smaller than its plain text; an upright one holds about as much.

use crate::{
    message::{Message, message},
    scene::markup::{self, Block},
};
use unicode_width::UnicodeWidthStr;

/// The space that one text has in the picture.
#[derive(Clone, Copy)]
pub(super) struct Room {
    lines: usize,
    /// How many letters fit each line. A syllable of Hangul counts as two.
    letters: usize,
}

impl Room {
    /// The room for a heading above a board or a field.
    pub(super) const LINE: Self = Self { lines: 1, letters: 120 };
    pub(super) const CAPTION: Self = Self { lines: 3, letters: 120 };
    /// The room for the heading or the caption of a title card.
    pub(super) const CARD: Self = Self { lines: 6, letters: 100 };
    /// The letters that the largest room holds.
    pub(super) const MOST_LETTERS: usize = Self::CARD.lines * Self::CARD.letters;

    /// Whether `text` fits. Lines break only at spaces, as in the picture.
    pub(super) fn holds(self, text: &str) -> bool {
        let mut lines = 0;
        let mut words = Vec::new();
        for block in markup::blocks(text) {
            match block {
                Block::Code(code) if code.len() > markup::MOST_CODE_LINES => return false,
                Block::Code(_) => {}
                Block::Words(text, _) => words.push(text),
            }
        }
        for paragraph in words.iter().flat_map(|text| text.lines()) {
            // This counts the letters left on the line, with one more for the last word's space.
            let mut left = 0;
            for width in paragraph.split(' ').map(UnicodeWidthStr::width) {
                if width > self.letters {
                    return false;
                }
                if width >= left {
                    lines += 1;
                    left = self.letters + 1;
                }
                left -= width + 1;
            }
        }
        lines <= self.lines
    }

    /// Returns the note that says that the text of `key` does not fit.
    pub(super) fn overflow(self, key: &str) -> Message {
        let Self { lines, letters } = self;
        match lines {
            1 => message!("scene-long-line", key, letters),
            _ => message!("scene-long-text", key, lines, letters),
        }
    }
}
