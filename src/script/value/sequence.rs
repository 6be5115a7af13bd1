//! Lists and tuples, whose items all lie in one buffer of their [`Heap`].

use super::{Fallible, Heap, Id, Word, check_length};
use crate::script::limits;
use std::ops::{Index, Range};

/// The capacity of a list that starts empty, since most such lists are appended to.
const FIRST_CAPACITY: usize = 4;

/// A stretch of the heap's `items`: those of a list or a tuple, or the parts of a cell or a function.
#[derive(Clone, Copy, Debug)]
pub(in crate::script) struct Sequence {
    start: u32,
    len: u32,
    /// How many items it can hold before it must move.
    capacity: u32,
}

impl Sequence {
    #[inline(always)]
    fn new(start: usize, len: usize, capacity: usize) -> Self {
        Self { start: start as u32, len: len as u32, capacity: capacity as u32 }
    }

    #[inline(always)]
    fn len(self) -> usize {
        self.len as usize
    }

    /// Returns where the item at `index` lies in the heap's `items`.
    #[inline(always)]
    fn place(self, index: usize) -> usize {
        (self.start as usize).wrapping_add(index)
    }

    #[inline(always)]
    fn places(self) -> Range<usize> {
        self.place(0)..self.place(self.len())
    }
}

impl Heap {
    /// Returns the id of a list or a tuple.
    #[inline(always)]
    pub(crate) fn sequence_id(&self, word: Word) -> Option<Id<Sequence>> {
        Id::among(&self.sequences, word.sequence_index())
    }

    #[inline(always)]
    pub(crate) fn list_id(&self, word: Word) -> Option<Id<Sequence>> {
        Id::among(&self.sequences, word.list_index())
    }

    /// Returns the id of the sequence that holds a cell's value.
    #[inline(always)]
    pub(crate) fn cell_id(&self, word: Word) -> Option<Id<Sequence>> {
        Id::among(&self.sequences, word.cell_index())
    }

    /// Returns the items of a list or a tuple.
    #[inline(always)]
    pub(crate) fn sequence(&self, word: Word) -> Option<&[Word]> {
        Some(&self[self.sequence_id(word)?])
    }

    #[inline(always)]
    pub(crate) fn item_count(&self, id: Id<Sequence>) -> usize {
        self.sequences[id.index()].len()
    }

    /// Returns the item at `index`, which must be below the count.
    #[inline(always)]
    pub(crate) fn item(&self, id: Id<Sequence>, index: usize) -> Word {
        self.items[self.sequences[id.index()].place(index)]
    }

    /// Returns the item at `index`, if there are so many.
    #[inline(always)]
    pub(crate) fn get_item(&self, id: Id<Sequence>, index: usize) -> Option<Word> {
        let sequence = self.sequences[id.index()];
        if index < sequence.len() { self.items.get(sequence.place(index)).copied() } else { None }
    }

    /// Replaces the item at `index`, which must be below the count.
    #[inline(always)]
    pub(crate) fn set_item(&mut self, id: Id<Sequence>, index: usize, item: Word) {
        self.items[self.sequences[id.index()].place(index)] = item;
        self.note_change();
    }

    /// Replaces the item at `index`, if there are so many.
    #[inline(always)]
    pub(crate) fn try_set_item(
        &mut self,
        id: Id<Sequence>,
        index: usize,
        item: Word,
    ) -> Option<()> {
        let sequence = self.sequences[id.index()];
        if index >= sequence.len() {
            return None;
        }
        *self.items.get_mut(sequence.place(index))? = item;
        self.note_change();
        Some(())
    }

    /// Returns the value inside a cell, or the value itself if it is not a cell.
    #[inline(always)]
    pub(crate) fn through_cell(&self, word: Word) -> Word {
        self.cell_id(word).map_or(word, |cell| self.item(cell, 0))
    }

    /// Returns the start of a new sequence, whose items are those that are added to the heap before
    /// [`Self::end_sequence`].
    #[inline(always)]
    pub(crate) fn begin_sequence(&self) -> usize {
        self.items.len()
    }

    #[inline(always)]
    pub(crate) fn add_item(&mut self, item: Word) {
        self.items.push(item);
    }

    /// Adds copies of some of the items of `source`.
    #[inline(always)]
    pub(crate) fn add_items_of(&mut self, source: Id<Sequence>, part: Range<usize>) {
        let source = self.sequences[source.index()];
        self.items.extend_from_within(source.place(part.start)..source.place(part.end));
    }

    #[inline(always)]
    pub(crate) fn end_sequence(&mut self, start: usize) -> Id<Sequence> {
        let len = self.items.len().wrapping_sub(start);
        Id::push(&mut self.sequences, Sequence::new(start, len, len))
    }

