//! Finds Python that runs here, but that the game's parser refuses, as far as is known.
//!
//! The game reads a whole file before it runs any of it, so each of these counts even on a line
//! that is never reached.

use super::{
    masked_source::MaskedSource,
    scan::{self, Piece},
};
use crate::script::{predefined, value::Value, warning::WarningKind};
use ruff_python_ast::{
    BoolOp, CmpOp, Expr, ExprContext, Operator, Stmt, UnaryOp,
    visitor::{self, Visitor},
};
use ruff_text_size::{Ranged, TextSize};
use std::collections::HashSet;

/// Returns the first offset of each kind of warning, in the order of the text.
pub(super) fn find(
    text: &str,
    body: &[Stmt],
    masked: &MaskedSource,
) -> Vec<(TextSize, WarningKind)> {
    let mut finder = WarningFinder { text, found: Vec::new(), name_uses: HashSet::new() };
    finder.read_pieces(masked.first_escape);
    if let Some(offset) = masked.first_bracketed_import {
        finder.add(TextSize::new(offset as u32), WarningKind::ImportBrackets);
    }
    finder.visit_body(body);
    finder.found.sort_by_key(|&(offset, _)| offset);
    finder.found
}

/// A visitor that gathers the warnings about one file's text.
struct WarningFinder<'t> {
    text: &'t str,
    found: Vec<(TextSize, WarningKind)>,
    /// The names that the current function has assigned so far, or declared global.
    name_uses: HashSet<(&'t str, NameUse)>,
}

/// What a function has done with a name, which tells whether a `global` comes too late.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum NameUse {
    Assigned,
    Global,
}

impl WarningFinder<'_> {
    /// Keeps a warning, unless one of its kind has been found already.
    fn add(&mut self, offset: TextSize, kind: WarningKind) {
        if self.found.iter().all(|&(_, known)| known != kind) {
            self.found.push((offset, kind));
        }
    }

    /// Finds what the syntax tree does not show: semicolons, and how strings are quoted.
    fn read_pieces(&mut self, first_escape: Option<usize>) {
        for (range, piece) in scan::pieces(self.text) {
            let kind = match piece {
                Piece::Sign(';') => WarningKind::SharedLine,
                Piece::Text if scan::is_triple_quoted(&self.text[range.clone()]) => {
                    WarningKind::TripleQuotes
                }
                Piece::Text if first_escape == Some(range.start) => WarningKind::StringForm,
                _ => continue,
            };
            self.add(TextSize::new(range.start as u32), kind);
        }
    }

    /// Warns of a constant as a condition, or after an `or` in one, which the game refuses.
    fn check_condition(&mut self, condition: &Expr) {
        match condition {
            Expr::UnaryOp(not) if not.op == UnaryOp::Not => self.check_condition(&not.operand),
            Expr::BoolOp(chain) => {
                for (index, part) in chain.values.iter().enumerate() {
                    if index > 0 && chain.op == BoolOp::Or && part.is_number_literal_expr() {
                        self.add(part.start(), WarningKind::ConstantCondition);
                    }
                    self.check_condition(part);
                }
            }
            _ if is_symbol(condition) => {
                self.add(condition.start(), WarningKind::ConstantCondition)
            }
            _ => {}
        }
    }
}

impl<'t> Visitor<'t> for WarningFinder<'t> {
    fn visit_stmt(&mut self, statement: &'t Stmt) {
        let start = statement.start();
        let before = self.text[..start.to_usize()].trim_end_matches(scan::is_blank);
        if before.ends_with(':') {
            self.add(start, WarningKind::SharedLine);
        }
        match statement {
            Stmt::Assign(assign) if assign.targets.len() > 1 => {
                self.add(start, WarningKind::ChainedAssignment)
            }
            Stmt::AugAssign(update) if update.op == Operator::Pow => {
                self.add(start, WarningKind::PowerAssignment)
            }
            Stmt::Expr(line) if line.value.is_name_expr() => self.add(start, WarningKind::BareName),
            Stmt::Expr(line)
                if matches!(*line.value, Expr::Compare(_) | Expr::BinOp(_) | Expr::UnaryOp(_)) =>
            {
                self.add(start, WarningKind::UnusedValue)
            }
            // Python reads `x: 5` and `Else: move(East)` as type annotations, which do nothing.
            Stmt::AnnAssign(line)
                if line.value.is_none()
                    && (line.annotation.is_literal_expr() || line.annotation.is_call_expr()) =>
            {
                self.add(start, WarningKind::UnusedValue)
            }
            Stmt::While(repeat) => self.check_condition(&repeat.test),
            Stmt::If(branches) => {
                self.check_condition(&branches.test);
                for clause in &branches.elif_else_clauses {
                    if let Some(test) = &clause.test {
                        self.check_condition(test);
                    }
                }
            }
            Stmt::Global(global) => {
                if global.names.len() > 1 {
                    self.add(start, WarningKind::SeveralGlobals);
                }
                for name in &global.names {
                    let is_new = self.name_uses.insert((name, NameUse::Global));
                    if is_new && self.name_uses.contains(&(name, NameUse::Assigned)) {
                        self.add(start, WarningKind::LateGlobal);
                    }
                }
            }
            Stmt::FunctionDef(_) => {
                let outer = std::mem::take(&mut self.name_uses);
                visitor::walk_stmt(self, statement);
                self.name_uses = outer;
                return;
            }
            _ => {}
        }
        visitor::walk_stmt(self, statement);
    }

    fn visit_alias(&mut self, alias: &'t ruff_python_ast::Alias) {
        if alias.asname.is_some() {
            self.add(alias.start(), WarningKind::ImportAs);
        }
    }

    fn visit_annotation(&mut self, _: &'t Expr) {}

    fn visit_expr(&mut self, expression: &'t Expr) {
        let start = expression.start();
        let written = &self.text[expression.range()];
        match expression {
            Expr::Name(name) if name.ctx == ExprContext::Store => {
                self.name_uses.insert((&name.id, NameUse::Assigned));
            }
            Expr::NumberLiteral(_) if written.contains(|c: char| c.is_alphabetic() || c == '_') => {
                self.add(start, WarningKind::NumberForm);
            }
            Expr::StringLiteral(string)
                if string.value.is_implicit_concatenated() || !written.starts_with(['"', '\'']) =>
            {
                self.add(start, WarningKind::StringForm);
            }
            Expr::Compare(compare) => {
                if compare.ops.iter().any(|op| matches!(op, CmpOp::Is | CmpOp::IsNot)) {
                    self.add(start, WarningKind::Is);
                }
                let mixes = |a: &Expr, b: &Expr| is_symbol(a) && b.is_number_literal_expr();
                if let [right] = &*compare.comparators
                    && (mixes(&compare.left, right) || mixes(right, &compare.left))
                {
                    self.add(start, WarningKind::ConstantAsNumber);
                }
            }
            _ => {}
        }
        visitor::walk_expr(self, expression);
    }
}

/// Whether the expression is a constant such as `Entities.Cactus`.
fn is_symbol(expression: &Expr) -> bool {
    let group = expression.as_attribute_expr().and_then(|member| member.value.as_name_expr());
    matches!(group.and_then(|name| predefined::named(&name.id)), Some(Value::Group(_)))
}
