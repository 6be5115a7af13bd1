//! Strings. A short one lies in its own [word](super::Word), and the rest in one buffer of their [`Heap`].

use super::{
    Heap, Id, Value, Word,
    keys::{hash_if_one_tick_key, is_one_tick_key},
};
use std::{borrow::Cow, num::NonZeroU32, ops::Range};

/// The most letters in a [`ShortText`].
const SHORT_LETTERS: usize = 6;
/// A long string that is added to gets room to grow by half, and by this many bytes more.
const EXTRA_ROOM: u32 = 16;

/// A string. It is short whenever it can be, so a short one never equals a long one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::script) enum Text {
    Short(ShortText),
    Long(Id<LongText>),
}

/// Up to [`SHORT_LETTERS`] letters of ASCII. Zeros follow them, so none of them may be a zero.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(8))]
pub(in crate::script) struct ShortText([u8; 8]);

impl ShortText {
    #[inline(always)]
    fn of(utf8: &[u8]) -> Option<Self> {
        if utf8.len() > SHORT_LETTERS {
            return None;
        }
        let mut bits = 0;
        for &byte in utf8.iter().rev() {
            if byte == 0 || !byte.is_ascii() {
                return None;
            }
            bits = bits << 8 | u64::from(byte);
        }
        Some(Self::from_bits(bits))
    }

    #[inline(always)]
    pub(super) fn from_bits(bits: u64) -> Self {
        Self(bits.to_le_bytes())
    }

    #[inline(always)]
    pub(super) fn bits(self) -> u64 {
        u64::from_le_bytes(self.0)
    }

    #[inline(always)]
    fn len(self) -> usize {
        // The highest set bit is in the last letter. The shift and the 1 make that hold for no letters.
        (self.bits() << 8 | 1).ilog2() as usize / 8
    }
}

/// A stretch of the heap's `letters`, which is UTF-8.
#[derive(Clone, Copy, Debug)]
pub(in crate::script) struct LongText {
    start: u32,
    bytes: u32,
    characters: u32,
    /// How many bytes after it are free for it to grow into.
    spare: u32,
    /// Its hash, if it costs one tick as a key, and is a literal or has been made a key.
    pub(super) hash: Option<NonZeroU32>,
}

impl LongText {
    #[inline(always)]
    fn places(self) -> Range<usize> {
        self.start as usize..(self.start as usize).wrapping_add(self.bytes as usize)
    }
}

impl Heap {
    #[inline(always)]
    pub(super) fn long_text(&self, word: Word) -> Option<&LongText> {
        Some(&self.texts[Id::among(&self.texts, word.long_text_index())?.index()])
    }

    /// Notes the hash of a new key, if it is a long string. Scripts look up the same string again and again.
    #[inline(always)]
    pub(super) fn remember_hash(&mut self, key: Word, hash: u32) {
        if let Some(id) = Id::<LongText>::among(&self.texts, key.long_text_index())
            && is_one_tick_key(self.utf8(&Text::Long(id)))
        {
            self.texts[id.index()].hash = NonZeroU32::new(hash);
        }
    }

    #[inline(always)]
    pub(crate) fn utf8<'a>(&'a self, text: &'a Text) -> &'a [u8] {
        match text {
            Text::Short(short) => &short.0[..short.len()],
            Text::Long(id) => &self.letters.as_slice()[self.texts[id.index()].places()],
        }
    }

    /// Returns the string. This reads all of it, so [`Self::utf8`] is better where it will do.
    pub(crate) fn string<'a>(&'a self, text: &'a Text) -> Cow<'a, str> {
        String::from_utf8_lossy(self.utf8(text))
    }

    #[inline(always)]
    pub(crate) fn byte_count(&self, text: Text) -> usize {
        match text {
            Text::Short(short) => short.len(),
            Text::Long(id) => self.texts[id.index()].bytes as usize,
        }
    }

    #[inline(always)]
    pub(crate) fn char_count(&self, text: Text) -> usize {
        match text {
            Text::Short(short) => short.len(),
            Text::Long(id) => self.texts[id.index()].characters as usize,
        }
    }

    /// Whether the string is all ASCII, so that a character's index is also its byte offset.
    #[inline(always)]
    pub(crate) fn is_ascii(&self, text: Text) -> bool {
        self.byte_count(text) == self.char_count(text)
    }

    pub(crate) fn add_text(&mut self, text: &str) -> Text {
        self.add_utf8(text.as_bytes(), text.chars().count(), hash_if_one_tick_key(text.as_bytes()))
    }

    #[inline(always)]
    pub(crate) fn add_ascii(&mut self, letters: &[u8]) -> Text {
        self.add_utf8(letters, letters.len(), None)
    }

    /// Adds a copy of a string of another heap.
    pub(super) fn add_text_of(&mut self, other: &Self, id: Id<LongText>) -> Id<LongText> {
        let original = other.texts[id.index()];
        self.add_long(
            &other.letters[original.places()],
            original.characters as usize,
            original.hash,
        )
    }

