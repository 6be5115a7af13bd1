//! The state of compiling one file: the current frame's layout, and the ops emitted so far.

use super::{Compiled, Linker, scope::ScopeNames};
use crate::script::{
    FileId,
    code::{
        Address, Branch, CallSite, Condition, Location, LoopStep, Op, Routine, Slot, VariableRead,
    },
    value::Value,
};
use ruff_text_size::Ranged;
use std::collections::{HashMap, HashSet};

/// A jump's target until [`Emitter::patch_jumps`] fills in the real one.
pub(super) const UNPATCHED: Address = 0;

/// Where a name's value is kept, and how the code may use it.
#[derive(Clone, Copy)]
pub(super) struct Variable {
    pub(super) slot: Slot,
    /// Whether inner functions share it, so that its slot holds a cell and not the value.
    pub(super) shared: bool,
    /// Whether it is a parameter or is assigned, and not bound only by `def` or `import`.
    pub(super) assigned: bool,
}

/// Jumps whose target is yet to be patched in.
pub(super) type Jumps = Vec<Address>;

/// The `break` and `continue` jumps of a loop that is being compiled.
#[derive(Default)]
pub(super) struct Loop {
    pub(super) breaks: Jumps,
    pub(super) continues: Jumps,
}

/// The slots and open loops of the routine being compiled.
pub(super) struct Frame<'t> {
    pub(super) is_function: bool,
    pub(super) locals: HashMap<&'t str, Variable>,
    pub(super) captures: HashMap<&'t str, Variable>,
    /// The names that it returns, as in `return name`.
    pub(super) returned: HashSet<&'t str>,
    pub(super) loops: Vec<Loop>,
    /// How many slots are in use. Temporaries are allocated and freed like a stack.
    pub(super) top: usize,
    pub(super) size: usize,
}

impl Default for Frame<'_> {
    fn default() -> Self {
        Self {
            is_function: false,
            locals: HashMap::new(),
            captures: HashMap::new(),
            returned: HashSet::new(),
            loops: Vec::new(),
            top: Routine::FIRST_LOCAL,
            size: Routine::FIRST_LOCAL,
        }
    }
}

impl Frame<'_> {
    /// Allocates consecutive slots, and returns the first.
    pub(super) fn allocate(&mut self, count: usize) -> Slot {
        let first = Slot::local(self.top);
        self.top += count;
        self.size = self.size.max(self.top);
        first
    }
}

/// Compiles one file, and appends its ops to the program's code.
pub(super) struct Emitter<'l, 'f, 't> {
    pub(super) linker: &'l mut Linker<'f>,
    pub(super) file: FileId,
    pub(super) globals: ScopeNames<'t>,
    pub(super) frame: Frame<'t>,
    pub(super) block_depth: usize,
    /// The byte offset at which each line starts.
    line_starts: Vec<u32>,
    /// The line that the next op belongs to.
    line: u32,
    /// Whether the next op is the first of its line.
    starts_line: bool,
}

/// Returns the byte offset at which a node starts.
pub(super) fn offset(node: &impl Ranged) -> u32 {
    node.start().to_u32()
}

impl<'l, 'f, 't> Emitter<'l, 'f, 't> {
    pub(super) fn new(linker: &'l mut Linker<'f>, file: FileId, text: &str) -> Self {
        let later_starts = text.match_indices('\n').map(|(end, _)| end as u32 + 1);
        Self {
            linker,
            file,
            globals: ScopeNames::default(),
            frame: Frame::default(),
            block_depth: 0,
            line_starts: std::iter::once(0).chain(later_starts).collect(),
            line: 1,
            starts_line: false,
        }
    }

    /// Attributes the following ops to the line of `node`.
    pub(super) fn return_to_line(&mut self, node: &impl Ranged) {
        self.line = self.line_starts.partition_point(|&start| start <= offset(node)) as u32;
        self.starts_line = false;
    }

    /// Like [`Self::return_to_line`], but a run that goes line by line pauses at the next op.
    pub(super) fn begin_line(&mut self, node: &impl Ranged) {
        self.return_to_line(node);
        self.starts_line = true;
    }

    /// Cancels the pause of [`Self::begin_line`], if no op has taken it yet.
    pub(super) fn end_line(&mut self) {
        self.starts_line = false;
    }

    /// Returns the address that the next op will have.
    pub(super) fn here(&self) -> Address {
        self.linker.ops.len() as Address
    }

    /// Appends an op, whose errors will point at `node`, and returns its address.
    pub(super) fn emit(&mut self, node: &impl Ranged, op: Op) -> Address {
        let address = self.here();
        let starts_line = std::mem::take(&mut self.starts_line);
        let location =
            Location { file: self.file, offset: offset(node), line: self.line, starts_line };
        self.linker.ops.push(op);
        self.linker.code.locations.push(location);
        address
    }

