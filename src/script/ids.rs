//! The numbers by which compiled code refers to slots, ops, names and routines.

use serde::{Deserialize, Serialize};

/// The address of a value. A drone has one array of slots: first the *statics* (the globals and
/// literals of every file), then a frame of *locals* for each call in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot(u32);

impl Slot {
    /// The bit that marks a slot as a static.
    const STATIC: u32 = 1 << 31;

    pub(super) fn of_static(index: usize) -> Self {
        Self(index as u32 | Self::STATIC)
    }

    pub(super) fn local(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline]
    pub(super) fn is_local(self) -> bool {
        self.0 & Self::STATIC == 0
    }

    /// Returns the index within a frame. For a static, that is beyond any frame.
    #[inline(always)]
    pub(super) fn as_local(self) -> usize {
        self.0 as usize
    }

    /// Returns the index among the statics. For a local, that is beyond them all.
    #[inline(always)]
    pub(super) fn as_static(self) -> usize {
        (self.0 ^ Self::STATIC) as usize
    }

    /// Returns the slot that lies this many places further on.
    #[inline]
    pub(super) fn after(self, slots: usize) -> Self {
        Self(self.0 + slots as u32)
    }

    /// Returns the index into a drone's array, given that the current frame starts at `base`.
    #[inline(always)]
    pub(super) fn index(self, base: usize) -> usize {
        (self.0 & !Self::STATIC) as usize + if self.is_local() { base } else { 0 }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct RoutineId(pub(super) u32);
