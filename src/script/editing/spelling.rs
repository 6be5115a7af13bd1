//! Finds a misspelt name before the script runs. To the compiler it is only a variable without a
//! value yet.

use super::completion::LITERALS;
use crate::script::bot::CHOOSE;
use crate::script::{
    ScriptError, Source, compile, predefined,
    syntax::{Piece, pieces},
    unknown_name,
};
use indexmap::IndexSet;
use std::ops::Range;

/// Each unknown name is compared with every known one, so only so many are looked at.
const MOST_SUSPECTS: usize = 50;

/// The lengths of a name that may be a typo. A shorter name is one edit away from too many others.
const TYPO_LETTERS: Range<usize> = 4..40;

/// Only known names shorter than this are compared, since the edit distance takes quadratic time.
const KNOWN_NAME_BYTES: usize = 120;

/// Returns an error for the first name that nothing defines. A launcher may give a script any
/// global, so a name counts only if it is called, or is one typo away from a known name.
pub(crate) fn misspelling(file: &str, text: &str) -> Option<ScriptError> {
    let mut known: IndexSet<&str> =
        predefined::all().map(|(name, _)| name).chain(LITERALS).collect();
    let mut read = Vec::new();
    for statement in statements(text) {
        let words: Vec<&str> = statement.iter().map(|(range, _)| &text[range.clone()]).collect();
        // A wildcard import may define any name.
        if matches!(words[..], ["from", module, .., "*"] if !compile::is_ignored(module)) {
            return None;
        }
        let defining = defining_length(&words);
        for (index, (range, piece)) in statement.into_iter().enumerate() {
            let is_member = index > 0 && words[index - 1] == ".";
            match piece {
                Piece::Word if index < defining => {
                    known.insert(words[index]);
                }
                Piece::Word if !is_member => read.push(range),
                _ => {}
            }
        }
    }
    if known.contains(CHOOSE) {
        known.insert("slide");
    }
    let is_known = |name: &str| known.contains(name) || predefined::named(name).is_some();
    let unknown = read.into_iter().filter(|range| !is_known(&text[range.clone()]));
    let range = unknown.take(MOST_SUSPECTS).find(|range| {
        let name = &text[range.clone()];
        text[range.end..].starts_with('(') || known.iter().any(|known| is_typo(name, known))
    })?;
    let name = &text[range.clone()];
    let cause = unknown_name::explain(name, known);
    let source = Source { name: file.into(), text: text.into() };
    Some(ScriptError::at(&source, range.start as u32, cause))
}

/// Whether `name` differs from `known` only in letter case, or by one edit.
fn is_typo(name: &str, known: &str) -> bool {
    let is_comparable =
        TYPO_LETTERS.contains(&name.chars().count()) && known.len() < KNOWN_NAME_BYTES;
    is_comparable && (name.eq_ignore_ascii_case(known) || strsim::osa_distance(name, known) == 1)
}

/// Returns how many pieces at the front of a statement may be names that it defines.
fn defining_length(words: &[&str]) -> usize {
    if matches!(words.first(), Some(&("def" | "import" | "from" | "global"))) {
        return words.len();
    }
    // Each sign is a piece of its own, so this tells `=` from a part of `==`, `!=`, `<=` or `>=`.
    let assigns = |&at: &usize| {
        words[at] == "="
            && !matches!(words[at - 1], "=" | "!" | "<" | ">")
            && words.get(at + 1) != Some(&"=")
    };
    if let Some(last_assignment) = (1..words.len()).rfind(assigns) {
        return last_assignment;
    }
    if words.first() == Some(&"for") {
        return words.iter().position(|&word| word == "in").unwrap_or_default();
    }
    0
}

/// Splits the text into statements, each as its pieces without spaces and comments.
fn statements(text: &str) -> impl Iterator<Item = Vec<(Range<usize>, Piece)>> {
    let mut code = pieces(text).filter(|(_, it)| !matches!(it, Piece::Space | Piece::Comment));
    std::iter::from_fn(move || {
        let mut statement = Vec::new();
        let mut depth = 0usize;
        for (range, piece) in code.by_ref() {
            match piece {
                Piece::Sign('\n' | ';') if depth == 0 => return Some(statement),
                Piece::Sign('(' | '[' | '{') => depth += 1,
                Piece::Sign(')' | ']' | '}') => depth = depth.saturating_sub(1),
                _ => {}
            }
            statement.push((range, piece));
        }
        (!statement.is_empty()).then_some(statement)
    })
}
