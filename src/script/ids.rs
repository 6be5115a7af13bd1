//! The numbers by which compiled code refers to slots, ops, names and routines.

use serde::{Deserialize, Serialize};

/// The address of a value. A drone has one array of slots: first the *statics* (the globals and
/// literals of every file), then a frame of *locals* for each call in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot {
    /// All ones for a local and zero for a static, so that adding the frame's base takes no branch.
    base_mask: u32,
    offset: u32,
}

impl Slot {
    pub(super) fn of_static(index: usize) -> Self {
        Self { base_mask: 0, offset: index as u32 }
    }

    pub(super) fn local(index: usize) -> Self {
        Self { base_mask: u32::MAX, offset: index as u32 }
    }

    #[inline]
    pub(super) fn is_local(self) -> bool {
        self.base_mask != 0
    }

    /// Returns the index among the statics. For a local, that is beyond them all.
    #[inline]
    pub(super) fn as_static(self) -> usize {
        (self.offset | self.base_mask) as usize
    }

    /// Returns the slot that lies this many places further on.
    #[inline(always)]
    pub(super) fn after(self, slots: usize) -> Self {
        Self { offset: self.offset.wrapping_add(slots as u32), ..self }
    }

    /// Returns the index into a drone's array, given that the current frame starts at `base`.
    #[inline(always)]
    pub(super) fn index(self, base: usize) -> usize {
        (base as u32 & self.base_mask).wrapping_add(self.offset) as usize
    }
}

/// Consecutive locals, such as the arguments of a call.
#[derive(Clone, Copy, Debug)]
pub(super) struct SlotRange {
    pub(super) first: Slot,
    pub(super) count: u32,
}

/// An index into the program's ops.
pub(super) type Address = u32;

/// An index into the program's table of names, which holds each identifier once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct NameId(pub(super) u32);

/// An index into the program's routines, which are the bodies of its functions and files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct RoutineId(pub(super) u32);
