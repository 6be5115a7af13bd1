//! The built-in functions that need only the drone's own memory. Those that make or change a
//! collection are in [`collections`](super::collections). Each charges its own ticks.

use super::{ALLOCATION_STEPS, Core, Vm, arithmetic::whole_index, execute::Next};
use crate::script::{
    builtin::{Builtin, Library},
    code::{Call, Slot},
    printer::Digits,
    value::{Fallible, Fault, Id, NumberRange, Sequence, Value, Word, fault},
    warning::WarningKind,
};
use std::cmp::Ordering;

impl Library {
    #[inline(always)]
    pub(super) fn word(self) -> Word {
        Value::Builtin(Builtin::Library(self)).word()
    }
}

impl Core<'_> {
    /// Serves `len` for a list, a tuple, a dict, a set or a string of ASCII.
    #[inline(always)]
    pub(super) fn call_len(&mut self, to: Slot, of: Slot, callee: Slot) -> Option<()> {
        if self.slots.peek(callee) != Library::Len.word() {
            return None;
        }
        let length = self.heap.plain_length(self.slots.peek(of))?;
        self.slots.set(to, Value::from(length).word());
        self.usage.add_ticks(1);
        Some(())
    }

    /// Serves `range` for one or two numbers that could be indices, if the heap has room.
    #[inline(always)]
    pub(super) fn call_range(&mut self, call: &Call) -> Option<()> {
        if self.slots.peek(call.callee) != Library::Range.word() {
            return None;
        }
        let (start, end) = match *call.arguments {
            [end] => (0, end),
            [start, end] => (whole_index(self.slots.peek(start).float())?, end),
            _ => return None,
        };
        let len = whole_index(self.slots.peek(end).float())?.saturating_sub(start);
        let range = self.heap.try_add_range(NumberRange {
            start: (start as u32).into(),
            step: 1.0,
            len,
        })?;
        self.slots.set(call.to, Value::Range(range).word());
        self.usage.spend(ALLOCATION_STEPS);
        self.usage.add_ticks(1);
        Some(())
    }

    /// Serves `pop` for the last item of a list.
    #[inline(always)]
    pub(super) fn call_pop(&mut self, to: Slot, list: Slot, callee: Slot) -> Option<()> {
        if self.slots.peek(callee) != Library::Pop.word() {
            return None;
        }
        let id = self.heap.list_id(self.slots.peek(list))?;
        let item = self.heap.pop_last(id)?;
        self.slots.set(to, item);
        self.usage.add_ticks(1);
        Some(())
    }

    /// Serves `append` for a list that has room.
    #[inline(always)]
    pub(super) fn call_append(
        &mut self,
        to: Slot,
        list: Slot,
        item: Slot,
        callee: Slot,
    ) -> Option<()> {
        if self.slots.peek(callee) != Library::Append.word() {
            return None;
        }
        self.heap.try_push(self.heap.list_id(self.slots.peek(list))?, self.slots.if_set(item)?)?;
        self.usage.add_ticks(1);
        self.slots.set(to, Word::NONE);
        Some(())
    }
}

