//! Operators and comments as other languages write them, and `=` where `==` is meant.

use super::statement::{Statement, Token};
use crate::{
    message::message,
    script::syntax::{SyntaxError, scan::Piece},
};

/// Each wrong operator, and the right one. The first match wins, so an operator that is the start
/// of another must come after it.
const OPERATORS: &[(&str, &str)] = &[
    ("&&", "and"),
    ("||", "or"),
    ("===", "=="),
    ("!==", "!="),
    ("<>", "!="),
    ("~=", "!="),
    ("=!", "!="),
    ("=>", ">="),
    ("=<", "<="),
    ("= =", "=="),
    ("! =", "!="),
    ("> =", ">="),
    ("< =", "<="),
    ("+ =", "+="),
    ("- =", "-="),
];

/// Finds a comment that starts with `//` or `/*`.
pub(super) fn foreign_comment(statement: &Statement) -> Option<SyntaxError> {
    statement.tokens.iter().enumerate().find_map(|(index, &token)| {
        let rest = statement.text_from(token);
        let sign = ["/*", "//"].into_iter().find(|sign| rest.starts_with(sign))?;
        // Between two values `//` divides, but nobody divides a line that is just a call.
        let before = &statement.tokens[..index];
        let follows_value = before.last().is_some_and(|last| last.ends_value());
        let is_comment = sign == "/*" || !follows_value || is_one_call(before);
        is_comment.then(|| token.error(message!("syntax-comment", sign)))
    })
}

/// Whether the tokens are just `name(…)`. A closing bracket counts as inside its own pair.
fn is_one_call(tokens: &[Token]) -> bool {
    let [name, open, .., close] = tokens else { return false };
    let stays_inside = tokens[2..].iter().all(|inside| inside.depth > 0);
    name.piece == Piece::Word
        && open.text == "("
        && close.text == ")"
        && close.depth == 1
        && stays_inside
}

/// Finds an operator such as `&&`, `!` or `++`.
pub(super) fn foreign_operator(statement: &Statement) -> Option<SyntaxError> {
    statement.tokens.iter().enumerate().find_map(|(index, &token)| {
        let rest = statement.text_from(token);
        // `++` is two tokens. With a value after it, as in `a--b`, it is arithmetic.
        let is_doubled = rest.starts_with("++") || rest.starts_with("--");
        let word_after = statement.word(index + 2);
        let is_increment = is_doubled && matches!(word_after, "" | ")" | "]" | ";");
        let cause = match OPERATORS.iter().find(|(wrong, _)| rest.starts_with(wrong)) {
            Some(&(wrong, right)) => message!("syntax-wrong-word", wrong, right),
            None if is_increment => message!("syntax-step", sign = token.text),
            None if token.text == "!" && !rest.starts_with("!=") => {
                message!("syntax-wrong-word", wrong = "!", right = "not")
            }
            None => return None,
        };
        Some(token.error(cause))
    })
}

/// Explains an `=` or `+=` in the middle of an expression, as in `if x = 1:`.
pub(super) fn misplaced_equals(statement: &Statement) -> Option<SyntaxError> {
    let token = statement.failed_token()?;
    let rest = statement.text_from(token);
    if !statement.before_failed()?.ends_value() {
        return None;
    }
    if let Some(sign) = ["+=", "-=", "*=", "/="].into_iter().find(|sign| rest.starts_with(sign)) {
        return Some(token.error(message!("syntax-misplaced-update", sign)));
    }
    let is_in_value =
        token.depth > 0 || matches!(statement.word(0), "if" | "elif" | "while" | "return");
    let is_mistake = token.text == "=" && !rest.starts_with("==") && is_in_value;
    is_mistake.then(|| token.error(message!("syntax-equals")))
}
