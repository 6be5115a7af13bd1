//! Mistakes of indentation, and a block with nothing in it.

use super::statement::{Statement, Token};
use crate::{
    message::message,
    script::syntax::{
        SyntaxError,
        scan::{FORM_FEED, is_blank},
    },
};

/// Compares the statement's indentation with that of the one above.
pub(super) fn wrong_depth(statement: &Statement) -> Option<SyntaxError> {
    let opener = statement.above.last().filter(|last| last.text == ":");
    let Some(first) = statement.token(0) else {
        return opener.map(|colon| colon.error(message!("syntax-empty-block")));
    };
    if statement.failed > 0 || first.text.starts_with(|letter: char| letter.is_whitespace()) {
        return None;
    }
    let own = indentation(statement.text, first);
    let above = statement.above.first().map(|&first| indentation(statement.text, first));
    let Some(above) = above else {
        return (!own.is_empty()).then(|| first.error(message!("syntax-indented-first")));
    };
    let is_deeper = own.len() > above.len();
    let cause = if !own.starts_with(&above) && !above.starts_with(&own) {
        message!("syntax-mixed-indentation")
    } else if opener.is_some() && !is_deeper {
        message!("syntax-not-indented")
    } else if opener.is_none() && is_deeper {
        message!("syntax-over-indented")
    } else if !is_deeper && !is_open_level(&statement.text[..first.offset], &own) {
        message!("syntax-unaligned")
    } else {
        return None;
    };
    Some(first.error(cause))
}

/// Returns the spaces and tabs at the start of a token's line.
fn indentation(text: &str, token: Token) -> String {
    leading_blanks(text[..token.offset].rsplit('\n').next().unwrap_or_default())
}

fn leading_blanks(line: &str) -> String {
    let blanks = line.chars().take_while(|&letter| is_blank(letter));
    blanks.filter(|&blank| blank != FORM_FEED).collect()
}

/// Whether the nearest line of code in `before` that is no deeper than `own` lines up with it.
fn is_open_level(before: &str, own: &str) -> bool {
    let is_code = |line: &&str| line.trim_start().starts_with(|first| first != '#');
    let mut levels = before.lines().rev().filter(is_code).map(leading_blanks);
    levels.find(|level| level.len() <= own.len()).is_none_or(|level| level == own)
}
