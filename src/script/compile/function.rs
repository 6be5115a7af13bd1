//! Compiles routines: the body of a file, and `def`.

use super::{
    Compiled,
    emit::{Emitter, Frame, UNPATCHED, Variable, offset},
    scope::ScopeNames,
};
use crate::{
    message::message,
    script::{
        code::{MODULE_NAME, Op, Routine, RoutineId, Slot},
        limits, predefined,
        syntax::{Parsed, SyntaxError},
        warning::WarningKind,
    },
};
use ruff_python_ast::{
    Stmt, StmtFunctionDef,
    statement_visitor::{self, StatementVisitor},
};
use ruff_text_size::{Ranged, TextRange};
use std::collections::HashSet;

impl<'t> Emitter<'_, '_, 't> {
    /// Compiles the file's top level as a routine.
    pub(super) fn file(mut self, parsed: &'t Parsed) -> Compiled<RoutineId> {
        let body = &parsed.body;
        check_nesting(body)?;
        self.globals = ScopeNames::of_file(body);
        let entry = self.here();
        // The parser's warnings come first, so that they are given as soon as the file starts.
        for &(offset, kind) in &parsed.warnings {
            let place = TextRange::empty(offset);
            self.return_to_line(&place);
            self.emit(&place, Op::Warning { kind });
        }
        self.block(body)?;
        self.end_routine(&body.last().map_or(TextRange::default(), Ranged::range));
        self.list_variables();
        let name = self.linker.name(MODULE_NAME);
        let frame_size = self.frame.size;
        let frame = self.linker.place_frame(entry, frame_size);
        Ok(self.add_routine(Routine { name, entry, frame, frame_size, ..Routine::default() }))
    }

    /// Lists the globals for the variables view: the file's own, then any that it may import.
    fn list_variables(&mut self) {
        let names = std::mem::take(&mut self.globals);
        let mut assigned_inside: Vec<_> = names.assigned_inside.iter().collect();
        assigned_inside.sort();
        let own = names.bound.iter().filter(|&name| names.assigned.contains(name));
        let imported = names.read.iter().chain(&names.read_inside).filter(|&&name| {
            !names.bound.contains(name) && name != MODULE_NAME && predefined::named(name).is_none()
        });
        for name in own.chain(assigned_inside).chain(imported) {
            let name = self.linker.name(name);
            if self.linker.code.module(self.file).globals.contains_key(&name) {
                self.linker.show_global(self.file, name);
            }
        }
    }

    /// Compiles a `def`: a jump over the body, the body, and the op that makes the function.
    pub(super) fn define(&mut self, function: &'t StmtFunctionDef) -> Compiled {
        check_signature(function)?;
        let over_body = self.jump(function);
        let mut names = ScopeNames::of_function(function);
        let returned = std::mem::take(&mut names.returned);
        let mut frame = Frame { is_function: true, returned, ..Frame::default() };

        let mut locals = Vec::new();
        for name in local_names(function, &names)? {
            let slot = frame.allocate(1);
            let shared = names.read_inside.contains(name);
            let assigned = names.assigned.contains(name) || names.assigned_inside.contains(name);
            frame.locals.insert(name, Variable { slot, shared, assigned });
            locals.push(self.linker.name(name));
        }
        // In the game, even `global` finds the variable of a function around this one.
        let mut captures = Vec::new();
        for &name in names.read.union(&names.read_inside) {
            let outer = self.frame.locals.get(name).or_else(|| self.frame.captures.get(name));
            if let Some(&outer) = outer {
                let slot = frame.allocate(1);
                frame.captures.insert(name, Variable { slot, ..outer });
                captures.push(outer.slot);
            }
        }

        let outer_frame = std::mem::replace(&mut self.frame, frame);
        let entry = self.here();
        self.defaults(function)?;
        for name in &names.bound {
            if let Some(&Variable { slot, shared: true, .. }) = self.frame.locals.get(name) {
                self.emit(function, Op::Share { local: slot });
            }
        }
        self.block(&function.body)?;
        self.end_routine(function);
        let frame_size = std::mem::replace(&mut self.frame, outer_frame).size;

        let parameters = &function.parameters.args;
        let required = parameters.iter().filter(|parameter| parameter.default.is_none()).count();
        let name = self.linker.name(&function.name);
        let parameters = parameters.len();
        let is_returned = self.frame.returned.contains(function.name.as_str())
            && !self.variable(&function.name).assigned;
        let routine = Routine {
            name,
            entry,
            required,
            parameters,
            locals,
            captures: captures.len(),
            frame: self.linker.place_frame(entry, frame_size),
            frame_size,
            is_returned,
        };
        let routine = self.add_routine(routine);
        self.patch_to_here([over_body]);
        self.write_op(function, &function.name, |to| Op::Define {
            to,
            routine,
            cells: Box::new(captures),
        })
    }

