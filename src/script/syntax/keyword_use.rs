//! Finds a keyword that the game lacks where it is plainly meant as Python, and not as a name.

use super::{
    SyntaxError,
    keywords::lacking_feature,
    masked_source::MaskedSource,
    scan::{Piece, pieces},
};

/// Finds the first keyword that is used as in Python, in a way that no name can be.
///
/// Some uses, such as `lambda:`, also fit a name. They count only in the statement where the parser
/// gave up, before the offset `failed_at`.
pub(super) fn first_python_use(
    text: &str,
    masked: &MaskedSource,
    failed_at: Option<usize>,
) -> Option<SyntaxError> {
    let mut words =
        pieces(text).filter(|(_, piece)| !matches!(piece, Piece::Space | Piece::Comment));
    let mut brackets = 0usize;
    let mut starts_statement = true;
    // This holds the error for a use that also fits a name, until its statement ends.
    let mut suspect = None;
    while let Some((range, piece)) = words.next() {
        match piece {
            Piece::Sign('(' | '[' | '{') => brackets += 1,
            Piece::Sign(')' | ']' | '}') => brackets = brackets.saturating_sub(1),
            Piece::Word
                if let Some(word) = masked.ending_at(range.end)
                    && let Some(feature) = lacking_feature(word) =>
            {
                let error = SyntaxError::unsupported(range.start as u32, feature);
                let mut ahead = words.clone().map(|(range, piece)| (&text[range], piece));
                match (word, ahead.next()) {
                    (
                        _,
                        Some((_, Piece::Word | Piece::Number | Piece::Text | Piece::Sign('{'))),
                    )
                    | ("async", Some(("def" | "for", _)))
                    | ("yield", Some(("from", _))) => return Some(error),
                    (_, Some(("not", _))) if ahead.next().is_none_or(|(next, _)| next != "in") => {
                        return Some(error);
                    }
                    ("try" | "except" | "finally", Some((":", _))) if starts_statement => {
                        return Some(error);
                    }
                    ("lambda", Some((":" | "*", _))) | ("with" | "except", Some(("(", _))) => {
                        suspect = suspect.or(Some(error));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        starts_statement = brackets == 0 && matches!(piece, Piece::Sign('\n' | ';'));
        // After the last word, any offset counts as reached.
        let next_start = words.clone().next().map_or(usize::MAX, |(next, _)| next.start);
        if failed_at.is_some_and(|offset| offset < next_start) {
            return suspect;
        }
        if starts_statement {
            suspect = None;
        }
    }
    None
}
