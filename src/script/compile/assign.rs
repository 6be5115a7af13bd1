//! Compiles `=`, `+=` and unpacking.

use super::{
    Compiled,
    emit::{Emitter, offset},
    expression::arithmetic,
    expression::{item_op, set_item_op},
};
use crate::{
    message::message,
    script::{
        code::{Op, Operator, Slot},
        syntax::SyntaxError,
    },
};
use ruff_python_ast::{Expr, ExprAttribute, ExprList, ExprTuple, StmtAugAssign};

impl Emitter<'_, '_, '_> {
    /// Compiles `target = value`. There are several targets in `a = b = value`.
    pub(super) fn assign(&mut self, targets: &[Expr], value: &Expr) -> Compiled {
        match (targets, value) {
            ([Expr::Name(name)], _) => {
                self.write(name, &name.id, |this, to| this.evaluate_into(value, to))
            }
            // The tuple in `a, b = b, a` costs its tick, but need not be built.
            ([Expr::Tuple(targets)], Expr::Tuple(values)) if targets.len() == values.len() => {
                let first = self.evaluate_all(&values.elts)?;
                self.emit(value, Op::Tick { ticks: 1 });
                self.store_each(&targets.elts, first)
            }
            ([target @ Expr::Subscript(_)], _) => {
                let from = self.operand_before(value, target)?;
                self.store(target, from)
            }
            _ => {
                let from = self.temporary();
                self.evaluate_into(value, from)?;
                targets.iter().try_for_each(|target| self.store(target, from))
            }
        }
    }

    /// Compiles writing the value in `from` to a variable, an item, a member or a pattern.
    pub(super) fn store(&mut self, target: &Expr, from: Slot) -> Compiled {
        self.scoped(|this| match target {
            Expr::Name(name) => this.write_op(name, &name.id, |to| Op::Copy { to, from }),
            Expr::Tuple(ExprTuple { elts, .. }) | Expr::List(ExprList { elts, .. }) => {
                this.unpack(target, elts, from)
            }
            Expr::Subscript(item) if !item.slice.is_slice_expr() => {
                let (of, key) = this.operands(&item.value, &item.slice)?;
                this.emit(target, set_item_op(item, of, key, from));
                Ok(())
            }
            Expr::Attribute(member) => {
                let of = this.operand(&member.value)?;
                this.set_member(member, of, from);
                Ok(())
            }
            _ => Err(unassignable(target)),
        })
    }

    /// Compiles writing each item of the collection in `from` to one of `targets`.
    fn unpack(&mut self, pattern: &Expr, targets: &[Expr], from: Slot) -> Compiled {
        if let Some(to) = targets.iter().map(|target| self.plain_variable(target)).collect() {
            self.emit(pattern, Op::Unpack { to, from });
            return Ok(());
        }
        let first = self.temporaries(targets.len());
        let to = (0..targets.len()).map(|index| first.after(index)).collect();
        self.emit(pattern, Op::Unpack { to, from });
        self.store_each(targets, first)
    }

    /// Returns the slot of a target that an op can write straight to.
    pub(super) fn plain_variable(&mut self, target: &Expr) -> Option<Slot> {
        let variable = self.variable(&target.as_name_expr()?.id);
        (!variable.shared).then_some(variable.slot)
    }

    /// Stores the consecutive slots from `first` on, one to each target.
    fn store_each(&mut self, targets: &[Expr], first: Slot) -> Compiled {
        let mut targets = targets.iter().enumerate();
        targets.try_for_each(|(index, target)| self.store(target, first.after(index)))
    }

    fn set_member(&mut self, member: &ExprAttribute, of: Slot, from: Slot) {
        let name = self.linker.name(&member.attr);
        let ticks = self.is_indirect(&member.value).into();
        self.linker.assigned_members.insert(name);
        self.emit(&member.attr, Op::SetMember { of, name, from, ticks });
    }

    /// Compiles `+=` and the like.
    pub(super) fn update(&mut self, update: &StmtAugAssign) -> Compiled {
        let operator = match arithmetic(update.op, update)? {
            Operator::Add => Operator::Extend,
            other => other,
        };
        let combine = |this: &mut Self, slot| -> Compiled {
            let right = this.operand(&update.value)?;
            this.emit(update, Op::arithmetic(operator, slot, slot, right));
            Ok(())
        };
        match &*update.target {
            Expr::Name(name) => {
                let (left, right) = self.operands(&update.target, &update.value)?;
                self.write_op(update, &name.id, |to| Op::arithmetic(operator, to, left, right))?;
            }
            Expr::Subscript(item) if !item.slice.is_slice_expr() => {
                let of = self.operand_before(&item.value, &update.value)?;
                let key = self.operand_before(&item.slice, &update.value)?;
                let value = self.temporary();
                self.emit(item, item_op(item, value, of, key));
                combine(self, value)?;
                self.emit(item, set_item_op(item, of, key, value));
            }
            Expr::Attribute(member) => {
                let of = self.operand_before(&member.value, &update.value)?;
                let value = self.temporary();
                let name = self.linker.name(&member.attr);
                self.emit(&member.attr, Op::Member { to: value, of, name });
                combine(self, value)?;
                self.set_member(member, of, value);
            }
            target => return Err(unassignable(target)),
        }
        Ok(())
    }
}

fn unassignable(target: &Expr) -> SyntaxError {
    let feature = match target {
        Expr::Starred(_) => message!("lacks-starred-assignment"),
        _ => message!("lacks-slice-assignment"),
    };
    SyntaxError::unsupported(offset(target), feature)
}
