//! A tokeniser that accepts any text, however broken, for use before and without parsing.

use std::ops::Range;

pub(super) const FORM_FEED: char = '\u{c}';
pub(super) const NO_BREAK_SPACE: char = '\u{a0}';

pub(in crate::script) const KEYWORDS: &[&str] = &[
    "and", "as", "break", "continue", "def", "elif", "else", "for", "from", "global", "if",
    "import", "in", "is", "not", "or", "pass", "return", "while",
];

/// The kind of one token of a script's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::script) enum Piece {
    Keyword,
    Word,
    Number,
    Text,
    Comment,
    /// Blanks, or a backslash that continues the line.
    Space,
    /// Any other single character, such as an operator, a bracket or a line end.
    Sign(char),
}

/// What a backslash in a string does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Backslash {
    /// As in Python, a quote after it does not end the string.
    Escapes,
    /// As in the game, it is a letter like any other.
    Plain,
}

/// Splits `text` into pieces that cover all of it.
pub(in crate::script) fn pieces(text: &str) -> impl Iterator<Item = (Range<usize>, Piece)> + Clone {
    pieces_with(text, Backslash::Escapes)
}

/// Like [`pieces`], with a choice of what a backslash in a string does.
pub(super) fn pieces_with(
    text: &str,
    backslash: Backslash,
) -> impl Iterator<Item = (Range<usize>, Piece)> + Clone {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end;
        let (length, piece) = first_piece(&text[end..], backslash)?;
        end += length;
        Some((start..end, piece))
    })
}

/// Returns the length in bytes and the kind of the piece that `text` starts with.
fn first_piece(text: &str, backslash: Backslash) -> Option<(usize, Piece)> {
    let run = |belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
    Some(match text.chars().next()? {
        '#' => (run(|c| c != '\n'), Piece::Comment),
        '"' | '\'' => (string_end(text, backslash).0, Piece::Text),
        '0'..='9' => (run(|c| c.is_ascii_digit() || c == '.' || c == '_'), Piece::Number),
        blank if is_blank(blank) => (run(is_blank), Piece::Space),
        '\\' if text.starts_with("\\\n") => (2, Piece::Space),
        character if is_in_word(character) => {
            let word = &text[..run(is_in_word)];
            (word.len(), if KEYWORDS.contains(&word) { Piece::Keyword } else { Piece::Word })
        }
        sign => (sign.len_utf8(), Piece::Sign(sign)),
    })
}

pub(super) fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | FORM_FEED | NO_BREAK_SPACE)
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub(super) fn is_triple_quoted(string: &str) -> bool {
    string.starts_with("\"\"\"") || string.starts_with("'''")
}

/// Whether a string has its closing quote.
pub(super) fn is_closed(string: &str, backslash: Backslash) -> bool {
    string_end(string, backslash).1
}

/// Returns a string's length, and whether it is closed. An unclosed one ends with its line, or with
/// the text if it is triple-quoted.
fn string_end(text: &str, backslash: Backslash) -> (usize, bool) {
    let is_triple = is_triple_quoted(text);
    let quote = if is_triple { &text[..3] } else { &text[..1] };
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' if backslash == Backslash::Escapes => {
                characters.next();
            }
            '\n' if !is_triple => return (at, false),
            _ if text[at..].starts_with(quote) => return (at + quote.len(), true),
            _ => {}
        }
    }
    (text.len(), false)
}
