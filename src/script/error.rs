//! Script errors, with their file, line and column.

use super::Source;
use crate::{
    files::text,
    message::{Explain, Message, message},
    sending,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use unicode_width::UnicodeWidthChar;

/// How many characters of a long line are shown on each side of the caret.
const CONTEXT: usize = 60;

/// A syntax or run-time error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{}", self.message())]
pub(crate) struct ScriptError(#[serde(with = "sending::shared")] Arc<Details>);

/// The contents of a [`ScriptError`], which its clones share.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Details {
    file: String,
    line: u32,
    column: u32,
    cause: Message,
    source_line: String,
}

impl ScriptError {
    /// Makes an error at a byte offset into `source`.
    pub(super) fn at(source: &Source, offset: u32, cause: Message) -> Self {
        let text = source.text.as_str();
        // An error at the very end belongs to the last line that holds anything.
        let offset = (offset as usize).min(text.trim_end().len());
        let offset = text.floor_char_boundary(offset);
        let line_start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let (line, column) = text::place(text, offset);
        Self(Arc::new(Details {
            file: source.name.clone(),
            line: line as u32,
            column: column as u32,
            cause,
            source_line: text[line_start..].lines().next().unwrap_or_default().to_owned(),
        }))
    }

    /// Makes an error about the file as a whole, with no line to quote.
    pub(super) fn in_file(name: &str, cause: Message) -> Self {
        Self::at(&Source { name: name.to_owned(), text: String::new() }, 0, cause)
    }

    /// Returns the [`Source::name`] of the file.
    pub(crate) fn file(&self) -> &str {
        &self.0.file
    }

    /// Returns the line number, from 1.
    pub(crate) fn line(&self) -> u32 {
        self.0.line
    }

    /// Returns the column in characters, from 1.
    pub(crate) fn column(&self) -> u32 {
        self.0.column
    }

    /// Returns the message without the location.
    pub(crate) fn cause(&self) -> &Message {
        &self.0.cause
    }

    /// Returns the text of the line that the error is on.
    pub(crate) fn source_line(&self) -> &str {
        &self.0.source_line
    }
}

/// The message quotes the line, with a caret under the column.
impl Explain for ScriptError {
    fn message(&self) -> Message {
        let file = text::printable(self.file());
        let line = self.line();
        let column = self.column();
        // A cause may quote any string that the script made.
        let cause = self.cause().clone().map_texts(text::printable);
        if self.source_line().is_empty() {
            return message!("file-named", name = file, cause);
        }
        let before_caret = column as usize - 1;
        let skipped = before_caret.saturating_sub(CONTEXT);
        let shown = self.source_line().chars().skip(skipped).take(2 * CONTEXT);
        let shown: String = shown.map(printable).collect();
        let indent: String = shown.chars().take(before_caret - skipped).map(blank_under).collect();
        let gutter = " ".repeat(line.to_string().len());
        let excerpt = format!(" {line} | {shown}\n {gutter} | {indent}^");
        message!("syntax-place", file, line, column, cause, excerpt)
    }
}

/// Replaces a character that a terminal would obey or hide. Tabs are kept.
fn printable(character: char) -> char {
    if text::is_unprintable(character) && character != '\t' {
        char::REPLACEMENT_CHARACTER
    } else {
        character
    }
}

/// Returns blank space as wide as `character` is on a terminal.
fn blank_under(character: char) -> String {
    if character == '\t' { "\t".into() } else { " ".repeat(character.width().unwrap_or(1)) }
}

/// Returns "did you mean" advice, if one of `names` is close to `typed`.
pub(super) fn suggestion<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<Message> {
    // The edit distance takes quadratic time, so very long names are skipped.
    const LONGEST: usize = 100;
    if typed.len() > LONGEST {
        return None;
    }
    let others = names.into_iter().filter(|&name| name != typed && name.len() <= LONGEST);
    let near = crate::names::nearest(typed, others)?;
    Some(message!("name-near", near))
}
