//! A value packed into eight bytes, as slots and collections hold it.
//!
//! A number is its own bits. Every other value is one of the many bit patterns that a float reads as
//! NaN, with its [`Kind`] in the high bits and its payload in the rest. So arithmetic needs no check
//! of its operands: unless both were numbers, the result is NaN.

use super::{DroneSerial, Group, Id, Sequence, ShortText, Symbol, Text, Value};
use crate::{
    farm::Direction,
    script::{FileId, builtin::Builtin, ids::RoutineId},
};
use std::ops::Range;

const PAYLOAD_BITS: u32 = 47;
/// A function's payload has its routine in so many low bits, which the limit on a program's size
/// leaves enough of. Its cells are in the rest.
const ROUTINE_BITS: u32 = 20;

/// What a word that is not a plain number holds. The order puts the kinds that [`Word`] tests for
/// together next to each other, so that one comparison tests for them all.
#[derive(Clone, Copy)]
enum Kind {
    /// The number NaN, whose own bits might be those of another kind.
    NotANumber = 1,
    Unset,
    Count,
    Measured,
    Group,
    Builtin,
    Module,
    Drone,
    Function,
    Bound,
    Cell,
    Range,
    /// A dict, or with the lowest bit set, a set.
    Table,
    /// A list, or with the lowest bit set, a tuple.
    Sequence,
    LongText,
    Bool,
    None,
    Direction,
    Symbol,
    ShortText,
}

impl Kind {
    #[rustfmt::skip]
    const ALL: [Self; 20] = [
        Self::NotANumber, Self::Unset, Self::Count, Self::Measured, Self::Group, Self::Builtin,
        Self::Module, Self::Drone, Self::Function, Self::Bound, Self::Cell, Self::Range, Self::Table,
        Self::Sequence, Self::LongText, Self::Bool, Self::None, Self::Direction, Self::Symbol,
        Self::ShortText,
    ];

    /// Returns the lowest bit pattern of this kind. Those of all numbers are below the first kind's.
    #[inline(always)]
    const fn start(self) -> u64 {
        f64::NEG_INFINITY.to_bits() + ((self as u64) << PAYLOAD_BITS)
    }

    #[inline(always)]
    const fn with(self, payload: u64) -> Word {
        Word(self.start().wrapping_add(payload))
    }
}

/// A [`Value`] in eight bytes. Rust's `==` compares the bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::script) struct Word(u64);

impl Word {
    pub(crate) const UNSET: Self = Kind::Unset.with(0);
    pub(crate) const NONE: Self = Kind::None.with(0);
    const MINUS_ZERO: Self = Self((-0.0_f64).to_bits());

    /// Returns so many zeros. Made in this way, they take no memory until they are written to.
    pub(crate) fn zeros(count: usize) -> Vec<Self> {
        vec![0; count].into_iter().map(Self).collect()
    }

    #[inline(always)]
    pub(super) fn bits(self) -> u64 {
        self.0
    }

    /// Returns the number, or NaN if the word is anything but a plain number.
    #[inline(always)]
    pub(crate) fn float(self) -> f64 {
        f64::from_bits(self.0)
    }

    /// Whether the word is a [`Value::Number`], which may be NaN.
    #[inline(always)]
    pub(crate) fn is_number(self) -> bool {
        self.0 < Kind::Unset.start()
    }

    /// Returns the value as a number, as [`Value::number`] does.
    #[inline(always)]
    pub(crate) fn number(self) -> Option<f64> {
        if self.float().is_nan() { self.value().number() } else { Some(self.float()) }
    }

    /// Returns the payload if the word is of this kind, and otherwise a number beyond all payloads.
    #[inline(always)]
    fn offset_in(self, kind: Kind) -> u64 {
        self.0.wrapping_sub(kind.start())
    }

    #[inline(always)]
    fn payload_if(self, kind: Kind) -> Option<u64> {
        Some(self.offset_in(kind)).filter(|offset| offset >> PAYLOAD_BITS == 0)
    }

    /// Whether the word's kind is one of these. The end is left out.
    #[inline(always)]
    fn is_among(self, kinds: Range<Kind>) -> bool {
        self.offset_in(kinds.start) < (kinds.end as u64 - kinds.start as u64) << PAYLOAD_BITS
    }

    /// Whether the word is a handle into a heap.
    #[inline(always)]
    pub(super) fn is_handle(self) -> bool {
        self.is_among(Kind::Function..Kind::Bool)
    }

    /// Whether the word is a truth value, `None`, a constant or a short string. Two such are equal
    /// just when their bits are.
    #[inline(always)]
    pub(crate) fn is_atom(self) -> bool {
        self.0 >= Kind::Bool.start()
    }

    /// Whether the word is `None`, a constant or a short string, which equals no other word.
    #[inline(always)]
    pub(super) fn equals_only_itself(self) -> bool {
        self.0 >= Kind::None.start()
    }

