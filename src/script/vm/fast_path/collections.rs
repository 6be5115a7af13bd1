//! The fast ops that read collections, set their items and loop over them.

use super::{FastPath, mark_cold};
use crate::script::{
    builtin::Library,
    code::{Address, FastOp, Slot, SlotRange},
    value::{Id, List, Lookup, Table, Value},
    vm::{LOOP_STEPS, SLOW_PATH_STEPS, arithmetic::whole_index},
};

impl FastPath<'_> {
    #[inline(always)]
    pub(super) fn item(&mut self, to: Slot, of: Slot, key: Slot) -> Option<()> {
        let of = self.slot(of)?.get();
        if let Value::List(id) = of {
            return self.list_item(to, id, self.number(key)?);
        }
        mark_cold();
        let (item, steps, ticks) = match of {
            Value::Tuple(tuple) => {
                let index = whole_index(self.number(key)?)?;
                (*self.heap[tuple].get(index)?, 1, 1)
            }
            Value::Dict(id) => {
                let (lookup, steps, ticks) = self.look_up(id, key)?;
                (self.heap[id].value(lookup.index?), steps, ticks)
            }
            _ => return None,
        };
        self.assign(to, item, steps, ticks)
    }

    #[inline(always)]
    fn list_item(&mut self, to: Slot, list: Id<List>, index: f64) -> Option<()> {
        let &item = self.heap[list].get(whole_index(index)?)?;
        self.copy(to, item, 1, 1)
    }

    /// Writes an index, and goes straight on to the item if it is a list's.
    #[inline(always)]
    pub(super) fn offset(&mut self, key: Slot, index: f64) -> Option<()> {
        self.assign_arithmetic(key, index)?;
        if let Some(&FastOp::Item { to, of, .. }) = self.ahead.as_slice().first()
            && let Value::List(id) = self.slot(of)?.get()
        {
            return self.list_item(to, id, index);
        }
        Some(())
    }

    #[inline(always)]
    pub(super) fn set_item(&mut self, of: Slot, key: Slot, from: Slot) -> Option<()> {
        let value = self.slot(from)?.get();
        if matches!(value, Value::Unset) {
            return None;
        }
        match self.slot(of)?.get() {
            Value::List(id) => {
                let index = whole_index(self.number(key)?)?;
                if index >= self.heap[id].len() {
                    return None;
                }
                self.charge(1, 1)?;
                self.heap[id][index] = value;
            }
            Value::Dict(id) => {
                let (lookup, steps, ticks) = self.look_up(id, key)?;
                let key = self.slot(key)?.get();
                if lookup.index.is_none() && !self.heap[id].has_room() {
                    return None;
                }
                self.charge(steps, ticks)?;
                match lookup.index {
                    Some(index) => self.heap[id].set_value(index, value),
                    None => self.heap[id].push(lookup.hash, key, value),
                }
            }
            _ => return None,
        }
        Some(())
    }

    #[inline(always)]
    pub(super) fn jump_if_in(
        &mut self,
        key: Slot,
        of: Slot,
        is: bool,
        extra_ticks: u16,
        target: Address,
    ) -> Option<()> {
        let (Value::Set(id) | Value::Dict(id)) = self.slot(of)?.get() else { return None };
        let (lookup, steps, ticks) = self.look_up(id, key)?;
        let is_found = lookup.index.is_some();
        self.branch(is_found == is, target, steps, ticks + usize::from(extra_ticks))
    }

    /// Looks for a plain key. Also returns the steps and the ticks of an op that does this.
    #[inline(always)]
    fn look_up(&self, table: Id<Table>, key: Slot) -> Option<(Lookup, usize, usize)> {
        mark_cold();
        let (lookup, steps, ticks) = self.heap.look_up_plain(table, self.slot(key)?)?;
        Some((lookup, 1 + SLOW_PATH_STEPS + steps, ticks))
    }

    /// Returns the length of the list in `of`, if `callee` is still the built-in `len`.
    #[inline(always)]
    pub(super) fn length(&self, callee: Slot, of: Slot) -> Option<f64> {
        self.require_builtin(callee, Library::Len)?;
        let Value::List(id) = self.slot(of)?.get() else { return None };
        Some(self.heap[id].len() as i64 as f64)
    }

    #[inline(always)]
    pub(super) fn unpack(&mut self, to: SlotRange, from: Slot) -> Option<()> {
        let Value::Tuple(tuple) = self.slot(from)?.get() else { return None };
        let to = self.row(to)?;
        if self.heap[tuple].len() != to.len() {
            return None;
        }
        self.charge(1 + to.len(), 0)?;
        to.iter().zip(&self.heap[tuple]).for_each(|(slot, &item)| slot.set(item));
        Some(())
    }

    #[inline(always)]
    pub(super) fn unpack_pair(&mut self, to: [Slot; 2], from: Slot) -> Option<()> {
        let Value::Tuple(tuple) = self.slot(from)?.get() else { return None };
        let &[x, y] = self.heap[tuple].as_array()?;
        let second = self.slot(to[1])?;
        // The unpacking takes three steps, and each of the two copies takes one.
        self.assign(to[0], x, 5, 0)?;
        second.set(y);
        self.skip(2);
        Some(())
    }

    #[inline(always)]
    pub(super) fn start_loop(&mut self, state: Slot) -> Option<()> {
        let [collection, cursor, length] = self.locals.get(state.as_local()..)?.first_chunk()?;
        let count = match collection.get() {
            Value::Range(id) => self.heap[id].len,
            Value::Text(text) if text.is_ascii() => text.bytes(),
            other => self.heap.sequence(other)?.len(),
        };
        self.charge(1 + LOOP_STEPS, 1)?;
        cursor.set(Value::Count(0));
        length.set(Value::Count(count));
        Some(())
    }

    #[inline(always)]
    pub(super) fn next_item(&mut self, to: Slot, state: Slot, target: Address) -> Option<()> {
        let [collection, cursor] = self.locals.get(state.as_local()..)?.first_chunk()?;
        let Value::Count(at) = cursor.get() else { return None };
        match collection.get() {
            Value::Range(id) => match self.heap[id].get(at) {
                Some(number) => self.assign(to, Value::Number(number), 1, 0)?,
                None => return self.charge(1, 0),
            },
            other => {
                let item = match other {
                    Value::Text(text) if text.is_ascii() => text.ascii_char(at).map(Value::Text),
                    _ => self.heap.sequence(other)?.get(at).copied(),
                };
                let Some(item) = item else { return self.charge(1, 0) };
                self.assign(to, item, 1, 0)?;
            }
        }
        cursor.set(Value::Count(at + 1));
        self.go_to(target as usize);
        Some(())
    }
}
