//! The values of the language, and the heap that holds strings and collections.

mod compare;
mod copy;
mod display;
mod fault;
mod heap;
mod keys;
mod spares;
mod symbol;
mod table;

pub(super) use display::{Digits, Printer};
pub(super) use fault::{Cause, Fallible, Fault, Usage, fault};
pub(super) use heap::{Heap, Id, List, NumberRange, Text};
pub(super) use keys::Lookup;
pub(super) use spares::Spares;
pub(super) use symbol::{Entities, Grounds, Group, Hats, Items, Leaderboards, Symbol, Unlocks};
pub(super) use table::Table;

use super::{FileId, builtin::Builtin, code::RoutineId};
use crate::farm::Direction;

/// A drone's number in the order of spawning. Unlike a `DroneId`, it is never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Serial(pub(super) u64);

/// Rust's `==` compares heap objects by identity. The language's `==` is [`Heap::equal`].
#[derive(Clone, Copy, Debug, PartialEq)]
// A word-sized tag lets a value be copied as two whole words, which is faster.
#[repr(u64)]
pub(super) enum Value {
    None,
    Bool(bool),
    Number(f64),
    Direction(Direction),
    /// Such as `Entities.Cactus`.
    Symbol(Symbol),
    /// Such as `Entities`.
    Group(Group),
    Text(Text),
    Tuple(heap::Tuple),
    List(Id<List>),
    Set(Id<Table>),
    Dict(Id<Table>),
    Range(Id<NumberRange>),
    /// A function, with the list of cells that it has captured.
    Function(RoutineId, Id<List>),
    Builtin(Builtin),
    /// `x.f`: a list of the function and its first argument.
    Bound(Id<List>),
    Module(FileId),
    Drone(Serial),

    // The rest are internal, and never visible to a script.
    /// A variable before its first assignment.
    Unset,
    /// A variable that inner functions share: a list of one item.
    Cell(Id<List>),
    /// Part of the state of a `for` loop.
    Count(usize),
}

impl Value {
    /// As in Python, `True` is 1 and `False` is 0.
    #[inline]
    pub(super) fn number(self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Bool(truth) => Some(f64::from(truth)),
            _ => None,
        }
    }

    /// Like [`Self::number`], but not for `True` and `False`.
    #[inline(always)]
    pub(super) fn exact_number(self) -> Option<f64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub(super) fn is_in_heap(self) -> bool {
        use Value::{Bound, Dict, List, Range, Set, Text, Tuple};
        matches!(self, Text(_) | Tuple(_) | List(_) | Set(_) | Dict(_) | Range(_) | Bound(_))
    }

    pub(super) fn is_callable(self) -> bool {
        matches!(self, Self::Function(..) | Self::Builtin(_) | Self::Bound(_))
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}

impl From<u8> for Value {
    fn from(count: u8) -> Self {
        Self::Number(f64::from(count))
    }
}
