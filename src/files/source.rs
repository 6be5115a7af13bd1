//! What scenes and scripts share as text, before either is parsed. Comments start with `#` in both.

const FENCE: &str = "```";

/// A Markdown fence around the whole text comes along with a paste. It becomes two comments, so
/// that every offset stays what it was.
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

/// The offset of the first character outside a comment that was neither UTF-8 nor UTF-16.
pub(crate) fn first_undecoded(text: &str) -> Option<usize> {
    let mut is_comment = false;
    text.char_indices().find_map(|(offset, character)| {
        is_comment = character == '#' || (is_comment && character != '\n');
        (character == char::REPLACEMENT_CHARACTER && !is_comment).then_some(offset)
    })
}
