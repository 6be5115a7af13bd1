//! Compiles calls.

use super::{
    Compiled,
    emit::{Emitter, offset},
};
use crate::{
    message::message,
    script::{
        builtin::{Builtin, Library},
        code::{Call, CallForm, CallRoute, Op, Slot},
        predefined,
        syntax::SyntaxError,
        value::Value,
    },
};
use ruff_python_ast::{Expr, ExprCall};
use ruff_text_size::Ranged;

impl Emitter<'_, '_, '_> {
    pub(super) fn call(&mut self, call: &ExprCall, to: Slot) -> Compiled {
        if let Some(named) = call.arguments.keywords.first() {
            let feature = match named.arg {
                Some(_) => message!("lacks-named-arguments"),
                None => message!("lacks-starred-arguments"),
            };
            return Err(SyntaxError::unsupported(offset(named), feature));
        }
        let method = call.func.as_attribute_expr();
        let callee = match method {
            Some(method) => self.read(&method.attr, &method.attr),
            None => self.operand(&call.func)?,
        };
        let (name, route) = match &*call.func {
            Expr::Attribute(method) => (method.attr.as_str(), self.route(&method.attr)),
            Expr::Name(name) => (name.id.as_str(), self.route(&name.id)),
            Expr::Call(_) => ("", CallRoute::Result),
            _ => ("", CallRoute::Indirect),
        };
        let receiver = method.map(|method| &*method.value);
        let slots_in_use = self.frame.top;
        let arguments = self.operand_list(receiver.into_iter().chain(&call.arguments.args))?;
        let form = match receiver {
            Some(receiver) => CallForm::Method { indirect: self.is_indirect(receiver) },
            None => CallForm::Function,
        };
        let builtin = predefined::named(name);
        let name = self.linker.name(name);
        let caller = self.call_site(slots_in_use);
        let made = Box::new(Call { to, callee, arguments, caller, name, route, form });
        let op = match builtin {
            Some(Value::Builtin(builtin))
                if route == CallRoute::Builtin
                    && builtin.arity().contains(&made.arguments.len()) =>
            {
                builtin_call(builtin, made)
            }
            _ => Op::Call(made),
        };
        self.emit(&method.map_or(call.range(), |method| method.attr.range()), op);
        Ok(())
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

/// Returns the op for a call by the name of `builtin`, with a number of arguments that it takes.
fn builtin_call(builtin: Builtin, call: Box<Call>) -> Op {
    let Call { to, callee, .. } = *call;
    match (builtin, &*call.arguments) {
        (Builtin::Library(Library::Len), &[of]) => Op::CallLen { to, of, callee, call },
        (Builtin::Library(Library::Pop), &[list]) => Op::CallPop { to, list, callee, call },
        (Builtin::Library(Library::Append), &[list, item]) => {
            Op::CallAppend { list, item, callee, call }
        }
        (Builtin::Library(function), arguments)
            if arguments.len() <= Call::MOST_DIRECT_ARGUMENTS =>
        {
            Op::CallLibrary(function, call)
        }
        (Builtin::Library(_) | Builtin::Underground(_), _) => Op::Call(call),
        _ if call.form == CallForm::Function => Op::CallOutside(builtin, call),
        _ => Op::Call(call),
    }
}
