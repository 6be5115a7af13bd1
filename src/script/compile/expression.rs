//! Compiles expressions. A literal or variable is read from its own slot, the rest via temporaries.

use super::{
    Compiled,
    emit::{Emitter, offset},
};
use crate::{
    message::message,
    script::{
        code::{Collection, Op, Operator, Slot, Unary},
        syntax::SyntaxError,
        value::is_one_tick_key,
    },
};
use ruff_python_ast::{self as ast, Expr, ExprSubscript, UnaryOp};
use ruff_text_size::Ranged;

/// How many levels of an expression are searched for a call. A deeper one is assumed to have one.
const CALL_SEARCH_DEPTH: u8 = 4;

impl Emitter<'_, '_, '_> {
    /// Compiles `expression`, and returns the slot that holds its value.
    pub(super) fn operand(&mut self, expression: &Expr) -> Compiled<Slot> {
        if let Some(slot) = self.in_place(expression) {
            return Ok(slot);
        }
        let to = self.temporary();
        self.evaluate_into(expression, to)?;
        Ok(to)
    }

    pub(super) fn operand_or_none(&mut self, expression: Option<&Expr>) -> Compiled<Slot> {
        match expression {
            Some(expression) => self.operand(expression),
            None => Ok(self.none()),
        }
    }

    /// Like [`Self::operand`], but copies a global if a call in `later` might change it.
    pub(super) fn operand_before(&mut self, expression: &Expr, later: &Expr) -> Compiled<Slot> {
        let from = self.operand(expression)?;
        if from.is_local() || !expression.is_name_expr() || !may_call(later) {
            return Ok(from);
        }
        let to = self.temporary();
        self.emit(expression, Op::Copy { to, from });
        Ok(to)
    }

    /// Compiles two operands, from left to right.
    pub(super) fn operands(&mut self, left: &Expr, right: &Expr) -> Compiled<(Slot, Slot)> {
        let left = self.operand_before(left, right)?;
        let right = self.operand(right)?;
        Ok((left, right))
    }

    /// Evaluates `items` into consecutive new temporaries, and returns the first.
    pub(super) fn evaluate_all<'e>(
        &mut self,
        items: impl IntoIterator<Item = &'e Expr>,
    ) -> Compiled<Slot> {
        let first = self.temporaries(0);
        for item in items {
            let to = self.temporary();
            self.evaluate_into(item, to)?;
        }
        Ok(first)
    }

    /// Compiles `items` from left to right, and returns the slot that holds each.
    pub(super) fn operand_list<'e>(
        &mut self,
        items: impl IntoIterator<Item = &'e Expr>,
    ) -> Compiled<Box<[Slot]>> {
        let items = Vec::from_iter(items);
        let last_call = items.iter().rposition(|item| may_call(item));
        let mut slots = Vec::new();
        for (index, item) in items.into_iter().enumerate() {
            let from = self.operand(item)?;
            // A later call might change a variable, or act before its lack of a value is noticed.
            if item.is_name_expr() && Some(index) < last_call {
                let to = self.temporary();
                self.emit(item, Op::Copy { to, from });
                slots.push(to);
            } else {
                slots.push(from);
            }
        }
        Ok(slots.into())
    }

    /// Returns the slot of a literal or a variable, which needs no evaluating. Otherwise `None`.
    fn in_place(&mut self, expression: &Expr) -> Option<Slot> {
        match expression {
            Expr::Name(name) => Some(self.read(name, &name.id)),
            _ => self.literal(expression),
        }
    }

    /// Compiles `expression` so that its value ends up in `to`. Only the last op writes there, so
    /// `to` may be a variable that the expression reads.
    pub(super) fn evaluate_into(&mut self, expression: &Expr, to: Slot) -> Compiled {
        let unsupported = |feature| Err(SyntaxError::unsupported(offset(expression), feature));
        let build = |kind, items| Op::Build { kind, to, items };
        self.scoped(|this| {
            if let Some(from) = this.in_place(expression) {
                this.emit(expression, Op::Copy { to, from });
                return Ok(());
            }
            let op = match expression {
                Expr::BinOp(binary) => {
                    let operator = arithmetic(binary.op, binary)?;
                    let (left, right) = this.operands(&binary.left, &binary.right)?;
                    Op::arithmetic(operator, to, left, right)
                }
                Expr::UnaryOp(unary) => {
                    let operator = match unary.op {
                        UnaryOp::UAdd => Unary::Plus,
                        UnaryOp::USub => Unary::Minus,
                        UnaryOp::Not => Unary::Not,
                        UnaryOp::Invert => return unsupported(message!("lacks-bitwise")),
                    };
                    Op::Unary { operator, to, from: this.operand(&unary.operand)? }
                }
                Expr::BoolOp(chain) => return this.bool_operator(chain, to),
                Expr::Compare(compare) => return this.compare(compare, to),
                Expr::Call(call) => return this.call(call, to),
                Expr::Subscript(item) => this.subscript(item, to)?,
                Expr::Attribute(member) => {
                    let of = this.operand(&member.value)?;
                    let name = this.linker.name(&member.attr);
                    let function = this.read(&member.attr, &member.attr);
                    this.emit(&member.attr, Op::Attribute { to, of, name, function });
                    return Ok(());
                }
                Expr::Tuple(tuple) => Op::Tuple { to, items: this.operand_list(&tuple.elts)? },
                Expr::List(list) => build(Collection::List, this.operand_list(&list.elts)?),
                Expr::Set(set) => build(Collection::Set, this.operand_list(&set.elts)?),
                Expr::Dict(dict) if dict.iter_keys().all(|key| key.is_some()) => {
                    let parts = dict.iter().flat_map(|item| item.key.iter().chain([&item.value]));
                    build(Collection::Dict, this.operand_list(parts)?)
                }
                Expr::Dict(_) | Expr::Starred(_) => {
                    return unsupported(message!("lacks-starred-items"));
                }
                Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) | Expr::Generator(_) => {
                    return unsupported(message!("lacks-comprehensions"));
                }
                Expr::If(_) => return unsupported(message!("lacks-conditional")),
                Expr::Named(_) => return unsupported(message!("lacks-walrus")),
                _ => return unsupported(message!("lacks-expression")),
            };
            this.emit(expression, op);
            Ok(())
        })
    }

    /// Compiles the operands of `x[i]` or `x[a:b:c]`, and returns the op for the caller to emit.
    fn subscript(&mut self, item: &ExprSubscript, to: Slot) -> Compiled<Op> {
        let of = self.operand_before(&item.value, &item.slice)?;
        let Expr::Slice(slice) = &*item.slice else {
            return Ok(item_op(item, to, of, self.operand(&item.slice)?));
        };
        let written = [&slice.lower, &slice.upper, &slice.step].map(Option::as_deref);
        let mut given = self.operand_list(written.into_iter().flatten())?.into_iter();
        let none = self.none();
        let bounds = written.map(|bound| bound.and_then(|_| given.next()).unwrap_or(none));
        Ok(Op::Slice { to, of, bounds: bounds.into() })
    }
}

