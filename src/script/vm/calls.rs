//! Defining and calling functions.

use super::{Core, Pause, Request, Vm, execute::Next, stack::Caller};
use crate::{
    message::message,
    script::{
        builtin::{ANY_NUMBER, Builtin, Control, Library, Sense},
        code::{Address, Call, CallForm, CallRoute, CallSite, NameId, Routine, RoutineId, Slot},
        editing::Entry,
        error::suggestion,
        limits, predefined, unknown_name,
        value::{Fallible, Fault, Id, Sequence, Value, Word, fault},
    },
};
use std::ops::RangeInclusive;

/// The extra steps charged for a call and its return.
const CALL_STEPS: usize = 4;
/// How many slots of a frame count as one step when they are saved and restored.
const SAVED_SLOTS_PER_STEP: usize = 4;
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
        CALL_STEPS.wrapping_add(self.locals.len().wrapping_add(self.captures) / 2)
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

impl Core<'_> {
    /// Makes the call `f(…)` of a script's own function, if nothing is wrong with it. Without
    /// `MAY_ALLOCATE`, the function must not be in progress, and the stack must have room.
    #[inline(always)]
    pub(super) fn call_function<const MAY_ALLOCATE: bool>(&mut self, call: &Call) -> Option<Next> {
        let (id, cells) =
            self.slots.peek(call.callee).function().filter(|_| call.form == CallForm::Function)?;
        let routine = self.code.routines.get(id.0 as usize)?;
        let frame = routine.frame;
        if !self.can_call(routine, call.arguments.len()) {
            return None;
        }
        self.slots.mark_waiting(call.caller);
        let saved = if MAY_ALLOCATE {
            self.stack.save(&mut self.slots, frame)
        } else if self.slots.is_waiting(routine) || self.stack.is_full() {
            return None;
        } else {
            &[]
        };
        let saved_count = saved.len();
        let mut to = routine.local(0);
        for &from in &call.arguments {
            // When a function calls itself, an earlier argument may have taken this one's slot.
            let displaced = saved.get(from.index().wrapping_sub(frame.index()));
            let argument = displaced.copied().unwrap_or_else(|| self.slots.peek(from));
            if argument == Word::UNSET {
                self.stack.restore(&mut self.slots, frame, saved_count);
                return None;
            }
            self.slots.set(to, argument);
            to = to.after(1);
        }
        self.push_caller(call.caller, call.to, saved_count);
        self.usage.add_ticks(routine.call_ticks(call.name, call.route));
        Some(Next::Jump(self.enter(id, routine, cells, call.arguments.len())))
    }

    #[inline(always)]
    fn can_call(&self, routine: &Routine, arguments: usize) -> bool {
        routine.arity().contains(&arguments) && self.stack.callers.len() < limits::CALL_DEPTH
    }

    /// Makes the current routine wait for a call of `callee`, whose frame is then free.
    pub(super) fn begin_waiting(&mut self, site: CallSite, to: Slot, callee: &Routine) {
        self.slots.mark_waiting(site);
        let saved = self.stack.save(&mut self.slots, callee.frame).len();
        self.push_caller(site, to, saved);
    }

    /// Notes that the current routine waits for a call, for which so many slots were saved.
    #[inline(always)]
    fn push_caller(&mut self, site: CallSite, to: Slot, saved: usize) {
        self.usage.spend(saved / SAVED_SLOTS_PER_STEP);
        self.stack.callers.push(Caller {
            routine: *self.routine,
            return_to: site.resume_at,
            to,
            saved: saved as u32,
        });
    }

    /// Makes a routine current, whose first `given` locals hold its arguments. Returns the address of
    /// its first op.
    #[inline(always)]
    fn enter(
        &mut self,
        id: RoutineId,
        routine: &Routine,
        cells: Id<Sequence>,
        given: usize,
    ) -> Address {
        let &Routine { captures, entry, .. } = routine;
        let mut slot = routine.local(given);
        let first_cell = routine.local(routine.locals.len());
        self.usage.spend(routine.call_steps().wrapping_add(given));
        *self.routine = id;
        while slot != first_cell {
            self.slots.set(slot, Word::UNSET);
            slot = slot.after(1);
        }
        if captures > 0 {
            for &cell in &self.heap[cells] {
                self.slots.set(slot, cell);
                slot = slot.after(1);
            }
        }
        entry
    }

    /// Returns from a call that displaced no other.
    #[inline(always)]
    pub(super) fn return_plainly(&mut self, from: Slot, frame: Slot) -> Option<Next> {
        let result = self.slots.if_set(from)?;
        let caller = self.stack.callers.pop_if(|caller| caller.saved == 0)?;
        Some(self.return_to(caller, frame, result))
    }

    #[inline(always)]
    fn return_to(&mut self, caller: Caller, frame: Slot, result: Word) -> Next {
        self.stack.restore(&mut self.slots, frame, caller.saved as usize);
        *self.routine = caller.routine;
        self.slots.set(caller.to, result);
        Next::Jump(caller.return_to)
    }
}

