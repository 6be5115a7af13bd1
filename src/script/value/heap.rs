//! One drone's strings and collections.
//!
//! Values refer to them by index, so a value is plain data and a cycle is harmless. Strings and
//! tuples never change, so they lie end to end in one buffer each and cost no allocation.

use super::{Fallible, Table, Value, fault};
use std::{
    fmt,
    marker::PhantomData,
    ops::{Index, IndexMut, Range},
};

/// What an object costs beyond its contents: its place in the heap and the allocator's header.
const OVERHEAD_BYTES: usize = 64;

pub(in crate::script) struct Id<T>(pub(super) u32, PhantomData<fn() -> T>);

// Deriving these would ask the same of `T`.
impl<T> Copy for Id<T> {}
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

pub(in crate::script) type List = Vec<Value>;

/// Where a tuple's items lie.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::script) struct Tuple {
    pub(super) start: u32,
    len: u32,
}

impl Tuple {
    #[inline]
    pub(super) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

/// Where a string's bytes lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::script) struct Text {
    start: u32,
    /// Twice the length, plus 1 for ASCII, so that a [`Value`] stays two words.
    packed: u32,
}

impl Text {
    #[inline]
    fn new(bytes: Range<usize>, is_ascii: bool) -> Self {
        Self {
            start: bytes.start as u32,
            packed: ((bytes.end - bytes.start) as u32) << 1 | u32::from(is_ascii),
        }
    }

    #[inline]
    fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.bytes()
    }

    #[inline]
    pub(in crate::script) fn bytes(self) -> usize {
        (self.packed >> 1) as usize
    }

    #[inline]
    pub(in crate::script) fn starts_at(self, other: Self) -> bool {
        self.start == other.start
    }

    /// Whether a letter's index is also its byte offset.
    #[inline]
    pub(in crate::script) fn is_ascii(self) -> bool {
        self.packed & 1 == 1
    }

    /// [`Self::letter`] without a look at the bytes. `None` past the end, or if not ASCII.
    #[inline]
    pub(in crate::script) fn ascii_letter(self, index: usize) -> Option<Self> {
        let start = self.start as usize + index;
        (self.is_ascii() && index < self.bytes()).then(|| Self::new(start..start + 1, true))
    }

    /// The string of the one letter that stands at the byte `offset`.
    #[inline]
    pub(in crate::script) fn letter(self, offset: usize, letter: char) -> Self {
        let start = self.start as usize + offset;
        Self::new(start..start + letter.len_utf8(), letter.is_ascii())
    }
}

/// The numbers of a `range`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::script) struct Span {
    pub(in crate::script) start: f64,
    pub(in crate::script) step: f64,
    pub(in crate::script) len: usize,
}

impl Span {
    pub(in crate::script) fn new(start: f64, end: f64, step: f64) -> Fallible<Self> {
        if step == 0.0 {
            return Err(fault!("fault-zero-step"));
        }
        Ok(Self { start, step, len: (((end - start) / step).ceil() as isize).max(0) as usize })
    }

    #[inline]
    pub(in crate::script) fn at(self, index: usize) -> f64 {
        self.start + index as i64 as f64 * self.step
    }
}

/// A kind of thing that has an [`Id`].
pub(in crate::script) trait Object: Clone + Default {
    fn all(heap: &Heap) -> &Vec<Self>;
    fn all_mut(heap: &mut Heap) -> &mut Vec<Self>;
    fn bytes(&self) -> usize;
}

macro_rules! object {
    ($kind:ty, $field:ident, $bytes:expr) => {
        impl Object for $kind {
            #[inline]
            fn all(heap: &Heap) -> &Vec<Self> {
                &heap.$field
            }
            #[inline]
            fn all_mut(heap: &mut Heap) -> &mut Vec<Self> {
                &mut heap.$field
            }
            #[inline]
            fn bytes(&self) -> usize {
                OVERHEAD_BYTES + $bytes(self)
            }
        }
    };
}

object!(List, lists, |items: &List| items.capacity() * size_of::<Value>());
object!(Table, tables, Table::contents_bytes);
object!(Span, spans, |_| 0);

