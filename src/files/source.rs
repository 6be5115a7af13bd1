//! Checks and clean-up that scenes and scripts share before parsing. Both have `#` comments.

const FENCE: &str = "```";

/// Turns a Markdown fence around pasted text into two comments. Unlike removing it, that changes no
/// offset.
pub(crate) fn without_fence(text: &str) -> String {
    let mut bare = text.to_owned();
    let first_line = text.len() - text.trim_start().len();
    let last_line = text.trim_end().rfind('\n').map_or(0, |end| end + 1);
    for start in [first_line, last_line] {
        if text[start..].starts_with(FENCE) {
            bare.replace_range(start..=start, "#");
        }
    }
    bare
}

/// Returns the offset of the first sign of a wrong encoding outside a comment: an undecodable byte,
/// or a NUL, which is what UTF-16 without a byte-order mark decodes to.
pub(crate) fn first_undecoded(text: &str) -> Option<usize> {
    let mut is_comment = false;
    for (offset, character) in text.char_indices() {
        match character {
            '#' => is_comment = true,
            '\n' => is_comment = false,
            char::REPLACEMENT_CHARACTER | '\0' if !is_comment => return Some(offset),
            _ => {}
        }
    }
    None
}
