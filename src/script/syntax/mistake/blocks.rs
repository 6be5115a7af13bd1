//! Mistakes in a line that opens a block, and in the keyword that starts a line.

use super::statement::{OPENERS, Statement};
use crate::{
    message::{Message, message},
    names,
    script::{
        predefined,
        syntax::{KEYWORDS, SyntaxError, scan::Piece},
    },
};

/// Finds a `{` where the `:` of a block belongs.
pub(super) fn braces(statement: &Statement) -> Option<SyntaxError> {
    let is_block = OPENERS.contains(&statement.word(0)) && statement.find(":").is_none();
    let is_at_brace = statement.word(statement.failed) == "{";
    (is_block && is_at_brace).then(|| statement.error(message!("syntax-braces")))
}

/// Finds a `for` with no `in`, such as `for (i = 0; i < 3; i++)`.
pub(super) fn foreign_for(statement: &Statement) -> Option<SyntaxError> {
    let is_loop = statement.word(0) == "for" && statement.word(1) != "=";
    let has_in = ["in", "In", "IN"].iter().any(|word| statement.find(word).is_some());
    (is_loop && !has_in).then(|| statement.error(message!("syntax-for")))
}

/// Finds a keyword that is in capitals, misspelt, or borrowed from another language.
pub(super) fn wrong_keyword(statement: &Statement) -> Option<SyntaxError> {
    let first = statement.token(0)?;
    let suspects = [Some(first), statement.before_failed(), statement.failed_token()];
    let starts_assignment = matches!(statement.word(1), "=" | "." | "[");
    for token in suspects.into_iter().flatten() {
        let keyword = token.text.to_ascii_lowercase();
        let is_variable = token.offset == first.offset && starts_assignment;
        if keyword != token.text && KEYWORDS.contains(&keyword.as_str()) && !is_variable {
            return Some(token.error(message!("syntax-capitals", word = token.text, keyword)));
        }
    }
    if first.piece != Piece::Word || starts_assignment {
        return None;
    }
    Some(first.error(meant_by_first_word(statement)?))
}

/// Explains a first word that stands where a keyword would, but is none.
fn meant_by_first_word(statement: &Statement) -> Option<Message> {
    let word = statement.word(0);
    let opens_block = statement.ends_with(":") || statement.ends_with("{");
    let has_second_word = statement.token(1).is_some_and(|second| second.starts_value());
    if !opens_block && !has_second_word {
        return None;
    }
    let keyword = match word.to_ascii_lowercase().as_str() {
        "var" | "let" | "const" | "local" | "int" | "float" | "double" | "bool" | "string"
            if statement.word(2) == "=" =>
        {
            return Some(message!("syntax-declaration", word, name = statement.token(1)?.quoted()));
        }
        "repeat" | "loop" | "forever" | "until" | "do" | "반복" => {
            return Some(message!("syntax-repeat", word));
        }
        "elseif" | "elsif" | "else_if" => "elif",
        "function" | "func" | "fun" | "fn" | "define" | "void" | "함수" => "def",
        "foreach" => "for",
        "switch" | "만약" => "if",
        _ => misspelt_keyword(statement, opens_block)?,
    };
    Some(message!("syntax-wrong-word", wrong = statement.token(0)?.quoted(), right = keyword))
}

/// Returns the keyword closest to the first word, among those that the rest of the line fits.
fn misspelt_keyword(statement: &Statement, opens_block: bool) -> Option<&'static str> {
    let word = statement.word(0);
    let fits = |keyword: &&str| match *keyword {
        "else" => statement.word(1) == ":",
        "for" => statement.find("in").is_some(),
        "def" => statement.word(2) == "(",
        "from" => statement.find("import").is_some(),
        // `word():` has no condition.
        "if" | "elif" | "while" => opens_block && statement.word(2) != ")",
        _ => !opens_block,
    };
    let starters = OPENERS.into_iter().chain(["return", "import", "from", "global"]);
    let is_comparable = word.len() > 1 && predefined::named(word).is_none();
    if is_comparable { names::nearest(word, starters.filter(fits)) } else { None }
}

/// Explains `else if`, an `else` with a condition, and one with no `if`.
pub(super) fn wrong_else(statement: &Statement) -> Option<SyntaxError> {
    let first = statement.token(0)?;
    let cause = match (first.text, statement.word(1)) {
        ("else", "if") => message!("syntax-wrong-word", wrong = "else if", right = "elif"),
        ("else" | "elif", _) if statement.failed == 0 => {
            message!("syntax-lone-else", keyword = first.text)
        }
        ("else", next) if !matches!(next, ":" | "" | ";") && statement.ends_with(":") => {
            message!("syntax-else-condition")
        }
        _ => return None,
    };
    Some(first.error(cause))
}

/// Explains a line that opens a block in the wrong form, or that has a `:` and opens none.
pub(super) fn wrong_header(statement: &Statement) -> Option<SyntaxError> {
    let keyword = statement.word(0);
    let colon = statement.find(":");
    if !OPENERS.contains(&keyword) {
        let colon = colon?;
        if colon + 1 != statement.tokens.len() {
            return None;
        }
        return Some(statement.token(colon)?.error(message!("syntax-stray-colon")));
    }
    if statement.word(1) == "=" || colon.is_some_and(|colon| colon < statement.failed) {
        return None;
    }
    let failed = statement.word(statement.failed);
    let is_complete =
        statement.before_failed().is_some_and(|it| it.ends_value() || it.text == "else");
    let is_outside = statement.failed_token().is_none_or(|token| token.depth == 0);
    let cause = match keyword {
        "def" if statement.token(1).is_some_and(|name| name.piece == Piece::Keyword) => {
            return None;
        }
        "def" if statement.word(2) != "(" => message!("syntax-def"),
        "if" | "elif" | "while" if matches!(statement.word(1), ":" | "") => {
            message!("syntax-no-condition", keyword)
        }
        // Other languages end any header with one of these words.
        _ if matches!(failed, "then" | "do") => {
            message!("syntax-wrong-word", wrong = failed, right = ":")
        }
        "for" if matches!(failed, "to" | "times") || failed.contains("..") => {
            message!("syntax-for")
        }
        _ if colon.is_none() && is_complete && is_outside => message!("syntax-no-colon", keyword),
        // The loop has an `in`, but the parser gave up at it or before it.
        "for" if is_outside && statement.find("in") >= Some(statement.failed) => {
            message!("syntax-for")
        }
        _ => return None,
    };
    Some(statement.error(cause))
}
