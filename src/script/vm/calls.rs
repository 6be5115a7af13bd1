//! Finds out what a call reaches: a built-in, a method, or one of the script's own
//! [functions](super::functions).

use super::{Pause, Request, Vm, execute::Next, functions::CALL_STEPS};
use crate::{
    message::message,
    script::{
        builtin::{ANY_NUMBER, Builtin, Control, Library, Sense},
        code::{Call, CallForm, CallRoute, NameId, Slot},
        editing::Entry,
        error::suggestion,
        predefined, unknown_name,
        value::{Fallible, Fault, Value, Word},
    },
};
use std::ops::RangeInclusive;

/// The steps charged for searching the predefined names for a method.
const BUILTIN_SEARCH_STEPS: usize = 8 * CALL_STEPS;
/// The methods that the error for an unknown one offers.
const METHODS: [&str; 5] = ["append", "insert", "remove", "pop", "add"];

impl Vm<'_> {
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
        self.usage.spend(self.requested.len());
        Next::Pause(Pause::Request(Request { builtin, to }))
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
            Value::Function(id, cells) => self.call_routine(id, cells, arguments, route, call),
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
pub(super) fn wrong_arity(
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
