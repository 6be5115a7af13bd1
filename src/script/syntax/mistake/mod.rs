//! Says in a beginner's words what is wrong with text that Python's parser has refused.
//!
//! The parser tells only where it gave up. The cause is found by trying the usual mistakes on the
//! statement at that place, the surest first.

mod blocks;
mod brackets;
mod gaps;
mod indentation;
mod letters;
mod signs;
mod statement;

use super::SyntaxError;
use crate::message::message;
use ruff_python_parser::{ParseError, ParseErrorType};
use statement::Statement;

/// Turns the parser's error into one that names the likely cause. `parsed` is the text that the
/// parser was given, and `written` is the script's own.
pub(super) fn explain(parsed: &str, written: &str, error: &ParseError) -> SyntaxError {
    let statement = Statement::at(parsed, written, error.location.start().to_usize());
    let mistakes = [
        indentation::wrong_depth,
        signs::foreign_comment,
        letters::lookalike,
        letters::unclosed_text,
        blocks::braces,
        blocks::foreign_for,
        brackets::unmatched,
        signs::foreign_operator,
        letters::stray,
        blocks::wrong_keyword,
        blocks::wrong_else,
        signs::misplaced_equals,
        gaps::uncalled,
        blocks::wrong_header,
    ];
    if let Some(found) = mistakes.iter().find_map(|find| find(&statement)) {
        return found;
    }
    match error.error {
        ParseErrorType::InvalidAssignmentTarget
        | ParseErrorType::InvalidAugmentedAssignmentTarget => {
            statement.error(message!("syntax-unassignable"))
        }
        ParseErrorType::NonDefaultParamAfterDefaultParam => {
            statement.error(message!("syntax-default-order"))
        }
        _ => gaps::explain(&statement),
    }
}