    /// Compiles the defaults. The game evaluates them at each call, in the scope around the `def`.
    fn defaults(&mut self, function: &'t StmtFunctionDef) -> Compiled {
        // Hiding the function's own locals makes each name resolve to the scope around it.
        let locals = std::mem::take(&mut self.frame.locals);
        let mut earlier = HashSet::new();
        for (index, parameter) in function.parameters.args.iter().enumerate() {
            if let Some(default) = parameter.default() {
                let parameter = Slot::local(Routine::FIRST_LOCAL + index);
                let given = self.emit(default, Op::JumpIfSet { parameter, target: UNPATCHED });
                let names = ScopeNames::of_expression(default);
                if names.read.iter().any(|name| earlier.contains(name)) {
                    self.emit(default, Op::Warning { kind: WarningKind::DefaultScope });
                }
                self.evaluate_into(default, parameter)?;
                self.patch_to_here([given]);
            }
            earlier.insert(parameter.name().as_str());
        }
        self.frame.locals = locals;
        Ok(())
    }

    /// Emits the `return None` that every routine ends with.
    fn end_routine(&mut self, node: &impl Ranged) {
        let from = self.none();
        self.return_to_line(node);
        self.emit_return(node, from);
    }

    fn add_routine(&mut self, routine: Routine) -> RoutineId {
        let id = RoutineId(self.linker.code.routines.len() as u32);
        self.linker.code.routines.push(routine);
        id
    }
}

/// Lists a function's locals in the order of their slots. Each parameter gets a slot. If two
/// parameters have the same name, the name refers to the later one.
fn local_names<'t>(
    function: &'t StmtFunctionDef,
    names: &ScopeNames<'t>,
) -> Compiled<Vec<&'t str>> {
    let mut locals = Vec::new();
    for parameter in &function.parameters.args {
        let name = parameter.name().as_str();
        if names.declared_global.contains(name) {
            let message = message!("syntax-global-parameter", name);
            return Err(SyntaxError::new(offset(parameter), message));
        }
        locals.push(name);
    }
    // `bound` starts with the parameters, and has each name only once.
    let distinct_parameters = locals.iter().collect::<HashSet<_>>().len();
    let others = names.bound.iter().skip(distinct_parameters);
    locals.extend(others.filter(|&name| !names.declared_global.contains(name)));
    Ok(locals)
}

/// Refuses decorators, and any parameter that is not a plain positional one.
fn check_signature(function: &StmtFunctionDef) -> Compiled {
    let parameters = &function.parameters;
    if let Some(decorator) = function.decorator_list.first() {
        return Err(SyntaxError::unsupported(offset(decorator), message!("lacks-decorators")));
    }
    if parameters.len() != parameters.args.len() {
        let feature = message!("lacks-starred-parameters");
        return Err(SyntaxError::unsupported(offset(&**parameters), feature));
    }
    Ok(())
}

/// Refuses functions that are nested past the limit.
fn check_nesting(body: &[Stmt]) -> Compiled {
    let mut nesting = Nesting::default();
    nesting.visit_body(body);
    let Some(place) = nesting.first_too_deep else { return Ok(()) };
    let cause = message!("syntax-deep-functions", limit = limits::FUNCTION_NESTING);
    Err(SyntaxError::new(place, cause))
}

/// A visitor that finds the first function that is nested too deep.
#[derive(Default)]
struct Nesting {
    /// How many functions enclose the current statement.
    functions: usize,
    first_too_deep: Option<u32>,
}

impl StatementVisitor<'_> for Nesting {
    fn visit_stmt(&mut self, statement: &Stmt) {
        let around = self.functions;
        if statement.is_function_def_stmt() {
            self.functions += 1;
        }
        if self.functions > limits::FUNCTION_NESTING {
            self.first_too_deep.get_or_insert(offset(statement));
        } else {
            statement_visitor::walk_stmt(self, statement);
        }
        self.functions = around;
    }
}
