//! What an editor does to a script's text, without a window. Offsets are in bytes.

mod completion;
mod indent;
mod reference;
mod spelling;
#[cfg(test)]
mod tests;

pub(crate) use completion::{Completions, complete, word_at};
pub(crate) use indent::{
    back_a_level, closes_bracket, indent, is_being_typed, new_line, outdent, toggle_comment,
};
pub(crate) use reference::{Entry, REFERENCE};
pub(crate) use spelling::misspelling;

use std::ops::Range;

/// More matches than this are not looked for.
const MOST_MATCHES: usize = 10_000;

/// A replacement for a part of the text, and what is selected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub(crate) range: Range<usize>,
    pub(crate) text: String,
    pub(crate) selection: Range<usize>,
}

impl Edit {
    /// Makes an edit that leaves the cursor after the new text.
    fn replacing(range: Range<usize>, text: String) -> Self {
        let end = range.start + text.len();
        Self { range, text, selection: end..end }
    }

    /// Makes the edit, unless its range no longer fits the text.
    pub(crate) fn apply(&self, text: &mut String) {
        if text.get(self.range.clone()).is_some() {
            text.replace_range(self.range.clone(), &self.text);
        }
    }
}

/// Returns where `query` occurs, ignoring the case of ASCII letters.
pub(crate) fn find(text: &str, query: &str) -> Vec<Range<usize>> {
    if query.is_empty() {
        return Vec::new();
    }
    let text = text.to_ascii_lowercase();
    let query = query.to_ascii_lowercase();
    text.match_indices(&query).take(MOST_MATCHES).map(|(at, _)| at..at + query.len()).collect()
}

/// Returns the number of the line that holds `offset`, from 1.
pub(crate) fn line_at(text: &str, offset: usize) -> u32 {
    1 + text[..text.floor_char_boundary(offset)].matches('\n').count() as u32
}

/// Returns the first line from `line` on that is not blank or a comment, since only those run.
pub(crate) fn next_code_line(text: &str, line: u32) -> u32 {
    let is_code = |code: &str| code.trim_start().starts_with(|first| first != '#');
    let mut lines = (1..).zip(text.lines());
    lines.find(|&(number, code)| number >= line && is_code(code)).map_or(line, |(number, _)| number)
}

/// Returns what to underline for an error: the word or sign at its place, or else the one before.
pub(crate) fn span_at(text: &str, line: u32, column: u32) -> Range<usize> {
    let earlier = text.split_inclusive('\n').take(line.saturating_sub(1) as usize);
    let start: usize = earlier.map(str::len).sum();
    let line = text[start..].lines().next().unwrap_or_default().trim_end();
    let mut letters = line.char_indices();
    let at_column = letters.clone().nth(column.saturating_sub(1) as usize);
    let found = at_column.or(letters.next_back());
    let Some((at, letter)) = found else { return start..start };
    let word = line[at..].find(|next| !is_in_word(next)).unwrap_or(line.len() - at);
    let length = word.max(letter.len_utf8());
    start + at..start + at + length
}

/// The one stretch in which two texts differ.
pub(crate) struct Change<'a> {
    old: &'a str,
    new: &'a str,
    /// The length of what the two texts share at the front.
    front: usize,
    /// The length of what they share at the back.
    back: usize,
}

impl<'a> Change<'a> {
    pub(crate) fn between(old: &'a str, new: &'a str) -> Self {
        let shared = |(ours, theirs): (char, char)| (ours == theirs).then_some(ours.len_utf8());
        let front = old.chars().zip(new.chars()).map_while(shared).sum();
        let backwards = old[front..].chars().rev().zip(new[front..].chars().rev());
        Self { old, new, front, back: backwards.map_while(shared).sum() }
    }

    /// Returns the offset in the new text at which the change ends.
    pub(crate) fn end(&self) -> usize {
        self.new.len() - self.back
    }

    /// Returns the new number of an old line, or `None` if the line is gone.
    pub(crate) fn moved_line(&self, line: u32) -> Option<u32> {
        let old_end = self.old.len() - self.back;
        let first = line_at(self.old, self.front);
        let old_last = line_at(self.old, old_end);
        let new_last = line_at(self.new, self.end());
        // A line moves with its first word, so a change that ends before that word moves the line.
        let is_before_words = self.old[line_start(self.old, old_end)..old_end].trim().is_empty();
        if line > old_last || (line == old_last && is_before_words) {
            Some(line - old_last + new_last)
        } else {
            let changes_whole_lines =
                self.front == line_start(self.old, self.front) && is_before_words;
            // After a change of whole lines, `new_last` is already the line that follows them.
            (line < first || line + u32::from(changes_whole_lines) <= new_last).then_some(line)
        }
    }
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |end| end + 1)
}

fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |length| offset + length)
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
