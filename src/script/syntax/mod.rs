//! From text to Python's syntax tree, and to colours.

mod guard;
mod highlight;
mod scan;

pub(crate) use highlight::{Token, highlight};

use ruff_python_ast::Suite;
use ruff_python_parser::{LexicalErrorType, ParseErrorType};

/// A fault in a file's text.
#[derive(Debug)]
pub(super) struct SyntaxError {
    /// In bytes.
    pub(super) offset: u32,
    pub(super) message: String,
}

impl SyntaxError {
    pub(super) fn new(offset: u32, message: impl Into<String>) -> Self {
        Self { offset, message: message.into() }
    }

    /// Python that the game does not have.
    pub(super) fn lacking(offset: u32, feature: &str) -> Self {
        Self::new(offset, format!("the game's language has no {feature}"))
    }
}

pub(super) fn parse(text: &str) -> Result<Suite, SyntaxError> {
    guard::check(text)?;
    let parsed = ruff_python_parser::parse_module(text).map_err(|error| {
        let start = error.location.start().to_usize();
        let blank = text.bytes().skip(start).take_while(|byte| b" \t".contains(byte)).count();
        SyntaxError::new((start + blank) as u32, describe(&error.error))
    })?;
    Ok(parsed.into_suite())
}

fn describe(error: &ParseErrorType) -> String {
    match error {
        ParseErrorType::UnexpectedIndentation
        | ParseErrorType::Lexical(LexicalErrorType::IndentationError) => {
            "this line's indentation matches no block above it; are tabs and spaces mixed?".into()
        }
        ParseErrorType::Lexical(LexicalErrorType::UnrecognizedToken { tok }) => {
            format!("`{}` has no meaning here", tok.escape_debug())
        }
        _ => {
            let mut message = error.to_string();
            if let Some(initial) = message.get_mut(..1) {
                initial.make_ascii_lowercase();
            }
            message
        }
    }
}
