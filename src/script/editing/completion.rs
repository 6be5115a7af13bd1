//! The names that could finish the word at the cursor.

use super::{Edit, Entry, REFERENCE, is_in_word, line_start};
use crate::script::{
    predefined,
    syntax::{KEYWORDS, Piece, pieces},
    value::{Group, Value},
};
use indexmap::IndexMap;
use std::ops::Range;

/// Shorter words get no list unless it is asked for: most are finished, as `x` and `i` are.
const LEAST_LETTERS: usize = 2;
const MOST_CANDIDATES: usize = 100;
/// After these keywords the player makes up a name or names a file, so no list opens by itself.
const NAMING: [&str; 5] = ["def", "for", "as", "import", "from"];
pub(super) const LITERALS: [&str; 3] = ["True", "False", "None"];

/// A name that completion offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub(crate) name: String,
    /// For a function, whether it has parameters.
    pub(super) takes_arguments: Option<bool>,
}

/// The list that is offered for the word at the cursor.
#[derive(Clone, Debug)]
pub(crate) struct Completions {
    /// The letters typed so far. They end at the cursor.
    pub(crate) word: Range<usize>,
    /// The names on offer, the best first. There is always at least one.
    pub(crate) candidates: Vec<Candidate>,
}

impl Candidate {
    /// Puts the name in place of `word`. A function gets its brackets, with the cursor between
    /// them if something belongs there.
    pub(crate) fn edit(&self, text: &str, word: Range<usize>) -> Edit {
        let has_brackets = text.get(word.end..).is_some_and(|after| after.starts_with('('));
        let takes_arguments = match self.takes_arguments {
            Some(takes_arguments) if !has_brackets => takes_arguments,
            _ => return Edit::replacing(word, self.name.clone()),
        };
        let edit = Edit::replacing(word, format!("{}()", self.name));
        let cursor = edit.selection.end - usize::from(takes_arguments);
        Edit { selection: cursor..cursor, ..edit }
    }
}

impl Entry {
    /// Returns the built-in as completion offers it.
    pub(crate) fn candidate(&self) -> Candidate {
        let takes_arguments = self.signature.split_once('(').map(|(_, rest)| rest != ")");
        Candidate { name: self.name().into(), takes_arguments }
    }
}

/// Returns the word that holds `offset`, or that ends there.
pub(crate) fn word_at(text: &str, offset: usize) -> Range<usize> {
    let before = text[..offset].trim_end_matches(is_in_word);
    let after = text[offset..].trim_start_matches(is_in_word);
    before.len()..text.len() - after.len()
}

/// Returns the names that could finish the word at `cursor`. Unless the list `is_asked_for`, a word
/// that is already a name gets none, so that Enter after it makes a new line.
pub(crate) fn complete(text: &str, cursor: usize, is_asked_for: bool) -> Option<Completions> {
    let word = word_at(text, cursor);
    let typed = &text[word.clone()];
    let line = &text[line_start(text, cursor)..cursor];
    let last_piece = pieces(line).last().map(|(_, piece)| piece);
    if word.end > cursor || matches!(last_piece, Some(Piece::Comment | Piece::Text | Piece::Number))
    {
        return None;
    }
    let before = &line[..line.len() - typed.len()];
    let last_word = |text: &'_ str| word_at(text, text.len());
    let owner = before.strip_suffix('.').map(|before| &before[last_word(before)]);
    let group = owner.and_then(predefined::named).and_then(|value| match value {
        Value::Group(group) => Some(group),
        _ => None,
    });
    let names = group.map_or_else(|| names_in_reach(text, &word), members);
    let previous_word = &before[last_word(before.trim_end())];
    let is_naming = NAMING.contains(&previous_word) || before.trim_start().starts_with("def ");
    let has_few_letters = group.is_none() && typed.chars().count() < LEAST_LETTERS;
    if !is_asked_for && (is_naming || has_few_letters || names.contains_key(typed)) {
        return None;
    }

    let lower = typed.to_lowercase();
    let mut found = Vec::new();
    let later_part = format!("_{lower}");
    for (name, takes_arguments) in names {
        let lower_name = name.to_lowercase();
        // These are the ways in which a name can match, the best first.
        let fits = [
            name.starts_with(typed),
            lower_name.starts_with(&lower),
            lower_name.contains(&later_part),
        ];
        if let Some(rank) = fits.iter().position(|&fits| fits) {
            found.push((rank, Candidate { name: name.into(), takes_arguments }));
        }
    }
    found.sort_by_key(|&(rank, _)| rank);
    let candidates: Vec<_> = found.into_iter().take(MOST_CANDIDATES).map(|(_, it)| it).collect();
    (!candidates.is_empty()).then_some(Completions { word, candidates })
}

/// Names in the order in which they are offered, each with its [`Candidate::takes_arguments`].
type Names<'a> = IndexMap<&'a str, Option<bool>>;

/// Returns a group's constants. Cacti come first, since no other crop grows here. The underground's
/// names are left out.
fn members<'a>(group: Group) -> Names<'a> {
    let members = group.members().iter().filter(|symbol| !symbol.is_underground());
    let mut names: Names = members.map(|symbol| (symbol.name(), None)).collect();
    names.sort_by_key(|name, _| !name.starts_with("Cactus"));
    names
}

/// Returns the script's own names, apart from the word being typed, and then the language's.
fn names_in_reach<'a>(text: &'a str, typed: &Range<usize>) -> Names<'a> {
    let mut names = Names::new();
    let mut previous = "";
    for (range, piece) in pieces(text).filter(|&(_, piece)| piece != Piece::Space) {
        let name = &text[range.clone()];
        if piece == Piece::Word && range != *typed && Entry::named(name).is_none() {
            let takes_arguments = names.entry(name).or_default();
            if previous == "def" {
                *takes_arguments = Some(!text[range.end..].starts_with("()"));
            }
        }
        previous = name;
    }
    names.extend(KEYWORDS.iter().chain(&LITERALS).map(|&word| (word, None)));
    names.extend(REFERENCE.iter().map(|entry| (entry.name(), entry.candidate().takes_arguments)));
    names
}
