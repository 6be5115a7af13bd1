//! Mistakes of a single character: one from a word processor or another keyboard, or a lone quote.

use super::statement::Statement;
use crate::{
    message::{Message, message, quote::is_unprintable},
    script::syntax::{
        SyntaxError,
        scan::{self, Backslash, Piece},
    },
};

/// How far the full-width forms of East Asian keyboards are from their ASCII characters.
const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;

/// Finds a character that only looks like one of the language's, or that cannot be seen.
pub(super) fn lookalike(statement: &Statement) -> Option<SyntaxError> {
    statement.tokens.iter().find_map(|&token| {
        let mut letters = token.text.char_indices();
        let (index, letter) = match token.piece {
            Piece::Sign(_) => letters.next(),
            Piece::Word => letters.next().filter(|(_, first)| first.is_numeric()),
            Piece::Text if !scan::is_closed(token.text, Backslash::Escapes) => letters
                .find(|(_, letter)| matches!(plain_form(*letter).as_deref(), Some("\"" | "'"))),
            _ => None,
        }?;
        Some(SyntaxError::new((token.offset + index) as u32, explain_lookalike(letter)?))
    })
}

/// Says that a character is invisible, or what to type instead. `None` for any other character.
fn explain_lookalike(letter: char) -> Option<Message> {
    if letter.is_whitespace() || is_unprintable(letter) {
        return Some(message!("syntax-invisible", code = format!("U+{:04X}", u32::from(letter))));
    }
    Some(message!("syntax-lookalike", letter, plain = plain_form(letter)?))
}

/// Returns what to type in place of a character.
fn plain_form(letter: char) -> Option<String> {
    let plain = match letter {
        '！'..='～' => {
            return char::from_u32(u32::from(letter) - FULL_WIDTH_SHIFT).map(String::from);
        }
        '“' | '”' | '„' | '«' | '»' | '「' | '」' | '『' | '』' | '″' => "\"",
        '‘' | '’' | '´' | '′' => "'",
        '、' => ",",
        '。' => ".",
        '【' | '〔' => "[",
        '】' | '〕' => "]",
        '〈' => "<",
        '〉' => ">",
        '‐' | '–' | '—' | '−' => "-",
        '×' => "*",
        '÷' => "/",
        '≠' => "!=",
        '≤' | '≦' => "<=",
        '≥' | '≧' => ">=",
        _ => return None,
    };
    Some(plain.to_owned())
}

/// Finds a string that lacks its closing quote.
pub(super) fn unclosed_text(statement: &Statement) -> Option<SyntaxError> {
    let mut texts = statement.tokens.iter().filter(|token| token.piece == Piece::Text);
    let unclosed = texts.find(|token| {
        !scan::is_closed(&statement.text[token.offset..token.end()], Backslash::Escapes)
    })?;
    let length = if scan::is_triple_quoted(unclosed.text) { 3 } else { 1 };
    Some(unclosed.error(message!("syntax-unclosed-text", quote = &unclosed.text[..length])))
}

/// Finds a character that is no part of the language, where the parser gave up.
pub(super) fn stray(statement: &Statement) -> Option<SyntaxError> {
    let token = statement.failed_token()?;
    let Piece::Sign(letter) = token.piece else { return None };
    let is_stray = !letter.is_ascii() || matches!(letter, '$' | '`' | '?' | '\\');
    is_stray.then(|| token.error(message!("syntax-stray-letter", letter)))
}
