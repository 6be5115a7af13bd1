//! Syntax highlighting.

use super::scan::{Piece, pieces};
use crate::script::{builtin::Builtin, predefined, value::Value};
use std::ops::Range;

/// The kind of a stretch of code, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Token {
    Keyword,
    Builtin,
    Constant,
    Number,
    Text,
    Comment,
    Plain,
}

/// Returns byte ranges that cover the whole line, which need not be valid code.
pub(crate) fn highlight(line: &str) -> Vec<(Range<usize>, Token)> {
    let mut tokens: Vec<(Range<usize>, Token)> = Vec::new();
    for (range, piece) in pieces(line) {
        let after_constant = matches!(tokens.last(), Some((_, Token::Constant)));
        let token = match piece {
            Piece::Keyword => Token::Keyword,
            Piece::Number => Token::Number,
            Piece::Text => Token::Text,
            Piece::Comment => Token::Comment,
            // The dot and the member of `Entities.Cactus` take the colour of the group.
            Piece::Sign('.') | Piece::Word if after_constant => Token::Constant,
            Piece::Word => word(&line[range.clone()]),
            Piece::Space | Piece::Sign(_) => Token::Plain,
        };
        match tokens.last_mut() {
            Some((last, same)) if *same == token => last.end = range.end,
            _ => tokens.push((range, token)),
        }
    }
    tokens
}

/// Returns the kind of a word that is not a keyword.
fn word(word: &str) -> Token {
    match predefined::named(word) {
        // Here a word such as `place` can only be of use as the script's own name.
        Some(Value::Builtin(Builtin::Underground(_))) => Token::Plain,
        Some(Value::Builtin(_)) => Token::Builtin,
        Some(_) => Token::Constant,
        None if matches!(word, "True" | "False" | "None") => Token::Constant,
        None => Token::Plain,
    }
}

#[cfg(test)]
mod tests {
    use super::{Token::*, *};

    fn coloured(line: &str) -> Vec<(&str, Token)> {
        let tokens = highlight(line).into_iter().map(|(range, token)| (&line[range], token));
        tokens.filter(|&(_, token)| token != Plain).collect()
    }

    #[test]
    fn each_kind_has_its_colour() {
        assert_eq!(
            coloured("if 크기2 > 1.5: plant(Entities.Cactus, '#') # if"),
            [
                ("if", Keyword),
                ("1.5", Number),
                ("plant", Builtin),
                ("Entities.Cactus", Constant),
                ("'#'", Text),
                ("# if", Comment)
            ]
        );
    }

    #[test]
    fn an_open_string_runs_to_the_end() {
        assert_eq!(coloured(r#"x = "a\" or \"#), [(r#""a\" or \"#, Text)]);
    }
}
