//! What all collections have in common: a length, and items that come one after another.

use super::{Heap, Value};
use std::iter;

impl Heap {
    /// Returns the length, or `None` if the value is not a collection.
    #[inline(always)]
    pub(crate) fn length(&self, value: Value) -> Option<usize> {
        if let Some(items) = self.sequence(value) {
            return Some(items.len());
        }
        Some(match value {
            Value::Set(id) | Value::Dict(id) => self[id].len(),
            Value::Text(id) => self.char_count(id),
            Value::Range(id) => self[id].len,
            Value::Group(group) => group.members().len(),
            _ => return None,
        })
    }

    /// Returns the item at `cursor`, and moves that on. The first cursor is 0. A dict gives its keys.
    #[inline(always)]
    pub(crate) fn next_item(&self, collection: &Value, cursor: &mut usize) -> Option<Value> {
        let at = *cursor;
        let (item, next) = match *collection {
            Value::Text(text) if text.is_ascii() => (Value::Text(text.ascii_char(at)?), at + 1),
            Value::Text(text) => {
                let letter = text.char_at(at, self[text].get(at..)?.chars().next()?);
                (Value::Text(letter), at + letter.bytes())
            }
            Value::Set(id) | Value::Dict(id) => {
                let (index, key) = self[id].key_from(at)?;
                (key, index + 1)
            }
            Value::Range(id) => (Value::Number(self[id].get(at)?), at + 1),
            Value::Group(group) => (Value::Symbol(*group.members().get(at)?), at + 1),
            other => (*self.sequence(other)?.get(at)?, at + 1),
        };
        *cursor = next;
        Some(item)
    }

    /// Goes through any collection's items.
    pub(crate) fn items(&self, collection: Value) -> impl Iterator<Item = Value> {
        let mut cursor = 0;
        iter::from_fn(move || self.next_item(&collection, &mut cursor))
    }
}
