//! Mistakes in which something is missing between two tokens, or one is too many.

use super::statement::{Statement, Token};
use crate::{
    message::{Message, message},
    script::{
        predefined,
        syntax::{SyntaxError, scan::Piece},
        value::Value,
    },
};

/// Finds a call without its brackets, such as `move East`.
pub(super) fn uncalled(statement: &Statement) -> Option<SyntaxError> {
    let argument = statement.failed_token().filter(|token| token.starts_value())?;
    let function = statement.before_failed()?;
    let is_function = matches!(predefined::named(function.text), Some(Value::Builtin(_)))
        || statement.text.contains(&format!("def {}(", function.text));
    if !is_function || is_spaced_name(statement) {
        return None;
    }
    let cause = message!("syntax-uncalled", name = function.quoted(), argument = argument.quoted());
    Some(argument.error(cause))
}

/// Explains any failure by the tokens on either side of it.
pub(super) fn explain(statement: &Statement) -> SyntaxError {
    let before = statement.before_failed();
    let failed = statement.failed_token();
    if let Some(keyword) = keyword_as_name(statement) {
        return keyword.error(message!("syntax-keyword-as-name", keyword = keyword.text));
    }
    statement.error(match (before, failed) {
        (Some(before), Some(failed)) if before.ends_value() && failed.starts_value() => {
            side_by_side(statement, before, failed)
        }
        (Some(before), _) if wants_name(before) => message!("syntax-no-name", after = before.text),
        (Some(joiner), Some(sign))
            if matches!(joiner.text, "and" | "or")
                && matches!(sign.text, "<" | ">" | "=" | "!") =>
        {
            message!("syntax-half-comparison", keyword = joiner.text)
        }
        (Some(before), _) if !before.ends_value() && wants_value(before, failed) => {
            message!("syntax-no-value", after = operator_ending_at(statement, before))
        }
        (Some(_), Some(failed)) => message!("syntax-misplaced", word = failed.quoted()),
        (None, Some(failed)) => message!("syntax-bad-start", word = failed.quoted()),
        (_, None) => message!("syntax-unfinished"),
    })
}

/// Finds a keyword that is assigned, or that stands where a name is defined.
fn keyword_as_name<'t>(statement: &Statement<'t>) -> Option<Token<'t>> {
    let is_keyword = |index| statement.token(index).is_some_and(|it| it.piece == Piece::Keyword);
    let is_assigned = statement.word(1) == "=" && statement.word(2) != "=";
    let is_defined = match statement.word(0) {
        "def" => statement.failed == 1 || matches!(statement.before_failed()?.text, "(" | ","),
        _ => false,
    };
    if is_keyword(0) && is_assigned {
        statement.token(0)
    } else if is_keyword(statement.failed) && is_defined {
        statement.failed_token()
    } else {
        None
    }
}

/// Explains two values with nothing between them.
fn side_by_side(statement: &Statement, before: Token, failed: Token) -> Message {
    let left = before.quoted();
    let right = failed.quoted();
    if before.piece == Piece::Number && failed.piece == Piece::Word && before.end() == failed.offset
    {
        message!("syntax-digit-first", left, right)
    } else if is_spaced_name(statement) {
        message!("syntax-spaced-name", left, right)
    } else if failed.depth > 0 {
        message!("syntax-no-comma", left, right)
    } else if before.text == ")" && statement.token(0).is_some_and(|it| it.piece == Piece::Word) {
        message!("syntax-same-line", right)
    } else {
        message!("syntax-side-by-side", left, right)
    }
}

/// Whether the statement assigns to two words, as in `my size = 3`.
fn is_spaced_name(statement: &Statement) -> bool {
    let is_word = |index| statement.token(index).is_some_and(|token| token.piece == Piece::Word);
    is_word(0) && is_word(1) && statement.word(2) == "="
}

/// Whether a name must follow the token.
fn wants_name(token: Token) -> bool {
    matches!(token.text, "." | "import" | "from" | "as" | "global")
}

/// Whether the trouble is that no value follows `before`, and not the token that does follow it.
fn wants_value(before: Token, failed: Option<Token>) -> bool {
    let takes_value = !matches!(before.text, "pass" | "break" | "continue" | "else" | "def" | ";");
    takes_value
        && failed.is_none_or(|token| {
            matches!(token.piece, Piece::Sign(_)) || matches!(token.text, "and" | "or" | "in")
        })
}

/// Returns the whole of an operator such as `>=`, whose last character is `last`.
fn operator_ending_at<'t>(statement: &Statement<'t>, last: Token<'t>) -> String {
    let front = statement.text[..last.offset].chars().next_back();
    match (front, last.text) {
        (Some(first @ ('=' | '!' | '<' | '>' | '+' | '-' | '*' | '/' | '%')), "=")
        | (Some(first @ '/'), "/")
        | (Some(first @ '*'), "*") => format!("{first}{}", last.text),
        _ => last.quoted(),
    }
}
