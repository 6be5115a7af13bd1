//! Chooses the [`FastOp`] of each op, once the whole program is compiled.

use super::Linker;
use crate::script::{
    code::{CallRoute, Collection, Comparison, FastOp, NumberTest, Op, Operator, Slot, SlotRange},
    value::Value,
};

impl Linker<'_> {
    /// Returns a fast op for each op. One that covers several ops is preferred.
    pub(super) fn fast_ops(&self) -> Vec<FastOp> {
        let ops = &self.code.ops;
        let choose = |at| self.for_several(&ops[at..]).or_else(|| self.for_one(ops[at]));
        (0..ops.len()).map(|at| choose(at).unwrap_or(FastOp::None)).collect()
    }

    /// Returns a fast op that covers the first few of `ops`, if they form a known pattern.
    fn for_several(&self, ops: &[Op]) -> Option<FastOp> {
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
                Some(FastOp::Slice { to, of, start, end })
            }
            [Op::Copy { to: copy, from: of }, call, next, ..] => {
                let (to, callee, argument) = self.builtin_call(call, "len", 1)?;
                if argument != copy {
                    return None;
                }
                Some(match next {
                    Op::JumpIfCompare { test, left, right, is, ticks, target }
                        if (right == to && left != to)
                            && let Some(test) = NumberTest::of(test, is) =>
                    {
                        FastOp::JumpIfLength { test, left, to, callee, of, ticks, target }
                    }
                    _ => FastOp::Length { to, callee, of },
                })
            }
            [
                Op::Unpack { to: SlotRange { first, count: 2 }, from },
                Op::Copy { to: x, from: copied_first },
                Op::Copy { to: y, from: copied_second },
                ..,
            ] if (copied_first, copied_second) == (first, first.after(1)) => {
                Some(FastOp::UnpackPair { to: [x, y], from })
            }
            [sum, Op::Item { key, .. }, ..]
                if let Some(FastOp::AddLiteral { to, left, right }) = self.for_one(sum)
                    && to == key =>
            {
                Some(FastOp::Offset { to, left, right })
            }
            // Nothing reads a local after the return, so the result need not be written to it.
            [Op::Compare { test, to, left, right }, Op::Return { from }, ..]
                if from == to && to.is_local() =>
            {
                Some(FastOp::ReturnCompare { test: NumberTest::of(test, true)?, left, right })
            }
            _ => None,
        }
    }

    /// Returns the fast op that covers `op` alone, if there is one.
    fn for_one(&self, op: Op) -> Option<FastOp> {
        Some(match op {
            Op::Tick => FastOp::Tick,
            Op::Copy { to, from } => FastOp::Copy { to, from },
            Op::ReadCell { to, cell } => FastOp::ReadCell { to, cell },
            Op::Binary { operator, to, left, right } => {
                self.arithmetic(operator, to, left, right)?
            }
            Op::Compare { test, to, left, right } => {
                FastOp::Compare { test: NumberTest::of(test, true)?, to, left, right }
            }
            Op::Jump { target } => FastOp::Jump { target },
            Op::JumpIf { value, is, ticks, target } => FastOp::JumpIf { value, is, ticks, target },
            Op::JumpIfCompare { test, left, right, is, ticks, target } => {
                match (NumberTest::of(test, is), self.literal(right)) {
                    (Some(test), Some(right)) => {
                        FastOp::JumpIfLiteral { test, left, right, ticks, target }
                    }
                    (Some(test), None) => {
                        FastOp::JumpIfCompare { test, left, right, ticks, target }
                    }
                    // Only `in` and `not in` have no `NumberTest`.
                    (None, _) => {
                        let is = if test == Comparison::In { is } else { !is };
                        FastOp::JumpIfIn { key: left, of: right, is, ticks, target }
                    }
                }
            }
            Op::StartLoop { state } => FastOp::StartLoop { state },
            Op::NextItem { to, state, target } => FastOp::NextItem { to, state, target },
            Op::Tuple { to, items } => FastOp::Tuple { to, items },
            Op::Build { kind: Collection::List, to, items: SlotRange { count: 0, .. } } => {
                FastOp::EmptyList { to }
            }
            Op::Unpack { to, from } => FastOp::Unpack { to, from },
            Op::Item { to, of, key } => FastOp::Item { to, of, key },
            Op::SetItem { of, key, from } => FastOp::SetItem { of, key, from },
            Op::Call { to, callee, arguments, name, route } if route != CallRoute::Builtin => {
                FastOp::Call { to, callee, arguments, name, route }
            }
            Op::Return { from } => FastOp::Return { from },
            _ => {
                let (to, callee, list) = self.builtin_call(op, "append", 2)?;
                FastOp::Append { to, callee, list }
            }
        })
    }

    /// Returns the fast op for an operator, with a literal operand built in where possible.
    fn arithmetic(&self, sign: Operator, to: Slot, left: Slot, right: Slot) -> Option<FastOp> {
        use Operator::{Add, Divide, Extend, FloorDivide, Multiply, Power, Remainder, Subtract};
        // Only the right operand can be built in, and these two operators may swap theirs.
        let swaps = matches!(sign, Add | Multiply) && self.literal(left).is_some();
        let (left, right) = if swaps { (right, left) } else { (left, right) };
        Some(match (sign, self.literal(right)) {
            (Add | Extend, Some(right)) => FastOp::AddLiteral { to, left, right },
            (Subtract, Some(right)) => FastOp::AddLiteral { to, left, right: -right },
            (Multiply, Some(right)) => FastOp::MultiplyLiteral { to, left, right },
            (FloorDivide, Some(right)) => FastOp::FloorDivideLiteral { to, left, right },
            (Remainder, Some(right)) => FastOp::RemainderLiteral { to, left, right },
            (Add | Extend, None) => FastOp::Add { to, left, right, extends: sign == Extend },
            (Subtract, None) => FastOp::Subtract { to, left, right },
            (Multiply, None) => FastOp::Multiply { to, left, right },
            (FloorDivide, None) => FastOp::FloorDivide { to, left, right },
            (Remainder, None) => FastOp::Remainder { to, left, right },
            (Divide, _) => FastOp::Divide { to, left, right },
            (Power, _) => return None,
        })
    }

    /// Returns the number in a literal's slot. No variable starts as a number, so none is mistaken
    /// for a literal.
    fn literal(&self, slot: Slot) -> Option<f64> {
        match self.code.statics.get(slot.as_static()) {
            Some(&Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    /// If `op` calls `builtin` with `count` arguments, returns the slots of its result, its callee
    /// and its first argument.
    fn builtin_call(&self, op: Op, builtin: &str, count: u32) -> Option<(Slot, Slot, Slot)> {
        let (Op::Call { to, callee, arguments, name, route }
        | Op::CallMethod { to, callee, arguments, name, route, .. }) = op
        else {
            return None;
        };
        let SlotRange { first, count: given } = arguments;
        let fits = route == CallRoute::Builtin && given == count && self.code.name(name) == builtin;
        fits.then_some((to, callee, first))
    }
}
