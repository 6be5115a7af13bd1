//! Formats values: as the game prints them, or in full for messages and the list of variables.

use super::{
    builtin::direction_name,
    code::Code,
    limits,
    value::{Fallible, Fault, Heap, Text, Value, Word},
};
use std::{
    borrow::Cow,
    collections::HashMap,
    fmt::{self, Write},
};

/// How many bytes of a value a message or the list of variables shows.
const PREVIEW_BYTES: usize = 48;

/// The steps for writing a value, and for each byte written.
const VALUE_STEPS: usize = 15;
const BYTE_STEPS: usize = 2;

/// The extra steps for a list or dict inside another, which is checked for holding itself.
const CYCLE_CHECK_STEPS: usize = 30;

/// The extra steps for a number that is written as a float, and for one of at least [`HUGE_FLOAT`].
const FLOAT_STEPS: usize = 60;
const HUGE_FLOAT_STEPS: usize = 600;
const HUGE_FLOAT: f64 = 1e19;

/// From this size on, the game may write a number in another way.
const PLAIN_NUMBER_LIMIT: f64 = 1e15;

/// Numbers below the first size, or from the second on, are written with an exponent.
const EXPONENT_BELOW: f64 = 1e-4;
const EXPONENT_FROM: f64 = 1e40;

/// The text that `str` makes of a whole number. It is quicker to make than a [`Printer`].
pub(super) struct Digits {
    buffer: [u8; 16],
    start: usize,
}

impl Digits {
    /// Returns `None` for a number that is negative, a fraction or huge.
    #[inline(always)]
    pub(super) fn of(number: f64) -> Option<Self> {
        if !(0.0..PLAIN_NUMBER_LIMIT).contains(&number) || number as i64 as f64 != number {
            return None;
        }
        let mut rest = number as i64 as u64;
        let mut buffer = [b'0'; 16];
        let mut start = buffer.len();
        while rest > 0 || start == buffer.len() {
            start -= 1;
            buffer[start] += (rest % 10) as u8;
            rest /= 10;
        }
        Some(Self { buffer, start })
    }

    #[inline]
    pub(super) fn ascii(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// Returns the steps that a [`Printer`] would have charged.
    #[inline]
    pub(super) fn steps(&self) -> usize {
        VALUE_STEPS + BYTE_STEPS * self.ascii().len()
    }
}

/// The text that one `print` writes, and the steps that formatting it took.
pub(super) struct PrintedLine {
    pub(super) text: String,
    pub(super) steps: usize,
    /// Whether the text holds a value that the game may write in another way.
    pub(super) may_differ_in_game: bool,
}

/// The identity of a list or a dict, which are the only values that can hold themselves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Container {
    List(usize),
    Dict(usize),
}

/// Formats values as text, within limits on the length and the depth.
pub(super) struct Printer<'a> {
    heap: &'a Heap,
    code: &'a Code,
    text: String,
    /// Writing fails beyond this many bytes.
    room: usize,
    depth: usize,
    /// The steps to charge, apart from those for the length of `text`.
    steps: usize,
    /// Whether to write as the game does: two decimals, no escapes, and no spaces in collections.
    as_game: bool,
    /// The lists and dicts met inside another, and whether each is still being written.
    met: HashMap<Container, bool>,
    /// The list or dict being written outside all others. It is kept apart from `met`, so that
    /// a collection with no other inside it needs no hashing.
    outermost: Option<Container>,
    may_differ_in_game: bool,
}

impl<'a> Printer<'a> {
    pub(super) fn new(heap: &'a Heap, code: &'a Code) -> Self {
        let text = String::with_capacity(16);
        Self {
            heap,
            code,
            text,
            room: limits::LENGTH,
            depth: 0,
            steps: 0,
            as_game: false,
            met: HashMap::new(),
            outermost: None,
            may_differ_in_game: false,
        }
    }

