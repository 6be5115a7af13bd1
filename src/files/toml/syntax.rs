//! Explains a TOML syntax error.
//!
//! `toml` gives only a place and an English sentence. To translate the common slips, its parser is
//! asked which tokens it expected there. Any other error is quoted.

use super::Mistake;
use crate::message::message;
use toml_parser::{
    Expected::{self, Literal},
    ParseError, Source,
    parser::{Event, EventKind, RecursionGuard, parse_document},
};

/// `toml` has the same limit on nesting, which keeps the parser within its stack.
const MOST_NESTING: u32 = 80;

/// Turns the error that `toml` gave for this text into a mistake that can be translated.
pub(super) fn explain(toml: &str, error: &toml::de::Error) -> Mistake {
    let span = error.span().unwrap_or_default();
    let original = error.message().trim();
    let before = toml.get(..span.start).unwrap_or_default().trim_end_matches([' ', '\t']);
    let after = toml.get(span.end..).unwrap_or_default().trim_start();
    let before_digits = before.trim_end_matches(|digit: char| digit.is_ascii_hexdigit());
    let in_escape = ["\\u", "\\U", "\\x"].iter().any(|start| before_digits.ends_with(start));
    let cause = match expected_at(toml, span.start) {
        Some([Literal("=")]) => message!("toml-expected-equals", original),
        Some([Literal(",")]) => message!("toml-expected-comma", original),
        Some([Literal("]" | "]]" | "}")]) => message!("toml-unclosed-bracket", original),
        Some([Literal("\n"), ..]) => message!("toml-expected-line-end", original),
        // After a backslash, `u` is among the letters that the parser expects.
        Some(tokens) if tokens.contains(&Literal("u")) => message!("toml-escape", original),
        Some([_, ..]) if before.ends_with(['=', '[', ',']) && !after.starts_with('=') => {
            message!("toml-expected-value", original)
        }
        Some([Literal("\"" | "'" | "\"\"\"" | "'''")]) => {
            message!("toml-unclosed-string", original)
        }
        Some(_) if in_escape => message!("toml-escape", original),
        // The grammar is right, so the fault is in the key itself.
        None if after.starts_with(['=', ']']) => message!("toml-repeated-key", original),
        _ => message!("toml-other", original),
    };
    Mistake(span.start, cause)
}

/// Returns the tokens that the parser expected at `offset`, or `None` if it finds no fault there.
fn expected_at(toml: &str, offset: usize) -> Option<&'static [Expected]> {
    let source = Source::new(toml);
    let mut events = Vec::<Event>::new();
    let mut errors = Vec::<ParseError>::new();
    let mut receiver = RecursionGuard::new(&mut events, MOST_NESTING);
    parse_document(&source.lex().into_vec(), &mut receiver, &mut errors);
    // Some faults, such as a bad escape, show only when a key or a value is decoded.
    for event in events {
        match (event.kind(), source.get(event)) {
            (EventKind::SimpleKey, Some(key)) => key.decode_key(&mut (), &mut errors),
            (EventKind::Scalar, Some(value)) => _ = value.decode_scalar(&mut (), &mut errors),
            _ => {}
        }
    }
    let is_here = |error: &ParseError| error.unexpected().is_some_and(|at| at.start() == offset);
    errors.into_iter().find(is_here).map(|error| error.expected().unwrap_or_default())
}
