//! A value that belongs to no drone.

use super::{Heap, Value, Word};

/// A value with its own heap, so that it can outlive the drone that made it.
#[derive(Debug)]
pub(in crate::script) struct DetachedValue {
    pub(crate) heap: Heap,
    pub(crate) value: Word,
}

impl DetachedValue {
    /// Copies `value` out of `source`.
    pub(crate) fn copy_of(value: Word, source: &Heap) -> Self {
        let mut heap = Heap::default();
        let value = source.copy_value(value, &mut heap);
        Self { heap, value }
    }

    /// Copies the value into `heap`, and returns the copy.
    pub(crate) fn copy_to(&self, heap: &mut Heap) -> Word {
        self.heap.copy_value(self.value, heap)
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + self.heap.bytes()
    }

    /// Returns the length, if this is a list or a tuple.
    pub(crate) fn length(&self) -> Option<usize> {
        self.heap.sequence(self.value).map(<[Word]>::len)
    }
}

/// The default is an empty tuple.
impl Default for DetachedValue {
    fn default() -> Self {
        let mut heap = Heap::default();
        let value = Value::Tuple(heap.add_sequence([])).word();
        Self { heap, value }
    }
}
