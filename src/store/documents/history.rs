//! A board or a field, with those that it has replaced, so that they can be taken back.

use super::merge;
use serde::{Deserialize, Serialize};

/// The board or field in use, and the earlier ones that the player can return to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct History<T> {
    pub(crate) current: Option<T>,
    /// The ones that were replaced, the newest last.
    earlier: Vec<T>,
}

/// A board or a field, as a [`History`] needs to compare them.
pub(crate) trait Replaceable: Clone + PartialEq {
    /// Whether its seed makes it, so that the player has put no work into it.
    fn is_generated(&self) -> bool;

    /// Counts the cells that differ, or returns `None` if the two differ in size.
    fn differences(&self, other: &Self) -> Option<usize>;
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { current: None, earlier: Vec::new() }
    }
}

impl<T: Replaceable> History<T> {
    /// The most generated ones that are kept. The player's own are never forgotten.
    const MOST_GENERATED: usize = 20;

    /// Makes `new` the current one. The old one is kept, unless `new` is that with one cell edited.
    pub(crate) fn set(&mut self, new: T) {
        if self.current.as_ref() == Some(&new) {
            return;
        }
        let is_worth_keeping = |old: &T| match old.differences(&new) {
            Some(0) => false,
            // One changed cell is the player's edit, unless a seed made `new`.
            Some(1) => new.is_generated(),
            _ => true,
        };
        let replaced = self.current.take().filter(is_worth_keeping);
        self.earlier.retain(|old| *old != new && Some(old) != replaced.as_ref());
        self.earlier.extend(replaced);
        self.current = Some(new);
        self.forget_oldest();
    }

    /// Like [`Self::set`], but the old one is kept even if it differs in only one cell. It is for a
    /// `new` that comes from outside, and so is no edit.
    pub(crate) fn replace(&mut self, new: T) {
        if let Some(old) = self.current.take_if(|old| old.differences(&new) == Some(1)) {
            self.earlier.retain(|earlier| *earlier != old);
            self.earlier.push(old);
        }
        self.set(new);
    }

    /// Returns to the one before. The current one goes to the far end, so that nothing is lost.
    pub(crate) fn take_back(&mut self) -> Option<&T> {
        let earlier = self.earlier.pop()?;
        if let Some(replaced) = self.current.replace(earlier) {
            self.earlier.insert(0, replaced);
        }
        self.current.as_ref()
    }

    /// Drops the oldest generated ones beyond [`Self::MOST_GENERATED`].
    pub(super) fn forget_oldest(&mut self) {
        let generated = self.earlier.iter().filter(|old| old.is_generated()).count();
        let mut too_many = generated.saturating_sub(Self::MOST_GENERATED);
        self.earlier.retain(|old| {
            let is_forgotten = too_many > 0 && old.is_generated();
            too_many -= usize::from(is_forgotten);
            !is_forgotten
        });
    }

    /// Adds those of `other` that hold work and are not here, and returns how many. The current
    /// one stays current, unless it is only a random one.
    pub(super) fn import(&mut self, other: &Self) -> usize {
        let mut count = 0;
        for item in other.earlier.iter().chain(&other.current) {
            let is_same = |own: &T| own.differences(item) == Some(0);
            if item.is_generated() || self.current.iter().chain(&self.earlier).any(is_same) {
                continue;
            }
            count += 1;
            if other.current.as_ref() == Some(item) && self.current.iter().all(T::is_generated) {
                self.replace(item.clone());
            } else {
                self.earlier.push(item.clone());
            }
        }
        count
    }

    /// Merges two windows' histories. If both changed the current one, ours is set over theirs.
    pub(super) fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let earlier = merge::list(&base.earlier, &ours.earlier, &theirs.earlier);
        let mut merged = Self { current: theirs.current.clone(), earlier };
        if ours.current != base.current
            && let Some(changed) = ours.current.clone()
        {
            if theirs.current == base.current {
                merged.current = Some(changed);
            } else {
                merged.set(changed);
            }
        }
        merged
    }
}
