//! Values that pass between a script and the game, such as a function's arguments and its result.

use super::{
    builtin::direction_name,
    limits,
    value::{DetachedValue, Fallible, Heap, Id, Table, Usage, Value, Word},
    vm::Vm,
};
use crate::farm::Direction;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The most items and bytes of text in one value that is read from a script.
pub(crate) const MOST_DATA_ITEMS: usize = 200_000;
/// How deep such a value's collections may be nested. This also ends a list that holds itself.
const DEEPEST: usize = 30;
/// Two fractions count as the same if they differ by less than this share, since the order of a
/// sum changes its last digits.
const TOLERANCE: f64 = 1e-9;

/// A value of the language that belongs to no run. `Display` writes it as code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Data {
    None,
    Bool(bool),
    Number(f64),
    Text(String),
    Direction(Direction),
    List(Vec<Self>),
    Tuple(Vec<Self>),
    Set(Vec<Self>),
    Dict(Vec<(Self, Self)>),
    /// Anything else, such as a function or a range, as a message would show it. It cannot be
    /// passed back to a script.
    Other(String),
}

impl Data {
    /// Makes a dict whose keys are texts.
    pub(crate) fn record<'a>(entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let entries = entries.into_iter().map(|(key, value)| (Self::Text(key.into()), value));
        Self::Dict(entries.collect())
    }

    /// Returns a dict's value for a key that is a text.
    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        let Self::Dict(entries) = self else { return None };
        let entry = entries.iter().find(|(name, _)| name.text() == Some(key));
        entry.map(|(_, value)| value)
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Returns the items of a list or a tuple.
    pub(crate) fn items(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) | Self::Tuple(items) => Some(items),
            _ => None,
        }
    }

    /// Returns the number, if it is whole and not negative.
    pub(crate) fn count(&self) -> Option<u64> {
        match *self {
            Self::Number(number) if number >= 0.0 && number.fract() == 0.0 => Some(number as u64),
            _ => None,
        }
    }

    /// Returns the values that this one holds directly.
    fn parts(&self) -> Vec<&Self> {
        match self {
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => items.iter().collect(),
            Self::Dict(entries) => entries.iter().flat_map(|(key, value)| [key, value]).collect(),
            _ => Vec::new(),
        }
    }

    /// Returns how much there is to read in the value: its items and letters, at any depth.
    pub(crate) fn bulk(&self) -> usize {
        let letters = self.text().map_or(0, |text| text.chars().count());
        1 + letters + self.parts().into_iter().map(Self::bulk).sum::<usize>()
    }

    /// Whether a script can be given the value.
    pub(crate) fn is_passable(&self) -> bool {
        !matches!(self, Self::Other(_)) && self.parts().into_iter().all(Self::is_passable)
    }

    /// Compares as the language's `==` does, but forgives the rounding of fractions.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let all_same = |ours: Vec<&Self>, theirs: Vec<&Self>| {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| a.is_same_as(b))
        };
        match (self, other) {
            (&Self::Bool(truth), number @ Self::Number(_))
            | (number @ Self::Number(_), &Self::Bool(truth)) => {
                *number == Self::Number(truth.into())
            }
            (&Self::Number(a), &Self::Number(b)) if a.fract() != 0.0 || b.fract() != 0.0 => {
                a == b || (a - b).abs() <= TOLERANCE * a.abs().min(b.abs()).max(1.0)
            }
            (Self::List(_), Self::List(_)) | (Self::Tuple(_), Self::Tuple(_)) => {
                all_same(self.parts(), other.parts())
            }
            (Self::Set(_), Self::Set(_)) | (Self::Dict(_), Self::Dict(_)) => {
                all_same(self.sorted().parts(), other.sorted().parts())
            }
            _ => self == other,
        }
    }

    /// Returns a copy of a set or a dict with its keys in a fixed order.
    fn sorted(&self) -> Self {
        let mut sorted = self.clone();
        match &mut sorted {
            Self::Set(keys) => keys.sort_by_cached_key(Self::to_string),
            Self::Dict(entries) => entries.sort_by_cached_key(|(key, _)| key.to_string()),
            _ => {}
        }
        sorted
    }

    /// Copies a value out of a drone's memory. Returns `None` if it is too large or too deep.
    pub(super) fn read(vm: &Vm, value: Value) -> Option<Self> {
        Reader { vm, room: MOST_DATA_ITEMS }.read(value, 0)
    }

    /// Builds the value in a heap of its own.
    pub(super) fn detach(&self) -> Fallible<DetachedValue> {
        let mut heap = Heap::default();
        let value = self.add_to(&mut heap)?.word();
        Ok(DetachedValue { heap, value })
    }

    fn add_to(&self, heap: &mut Heap) -> Fallible<Value> {
        let parts = self.parts().into_iter().map(|part| part.add_to(heap).map(Value::word));
        let parts: Vec<Word> = parts.collect::<Fallible<_>>()?;
        Ok(match self {
            Self::None | Self::Other(_) => Value::None,
            &Self::Bool(truth) => Value::Bool(truth),
            &Self::Number(number) => Value::Number(number),
            Self::Text(text) => Value::Text(heap.add_text(text)),
            &Self::Direction(direction) => Value::Direction(direction),
            Self::List(_) => Value::List(heap.add_sequence(parts)),
            Self::Tuple(_) => Value::Tuple(heap.add_sequence(parts)),
            Self::Set(_) => {
                Value::Set(add_table(heap, parts.iter().map(|&key| [key, Word::NONE]))?)
            }
            Self::Dict(_) => Value::Dict(add_table(heap, parts.as_chunks().0.iter().copied())?),
        })
    }
}