    /// Whether the word is a plain number, an atom, a string or a collection other than a range.
    #[inline(always)]
    pub(super) fn is_data_or_table(self) -> bool {
        !self.is_among(Kind::NotANumber..Kind::Table)
    }

    /// Whether the word is a plain number, an atom, a string, a list or a tuple.
    #[inline(always)]
    pub(crate) fn is_data(self) -> bool {
        !self.is_among(Kind::NotANumber..Kind::Sequence)
    }

    /// Whether the word is the usual one for its value, and all of that value. `True` and -0 are not,
    /// since they equal 1 and 0.
    #[inline(always)]
    pub(crate) fn is_plain_key(self) -> bool {
        if self == Self::MINUS_ZERO {
            std::hint::cold_path();
            return false;
        }
        !self.is_among(Kind::NotANumber..Kind::None)
    }

    #[inline(always)]
    pub(crate) fn bool(self) -> Option<bool> {
        let offset = self.offset_in(Kind::Bool);
        (offset <= 1).then_some(offset == 1)
    }

    /// Returns the size in a [`Value::Measured`].
    #[inline(always)]
    pub(crate) fn measured(self) -> Option<u8> {
        Some(self.payload_if(Kind::Measured)? as u8)
    }

    #[inline(always)]
    pub(crate) fn is_module(self) -> bool {
        self.payload_if(Kind::Module).is_some()
    }

    // Each of these returns an object's index in its heap. For a word of another kind it is beyond
    // any heap, so that the check of the bounds also checks the kind.

    /// Returns the index of a list or a tuple.
    #[inline(always)]
    pub(super) fn sequence_index(self) -> u64 {
        self.offset_in(Kind::Sequence) >> 1
    }

    #[inline(always)]
    pub(super) fn list_index(self) -> u64 {
        self.offset_in(Kind::Sequence).rotate_right(1)
    }

    /// Returns the index of a dict or a set.
    #[inline(always)]
    pub(super) fn table_index(self) -> u64 {
        self.offset_in(Kind::Table) >> 1
    }

    #[inline(always)]
    pub(super) fn dict_index(self) -> u64 {
        self.offset_in(Kind::Table).rotate_right(1)
    }

    #[inline(always)]
    pub(super) fn set_index(self) -> u64 {
        (self.offset_in(Kind::Table) ^ 1).rotate_right(1)
    }

    #[inline(always)]
    pub(super) fn long_text_index(self) -> u64 {
        self.offset_in(Kind::LongText)
    }

    #[inline(always)]
    pub(super) fn range_index(self) -> u64 {
        self.offset_in(Kind::Range)
    }

    #[inline(always)]
    pub(super) fn cell_index(self) -> u64 {
        self.offset_in(Kind::Cell)
    }

    /// Whether the word of a list or a tuple is that of a tuple.
    #[inline(always)]
    pub(crate) fn is_tuple(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline(always)]
    pub(super) fn short_text(self) -> Option<ShortText> {
        self.payload_if(Kind::ShortText).map(ShortText::from_bits)
    }

    #[inline(always)]
    pub(crate) fn text(self) -> Option<Text> {
        if let Some(short) = self.short_text() {
            return Some(Text::Short(short));
        }
        Some(Text::Long(Id::new(self.payload_if(Kind::LongText)? as usize)))
    }

    /// Returns a function's routine and cells.
    #[inline(always)]
    pub(crate) fn function(self) -> Option<(RoutineId, Id<Sequence>)> {
        let payload = self.payload_if(Kind::Function)?;
        let routine = RoutineId((payload % (1 << ROUTINE_BITS)) as u32);
        Some((routine, Id::new((payload >> ROUTINE_BITS) as usize)))
    }

    /// Returns the number in a [`Value::Count`].
    #[inline(always)]
    pub(crate) fn count(self) -> usize {
        self.offset_in(Kind::Count) as usize
    }

    /// Unpacks the word.
    #[inline]
    pub(crate) fn value(self) -> Value {
        let rank = self.offset_in(Kind::NotANumber) >> PAYLOAD_BITS;
        let Some(&kind) = Kind::ALL.get(rank as usize) else { return Value::Number(self.float()) };
        let payload = self.0 % (1 << PAYLOAD_BITS);
        let index = payload as usize;
        let is_odd = payload & 1 == 1;
        match kind {
            Kind::NotANumber => Value::Number(f64::NAN),
            Kind::Unset => Value::Unset,
            Kind::Count => Value::Count(index),
            Kind::Measured => Value::Measured(payload as u8),
            Kind::Group => Value::Group(Group::ALL[index]),
            Kind::Builtin => Value::Builtin(Builtin::ALL[index]),
            Kind::Module => Value::Module(FileId(payload as u16)),
            Kind::Drone => Value::Drone(DroneSerial(payload)),
            Kind::Function => {
                self.function().map_or(Value::Unset, |(id, cells)| Value::Function(id, cells))
            }
            Kind::Bound => Value::Bound(Id::new(index)),
            Kind::Cell => Value::Cell(Id::new(index)),
            Kind::Range => Value::Range(Id::new(index)),
            Kind::Table if is_odd => Value::Set(Id::new(index / 2)),
            Kind::Table => Value::Dict(Id::new(index / 2)),
            Kind::Sequence if is_odd => Value::Tuple(Id::new(index / 2)),
            Kind::Sequence => Value::List(Id::new(index / 2)),
            Kind::LongText => Value::Text(Text::Long(Id::new(index))),
            Kind::Bool => Value::Bool(is_odd),
            Kind::None => Value::None,
            Kind::Direction => Value::Direction(Direction::ALL[index]),
            Kind::Symbol => Value::Symbol(Symbol::from_number(index)),
            Kind::ShortText => Value::Text(Text::Short(ShortText::from_bits(payload))),
        }
    }
}