/// Returns the op for `to = of[key]`, which is written as `item`.
pub(super) fn item_op(item: &ExprSubscript, to: Slot, of: Slot, key: Slot) -> Op {
    if is_field(item) { Op::Field { to, of, key } } else { Op::Item { to, of, key } }
}

/// Returns the op for `of[key] = from`, whose target is written as `item`.
pub(super) fn set_item_op(item: &ExprSubscript, of: Slot, key: Slot, from: Slot) -> Op {
    if is_field(item) { Op::SetField { of, key, from } } else { Op::SetItem { of, key, from } }
}

/// Whether the key is written out as a name, which suggests a dict that serves as a record.
fn is_field(item: &ExprSubscript) -> bool {
    let key = item.slice.as_string_literal_expr();
    key.is_some_and(|key| is_one_tick_key(key.value.to_str().as_bytes()))
}

/// Whether evaluating the expression may call a function.
pub(super) fn may_call(expression: &Expr) -> bool {
    !has_no_calls(expression, CALL_SEARCH_DEPTH)
}

/// Whether the expression certainly calls nothing. False if it is over `depth` levels deep.
fn has_no_calls(expression: &Expr, depth: u8) -> bool {
    let plain = |part: &Expr| depth > 0 && has_no_calls(part, depth - 1);
    match expression {
        Expr::BinOp(binary) => plain(&binary.left) && plain(&binary.right),
        Expr::Subscript(item) => plain(&item.value) && plain(&item.slice),
        Expr::UnaryOp(unary) => plain(&unary.operand),
        Expr::Attribute(member) => plain(&member.value),
        Expr::Tuple(tuple) => tuple.iter().all(plain),
        _ => expression.is_name_expr() || expression.is_literal_expr(),
    }
}

/// Converts Python's operator, or explains that the game lacks it.
pub(super) fn arithmetic(operator: ast::Operator, node: &impl Ranged) -> Compiled<Operator> {
    Ok(match operator {
        ast::Operator::Add => Operator::Add,
        ast::Operator::Sub => Operator::Subtract,
        ast::Operator::Mult => Operator::Multiply,
        ast::Operator::Div => Operator::Divide,
        ast::Operator::FloorDiv => Operator::FloorDivide,
        ast::Operator::Mod => Operator::Remainder,
        ast::Operator::Pow => Operator::Power,
        other => {
            let feature = match other {
                ast::Operator::BitAnd => message!("lacks-operator-for", sign = "&", right = "and"),
                ast::Operator::BitOr => message!("lacks-operator-for", sign = "|", right = "or"),
                ast::Operator::BitXor => message!("lacks-power-sign"),
                _ => message!("lacks-operator", sign = other.as_str()),
            };
            return Err(SyntaxError::unsupported(offset(node), feature));
        }
    })
}
