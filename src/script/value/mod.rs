//! The values of the language, and the heap that holds strings and collections.

mod collection;
mod compare;
mod copy;
mod detached;
mod fault;
mod heap;
mod keys;
mod sequence;
mod symbol;
mod table;
mod text;
mod word;

pub(super) use detached::DetachedValue;
pub(super) use fault::{Cause, Fallible, Fault, Usage, check_length, fault};
pub(super) use heap::{Heap, Id, NumberRange};
pub(super) use keys::is_one_tick_key;
pub(super) use sequence::Sequence;
pub(super) use symbol::{Entities, Grounds, Group, Hats, Items, Leaderboards, Symbol, Unlocks};
pub(super) use table::{EntryPlace, Table};
use text::ShortText;
pub(super) use text::Text;
pub(super) use word::Word;

use super::{FileId, builtin::Builtin, ids::RoutineId};
use crate::farm::Direction;

/// A drone's number in the order of spawning. Unlike a `DroneId`, it is never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct DroneSerial(pub(super) u64);

/// What a variable or an item holds. A string or a collection is only a handle into a [`Heap`].
/// It is stored as a [`Word`], and unpacked where the kind has to be told.
///
/// Rust's `==` compares heap objects by identity. The language's `==` is [`Heap::equal`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    None,
    Bool(bool),
    Number(f64),
    /// A size as `measure` gave it. To a script it is a number like any other, but the run counts
    /// how often two such are compared. Arithmetic on it gives a plain number.
    Measured(u8),
    Direction(Direction),
    /// A constant, such as `Entities.Cactus`.
    Symbol(Symbol),
    /// A group of constants, such as `Entities`.
    Group(Group),
    Text(Text),
    Tuple(Id<Sequence>),
    List(Id<Sequence>),
    Set(Id<Table>),
    Dict(Id<Table>),
    Range(Id<NumberRange>),
    /// A function, with the list of cells that it has captured.
    Function(RoutineId, Id<Sequence>),
    Builtin(Builtin),
    /// The value of `x.f`, kept as a list of the function `f` and its first argument `x`.
    Bound(Id<Sequence>),
    Module(FileId),
    Drone(DroneSerial),

    // The rest are internal, and never visible to a script.
    /// A variable before its first assignment.
    Unset,
    /// A variable that inner functions share: a list of one item.
    Cell(Id<Sequence>),
    /// A `for` loop's place in its collection, or the collection's length when the loop began. A frame
    /// has one too, for the number of its slots that are in use.
    Count(usize),
}

impl Value {
    /// The places of `f` and of `x` in the sequence of a [`Self::Bound`].
    pub(super) const BOUND_FUNCTION: usize = 0;
    pub(super) const BOUND_ARGUMENT: usize = 1;

    /// Returns the value as a number. As in Python, `True` is 1 and `False` is 0.
    #[inline]
    pub(super) fn number(self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Measured(size) => Some(f64::from(size)),
            Self::Bool(truth) => Some(f64::from(truth)),
            _ => None,
        }
    }

    /// Whether the value's printed form depends on the contents of the heap.
    pub(super) fn prints_from_heap(self) -> bool {
        use Value::{Bound, Dict, List, Range, Set, Text, Tuple};
        matches!(self, Text(_) | Tuple(_) | List(_) | Set(_) | Dict(_) | Range(_) | Bound(_))
    }

    #[inline]
    pub(super) fn is_callable(self) -> bool {
        matches!(self, Self::Function(..) | Self::Builtin(_) | Self::Bound(_))
    }
}

impl From<usize> for Value {
    #[inline(always)]
    fn from(count: usize) -> Self {
        // A signed integer converts to a float in one instruction, and an unsigned one does not.
        Self::Number(count as i64 as f64)
    }
}

impl From<u8> for Value {
    fn from(count: u8) -> Self {
        Self::Number(f64::from(count))
    }
}
