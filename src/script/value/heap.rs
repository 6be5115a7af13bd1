//! One drone's strings and collections.
//!
//! Values refer to them by index, so a value is plain data and a cycle is harmless. Strings and
//! tuples are immutable, so each kind is packed into one buffer and needs no allocation.

use super::{Fallible, Table, Value, fault};
use std::{
    marker::PhantomData,
    ops::{Index, IndexMut, Range},
};

/// The memory that an object takes beyond its contents.
const OVERHEAD_BYTES: usize = 64;

/// The index of a list, a table or a range in its [`Heap`].
#[derive(Debug)]
pub(in crate::script) struct Id<T>(pub(crate) u32, PhantomData<fn() -> T>);

// These traits are written out, because deriving them would require them of `T` too.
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

/// The items of a script's list. Cells and bound functions are stored as lists too.
pub(in crate::script) type List = Vec<Value>;

/// A tuple, as a range of the heap's `tuple_items`. The low 32 bits hold the start, and the high 32
/// bits the length.
///
/// It is packed into one word, as is [`Text`](super::Text), because a processor stalls when it reads a word that
/// was just written in halves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::script) struct Tuple(u64);

impl Tuple {
    #[inline]
    pub(super) fn new(start: usize, len: usize) -> Self {
        Self(start as u64 | (len as u64) << 32)
    }

    #[inline]
    pub(super) fn range(self) -> Range<usize> {
        let start = self.0 as u32 as usize;
        start..start + (self.0 >> 32) as usize
    }
}

/// What `range(…)` returns: `len` evenly spaced numbers, which need not be whole.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::script) struct NumberRange {
    pub(crate) start: f64,
    pub(crate) step: f64,
    pub(crate) len: usize,
}

impl NumberRange {
    pub(crate) fn new(start: f64, end: f64, step: f64) -> Fallible<Self> {
        if step == 0.0 {
            return Err(fault!("fault-zero-step"));
        }
        // This rounds up without `ceil`, which is a library call on baseline x86-64.
        let steps = (end - start) / step;
        let whole = steps as isize;
        let has_fraction = steps > whole as f64;
        let len = whole.saturating_add(has_fraction.into()).max(0) as usize;
        Ok(Self { start, step, len })
    }

    #[inline]
    pub(crate) fn get(self, index: usize) -> Option<f64> {
        (index < self.len).then(|| self.at(index))
    }

    /// Returns the number at `index`, even if that is past the end.
    #[inline]
    pub(crate) fn at(self, index: usize) -> f64 {
        // A signed integer converts to a float in one instruction, and an unsigned one does not.
        self.start + index as i64 as f64 * self.step
    }
}

/// A kind of heap object, which is stored in its own vector and found by [`Id`].
pub(in crate::script) trait Object: Clone + Default {
    /// Returns the heap's vector of this kind of object.
    fn all(heap: &Heap) -> &Vec<Self>;
    fn all_mut(heap: &mut Heap) -> &mut Vec<Self>;
    /// Returns the memory that the object counts as.
    fn bytes(&self) -> usize;
    /// Called before the object is lent out to be changed.
    #[inline(always)]
    fn will_change(_heap: &mut Heap, _id: Id<Self>) {}
}

/// Implements [`Object`] for a type, given its field of the heap and the size of its contents.
macro_rules! object {
    ($kind:ty, $field:ident, $bytes:expr $(, $will_change:item)?) => {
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
            $($will_change)?
        }
    };
}

object!(
    List,
    lists,
    |items: &List| items.capacity() * size_of::<Value>(),
    #[inline(always)]
    fn will_change(heap: &mut Heap, id: Id<Self>) {
        heap.flat_lists.remove(id.0 as usize);
    }
);
object!(Table, tables, Table::contents_bytes);
object!(NumberRange, ranges, |_| 0);

/// The lists that held nothing from the heap when last copied, and have not changed since.
#[derive(Clone, Debug, Default)]
pub(super) struct FlatLists(Vec<bool>);

impl FlatLists {
    pub(super) fn has(&self, index: usize) -> bool {
        self.0.get(index) == Some(&true)
    }

    pub(super) fn insert(&mut self, index: usize) {
        self.0.resize(self.0.len().max(index + 1), false);
        self.0[index] = true;
    }

    #[inline(always)]
    fn remove(&mut self, index: usize) {
        if let Some(is_flat) = self.0.get_mut(index) {
            *is_flat = false;
        }
    }
}

