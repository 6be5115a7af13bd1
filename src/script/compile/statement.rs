//! Compiles statements: blocks, branches and loops.

use super::scope::ScopeNames;
use super::{
    Compiled,
    emit::{Emitter, Jumps, Loop, UNPATCHED, offset},
};
use crate::{
    message::{Message, message},
    script::{
        FileId,
        code::{LoopStep, Op},
        limits, predefined,
        syntax::SyntaxError,
        warning::WarningKind,
    },
};
use ruff_python_ast::{Expr, Stmt, StmtFor, StmtIf, StmtWhile};

/// The game ticks that an `if` or an `elif` costs, apart from its condition.
const BRANCH_TICKS: u16 = 1;

impl<'t> Emitter<'_, '_, 't> {
    pub(super) fn block(&mut self, body: &'t [Stmt]) -> Compiled {
        self.block_depth += 1;
        for statement in body {
            if self.block_depth > limits::NESTING {
                let message = message!("syntax-deep-blocks", limit = limits::NESTING);
                return Err(SyntaxError::new(offset(statement), message));
            }
            self.begin_line(statement);
            self.scoped(|this| this.statement(statement))?;
            self.end_line();
        }
        self.block_depth -= 1;
        Ok(())
    }

    fn statement(&mut self, statement: &'t Stmt) -> Compiled {
        let unsupported = |feature| Err(SyntaxError::unsupported(offset(statement), feature));
        match statement {
            Stmt::Expr(line) if line.value.is_string_literal_expr() => {}
            Stmt::Expr(line) => {
                if self.file == FileId::MAIN && !self.frame.is_function {
                    self.linker.code.top_level_calls_own_function |=
                        calls_own_function(&line.value, &self.globals);
                }
                let unused = self.temporary();
                self.evaluate_into(&line.value, unused)?;
            }
            Stmt::Assign(assign) => self.assign(&assign.targets, &assign.value)?,
            Stmt::AugAssign(assign) => self.update(assign)?,
            Stmt::AnnAssign(assign) => {
                if let Some(value) = &assign.value {
                    self.assign(std::slice::from_ref(&assign.target), value)?;
                }
            }
            Stmt::If(branches) => self.branches(branches)?,
            Stmt::While(repeat) => self.while_loop(repeat)?,
            Stmt::For(repeat) => self.for_loop(repeat)?,
            Stmt::Break(_) | Stmt::Continue(_) => {
                let jump = self.here();
                match self.frame.loops.last_mut() {
                    Some(inner) if statement.is_break_stmt() => inner.breaks.push(jump),
                    Some(inner) => inner.continues.push(jump),
                    None => self.fail(statement, message!("syntax-outside-loop")),
                }
                self.jump(statement);
            }
            Stmt::Pass(_) => {
                self.emit(statement, Op::Tick { ticks: 1 });
            }
            Stmt::FunctionDef(function) => self.define(function)?,
            Stmt::Return(_) if !self.frame.is_function => {
                self.fail(statement, message!("syntax-outside-function"));
            }
            Stmt::Return(result) => {
                let from = self.operand_or_none(result.value.as_deref())?;
                self.emit_return(statement, from);
            }
            Stmt::Global(global) => {
                if global.names.iter().any(|name| self.frame.captures.contains_key(name.as_str())) {
                    self.emit(statement, Op::Warning { kind: WarningKind::EnclosingGlobal });
                }
            }
            Stmt::Import(import) => self.import(import)?,
            Stmt::ImportFrom(import) => self.import_from(import)?,
            Stmt::Match(_) => return unsupported(message!("lacks-match")),
            // Python's other statements start with a keyword, which is a name here.
            _ => return unsupported(message!("lacks-statement")),
        }
        Ok(())
    }

    /// Emits an error that is raised only if the statement is reached.
    fn fail(&mut self, statement: &Stmt, reason: Message) {
        let reason = self.linker.add_failure(reason);
        self.emit(statement, Op::Fail { reason });
    }

    /// Compiles `if`, with its `elif`s and its `else`.
    fn branches(&mut self, branches: &'t StmtIf) -> Compiled {
        let mut to_next = self.jump_if(&branches.test, false, BRANCH_TICKS)?;
        self.block(&branches.body)?;
        let mut to_end = Jumps::new();
        for clause in &branches.elif_else_clauses {
            to_end.push(self.jump(clause));
            self.patch_to_here(std::mem::take(&mut to_next));
            if let Some(test) = &clause.test {
                self.begin_line(clause);
                to_next = self.jump_if(test, false, BRANCH_TICKS)?;
            }
            self.block(&clause.body)?;
        }
        self.patch_to_here(to_next.into_iter().chain(to_end));
        Ok(())
    }

    /// Compiles `while`. The test goes at the bottom, so that an iteration takes only one jump.
    fn while_loop(&mut self, repeat: &'t StmtWhile) -> Compiled {
        // Entering the loop costs a tick. A run that goes line by line pauses at the test instead.
        self.end_line();
        self.emit(repeat, Op::Tick { ticks: 1 });
        let enter = self.jump(repeat);
        let top = self.here();
        let exits = self.loop_body(&repeat.body, &repeat.orelse)?;
        self.patch_to_here(exits.continues.into_iter().chain([enter]));
        self.begin_line(repeat);
        let again = self.jump_if(&repeat.test, true, 0)?;
        self.patch_jumps(again, top);
        self.patch_to_here(exits.breaks);
        Ok(())
    }

    /// Compiles `for`. The next item is fetched once above the body, and then at its bottom.
    fn for_loop(&mut self, repeat: &'t StmtFor) -> Compiled {
        let state = self.temporaries(LoopStep::STATE_SLOTS);
        self.evaluate_into(&repeat.iter, state)?;
        self.emit(&*repeat.iter, Op::StartLoop { state });
        // An item goes straight into a plain variable. Any other target needs a temporary.
        let plain = self.plain_variable(&repeat.target);
        let to = plain.unwrap_or_else(|| self.temporary());
        let cursor = state.after(LoopStep::CURSOR);
        let next = || Op::NextItem(LoopStep { to, collection: state, cursor, target: UNPATCHED });
        let first = self.emit(&*repeat.iter, next());
        let when_empty = self.jump(repeat);
        let top = self.here();
        if plain.is_none() {
            self.store(&repeat.target, to)?;
        }
        let exits = self.loop_body(&repeat.body, &repeat.orelse)?;
        self.patch_to_here(exits.continues);
        self.begin_line(repeat);
        let again = self.emit(&*repeat.iter, next());
        self.patch_jumps([first, again], top);
        self.patch_to_here(exits.breaks.into_iter().chain([when_empty]));
        Ok(())
    }

    /// Compiles a loop's body, and returns its `break`s and `continue`s for the caller to patch.
    fn loop_body(&mut self, body: &'t [Stmt], otherwise: &[Stmt]) -> Compiled<Loop> {
        if let Some(statement) = otherwise.first() {
            return Err(SyntaxError::unsupported(offset(statement), message!("lacks-loop-else")));
        }
        self.frame.loops.push(Loop::default());
        self.block(body)?;
        Ok(self.frame.loops.pop().unwrap_or_default())
    }
}

/// Whether the expression calls, by name, a function that is not a built-in.
fn calls_own_function(expression: &Expr, globals: &ScopeNames) -> bool {
    let callee = expression.as_call_expr().and_then(|call| call.func.as_name_expr());
    callee.is_some_and(|name| {
        predefined::named(&name.id).is_none() || globals.shadows_builtin(&name.id)
    })
}
