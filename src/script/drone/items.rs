//! Collections: building, indexing, slicing and going through them.

use super::{Drone, check_length};
use crate::{
    message::message,
    script::{
        code::{Collection, Row, Slot},
        value::{Fallible, Fault, Id, List, Span, Table, Value, fault},
    },
};

impl Drone<'_> {
    /// `None` for what is no collection.
    #[inline]
    pub(super) fn length(&self, value: Value) -> Option<usize> {
        Some(match value {
            Value::List(_) | Value::Tuple(_) => self.heap.sequence(value)?.len(),
            Value::Set(id) | Value::Dict(id) => self.heap[id].len(),
            Value::Text(id) => self.heap.letters(id),
            Value::Range(id) => self.heap[id].len,
            Value::Group(group) => group.members().len(),
            _ => return None,
        })
    }

    #[inline]
    pub(super) fn count(&self, value: Value) -> Fallible<usize> {
        self.length(value).ok_or_else(|| self.uncountable(value))
    }

    fn uncountable(&self, value: Value) -> Fault {
        Fault::saying(|| {
            let advice = matches!(value, Value::Number(_)).then(|| message!("advice-range"));
            message!("fault-not-a-collection", value = self.brief(value)).advising(advice)
        })
    }

    #[inline]
    pub(super) fn build(&mut self, kind: Collection, row: Row) -> Fallible<Value> {
        let items = &self.slots[row.first.index(self.frame.base)..][..row.count as usize];
        let (ticks, value) = match kind {
            Collection::List => (items.len().max(1), self.new_list(items.to_vec())),
            Collection::Set => (items.len(), self.new_set(items.to_vec())?),
            Collection::Dict => {
                let pairs: Vec<_> =
                    items.as_chunks().0.iter().map(|&[key, value]| (key, value)).collect();
                (1 + pairs.len(), Value::Dict(self.new_table(pairs)?))
            }
        };
        self.token.tick(ticks);
        Ok(value)
    }

    /// The letters of a string that is not ASCII have to be counted one by one.
    #[inline]
    pub(super) fn charge_counting(&mut self, value: Value) -> Fallible<()> {
        match value {
            Value::Text(text) if !text.is_ascii() => self.token.work(text.bytes() / 2),
            _ => Ok(()),
        }
    }

    pub(super) fn new_set(&mut self, items: List) -> Fallible<Value> {
        self.new_table(items.into_iter().map(|key| (key, Value::None))).map(Value::Set)
    }

    /// Costs no ticks of its own.
    pub(super) fn new_table(
        &mut self,
        pairs: impl IntoIterator<Item = (Value, Value)>,
    ) -> Fallible<Id<Table>> {
        let (table, ticks) = (self.heap.add(Table::default()), self.token.ticks);
        pairs.into_iter().try_for_each(|(key, value)| self.insert(table, key, value))?;
        self.token.ticks = ticks;
        Ok(table)
    }

    pub(super) fn insert(&mut self, id: Id<Table>, key: Value, value: Value) -> Fallible<()> {
        let lookup = self.heap.look_up(&self.heap[id], key, &mut self.token)?;
        match lookup.place {
            Some(place) => self.heap[id].set_value(place, value),
            // An entry takes three times the memory of an item in a list.
            None => {
                check_length(3 * self.heap[id].len())?;
                self.heap.resize(id, |table| table.push(lookup.hash, key, value));
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn place(&mut self, id: Id<Table>, key: Value) -> Fallible<Option<usize>> {
        Ok(self.heap.look_up(&self.heap[id], key, &mut self.token)?.place)
    }

    /// The place of a key that must be there.
    #[inline]
    pub(super) fn place_in_dict(&mut self, id: Id<Table>, key: Value) -> Fallible<usize> {
        self.place(id, key)?.ok_or_else(|| fault!("fault-not-in-dict", key = self.brief(key)))
    }

    /// A fraction is cut off, and a negative index counts from the end.
    pub(super) fn index(&self, key: Value, of: Value) -> Fallible<usize> {
        let (index, length) = (self.whole(key)?, self.count(of)?);
        let from_start =
            if index < 0 { length.checked_add_signed(index) } else { Some(index as usize) };
        from_start.filter(|&index| index < length).ok_or_else(|| {
            fault!("fault-index-outside", index = self.brief(key), of = self.brief(of), length)
        })
    }

    #[inline]
    pub(super) fn whole(&self, index: Value) -> Fallible<isize> {
        let number = index.number().filter(|number| !number.is_nan());
        number
            .map(|number| number as isize)
            .ok_or_else(|| fault!("fault-index-not-a-number", value = self.brief(index)))
    }

    #[inline(never)]
    pub(super) fn item(&mut self, of: Value, key: Value) -> Fallible<Value> {
        if let Value::Dict(id) = of {
            let place = self.place_in_dict(id, key)?;
            return Ok(self.heap[id].value(place));
        }
        self.token.tick(1);
        match of {
            _ if let Some(items) = self.heap.sequence(of) => Ok(items[self.index(key, of)?]),
            Value::Range(id) => Ok(Value::Number(self.heap[id].at(self.index(key, of)?))),
            Value::Text(text) => {
                self.charge_counting(of)?;
                let index = self.index(key, of)?;
                Ok(Value::Text(text.ascii_letter(index).unwrap_or_else(|| {
                    let (offset, letter) =
                        self.heap[text].char_indices().nth(index).unwrap_or_default();
                    text.letter(offset, letter)
                })))
            }
            _ => Err(self.unindexable(of)),
        }
    }

    pub(super) fn set_item(&mut self, of: Value, key: Value, value: Value) -> Fallible<()> {
        match of {
            Value::Dict(id) => self.insert(id, key, value),
            Value::List(id) => {
                let index = self.index(key, of)?;
                self.token.tick(1);
                self.heap[id][index] = value;
                Ok(())
            }
            Value::Tuple(_) | Value::Text(_) | Value::Range(_) => {
                Err(fault!("fault-unchangeable", value = self.brief(of)))
            }
            _ => Err(self.unindexable(of)),
        }
    }

    fn unindexable(&self, value: Value) -> Fault {
        fault!("fault-unindexable", value = self.brief(value))
    }

    pub(super) fn slice(&mut self, of: Value, bounds: Slot) -> Fallible<Value> {
        let bound = |index| match self.peek(bounds.after(index)) {
            Value::None => Ok(None),
            bound => self.whole(bound).map(Some),
        };
        let indices = slice_indices(self.count(of)?, bound(0)?, bound(1)?, bound(2)?.unwrap_or(1))?;
        self.token.tick(1 + indices.len);
        let start = indices.start as usize;
        let run = (indices.step == 1.0).then(|| start..start + indices.len);
        let indices = (0..indices.len).map(|nth| indices.at(nth) as usize);
        if let Some(items) = self.heap.sequence(of) {
            let part = run
                .map_or_else(|| indices.map(|at| items[at]).collect(), |run| items[run].to_vec());
            return Ok(self.new_like(of, part));
        }
        let Value::Text(text) = of else { return Err(self.unindexable(of)) };
        if let Some(run) = run.filter(|_| text.is_ascii()) {
            return Ok(Value::Text(self.heap.cut_text(text, run)));
        }
        let letters: Vec<char> = self.heap[text].chars().collect();
        self.token.work(2 * letters.len())?;
        Ok(self.new_text(&indices.map(|at| letters[at]).collect::<String>()))
    }

    /// The item at `cursor`, and the cursor of the next. The first is at 0.
    #[inline(always)]
    fn advance(&mut self, collection: Value, cursor: usize) -> Option<(Value, usize)> {
        let item = match collection {
            Value::Range(id) => {
                let span = self.heap[id];
                (cursor < span.len).then(|| Value::Number(span.at(cursor)))?
            }
            Value::List(_) | Value::Tuple(_) => *self.heap.sequence(collection)?.get(cursor)?,
            Value::Text(text) if text.is_ascii() => Value::Text(text.ascii_letter(cursor)?),
            _ => return self.advance_unevenly(collection, cursor),
        };
        Some((item, cursor + 1))
    }

    #[inline(never)]
    fn advance_unevenly(&mut self, collection: Value, cursor: usize) -> Option<(Value, usize)> {
        self.token.fuel -= 3;
        match collection {
            Value::Set(id) | Value::Dict(id) => {
                self.heap[id].key_from(cursor).map(|(place, key)| (key, place + 1))
            }
            Value::Text(id) => {
                let letter = self.heap[id].get(cursor..)?.chars().next()?;
                Some((Value::Text(id.letter(cursor, letter)), cursor + letter.len_utf8()))
            }
            Value::Group(group) => Some((Value::Symbol(*group.members().get(cursor)?), cursor + 1)),
            _ => None,
        }
    }

    pub(super) fn items(&mut self, collection: Value) -> Fallible<List> {
        let length = self.count(collection)?;
        check_length(length)?;
        self.token.work(2 * length)?;
        let (mut items, mut cursor) = (Vec::with_capacity(length), 0);
        while let Some((item, next)) = self.advance(collection, cursor) {
            items.push(item);
            cursor = next;
        }
        Ok(items)
    }

    /// Where `wanted` first is in a sequence. Costs the comparisons made.
    pub(super) fn position(&mut self, sequence: Value, wanted: Value) -> Fallible<Option<usize>> {
        self.count(sequence)?;
        let mut cursor = 0;
        while let Some((item, next)) = self.advance(sequence, cursor) {
            if self.heap.equal(item, wanted, &mut self.token)? {
                return Ok(Some(cursor));
            }
            cursor = next;
        }
        Ok(None)
    }

    #[inline]
    pub(super) fn spread(&mut self, collection: Value, to: Row) -> Fallible<()> {
        if self.length(collection) != Some(to.count as usize) {
            return Err(fault!("fault-unpack", value = self.brief(collection), count = to.count));
        }
        self.token.work(to.count as usize)?;
        if let Some(items) = self.heap.sequence(collection) {
            let slots = &mut self.slots[to.first.index(self.frame.base)..];
            slots.iter_mut().zip(items).for_each(|(slot, &item)| *slot = item);
            return Ok(());
        }
        let (mut slot, mut cursor) = (to.first, 0);
        while let Some((item, next)) = self.advance(collection, cursor) {
            self.set(slot, item);
            (slot, cursor) = (slot.after(1), next);
        }
        Ok(())
    }

    pub(super) fn start_loop(&mut self, state: Slot) -> Fallible<()> {
        self.token.tick(1);
        self.token.work(2)?;
        self.charge_counting(self.peek(state))?;
        self.set(state.after(1), Value::Count(0));
        self.set(state.after(2), Value::Count(self.count(self.peek(state))?));
        Ok(())
    }

    /// False at the end of the loop.
    #[inline(always)]
    pub(super) fn next_item(&mut self, to: Slot, state: Slot) -> Fallible<bool> {
        let (collection, Value::Count(cursor)) = (self.peek(state), self.peek(state.after(1)))
        else {
            return Ok(false);
        };
        if let Value::Range(id) = collection {
            let span = self.heap[id];
            if cursor < span.len {
                self.set(state.after(1), Value::Count(cursor + 1));
                self.set(to, Value::Number(span.at(cursor)));
            }
            return Ok(cursor < span.len);
        }
        if let Value::Set(id) | Value::Dict(id) = collection
            && self.peek(state.after(2)) != Value::Count(self.heap[id].len())
        {
            return Err(fault!("fault-resized-in-loop"));
        }
        let Some((item, next)) = self.advance(collection, cursor) else { return Ok(false) };
        self.set(state.after(1), Value::Count(next));
        self.set(to, item);
        Ok(true)
    }
}

/// Python's rules: a negative bound counts from the end, and one too far out is brought in.
fn slice_indices(
    length: usize,
    start: Option<isize>,
    end: Option<isize>,
    step: isize,
) -> Fallible<Span> {
    let length = length as f64;
    let (least, most) = if step > 0 { (0.0, length) } else { (-1.0, length - 1.0) };
    let place =
        |bound: isize| (bound as f64 + if bound < 0 { length } else { 0.0 }).clamp(least, most);
    let (first, last) = if step > 0 { (least, most) } else { (most, least) };
    Span::new(start.map_or(first, place), end.map_or(last, place), step as f64)
}
