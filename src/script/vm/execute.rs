//! What each op does, and the loop that runs one after another.
//!
//! A frequent op has two parts. The first serves the usual values, such as numbers for arithmetic
//! and lists for an index. It calls nothing, and gives `None` for other values before it has changed
//! anything. The second part then serves those. An op's time follows its count of machine
//! instructions, and a part that calls nothing has no registers to save.

use super::{Core, Pause, SLOW_PATH_STEPS, Vm, chain, modules::MODULE_MEMBER_STEPS};
use crate::script::{
    builtin::Library,
    code::{
        Address, Collection,
        Comparison::{AtLeast, AtMost, Equal, Greater, In, Less},
        Op,
        Operator::{Add, Divide, Extend, FloorDivide, Multiply, Power, Remainder, Subtract},
        Slot, Unary,
    },
    value::{Fallible, Fault, Value, Word},
};

/// Where a VM goes after an op.
pub(super) enum Next {
    Onward,
    Jump(Address),
    Pause(Pause),
}

impl Next {
    #[inline(always)]
    pub(super) fn jump_if(is_taken: bool, target: Address) -> Self {
        if is_taken { Self::Jump(target) } else { Self::Onward }
    }
}

impl From<()> for Next {
    #[inline(always)]
    fn from((): ()) -> Self {
        Self::Onward
    }
}

/// Makes two ways to run an op from one table: a `match`, and functions to [`chain`].
///
/// A row of `frequent` has a name, a pattern and the op's two parts. The other rows have one part.
macro_rules! ops {
    (
        $vm:ident, $core:ident, $op:ident;
        frequent { $($name:ident: $frequent:pat => $usual:expr, $(or $less_usual:expr,)? else $unusual:expr;)* }
        other { $($other:pat => $whole:expr;)* }
    ) => {
        #[inline(always)]
        fn run($vm: &mut Vm, $op: &Op) -> Fallible<Next> {
            match $op {
                $($frequent => {
                    let $core = &mut $vm.core();
                    match $usual$(.or_else(#[inline(always)] || $less_usual))? {
                        Some(next) => Ok(next.into()),
                        None => $unusual.map(Next::from),
                    }
                })*
                $($other => $whole.map(Next::from),)*
            }
        }

        #[allow(unused_variables, reason = "each part of a row uses only some of the op's fields")]
        pub(super) mod rows {
            use super::*;
            use chain::{Handler, Row};

            $(enum $name {}

            impl Row for $name {
                #[inline(always)]
                fn usual($core: &mut Core, $op: &Op) -> Option<Next> {
                    let $frequent = $op else { return None };
                    $usual.map(Next::from)
                }

                #[inline(always)]
                fn less_usual($core: &mut Core, $op: &Op) -> Option<Next> {
                    let $frequent = $op else { return None };
                    None$(.or($less_usual.map(Next::from)))?
                }

                #[inline(always)]
                fn unusual($vm: &mut Vm, $op: &Op) -> Fallible<Next> {
                    let $frequent = $op else { return Ok(Next::Onward) };
                    $unusual.map(Next::from)
                }
            })*

            /// Returns the function that runs `op`, and `next` with it if both are frequent.
            pub(in crate::script::vm) fn handler($op: &Op, next: Option<&Op>) -> Handler {
                match $op {
                    $($frequent => frequent_handler::<$name>(next),)*
                    $($other => |vm, rest| chain::run_fallible(vm, rest, #[inline(always)] |$vm, $op| {
                        match $op {
                            $other => $whole.map(Next::from),
                            _ => Ok(Next::Onward),
                        }
                    }),)*
                }
            }

            fn frequent_handler<First: Row>(next: Option<&Op>) -> Handler {
                match next {
                    $(Some($frequent) => chain::run_two::<First, $name>,)*
                    _ => chain::run_one::<First>,
                }
            }
        }
    };
}

