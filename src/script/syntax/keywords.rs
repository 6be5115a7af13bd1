//! Python's keywords that the game lacks. They are ordinary names, but where one is plainly meant
//! as Python, the error says what the game has instead.

use crate::message::{Message, message};

/// Returns the feature that `word` stands for in Python, if the game has no such keyword.
pub(in crate::script) fn lacking_feature(word: &str) -> Option<Message> {
    Some(match word {
        "assert" => message!("lacks-assert"),
        "async" | "await" => message!("lacks-async"),
        "class" => message!("lacks-classes"),
        "del" => message!("lacks-del"),
        "lambda" => message!("lacks-lambdas"),
        "nonlocal" => message!("lacks-nonlocal"),
        "try" | "except" | "finally" | "raise" => message!("lacks-exceptions"),
        "with" => message!("lacks-with"),
        "yield" => message!("lacks-generators"),
        _ => return None,
    })
}
