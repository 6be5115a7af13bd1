//! The built-in functions that need only the drone's own memory.

use super::{ALLOCATION_STEPS, BYTES_PER_STEP, Request, SLOW_PATH_STEPS, Vm, check_length};
use crate::script::{
    builtin::Library,
    printer::Digits,
    value::{Fallible, Id, List, NumberRange, Value, fault},
};
use std::cmp::Ordering;

impl Vm<'_> {
    /// Returns the result of a call whose arguments are in place, and charges its ticks.
    #[inline(always)]
    pub(super) fn library_result(
        &mut self,
        function: Library,
        request: Request,
    ) -> Fallible<Value> {
        let argument = |index| {
            self.arguments(request).get(index).and_then(Value::if_set).unwrap_or(Value::None)
        };
        let first = argument(0);
        let second = argument(1);
        let refuse = |vm: &Self, wanted| Err(vm.wrong_argument(request, wanted, first));
        // An arm gives 0 ticks if the call is free, or if its helpers have charged for it already.
        let (ticks, result) = match (function, first) {
            (Library::GetTickCount, _) => (0, Value::Number(self.usage.ticks as f64)),
            (Library::Abs, _) => (1, Value::Number(self.number(request, 0)?.abs())),
            (Library::Len, _) => {
                self.charge_counting(first)?;
                (1, self.require_length(first)?.into())
            }
            (Library::Max, _) => (0, self.extreme(Ordering::Greater, request)?),
            (Library::Min, _) => (0, self.extreme(Ordering::Less, request)?),
            (Library::Range, _) => (1, self.range(request)?),
            (Library::Slide, _) => (0, self.slide(request)?),
            (Library::Str, Value::Number(number)) if let Some(digits) = Digits::of(number) => {
                self.usage.add_steps(digits.steps())?;
                (1, Value::Text(self.heap.add_ascii(digits.ascii())))
            }
            (Library::Str, _) => {
                let text = self.printed(request)?;
                (1, self.new_text(&text))
            }
            (Library::List | Library::Set, _) => {
                let items = if first == Value::None { Vec::new() } else { self.items(first)? };
                let ticks = 1 + items.len();
                if function == Library::Set {
                    (ticks, self.new_set(&items)?)
                } else {
                    self.check_table_order(first);
                    (ticks, self.new_list(items))
                }
            }
            (Library::Dict, Value::None) => (1, Value::Dict(self.new_table([])?)),
            (Library::Dict, Value::Dict(id)) => {
                let copy = self.heap[id].clone();
                let ticks = 1 + 2 * copy.len();
                (ticks, Value::Dict(self.heap.add(copy)))
            }
            (Library::Dict, _) => {
                let Some(pairs) = self.pairs(first)? else { return refuse(self, "wanted-dict") };
                (1 + 2 * pairs.len(), Value::Dict(self.new_table(pairs)?))
            }
            (Library::Append, Value::List(id)) => (1, self.append(id, second)?),
            (Library::Insert, Value::List(id)) => {
                let shifted = self.insert_item(id, second, argument(2))?;
                (2 + shifted, Value::None)
            }
            (Library::Append | Library::Insert, _) => return refuse(self, "wanted-list"),
            (Library::Add, Value::Set(id)) => {
                self.heap.insert(id, &second, Value::None, &mut self.usage)?;
                (0, Value::None)
            }
            (Library::Add, _) => return refuse(self, "wanted-set"),
            (Library::Pop, Value::List(id)) if request.count == 1 => {
                (1, self.heap[id].pop().ok_or_else(|| fault!("fault-empty-pop"))?)
            }
            (Library::Pop, Value::List(id)) => {
                let index = self.index(second, first)?;
                (1, self.remove_item(id, index)?)
            }
            (Library::Pop, Value::Dict(id)) => {
                let index = self.require_key(id, second)?;
                (0, self.heap.resize(id, |table| table.remove(index)))
            }
            (Library::Pop, _) => return refuse(self, "wanted-list-or-dict"),
            (Library::Remove, Value::List(id)) => {
                let index = self.heap.position(&self.heap[id], &second, &mut self.usage)?;
                let index = index
                    .ok_or_else(|| fault!("fault-not-in-list", value = self.preview(second)))?;
                self.remove_item(id, index)?;
                (0, Value::None)
            }
            (Library::Remove, Value::Set(id)) => {
                let index = self.find_key(id, second)?;
                let index = index
                    .ok_or_else(|| fault!("fault-not-in-set", value = self.preview(second)))?;
                (0, self.heap.resize(id, |table| table.remove(index)))
            }
            (Library::Remove, _) => return refuse(self, "wanted-list-or-set"),
        };
        self.usage.add_ticks(ticks);
        Ok(result)
    }

    /// Implements `append`, which gives `None`.
    #[inline(always)]
    pub(super) fn append(&mut self, list: Id<List>, item: Value) -> Fallible<Value> {
        let length = self.heap[list].len();
        check_length(length + 1)?;
        if length == self.heap[list].capacity() {
            self.grow(list);
        }
        self.heap[list].push(item);
        Ok(Value::None)
    }

    /// Makes room in a list that is full, and charges for the new memory.
    #[inline(never)]
    fn grow(&mut self, list: Id<List>) {
        let before = self.heap.bytes();
        self.heap.resize(list, |items| self.spare_lists.grow(items));
        self.usage.spend(SLOW_PATH_STEPS + (self.heap.bytes() - before) / BYTES_PER_STEP);
    }

    /// Returns the items of a collection of pairs, or `None` if it is anything else.
    fn pairs(&mut self, collection: Value) -> Fallible<Option<Vec<(Value, Value)>>> {
        if self.heap.length(collection).is_none() {
            return Ok(None);
        }
        let items = self.items(collection)?;
        let pair = |item| match *self.heap.sequence(item)? {
            [key, value] => Some((key, value)),
            _ => None,
        };
        Ok(items.into_iter().map(pair).collect())
    }

    /// Inserts an item, and returns how many items were shifted.
    fn insert_item(&mut self, list: Id<List>, index: Value, item: Value) -> Fallible<usize> {
        let index = self.whole(index)?;
        let length = self.heap[list].len();
        let origin = if index < 0 { length } else { 0 };
        let index = origin.saturating_add_signed(index).min(length);
        check_length(length + 1)?;
        self.usage.add_steps(steps_to_shift(length - index))?;
        self.heap.resize(list, |items| items.insert(index, item));
        Ok(length - index)
    }

    /// Removes an item, and charges a tick for each item that is shifted.
    fn remove_item(&mut self, list: Id<List>, index: usize) -> Fallible<Value> {
        let shifts = self.heap[list].len() - index - 1;
        self.usage.add_ticks(shifts);
        self.usage.add_steps(steps_to_shift(shifts))?;
        Ok(self.heap[list].remove(index))
    }

    #[inline(always)]
    fn range(&mut self, request: Request) -> Fallible<Value> {
        let first = self.number(request, 0)?;
        match request.count {
            1 => self.new_range(0.0, first, 1.0),
            2 => self.new_range(first, self.number(request, 1)?, 1.0),
            _ => self.new_range(first, self.number(request, 1)?, self.number(request, 2)?),
        }
    }

    #[inline(always)]
    pub(super) fn new_range(&mut self, start: f64, end: f64, step: f64) -> Fallible<Value> {
        self.usage.spend(ALLOCATION_STEPS);
        Ok(Value::Range(self.heap.add(NumberRange::new(start, end, step)?)))
    }

    /// Implements `min` and `max`: returns the first candidate that no other `beats`.
    #[inline]
    fn extreme(&mut self, beats: Ordering, request: Request) -> Fallible<Value> {
        let given = self.arguments(request);
        let sequence = if let [one] = *given { self.heap.sequence(one) } else { Some(given) };
        if let Some(items) = sequence
            && let Some(best) = extreme_number(beats, items)
        {
            let count = items.len();
            self.usage.add_ticks(count);
            self.usage.spend(count);
            return Ok(Value::Number(best));
        }
        let candidates = match *given {
            [collection] => self.items(collection)?,
            ref several => several.to_vec(),
        };
        let Some((&first, rest)) = candidates.split_first() else {
            return Err(fault!("fault-no-items", function = request.builtin.name()));
        };
        // By players' measurements, the game also compares the first with itself.
        // That costs ticks, but is no comparison of two sizes.
        let comparisons = self.usage.comparisons;
        self.heap.order_for_min_max(&first, &first, &mut self.usage)?;
        self.usage.comparisons = comparisons;
        let mut best = first;
        for &next in rest {
            self.check_text_order(next, best);
            let order = self.heap.order_for_min_max(&next, &best, &mut self.usage)?;
            let order = order.ok_or_else(|| self.unordered(next, best))?;
            if order == beats {
                best = next;
            }
        }
        Ok(best)
    }
}

/// Returns the first number that no other `beats`, or `None` unless all of `items` are numbers that
/// can be ordered.
#[inline(always)]
fn extreme_number(beats: Ordering, items: &[Value]) -> Option<f64> {
    let &Value::Number(first) = items.first()? else { return None };
    items.iter().try_fold(first, |best, item| {
        let &Value::Number(next) = item else { return None };
        Some(if next.partial_cmp(&best)? == beats { next } else { best })
    })
}

/// Returns the steps for shifting items in a list, which is cheap while they fit the CPU cache.
fn steps_to_shift(items: usize) -> usize {
    let fits_cache = items < 1 << 16;
    let items_per_step = if fits_cache { 12 } else { 2 };
    items / items_per_step
}