ops! {
    vm, core, op;
    frequent {
        Ticking: &Op::Tick { ticks } => core.tick(ticks), else Fallible::Ok(());
        Copying: &Op::Copy { to, from } => core.copy(to, from), else vm.assign(to, |vm| vm.slots.get(from));
        ReadingCell: &Op::ReadCell { to, cell } => core.read_cell(to, cell), else Fallible::Ok(());
        Adding: Op::Add(slots) => core.calculate(Add, slots), or core.join_short_texts(slots), else vm.add_any(Add, slots);
        Extending: Op::Extend(slots) => core.calculate(Extend, slots), or core.join_short_texts(slots), else vm.add_any(Extend, slots);
        Subtracting: Op::Subtract(slots) => core.calculate(Subtract, slots), else vm.calculate_any(Subtract, slots);
        Multiplying: Op::Multiply(slots) => core.calculate(Multiply, slots), else vm.calculate_any(Multiply, slots);
        FloorDividing: Op::FloorDivide(slots) => core.calculate(FloorDivide, slots), else vm.calculate_any(FloorDivide, slots);
        Dividing: Op::Divide(slots) => core.calculate(Divide, slots), else vm.calculate_any(Divide, slots);
        Reducing: Op::Remainder(slots) => core.calculate(Remainder, slots), else vm.calculate_any(Remainder, slots);

        Jumping: &Op::Jump { target } => core.jump(target), else Fallible::Ok(Next::Jump(target));
        IfTrue: Op::JumpIf(jump) => core.branch_on_bool(jump), else vm.branch_on_any(jump);
        IfEqual: Op::JumpIfEqual(jump) => core.branch(Equal, jump), else vm.branch_any(Equal, jump);
        IfLess: Op::JumpIfLess(jump) => core.branch(Less, jump), else vm.branch_any(Less, jump);
        IfAtMost: Op::JumpIfAtMost(jump) => core.branch(AtMost, jump), else vm.branch_any(AtMost, jump);
        IfGreater: Op::JumpIfGreater(jump) => core.branch(Greater, jump), else vm.branch_any(Greater, jump);
        IfAtLeast: Op::JumpIfAtLeast(jump) => core.branch(AtLeast, jump), else vm.branch_any(AtLeast, jump);
        IfIn: Op::JumpIfIn(jump) => core.branch(In, jump), else vm.branch_any(In, jump);
        StartingLoop: &Op::StartLoop { state } => core.start_loop(state), else vm.start_any_loop(state);
        Looping: Op::NextItem(step) => core.next_item(step), or core.next_key_or_letter(step), else vm.next_item_of_any(step);

        Unpacking: Op::Unpack { to, from } => core.unpack(to, *from), else vm.unpack_any(to, *from);
        Reading: &Op::Item { to, of, key } => core.item(to, of, key), or core.other_item(to, of, key), else vm.assign(to, |vm| vm.item_of_any(of, key));
        Writing: &Op::SetItem { of, key, from } => core.set_item(of, key, from), or core.set_value(of, key, from), else vm.set_item_of_any(of, key, from);
        Counting: Op::CallLen { to, of, callee, call } => core.call_len(*to, *of, *callee), else vm.call_library(Library::Len, call);
        Appending: Op::CallAppend { list, item, callee, call } => core.call_append(call.to, *list, *item, *callee), else vm.call_library(Library::Append, call);
        Ranging: Op::CallLibrary(Library::Range, call) => core.call_range(call), else vm.call_library(Library::Range, call);
        Calling: Op::Call(call) => core.call_function::<false>(call), or core.call_function::<true>(call), else vm.call_any(call);
        Returning: &Op::Return { from, frame } => core.return_plainly(from, frame), else vm.return_from(from, frame);
    }
    other {
        &Op::Unary { operator: Unary::Not, to, from } => vm.assign(to, |vm| vm.not(from));
        &Op::Unary { operator, to, from } => vm.assign(to, |vm| vm.signed(operator, from));
        Op::Power(slots) => vm.calculate_any(Power, slots);
        Op::Compare(test, slots) => vm.compare(*test, slots);
        &Op::JumpIfSet { parameter, target } => Fallible::Ok(Next::jump_if(vm.slots.if_set(parameter).is_some(), target));
        Op::Tuple { to, items } => vm.assign(*to, |vm| vm.build_tuple(items));
        Op::Build { kind: Collection::List, to, items } => vm.assign(*to, |vm| vm.build_list(items));
        Op::Build { kind, to, items } => vm.assign(*to, |vm| vm.build_table(*kind, items));
        Op::Slice { to, of, bounds } => vm.assign(*to, |vm| vm.slice(*of, bounds));
        // Each of these gets a function that holds nothing but its own code.
        Op::CallLibrary(Library::Abs, call) => vm.call_library(Library::Abs, call);
        Op::CallLibrary(Library::Add, call) => vm.call_library(Library::Add, call);
        Op::CallLibrary(Library::Max, call) => vm.call_library(Library::Max, call);
        Op::CallLibrary(Library::Min, call) => vm.call_library(Library::Min, call);
        Op::CallLibrary(Library::Pop, call) => vm.call_library(Library::Pop, call);
        Op::CallLibrary(Library::Str, call) => vm.call_library(Library::Str, call);
        Op::CallLibrary(function, call) => vm.call_library(*function, call);
        &Op::Import { file, to, caller } => vm.import(file, to, caller);
        Op::Share { .. } | Op::WriteCell { .. } | Op::Define { .. } | Op::ImportAll { .. } | Op::Fail { .. }
        | Op::Warning { .. } | Op::Member { .. } | Op::Attribute { .. } | Op::SetMember { .. }
            => vm.slow_path(move |vm| vm.run_rare(op));
    }
}

