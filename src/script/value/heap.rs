//! One drone's strings and collections.
//!
//! Values refer to them by index, so a value is plain data and a cycle is harmless. One routine,
//! the [`Copier`], collects garbage, gives a new drone its memory and hands back a result.

use super::{Fallible, Table, Value, fault};
use std::{
    fmt,
    marker::PhantomData,
    ops::{Index, IndexMut},
};

/// What an allocation costs beyond its contents: its place in the heap and the allocator's header.
const OVERHEAD_BYTES: usize = 64;
const SPARE_BYTES: usize = 48;
const MOST_SPARES: usize = 1 << 15;

pub(in crate::script) struct Id<T>(u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    fn new(index: usize) -> Self {
        Self(index as u32, PhantomData)
    }
}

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

pub(in crate::script) type Sequence = Vec<Value>;

#[derive(Clone, Debug, Default)]
pub(in crate::script) struct Text {
    string: String,
    letters: usize,
}

impl Text {
    pub(in crate::script) fn new(string: impl Into<String>) -> Self {
        let string = string.into();
        Self { letters: string.chars().count(), string }
    }

    pub(in crate::script) fn as_str(&self) -> &str {
        &self.string
    }

    pub(in crate::script) fn letters(&self) -> usize {
        self.letters
    }

    /// Whether a letter's index is also its byte offset.
    pub(in crate::script) fn is_ascii(&self) -> bool {
        self.letters == self.string.len()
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
            return Err(fault!("the step cannot be 0"));
        }
        Ok(Self { start, step, len: (((end - start) / step).ceil() as isize).max(0) as usize })
    }

    #[inline]
    pub(in crate::script) fn at(self, index: usize) -> f64 {
        self.start + index as i64 as f64 * self.step
    }
}

/// A kind of thing that the heap holds.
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

object!(Text, texts, |text: &Text| text.string.capacity());
object!(Sequence, sequences, |items: &Sequence| items.capacity() * size_of::<Value>());
object!(Table, tables, Table::contents_bytes);
object!(Span, spans, |_| 0);

#[derive(Clone, Debug, Default)]
pub(in crate::script) struct Heap {
    texts: Vec<Text>,
    sequences: Vec<Sequence>,
    tables: Vec<Table>,
    spans: Vec<Span>,
    bytes: usize,
    revision: u64,
    /// The buffers of small garbage, to be used again. Most strings and tuples are small and
    /// short-lived, and the allocator would take longer over them than all else.
    spare_strings: Vec<String>,
    spare_sequences: Vec<Sequence>,
}

impl Heap {
    #[inline]
    pub(in crate::script) fn add<T: Object>(&mut self, object: T) -> Id<T> {
        self.bytes += object.bytes();
        let all = T::all_mut(self);
        all.push(object);
        Id::new(all.len() - 1)
    }

    #[inline]
    pub(in crate::script) fn add_sequence(&mut self, items: &[Value]) -> Id<Sequence> {
        let mut sequence = self.spare_sequences.pop().unwrap_or_default();
        sequence.clear();
        sequence.reserve_exact(items.len());
        sequence.extend(items.iter().copied());
        self.add(sequence)
    }

    pub(in crate::script) fn add_letter(&mut self, letter: char) -> Id<Text> {
        let mut string = self.spare_string();
        string.push(letter);
        self.add(Text { string, letters: 1 })
    }

    pub(in crate::script) fn add_joined(&mut self, first: Id<Text>, second: Id<Text>) -> Id<Text> {
        let mut string = self.spare_string();
        let (first, second) = (&self[first], &self[second]);
        string.reserve(first.string.len() + second.string.len());
        string.extend([first.as_str(), second.as_str()]);
        self.add(Text { string, letters: first.letters + second.letters })
    }

    /// An empty string, which may have room already.
    pub(in crate::script) fn spare_string(&mut self) -> String {
        let mut string = self.spare_strings.pop().unwrap_or_default();
        string.clear();
        string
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

    pub(in crate::script) fn objects(&self) -> usize {
        self.texts.len() + self.sequences.len() + self.tables.len() + self.spans.len()
    }

    /// While this stays the same, so does the meaning of every [`Id`].
    pub(in crate::script) fn revision(&self) -> u64 {
        self.revision
    }

    /// Frees all that `roots` do not lead to.
    pub(in crate::script) fn collect_garbage(&mut self, roots: &mut [Value]) {
        let mut live = Self { revision: self.revision + 1, ..Self::default() };
        Copier { keeps_source: false, ..Copier::new(self, &mut live) }.copy(roots);
        let garbage = std::mem::replace(self, live);
        let is_small = |bytes| (1..=SPARE_BYTES).contains(&bytes);
        let strings = garbage.texts.into_iter().map(|text| text.string);
        let strings = strings.filter(|string| is_small(string.capacity()));
        let sequences = garbage.sequences.into_iter();
        let sequences = sequences.filter(|items| is_small(items.capacity() * size_of::<Value>()));
        self.spare_strings = strings.take(MOST_SPARES).collect();
        self.spare_sequences = sequences.take(MOST_SPARES).collect();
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

/// Takes values to another heap with all that they lead to. What was shared stays shared.
pub(in crate::script) struct Copier<'a> {
    from: &'a mut Heap,
    to: &'a mut Heap,
    keeps_source: bool,
    /// For each kind of object, where each has gone.
    new_places: [Vec<Option<u32>>; 4],
}

impl<'a> Copier<'a> {
    pub(in crate::script) fn new(from: &'a mut Heap, to: &'a mut Heap) -> Self {
        let counts = [from.texts.len(), from.sequences.len(), from.tables.len(), from.spans.len()];
        Self { from, to, keeps_source: true, new_places: counts.map(|count| vec![None; count]) }
    }

    /// Afterwards `roots` refer to the new heap. Breadth first, so depth costs no stack.
    pub(in crate::script) fn copy(mut self, roots: &mut [Value]) {
        let (mut sequence, mut table) = (self.to.sequences.len(), self.to.tables.len());
        roots.iter_mut().for_each(|root| self.bring(root));
        loop {
            if let Some(mut items) = self.to.sequences.get_mut(sequence).map(std::mem::take) {
                items.iter_mut().for_each(|item| self.bring(item));
                self.to.sequences[sequence] = items;
                sequence += 1;
            } else if let Some(mut entries) = self.to.tables.get_mut(table).map(std::mem::take) {
                entries.contents_mut().for_each(|content| self.bring(content));
                self.to.tables[table] = entries;
                table += 1;
            } else {
                return;
            }
        }
    }

    fn bring(&mut self, value: &mut Value) {
        match value {
            Value::Text(id) => self.bring_object(0, id),
            Value::Tuple(id) | Value::List(id) | Value::Function(_, id) | Value::Cell(id) => {
                self.bring_object(1, id);
            }
            Value::Set(id) | Value::Dict(id) => self.bring_object(2, id),
            Value::Range(id) => self.bring_object(3, id),
            _ => {}
        }
    }

    fn bring_object<T: Object>(&mut self, kind: usize, id: &mut Id<T>) {
        let old = id.0 as usize;
        id.0 = *self.new_places[kind][old].get_or_insert_with(|| {
            let object = &mut T::all_mut(self.from)[old];
            self.to.add(if self.keeps_source { object.clone() } else { std::mem::take(object) }).0
        });
    }
}