    #[inline(always)]
    fn add_utf8(&mut self, utf8: &[u8], characters: usize, hash: Option<NonZeroU32>) -> Text {
        match ShortText::of(utf8) {
            Some(short) => Text::Short(short),
            None => Text::Long(self.add_long(utf8, characters, hash)),
        }
    }

    fn add_long(
        &mut self,
        utf8: &[u8],
        characters: usize,
        hash: Option<NonZeroU32>,
    ) -> Id<LongText> {
        let start = self.letters.len() as u32;
        self.letters.extend_from_slice(utf8);
        let text = LongText {
            start,
            bytes: utf8.len() as u32,
            characters: characters as u32,
            spare: 0,
            hash,
        };
        Id::push(&mut self.texts, text)
    }

    /// Returns the string `first + second`, if that is short.
    #[inline(always)]
    pub(crate) fn join_short_texts(first: Text, second: Text) -> Option<Text> {
        let (Text::Short(first), Text::Short(second)) = (first, second) else { return None };
        if first.len() + second.len() > SHORT_LETTERS {
            return None;
        }
        Some(Text::Short(ShortText::from_bits(first.bits() | second.bits() << (8 * first.len()))))
    }

    /// Returns the string `first + second`, if `first` is long and has room for `second`, which is
    /// short. It takes no allocation, and makes `s += letter` in a loop cheap.
    #[inline(always)]
    pub(crate) fn add_short_in_place(&mut self, first: Word, second: Text) -> Option<Text> {
        let id = Id::among(&self.texts, first.long_text_index())?;
        let old = self.texts[id.index()];
        let Text::Short(short) = second else { return None };
        if (old.spare as usize) < short.0.len() || self.texts.len() == self.texts.capacity() {
            return None;
        }
        // A copy of a fixed size takes no library call. The zeros after the letters land in the room.
        *self.letters.get_mut(old.places().end..)?.first_chunk_mut()? = short.0;
        Some(self.take_room(id, second))
    }

    /// Returns the string `first + second`, whose letters have been put in the room after `first`.
    #[inline(always)]
    fn take_room(&mut self, first: Id<LongText>, second: Text) -> Text {
        let added = self.byte_count(second) as u32;
        let characters = self.char_count(second) as u32;
        let old = &mut self.texts[first.index()];
        let joined = LongText {
            start: old.start,
            bytes: old.bytes.wrapping_add(added),
            characters: old.characters.wrapping_add(characters),
            spare: std::mem::take(&mut old.spare).wrapping_sub(added),
            hash: None,
        };
        self.shared_letters = self.shared_letters.wrapping_add(old.bytes as usize);
        Text::Long(Id::push(&mut self.texts, joined))
    }

    /// Returns the string `first + second`, which must not be short. Also returns whether the bytes
    /// of `first` could stay where they are.
    #[inline(always)]
    pub(crate) fn join_long_texts(&mut self, first: Text, second: Text) -> (Text, bool) {
        let added = self.byte_count(second);
        if let Text::Long(id) = first
            && self.texts[id.index()].spare as usize >= added
        {
            let end = self.texts[id.index()].places().end;
            match second {
                Text::Short(short) => {
                    self.letters[end..][..added].copy_from_slice(&short.0[..added])
                }
                Text::Long(id) => self.letters.copy_within(self.texts[id.index()].places(), end),
            }
            return (self.take_room(id, second), true);
        }
        let bytes = (self.byte_count(first) + added) as u32;
        let joined = LongText {
            start: self.letters.len() as u32,
            bytes,
            characters: (self.char_count(first) + self.char_count(second)) as u32,
            spare: if matches!(first, Text::Long(_)) { bytes / 2 + EXTRA_ROOM } else { 0 },
            hash: None,
        };
        self.repeat_letters(first);
        self.repeat_letters(second);
        self.letters.resize(self.letters.len() + joined.spare as usize, 0);
        (Text::Long(Id::push(&mut self.texts, joined)), false)
    }

    /// Appends a copy of `text` to the buffer.
    #[inline(always)]
    fn repeat_letters(&mut self, text: Text) {
        match text {
            // A copy of a fixed size takes no library call.
            Text::Short(short) => {
                let end = self.letters.len() + short.len();
                self.letters.extend_from_slice(&short.0);
                self.letters.truncate(end);
            }
            Text::Long(id) => self.letters.extend_from_within(self.texts[id.index()].places()),
        }
    }

    /// Returns the bytes `part` of a string, which are so many whole characters.
    #[inline(always)]
    pub(crate) fn cut_text(&mut self, text: Text, part: Range<usize>, characters: usize) -> Text {
        let id = match text {
            Text::Short(short) => {
                let kept = !(u64::MAX << (8 * part.len()));
                return Text::Short(ShortText::from_bits(short.bits() >> (8 * part.start) & kept));
            }
            Text::Long(id) => id,
        };
        let start = self.texts[id.index()].start + part.start as u32;
        let cut = LongText {
            start,
            bytes: part.len() as u32,
            characters: characters as u32,
            spare: 0,
            hash: None,
        };
        if let Some(short) = ShortText::of(&self.letters[cut.places()]) {
            return Text::Short(short);
        }
        self.shared_letters += part.len();
        Text::Long(Id::push(&mut self.texts, cut))
    }