impl Core<'_> {
    #[inline(always)]
    fn tick(&mut self, ticks: u32) -> Option<()> {
        self.usage.add_ticks(ticks as usize);
        Some(())
    }

    #[inline(always)]
    fn jump(&self, target: Address) -> Option<Next> {
        Some(Next::Jump(target))
    }

    #[inline(always)]
    fn read_cell(&mut self, to: Slot, cell: Slot) -> Option<()> {
        self.slots.set(to, self.heap.through_cell(self.slots.peek(cell)));
        Some(())
    }

    #[inline(always)]
    fn copy(&mut self, to: Slot, from: Slot) -> Option<()> {
        self.slots.if_set(from).map(|value| self.slots.set(to, value))
    }
}

impl Vm<'_> {
    /// Runs until the next pause. With `line_by_line`, it also pauses before each line.
    #[inline]
    pub(crate) fn resume(&mut self, line_by_line: bool) -> Pause {
        if !line_by_line && self.slots.are_near() {
            return self.run_chained();
        }
        self.run_in_a_loop(line_by_line).unwrap_or_else(Pause::Failed)
    }

    /// Runs ops until one pauses or fails.
    #[inline(never)]
    pub(super) fn run_in_a_loop(&mut self, line_by_line: bool) -> Fallible<Pause> {
        let code = self.code;
        loop {
            if self.usage.fuel <= 0 {
                return Ok(Pause::OutOfFuel);
            }
            if line_by_line {
                // The op that paused is reached again on resuming, and must then run.
                self.line_announced =
                    code.locations[self.address].starts_line && !self.line_announced;
                if self.line_announced {
                    return Ok(Pause::Line);
                }
            }
            self.usage.spend(1);
            let op = code.op(self.address);
            self.address = match run(self, op)? {
                Next::Onward => self.address.wrapping_add(1),
                Next::Jump(target) => target as usize,
                Next::Pause(pause) => return Ok(pause),
            };
            if line_by_line
                && matches!(op, Op::Return { .. })
                && !code.locations[self.address].starts_line
            {
                return Ok(Pause::Returned);
            }
        }
    }

    /// Writes the result of `work` to `to`.
    #[inline(always)]
    pub(super) fn assign(
        &mut self,
        to: Slot,
        work: impl FnOnce(&mut Self) -> Fallible<Word>,
    ) -> Fallible<()> {
        let result = work(self)?;
        self.slots.set(to, result);
        Ok(())
    }

    /// Runs one of the ops that are too rare to have a row of their own.
    fn run_rare(&mut self, op: &Op) -> Fallible<()> {
        let (to, value) = match *op {
            Op::Share { local } => {
                (local, Value::Cell(self.heap.add_sequence([self.slots.peek(local)])).word())
            }
            Op::Define { to, routine, ref cells } => (to, self.define(routine, cells)),
            Op::Member { to, of, name } => (to, self.member(self.slots.get(of)?.value(), name)?),
            Op::Attribute { to, of, name, function } => match self.slots.get(of)?.value() {
                of @ (Value::Module(_) | Value::Group(_)) => (to, self.member(of, name)?),
                of => (to, self.bind(of.word(), name, function)?),
            },
            Op::Warning { kind } => {
                self.warn(kind);
                return Ok(());
            }
            Op::SetMember { of, name, from, ticks } => {
                self.usage.add_ticks(ticks.into());
                self.usage.add_steps(MODULE_MEMBER_STEPS)?;
                (self.member_slot(self.slots.get(of)?.value(), name)?, self.slots.get(from)?)
            }
            Op::WriteCell { cell, from } => {
                if let Some(id) = self.heap.cell_id(self.slots.peek(cell)) {
                    self.heap.set_item(id, 0, self.slots.get(from)?);
                }
                return Ok(());
            }
            Op::ImportAll { from, into } => return self.import_all(from, into),
            Op::Fail { reason } => {
                return Err(Fault::from_message(|| self.code.failures[reason as usize].clone()));
            }
            // All the others have their own rows.
            _ => return Ok(()),
        };
        self.slots.set(to, value);
        Ok(())
    }

    /// Does slower work out of line, and charges for the memory that it takes.
    #[inline(never)]
    pub(super) fn slow_path<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Fallible<T>,
    ) -> Fallible<T> {
        let before = self.heap.bytes();
        let result = work(self)?;
        self.usage.spend(SLOW_PATH_STEPS);
        self.charge_bytes(self.heap.bytes().saturating_sub(before))?;
        Ok(result)
    }
}