/// Adds a table of keys and values.
fn add_table(heap: &mut Heap, entries: impl Iterator<Item = [Word; 2]>) -> Fallible<Id<Table>> {
    let mut usage = Usage { fuel: limits::STEPS, ..Usage::default() };
    let table = heap.add_table(0);
    for [key, value] in entries {
        heap.insert(table, key, value, &mut usage)?;
    }
    Ok(table)
}

/// Copies values out of a drone's memory, for as long as there is room.
struct Reader<'a, 'c> {
    vm: &'a Vm<'c>,
    room: usize,
}

impl Reader<'_, '_> {
    fn read(&mut self, value: Value, depth: usize) -> Option<Data> {
        let vm = self.vm;
        let text_bytes = value.word().text().map_or(0, |text| vm.heap.byte_count(text));
        self.room = self.room.checked_sub(1 + text_bytes)?;
        if depth > DEEPEST {
            return None;
        }
        let heap = &vm.heap;
        let mut inner = |item: Word| self.read(item.value(), depth + 1);
        Some(match value {
            Value::None => Data::None,
            Value::Bool(truth) => Data::Bool(truth),
            Value::Number(number) => Data::Number(number),
            Value::Measured(size) => size.into(),
            Value::Text(text) => Data::Text(heap.string(&text).into_owned()),
            Value::Direction(direction) => Data::Direction(direction),
            Value::List(id) => {
                Data::List(heap[id].iter().copied().map(inner).collect::<Option<_>>()?)
            }
            Value::Tuple(id) => {
                Data::Tuple(heap[id].iter().copied().map(inner).collect::<Option<_>>()?)
            }
            Value::Set(id) => {
                Data::Set(heap.pairs(id).map(|(key, _)| inner(key)).collect::<Option<_>>()?)
            }
            Value::Dict(id) => {
                let entry = |(key, value)| Some((inner(key)?, inner(value)?));
                Data::Dict(heap.pairs(id).map(entry).collect::<Option<_>>()?)
            }
            other => Data::Other(vm.preview(other)),
        })
    }
}

impl From<u64> for Data {
    fn from(count: u64) -> Self {
        Self::Number(count as f64)
    }
}

impl From<u8> for Data {
    fn from(count: u8) -> Self {
        Self::Number(count.into())
    }
}

impl fmt::Display for Data {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => formatter.write_str("None"),
            Self::Bool(truth) => formatter.write_str(if *truth { "True" } else { "False" }),
            // Adding zero turns -0 into 0.
            Self::Number(number) => write!(formatter, "{}", number + 0.0),
            Self::Text(text) => write!(formatter, "{quote}{text}{quote}", quote = quote_for(text)),
            &Self::Direction(direction) => formatter.write_str(direction_name(direction)),
            Self::List(items) => write!(formatter, "[{}]", with_commas(items)),
            Self::Tuple(items) if items.len() == 1 => write!(formatter, "({},)", items[0]),
            Self::Tuple(items) => write!(formatter, "({})", with_commas(items)),
            Self::Set(keys) if keys.is_empty() => formatter.write_str("set()"),
            Self::Set(keys) => write!(formatter, "{{{}}}", with_commas(keys)),
            Self::Dict(entries) => {
                let entries = entries.iter().map(|(key, value)| format!("{key}: {value}"));
                write!(formatter, "{{{}}}", with_commas(entries))
            }
            Self::Other(shown) => formatter.write_str(shown),
        }
    }
}

/// Picks quotes that the text does not hold, because the language's strings have no escapes.
fn quote_for(text: &str) -> &'static str {
    let fits = |quote: &&str| !text.contains(quote) && !text.contains('\n');
    ["\"", "'"].into_iter().find(fits).unwrap_or("\"\"\"")
}

pub(super) fn with_commas(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}
