//! Finds a link in a text, as chats, mail programs and web pages pass it on.

use super::KINDS;
use percent_encoding::percent_decode_str;

/// The signs that a fragment is written with, besides letters and digits.
const SIGNS: &str = "_-=&";
/// How many lines of words may follow a link that was broken into lines.
const MOST_LINES_AFTER: usize = 4;

/// A link's fragment, in the pieces that line breaks have left of it.
pub(super) struct FoundFragment {
    /// The fragment's first key, which is one of [`KINDS`].
    pub(super) kind: &'static str,
    /// Only the first piece is sure to belong to the link. The others may be the words after it.
    pieces: Vec<String>,
}

impl FoundFragment {
    /// Finds the first fragment of ours that follows an address.
    pub(super) fn in_text(text: &str) -> Option<Self> {
        Self::all_in_text(text, &KINDS).next()
    }

    /// Finds each fragment that follows an address, and is of one of `kinds`.
    pub(super) fn all_in_text(text: &str, kinds: &[&'static str]) -> impl Iterator<Item = Self> {
        let text = percent_decode_str(text).decode_utf8_lossy().replace("&amp;", "&");
        let mut searched = 0;
        std::iter::from_fn(move || {
            loop {
                let at = searched + text[searched..].find('#')?;
                searched = at + 1;
                let fragment = &text[searched..];
                let starts = |kind: &&&str| {
                    fragment.strip_prefix(**kind).is_some_and(|it| it.starts_with('='))
                };
                if let Some(kind) = kinds.iter().find(starts)
                    && ends_with_a_site(&text[..at])
                {
                    // A later `#` ends the link, and stopping there keeps many links on one line quick.
                    let end = fragment.find('#').map_or(fragment.len(), |next| next + 1);
                    return Some(Self { kind, pieces: pieces_of(&fragment[..end]) });
                }
            }
        })
    }

    /// Returns the texts that may be the whole fragment, from the shortest to the longest.
    pub(super) fn candidates(&self) -> Vec<String> {
        // The link is either unbroken, and so the first piece alone, or else all but the last few.
        let all = self.pieces.len();
        let counts_if_broken = all.saturating_sub(MOST_LINES_AFTER).max(2)..=all;
        let whole =
            [1].into_iter().chain(counts_if_broken).map(|count| self.pieces[..count].concat());
        // A chat marks italics with underscores, but a packed text may end in one too. So each
        // candidate is given both without and with its last underscores.
        whole.flat_map(|fragment| [fragment.trim_end_matches('_').to_owned(), fragment]).collect()
    }
}

/// Whether the last word of `text` could be an address. A board's file may have a comment that
/// looks like a fragment, but no address stands before that.
fn ends_with_a_site(text: &str) -> bool {
    let last_word = text
        .rsplit(|letter: char| letter.is_whitespace() || letter == '#')
        .next()
        .unwrap_or_default();
    last_word.contains(['.', '/']) && last_word.contains(char::is_alphanumeric)
}

/// Takes from each line the letters and signs that it begins with. It stops after the first line
/// that is empty or holds anything else.
fn pieces_of(fragment: &str) -> Vec<String> {
    let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && !SIGNS.contains(letter);
    let mut pieces = Vec::new();
    for line in fragment.lines().map(str::trim) {
        let piece = line.split(is_foreign).next().unwrap_or_default();
        pieces.push(piece.to_owned());
        if piece.is_empty() || piece != line {
            break;
        }
    }
    pieces
}
