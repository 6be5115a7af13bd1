//! What one cell says.

use super::Span;
use crate::files::{Cause, Fault};

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::files) enum Content {
    /// Nothing at all: an empty spreadsheet cell, or what follows a trailing separator.
    Blank,
    /// A dot or dash, written to mean "empty".
    Placeholder,
    /// Saturates, so that a huge number is past every limit.
    Number(u64),
}

#[derive(Clone, Copy, Debug)]
pub(in crate::files) struct Cell<'a> {
    pub(in crate::files) span: Span<'a>,
    pub(in crate::files) content: Content,
}

impl<'a> Cell<'a> {
    pub(super) fn parse(span: Span<'a>) -> Result<Self, Fault> {
        let span = unquoted(span.trim(is_invisible)).trim(is_invisible);
        let content = match span.text {
            "" => Content::Blank,
            text if is_placeholder(text) => Content::Placeholder,
            text => match whole_number(text) {
                Some(number) => Content::Number(number),
                None => return Err(diagnose(span).at(span.start)),
            },
        };
        Ok(Self { span, content })
    }

    pub(in crate::files) fn is_blank(&self) -> bool {
        self.content == Content::Blank
    }

    /// A fault here, whose cause quotes this cell.
    pub(in crate::files) fn refuse(&self, cause: fn(String) -> Cause) -> Fault {
        cause(self.span.excerpt()).at(self.span.start)
    }
}

pub(super) fn is_placeholder(text: &str) -> bool {
    matches!(text, "." | "-" | "–" | "—")
}

pub(super) fn is_invisible(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

pub(super) fn is_quote(character: char) -> bool {
    QUOTES.iter().any(|&(open, close)| character == open || character == close)
}

fn unquoted(span: Span) -> Span {
    let inside = QUOTES.iter().find_map(|&(open, close)| {
        let text = span.text.strip_prefix(open)?.strip_suffix(close)?;
        Some(Span { start: span.start + open.len_utf8(), text })
    });
    inside.unwrap_or(span)
}

/// `1024`, or a spreadsheet's `1,024`, `1024.0`, `1024,0` or `1.024E+03`.
fn whole_number(text: &str) -> Option<u64> {
    if let Some(number) = scientific(text) {
        return (number >= 0.0 && number.fract() == 0.0).then_some(number as u64);
    }
    let text = text.strip_prefix('+').unwrap_or(text);
    let integer = match text.rsplit_once(['.', ',']) {
        // Three zeros after a comma are a thousand.
        Some(_) if text.ends_with(",000") => text,
        Some((integer, decimals)) if decimals.bytes().all(|digit| digit == b'0') => integer,
        _ => text,
    };
    let mut groups = integer.split(',');
    let well_grouped = !groups.next()?.is_empty() && groups.all(|group| group.len() == 3);
    let mut digits = integer.chars().filter(|&character| character != ',');
    let number = digits.try_fold(0_u64, |number, digit| {
        Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)?.into()))
    });
    number.filter(|_| well_grouped)
}

fn scientific(text: &str) -> Option<f64> {
    text.contains(['e', 'E']).then(|| text.parse().ok())?.filter(|number: &f64| number.is_finite())
}

/// Whether `text` is meant as a number, even one that no cell may hold.
pub(super) fn is_numeric(text: &str) -> bool {
    let unsigned = text.strip_prefix(['+', '-', '−']).unwrap_or(text);
    let (integer, decimals) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let mut digits = integer.chars().chain(decimals.chars()).peekable();
    let is_decimal = digits.peek().is_some() && digits.all(|digit| digit.is_ascii_digit());
    is_decimal || scientific(text).is_some()
}

/// Why `span` is not a whole number.
fn diagnose(span: Span) -> Cause {
    let mut pieces = span.text.split(super::is_separator).filter(|piece| !piece.is_empty());
    let cause = match is_numeric(span.text) {
        true if span.text.starts_with(['-', '−']) => Cause::Negative,
        true => Cause::Fraction,
        false if pieces.clone().count() > 1 && pieces.all(is_numeric) => Cause::CrowdedCell,
        false => Cause::NotANumber,
    };
    cause(span.excerpt())
}
