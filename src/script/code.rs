//! A compiled program: instructions that work on numbered slots.

pub(super) use super::ids::{Address, NameId, RoutineId, Slot};

use super::{
    FileId, ScriptError, Source,
    builtin::{Builtin, Library},
    value::{Heap, Word},
    vm::Instruction,
    warning::WarningKind,
};
use crate::message::Message;
use indexmap::{IndexMap, IndexSet};

/// The global that tells a file whether it was imported.
pub(super) const MODULE_NAME: &str = "__name__";

/// An arithmetic operator, which takes two values.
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

/// An operator that tests two values, and gives `True` or `False`.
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

/// An operator that takes one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unary {
    Plus,
    Minus,
    Not,
}

/// The kind of mutable collection that [`Op::Build`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Collection {
    List,
    Set,
    /// A dict, whose keys and values alternate among the items.
    Dict,
}

/// How a call reaches its function. A call costs a tick unless it uses the function's own name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CallRoute {
    /// By the name of a built-in, which nothing assigns.
    Builtin,
    /// By another name that only `def` or `import` binds.
    Name,
    /// As the result of a call, as in `make()()`.
    Result,
    /// Through a variable or a collection.
    Indirect,
}

/// The slots of an operator: `to = left ∘ right`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Operands {
    pub(super) to: Slot,
    pub(super) left: Slot,
    pub(super) right: Slot,
}

/// A jump that is taken if the comparison of two slots comes out as `is`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub(super) left: Slot,
    pub(super) right: Slot,
    pub(super) is: bool,
    pub(super) ticks: u16,
    pub(super) target: Address,
}

/// A jump that is taken if the truth of a slot's value is `is`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Condition {
    pub(super) value: Slot,
    pub(super) is: bool,
    pub(super) ticks: u16,
    pub(super) target: Address,
}

/// Writes a `for` loop's next item to `to` and jumps, if there is another item.
#[derive(Clone, Copy, Debug)]
pub(super) struct LoopStep {
    pub(super) to: Slot,
    pub(super) collection: Slot,
    pub(super) cursor: Slot,
    pub(super) target: Address,
}

impl LoopStep {
    // A loop's state is its collection, a cursor and, for a set or a dict, its length at the start.
    pub(super) const CURSOR: usize = 1;
    pub(super) const LENGTH_AT_START: usize = 2;
    pub(super) const STATE_SLOTS: usize = 3;
}

/// A call, as it is written.
#[derive(Debug)]
pub(super) struct Call {
    pub(super) to: Slot,
    pub(super) callee: Slot,
    /// Where the value of each argument is found.
    pub(super) arguments: Box<[Slot]>,
    pub(super) caller: CallSite,
    /// The callee's name.
    pub(super) name: NameId,
    pub(super) route: CallRoute,
    pub(super) form: CallForm,
}

impl Call {
    /// The most arguments of an [`Op::CallLibrary`].
    pub(super) const MOST_DIRECT_ARGUMENTS: usize = 3;
}

/// What a routine needs in order to go on after one of its calls.
#[derive(Clone, Copy, Debug)]
pub(super) struct CallSite {
    pub(super) frame: Slot,
    /// How many slots of its frame must outlast the call, from the first on.
    pub(super) slots: u32,
    pub(super) resume_at: Address,
}

/// Whether a call is written `f(x)` or `x.f()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CallForm {
    Function,
    /// `x.name(…)`, where `x` is the first argument. Unless `x` is a module, `callee` is called.
    /// `indirect` says that `x` comes from a variable or an expression.
    Method {
        indirect: bool,
    },
}

/// One instruction. A `ticks` field is an extra cost from the enclosing syntax, such as an `if`. A
/// conditional jump is taken if its condition equals `is`.
///
/// An op reads variables and literals where they are, so that no op is spent on copying them.
#[derive(Debug)]
#[rustfmt::skip]
pub(super) enum Op {
    /// Costs game ticks, and does nothing else.
    Tick { ticks: u32 },
    Copy { to: Slot, from: Slot },
    Unary { operator: Unary, to: Slot, from: Slot },
    // Each operator has an op of its own, so that one jump finds its code.
    Add(Operands),
    Extend(Operands),
    Subtract(Operands),
    Multiply(Operands),
    Divide(Operands),
    FloorDivide(Operands),
    Remainder(Operands),
    Power(Operands),
    Compare(Comparison, Operands),