/// The memory that one drone's values point into. It only grows, until a garbage collection
/// replaces it.
#[derive(Clone, Debug, Default)]
pub(in crate::script) struct Heap {
    pub(super) text: String,
    pub(super) tuple_items: Vec<Value>,
    pub(super) lists: Vec<List>,
    pub(super) flat_lists: FlatLists,
    pub(super) tables: Vec<Table>,
    pub(super) ranges: Vec<NumberRange>,
    pub(super) bytes: usize,
    pub(super) revision: u64,
}

impl Heap {
    #[inline(always)]
    pub(crate) fn add<T: Object>(&mut self, object: T) -> Id<T> {
        self.bytes += object.bytes();
        let all = T::all_mut(self);
        all.push(object);
        Id(all.len() as u32 - 1, PhantomData)
    }

    /// Adds `empty`, and fills it with stretches of other lists, for which it has room. Moving a list
    /// just after filling it would stall the processor.
    #[inline(always)]
    pub(crate) fn add_list_from<const N: usize>(
        &mut self,
        empty: List,
        parts: [(Id<List>, Range<usize>); N],
    ) -> Id<List> {
        let id = self.add(empty);
        if let [older @ .., list] = self.lists.as_mut_slice() {
            for (source, part) in parts {
                list.extend_from_slice(&older[source.0 as usize][part]);
            }
        }
        id
    }

    #[inline(always)]
    pub(crate) fn add_tuple(&mut self, items: impl IntoIterator<Item = Value>) -> Tuple {
        let start = self.begin_tuple();
        self.tuple_items.extend(items);
        self.end_tuple(start)
    }

    /// Returns the start of a new tuple, whose items are those pushed before [`Self::end_tuple`].
    #[inline(always)]
    pub(crate) fn begin_tuple(&self) -> usize {
        self.tuple_items.len()
    }

    #[inline(always)]
    pub(crate) fn push_to_tuple(&mut self, item: Value) {
        self.tuple_items.push(item);
    }

    #[inline(always)]
    pub(crate) fn end_tuple(&mut self, start: usize) -> Tuple {
        let items = &self.tuple_items[start..];
        self.bytes += size_of_val(items);
        Tuple::new(start, items.len())
    }

    /// Returns the tuple `first + second`.
    #[inline]
    pub(crate) fn join_tuples(&mut self, first: Tuple, second: Tuple) -> Tuple {
        let start = self.begin_tuple();
        self.tuple_items.extend_from_within(first.range());
        self.tuple_items.extend_from_within(second.range());
        self.end_tuple(start)
    }

    /// Returns a copy of part of a tuple.
    #[inline]
    pub(crate) fn cut_tuple(&mut self, tuple: Tuple, part: Range<usize>) -> Tuple {
        let start = self.begin_tuple();
        let first = tuple.range().start;
        self.tuple_items.extend_from_within(first + part.start..first + part.end);
        self.end_tuple(start)
    }

    /// Returns the items of a list or a tuple.
    #[inline(always)]
    pub(crate) fn sequence(&self, value: Value) -> Option<&[Value]> {
        match value {
            Value::List(id) => Some(&self[id]),
            Value::Tuple(tuple) => Some(&self[tuple]),
            _ => None,
        }
    }

    /// Returns the value inside a cell, or the value itself if it is not a cell.
    #[inline(always)]
    pub(crate) fn through_cell(&self, value: Value) -> Value {
        match value {
            Value::Cell(id) => self[id][0],
            _ => value,
        }
    }

    /// Applies a change that may resize an object, and updates the count of bytes.
    #[inline(always)]
    pub(crate) fn resize<T: Object, R>(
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

    /// Returns every value that a collection holds, garbage included.
    pub(crate) fn values(&self) -> impl Iterator<Item = Value> {
        let pairs = self.tables.iter().flat_map(Table::pairs).flat_map(<[Value; 2]>::from);
        let items = self.tuple_items.iter().chain(self.lists.iter().flatten());
        items.copied().chain(pairs)
    }

    /// Returns the memory in use, garbage included.
    #[inline]
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Returns a counter that rises whenever an object may have changed or moved.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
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
        self.revision = self.revision.wrapping_add(1);
        T::will_change(self, id);
        &mut T::all_mut(self)[id.0 as usize]
    }
}
