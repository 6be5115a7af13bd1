//! What the name of a student's file says: the level that it is for, and whose it is.

use super::{Assignment, Column};
use crate::language::Language;
use std::ops::Range;

/// A file's name has no more words than this that are looked at.
const MOST_WORDS: usize = 32;

/// The names that an assignment's levels go by, each with the index of its column.
pub(super) struct LevelNames {
    names: Vec<(String, usize)>,
    pub(super) level_count: usize,
}

/// A level that a name names.
pub(super) struct NamedLevel {
    pub(super) column: usize,
    /// The name without the level's words.
    pub(super) rest: String,
}

impl LevelNames {
    pub(super) fn of(assignment: &Assignment) -> Self {
        let mut names = Vec::new();
        let mut level_count = 0;
        for (index, column) in assignment.columns_for_scripts() {
            let Column::Level(level) = column else { continue };
            let titles = Language::ALL.map(|language| level.title(language));
            names
                .extend([level.id()].into_iter().chain(titles).map(|name| (squeezed(name), index)));
            level_count += 1;
        }
        Self { names, level_count }
    }

    /// Finds the level whose id or title is in `name` as whole words, however they are joined. Of
    /// several, the longest is taken.
    pub(super) fn find(&self, name: &str) -> Option<NamedLevel> {
        let words = words_of(name);
        let runs =
            (0..words.len()).flat_map(|first| (first..words.len()).map(move |last| (first, last)));
        let named = runs.filter_map(|(first, last)| {
            let span = words[first].start..words[last].end;
            let run = squeezed(&name[span.clone()]);
            self.names.iter().find(|(name, _)| *name == run).map(|&(_, column)| (span, column))
        });
        let (span, column) = named.max_by_key(|(span, _)| span.len())?;
        let rest = format!("{}{}", &name[..span.start], &name[span.end..]);
        Some(NamedLevel { column, rest: rest.trim_matches([' ', '_', '-', '.']).to_owned() })
    }
}

/// Returns a file's name without its ending. `.py.txt` counts as one ending.
pub(super) fn stem_of(name: &str) -> &str {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    stem.strip_suffix(".py").unwrap_or(stem)
}

/// Whether a text could be a person's name: it has no digits, and no word with a small first letter.
pub(super) fn is_like_a_person(text: &str) -> bool {
    let mut first_letters = text.split_whitespace().filter_map(|word| word.chars().next());
    !text.contains(|letter: char| letter.is_numeric() || letter == '_')
        && first_letters.all(|letter| letter.is_alphabetic() && !letter.is_lowercase())
}

/// Returns a name's letters and digits, in lower case.
fn squeezed(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Returns where each run of letters and digits is.
fn words_of(name: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (at, letter) in name.char_indices().filter(|(_, letter)| letter.is_alphanumeric()) {
        match words.last_mut() {
            Some(word) if word.end == at => word.end += letter.len_utf8(),
            _ => words.push(at..at + letter.len_utf8()),
        }
    }
    words.truncate(MOST_WORDS);
    words
}
