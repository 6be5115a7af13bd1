//! Compiles expressions. A literal or variable is read from its own slot, the rest via temporaries.

use super::{
    Compiled,
    emit::{Emitter, offset},
};
use crate::{
    message::message,
    script::{
        code::{CallRoute, Collection, Op, Operator, Slot, SlotRange, Unary},
        predefined,
        syntax::SyntaxError,
        value::Value,
    },
};
use ruff_python_ast::{self as ast, Expr, ExprCall, ExprSubscript, Number, UnaryOp};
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
        if from.is_local() || !expression.is_name_expr() || has_no_calls(later, CALL_SEARCH_DEPTH) {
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

    /// Evaluates `items` into consecutive new temporaries.
    pub(super) fn evaluate_all<'e>(
        &mut self,
        items: impl IntoIterator<Item = &'e Expr>,
    ) -> Compiled<SlotRange> {
        let mut slots = self.temporaries(0);
        for item in items {
            let to = self.temporary();
            self.evaluate_into(item, to)?;
            slots.count += 1;
        }
        Ok(slots)
    }

    /// Returns the slot of a literal or a variable, which needs no evaluating. Otherwise `None`.
    fn in_place(&mut self, expression: &Expr) -> Option<Slot> {
        Some(match expression {
            Expr::Name(name) => self.read(name, &name.id),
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
                    Op::Binary { operator, to, left, right }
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
                Expr::Tuple(tuple) => Op::Tuple { to, items: this.evaluate_all(&tuple.elts)? },
                Expr::List(list) => build(Collection::List, this.evaluate_all(&list.elts)?),
                Expr::Set(set) => build(Collection::Set, this.evaluate_all(&set.elts)?),
                Expr::Dict(dict) if dict.iter_keys().all(|key| key.is_some()) => {
                    let parts = dict.iter().flat_map(|item| item.key.iter().chain([&item.value]));
                    build(Collection::Dict, this.evaluate_all(parts)?)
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
            return Ok(Op::Item { to, of, key: self.operand(&item.slice)? });
        };
        let bounds = self.temporaries(3).first;
        for (index, bound) in [&slice.lower, &slice.upper, &slice.step].into_iter().enumerate() {
            let from = self.operand_or_none(bound.as_deref())?;
            self.emit(slice, Op::Copy { to: bounds.after(index), from });
        }
        Ok(Op::Slice { to, of, bounds })
    }

    fn call(&mut self, call: &ExprCall, to: Slot) -> Compiled {
        if let Some(named) = call.arguments.keywords.first() {
            let feature = match named.arg {
                Some(_) => message!("lacks-named-arguments"),
                None => message!("lacks-starred-arguments"),
            };
            return Err(SyntaxError::unsupported(offset(named), feature));
        }
        if let Expr::Attribute(method) = &*call.func {
            let callee = self.read(&method.attr, &method.attr);
            let route = self.route(&method.attr);
            let receiver = std::iter::once(&*method.value);
            let arguments = self.arguments(receiver.chain(&call.arguments.args))?;
            let name = self.linker.name(&method.attr);
            let indirect = self.is_indirect(&method.value);
            self.emit(
                &method.attr,
                Op::CallMethod { to, callee, arguments, name, route, indirect },
            );
        } else {
            let callee = self.operand(&call.func)?;
            let (name, route) = match &*call.func {
                Expr::Name(name) => (name.id.as_str(), self.route(&name.id)),
                Expr::Call(_) => ("", CallRoute::Result),
                _ => ("", CallRoute::Indirect),
            };
            let arguments = self.arguments(&call.arguments.args)?;
            let name = self.linker.name(name);
            self.emit(call, Op::Call { to, callee, arguments, name, route });
        }
        Ok(())
    }

    /// Evaluates a call's arguments into consecutive temporaries.
    fn arguments<'e>(&mut self, given: impl IntoIterator<Item = &'e Expr>) -> Compiled<SlotRange> {
        let arguments = self.evaluate_all(given)?;
        // If the callee is the value of `x.f`, the call needs one more slot, for `x`.
        self.temporary();
        Ok(arguments)
    }

    /// Tells how a call by this name reaches its function.
    fn route(&mut self, name: &str) -> CallRoute {
        if self.variable(name).assigned {
            CallRoute::Indirect
        } else if predefined::named(name).is_some() {
            CallRoute::Builtin
        } else {
            CallRoute::Name
        }
    }

    /// Whether a module is reached through a variable, which costs a tick.
    pub(super) fn is_indirect(&mut self, expression: &Expr) -> bool {
        match expression {
            Expr::Name(name) => self.variable(&name.id).assigned,
            _ => !expression.is_attribute_expr(),
        }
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

/// Whether the expression certainly calls nothing. False if it is over `depth` levels deep.
fn has_no_calls(expression: &Expr, depth: u8) -> bool {
    let plain = |part: &Expr| depth > 0 && has_no_calls(part, depth - 1);
    match expression {
        Expr::BinOp(binary) => plain(&binary.left) && plain(&binary.right),
        Expr::Subscript(item) => plain(&item.value) && plain(&item.slice),
        Expr::UnaryOp(unary) => plain(&unary.operand),
        Expr::Attribute(member) => plain(&member.value),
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
