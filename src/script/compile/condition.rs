//! Compiles comparisons, `and`, `or` and `not`, both as jumps and as values.

use super::{
    Compiled,
    emit::{Emitter, Jumps, UNPATCHED, offset},
    expression::may_call,
};
use crate::{
    message::message,
    script::{
        code::{Branch, Comparison, Condition, Op, Operands, Slot},
        syntax::SyntaxError,
    },
};
use ruff_python_ast::{BoolOp, CmpOp, Expr, ExprBoolOp, ExprCompare, UnaryOp};

impl Emitter<'_, '_, '_> {
    /// Emits jumps that are taken if `condition` equals `is`. `ticks` is charged either way.
    pub(super) fn jump_if(&mut self, condition: &Expr, is: bool, ticks: u16) -> Compiled<Jumps> {
        self.scoped(|this| match condition {
            Expr::UnaryOp(not) if not.op == UnaryOp::Not => this.jump_if(&not.operand, !is, ticks),
            Expr::BoolOp(chain) => {
                // A part with this value decides the whole chain: true for `or`, false for `and`.
                let decisive = chain.op == BoolOp::Or;
                let mut uncharged = ticks + operator_ticks(chain);
                let mut taken = Jumps::new();
                let mut not_taken = Jumps::new();
                for (index, part) in chain.values.iter().enumerate() {
                    // The first part always runs, so it is charged all the ticks.
                    let ticks = std::mem::take(&mut uncharged);
                    if is == decisive || index + 1 == chain.values.len() {
                        taken.extend(this.jump_if(part, is, ticks)?);
                    } else {
                        not_taken.extend(this.jump_if(part, decisive, ticks)?);
                    }
                }
                this.patch_to_here(not_taken);
                Ok(taken)
            }
            Expr::Compare(compare) if compare.ops.len() == 1 || is_plain_chain(compare) => {
                this.jump_if_compared(compare, is, ticks)
            }
            _ => {
                let value = this.operand(condition)?;
                Ok(vec![this.emit(
                    condition,
                    Op::JumpIf(Condition { value, is, ticks, target: UNPATCHED }),
                )])
            }
        })
    }

    /// Like [`Self::jump_if`], for `a < b` or a plain chain such as `a < b < c`.
    fn jump_if_compared(&mut self, chain: &ExprCompare, is: bool, ticks: u16) -> Compiled<Jumps> {
        let mut uncharged = ticks;
        let mut taken = Jumps::new();
        let mut not_taken = Jumps::new();
        let mut earlier = None;
        for (index, (&op, next)) in chain.ops.iter().zip(&chain.comparators).enumerate() {
            let test = comparison(op, chain)?;
            let (left, right) = match earlier {
                None => self.operands(&chain.left, next)?,
                Some(left) => (left, self.operand(next)?),
            };
            earlier = Some(right);
            // Before the last link, only a failure decides the whole chain.
            let is_last = index + 1 == chain.ops.len();
            let jumps = if is && !is_last { &mut not_taken } else { &mut taken };
            let ticks = std::mem::take(&mut uncharged);
            let is = is && is_last;
            let op = Op::branch(test, Branch { left, right, is, ticks, target: UNPATCHED });
            jumps.push(self.emit(chain, op));
        }
        self.patch_to_here(not_taken);
        Ok(taken)
    }

    /// Compiles `a or b` and `a and b` as values: the result is one of the operands.
    pub(super) fn bool_operator(&mut self, chain: &ExprBoolOp, to: Slot) -> Compiled {
        let value = self.temporary();
        let is = chain.op == BoolOp::Or;
        let mut decided = Jumps::new();
        for (index, part) in chain.values.iter().enumerate() {
            if index > 0 {
                // The first jump always runs, so it is charged the whole chain's ticks.
                let ticks = if index == 1 { operator_ticks(chain) } else { 0 };
                decided.push(
                    self.emit(chain, Op::JumpIf(Condition { value, is, ticks, target: UNPATCHED })),
                );
            }
            self.evaluate_into(part, value)?;
        }
        self.patch_to_here(decided);
        self.emit(chain, Op::Copy { to, from: value });
        Ok(())
    }

    /// Compiles a comparison as a value. `a < b < c` is `a < b and b < c`, with `b` evaluated once.
    pub(super) fn compare(&mut self, compare: &ExprCompare, to: Slot) -> Compiled {
        if let ([op], [right]) = (&*compare.ops, &*compare.comparators) {
            let (left, right) = self.operands(&compare.left, right)?;
            let test = comparison(*op, compare)?;
            self.emit(compare, Op::Compare(test, Operands { to, left, right }));
            return Ok(());
        }
        let value = self.temporary();
        let mut left = self.temporary();
        let mut right = self.temporary();
        let mut failed = Jumps::new();
        self.evaluate_into(&compare.left, left)?;
        for (&op, next) in compare.ops.iter().zip(&compare.comparators) {
            self.evaluate_into(next, right)?;
            let test = comparison(op, compare)?;
            self.emit(compare, Op::Compare(test, Operands { to: value, left, right }));
            failed.push(self.emit(
                compare,
                Op::JumpIf(Condition { value, is: false, ticks: 0, target: UNPATCHED }),
            ));
            std::mem::swap(&mut left, &mut right);
        }
        self.patch_to_here(failed);
        self.emit(compare, Op::Copy { to, from: value });
        Ok(())
    }
}

/// Whether a chain of comparisons calls nothing, so that no call can see when its ticks are charged.
fn is_plain_chain(chain: &ExprCompare) -> bool {
    !may_call(&chain.left) && !chain.comparators.iter().any(may_call)
}

/// Returns the cost of a chain. Each `and` or `or` costs a tick, even if it skips its right side.
fn operator_ticks(chain: &ExprBoolOp) -> u16 {
    chain.values.len().saturating_sub(1) as u16
}

/// Converts Python's operator. `is` is allowed only with `None`, where it means `==`.
fn comparison(op: CmpOp, node: &ExprCompare) -> Compiled<Comparison> {
    let is_with_none = || node.comparators.iter().all(Expr::is_none_literal_expr);
    Ok(match op {
        CmpOp::Eq => Comparison::Equal,
        CmpOp::NotEq => Comparison::NotEqual,
        CmpOp::Lt => Comparison::Less,
        CmpOp::LtE => Comparison::AtMost,
        CmpOp::Gt => Comparison::Greater,
        CmpOp::GtE => Comparison::AtLeast,
        CmpOp::In => Comparison::In,
        CmpOp::NotIn => Comparison::NotIn,
        CmpOp::Is if is_with_none() => Comparison::Equal,
        CmpOp::IsNot if is_with_none() => Comparison::NotEqual,
        CmpOp::Is | CmpOp::IsNot => {
            return Err(SyntaxError::unsupported(offset(node), message!("lacks-is")));
        }
    })
}
