//! Parses a script into Python's syntax tree, and highlights its text.

mod depth;
mod highlight;
mod keyword_use;
mod keywords;
mod masked_source;
mod mistake;
mod refused;
mod scan;

pub(crate) use highlight::{Token, highlight};
pub(super) use keywords::lacking_feature;
pub(super) use scan::{KEYWORDS, Piece, pieces};

use super::warning::WarningKind;
use crate::{
    files::source,
    message::{Message, message},
};
use masked_source::MaskedSource;
use ruff_python_ast::Suite;
use ruff_text_size::TextSize;
use scan::{FORM_FEED, NO_BREAK_SPACE};

/// A fault in a file's text. The linker adds the file, which makes it a `ScriptError`.
#[derive(Debug)]
pub(super) struct SyntaxError {
    /// The byte offset in the file.
    pub(super) offset: u32,
    pub(super) message: Message,
}

impl SyntaxError {
    pub(super) fn new(offset: u32, message: Message) -> Self {
        Self { offset, message }
    }

    /// Makes the error for a Python feature that the game's language does not have.
    pub(super) fn unsupported(offset: u32, feature: Message) -> Self {
        Self::new(offset, message!("lacks-feature", feature))
    }
}

/// A file's syntax tree, and the warnings about its text.
pub(super) struct Parsed {
    pub(super) body: Suite,
    /// The offset and the kind of each piece of Python that the game may refuse.
    pub(super) warnings: Vec<(TextSize, WarningKind)>,
}

/// Parses one file of the game's language, by way of Python's parser.
pub(super) fn parse(text: &str) -> Result<Parsed, SyntaxError> {
    if let Some(offset) = source::first_undecoded(text) {
        return Err(SyntaxError::new(offset as u32, message!("file-encoding")));
    }
    let written = &source::without_fence(text);
    let masked = MaskedSource::of(written);
    let text = &with_plain_spaces(&masked.text);
    depth::check(text)?;
    let parsed = ruff_python_parser::parse_module(text);
    let failed_at = parsed.as_ref().err().map(|error| error.location.start().to_usize());
    if let Some(error) = keyword_use::first_python_use(text, &masked, failed_at) {
        return Err(error);
    }
    let mut body = parsed.map_err(|error| mistake::explain(text, written, &error))?.into_suite();
    masked.unmask(&mut body);
    let warnings = refused::find(text, &body, &masked);
    Ok(Parsed { body, warnings })
}

/// Replaces the non-breaking spaces of code copied from a web page. Each is a byte longer than a
/// space, so a form feed, which Python gives no width, is put in front to keep every offset.
fn with_plain_spaces(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for (range, piece) in scan::pieces(text) {
        let written = &text[range];
        if piece == Piece::Space && written.contains(NO_BREAK_SPACE) {
            plain.extend(written.matches(NO_BREAK_SPACE).map(|_| FORM_FEED));
            plain.push_str(&written.replace(NO_BREAK_SPACE, " "));
        } else {
            plain.push_str(written);
        }
    }
    plain
}
