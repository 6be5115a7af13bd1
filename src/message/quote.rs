//! Makes text from files and scripts safe to show in a message.

/// Escapes control and invisible characters, so that a terminal shows them and does not obey them.
/// Accents and emoji joiners stay, since some words need them.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) {
            shown.extend(character.escape_debug());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Whether a character is a control character, is invisible, or breaks or reorders a line.
pub(crate) fn is_unprintable(character: char) -> bool {
    // These are the soft hyphen, the zero-width space, the word joiner and the byte order mark.
    let is_invisible = matches!(character, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}');
    // These are the line and paragraph separators, and the controls of the direction of writing.
    let breaks_or_reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || is_invisible || breaks_or_reorders
}

/// Returns the start of `text`, short and safe enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}
