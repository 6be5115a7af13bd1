//! Parses one cell's text as a number, a placeholder or a blank.

use super::Span;
use crate::{files::ParseError, message::message};

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// What a cell of the file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::files) enum Content {
    /// Nothing at all: an empty spreadsheet cell, or what follows a trailing separator.
    Blank,
    /// A dot or dash, written to mean "empty".
    Placeholder,
    /// A whole number. It saturates at `u64::MAX`, so that a huge one is reported as past the
    /// limit.
    Number(u64),
}

/// One cell of the file: where it is written, and what it holds.
#[derive(Clone, Copy, Debug)]
pub(in crate::files) struct TextCell<'a> {
    pub(crate) span: Span<'a>,
    pub(crate) content: Content,
}

impl<'a> TextCell<'a> {
    pub(super) fn parse(span: Span<'a>) -> Result<Self, ParseError> {
        let span = unquoted(span.trim(is_invisible)).trim(is_invisible);
        let content = match span.text {
            "" => Content::Blank,
            text if is_placeholder(text) => Content::Placeholder,
            text => Content::Number(whole_number(text).ok_or_else(|| diagnose(span))?),
        };
        Ok(Self { span, content })
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.content == Content::Blank
    }
}

pub(super) fn is_placeholder(text: &str) -> bool {
    matches!(text, "." | "-" | "–" | "—")
}

/// Whether `character` is white space, a zero-width space or a byte-order mark.
pub(super) fn is_invisible(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

pub(super) fn is_quote(character: char) -> bool {
    QUOTES.iter().any(|&(open, close)| character == open || character == close)
}

/// Removes one pair of quotes from around `span`, if it has any.
fn unquoted(span: Span) -> Span {
    let inside = QUOTES.iter().find_map(|&(open, close)| {
        let text = span.text.strip_prefix(open)?.strip_suffix(close)?;
        Some(Span { start: span.start + open.len_utf8(), text })
    });
    inside.unwrap_or(span)
}

/// Parses `1024`, or a spreadsheet's `1,024`, `1024.0`, `1024,0` or `1.024E+03`.
fn whole_number(text: &str) -> Option<u64> {
    if let Some(number) = scientific(text) {
        return (number >= 0.0 && number.fract() == 0.0).then_some(number as u64);
    }
    let text = text.strip_prefix('+').unwrap_or(text);
    let integer = match text.rsplit_once(['.', ',']) {
        // `,000` is a group of thousands, not three decimals.
        Some(_) if text.ends_with(",000") => text,
        Some((integer, decimals)) if decimals.bytes().all(|digit| digit == b'0') => integer,
        _ => text,
    };
    let mut groups = integer.split(',');
    let well_grouped = !groups.next()?.is_empty() && groups.all(|group| group.len() == 3);
    if !well_grouped {
        return None;
    }
    let mut digits = integer.chars().filter(|&character| character != ',');
    digits.try_fold(0_u64, |number, digit| {
        let digit = digit.to_digit(10)?;
        Some(number.saturating_mul(10).saturating_add(digit.into()))
    })
}

/// Parses a finite number that has an exponent, such as `1.024E+03`.
fn scientific(text: &str) -> Option<f64> {
    if !text.contains(['e', 'E']) {
        return None;
    }
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether `text` is meant as a number, even one that no cell may hold.
pub(super) fn is_numeric(text: &str) -> bool {
    let unsigned = text.strip_prefix(['+', '-', '−']).unwrap_or(text);
    let (integer, decimals) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let mut digits = integer.chars().chain(decimals.chars()).peekable();
    let is_decimal = digits.peek().is_some() && digits.all(|digit| digit.is_ascii_digit());
    is_decimal || scientific(text).is_some()
}

/// Explains why `span` is not a whole number.
fn diagnose(span: Span) -> ParseError {
    let mut pieces = span.text.split(super::is_separator).filter(|piece| !piece.is_empty());
    let is_number = is_numeric(span.text);
    if is_number && span.text.starts_with(['-', '−']) {
        span.error(|text| message!("grid-negative", text))
    } else if is_number {
        span.error(|text| message!("grid-fraction", text))
    } else if pieces.clone().count() > 1 && pieces.all(is_numeric) {
        span.error(|text| message!("grid-crowded-cell", text))
    } else {
        span.error(|text| message!("grid-not-a-number", text))
    }
}
