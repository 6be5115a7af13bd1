//! The statement at which the parser gave up, as a row of tokens.

use crate::{
    message::{Message, quote::excerpt},
    script::syntax::{
        SyntaxError,
        scan::{Piece, pieces},
    },
};

/// The keywords that open a block.
pub(super) const OPENERS: [&str; 6] = ["if", "elif", "else", "while", "for", "def"];

/// A word, a number, a string or one sign.
#[derive(Clone, Copy)]
pub(super) struct Token<'t> {
    pub(super) offset: usize,
    pub(super) text: &'t str,
    pub(super) piece: Piece,
    /// How many brackets are open before it.
    pub(super) depth: usize,
}

impl Token<'_> {
    pub(super) fn end(self) -> usize {
        self.offset + self.text.len()
    }

    pub(super) fn starts_value(self) -> bool {
        matches!(self.piece, Piece::Word | Piece::Number | Piece::Text)
    }

    pub(super) fn ends_value(self) -> bool {
        self.starts_value() || matches!(self.piece, Piece::Sign(')' | ']' | '}'))
    }

    /// Returns its text, short enough for a message.
    pub(super) fn quoted(self) -> String {
        excerpt(self.text)
    }

    pub(super) fn error(self, message: Message) -> SyntaxError {
        SyntaxError::new(self.offset as u32, message)
    }
}

/// The statement at which the parser gave up, which is searched for a known mistake.
pub(super) struct Statement<'t> {
    /// The whole file, as the parser got it.
    pub(super) text: &'t str,
    /// The tokens from the statement's start to the end of the line at which the parser gave up.
    pub(super) tokens: Vec<Token<'t>>,
    /// The tokens of the statement before it.
    pub(super) above: Vec<Token<'t>>,
    /// The index of the token at which the parser gave up. Past the last, it is the line's end.
    pub(super) failed: usize,
}

impl<'t> Statement<'t> {
    /// Returns the statement at the offset `failed_at`. Its tokens read as in `written`.
    pub(super) fn at(parsed: &'t str, written: &'t str, failed_at: usize) -> Self {
        let mut tokens = Vec::new();
        let mut above = Vec::new();
        let mut depth = 0usize;
        for (range, piece) in pieces(parsed) {
            match piece {
                Piece::Sign('\n') if tokens.is_empty() => {}
                Piece::Sign('\n')
                    if range.start >= failed_at && !lacks_body(&tokens, failed_at) =>
                {
                    break;
                }
                Piece::Sign('\n') if depth == 0 => above = std::mem::take(&mut tokens),
                Piece::Sign('\n') | Piece::Space | Piece::Comment => {}
                _ => {
                    let text = written.get(range.clone()).unwrap_or(&parsed[range.clone()]);
                    tokens.push(Token { offset: range.start, text, piece, depth });
                }
            }
            match piece {
                Piece::Sign('(' | '[' | '{') => depth += 1,
                Piece::Sign(')' | ']' | '}') => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        if lacks_body(&tokens, failed_at) {
            above = std::mem::take(&mut tokens);
        }
        let failed = tokens.partition_point(|token| token.end() <= failed_at);
        Self { text: parsed, tokens, above, failed }
    }

    pub(super) fn token(&self, index: usize) -> Option<Token<'t>> {
        self.tokens.get(index).copied()
    }

    /// Returns the text of a token, or "" if there is none.
    pub(super) fn word(&self, index: usize) -> &'t str {
        self.token(index).map_or("", |token| token.text)
    }

    /// Returns the token at which the parser gave up, or `None` if that was the line's end.
    pub(super) fn failed_token(&self) -> Option<Token<'t>> {
        self.token(self.failed)
    }

    pub(super) fn before_failed(&self) -> Option<Token<'t>> {
        self.token(self.failed.checked_sub(1)?)
    }

    /// Returns the index of the first token with this text that is outside all brackets.
    pub(super) fn find(&self, text: &str) -> Option<usize> {
        self.tokens.iter().position(|token| token.text == text && token.depth == 0)
    }

    pub(super) fn ends_with(&self, text: &str) -> bool {
        self.tokens.last().is_some_and(|last| last.text == text)
    }

    /// Returns the file's text from `token` on, to look for a sign of several characters.
    pub(super) fn text_from(&self, token: Token) -> &'t str {
        &self.text[token.offset..]
    }

    /// Makes an error at the place where the parser gave up.
    pub(super) fn error(&self, message: Message) -> SyntaxError {
        match self.failed_token() {
            Some(token) => token.error(message),
            None => self.error_at_end(message),
        }
    }

    /// Makes an error just after the last token.
    pub(super) fn error_at_end(&self, message: Message) -> SyntaxError {
        let last = self.tokens.last().or(self.above.last());
        SyntaxError::new(last.map_or(0, |last| last.end()) as u32, message)
    }
}

/// Whether the parser gave up after a sound `if …:` or the like. The fault then lies below it.
fn lacks_body(tokens: &[Token], failed_at: usize) -> bool {
    let [first, .., last] = tokens else { return false };
    OPENERS.contains(&first.text) && last.text == ":" && last.depth == 0 && last.end() <= failed_at
}