    /// Emits a jump whose target is to be patched in later.
    pub(super) fn jump(&mut self, node: &impl Ranged) -> Address {
        self.emit(node, Op::Jump { target: UNPATCHED })
    }

    /// Makes the address `at` the target of each jump.
    pub(super) fn patch_jumps(&mut self, jumps: impl IntoIterator<Item = Address>, at: Address) {
        for jump in jumps {
            if let Op::Jump { target }
            | Op::JumpIf(Condition { target, .. })
            | Op::JumpIfEqual(Branch { target, .. })
            | Op::JumpIfLess(Branch { target, .. })
            | Op::JumpIfAtMost(Branch { target, .. })
            | Op::JumpIfGreater(Branch { target, .. })
            | Op::JumpIfAtLeast(Branch { target, .. })
            | Op::JumpIfIn(Branch { target, .. })
            | Op::JumpIfSet { target, .. }
            | Op::NextItem(LoopStep { target, .. }) = &mut self.linker.ops[jump as usize]
            {
                *target = at;
            }
        }
    }

    pub(super) fn patch_to_here(&mut self, jumps: impl IntoIterator<Item = Address>) {
        self.patch_jumps(jumps, self.here());
    }

    /// Allocates consecutive slots, which last until the enclosing [`Self::scoped`] ends. Returns the
    /// first.
    pub(super) fn temporaries(&mut self, count: usize) -> Slot {
        self.frame.allocate(count)
    }

    pub(super) fn temporary(&mut self) -> Slot {
        self.temporaries(1)
    }

    /// Describes the next op, which makes a call that so many slots of the frame must outlast.
    pub(super) fn call_site(&self, slots: usize) -> CallSite {
        CallSite { frame: Slot::local(0), slots: slots as u32, resume_at: self.here() + 1 }
    }

    pub(super) fn emit_return(&mut self, node: &impl Ranged, from: Slot) {
        self.emit(node, Op::Return { from, frame: Slot::local(0) });
    }

    /// Runs `compile`, and then frees the temporaries that it allocated.
    pub(super) fn scoped<T>(
        &mut self,
        compile: impl FnOnce(&mut Self) -> Compiled<T>,
    ) -> Compiled<T> {
        let top = self.frame.top;
        let result = compile(self);
        self.frame.top = top;
        result
    }

    /// Returns the slot of the literal `None`.
    pub(super) fn none(&mut self) -> Slot {
        self.linker.constant(Value::None)
    }

    /// Resolves a name to a local, or else a captured variable, or else a global.
    pub(super) fn variable(&mut self, name: &str) -> Variable {
        let inner = self.frame.locals.get(name).or_else(|| self.frame.captures.get(name));
        if let Some(&variable) = inner {
            return variable;
        }
        let id = self.linker.name(name);
        let assigned = self.globals.assigned.contains(name);
        Variable { slot: self.linker.global(self.file, id), shared: false, assigned }
    }

    /// Returns a slot that holds the variable's value.
    pub(super) fn read(&mut self, node: &impl Ranged, name: &str) -> Slot {
        let Variable { mut slot, shared, .. } = self.variable(name);
        if shared {
            let cell = slot;
            slot = self.temporary();
            self.emit(node, Op::ReadCell { to: slot, cell });
        }
        // A global starts out as the built-in of its name, if there is one.
        if !slot.is_local()
            && let Value::Builtin(builtin) = self.linker.code.slots[slot.index()].value()
            && !self.globals.shadows_builtin(name)
        {
            self.linker.code.builtins.insert(builtin);
        }
        let before = self.here();
        let name = self.linker.name(name);
        self.linker.code.reads.push(VariableRead {
            before,
            slot,
            is_local: slot.is_local(),
            name,
            offset: offset(node),
        });
        slot
    }

    /// Assigns to a variable whatever `produce` writes to the slot that it is given.
    pub(super) fn write(
        &mut self,
        node: &impl Ranged,
        name: &str,
        produce: impl FnOnce(&mut Self, Slot) -> Compiled,
    ) -> Compiled {
        let variable = self.variable(name);
        if !variable.shared {
            return produce(self, variable.slot);
        }
        self.scoped(|this| {
            let from = this.temporary();
            produce(this, from)?;
            this.emit(node, Op::WriteCell { cell: variable.slot, from });
            Ok(())
        })
    }

    /// Like [`Self::write`], for a value that a single op produces.
    pub(super) fn write_op(
        &mut self,
        node: &impl Ranged,
        name: &str,
        op: impl FnOnce(Slot) -> Op,
    ) -> Compiled {
        self.write(node, name, |this, to| {
            this.emit(node, op(to));
            Ok(())
        })
    }
}
