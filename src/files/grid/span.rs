//! A slice of a file's text that knows its offset, so that errors can point at it.

use crate::{
    files::{ParseError, text},
    message::{Message, message},
};

/// A piece of the file's text, and where it starts.
#[derive(Clone, Copy, Debug)]
pub(in crate::files) struct Span<'a> {
    /// The byte offset in the whole text.
    pub(crate) start: usize,
    pub(super) text: &'a str,
}

impl<'a> Span<'a> {
    pub(super) fn whole(text: &'a str) -> Self {
        Self { start: 0, text }
    }

    pub(crate) fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// Returns the text in a form that a message can quote.
    pub(crate) fn excerpt(self) -> String {
        text::excerpt(self.text)
    }

    /// Returns an error at this span. `cause` gets an excerpt to quote, unless the span holds
    /// undecodable bytes, in which case the encoding is the real cause.
    pub(crate) fn error(self, cause: fn(String) -> Message) -> ParseError {
        let is_garbled = self.text.contains(char::REPLACEMENT_CHARACTER);
        let cause = if is_garbled { message!("file-encoding") } else { cause(self.excerpt()) };
        ParseError::at(self.start, cause)
    }

    /// Returns the part between two byte offsets, which are relative to this span.
    pub(super) fn slice(self, from: usize, to: usize) -> Self {
        Self { start: self.start + from, text: &self.text[from..to] }
    }

    pub(super) fn split_at(self, offset: usize) -> (Self, Self) {
        (self.slice(0, offset), self.slice(offset, self.text.len()))
    }

    pub(super) fn trim(self, unwanted: impl Fn(char) -> bool) -> Self {
        let rest = self.text.trim_start_matches(&unwanted);
        Self { start: self.end() - rest.len(), text: rest.trim_end_matches(&unwanted) }
    }

    /// Returns the pieces between separators, empty ones included.
    pub(super) fn split(
        self,
        mut separates: impl FnMut(char) -> bool,
    ) -> impl Iterator<Item = Self> {
        let separators = self.text.char_indices().filter(move |&(_, found)| separates(found));
        let cuts = separators.map(|(at, separator)| (at, at + separator.len_utf8()));
        let mut from = 0;
        let end = (self.text.len(), self.text.len());
        cuts.chain([end]).map(move |(to, next)| {
            let piece = self.slice(from, to);
            from = next;
            piece
        })
    }

    /// Like [`Self::split`], but a separator between double quotes is text.
    pub(super) fn split_unquoted(
        self,
        separates: impl Fn(char) -> bool,
    ) -> impl Iterator<Item = Self> {
        let mut quoted = false;
        self.split(move |character| {
            quoted ^= character == '"';
            !quoted && separates(character)
        })
    }

    pub(super) fn lines(self) -> impl Iterator<Item = Self> {
        self.split(|character| character == '\n')
    }
}