    #[inline(always)]
    pub(crate) fn add_sequence(&mut self, items: impl IntoIterator<Item = Word>) -> Id<Sequence> {
        let start = self.begin_sequence();
        self.items.extend(items);
        self.end_sequence(start)
    }

    #[inline(always)]
    pub(crate) fn add_empty_list(&mut self) -> Id<Sequence> {
        let list = Sequence::new(self.items.len(), 0, FIRST_CAPACITY);
        self.items.extend([Word::NONE; FIRST_CAPACITY]);
        Id::push(&mut self.sequences, list)
    }

    /// Adds a copy of a sequence of another heap. Its items still refer to that heap.
    #[inline(always)]
    pub(super) fn add_sequence_of(&mut self, other: &Self, id: Id<Sequence>) -> Id<Sequence> {
        let original = other.sequences[id.index()];
        let start = self.items.len();
        // A list keeps room to grow, or else each collection would make its next item move it.
        let capacity = original.capacity.min(2 * original.len) as usize;
        self.items.extend_from_slice(&other[id]);
        self.items.resize(start + capacity, Word::NONE);
        Id::push(&mut self.sequences, Sequence::new(start, original.len(), capacity))
    }

    /// Appends an item to a list that has room for it. Returns `None` if the list is full.
    #[inline(always)]
    pub(crate) fn try_push(&mut self, id: Id<Sequence>, item: Word) -> Option<()> {
        let list = &mut self.sequences[id.index()];
        if list.len >= list.capacity {
            return None;
        }
        *self.items.get_mut(list.place(list.len()))? = item;
        list.len += 1;
        self.note_change();
        Some(())
    }

    /// Removes a list's last item, and returns it. `None` if the list is empty.
    #[inline(always)]
    pub(crate) fn pop_last(&mut self, id: Id<Sequence>) -> Option<Word> {
        let list = &mut self.sequences[id.index()];
        let last = list.len.checked_sub(1)?;
        let item = *self.items.get(list.place(last as usize))?;
        list.len = last;
        self.note_change();
        Some(item)
    }

    /// Makes room for `more` items in a list. Returns how many items of memory that took.
    #[inline(always)]
    pub(crate) fn reserve(&mut self, id: Id<Sequence>, more: usize) -> Fallible<usize> {
        let list = &mut self.sequences[id.index()];
        let needed = list.len() + more;
        if needed <= list.capacity as usize {
            return Ok(0);
        }
        check_length(needed)?;
        let capacity = needed.max(2 * list.len()).clamp(FIRST_CAPACITY, limits::LENGTH);
        let before = self.items.len();
        // The last sequence in the buffer can grow where it is.
        if list.place(list.capacity as usize) != before {
            self.items.extend_from_within(list.places());
            list.start = before as u32;
        }
        list.capacity = capacity as u32;
        self.items.resize(list.place(capacity), Word::NONE);
        Ok(self.items.len() - before)
    }

    /// Appends the items of `source` to a list, which may be `source` itself.
    pub(crate) fn extend(&mut self, id: Id<Sequence>, source: Id<Sequence>) -> Fallible<()> {
        self.reserve(id, self.item_count(source))?;
        let source = self.sequences[source.index()];
        let list = &mut self.sequences[id.index()];
        self.items.copy_within(source.places(), list.places().end);
        list.len += source.len;
        self.note_change();
        Ok(())
    }

    /// Inserts an item into a list at `index`, which must be at most its length.
    pub(crate) fn insert_item(
        &mut self,
        id: Id<Sequence>,
        index: usize,
        item: Word,
    ) -> Fallible<()> {
        self.reserve(id, 1)?;
        let list = &mut self.sequences[id.index()];
        self.items.copy_within(list.place(index)..list.places().end, list.place(index + 1));
        list.len += 1;
        self.set_item(id, index, item);
        Ok(())
    }

    /// Removes the item at `index` from a list, and returns it. Only the items on the shorter side
    /// of it are shifted, so a queue is as quick as a stack.
    #[inline(always)]
    pub(crate) fn remove_item(&mut self, id: Id<Sequence>, index: usize) -> Word {
        let list = &mut self.sequences[id.index()];
        let items = &mut self.items[list.places()];
        let item = items[index];
        let after = index + 1;
        if index < items.len() - after {
            if index > 0 {
                items.copy_within(..index, 1);
            }
            list.start += 1;
            list.capacity -= 1;
        } else if after < items.len() {
            items.copy_within(after.., index);
        }
        list.len -= 1;
        self.note_change();
        item
    }
}

impl Index<Id<Sequence>> for Heap {
    type Output = [Word];

    #[inline(always)]
    fn index(&self, id: Id<Sequence>) -> &[Word] {
        &self.items.as_slice()[self.sequences[id.index()].places()]
    }
}
