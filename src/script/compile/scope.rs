//! Finds the names that a body binds and reads. As in Python, that decides each one's scope.

use indexmap::IndexSet;
use ruff_python_ast::{
    Alias, Expr, ExprContext, Stmt, StmtFunctionDef,
    visitor::{self, Visitor},
};
use std::collections::HashSet;

/// The names that the body of one file or function uses, sorted by how it uses them.
#[derive(Default)]
pub(super) struct ScopeNames<'a> {
    /// Every name that the body binds, parameters first.
    pub(super) bound: IndexSet<&'a str>,
    /// The names that are bound by other means than `def` and `import`.
    pub(super) assigned: HashSet<&'a str>,
    pub(super) declared_global: HashSet<&'a str>,
    pub(super) read: IndexSet<&'a str>,
    /// The names that are read before the body binds them, as `plant` is in `original = plant`.
    read_unbound: HashSet<&'a str>,
    /// The names that the functions defined inside read, at any depth.
    pub(super) read_inside: IndexSet<&'a str>,
    /// What the inner functions assign through `global`: this body's variables, or ones outside it.
    pub(super) assigned_inside: HashSet<&'a str>,
    /// The names that the body returns, as in `return name`.
    pub(super) returned: HashSet<&'a str>,
}

impl<'a> ScopeNames<'a> {
    pub(super) fn of_file(body: &'a [Stmt]) -> Self {
        let mut names = Self::default();
        names.visit_body(body);
        names.assigned.extend(&names.assigned_inside);
        names
    }

    pub(super) fn of_function(function: &'a StmtFunctionDef) -> Self {
        let mut names = Self::default();
        for parameter in &function.parameters.args {
            names.assign(parameter.name().as_str());
            if let Some(default) = parameter.default() {
                names.visit_expr(default);
            }
        }
        names.visit_body(&function.body);
        names
    }

    pub(super) fn of_expression(expression: &'a Expr) -> Self {
        let mut names = Self::default();
        names.visit_expr(expression);
        names
    }

    /// Whether `name` always means the script's own variable or function, and never a built-in.
    pub(super) fn shadows_builtin(&self, name: &str) -> bool {
        let is_bound = self.bound.contains(name) || self.assigned.contains(name);
        is_bound && !self.read_unbound.contains(name)
    }

    /// Whether a function has its own variable called `name`.
    fn is_local(&self, name: &str) -> bool {
        self.bound.contains(name) && !self.declared_global.contains(name)
    }

    fn assign(&mut self, name: &'a str) {
        self.bound.insert(name);
        self.assigned.insert(name);
    }
}

impl<'a> Visitor<'a> for ScopeNames<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                self.bound.insert(function.name.as_str());
                let inner = Self::of_function(function);
                self.assigned_inside.extend(inner.declared_global.intersection(&inner.assigned));
                let passed_outwards =
                    inner.assigned_inside.iter().filter(|name| !inner.is_local(name));
                self.assigned_inside.extend(passed_outwards);
                self.read_inside.extend(inner.read.into_iter().chain(inner.read_inside));
            }
            Stmt::Global(global) => {
                let names = || global.names.iter().map(|name| name.as_str());
                self.declared_global.extend(names());
                // A function around this one must share its variable, even if it is only assigned.
                self.read.extend(names());
            }
            Stmt::Import(import) => self.bound.extend(import.names.iter().map(bound_name)),
            Stmt::ImportFrom(import) if import.module.as_deref().is_some_and(is_ignored) => {}
            Stmt::ImportFrom(import) => self.bound.extend(import.names.iter().map(bound_name)),
            Stmt::Return(result) => {
                if let Some(Expr::Name(name)) = result.value.as_deref() {
                    self.returned.insert(name.id.as_str());
                }
                visitor::walk_stmt(self, statement);
            }
            _ => visitor::walk_stmt(self, statement),
        }
    }

    /// Skips type annotations, which are never evaluated.
    fn visit_annotation(&mut self, _: &'a Expr) {}

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if name.ctx == ExprContext::Store => self.assign(name.id.as_str()),
            Expr::Name(name) => {
                let name = name.id.as_str();
                self.read.insert(name);
                if !self.bound.contains(name) {
                    self.read_unbound.insert(name);
                }
            }
            // `x.f` may mean the function `f`.
            Expr::Attribute(member) => {
                self.read.insert(member.attr.as_str());
            }
            _ => {}
        }
        visitor::walk_expr(self, expression);
    }
}

/// Whether the game skips imports of this module. Scripts name it only for outside editors.
pub(in crate::script) fn is_ignored(module: &str) -> bool {
    matches!(module, "__builtins__" | "builtins")
}

/// Returns the variable that an import assigns: the name after `as`, if there is one.
pub(super) fn bound_name(alias: &Alias) -> &str {
    alias.asname.as_ref().unwrap_or(&alias.name)
}