impl Vm<'_> {
    /// Makes a function value, with the cells that it captures from the current frame.
    pub(super) fn define(&mut self, routine: RoutineId, cells: &[Slot]) -> Word {
        self.usage.add_ticks(1);
        let cells = self.heap.add_sequence(cells.iter().map(|&cell| self.slots.peek(cell)));
        Value::Function(routine, cells).word()
    }

    /// Leaves the routine whose frame starts at `frame`, with the result in `from`.
    #[inline(always)]
    pub(super) fn return_from(&mut self, from: Slot, frame: Slot) -> Fallible<Next> {
        let result = self.slots.get(from)?;
        let Some(caller) = self.stack.callers.pop() else {
            self.stack.restore(&mut self.slots.lend(), frame, 0);
            return Ok(Next::Pause(Pause::Done(result.value())));
        };
        Ok(self.core().return_to(caller, frame, result))
    }

    /// Makes a call by the name of `builtin`, which the VM cannot serve by itself.
    #[inline(always)]
    pub(super) fn call_outside(&mut self, builtin: Builtin, call: &Call) -> Fallible<Next> {
        if self.slots.peek(call.callee) != Value::Builtin(builtin).word() {
            return self.call_any(call);
        }
        self.requested.clear();
        for &slot in &call.arguments {
            self.requested.push(self.slots.get(slot)?.value());
        }
        Ok(self.request(builtin, call.to))
    }

    /// Pauses for a built-in, whose arguments are in `requested`.
    #[inline(always)]
    fn request(&mut self, builtin: Builtin, to: Slot) -> Next {
        let count = self.requested.len();
        self.usage.spend(count);
        Next::Pause(Pause::Request(Request { builtin, count, to }))
    }

    /// Makes any call.
    #[inline(never)]
    pub(super) fn call_any(&mut self, call: &Call) -> Fallible<Next> {
        let mut arguments = std::mem::take(&mut self.gathered);
        arguments.clear();
        for &slot in &call.arguments {
            arguments.push(self.slots.get(slot)?);
        }
        let (callee, route) = match call.form {
            CallForm::Function => (self.slots.get(call.callee)?, call.route),
            CallForm::Method { indirect } => self.find_method(call, &mut arguments, indirect)?,
        };
        let next = self.call_value(callee, &mut arguments, route, call);
        self.gathered = arguments;
        next
    }

    /// Like [`Self::call_any`], once the callee and its arguments are known.
    fn call_value(
        &mut self,
        callee: Word,
        arguments: &mut Vec<Word>,
        route: CallRoute,
        call: &Call,
    ) -> Fallible<Next> {
        match callee.value() {
            Value::Builtin(builtin) => self.call_builtin(builtin, arguments, route, call.to),
            Value::Function(id, cells) => {
                let routine = self.code.routine(id);
                self.usage.add_ticks(routine.call_ticks(call.name, route));
                self.check_call(routine, arguments.len())?;
                self.core().begin_waiting(call.caller, call.to, routine);
                Ok(Next::Jump(self.enter_with(id, cells, arguments)))
            }
            // The value of `x.f` adds `x` in front of the arguments.
            Value::Bound(id) => {
                self.usage.add_steps(CALL_STEPS + arguments.len())?;
                arguments.insert(0, self.heap[id][Value::BOUND_ARGUMENT]);
                self.call_value(
                    self.heap[id][Value::BOUND_FUNCTION],
                    arguments,
                    CallRoute::Indirect,
                    call,
                )
            }
            other => Err(self.not_a_function(other)),
        }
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
    #[inline(always)]
    fn call_builtin(
        &mut self,
        builtin: Builtin,
        arguments: &[Word],
        route: CallRoute,
        to: Slot,
    ) -> Fallible<Next> {
        let count = arguments.len();
        if route != CallRoute::Builtin && !is_always_free(builtin) {
            self.usage.add_ticks(1);
        }
        if let Builtin::Underground(_) = builtin {
            return Err(Fault::underground(builtin.name()));
        }
        if !builtin.arity().contains(&count) {
            let form = Entry::named(builtin.name()).map(Entry::signature_without_defaults);
            return Err(wrong_arity(builtin.name(), builtin.arity(), count, form));
        }
        let Builtin::Library(function) = builtin else {
            self.requested.clear();
            self.requested.extend(arguments.iter().map(|argument| argument.value()));
            return Ok(self.request(builtin, to));
        };
        self.usage.spend(count);
        self.assign(to, |vm| vm.apply_any_library(function, arguments)).map(Next::from)
    }

    /// Makes the value of `first.name`, where `function` is the variable of that name.
    pub(super) fn bind(&mut self, first: Word, name: NameId, function: Slot) -> Fallible<Word> {
        let Some(function) = self.method(function, name)? else {
            let value = self.preview(first);
            let name = self.code.name(name);
            let cause = message!("fault-nothing-to-bind", value, name);
            return Err(Fault::from_message(|| cause.with_advice(unknown_name::synonym(name))));
        };
        Ok(Value::Bound(self.heap.add_sequence([function, first])).word())
    }

    /// Returns the function that `.name` means: the one in `variable`, or else the built-in of that
    /// name. If the variable holds the value of `x.f`, that is `f` without its `x`.
    #[inline]
    fn method(&mut self, variable: Slot, name: NameId) -> Fallible<Option<Word>> {
        let function = match self.slots.peek(variable).value() {
            Value::Bound(id) => Some(self.heap[id][Value::BOUND_FUNCTION].value()),
            function if function.is_callable() => Some(function),
            _ => {
                self.usage.add_steps(BUILTIN_SEARCH_STEPS)?;
                predefined::named(self.code.name(name)).filter(|value| value.is_callable())
            }
        };
        // Whoever writes `xs.push(1)` means `append`, and not the underground's `push`.
        let is_meant =
            |function: &Value| !matches!(function, Value::Builtin(Builtin::Underground(_)));
        Ok(function.filter(is_meant).map(Value::word))
    }

    /// Returns what `x.f(y)` calls, and by which route. It means `f(x, y)`, unless `x` is a module.
    /// Then `x` is taken out of the arguments.
    #[inline(never)]
    fn find_method(
        &mut self,
        call: &Call,
        arguments: &mut Vec<Word>,
        indirect: bool,
    ) -> Fallible<(Word, CallRoute)> {
        let &Call { callee, name, route, .. } = call;
        if arguments[0].is_module() {
            let function = self.member(arguments.remove(0).value(), name)?;
            // A variable of the same name in this file has no bearing on the module's function.
            let route = if indirect {
                CallRoute::Indirect
            } else if route == CallRoute::Builtin {
                CallRoute::Builtin
            } else {
                CallRoute::Name
            };
            return Ok((function, route));
        }
        // A variable that holds no function does not hide the built-in of its name.
        let route =
            if self.slots.peek(callee).value().is_callable() { route } else { CallRoute::Builtin };
        let function =
            self.method(callee, name)?.ok_or_else(|| unknown_method(self.code.name(name)))?;
        Ok((function, route))
    }

    /// Enters the function that a drone starts with. It has no caller, so its return ends the
    /// drone.
    pub(super) fn start_task(&mut self, task: Word, arguments: &[Word]) -> Fallible<()> {
        let Some((id, cells)) = task.function() else {
            let wanted = message!("wanted-function");
            let given = self.preview(task);
            let cause = message!("fault-argument", function = "spawn_drone", wanted, given);
            let advice = (!task.value().is_callable()).then(|| message!("advice-task"));
            return Err(Fault::from_message(|| cause.with_advice(advice)));
        };
        self.check_call(self.code.routine(id), arguments.len())?;
        self.address = self.enter_with(id, cells, arguments) as usize;
        Ok(())
    }

    /// Checks that a routine can be called now with so many arguments.
    fn check_call(&mut self, routine: &Routine, count: usize) -> Fallible<()> {
        if self.core().can_call(routine, count) {
            Ok(())
        } else if routine.arity().contains(&count) {
            Err(fault!("fault-call-depth", limit = limits::CALL_DEPTH))
        } else {
            Err(wrong_arity(self.code.name(routine.name), routine.arity(), count, None))
        }
    }

    /// Like [`Core::enter`], but it also writes the arguments.
    fn enter_with(&mut self, id: RoutineId, cells: Id<Sequence>, arguments: &[Word]) -> Address {
        let routine = self.code.routine(id);
        self.slots.stretch(routine.local(0), arguments.len()).copy_from_slice(arguments);
        self.core().enter(id, routine, cells, arguments.len())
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
