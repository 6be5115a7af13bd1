//! A compiled program: instructions that work on numbered slots.

mod shortcut;

pub(super) use shortcut::{Outcomes, Shortcut};

use super::{
    FileId, ScriptError, Source,
    builtin::Builtin,
    note::Doubt,
    value::{Heap, Value},
};
use crate::message::Message;
use indexmap::{IndexMap, IndexSet};

/// The global that tells a file whether it was imported.
pub(super) const MODULE_NAME: &str = "__name__";

/// The address of a value. A drone has one array of slots: first the *statics* (the globals and
/// literals of every file), then a frame of *locals* for each call in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot(u32);

impl Slot {
    const STATIC: u32 = 1 << 31;

    pub(super) fn of_static(index: usize) -> Self {
        Self(index as u32 | Self::STATIC)
    }

    pub(super) fn local(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline]
    pub(super) fn is_local(self) -> bool {
        self.0 & Self::STATIC == 0
    }

    /// Returns the index within a frame. For a static, that is beyond any frame.
    #[inline(always)]
    pub(super) fn as_local(self) -> usize {
        self.0 as usize
    }

    /// Returns the index among the statics. For a local, that is beyond them all.
    #[inline(always)]
    pub(super) fn as_static(self) -> usize {
        (self.0 ^ Self::STATIC) as usize
    }

    #[inline]
    pub(super) fn after(self, slots: usize) -> Self {
        Self(self.0 + slots as u32)
    }

    /// Returns the index into a drone's array, given that the current frame starts at `base`.
    #[inline(always)]
    pub(super) fn index(self, base: usize) -> usize {
        (self.0 & !Self::STATIC) as usize + if self.is_local() { base } else { 0 }
    }
}

/// Consecutive locals, such as the arguments of a call.
#[derive(Clone, Copy, Debug)]
pub(super) struct SlotRange {
    pub(super) first: Slot,
    pub(super) count: u32,
}

/// An index into [`Code::ops`].
pub(super) type Address = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct NameId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct RoutineId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    /// `+=`, which extends a list in place.
    Extend,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    NotIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unary {
    Plus,
    Minus,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Collection {
    List,
    Set,
    /// Keys and values alternate.
    Dict,
}

/// How a call reaches its function. It costs a tick unless that is by the function's own name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Route {
    /// By the name of a built-in, which nothing assigns.
    Builtin,
    /// By another name that only `def` or `import` binds.
    Name,
    /// As the result of a call, as in `make()()`.
    Result,
    /// Through a variable or a collection.
    Indirect,
}

/// One instruction. A `ticks` field is an extra cost from the enclosing syntax, such as an `if`.
#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub(super) enum Op {
    Tick,
    Copy { to: Slot, from: Slot },
    Unary { operator: Unary, to: Slot, from: Slot },
    Binary { operator: Operator, to: Slot, left: Slot, right: Slot },
    Compare { test: Comparison, to: Slot, left: Slot, right: Slot },

    Jump { target: Address },
    JumpIf { value: Slot, is: bool, ticks: u16, target: Address },
    JumpIfCompare { test: Comparison, left: Slot, right: Slot, is: bool, ticks: u16, target: Address },
    /// Skips the default of a parameter that was given.
    JumpIfSet { parameter: Slot, target: Address },
    /// `state` and the two slots after it hold the collection, a cursor and the first length.
    StartLoop { state: Slot },
    /// Jumps if there is another item.
    NextItem { to: Slot, state: Slot, target: Address },

    Tuple { to: Slot, items: SlotRange },
    Build { kind: Collection, to: Slot, items: SlotRange },
    Unpack { to: SlotRange, from: Slot },
    Item { to: Slot, of: Slot, key: Slot },
    SetItem { of: Slot, key: Slot, from: Slot },
    /// `bounds` and the two slots after it hold the start, the end and the step.
    Slice { to: Slot, of: Slot, bounds: Slot },

    /// Moves a local into a cell, which inner functions can share.
    Share { local: Slot },
    ReadCell { to: Slot, cell: Slot },
    WriteCell { cell: Slot, from: Slot },
    Define { to: Slot, routine: RoutineId },
    /// `name` is the callee as written. The slot after the arguments is free, for a bound one.
    Call { to: Slot, callee: Slot, arguments: SlotRange, name: NameId, route: Route },
    /// `x.name(…)`, where `x` is the first argument. Unless `x` is a module, `callee` is called.
    /// `indirect` says that `x` comes from a variable or an expression.
    CallMethod { to: Slot, callee: Slot, arguments: SlotRange, name: NameId, route: Route, indirect: bool },
    Return { from: Slot },

    /// Runs a file in a frame that starts at `frame`, unless it has been started before.
    Import { file: FileId, frame: Slot },
    ImportAll { from: FileId, into: FileId },
    /// An error that the game raises only when it is reached: an index into [`Code::failures`].
    Fail { reason: u32 },
    Warning { doubt: Doubt },
    Member { to: Slot, of: Slot, name: NameId },
    /// `of.name` as a value: a member, or else `function` with `of` bound as its first argument.
    Attribute { to: Slot, of: Slot, name: NameId, function: Slot },
    SetMember { of: Slot, name: NameId, from: Slot, ticks: u16 },
}

