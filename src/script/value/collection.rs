//! What all collections have in common: a length, and items that come one after another.

use super::{Heap, Value, Word};

impl Heap {
    /// Returns the length of a list, a tuple, a dict, a set or a string of ASCII.
    #[inline(always)]
    pub(crate) fn plain_length(&self, collection: Word) -> Option<usize> {
        if let Some(id) = self.sequence_id(collection) {
            Some(self.item_count(id))
        } else if let Some(id) = self.table_id(collection) {
            Some(self[id].len())
        } else {
            let text = collection.text()?;
            self.is_ascii(text).then(|| self.char_count(text))
        }
    }

    /// Returns the length, or `None` if the value is not a collection.
    #[inline(always)]
    pub(crate) fn length(&self, collection: Word) -> Option<usize> {
        self.plain_length(collection).or_else(|| self.other_length(collection))
    }

    #[inline(never)]
    fn other_length(&self, collection: Word) -> Option<usize> {
        match collection.value() {
            Value::Text(text) => Some(self.char_count(text)),
            Value::Range(id) => Some(self[id].len),
            Value::Group(group) => Some(group.members().len()),
            _ => None,
        }
    }

    /// Returns the item at `index` of a list, a tuple or a range, if it has so many. The outer `None`
    /// is for any other value.
    #[inline(always)]
    pub(crate) fn nth_item(&self, collection: Word, index: usize) -> Option<Option<Word>> {
        if let Some(range) = self.range(collection) {
            return Some(range.get(index).map(|number| Value::Number(number).word()));
        }
        Some(self.get_item(self.sequence_id(collection)?, index))
    }

    /// Returns the item at `cursor`, and the cursor of the next. The first cursor is 0. A dict gives
    /// its keys.
    #[inline(always)]
    pub(crate) fn next_item(&mut self, collection: Word, cursor: usize) -> Option<(Word, usize)> {
        let after = cursor.wrapping_add(1);
        if let Some(id) = self.table_id(collection) {
            self.next_key(id, cursor)
        } else if let Some(text) = collection.text() {
            let letter = self.letter_at(text, cursor)?;
            Some((Value::Text(letter).word(), cursor + self.byte_count(letter)))
        } else if let Some(item) = self.nth_item(collection, cursor) {
            Some((item?, after))
        } else if let Value::Group(group) = collection.value() {
            Some((Value::Symbol(*group.members().get(cursor)?).word(), after))
        } else {
            None
        }
    }
}