    /// Returns the character that starts at the byte `offset`, if there is one and it makes a short string.
    #[inline(always)]
    pub(crate) fn plain_letter_at(&self, text: Text, offset: usize) -> Option<Text> {
        let byte = match text {
            Text::Short(short) => {
                (offset < SHORT_LETTERS).then(|| (short.bits() >> (8 * offset)) as u8)?
            }
            Text::Long(id) => {
                *self.letters.get(self.texts.get(id.index())?.places())?.get(offset)?
            }
        };
        ShortText::of(&[byte]).map(Text::Short)
    }

    /// Returns the letter at `index` of a string, if all of the string is ASCII.
    #[inline(always)]
    pub(crate) fn nth_plain_letter(&self, word: Word, index: usize) -> Option<Text> {
        let Some(text) = self.long_text(word) else {
            return self.plain_letter_at(Text::Short(word.short_text()?), index);
        };
        if text.bytes != text.characters || index >= text.bytes as usize {
            return None;
        }
        let byte = *self.letters.get(text.places().start.wrapping_add(index))?;
        ShortText::of(&[byte]).map(Text::Short)
    }

    /// Adds each letter of a long string as an [item](Self::add_item), if all of them make short strings.
    pub(crate) fn add_plain_letters_of(&mut self, word: Word) -> Option<()> {
        let letters = &self.letters[self.long_text(word)?.places()];
        if !letters.iter().all(|&byte| ShortText::of(&[byte]).is_some()) {
            return None;
        }
        let letter = |&byte: &u8| Value::Text(Text::Short(ShortText::from_bits(byte.into())));
        self.items.extend(letters.iter().map(letter).map(Value::word));
        Some(())
    }

    /// Returns the character that starts at the byte `offset`, as a string. `None` past the end.
    pub(crate) fn letter_at(&mut self, text: Text, offset: usize) -> Option<Text> {
        // In UTF-8, a character of several bytes starts with as many ones.
        let bytes = self.utf8(&text).get(offset)?.leading_ones().max(1) as usize;
        Some(self.cut_text(text, offset..offset + bytes, 1))
    }

    /// Returns the bytes of two strings at the first place where they differ. There is none if one
    /// starts with the other. Most strings are so short that a library call would take longer.
    #[inline(always)]
    pub(crate) fn first_difference(&self, a: Text, b: Text) -> Option<(u8, u8)> {
        let shared = self.byte_count(a).min(self.byte_count(b));
        let mut offset = 0;
        while offset < shared {
            let ours = self.eight_bytes(a, offset);
            let theirs = self.eight_bytes(b, offset);
            if ours != theirs {
                let same = (ours ^ theirs).trailing_zeros() as usize / 8;
                let byte = |bytes: u64| (bytes >> (8 * same)) as u8;
                return (offset + same < shared).then_some((byte(ours), byte(theirs)));
            }
            offset += size_of::<u64>();
        }
        None
    }

    /// Returns a string's bytes from `offset` on, with the first as the lowest. Those past its end may
    /// be anything.
    #[inline(always)]
    fn eight_bytes(&self, text: Text, offset: usize) -> u64 {
        let id = match text {
            Text::Short(short) => return short.bits(),
            Text::Long(id) => id,
        };
        let rest = &self.letters[self.texts[id.index()].places().start.wrapping_add(offset)..];
        match rest.first_chunk() {
            Some(&bytes) => u64::from_le_bytes(bytes),
            None => rest.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)),
        }
    }

    /// Whether two strings have the same letters.
    #[inline(always)]
    pub(super) fn is_same_text(&self, a: Text, b: Text) -> bool {
        a == b || matches!((a, b), (Text::Long(_), Text::Long(_))) && self.utf8(&a) == self.utf8(&b)
    }

    /// Whether `part` occurs in `text`.
    #[inline]
    pub(crate) fn has_text(&self, text: Text, part: Text) -> bool {
        match *self.utf8(&part) {
            [letter] => self.utf8(&text).contains(&letter),
            ref part => memchr::memmem::find(self.utf8(&text), part).is_some(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_first_difference_is_found_in_short_and_long_strings(
            start in "[a\0]{0,18}",
            ends in ["[ab\0é]{0,3}", "[ab\0é]{0,3}"],
        ) {
            let mut heap = Heap::default();
            let [a, b] = ends.map(|end| format!("{start}{end}"));
            let texts = [heap.add_text(&a), heap.add_text(&b)];
            let expected = a.bytes().zip(b.bytes()).find(|(ours, theirs)| ours != theirs);
            prop_assert_eq!(heap.first_difference(texts[0], texts[1]), expected);
        }
    }
}
