//! What Python's parser complains of: the usual slips translated, and the rest quoted.

use crate::message::{Message, message};
use ruff_python_ast::token::TokenKind;
use ruff_python_parser::{LexicalErrorType as Lexical, ParseErrorType as Parse};

pub(super) fn describe(error: &Parse) -> Message {
    let mut original = error.to_string();
    if let Some(initial) = original.get_mut(..1) {
        initial.make_ascii_lowercase();
    }
    let expects = |what: &str| {
        original.strip_prefix("expected ").is_some_and(|wanted| wanted.starts_with(what))
    };
    match error {
        Parse::UnexpectedIndentation | Parse::Lexical(Lexical::IndentationError) => {
            message!("syntax-indentation")
        }
        Parse::Lexical(Lexical::UnrecognizedToken { tok }) => {
            message!("syntax-stray-letter", letter = tok.escape_debug().to_string())
        }
        Parse::Lexical(Lexical::UnclosedStringError) => {
            message!("python-unclosed-string", original)
        }
        Parse::Lexical(Lexical::Eof) => message!("python-early-end", original),
        Parse::ExpectedToken { expected: TokenKind::Colon, .. } => {
            message!("python-expected-colon", original)
        }
        Parse::ExpectedToken { expected: TokenKind::Newline, .. }
        | Parse::SimpleStatementsOnSameLine
        | Parse::SimpleAndCompoundStatementOnSameLine => message!("python-same-line", original),
        Parse::ExpectedToken { expected, .. } if expects("`") => {
            message!("python-expected-token", token = expected.to_string(), original)
        }
        Parse::InvalidAssignmentTarget | Parse::InvalidAugmentedAssignmentTarget => {
            message!("python-unassignable", original)
        }
        Parse::NonDefaultParamAfterDefaultParam => message!("python-default-order", original),
        // The parser tells these apart only by their wording.
        _ if expects("an expression") || expects("index") => {
            message!("python-expected-expression", original)
        }
        _ if ["an identifier", "a parameter", "a module name"].into_iter().any(expects) => {
            message!("python-expected-name", original)
        }
        _ if expects("an indented block") => message!("python-expected-block", original),
        _ if expects("a statement") => message!("python-expected-statement", original),
        _ => message!("python-other", original),
    }
}
