//! Brackets without their partner.

use super::statement::Statement;
use crate::{
    message::message,
    script::syntax::{
        SyntaxError,
        scan::{Piece, pieces},
    },
};

/// Finds a bracket that is never closed, never opened, or closed by the wrong kind. It reads on to
/// the statement's true end, because with an open bracket the parser gives up before that.
pub(super) fn unmatched(statement: &Statement) -> Option<SyntaxError> {
    let first = statement.token(0)?;
    let mut opened = Vec::new();
    for (range, piece) in pieces(statement.text_from(first)) {
        let offset = (first.offset + range.start) as u32;
        match piece {
            Piece::Sign('\n') if opened.is_empty() => return None,
            Piece::Sign(open @ ('(' | '[' | '{')) => opened.push((offset, open)),
            Piece::Sign(found @ (')' | ']' | '}')) => {
                let cause = match opened.pop() {
                    Some((_, open)) if partner(open) == found => continue,
                    Some((_, open)) => {
                        message!("syntax-wrong-bracket", open, close = partner(open), found)
                    }
                    None => message!("syntax-unopened-bracket", found),
                };
                return Some(SyntaxError::new(offset, cause));
            }
            _ => {}
        }
    }
    let (offset, open) = opened.pop()?;
    Some(SyntaxError::new(offset, message!("syntax-unclosed-bracket", open, close = partner(open))))
}

fn partner(open: char) -> char {
    match open {
        '(' => ')',
        '[' => ']',
        _ => '}',
    }
}