    /// Returns the line that `print` writes, with strings unquoted.
    pub(super) fn line(mut self, values: &[Value]) -> Fallible<PrintedLine> {
        self.as_game = true;
        let written = self.separated(values.iter(), " ", |printer, &value| match value {
            Value::Text(text) => printer.write_str(&printer.fitting_part(&text)),
            _ => printer.value(value),
        });
        let steps = self.steps + BYTE_STEPS * self.text.len();
        match written {
            Ok(()) => Ok(PrintedLine {
                text: self.text,
                steps,
                may_differ_in_game: self.may_differ_in_game,
            }),
            Err(_) if self.depth > limits::NESTING => Err(Fault::too_deep()),
            Err(_) => Err(Fault::too_long()),
        }
    }

    /// Formats a value as it is written in code, cut short if it is long.
    pub(super) fn preview(self, value: Value) -> String {
        self.preview_within(value, PREVIEW_BYTES)
    }

    pub(super) fn preview_within(mut self, value: Value, bytes: usize) -> String {
        self.room = bytes;
        if self.value(value).is_err() {
            self.text.push('…');
        }
        self.text
    }

    fn value(&mut self, value: Value) -> fmt::Result {
        self.steps += VALUE_STEPS;
        let heap = self.heap;
        let code = self.code;
        let item = |printer: &mut Self, item: &Word| printer.value(item.value());
        self.may_differ_in_game |= match value {
            Value::Group(_) | Value::Range(_) | Value::Bound(_) => true,
            Value::Module(_) | Value::Drone(_) => true,
            Value::Tuple(id) => heap[id].len() == 1,
            _ => false,
        };
        match value {
            Value::None | Value::Unset | Value::Cell(_) | Value::Count(_) => self.write_str("None"),
            Value::Bool(truth) => self.write_str(if truth { "True" } else { "False" }),
            Value::Number(number) => self.number(number),
            Value::Measured(size) => self.number(size.into()),
            Value::Direction(direction) => self.write_str(direction_name(direction)),
            Value::Symbol(symbol) => write!(self, "{symbol}"),
            Value::Group(group) => self.write_str(group.name()),
            Value::Text(text) if self.as_game => write!(self, "'{}'", self.fitting_part(&text)),
            Value::Text(text) => self.quoted(&self.fitting_part(&text)),
            Value::Tuple(id) if heap[id].len() == 1 => self.bracketed("(", &heap[id], ",)", item),
            Value::Tuple(id) => self.bracketed("(", &heap[id], ")", item),
            Value::List(id) => self.unless_cyclic(Container::List(id.index()), |printer| {
                printer.bracketed("[", &heap[id], "]", item)
            }),
            Value::Set(id) if heap[id].len() == 0 && !self.as_game => self.write_str("set()"),
            Value::Set(id) => self.bracketed("{", heap.pairs(id), "}", |printer, (key, _)| {
                printer.value(key.value())
            }),
            Value::Dict(id) => self.unless_cyclic(Container::Dict(id.index()), |printer| {
                printer.bracketed("{", heap.pairs(id), "}", |printer, (key, value)| {
                    printer.value(key.value())?;
                    printer.write_str(if printer.as_game { ":" } else { ": " })?;
                    printer.value(value.value())
                })
            }),
            Value::Range(id) => {
                let range = heap[id];
                let bounds = [range.start, range.at(range.len), range.step];
                let written = if range.step == 1.0 { &bounds[..2] } else { &bounds[..] };
                self.bracketed("range(", written, ")", |printer, &bound| printer.number(bound))
            }
            Value::Function(routine, _) => self.write_str(code.name(code.routine(routine).name)),
            Value::Builtin(builtin) => self.write_str(builtin.name()),
            Value::Bound(id) => self.value(heap[id][Value::BOUND_FUNCTION].value()),
            Value::Module(file) if self.as_game => {
                write!(self, "<module {}>", code.source(file).module_name())
            }
            Value::Module(file) => self.write_str(code.source(file).module_name()),
            Value::Drone(serial) => write!(self, "<drone {}>", serial.0),
        }
    }

