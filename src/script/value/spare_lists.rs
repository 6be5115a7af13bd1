//! Keeps the memory of short lists that are garbage, since allocating is most of their cost.

use super::{List, Value};

/// The largest capacity that is kept.
const LONGEST: usize = 64;
/// The most memory that one drone's spare lists may take.
const MOST_BYTES: usize = 4 << 20;
/// The capacity that an empty list grows to.
const FIRST_CAPACITY: usize = 4;

/// A list's memory, which may be full of stale items.
type Buffer = Box<[Value]>;

/// A pool of dead lists' memory, from which new lists are made without allocating.
#[derive(Default)]
pub(in crate::script) struct SpareLists {
    /// The buffers, indexed by their length.
    by_length: Vec<Vec<Buffer>>,
    bytes: usize,
    /// Spare lists do not count as a drone's memory, so they have a cap of their own.
    most_bytes: usize,
}

impl SpareLists {
    /// Keeps some of `garbage`, for a drone that may allocate `bytes` before its next collection.
    pub(crate) fn refill(&mut self, garbage: Vec<List>, bytes: usize) {
        self.by_length.resize_with(LONGEST + 1, Vec::new);
        self.most_bytes = bytes.min(MOST_BYTES);
        garbage.into_iter().for_each(|list| self.keep(list));
    }

    /// Adds a list's memory to the pool, if the list is short and the pool has room.
    #[inline]
    fn keep(&mut self, mut list: List) {
        let capacity = list.capacity();
        if (1..=LONGEST).contains(&capacity) && self.bytes < self.most_bytes {
            list.resize(capacity, Value::None);
            self.bytes += bytes_of(capacity);
            self.by_length[capacity].push(list.into_boxed_slice());
        }
    }

    #[inline(always)]
    fn take(&mut self, length: usize) -> Option<Buffer> {
        let buffer = self.by_length.get_mut(length)?.pop()?;
        self.bytes -= bytes_of(length);
        Some(buffer)
    }

    /// Returns the items of `first` and then of `second`.
    pub(crate) fn join(&mut self, first: &[Value], second: &[Value]) -> Buffer {
        if first.is_empty() && second.is_empty() {
            return Buffer::default();
        }
        let Some(mut buffer) = self.take(first.len() + second.len()) else {
            return [first, second].concat().into();
        };
        let (front, back) = buffer.split_at_mut(first.len());
        front.copy_from_slice(first);
        if !second.is_empty() {
            back.copy_from_slice(second);
        }
        buffer
    }

    /// Returns the capacity that a full list grows to.
    #[inline]
    pub(crate) fn grown(capacity: usize) -> usize {
        (2 * capacity).max(FIRST_CAPACITY)
    }

    /// Makes room in a list that is full.
    pub(crate) fn grow(&mut self, list: &mut List) {
        let length = list.len();
        let capacity = Self::grown(list.len());
        let Some(mut larger) = self.take(capacity) else {
            return list.reserve_exact(capacity - length);
        };
        if length > 0 {
            larger[..length].copy_from_slice(list);
            self.keep(std::mem::take(list));
        }
        *list = larger.into();
        list.truncate(length);
    }
}

/// Returns the memory that a buffer takes. The allocator's overhead is about that of two items.
#[inline]
fn bytes_of(length: usize) -> usize {
    (length + 2) * size_of::<Value>()
}
