//! Refuses, before it is parsed, text whose syntax tree would be too deep for the stack.

use super::{
    SyntaxError,
    scan::{Piece, pieces},
};
use crate::{message::message, script::limits};

/// A statement, or the inside of a pair of brackets. Commas separate it into items.
#[derive(Default)]
struct Level {
    /// The number of operators in the current item, outside its brackets.
    operators: usize,
    /// The depth of the deepest brackets in the current item.
    inner_depth: usize,
    /// The depth of the deepest item.
    depth: usize,
}

/// Fails at the first place where brackets or operators nest too deep, or at an f-string.
pub(super) fn check(text: &str) -> Result<(), SyntaxError> {
    let mut level = Level::default();
    let mut outer: Vec<Level> = Vec::new();
    for (range, piece) in pieces(text) {
        let offset = range.start as u32;
        match piece {
            Piece::Sign('(' | '[' | '{') => {
                level.operators += 1;
                outer.push(std::mem::take(&mut level));
            }
            Piece::Sign(')' | ']' | '}') => {
                if let Some(around) = outer.pop() {
                    level = Level { inner_depth: around.inner_depth.max(level.depth), ..around };
                }
            }
            Piece::Sign('\n') if outer.is_empty() => level = Level::default(),
            Piece::Sign('\n') => {}
            Piece::Sign(',') => {
                level.operators = 0;
                level.inner_depth = 0;
            }
            Piece::Sign(_) | Piece::Keyword => level.operators += 1,
            // An f-string can nest without brackets or operators, so it is refused before parsing.
            Piece::Word if starts_f_string(&text[range.clone()], &text[range.end..]) => {
                return Err(SyntaxError::unsupported(offset, message!("lacks-f-strings")));
            }
            Piece::Word | Piece::Number | Piece::Text | Piece::Comment | Piece::Space => {}
        }
        level.depth = level.depth.max(level.operators + level.inner_depth);
        if outer.len() > limits::NESTING {
            let message = message!("syntax-deep-brackets", limit = limits::NESTING);
            return Err(SyntaxError::new(offset, message));
        }
        if level.depth > limits::CHAIN {
            let message = message!("syntax-long-chain", limit = limits::CHAIN);
            return Err(SyntaxError::new(offset, message));
        }
    }
    Ok(())
}

fn starts_f_string(word: &str, rest: &str) -> bool {
    let prefixes = ["f", "fr", "rf", "t", "tr", "rt"];
    rest.starts_with(['"', '\'']) && prefixes.iter().any(|prefix| word.eq_ignore_ascii_case(prefix))
}