impl Value {
    /// Packs the value.
    #[inline(always)]
    pub(in crate::script) fn word(self) -> Word {
        match self {
            Self::Number(number) if number.is_nan() => Kind::NotANumber.with(0),
            Self::Number(number) => Word(number.to_bits()),
            Self::Unset => Word::UNSET,
            Self::Count(count) => Kind::Count.with(count as u64),
            Self::Measured(size) => Kind::Measured.with(size.into()),
            Self::Group(group) => Kind::Group.with(group as u64),
            Self::Builtin(builtin) => Kind::Builtin.with(builtin.index() as u64),
            Self::Module(file) => Kind::Module.with(file.0.into()),
            Self::Drone(serial) => Kind::Drone.with(serial.0),
            Self::Function(routine, cells) => {
                Kind::Function.with((cells.index() as u64) << ROUTINE_BITS | u64::from(routine.0))
            }
            Self::Bound(id) => Kind::Bound.with(id.index() as u64),
            Self::Cell(id) => Kind::Cell.with(id.index() as u64),
            Self::Range(id) => Kind::Range.with(id.index() as u64),
            Self::Dict(id) => Kind::Table.with((id.index() as u64) << 1),
            Self::Set(id) => Kind::Table.with((id.index() as u64) << 1 | 1),
            Self::List(id) => Kind::Sequence.with((id.index() as u64) << 1),
            Self::Tuple(id) => Kind::Sequence.with((id.index() as u64) << 1 | 1),
            Self::Text(Text::Long(id)) => Kind::LongText.with(id.index() as u64),
            Self::Bool(truth) => Kind::Bool.with(truth.into()),
            Self::None => Word::NONE,
            Self::Direction(direction) => Kind::Direction.with(direction as u64),
            Self::Symbol(symbol) => Kind::Symbol.with(symbol.number() as u64),
            Self::Text(Text::Short(text)) => Kind::ShortText.with(text.bits()),
        }
    }
}

impl From<Word> for Value {
    #[inline(always)]
    fn from(word: Word) -> Self {
        word.value()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::{limits, value::Heap};

    #[test]
    fn every_kind_of_value_is_unpacked_as_it_was_packed() {
        let last = (1 << 26) - 1;
        let last_routine =
            RoutineId((limits::SOURCE_BYTES / "def f():1\n".len() + limits::FILES) as u32);
        let mut heap = Heap::default();
        let mut values = vec![
            Value::None,
            Value::Unset,
            Value::Bool(false),
            Value::Bool(true),
            Value::Measured(u8::MAX),
            Value::Count(limits::LENGTH),
            Value::Module(FileId(u16::MAX)),
            Value::Drone(DroneSerial(1 << 40)),
            Value::Function(last_routine, Id::new(last)),
            Value::Range(Id::new(last)),
        ];
        values.extend([0.0, -1.5, f64::MAX, f64::INFINITY, f64::NEG_INFINITY].map(Value::Number));
        values.extend(
            [Value::List, Value::Tuple, Value::Bound, Value::Cell].map(|of| of(Id::new(last))),
        );
        values.extend([Value::Set, Value::Dict].map(|of| of(Id::new(last))));
        values.extend(
            ["", "\x7f\x7f\x7f\x7f\x7f\x7f", "선인장"].map(|text| Value::Text(heap.add_text(text))),
        );
        values.extend(Direction::ALL.map(Value::Direction));
        values.extend(Builtin::ALL.iter().copied().map(Value::Builtin));
        for &group in Group::ALL {
            values.push(Value::Group(group));
            values.extend(group.members().iter().copied().map(Value::Symbol));
        }
        for value in values {
            assert_eq!(value.word().value(), value);
            assert_eq!(value.word().float().is_nan(), !matches!(value, Value::Number(_)));
        }
    }

    #[test]
    fn a_nan_stays_a_number_whatever_its_bits() {
        for bits in [f64::NAN.to_bits(), Word::NONE.0, u64::MAX] {
            let number = Value::Number(f64::from_bits(bits)).word().number();
            assert!(number.is_some_and(f64::is_nan));
        }
    }
}