/// Where in the source an instruction came from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Location {
    pub(super) file: FileId,
    /// The byte offset in the file.
    pub(super) offset: u32,
    /// The first line of its statement.
    pub(super) line: u32,
    pub(super) starts_line: bool,
}

/// Records where a variable is read, so that an "undefined" error can point at its name.
#[derive(Clone, Copy, Debug)]
pub(super) struct VariableRead {
    pub(super) before: Address,
    pub(super) slot: Slot,
    pub(super) name: NameId,
    pub(super) offset: u32,
}

/// The body of a function or of a file.
#[derive(Debug, Default)]
pub(super) struct Routine {
    pub(super) name: NameId,
    pub(super) entry: Address,
    pub(super) required: usize,
    pub(super) parameters: usize,
    /// The names of a frame's first slots: the parameters, then the other locals.
    pub(super) locals: Vec<NameId>,
    /// The cells that it captures, as slots in the enclosing function's frame. In its own frame
    /// they follow the locals.
    pub(super) captures: Vec<Slot>,
    pub(super) frame_size: usize,
    /// Whether the function around it returns it by name.
    pub(super) is_returned: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Module {
    pub(super) body: Result<RoutineId, ScriptError>,
    pub(super) globals: IndexMap<NameId, Slot>,
    /// The globals that the variables view shows.
    pub(super) variables: Vec<(NameId, Slot)>,
}

#[derive(Debug, Default)]
pub(super) struct Code {
    pub(super) ops: Vec<Op>,
    /// The shortcut of each op.
    pub(super) shortcuts: Vec<Shortcut>,
    /// The location of each op.
    pub(super) locations: Vec<Location>,
    /// Sorted by address.
    pub(super) reads: Vec<VariableRead>,
    /// The built-in functions that any file refers to.
    pub(super) builtins: IndexSet<Builtin>,
    /// Whether the main file's top level has a line that is just a call of a script's function.
    pub(super) starts_own_function: bool,
    pub(super) routines: Vec<Routine>,
    pub(super) names: IndexSet<String>,
    /// The initial values of the statics. Their strings are in `literals`.
    pub(super) statics: Vec<Value>,
    pub(super) literals: Heap,
    /// `sources` and `modules` are both indexed by [`FileId`].
    pub(super) sources: Vec<Source>,
    pub(super) modules: Vec<Module>,
    pub(super) failures: Vec<Message>,
}

impl Code {
    pub(super) fn name(&self, id: NameId) -> &str {
        &self.names[id.0 as usize]
    }

    #[inline]
    pub(super) fn routine(&self, id: RoutineId) -> &Routine {
        &self.routines[id.0 as usize]
    }

    pub(super) fn module(&self, file: FileId) -> &Module {
        &self.modules[file.index()]
    }

    pub(super) fn source(&self, file: FileId) -> &Source {
        &self.sources[file.index()]
    }
}
