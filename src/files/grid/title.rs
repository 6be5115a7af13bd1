//! Telling a title above the grid from a first row with a typo in it.

use super::{
    Span,
    cell::{is_invisible, is_numeric, is_placeholder, is_quote},
    is_separator,
};
use crate::files::{Cause, Fault};
use std::cmp::Ordering;

/// More notes than this would bury the result.
const MAX_NOTED_LINES: usize = 3;

/// The text below the title lines, each of which is noted.
pub(super) fn skip<'a>(text: Span<'a>, notes: &mut Vec<String>) -> Result<Span<'a>, Fault> {
    let lines = || (1..).zip(text.lines()).filter(|&(_, line)| tokens(line).next().is_some());
    // Without a line of numbers there is nothing to be the title of.
    let Some((_, plain_row)) = lines().find(|&(_, line)| words(line).next().is_none()) else {
        return Ok(text);
    };
    let width = tokens(plain_row).count();
    let mut grid_start = 0;
    for (skipped, (number, line)) in lines().enumerate() {
        let Some(word) = words(line).next() else { break };
        if !is_title(line, width) {
            return Err(Cause::NotANumberOrTitle(word.excerpt()).at(word.start));
        }
        match skipped.cmp(&MAX_NOTED_LINES) {
            Ordering::Less => {
                let title = line.trim(is_separator).excerpt();
                notes.push(format!("line {number} was skipped as a title: `{title}`"));
            }
            Ordering::Equal => notes.push(format!("more title lines follow from line {number}")),
            Ordering::Greater => {}
        }
        grid_start = line.end();
    }
    Ok(text.split_at(grid_start).1)
}

/// A title is mostly words. A line as wide as the grid must show it more clearly.
fn is_title(line: Span, grid_width: usize) -> bool {
    let has_letters = |token: &Span| token.text.chars().any(is_letter);
    let starts_with_digit = |token: &Span| token.text.starts_with(|first: char| first.is_numeric());
    let width = tokens(line).count();
    let full_width = width == grid_width;
    // In what may be a row, `1O` is more likely a mistyped number than a word.
    let is_mistyped = |word: &Span| full_width && starts_with_digit(word) && word.text.len() <= 2;
    let word_count = words(line).filter(|word| !is_mistyped(word)).count();
    if !tokens(line).any(|token| has_letters(&token)) {
        // A rule such as `=====`.
        return !full_width && !line.text.contains(char::is_numeric);
    }
    match word_count.cmp(&(width - word_count)) {
        Ordering::Greater => true,
        Ordering::Equal if full_width => {
            word_count > 1 && words(line).any(|word| word.text.len() > 2)
        }
        Ordering::Equal => true,
        Ordering::Less => false,
    }
}

/// Letters in an encoding other than UTF-8 arrive as the replacement character.
fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

/// The delimiter is not known yet, since a title may hold commas of its own.
fn tokens(line: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let parts = |found| {
        is_separator(found) || is_invisible(found) || is_quote(found) || "[]".contains(found)
    };
    line.split(parts).filter(|token| !token.text.is_empty())
}

fn words(line: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    tokens(line).filter(|token| !is_numeric(token.text) && !is_placeholder(token.text))
}
