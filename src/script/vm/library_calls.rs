//! Calls of the [library](super::library) by a built-in's own name. The most frequent ones are served
//! here, since copying their arguments would take longer than their work.

use super::{Request, Vm};
use crate::script::{
    builtin::{Builtin, Library},
    code::{Call, Slot},
    value::{Fallible, Value},
};

impl Vm<'_> {
    /// Whether a call by a built-in's name still reaches that built-in.
    #[inline(always)]
    pub(super) fn still_means(&self, function: Library, call: &Call) -> bool {
        // `module.len()` means the module's own function.
        let is_module = |&first: &Slot| matches!(self.slot(first), Value::Module(_));
        matches!(*self.slot(call.callee), Value::Builtin(Builtin::Library(found)) if found == function)
            && !call.arguments.first().is_some_and(is_module)
    }

    /// Serves a call whose number of arguments has been checked.
    #[inline(always)]
    pub(super) fn call_library(&mut self, function: Library, call: &Call) -> Fallible<()> {
        let result = match (function, &*call.arguments) {
            (Library::Len, &[of]) if let Value::List(id) = *self.slot(of) => {
                self.heap[id].len().into()
            }
            (Library::Append, &[list, item]) if let Value::List(id) = *self.slot(list) => {
                self.append(id, self.get(item)?)?
            }
            (_, [only]) => return self.call_with_one(function, call, only),
            (_, [first, second]) => return self.call_with_two(function, call, first, second),
            _ => return self.call_any_library(function, call),
        };
        self.usage.add_ticks(1);
        self.set(call.to, result);
        Ok(())
    }

    /// Serves the frequent calls with one argument, which it reads in its place.
    #[inline(never)]
    fn call_with_one(&mut self, function: Library, call: &Call, argument: &Slot) -> Fallible<()> {
        let result = match (function, *self.slot(*argument)) {
            (Library::Abs, Value::Number(number)) => Value::Number(number.abs()),
            (Library::Len, Value::Text(text)) if text.is_ascii() => text.bytes().into(),
            (Library::Len, Value::Tuple(tuple)) => self.heap[tuple].len().into(),
            (Library::Pop, Value::List(id)) if let Some(last) = self.heap[id].pop() => last,
            (Library::Range, Value::Number(end)) => self.new_range(0.0, end, 1.0)?,
            _ => return self.call_any_library(function, call),
        };
        self.usage.add_ticks(1);
        self.set(call.to, result);
        Ok(())
    }

    /// Like [`Self::call_with_one`], for two arguments.
    #[inline(never)]
    fn call_with_two(
        &mut self,
        function: Library,
        call: &Call,
        first: &Slot,
        second: &Slot,
    ) -> Fallible<()> {
        use Value::Number;
        let (ticks, result) = match (function, *self.slot(*first), *self.slot(*second)) {
            (Library::Add, Value::Set(id), _) => {
                self.insert(id, second, None)?;
                (0, Value::None)
            }
            (Library::Max, Number(a), Number(b)) if let Some(order) = b.partial_cmp(&a) => {
                (2, Number(if order.is_gt() { b } else { a }))
            }
            (Library::Min, Number(a), Number(b)) if let Some(order) = b.partial_cmp(&a) => {
                (2, Number(if order.is_lt() { b } else { a }))
            }
            (Library::Range, Number(start), Number(end)) => (1, self.new_range(start, end, 1.0)?),
            _ => return self.call_any_library(function, call),
        };
        self.usage.add_ticks(ticks);
        self.set(call.to, result);
        Ok(())
    }

    #[inline(always)]
    fn call_any_library(&mut self, function: Library, call: &Call) -> Fallible<()> {
        self.assign(
            call.to,
            #[inline(always)]
            |vm| {
                let count = vm.gather_arguments(call)?.count as usize;
                let first = call.first.index(vm.frame.base);
                let request =
                    Request { builtin: Builtin::Library(function), first, count, to: call.to };
                vm.library_result(function, request)
            },
        )
    }
}
