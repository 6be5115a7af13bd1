//! A drone's slots, which hold its variables, its temporaries and the program's literals.

use crate::script::{
    code::Slot,
    value::{Fallible, Fault, Word},
};
use std::{
    cell::RefCell,
    ops::{Deref, DerefMut},
};

/// Where ops are [chained](super::chain), a program with fewer slots than this is given this many. They
/// are then *near*: 16 bits reach each of them and nothing else, so an index needs no check.
const NEAR_SLOTS: usize = 1 << u16::BITS;

thread_local! {
    /// The near slots of drones that have ended. Making new ones would take longer than all the rest
    /// of spawning a drone.
    static SPARE_BUFFERS: RefCell<Vec<Vec<Word>>> = const { RefCell::new(Vec::new()) };
}

/// The value of each [`Slot`], by its index. They are a VM's own, or lent by it.
pub(super) struct Slots<B = Buffer>(B);

/// The memory of a VM's slots.
pub(super) struct Buffer {
    words: Vec<Word>,
    /// How many slots the program has. The rest are never used.
    count: usize,
}

impl Slots {
    pub(super) fn new(values: &[Word]) -> Self {
        let count = values.len();
        if !cfg!(tail_calls) || count > NEAR_SLOTS {
            return Self(Buffer { words: values.to_vec(), count });
        }
        let mut words =
            SPARE_BUFFERS.with_borrow_mut(Vec::pop).unwrap_or_else(|| Word::zeros(NEAR_SLOTS));
        words[..count].copy_from_slice(values);
        Self(Buffer { words, count })
    }

    #[inline(always)]
    pub(super) fn lend(&mut self) -> Slots<&mut [Word]> {
        Slots(&mut self.0.words)
    }

    #[inline(always)]
    pub(super) fn all(&self) -> &[Word] {
        &self.0.words[..self.0.count]
    }

    pub(super) fn all_mut(&mut self) -> &mut [Word] {
        &mut self.0.words[..self.0.count]
    }
}

impl<B: DerefMut<Target = [Word]>> Slots<B> {
    /// Whether the slots are near. After a test of this, the compiler leaves out that of each access.
    #[inline(always)]
    pub(super) fn are_near(&self) -> bool {
        cfg!(tail_calls) && self.0.len() == NEAR_SLOTS
    }

    #[inline(always)]
    fn index(&self, slot: Slot) -> usize {
        if self.are_near() { slot.index() % NEAR_SLOTS } else { slot.index() }
    }

    /// Returns a slot's value, which may be [`Word::UNSET`].
    #[inline(always)]
    pub(super) fn peek(&self, slot: Slot) -> Word {
        self.0[self.index(slot)]
    }

    /// Returns a slot's value, unless its variable has none yet.
    #[inline(always)]
    pub(super) fn if_set(&self, slot: Slot) -> Option<Word> {
        Some(self.peek(slot)).filter(|&word| word != Word::UNSET)
    }

    /// Returns a slot's value, or an error if its variable has none yet.
    #[inline(always)]
    pub(super) fn get(&self, slot: Slot) -> Fallible<Word> {
        self.if_set(slot).ok_or_else(|| Fault::unset(slot))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, slot: Slot, value: Word) {
        let index = self.index(slot);
        self.0[index] = value;
    }

    /// Returns `count` slots, from `first` on.
    #[inline(always)]
    pub(super) fn stretch(&mut self, first: Slot, count: usize) -> &mut [Word] {
        &mut self.0[first.index()..first.index().wrapping_add(count)]
    }
}

impl Deref for Buffer {
    type Target = [Word];

    #[inline(always)]
    fn deref(&self) -> &[Word] {
        &self.words
    }
}

impl DerefMut for Buffer {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Word] {
        &mut self.words
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if cfg!(tail_calls) && self.words.len() == NEAR_SLOTS {
            SPARE_BUFFERS.with_borrow_mut(|spares| spares.push(std::mem::take(&mut self.words)));
        }
    }
}
