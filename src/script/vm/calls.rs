//! Defining and calling functions.

use super::{ALLOCATION_STEPS, Frame, Request, Vm};
use crate::{
    message::message,
    script::{
        builtin::{ANY_NUMBER, Builtin, Control, Library, Sense},
        code::{Call, CallForm, CallRoute, NameId, Routine, RoutineId, Slot, SlotRange},
        editing::Entry,
        error::suggestion,
        limits, predefined, unknown_name,
        value::{Fallible, Fault, Id, List, Value, fault},
    },
};
use std::ops::RangeInclusive;

/// The extra steps charged for a call and its return.
const CALL_STEPS: usize = 4;
/// The steps charged for searching the predefined names for a method.
const BUILTIN_SEARCH_STEPS: usize = 8 * CALL_STEPS;
/// The methods that the error for an unknown one offers.
const METHODS: [&str; 5] = ["append", "insert", "remove", "pop", "add"];

impl Routine {
    /// Returns how many arguments a call may have.
    #[inline(always)]
    fn arity(&self) -> RangeInclusive<usize> {
        self.required..=self.parameters
    }

    /// Returns the steps for a call and its return, which grow with the size of the frame.
    #[inline(always)]
    fn call_steps(&self) -> usize {
        CALL_STEPS.wrapping_add(self.locals.len().wrapping_add(self.captures.len()) / 2)
    }

    /// Returns the cost of calling it as `name`.
    #[inline(always)]
    fn call_ticks(&self, name: NameId, route: CallRoute) -> usize {
        let is_direct = match route {
            CallRoute::Builtin | CallRoute::Name => self.name == name,
            CallRoute::Result => self.is_returned,
            CallRoute::Indirect => false,
        };
        (!is_direct).into()
    }
}

