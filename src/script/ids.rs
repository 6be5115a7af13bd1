//! The numbers by which compiled code refers to slots, ops, names and routines.

use serde::{Deserialize, Serialize};

/// The index of a value in a drone's one array of slots. That holds the globals and literals of every
/// file, and a *frame* for each routine, with its locals and temporaries.
///
/// A frame gets its place only when its routine is compiled to the end. Until then, its slots are
/// counted from its start, and marked as [`Self::UNPLACED`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Slot(u32);

impl Slot {
    const UNPLACED: u32 = 1 << 31;

    pub(super) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    /// Returns a slot in the frame of the routine that is being compiled.
    pub(super) fn local(index: usize) -> Self {
        Self(Self::UNPLACED | index as u32)
    }

    /// Whether the slot is in the frame of the routine that is being compiled.
    pub(super) fn is_local(self) -> bool {
        self.0 & Self::UNPLACED != 0
    }

    /// Gives a local slot its index, now that its frame starts at `frame`.
    pub(super) fn place(&mut self, frame: Self) {
        if self.is_local() {
            self.0 = frame.0 + (self.0 - Self::UNPLACED);
        }
    }

    /// Returns the slot that lies this many places further on.
    #[inline(always)]
    pub(super) fn after(self, slots: usize) -> Self {
        Self(self.0.wrapping_add(slots as u32))
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// An index into the program's ops.
pub(super) type Address = u32;

/// An index into the program's table of names, which holds each identifier once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct NameId(pub(super) u32);

/// An index into the program's routines, which are the bodies of its functions and files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct RoutineId(pub(super) u32);
