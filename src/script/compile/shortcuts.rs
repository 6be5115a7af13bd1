//! Chooses the [`Shortcut`] of each op, once the whole program is compiled.

use super::Linker;
use crate::script::{
    code::{Collection, Comparison, Op, Operator, Outcomes, Route, Shortcut, Slot, SlotRange},
    value::Value,
};

impl Linker<'_> {
    pub(super) fn shortcuts(&self) -> Vec<Shortcut> {
        let ops = &self.code.ops;
        let choose = |at| self.for_several(&ops[at..]).or_else(|| self.for_one(ops[at]));
        (0..ops.len()).map(|at| choose(at).unwrap_or(Shortcut::None)).collect()
    }

    fn for_several(&self, ops: &[Op]) -> Option<Shortcut> {
        match *ops {
            [
                Op::Copy { to: first, from: start },
                Op::Copy { to: second, from: end },
                Op::Copy { from: step, .. },
                Op::Slice { to, of, bounds },
                ..,
            ] if (first, second) == (bounds, bounds.after(1))
                && self.constants.contains(&(Value::None, step)) =>
            {
                Some(Shortcut::Slice { to, of, start, end })
            }
            [Op::Copy { to: copy, from: of }, call, next, ..] => {
                let (to, callee, _) =
                    self.builtin_call(call, "len", 1).filter(|&(.., argument)| argument == copy)?;
                Some(match next {
                    Op::JumpIfCompare { test, left, right, is, ticks, target }
                        if (right == to && left != to)
                            && let Some(test) = Outcomes::of(test, is) =>
                    {
                        Shortcut::JumpIfLength { test, left, to, callee, of, ticks, target }
                    }
                    _ => Shortcut::Length { to, callee, of },
                })
            }
            [
                Op::Unpack { to: SlotRange { first, count: 2 }, from },
                Op::Copy { to: x, from: copied_first },
                Op::Copy { to: y, from: copied_second },
                ..,
            ] if (copied_first, copied_second) == (first, first.after(1)) => {
                Some(Shortcut::UnpackPair { to: [x, y], from })
            }
            [sum, Op::Item { key, .. }, ..]
                if let Some(Shortcut::AddLiteral { to, left, right }) = self.for_one(sum)
                    && to == key =>
            {
                Some(Shortcut::Offset { to, left, right })
            }
            // A local ends with its call, so the result need not be written there.
            [Op::Compare { test, to, left, right }, Op::Return { from }, ..]
                if from == to && to.is_local() =>
            {
                Some(Shortcut::ReturnCompare { test: Outcomes::of(test, true)?, left, right })
            }
            _ => None,
        }
    }

    fn for_one(&self, op: Op) -> Option<Shortcut> {
        Some(match op {
            Op::Tick => Shortcut::Tick,
            Op::Copy { to, from } => Shortcut::Copy { to, from },
            Op::ReadCell { to, cell } => Shortcut::ReadCell { to, cell },
            Op::Binary { operator, to, left, right } => {
                self.arithmetic(operator, to, left, right)?
            }
            Op::Compare { test, to, left, right } => {
                Shortcut::Compare { test: Outcomes::of(test, true)?, to, left, right }
            }
            Op::Jump { target } => Shortcut::Jump { target },
            Op::JumpIf { value, is, ticks, target } => {
                Shortcut::JumpIf { value, is, ticks, target }
            }
            Op::JumpIfCompare { test, left, right, is, ticks, target } => {
                match (Outcomes::of(test, is), self.literal(right)) {
                    (Some(test), Some(right)) => {
                        Shortcut::JumpIfLiteral { test, left, right, ticks, target }
                    }
                    (Some(test), None) => {
                        Shortcut::JumpIfCompare { test, left, right, ticks, target }
                    }
                    (None, _) => {
                        let is = is == (test == Comparison::In);
                        Shortcut::JumpIfIn { key: left, of: right, is, ticks, target }
                    }
                }
            }
            Op::StartLoop { state } => Shortcut::StartLoop { state },
            Op::NextItem { to, state, target } => Shortcut::NextItem { to, state, target },
            Op::Tuple { to, items } => Shortcut::Tuple { to, items },
            Op::Build { kind: Collection::List, to, items: SlotRange { count: 0, .. } } => {
                Shortcut::EmptyList { to }
            }
            Op::Unpack { to, from } => Shortcut::Unpack { to, from },
            Op::Item { to, of, key } => Shortcut::Item { to, of, key },
            Op::SetItem { of, key, from } => Shortcut::SetItem { of, key, from },
            Op::Call { to, callee, arguments, name, route } if route != Route::Builtin => {
                Shortcut::Call { to, callee, arguments, name, route }
            }
            Op::Return { from } => Shortcut::Return { from },
            _ => {
                let (to, callee, list) = self.builtin_call(op, "append", 2)?;
                Shortcut::Append { to, callee, list }
            }
        })
    }

    fn arithmetic(&self, sign: Operator, to: Slot, left: Slot, right: Slot) -> Option<Shortcut> {
        use Operator::{Add, Divide, Extend, FloorDivide, Multiply, Power, Remainder, Subtract};
        let swaps = matches!(sign, Add | Multiply) && self.literal(left).is_some();
        let (left, right) = if swaps { (right, left) } else { (left, right) };
        Some(match (sign, self.literal(right)) {
            (Add | Extend, Some(right)) => Shortcut::AddLiteral { to, left, right },
            (Subtract, Some(right)) => Shortcut::AddLiteral { to, left, right: -right },
            (Multiply, Some(right)) => Shortcut::MultiplyLiteral { to, left, right },
            (FloorDivide, Some(right)) => Shortcut::FloorDivideLiteral { to, left, right },
            (Remainder, Some(right)) => Shortcut::RemainderLiteral { to, left, right },
            (Add | Extend, None) => Shortcut::Add { to, left, right, extends: sign == Extend },
            (Subtract, None) => Shortcut::Subtract { to, left, right },
            (Multiply, None) => Shortcut::Multiply { to, left, right },
            (FloorDivide, None) => Shortcut::FloorDivide { to, left, right },
            (Remainder, None) => Shortcut::Remainder { to, left, right },
            (Divide, _) => Shortcut::Divide { to, left, right },
            (Power, _) => return None,
        })
    }

    /// Returns the number in a literal's slot. No variable starts as a number.
    fn literal(&self, slot: Slot) -> Option<f64> {
        match self.code.statics.get(slot.as_static()) {
            Some(&Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    /// If `op` calls `builtin` with `count` arguments: its result, callee and first argument.
    fn builtin_call(&self, op: Op, builtin: &str, count: u32) -> Option<(Slot, Slot, Slot)> {
        let (Op::Call { to, callee, arguments, name, route }
        | Op::CallMethod { to, callee, arguments, name, route, .. }) = op
        else {
            return None;
        };
        let SlotRange { first, count: given } = arguments;
        let fits = route == Route::Builtin && given == count && self.code.name(name) == builtin;
        fits.then_some((to, callee, first))
    }
}