impl Vm<'_> {
    /// Makes a function value, with the cells that it captures from the current frame.
    pub(super) fn define(&mut self, routine: RoutineId) -> Value {
        self.usage.add_ticks(1);
        let captures = &self.code.routine(routine).captures;
        let mut cells = self.spares.list(captures.len());
        cells.extend(captures.iter().map(|&cell| self.peek(cell)));
        Value::Function(routine, self.heap.add(cells))
    }

    /// Makes a call and moves to the next op to run, or returns the request to pause for.
    #[inline(always)]
    pub(super) fn call(&mut self, call: &Call) -> Fallible<Option<Request>> {
        let arguments = self.gather_arguments(call)?;
        match call.form {
            CallForm::Function => {
                self.call_value(self.get(call.callee)?, arguments, call.name, call.route, call.to)
            }
            CallForm::Method { indirect } => self.call_method(call, arguments, indirect),
        }
    }

    /// Copies a call's arguments to consecutive slots.
    #[inline(always)]
    fn gather_arguments(&mut self, call: &Call) -> Fallible<SlotRange> {
        let base = self.frame.base;
        let slots = self.slots.as_mut_slice();
        for (to, &from) in (call.first.index(base)..).zip(&call.arguments) {
            slots[to] = slots[from.index(base)].if_set().ok_or_else(|| Fault::unset(from))?;
        }
        self.usage.spend(call.arguments.len());
        Ok(SlotRange { first: call.first, count: call.arguments.len() as u32 })
    }

    /// Like [`Self::call`], once the callee is known and its arguments are in place.
    #[inline(always)]
    fn call_value(
        &mut self,
        callee: Value,
        arguments: SlotRange,
        name: NameId,
        route: CallRoute,
        to: Slot,
    ) -> Fallible<Option<Request>> {
        let first = arguments.first.index(self.frame.base);
        let count = arguments.count as usize;
        match callee {
            Value::Function(id, cells) => {
                self.usage.add_ticks(self.code.routine(id).call_ticks(name, route));
                let Frame { routine: caller, base, address } = self.frame;
                self.enter(id, cells, first, count)?;
                self.callers.push((Frame { routine: caller, base, address }, to));
            }
            Value::Builtin(builtin) => {
                return self.call_builtin(Request { builtin, first, count, to }, route);
            }
            Value::Bound(id) => return self.call_bound(id, arguments, name, to),
            other => return Err(self.not_a_function(other)),
        }
        Ok(None)
    }

    #[cold]
    fn not_a_function(&self, value: Value) -> Fault {
        let advice = match value {
            Value::List(_) | Value::Tuple(_) | Value::Dict(_) => message!("advice-index"),
            _ => message!("advice-no-brackets"),
        };
        let cause = message!("fault-not-a-function", value = self.preview(value));
        Fault::from_message(|| cause.with_advice(advice))
    }

    /// Checks a call of a built-in, and serves it here if it needs only this drone's memory.
    #[inline(never)]
    fn call_builtin(&mut self, request: Request, route: CallRoute) -> Fallible<Option<Request>> {
        let builtin = request.builtin;
        if route != CallRoute::Builtin && !is_always_free(builtin) {
            self.usage.add_ticks(1);
        }
        if let Builtin::Underground(_) = builtin {
            return Err(Fault::underground(builtin.name()));
        }
        if !builtin.arity().contains(&request.count) {
            let form = Entry::named(builtin.name()).map(Entry::signature_without_defaults);
            return Err(wrong_arity(builtin.name(), builtin.arity(), request.count, form));
        }
        let Builtin::Library(function) = builtin else { return Ok(Some(request)) };
        let first = Slot::local(request.first - self.frame.base);
        let given = Vec::from_iter((0..request.count).map(|index| first.after(index)));
        self.usage.spend(ALLOCATION_STEPS);
        self.call_library(function, &given, request.to)?;
        self.frame.address += 1;
        Ok(None)
    }

    /// Calls the value of `x.f`, by shifting the arguments to make room for `x` in front.
    #[inline(never)]
    fn call_bound(
        &mut self,
        bound: Id<List>,
        arguments: SlotRange,
        name: NameId,
        to: Slot,
    ) -> Fallible<Option<Request>> {
        let first = arguments.first.index(self.frame.base);
        let count = arguments.count as usize;
        self.usage.add_steps(CALL_STEPS + count)?;
        self.slots.copy_within(first..first + count, first + 1);
        self.slots[first] = self.heap[bound][Value::BOUND_ARGUMENT];
        let arguments = SlotRange { count: arguments.count + 1, ..arguments };
        self.call_value(
            self.heap[bound][Value::BOUND_FUNCTION],
            arguments,
            name,
            CallRoute::Indirect,
            to,
        )
    }

    /// Makes the value of `first.name`, where `function` is the variable of that name.
    pub(super) fn bind(&mut self, first: Value, name: NameId, function: Slot) -> Fallible<Value> {
        let Some(function) = self.method(function, name)? else {
            let value = self.preview(first);
            let name = self.code.name(name);
            let cause = message!("fault-nothing-to-bind", value, name);
            return Err(Fault::from_message(|| cause.with_advice(unknown_name::synonym(name))));
        };
        Ok(Value::Bound(self.heap.add(vec![function, first])))
    }

    /// Returns the function that `.name` means: the one in `variable`, or else the built-in of that
    /// name. If the variable holds the value of `x.f`, that is `f` without its `x`.
    #[inline]
    fn method(&mut self, variable: Slot, name: NameId) -> Fallible<Option<Value>> {
        let function = match self.peek(variable) {
            Value::Bound(id) => Some(self.heap[id][Value::BOUND_FUNCTION]),
            function if function.is_callable() => Some(function),
            _ => {
                self.usage.add_steps(BUILTIN_SEARCH_STEPS)?;
                predefined::named(self.code.name(name)).filter(|value| value.is_callable())
            }
        };
        // Whoever writes `xs.push(1)` means `append`, and not the underground's `push`.
        Ok(function.filter(|function| !matches!(function, Value::Builtin(Builtin::Underground(_)))))
    }

    /// Makes the call `x.f(y)`, which means `f(x, y)` unless `x` is a module.
    #[inline(never)]
    fn call_method(
        &mut self,
        &Call { to, callee, name, route, .. }: &Call,
        arguments: SlotRange,
        indirect: bool,
    ) -> Fallible<Option<Request>> {
        let receiver = self.peek(arguments.first);
        if let Value::Module(_) = receiver {
            let rest = SlotRange { first: arguments.first.after(1), count: arguments.count - 1 };
            let callee = self.member(receiver, name)?;
            // A variable of the same name in this file has no bearing on the module's function.
            let route = if indirect {
                CallRoute::Indirect
            } else if route == CallRoute::Builtin {
                CallRoute::Builtin
            } else {
                CallRoute::Name
            };
            return self.call_value(callee, rest, name, route, to);
        }
        // A variable that holds no function does not hide the built-in of its name.
        let route = if self.peek(callee).is_callable() { route } else { CallRoute::Builtin };
        let callee =
            self.method(callee, name)?.ok_or_else(|| unknown_method(self.code.name(name)))?;
        self.call_value(callee, arguments, name, route, to)
    }

    /// Enters the function that a drone starts with. It has no caller, so its return ends the
    /// drone.
    pub(super) fn start_task(&mut self, task: Value, first: usize, count: usize) -> Fallible<()> {
        let Value::Function(routine, cells) = task else {
            let wanted = message!("wanted-function");
            let given = self.preview(task);
            let cause = message!("fault-argument", function = "spawn_drone", wanted, given);
            let advice = (!task.is_callable()).then(|| message!("advice-task"));
            return Err(Fault::from_message(|| cause.with_advice(advice)));
        };
        self.enter(routine, cells, first, count)
    }

    /// Enters a function, whose arguments become its first locals.
    #[inline(always)]
    fn enter(&mut self, id: RoutineId, cells: Id<List>, base: usize, count: usize) -> Fallible<()> {
        let routine = self.code.routine(id);
        if !routine.arity().contains(&count) {
            return Err(wrong_arity(self.code.name(routine.name), routine.arity(), count, None));
        }
        if self.callers.len() >= limits::CALL_DEPTH {
            return Err(fault!("fault-call-depth", limit = limits::CALL_DEPTH));
        }
        self.usage.spend(routine.call_steps());
        self.open_frame(id, base, count);
        if !routine.captures.is_empty() {
            let captures = &mut self.slots[base + routine.locals.len()..];
            captures.iter_mut().zip(&self.heap[cells]).for_each(|(slot, &cell)| *slot = cell);
        }
        Ok(())
    }

    /// Makes a routine's frame current. The first `given` locals keep their values as its
    /// arguments.
    #[inline(always)]
    pub(super) fn open_frame(&mut self, id: RoutineId, base: usize, given: usize) {
        let routine = self.code.routine(id);
        let end = base.wrapping_add(routine.frame_size);
        if end > self.slots.len() {
            self.add_slots_up_to(end);
        }
        let slots = self.slots.as_mut_slice();
        for local in given..routine.locals.len() {
            slots[base.wrapping_add(local)] = Value::Unset;
        }
        self.frame = Frame { routine: id, base, address: routine.entry as usize };
    }

    #[cold]
    fn add_slots_up_to(&mut self, end: usize) {
        self.usage.spend(end - self.slots.len());
        self.slots.resize(end, Value::Unset);
    }
}