impl Vm<'_> {
    /// Makes a call by the name of `function`, with a number of arguments that it takes.
    #[inline(always)]
    pub(super) fn call_library(&mut self, function: Library, call: &Call) -> Fallible<Next> {
        let given: [Word; Call::MOST_DIRECT_ARGUMENTS] =
            [self.argument(call, 0)?, self.argument(call, 1)?, self.argument(call, 2)?];
        // The name may have been given to another function, and `module.len()` means the module's own.
        if self.slots.peek(call.callee) != function.word() || given[0].is_module() {
            return self.call_any(call);
        }
        let result = self.apply_library(function, &given[..call.arguments.len()])?;
        self.slots.set(call.to, result);
        Ok(Next::Onward)
    }

    /// Returns an argument of a call, or the script's `None` if it is left out.
    #[inline(always)]
    fn argument(&self, call: &Call, nth: usize) -> Fallible<Word> {
        match call.arguments.get(nth) {
            Some(&slot) => self.slots.get(slot),
            None => Ok(Word::NONE),
        }
    }

    /// Like [`Self::apply_library`], where the function is not known in advance.
    #[inline(never)]
    pub(super) fn apply_any_library(
        &mut self,
        function: Library,
        given: &[Word],
    ) -> Fallible<Word> {
        self.apply_library(function, given)
    }

    /// Returns `function(given…)`. The number of arguments must have been checked.
    #[inline(always)]
    fn apply_library(&mut self, function: Library, given: &[Word]) -> Fallible<Word> {
        let [first, second, third] =
            [0, 1, 2].map(|nth| given.get(nth).copied().unwrap_or(Word::NONE));
        match function {
            Library::Abs => self.abs(first),
            Library::Add => self.add(first, second),
            Library::Append => self.append(first, second),
            Library::Len => self.len(first),
            Library::Max | Library::Min => self.extreme(function, given),
            Library::Pop => self.pop(first, given.get(1).copied()),
            Library::Range => self.range(given),
            Library::Dict => self.slow_path(move |vm| vm.dict(first)),
            Library::GetTickCount => Ok(Value::Number(self.usage.ticks as f64).word()),
            Library::Insert => self.slow_path(move |vm| vm.insert_item(first, second, third)),
            Library::List => self.slow_path(move |vm| vm.list(first)),
            Library::Remove => self.slow_path(move |vm| vm.remove(first, second)),
            Library::Set => self.slow_path(move |vm| vm.set_of(first)),
            Library::Slide => self.slow_path(move |vm| vm.slide(first, second)),
            Library::Str => self.str(first),
        }
    }

    /// Like [`Self::wrong_argument`], for a function of the library.
    #[cold]
    pub(super) fn refusal(&self, function: Library, wanted: &'static str, given: Word) -> Fault {
        self.wrong_argument(Builtin::Library(function), wanted, given.value())
    }

    #[inline(always)]
    fn abs(&mut self, of: Word) -> Fallible<Word> {
        let number = self.require_number(Builtin::Library(Library::Abs), of)?;
        self.usage.add_ticks(1);
        Ok(Value::Number(number.abs()).word())
    }

    fn len(&mut self, collection: Word) -> Fallible<Word> {
        self.charge_counting(collection)?;
        let length = self.require_length(collection)?;
        self.usage.add_ticks(1);
        Ok(Value::from(length).word())
    }

    #[inline(always)]
    fn range(&mut self, given: &[Word]) -> Fallible<Word> {
        let number = |nth: usize| self.require_number(Builtin::Library(Library::Range), given[nth]);
        let range = match given.len() {
            1 => NumberRange::new(0.0, number(0)?, 1.0)?,
            2 => NumberRange::new(number(0)?, number(1)?, 1.0)?,
            _ => NumberRange::new(number(0)?, number(1)?, number(2)?)?,
        };
        self.usage.spend(ALLOCATION_STEPS);
        self.usage.add_ticks(1);
        Ok(Value::Range(self.heap.add_range(range)).word())
    }

    #[inline(always)]
    fn str(&mut self, of: Word) -> Fallible<Word> {
        let text = match Digits::of(of.float()) {
            Some(digits) => {
                self.usage.add_steps(digits.steps())?;
                Value::Text(self.heap.add_ascii(digits.ascii())).word()
            }
            None => self.slow_path(move |vm| vm.str_of_any(of))?,
        };
        self.usage.add_ticks(1);
        Ok(text)
    }

    fn str_of_any(&mut self, of: Word) -> Fallible<Word> {
        let line = self.printer().line(&[of.value()])?;
        self.usage.add_steps(line.steps)?;
        // `print` gives no such warning, since its text cannot change what the script does next.
        if line.may_differ_in_game {
            self.warn(WarningKind::TextOfValue);
        }
        Ok(self.new_text(&line.text))
    }

    /// Implements `min` and `max`: returns the first candidate that no other beats.
    #[inline(always)]
    fn extreme(&mut self, function: Library, given: &[Word]) -> Fallible<Word> {
        let beats = if function == Library::Max { Ordering::Greater } else { Ordering::Less };
        let candidates =
            if let [one] = *given { self.heap.sequence(one).unwrap_or_default() } else { given };
        let Some(best) = extreme_number(beats, candidates) else {
            let candidates = match *given {
                [collection] => self.items(collection)?,
                _ => self.heap.add_sequence(given.iter().copied()),
            };
            return self.extreme_of_any(function, beats, candidates);
        };
        self.usage.add_ticks(candidates.len());
        self.usage.spend(candidates.len());
        Ok(Value::Number(best).word())
    }

    #[inline(never)]
    fn extreme_of_any(
        &mut self,
        function: Library,
        beats: Ordering,
        candidates: Id<Sequence>,
    ) -> Fallible<Word> {
        let Some(mut best) = self.heap[candidates].first().copied() else {
            return Err(fault!("fault-no-items", function = Builtin::Library(function).name()));
        };
        // By players' measurements, the game also compares the first with itself.
        // That costs ticks, but is no comparison of two sizes.
        let comparisons = self.usage.comparisons;
        self.heap.order_for_min_max(best, best, &mut self.usage)?;
        self.usage.comparisons = comparisons;
        for nth in 1..self.heap.item_count(candidates) {
            let next = self.heap.item(candidates, nth);
            if let Some((next, best)) = next.text().zip(best.text()) {
                self.check_text_order(self.heap.first_difference(next, best));
            }
            let order = self.heap.order_for_min_max(next, best, &mut self.usage)?;
            if order.ok_or_else(|| self.unordered(next, best))? == beats {
                best = next;
            }
        }
        Ok(best)
    }
}

/// Returns the first number that no other `beats`, or `None` unless all of `items` are plain numbers.
#[inline(always)]
fn extreme_number(beats: Ordering, items: &[Word]) -> Option<f64> {
    let mut best = items.first()?.float();
    for item in items {
        let next = item.float();
        if next.is_nan() {
            return None;
        }
        let is_better = if beats == Ordering::Greater { next > best } else { next < best };
        best = if is_better { next } else { best };
    }
    Some(best)
}