#[derive(Clone, Debug, Default)]
pub(in crate::script) struct Heap {
    text: String,
    pub(super) tuple_items: Vec<Value>,
    pub(super) lists: Vec<List>,
    pub(super) tables: Vec<Table>,
    pub(super) spans: Vec<Span>,
    bytes: usize,
    pub(super) revision: u64,
}

impl Heap {
    #[inline]
    pub(in crate::script) fn add<T: Object>(&mut self, object: T) -> Id<T> {
        self.bytes += object.bytes();
        let all = T::all_mut(self);
        all.push(object);
        Id(all.len() as u32 - 1, PhantomData)
    }

    #[inline]
    pub(in crate::script) fn add_tuple(&mut self, items: &[Value]) -> Tuple {
        let tuple = Tuple { start: self.tuple_items.len() as u32, len: items.len() as u32 };
        self.bytes += size_of_val(items);
        // Most tuples are too short for a call of `memcpy` to pay.
        items.iter().for_each(|&item| self.tuple_items.push(item));
        tuple
    }

    pub(in crate::script) fn add_text(&mut self, text: &str) -> Text {
        let start = self.text.len();
        self.bytes += text.len();
        self.text.push_str(text);
        Text::new(start..self.text.len(), text.is_ascii())
    }

    #[inline]
    pub(in crate::script) fn join_texts(&mut self, first: Text, second: Text) -> Text {
        let mut start = self.text.len();
        // The newest string can grow where it lies, which makes `s += x` in a loop cheap.
        if first.range().end == start {
            start = first.range().start;
        } else {
            self.repeat_text(first);
        }
        self.repeat_text(second);
        // In full even so, because a collection will give each of the two its own copy.
        self.bytes += self.text.len() - start;
        Text::new(start..self.text.len(), first.is_ascii() && second.is_ascii())
    }

    #[inline]
    fn repeat_text(&mut self, text: Text) {
        match text.bytes() {
            0 => {}
            1 => self.text.push(self.text.as_bytes()[text.start as usize].into()),
            _ => self.text.extend_from_within(text.range()),
        }
    }

    #[inline]
    pub(super) fn utf8(&self, text: Text) -> &[u8] {
        &self.text.as_bytes()[text.range()]
    }

    /// Part of an ASCII string. It too counts in full.
    pub(in crate::script) fn cut_text(&mut self, text: Text, part: Range<usize>) -> Text {
        self.bytes += part.len();
        Text::new(text.range().start + part.start..text.range().start + part.end, true)
    }

    /// The items of a list or a tuple.
    #[inline(always)]
    pub(in crate::script) fn sequence(&self, value: Value) -> Option<&[Value]> {
        match value {
            Value::List(id) => Some(&self[id]),
            Value::Tuple(tuple) => Some(&self[tuple]),
            _ => None,
        }
    }

    #[inline]
    pub(in crate::script) fn letters(&self, text: Text) -> usize {
        if text.is_ascii() { text.bytes() } else { self[text].chars().count() }
    }

    /// For a change that may make an object grow or shrink.
    #[inline]
    pub(in crate::script) fn resize<T: Object, R>(
        &mut self,
        id: Id<T>,
        change: impl FnOnce(&mut T) -> R,
    ) -> R {
        let object = &mut self[id];
        let before = object.bytes();
        let result = change(object);
        let after = object.bytes();
        self.bytes = self.bytes + after - before;
        result
    }

    /// Garbage included.
    #[inline]
    pub(in crate::script) fn bytes(&self) -> usize {
        self.bytes
    }

    /// While this stays the same, so does the meaning of every value that refers to the heap.
    pub(in crate::script) fn revision(&self) -> u64 {
        self.revision
    }
}

impl Index<Text> for Heap {
    type Output = str;

    #[inline]
    fn index(&self, text: Text) -> &str {
        &self.text[text.range()]
    }
}

impl Index<Tuple> for Heap {
    type Output = [Value];

    #[inline]
    fn index(&self, tuple: Tuple) -> &[Value] {
        &self.tuple_items[tuple.range()]
    }
}

impl<T: Object> Index<Id<T>> for Heap {
    type Output = T;

    #[inline]
    fn index(&self, id: Id<T>) -> &T {
        &T::all(self)[id.0 as usize]
    }
}

impl<T: Object> IndexMut<Id<T>> for Heap {
    #[inline]
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        self.revision += 1;
        &mut T::all_mut(self)[id.0 as usize]
    }
}
