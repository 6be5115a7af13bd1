//! The built-in functions that need only the drone's own memory. Those that make or change a
//! collection are in [`collections`](super::collections).
//!
//! Each reads its arguments where they are, since copying them would take longer than most of the
//! work, and charges its own ticks.

use super::{ALLOCATION_STEPS, Vm};
use crate::script::{
    builtin::{Builtin, Library},
    code::{Call, Slot},
    printer::Digits,
    value::{Fallible, Fault, NumberRange, Value, fault},
    warning::WarningKind,
};
use std::cmp::Ordering;

impl Vm<'_> {
    /// Whether a call by a built-in's name still reaches that built-in.
    #[inline(always)]
    pub(super) fn still_means(&self, function: Library, call: &Call) -> bool {
        // `module.len()` means the module's own function.
        let is_module = |&first: &Slot| matches!(self.slot(first), Value::Module(_));
        matches!(*self.slot(call.callee), Value::Builtin(Builtin::Library(found)) if found == function)
            && !call.arguments.first().is_some_and(is_module)
    }

    /// Does `to = function(given…)`. The number of arguments must have been checked.
    #[inline(always)]
    pub(super) fn call_library(
        &mut self,
        function: Library,
        given: &[Slot],
        to: Slot,
    ) -> Fallible<()> {
        // The two most frequent are inlined into the interpreter's loop.
        let result = match function {
            Library::Len => self.len(given[0])?,
            Library::Append => self.append(given[0], given[1])?,
            _ => return self.call_other_library(function, given, to),
        };
        self.set(to, result);
        Ok(())
    }

    #[inline(never)]
    fn call_other_library(&mut self, function: Library, given: &[Slot], to: Slot) -> Fallible<()> {
        match function {
            Library::Len | Library::Append => self.call_library(function, given, to),
            Library::Abs => self.out_of_line(to, |vm| vm.abs(given[0])),
            Library::Add => self.out_of_line(to, |vm| vm.add(given[0], given[1])),
            Library::Max => self.out_of_line(to, |vm| vm.extreme(Library::Max, given)),
            Library::Min => self.out_of_line(to, |vm| vm.extreme(Library::Min, given)),
            Library::Pop => self.out_of_line(to, |vm| vm.pop(given)),
            Library::Range => self.out_of_line(to, |vm| vm.range(given)),
            Library::Dict => self.assign(to, |vm| vm.dict(given)),
            Library::GetTickCount => self.assign(to, |vm| Ok(Value::Number(vm.usage.ticks as f64))),
            Library::Insert => self.assign(to, |vm| vm.insert_item(given[0], given[1], given[2])),
            Library::List => self.assign(to, |vm| vm.list(given)),
            Library::Remove => self.assign(to, |vm| vm.remove(given[0], given[1])),
            Library::Set => self.assign(to, |vm| vm.set_of(given)),
            Library::Slide => self.assign(to, |vm| vm.slide(given[0], given[1])),
            Library::Str => self.assign(to, |vm| vm.str(given[0])),
        }
    }

    /// Like [`Self::assign`], for quick work that takes next to no memory. Each use becomes a small
    /// function of its own, which is cheaper to enter than one that can do all of them.
    #[inline(never)]
    fn out_of_line(
        &mut self,
        to: Slot,
        work: impl FnOnce(&mut Self) -> Fallible<Value>,
    ) -> Fallible<()> {
        let result = work(self)?;
        self.set(to, result);
        Ok(())
    }

    /// Returns the argument at `index`, or the script's `None` if it is left out.
    #[inline(always)]
    pub(super) fn optional(&self, given: &[Slot], index: usize) -> Fallible<Value> {
        given.get(index).map_or(Ok(Value::None), |&slot| self.get(slot))
    }

    /// Like [`Self::wrong_argument`], for a function of the library.
    #[cold]
    pub(super) fn refusal(&self, function: Library, wanted: &'static str, given: Value) -> Fault {
        self.wrong_argument(Builtin::Library(function), wanted, given)
    }

    #[inline(always)]
    fn abs(&mut self, of: Slot) -> Fallible<Value> {
        let number = self.require_number(Builtin::Library(Library::Abs), self.get(of)?)?;
        self.usage.add_ticks(1);
        Ok(Value::Number(number.abs()))
    }

    #[inline(always)]
    fn len(&mut self, of: Slot) -> Fallible<Value> {
        let collection = self.get(of)?;
        self.charge_counting(collection)?;
        let length = self.require_length(collection)?;
        self.usage.add_ticks(1);
        Ok(length.into())
    }

    #[inline(always)]
    fn range(&mut self, given: &[Slot]) -> Fallible<Value> {
        let number = |value| self.require_number(Builtin::Library(Library::Range), value);
        let first = self.get(given[0])?;
        let second = self.optional(given, 1)?;
        let third = self.optional(given, 2)?;
        let range = match given.len() {
            1 => NumberRange::new(0.0, number(first)?, 1.0)?,
            2 => NumberRange::new(number(first)?, number(second)?, 1.0)?,
            _ => NumberRange::new(number(first)?, number(second)?, number(third)?)?,
        };
        self.usage.spend(ALLOCATION_STEPS);
        self.usage.add_ticks(1);
        Ok(Value::Range(self.heap.add(range)))
    }

    #[inline(always)]
    fn str(&mut self, of: Slot) -> Fallible<Value> {
        let text = if let Value::Number(number) = *self.slot(of)
            && let Some(digits) = Digits::of(number)
        {
            self.usage.add_steps(digits.steps())?;
            self.heap.add_ascii(digits.ascii())
        } else {
            let line = self.printer().line(&[self.get(of)?])?;
            self.usage.add_steps(line.steps)?;
            // `print` gives no such warning, since its text cannot change what the script does next.
            if line.may_differ_in_game {
                self.warn(WarningKind::TextOfValue);
            }
            self.heap.add_text(&line.text)
        };
        self.usage.add_ticks(1);
        Ok(Value::Text(text))
    }

    /// Implements `min` and `max`: returns the first candidate that no other beats.
    #[inline(always)]
    fn extreme(&mut self, function: Library, given: &[Slot]) -> Fallible<Value> {
        let beats = if function == Library::Max { Ordering::Greater } else { Ordering::Less };
        let (count, best) = if let [one] = *given {
            let items = self.heap.sequence(self.peek(one)).unwrap_or_default();
            (items.len(), extreme_number(beats, items.iter()))
        } else {
            (given.len(), extreme_number(beats, given.iter().map(|&slot| self.slot(slot))))
        };
        let Some(best) = best else {
            return self.slow_path(|vm| vm.extreme_of_any(function, beats, given));
        };
        self.usage.add_ticks(count);
        self.usage.spend(count);
        Ok(Value::Number(best))
    }

    fn extreme_of_any(
        &mut self,
        function: Library,
        beats: Ordering,
        given: &[Slot],
    ) -> Fallible<Value> {
        let candidates = match *given {
            [collection] => self.items(self.get(collection)?)?,
            _ => given.iter().map(|&slot| self.get(slot)).collect::<Fallible<_>>()?,
        };
        let Some((&first, rest)) = candidates.split_first() else {
            return Err(fault!("fault-no-items", function = Builtin::Library(function).name()));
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
fn extreme_number<'a>(beats: Ordering, mut items: impl Iterator<Item = &'a Value>) -> Option<f64> {
    let &Value::Number(mut best) = items.next()? else { return None };
    if best.is_nan() {
        return None;
    }
    for item in items {
        let &Value::Number(next) = item else { return None };
        if next.partial_cmp(&best)? == beats {
            best = next;
        }
    }
    Some(best)
}