    Jump { target: Address },
    JumpIf(Condition),
    JumpIfEqual(Branch),
    JumpIfLess(Branch),
    JumpIfAtMost(Branch),
    JumpIfGreater(Branch),
    JumpIfAtLeast(Branch),
    JumpIfIn(Branch),
    /// Skips the default of a parameter that was given.
    JumpIfSet { parameter: Slot, target: Address },
    /// Starts a `for` loop over the collection in `state`, the first slot of the loop's state.
    StartLoop { state: Slot },
    NextItem(LoopStep),

    Tuple { to: Slot, items: Box<[Slot]> },
    Build { kind: Collection, to: Slot, items: Box<[Slot]> },
    Unpack { to: Box<[Slot]>, from: Slot },
    Item { to: Slot, of: Slot, key: Slot },
    SetItem { of: Slot, key: Slot, from: Slot },
    /// The same two, where the key is a short string that is written out, as in `node["left"]`.
    Field { to: Slot, of: Slot, key: Slot },
    SetField { of: Slot, key: Slot, from: Slot },
    /// `bounds` hold the start, the end and the step.
    Slice { to: Slot, of: Slot, bounds: Box<[Slot; 3]> },

    /// Moves a local into a cell, which inner functions can share.
    Share { local: Slot },
    ReadCell { to: Slot, cell: Slot },
    WriteCell { cell: Slot, from: Slot },
    /// Makes a function value, which captures these cells.
    #[expect(clippy::box_collection, reason = "a wider field would make every op larger")]
    Define { to: Slot, routine: RoutineId, cells: Box<Vec<Slot>> },
    Call(Box<Call>),
    /// A call by the name of this built-in, with a number of arguments that it takes. A `def` or an
    /// `import` may still have given the name to another function.
    CallLibrary(Library, Box<Call>),
    /// The same, for a built-in that needs more than the drone's own memory.
    CallOutside(Builtin, Box<Call>),
    /// The most frequent calls of the library, which repeat their slots to have them at hand.
    CallLen { to: Slot, of: Slot, callee: Slot, call: Box<Call> },
    CallAppend { list: Slot, item: Slot, callee: Slot, call: Box<Call> },
    CallPop { to: Slot, list: Slot, callee: Slot, call: Box<Call> },
    /// Leaves the routine whose frame starts at `frame`.
    Return { from: Slot, frame: Slot },

    /// Runs a file as if it were called, unless it has been started before.
    Import { file: FileId, to: Slot, caller: CallSite },
    ImportAll { from: FileId, into: FileId },
    /// An error that the game raises only when it is reached: an index into [`Code::failures`].
    Fail { reason: u32 },
    /// Gives a warning that the compiler found.
    Warning { kind: WarningKind },
    /// Reads a module's global, or a constant of a group.
    Member { to: Slot, of: Slot, name: NameId },
    /// `of.name` as a value: a member, or else `function` with `of` bound as its first argument.
    Attribute { to: Slot, of: Slot, name: NameId, function: Slot },
    SetMember { of: Slot, name: NameId, from: Slot, ticks: u16 },
}

impl Op {
    /// Returns the call, if the op makes one.
    pub(super) fn call(&self) -> Option<&Call> {
        match self {
            Self::Call(call)
            | Self::CallLibrary(_, call)
            | Self::CallOutside(_, call)
            | Self::CallLen { call, .. }
            | Self::CallAppend { call, .. }
            | Self::CallPop { call, .. } => Some(call),
            _ => None,
        }
    }

    pub(super) fn arithmetic(operator: Operator, to: Slot, left: Slot, right: Slot) -> Self {
        let operands = Operands { to, left, right };
        match operator {
            Operator::Add => Self::Add(operands),
            Operator::Extend => Self::Extend(operands),
            Operator::Subtract => Self::Subtract(operands),
            Operator::Multiply => Self::Multiply(operands),
            Operator::Divide => Self::Divide(operands),
            Operator::FloorDivide => Self::FloorDivide(operands),
            Operator::Remainder => Self::Remainder(operands),
            Operator::Power => Self::Power(operands),
        }
    }

