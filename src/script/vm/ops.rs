//! What each op does, as one table.
//!
//! A frequent op has two to four parts. The first serves the usual values, such as numbers for
//! arithmetic and lists for an index. For others it gives `None` and changes nothing, and so do the
//! parts that follow. The last part serves what is left, and alone may warn or fail.
//!
//! The parts are kept apart because an op's time follows its count of machine instructions, and a
//! function that does little and calls nothing has few registers to save.

use super::{Core, Vm, chain, execute::Next};
use crate::script::{
    builtin::Library,
    code::{
        Collection,
        Comparison::{AtLeast, AtMost, Equal, Greater, In, Less},
        Op,
        Operator::{Add, Divide, Extend, FloorDivide, Multiply, Power, Remainder, Subtract},
        Unary,
    },
    value::Fallible,
};

/// Makes two ways to run an op from one table: a `match`, and functions to [`chain`].
///
/// A row of `frequent` has a name, a pattern and the op's parts. The other rows have one part.
macro_rules! ops {
    (
        $vm:ident, $core:ident, $op:ident;
        frequent { $($name:ident: $frequent:pat => $usual:expr, $(or $less_usual:expr,)* else $unusual:expr;)* }
        other { $($other:pat => $whole:expr;)* }
    ) => {
        #[inline(always)]
        pub(super) fn run($vm: &mut Vm, $op: &Op) -> Fallible<Next> {
            match $op {
                $($frequent => {
                    let $core = &mut $vm.core();
                    if let Some(next) = $usual {
                        return Ok(next.into());
                    }
                    $(if let Some(next) = $less_usual {
                        return Ok(next.into());
                    })*
                    $unusual.map(Next::from)
                })*
                $($other => $whole.map(Next::from),)*
            }
        }

        #[allow(unused_variables, unused_mut, reason = "each part of a row uses only some of the op's fields")]
        pub(super) mod rows {
            use super::*;
            use chain::{Handler, Row};

            $(enum $name {}

            const _: () = assert!($name::LESS_USUAL_PARTS <= 2, "a chain tries no more parts");

            impl Row for $name {
                const LESS_USUAL_PARTS: usize = <[&str]>::len(&[$(stringify!($less_usual)),*]);

                #[inline(always)]
                fn usual($core: &mut Core, $op: &Op) -> Option<Next> {
                    let $frequent = $op else { return None };
                    $usual.map(Next::from)
                }

                #[inline(always)]
                fn less_usual(nth: usize, $core: &mut Core, $op: &Op) -> Option<Next> {
                    let $frequent = $op else { return None };
                    let mut parts = 0..;
                    $(if parts.next() == Some(nth) {
                        return $less_usual.map(Next::from);
                    })*
                    None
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
        Copying: &Op::Copy { to, from } =>
            core.copy(to, from), else vm.assign(to, |vm| vm.slots.get(from));
        ReadingCell: &Op::ReadCell { to, cell } => core.read_cell(to, cell), else Fallible::Ok(());
        Adding: Op::Add(slots) =>
            core.calculate(Add, slots),
            or core.join_short_texts(slots),
            or core.add_short_text(slots),
            else vm.add_any(Add, slots);
        Extending: Op::Extend(slots) =>
            core.calculate(Extend, slots),
            or core.join_short_texts(slots),
            or core.add_short_text(slots),
            else vm.add_any(Extend, slots);
        Subtracting: Op::Subtract(slots) =>
            core.calculate(Subtract, slots), else vm.calculate_any(Subtract, slots);
        Multiplying: Op::Multiply(slots) =>
            core.calculate(Multiply, slots), else vm.calculate_any(Multiply, slots);
        FloorDividing: Op::FloorDivide(slots) =>
            core.calculate(FloorDivide, slots), else vm.calculate_any(FloorDivide, slots);
        Dividing: Op::Divide(slots) =>
            core.calculate(Divide, slots), else vm.calculate_any(Divide, slots);
        Reducing: Op::Remainder(slots) =>
            core.calculate(Remainder, slots), else vm.calculate_any(Remainder, slots);

        Jumping: &Op::Jump { target } => core.jump(target), else Fallible::Ok(Next::Jump(target));
        IfTrue: Op::JumpIf(jump) => core.branch_on_bool(jump), else vm.branch_on_any(jump);
        IfEqual: Op::JumpIfEqual(jump) => core.branch(Equal, jump), else vm.branch_any(Equal, jump);
        IfLess: Op::JumpIfLess(jump) => core.branch(Less, jump), else vm.branch_any(Less, jump);
        IfAtMost: Op::JumpIfAtMost(jump) =>
            core.branch(AtMost, jump), else vm.branch_any(AtMost, jump);
        IfGreater: Op::JumpIfGreater(jump) =>
            core.branch(Greater, jump), else vm.branch_any(Greater, jump);
        IfAtLeast: Op::JumpIfAtLeast(jump) =>
            core.branch(AtLeast, jump), else vm.branch_any(AtLeast, jump);
        IfIn: Op::JumpIfIn(jump) =>
            core.branch(In, jump), or core.branch_on_tuple(jump), else vm.branch_any(In, jump);
        StartingLoop: &Op::StartLoop { state } =>
            core.start_loop(state), else vm.start_any_loop(state);
        Looping: Op::NextItem(step) =>
            core.next_item(step), or core.next_key_or_letter(step), else vm.next_item_of_any(step);

        Unpacking: Op::Unpack { to, from } => core.unpack(to, *from), else vm.unpack_any(to, *from);
        Reading: &Op::Item { to, of, key } =>
            core.item(to, of, key),
            or core.other_item(to, of, key),
            or core.value_of_tuple(to, of, key),
            else vm.assign(to, |vm| vm.item_of_any(of, key));
        ReadingField: &Op::Field { to, of, key } =>
            core.field(to, of, key),
            or core.other_item(to, of, key),
            else vm.assign(to, |vm| vm.item_of_any(of, key));
        WritingField: &Op::SetField { of, key, from } =>
            core.set_field(of, key, from),
            or core.set_other_item(of, key, from),
            else vm.set_item_of_any(of, key, from);
        Writing: &Op::SetItem { of, key, from } =>
            core.set_item(of, key, from),
            or core.set_other_item(of, key, from),
            or core.set_value_of_tuple(of, key, from),
            else vm.set_item_of_any(of, key, from);
        Counting: Op::CallLen { to, of, callee, call } =>
            core.call_len(*to, *of, *callee), else vm.call_library(Library::Len, call);
        Appending: Op::CallAppend { list, item, callee, call } =>
            core.call_append(call.to, *list, *item, *callee),
            else vm.call_library(Library::Append, call);
        Popping: Op::CallPop { to, list, callee, call } =>
            core.call_pop(*to, *list, *callee), else vm.call_library(Library::Pop, call);
        Ranging: Op::CallLibrary(Library::Range, call) =>
            core.call_range(call), else vm.call_library(Library::Range, call);
        Calling: Op::Call(call) =>
            core.call_function::<false>(call),
            or core.call_function::<true>(call),
            else vm.call_any(call);
        Returning: &Op::Return { from, frame } =>
            core.return_plainly(from, frame),
            or core.return_to_caller(from, frame),
            else vm.finish(from, frame);
    }
    other {
        &Op::Unary { operator: Unary::Not, to, from } => vm.assign(to, |vm| vm.not(from));
        &Op::Unary { operator, to, from } => vm.assign(to, |vm| vm.signed(operator, from));
        Op::Power(slots) =>
            vm.core().calculate(Power, slots).map_or_else(|| vm.calculate_any(Power, slots), Ok);
        Op::Compare(test, slots) => vm.compare(*test, slots);
        &Op::JumpIfSet { parameter, target } =>
            Fallible::Ok(Next::jump_if(vm.slots.if_set(parameter).is_some(), target));
        Op::Tuple { to, items } => vm.assign(*to, |vm| vm.build_tuple(items));
        Op::Build { kind: Collection::List, to, items } =>
            vm.assign(*to, |vm| vm.build_list(items));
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
        Op::CallOutside(builtin, call) => vm.call_outside(*builtin, call);
        &Op::Import { file, to, caller } => vm.import(file, to, caller);
        Op::Share { .. } | Op::WriteCell { .. } | Op::Define { .. } | Op::ImportAll { .. } | Op::Fail { .. }
        | Op::Warning { .. } | Op::Member { .. } | Op::Attribute { .. } | Op::SetMember { .. }
            => vm.slow_path(move |vm| vm.run_rare(op));
    }
}