/// Whether a call costs no tick even through a variable, as the game's official text says.
fn is_always_free(builtin: Builtin) -> bool {
    matches!(
        builtin,
        Builtin::Library(Library::GetTickCount)
            | Builtin::Sense(Sense::GetTime)
            | Builtin::Control(Control::QuickPrint)
    )
}

/// Makes the error for a wrong number of arguments. `form` shows how a call is written, as in
/// `move(direction)`.
#[cold]
fn wrong_arity(
    name: &str,
    arity: RangeInclusive<usize>,
    given: usize,
    form: Option<String>,
) -> Fault {
    let takes = match arity.into_inner() {
        (0, 0) => message!("fault-takes-none"),
        (1, 1) => message!("fault-takes-one"),
        (least, ANY_NUMBER) => message!("fault-takes-at-least", least),
        (least, most) if least == most => message!("fault-takes-exactly", count = least),
        (least, most) => message!("fault-takes-between", least, most),
    };
    let advice = form.map(|form| message!("advice-form", form));
    Fault::from_message(|| message!("fault-arity", name, takes, given).with_advice(advice))
}

fn unknown_method(name: &str) -> Fault {
    Fault::from_message(|| {
        let feature = message!("lacks-method", name, methods = METHODS.join(", "));
        let advice = unknown_name::synonym(name).or_else(|| suggestion(name, METHODS));
        message!("lacks-feature", feature).with_advice(advice)
    })
}
