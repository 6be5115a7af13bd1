//! Skips titles above the grid, and tells them from a first row with a typo in it.

use super::{
    Span,
    cell::{is_invisible, is_numeric, is_placeholder, is_quote},
    is_separator,
};
use crate::{
    files::ParseError,
    message::{Message, message},
};
use std::cmp::Ordering;

/// Only so many title lines get a note of their own, or the notes would bury the result.
const MAX_NOTED_LINES: usize = 3;

/// Returns the text below the title lines, and adds a note for each of them.
pub(super) fn skip<'a>(text: Span<'a>, notes: &mut Vec<Message>) -> Result<Span<'a>, ParseError> {
    let lines = || (1_usize..).zip(text.lines()).filter(|&(_, line)| tokens(line).next().is_some());
    // The first line without a word is a row, and so is the last line, whatever it holds.
    let plain_row = lines().find(|&(_, line)| words(line).next().is_none());
    let Some((row_number, row)) = plain_row.or_else(|| lines().last()) else { return Ok(text) };
    let width = tokens(row).count();
    let mut grid_start = 0;
    let above = lines().take_while(|&(number, _)| number < row_number);
    for (skipped, (number, line)) in above.enumerate() {
        if let Some(word) = words(line).next()
            && !is_title(line, width)
        {
            return Err(word.error(|text| message!("grid-not-a-number-or-title", text)));
        }
        match skipped.cmp(&MAX_NOTED_LINES) {
            Ordering::Less => {
                let title = line.trim(is_separator).excerpt();
                // A title in a legacy encoding, such as CP949, would be quoted as nonsense.
                notes.push(if title.contains(char::REPLACEMENT_CHARACTER) {
                    message!("note-unreadable-title", line = number)
                } else {
                    message!("note-title", line = number, title)
                });
            }
            Ordering::Equal => notes.push(message!("note-more-titles", line = number)),
            Ordering::Greater => {}
        }
        grid_start = line.end();
    }
    Ok(text.split_at(grid_start).1)
}

/// Whether `line` is a title, and not a mistyped row. A title has mostly words. A line as wide as
/// the grid needs a clearer majority of them.
fn is_title(line: Span, grid_width: usize) -> bool {
    let width = tokens(line).count();
    let is_full_width = width == grid_width;
    if !line.text.contains(is_letter) {
        // Without letters, only a ruled line such as `=====` is a title.
        return !is_full_width && !line.text.contains(char::is_numeric);
    }
    // The non-breaking spaces of Windows-1252 do not decode, and must not make a row a title.
    let pieces = tokens(line).flat_map(|token| token.text.split(char::REPLACEMENT_CHARACTER));
    let pieces: Vec<_> = pieces.filter(|piece| !piece.is_empty()).collect();
    if pieces.len() == grid_width && pieces.into_iter().all(is_numeric) {
        return false;
    }
    // In what may be a row, `1O` is more likely a mistyped number than a word.
    let is_mistyped =
        |word: &Span| word.text.starts_with(char::is_numeric) && is_as_short_as_a_size(word);
    let word_count = words(line).filter(|word| !(is_full_width && is_mistyped(word))).count();
    let number_count = if is_full_width {
        width - word_count
    } else {
        // Here a dash is punctuation rather than an empty cell.
        tokens(line).filter(|token| is_numeric(token.text)).count()
    };
    // On a tie, one word alone, or only very short ones, are taken for typos in a row.
    if is_full_width && word_count == number_count {
        return word_count > 1 && !words(line).all(|word| is_as_short_as_a_size(&word));
    }
    word_count >= number_count
}

/// Whether a word is short enough to be a mistyped cactus size.
fn is_as_short_as_a_size(word: &Span) -> bool {
    word.text.len() <= 2
}

/// Whether `character` is, or may have been, a letter. Letters in an encoding other than UTF-8
/// arrive as the replacement character.
fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

/// Splits at every kind of separator, since the delimiter is detected only after the title.
fn tokens(line: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let separates = |found| {
        is_separator(found) || is_invisible(found) || is_quote(found) || "[]".contains(found)
    };
    line.split(separates).filter(|token| !token.text.is_empty())
}

/// Returns the tokens that could not be cells.
fn words(line: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    tokens(line).filter(|token| !is_numeric(token.text) && !is_placeholder(token.text))
}
