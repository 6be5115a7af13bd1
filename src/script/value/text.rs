//! Strings, which all lie in one buffer of their [`Heap`].

use super::Heap;
use std::ops::{Index, Range};

/// The bytes of a word. Up to this length, a library call costs more than it saves.
const SHORT_BYTES: usize = 8;

/// A string, as a range of bytes in the heap's `text`. The low 32 bits hold the start, the next bit
/// says whether it is ASCII, and the rest hold the length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::script) struct Text(u64);

impl Text {
    #[inline]
    fn new(bytes: Range<usize>, is_ascii: bool) -> Self {
        let start = bytes.start as u64;
        let length = (bytes.end - bytes.start) as u64;
        Self(start | (u64::from(is_ascii) << 32) | (length << 33))
    }

    #[inline]
    fn start(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline]
    fn range(self) -> Range<usize> {
        self.start()..self.start() + self.bytes()
    }

    #[inline]
    pub(crate) fn bytes(self) -> usize {
        (self.0 >> 33) as usize
    }

    /// Whether the string is all ASCII, so that a character's index is also its byte offset.
    #[inline]
    pub(crate) fn is_ascii(self) -> bool {
        self.0 >> 32 & 1 == 1
    }

    /// Returns the character at `index` as a string. `None` past the end, or if not ASCII.
    #[inline]
    pub(crate) fn ascii_char(self, index: usize) -> Option<Self> {
        let start = self.start() + index;
        (self.is_ascii() && index < self.bytes()).then(|| Self::new(start..start + 1, true))
    }

    /// Returns `character`, which is at the byte `offset`, as a string.
    #[inline]
    pub(crate) fn char_at(self, offset: usize, character: char) -> Self {
        let start = self.start() + offset;
        Self::new(start..start + character.len_utf8(), character.is_ascii())
    }
}

impl Heap {
    #[inline(always)]
    pub(crate) fn add_ascii(&mut self, letters: &[u8]) -> Text {
        let start = self.text.len();
        self.bytes += letters.len();
        letters.iter().for_each(|&letter| self.push_ascii(letter));
        Text::new(start..self.text.len(), true)
    }

    /// Appends an ASCII letter. The mask lets the compiler leave out the encoding of other letters.
    #[inline(always)]
    fn push_ascii(&mut self, letter: u8) {
        self.text.push((letter & 0x7f).into());
    }

    pub(crate) fn add_text(&mut self, text: &str) -> Text {
        let start = self.text.len();
        self.bytes += text.len();
        self.text.push_str(text);
        Text::new(start..self.text.len(), text.is_ascii())
    }

    /// Returns the string `first + second`.
    #[inline(always)]
    pub(crate) fn join_texts(&mut self, first: Text, second: Text) -> Text {
        let mut start = self.text.len();
        // The newest string can grow in place, which makes `s += x` in a loop cheap.
        if self.is_newest(first) {
            start = first.range().start;
        } else {
            self.repeat_text(first);
        }
        self.repeat_text(second);
        // The whole result counts, because garbage collection will give each string its own copy.
        self.bytes += self.text.len() - start;
        Text::new(start..self.text.len(), first.is_ascii() && second.is_ascii())
    }

    /// Appends a copy of `text` to the buffer.
    #[inline(always)]
    fn repeat_text(&mut self, text: Text) {
        if text.is_ascii() && text.bytes() <= SHORT_BYTES {
            text.range().for_each(|at| self.push_ascii(self.text.as_bytes()[at]));
        } else {
            self.text.extend_from_within(text.range());
        }
    }

    /// Whether nothing follows the string in the buffer, so that it can grow in place.
    #[inline]
    pub(crate) fn is_newest(&self, text: Text) -> bool {
        text.range().end == self.text.len()
    }

    #[inline(always)]
    pub(super) fn utf8(&self, text: Text) -> &[u8] {
        &self.text.as_bytes()[text.range()]
    }

    /// Returns the bytes of a string that is shorter than a word, as one number.
    #[inline(always)]
    pub(super) fn as_word(&self, text: Text) -> Option<u64> {
        if text.bytes() >= SHORT_BYTES {
            return None;
        }
        // Reading on past the string's end, and masking that off, saves a loop.
        Some(match self.text.as_bytes()[text.start()..].first_chunk() {
            Some(&bytes) => u64::from_le_bytes(bytes) & !(u64::MAX << (8 * text.bytes())),
            None => {
                std::hint::cold_path();
                self.utf8(text).iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))
            }
        })
    }

    /// Whether two strings have the same letters.
    #[inline(always)]
    pub(super) fn is_same_text(&self, a: Text, b: Text) -> bool {
        if a.bytes() != b.bytes() {
            return false;
        }
        a == b
            || match self.as_word(a) {
                Some(word) => Some(word) == self.as_word(b),
                None => self.utf8(a) == self.utf8(b),
            }
    }

    /// Whether `part` occurs in `text`.
    #[inline]
    pub(crate) fn has_text(&self, text: Text, part: Text) -> bool {
        match *self.utf8(part) {
            [letter] => self.utf8(text).contains(&letter),
            _ => self[text].contains(&self[part]),
        }
    }

    /// Returns part of an ASCII string. It shares the bytes, but counts as a copy.
    pub(crate) fn cut_text(&mut self, text: Text, part: Range<usize>) -> Text {
        self.bytes += part.len();
        let start = text.start();
        Text::new(start + part.start..start + part.end, true)
    }

    #[inline(always)]
    pub(crate) fn char_count(&self, text: Text) -> usize {
        if text.is_ascii() { text.bytes() } else { self[text].chars().count() }
    }
}

impl Index<Text> for Heap {
    type Output = str;

    #[inline]
    fn index(&self, text: Text) -> &str {
        &self.text[text.range()]
    }
}