    /// Returns a string, or of a long one just enough to overfill the room.
    fn fitting_part<'t>(&self, text: &'t Text) -> Cow<'t, str>
    where
        'a: 't,
    {
        let bytes = self.heap.utf8(text);
        String::from_utf8_lossy(&bytes[..bytes.len().min(self.room + char::MAX_LEN_UTF8)])
    }

    /// Writes a list or dict, or `...` where it holds itself.
    fn unless_cyclic(
        &mut self,
        id: Container,
        write: impl FnOnce(&mut Self) -> fmt::Result,
    ) -> fmt::Result {
        if self.outermost.is_none() {
            self.outermost = Some(id);
            write(self)?;
            self.outermost = None;
            self.met = HashMap::new();
            return Ok(());
        }
        self.steps += CYCLE_CHECK_STEPS;
        if self.outermost == Some(id) {
            return self.write_str("...");
        }
        match self.met.insert(id, true) {
            Some(true) => return self.write_str("..."),
            // Players report that the game writes `...` even for a collection that only repeats.
            Some(false) => self.may_differ_in_game = true,
            None => {}
        }
        write(self)?;
        self.met.insert(id, false);
        Ok(())
    }

    /// Writes a number: rounded to two decimals for the game, or else as Python does.
    fn number(&mut self, mut number: f64) -> fmt::Result {
        if self.as_game && number.abs() < PLAIN_NUMBER_LIMIT && number != number as i64 as f64 {
            number = number.trunc() + (number.fract() * 100.0).round() / 100.0;
            if number.fract() != 0.0 {
                self.steps += FLOAT_STEPS;
                return self.write_str(format!("{number:.2}").trim_end_matches('0'));
            }
        }
        self.may_differ_in_game |= !(-PLAIN_NUMBER_LIMIT..PLAIN_NUMBER_LIMIT).contains(&number);
        let whole = number as i64;
        // 2^63 is cut down to `i64::MAX`, which rounds back to 2^63 and so would pass as exact.
        if whole as f64 == number && whole != i64::MAX {
            return write!(self, "{whole}");
        }
        self.steps += if number.abs() < HUGE_FLOAT { FLOAT_STEPS } else { HUGE_FLOAT_STEPS };
        if number.is_nan() {
            self.write_str("nan")
        } else if number.abs() < EXPONENT_BELOW {
            let scientific = format!("{number:e}");
            let (digits, exponent) = scientific.split_once("e-").ok_or(fmt::Error)?;
            write!(self, "{digits}e-{exponent:0>2}")
        } else if number.fract() == 0.0 && number.abs() < EXPONENT_FROM {
            // Print every digit, as Python does for an integer.
            write!(self, "{number:.0}")
        } else if number.abs() >= EXPONENT_FROM {
            self.write_str(&format!("{number:e}").replace('e', "e+"))
        } else {
            write!(self, "{number}")
        }
    }

    /// Writes a string as Python's `repr` does, with quotes and escapes.
    fn quoted(&mut self, text: &str) -> fmt::Result {
        let seen = &text[..text.floor_char_boundary(self.room)];
        let quote = if seen.contains('\'') && !seen.contains('"') { '"' } else { '\'' };
        self.write_char(quote)?;
        for character in text.chars() {
            if character == quote || matches!(character, '\\' | '\n' | '\r' | '\t') {
                write!(self, "{}", character.escape_default())?;
            } else {
                self.write_char(character)?;
            }
        }
        self.write_char(quote)
    }

    /// Writes `items` between two brackets, with commas between them.
    fn bracketed<T>(
        &mut self,
        open: &str,
        items: impl IntoIterator<Item = T>,
        close: &str,
        write: impl Fn(&mut Self, T) -> fmt::Result,
    ) -> fmt::Result {
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(fmt::Error);
        }
        self.write_str(open)?;
        let separator = if self.as_game { "," } else { ", " };
        self.separated(items.into_iter(), separator, write)?;
        self.depth -= 1;
        self.write_str(close)
    }

    /// Writes `items` with a separator between them.
    fn separated<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        separator: &str,
        write: impl Fn(&mut Self, T) -> fmt::Result,
    ) -> fmt::Result {
        for (index, item) in items.enumerate() {
            if index > 0 {
                self.write_str(separator)?;
            }
            write(self, item)?;
        }
        Ok(())
    }
}

impl Write for Printer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let fitting = text.floor_char_boundary(self.room - self.text.len());
        self.text.push_str(&text[..fitting]);
        if fitting == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}
