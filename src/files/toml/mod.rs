//! Reads the TOML that people write, such as a scene or a pack of levels. Each mistake is refused
//! with its line and what was expected, in any language.

mod syntax;
mod values;

use super::{source, text};
use crate::{
    message::{Argument, Message, message},
    sending,
};
use serde::{Deserialize, Serialize};
use std::{path::Path, sync::Arc};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};
pub(crate) use values::{Mistake, ReadResult, Table, Value, find_named};

/// The text of a TOML file. It is kept after reading, so that a later error can name its line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TomlFile {
    /// What errors call the text, such as its file's name.
    name: Argument,
    #[serde(with = "sending::shared")]
    text: Arc<str>,
}

impl TomlFile {
    /// Whether `path` has the extension of a TOML file.
    pub(crate) fn is_path(path: &Path) -> bool {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
    }

    /// Decodes a file's bytes, and undoes what copying from a web page or a chat does to them.
    pub(crate) fn decode(name: impl Into<Argument>, bytes: &[u8]) -> Result<Self, Message> {
        if bytes.len() > text::MAX_FILE_BYTES {
            return Err(message!("file-named", name, cause = message!("file-too-large")));
        }
        let text = with_plain_spaces(source::without_fence(&text::decode(bytes)));
        Ok(Self { name: name.into(), text: text.into() })
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Parses the text, and lets `read` give its top-level table a meaning.
    pub(crate) fn read<T>(&self, read: impl FnOnce(Value) -> ReadResult<T>) -> Result<T, Message> {
        let result = self.parse().and_then(|root| read(Value(&root)));
        result
            .map_err(|Mistake(offset, cause)| self.locate(offset, cause.map_texts(printable_lines)))
    }

    fn parse(&self) -> ReadResult<Spanned<DeValue<'_>>> {
        if let Some(offset) = source::first_undecoded(&self.text) {
            return Err(Mistake(offset, message!("file-encoding")));
        }
        let root =
            DeTable::parse(&self.text).map_err(|error| syntax::explain(&self.text, &error))?;
        Ok(Spanned::new(root.span(), DeValue::Table(root.into_inner())))
    }

    /// Puts the file's name, and the line and column of `offset`, before `cause`.
    pub(crate) fn locate(&self, offset: usize, cause: Message) -> Message {
        let (line, column) = text::place(&self.text, offset);
        let cause = message!("file-place", line, column, cause);
        message!("file-named", name = self.name.clone(), cause)
    }
}

/// Text copied from a web page has non-breaking spaces, which TOML allows only in strings. They are
/// replaced only if the file does not parse, since a caption may want one.
fn with_plain_spaces(toml: String) -> String {
    let is_copied = toml.contains('\u{a0}') && DeTable::parse(&toml).is_err();
    if is_copied { toml.replace('\u{a0}', " ") } else { toml }
}

/// Escapes what a terminal would obey, but keeps the line ends, because a script's error has its
/// code on one line and a caret on the next.
fn printable_lines(text: &str) -> String {
    let lines = text.split('\n').map(|line| text::printable(&line.replace('\t', "    ")));
    lines.collect::<Vec<_>>().join("\n")
}
