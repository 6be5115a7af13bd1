//! What the TOML parser and serde complain of: the usual slips translated, and the rest quoted.
//! They tell their errors apart only by the wording, which is `problem, expected something`.

use crate::{
    message::{Message, message},
    names,
};

pub(super) fn describe(original: &str) -> Message {
    let (problem, expected) = original.rsplit_once(", expected ").unwrap_or((original, ""));
    let quoted_after = |start| problem.strip_prefix(start)?.strip_prefix(" `")?.strip_suffix('`');
    let choices = expected.trim_start_matches("one of ").replace(" or ", ", ");
    let advice = |typed| {
        let known = choices.split(", ").map(|choice| choice.trim_matches('`'));
        names::nearest(typed, known).map(|near| message!("name-near", near))
    };
    if let Some(key) = quoted_after("unknown field") {
        message!("toml-unknown-key", key, choices = &choices, original).advising(advice(key))
    } else if let Some(value) = quoted_after("unknown variant") {
        message!("toml-unknown-value", value, choices = &choices, original).advising(advice(value))
    } else if let Some(key) = quoted_after("missing field") {
        message!("toml-missing-key", key, original)
    } else if problem.starts_with("invalid type") || problem.starts_with("invalid value") {
        wrong_type(expected, original)
    } else {
        slip(problem, expected, original)
    }
}

fn wrong_type(expected: &str, original: &str) -> Message {
    match expected {
        "a string" => message!("toml-expected-text"),
        "u32" => message!("toml-expected-count"),
        "f64" => message!("toml-expected-number"),
        "a boolean" => message!("toml-expected-truth"),
        "a sequence" => message!("toml-expected-list"),
        "a map" => message!("toml-expected-table"),
        _ => message!("toml-other", original),
    }
}

fn slip(problem: &str, expected: &str, original: &str) -> Message {
    match (problem, expected) {
        // Our own types give an id as what they are `expecting`.
        ("scene-not-a-phrase", _) => message!("scene-not-a-phrase"),
        ("scene-not-a-number-or-text", _) => message!("scene-not-a-number-or-text"),
        ("duplicate key", _) => message!("toml-repeated-key", original),
        ("missing escaped value" | "too few unicode value digits", _) => {
            message!("toml-escape", original)
        }
        ("string values must be quoted" | "missing opening quote" | "invalid boolean", _) => {
            message!("toml-expected-value", original)
        }
        _ if problem.starts_with("unclosed") => message!("toml-unclosed-bracket", original),
        (_, "`\"`" | "`'`" | "`\"\"\"`" | "`'''`") => message!("toml-unclosed-string", original),
        (_, "`=`") => message!("toml-expected-equals", original),
        (_, "`,`") => message!("toml-expected-comma", original),
        _ if expected.starts_with("newline") => message!("toml-expected-line-end", original),
        _ => message!("toml-other", original),
    }
}
