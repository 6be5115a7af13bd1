//! Defining and calling functions.

use super::{Frame, Request, Vm};
use crate::{
    message::message,
    script::{
        builtin::{self, Builtin},
        code::{NameId, RoutineId, Slot, SlotRange},
        error::suggestion,
        limits,
        value::{Fallible, Fault, Id, List, Value, fault},
    },
};
use std::ops::RangeInclusive;

/// The extra steps charged for a call and its return.
const CALL_STEPS: usize = 4;
const METHODS: [&str; 5] = ["append", "insert", "remove", "pop", "add"];

impl Vm<'_> {
    pub(super) fn define(&mut self, routine: RoutineId) -> Value {
        self.usage.add_ticks(1);
        let cells = self.code.routine(routine).captures.iter().map(|&cell| self.peek(cell));
        Value::Function(routine, self.heap.add(cells.collect()))
    }

    /// Makes a call and moves to the next op to run, or returns the request to pause for. Calling a
    /// function by any name but `free_name` costs a tick.
    #[inline(always)]
    pub(super) fn call(
        &mut self,
        callee: Value,
        arguments: SlotRange,
        free_name: Option<NameId>,
        to: Slot,
    ) -> Fallible<Option<Request>> {
        let (first, count) = (arguments.first.index(self.frame.base), arguments.count as usize);
        match callee {
            Value::Function(routine, cells) => {
                self.usage.add_ticks((Some(self.code.routine(routine).name) != free_name).into());
                self.enter(routine, cells, first, count)
                    .map(|caller| self.callers.push((caller, to)))?;
            }
            Value::Builtin(builtin) => {
                return self.call_builtin(Request { builtin, first, count, to });
            }
            other => return Err(fault!("fault-not-a-function", value = self.preview(other))),
        }
        Ok(None)
    }

    #[inline(never)]
    fn call_builtin(&mut self, request: Request) -> Fallible<Option<Request>> {
        let builtin = request.builtin;
        check_arity(|| builtin.name(), builtin.arity(), request.count)?;
        let Builtin::Library(function) = builtin else { return Ok(Some(request)) };
        self.assign(request.to, |vm| vm.call_library(function, request))?;
        self.frame.address += 1;
        Ok(None)
    }

    /// `x.f(y)` is `f(x, y)`, unless `x` is a module.
    #[inline(never)]
    pub(super) fn call_method(
        &mut self,
        callee: Slot,
        arguments: SlotRange,
        name: NameId,
        indirect: bool,
        to: Slot,
    ) -> Fallible<Option<Request>> {
        let receiver = self.peek(arguments.first);
        if let Value::Module(_) = receiver {
            let rest = SlotRange { first: arguments.first.after(1), count: arguments.count - 1 };
            let callee = self.member(receiver, name)?;
            return self.call(callee, rest, (!indirect).then_some(name), to);
        }
        let mut callee = self.peek(callee);
        if !callee.is_callable() {
            self.usage.add_steps(8 * CALL_STEPS)?;
            let name = self.code.name(name);
            callee = builtin::named(name).ok_or_else(|| unknown_method(name))?;
        }
        self.call(callee, arguments, Some(name), to)
    }

    pub(super) fn start_task(&mut self, task: Value, first: usize, count: usize) -> Fallible<()> {
        let Value::Function(routine, cells) = task else {
            let (wanted, given) = (message!("wanted-function"), self.preview(task));
            return Err(fault!("fault-argument", function = "spawn_drone", wanted, given));
        };
        self.enter(routine, cells, first, count).map(drop)
    }

    /// Enters a function, whose arguments become its first locals. Returns the caller's frame.
    #[inline(always)]
    fn enter(
        &mut self,
        id: RoutineId,
        cells: Id<List>,
        base: usize,
        count: usize,
    ) -> Fallible<Frame> {
        let (code, caller) = (self.code, self.frame);
        let routine = code.routine(id);
        check_arity(|| code.name(routine.name), routine.required..=routine.parameters, count)?;
        if self.callers.len() >= limits::CALL_DEPTH {
            return Err(fault!("fault-call-depth", limit = limits::CALL_DEPTH));
        }
        self.usage.add_steps(CALL_STEPS + (routine.locals.len() + routine.captures.len()) / 2)?;
        self.open_frame(id, base, count);
        if !routine.captures.is_empty() {
            let captures = &mut self.slots[base + routine.locals.len()..];
            captures[..routine.captures.len()].copy_from_slice(&self.heap[cells]);
        }
        Ok(caller)
    }

    #[inline(always)]
    pub(super) fn open_frame(&mut self, id: RoutineId, base: usize, given: usize) {
        let routine = self.code.routine(id);
        if let Some(missing @ 1..) = (base + routine.frame_size).checked_sub(self.slots.len()) {
            self.slots.resize(base + routine.frame_size, Value::Unset);
            self.usage.fuel -= missing as i64;
        }
        self.slots[base + given..base + routine.locals.len()].fill(Value::Unset);
        self.frame = Frame { routine: id, base, address: routine.entry as usize };
    }

    #[inline]
    pub(super) fn through_cell(&self, value: Value) -> Value {
        match value {
            Value::Cell(id) => self.heap[id][0],
            _ => value,
        }
    }
}

#[inline(always)]
fn check_arity<'a>(
    name: impl FnOnce() -> &'a str,
    arity: RangeInclusive<usize>,
    given: usize,
) -> Fallible<()> {
    if arity.contains(&given) { Ok(()) } else { Err(wrong_arity(name(), arity, given)) }
}

#[cold]
fn wrong_arity(name: &str, arity: RangeInclusive<usize>, given: usize) -> Fault {
    let takes = match arity.into_inner() {
        (0, 0) => message!("fault-takes-none"),
        (1, 1) => message!("fault-takes-one"),
        (least, usize::MAX) => message!("fault-takes-at-least", least),
        (least, most) if least == most => message!("fault-takes-exactly", count = least),
        (least, most) => message!("fault-takes-between", least, most),
    };
    fault!("fault-arity", name, takes, given)
}

fn unknown_method(name: &str) -> Fault {
    Fault::from_message(|| {
        let feature = message!("lacks-method", name, methods = METHODS.join(", "));
        message!("lacks-feature", feature).with_advice(suggestion(name, METHODS))
    })
}
