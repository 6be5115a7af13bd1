//! A value that belongs to no drone.

use super::{Heap, Value};

/// A value with its own heap, so that it can outlive the drone that made it.
#[derive(Debug)]
pub(in crate::script) struct DetachedValue {
    pub(crate) heap: Heap,
    pub(crate) value: Value,
}

impl DetachedValue {
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + self.heap.bytes()
    }

    /// Returns the length, if this is a list or a tuple.
    pub(crate) fn length(&self) -> Option<usize> {
        self.heap.sequence(self.value).map(<[Value]>::len)
    }
}

/// The default is an empty tuple.
impl Default for DetachedValue {
    fn default() -> Self {
        Self { heap: Heap::default(), value: Value::Tuple(Default::default()) }
    }
}
