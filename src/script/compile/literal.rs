//! Finds the slots of literals, whose values are made once, when the program is compiled.

use super::emit::Emitter;
use crate::script::{
    code::{Op, Slot},
    predefined,
    value::Value,
};
use ruff_python_ast::{Expr, ExprTuple, Number, UnaryOp};

impl Emitter<'_, '_, '_> {
    /// Returns the slot of a literal, or `None` for any other expression.
    pub(super) fn literal(&mut self, expression: &Expr) -> Option<Slot> {
        // A tuple that is built only once is not worth a slot.
        let may_repeat = self.frame.is_function || !self.frame.loops.is_empty();
        match expression {
            Expr::Tuple(tuple) if may_repeat => {
                let ticks = self.ticks_to_build(tuple)?;
                self.emit(tuple, Op::Tick { ticks });
                let value = self.tuple_literal(tuple);
                Some(self.linker.add_static(value))
            }
            _ => self.single_literal(expression),
        }
    }

    /// Like [`Self::literal`], for anything but a tuple.
    fn single_literal(&mut self, expression: &Expr) -> Option<Slot> {
        Some(match expression {
            Expr::StringLiteral(text) => self.linker.text(text.value.to_str()),
            Expr::BooleanLiteral(truth) => self.linker.constant(Value::Bool(truth.value)),
            Expr::NoneLiteral(_) => self.none(),
            Expr::UnaryOp(minus) if minus.op == UnaryOp::USub => {
                self.linker.number(-number(&minus.operand)?)
            }
            Expr::Attribute(member) => {
                let name = &member.value.as_name_expr()?.id;
                let Value::Group(group) = predefined::named(name)? else { return None };
                let symbol = group.member(&member.attr)?;
                // The script may have given the group's name to a variable of its own.
                if self.variable(name).assigned {
                    return None;
                }
                self.linker.constant(Value::Symbol(symbol))
            }
            _ => self.linker.number(number(expression)?),
        })
    }

    /// Returns what the game charges for a tuple of literals: a tick, and one for each tuple in it.
    /// `None` if it holds anything else.
    fn ticks_to_build(&mut self, tuple: &ExprTuple) -> Option<u32> {
        let mut ticks = 1;
        for item in tuple {
            match item {
                Expr::Tuple(inner) => ticks += self.ticks_to_build(inner)?,
                _ => _ = self.single_literal(item)?,
            }
        }
        Some(ticks)
    }

    /// Builds a tuple that holds only literals.
    fn tuple_literal(&mut self, tuple: &ExprTuple) -> Value {
        let mut items = Vec::new();
        for item in tuple {
            if let Expr::Tuple(inner) = item {
                items.push(self.tuple_literal(inner).word());
            } else if let Some(slot) = self.single_literal(item) {
                items.push(self.linker.code.slots[slot.index()]);
            }
        }
        Value::Tuple(self.linker.code.literals.add_sequence(items))
    }
}

/// Returns the value of a number literal, or `None` for any other expression.
fn number(expression: &Expr) -> Option<f64> {
    match &expression.as_number_literal_expr()?.value {
        Number::Int(whole) if let Some(small) = whole.as_u64() => Some(small as f64),
        Number::Int(huge) => huge.to_string().replace('_', "").parse().ok(),
        Number::Float(number) => Some(*number),
        Number::Complex { .. } => None,
    }
}