    pub(super) fn branch(test: Comparison, branch: Branch) -> Self {
        let opposite = Branch { is: !branch.is, ..branch };
        match test {
            Comparison::Equal => Self::JumpIfEqual(branch),
            Comparison::NotEqual => Self::JumpIfEqual(opposite),
            Comparison::Less => Self::JumpIfLess(branch),
            Comparison::AtMost => Self::JumpIfAtMost(branch),
            Comparison::Greater => Self::JumpIfGreater(branch),
            Comparison::AtLeast => Self::JumpIfAtLeast(branch),
            Comparison::In => Self::JumpIfIn(branch),
            Comparison::NotIn => Self::JumpIfIn(opposite),
        }
    }
}

/// Where in the source an instruction came from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Location {
    pub(super) file: FileId,
    /// The byte offset in the file.
    pub(super) offset: u32,
    /// The first line of its statement.
    pub(super) line: u32,
    /// Whether a run that goes line by line pauses before this op.
    pub(super) starts_line: bool,
}

/// Records where a variable is read, so that an "undefined" error can point at its name.
#[derive(Clone, Copy, Debug)]
pub(super) struct VariableRead {
    /// The address of the first op that was emitted after the read.
    pub(super) before: Address,
    pub(super) slot: Slot,
    pub(super) is_local: bool,
    pub(super) name: NameId,
    pub(super) offset: u32,
}

/// The body of a function or of a file.
#[derive(Debug, Default)]
pub(super) struct Routine {
    pub(super) name: NameId,
    pub(super) entry: Address,
    /// How many of the parameters have no default.
    pub(super) required: usize,
    pub(super) parameters: usize,
    /// The names of its parameters, then of its other locals.
    pub(super) locals: Vec<NameId>,
    /// How many cells it captures.
    pub(super) captures: usize,
    /// The first slot of its frame, which the call stack uses. The locals follow it, then the
    /// captured cells, and then the temporaries.
    pub(super) frame: Slot,
    pub(super) frame_size: usize,
    /// Whether the enclosing function has `return name` for it, which saves `make()()` a tick.
    pub(super) is_returned: bool,
}

impl Routine {
    /// The place of the first local in a frame.
    pub(super) const FIRST_LOCAL: usize = 1;

    /// Returns the slot of a local or a captured cell.
    #[inline(always)]
    pub(super) fn local(&self, nth: usize) -> Slot {
        self.frame.after(Self::FIRST_LOCAL).after(nth)
    }
}

/// One compiled file of a program.
#[derive(Clone, Debug)]
pub(super) struct Module {
    /// The file's top level, or the syntax error to raise when the file is imported.
    pub(super) body: Result<RoutineId, ScriptError>,
    pub(super) globals: IndexMap<NameId, Slot>,
    /// The globals that the variables view shows.
    pub(super) variables: Vec<(NameId, Slot)>,
}

/// Everything that the compiler makes of a program. All drones share it, and none changes it.
#[derive(Debug, Default)]
pub(super) struct Code {
    pub(super) instructions: Vec<Instruction>,
    /// The location of each op.
    pub(super) locations: Vec<Location>,
    /// Every read of a variable, sorted by address.
    pub(super) reads: Vec<VariableRead>,
    /// The built-in functions that any file refers to.
    pub(super) builtins: IndexSet<Builtin>,
    /// Whether the main file's top level has a line that is just a call of a script's function.
    pub(super) top_level_calls_own_function: bool,
    pub(super) routines: Vec<Routine>,
    pub(super) names: IndexSet<String>,
    /// The initial values of the slots. Their strings and tuples are in `literals`.
    pub(super) slots: Vec<Word>,
    pub(super) literals: Heap,
    /// `sources` and `modules` are both indexed by [`FileId`].
    pub(super) sources: Vec<Source>,
    pub(super) modules: Vec<Module>,
    /// The messages of the [`Op::Fail`]s.
    pub(super) failures: Vec<Message>,
}

impl Code {
    #[inline(always)]
    pub(super) fn op(&self, address: usize) -> &Op {
        &self.instructions[address].op
    }

    pub(super) fn ops(&self) -> impl Iterator<Item = &Op> {
        self.instructions.iter().map(|instruction| &instruction.op)
    }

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
