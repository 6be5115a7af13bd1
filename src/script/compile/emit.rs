//! The state of compiling one file: the frame being laid out, and the ops as they are written.

use super::{Compiled, Linker, scope::Names};
use crate::script::{
    FileId,
    code::{Address, Mention, Op, Row, Site, Slot},
    value::Value,
};
use ruff_text_size::Ranged;
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub(super) struct Variable {
    pub(super) slot: Slot,
    /// The slot holds a cell, which holds the value.
    pub(super) shared: bool,
    /// It gets its value as a parameter or by assignment, and not only from `def` or `import`.
    pub(super) assigned: bool,
}

/// Jumps that still lack their target.
pub(super) type Jumps = Vec<Address>;

#[derive(Default)]
pub(super) struct Loop {
    pub(super) breaks: Jumps,
    pub(super) continues: Jumps,
}

/// The routine being compiled.
#[derive(Default)]
pub(super) struct Frame<'t> {
    pub(super) is_function: bool,
    pub(super) locals: HashMap<&'t str, Variable>,
    pub(super) captures: HashMap<&'t str, Variable>,
    pub(super) loops: Vec<Loop>,
    /// Slots in use. Temporaries are taken and given back like a stack.
    pub(super) top: usize,
    pub(super) size: usize,
}

pub(super) struct Emitter<'l, 'f, 't> {
    pub(super) linker: &'l mut Linker<'f>,
    pub(super) file: FileId,
    pub(super) globals: Names<'t>,
    pub(super) frame: Frame<'t>,
    pub(super) block_depth: usize,
    line_starts: Vec<u32>,
    line: u32,
    starts_line: bool,
}

pub(super) fn offset(node: &impl Ranged) -> u32 {
    node.start().to_u32()
}

impl<'l, 'f, 't> Emitter<'l, 'f, 't> {
    pub(super) fn new(linker: &'l mut Linker<'f>, file: FileId, text: &str) -> Self {
        let line_ends = text.match_indices('\n').map(|(end, _)| end as u32 + 1);
        Self {
            linker,
            file,
            globals: Names::default(),
            frame: Frame::default(),
            block_depth: 0,
            line_starts: std::iter::once(0).chain(line_ends).collect(),
            line: 1,
            starts_line: false,
        }
    }

    /// The ops that follow belong to the line of `node`.
    pub(super) fn return_to_line(&mut self, node: &impl Ranged) {
        self.line = self.line_starts.partition_point(|&start| start <= offset(node)) as u32;
        self.starts_line = false;
    }

    /// The same, and a watcher sees that line begin.
    pub(super) fn begin_line(&mut self, node: &impl Ranged) {
        self.return_to_line(node);
        self.starts_line = true;
    }

    pub(super) fn end_line(&mut self) {
        self.starts_line = false;
    }

    pub(super) fn here(&self) -> Address {
        self.linker.code.ops.len() as Address
    }

    /// An error in this op will point at `node`.
    pub(super) fn emit(&mut self, node: &impl Ranged, op: Op) -> Address {
        let (address, starts_line) = (self.here(), std::mem::take(&mut self.starts_line));
        let site = Site { file: self.file, offset: offset(node), line: self.line, starts_line };
        self.linker.code.ops.push(op);
        self.linker.code.sites.push(site);
        address
    }

    pub(super) fn jump(&mut self, node: &impl Ranged) -> Address {
        self.emit(node, Op::Jump { target: 0 })
    }

    pub(super) fn aim(&mut self, jumps: impl IntoIterator<Item = Address>, at: Address) {
        for jump in jumps {
            if let Op::Jump { target }
            | Op::JumpIf { target, .. }
            | Op::JumpIfCompare { target, .. }
            | Op::JumpIfSet { target, .. }
            | Op::NextItem { target, .. } = &mut self.linker.code.ops[jump as usize]
            {
                *target = at;
            }
        }
    }

    pub(super) fn land(&mut self, jumps: impl IntoIterator<Item = Address>) {
        self.aim(jumps, self.here());
    }

    pub(super) fn temporaries(&mut self, count: usize) -> Row {
        let first = Slot::local(self.frame.top);
        self.frame.top += count;
        self.frame.size = self.frame.size.max(self.frame.top);
        Row { first, count: count as u32 }
    }

    pub(super) fn temporary(&mut self) -> Slot {
        self.temporaries(1).first
    }

    /// Gives back the temporaries that `compile` takes.
    pub(super) fn scoped<T>(
        &mut self,
        compile: impl FnOnce(&mut Self) -> Compiled<T>,
    ) -> Compiled<T> {
        let top = self.frame.top;
        let result = compile(self);
        self.frame.top = top;
        result
    }

    pub(super) fn none(&mut self) -> Slot {
        self.linker.constant(Value::None)
    }

    pub(super) fn variable(&mut self, name: &str) -> Variable {
        let inner = self.frame.locals.get(name).or_else(|| self.frame.captures.get(name));
        inner.copied().unwrap_or_else(|| {
            let id = self.linker.name(name);
            let assigned = self.globals.assigned.contains(name);
            Variable { slot: self.linker.global(self.file, id), shared: false, assigned }
        })
    }

    /// The slot from which the variable's value can be read.
    pub(super) fn read(&mut self, node: &impl Ranged, name: &str) -> Slot {
        let Variable { mut slot, shared, .. } = self.variable(name);
        if shared {
            let cell = std::mem::replace(&mut slot, self.temporary());
            self.emit(node, Op::ReadCell { to: slot, cell });
        }
        let (before, name) = (self.here(), self.linker.name(name));
        self.linker.code.mentions.push(Mention { before, slot, name, offset: offset(node) });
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

    /// [`Self::write`] for a value that one op produces.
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
