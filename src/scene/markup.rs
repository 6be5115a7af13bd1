//! The two marks that a caption may have: `**bold**` words, and indented code.

use std::ops::Range;

/// The picture makes room for this many lines of code, and shrinks them if there are more.
pub(crate) const MOST_CODE_LINES: usize = 8;
const BOLD: &str = "**";
const INDENT: &str = "    ";

/// A stretch of a caption that is either all prose or all code.
#[derive(Debug, PartialEq)]
pub(crate) enum Block {
    /// The text without its marks, and the parts of it that are bold.
    Words(String, Vec<Range<usize>>),
    /// Lines of code, without their first indent.
    Code(Vec<String>),
}

/// Splits a caption into prose and code. Code must follow a blank line or a colon, since a long
/// TOML string is often indented too.
pub(crate) fn blocks(caption: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut words = Vec::new();
    let mut may_be_code = false;
    for line in caption.lines().map(|line| line.replace('\t', INDENT)) {
        if may_be_code
            && let Some(code) = line.strip_prefix(INDENT)
            && !code.trim().is_empty()
        {
            blocks.extend(prose_block(&words));
            words.clear();
            match blocks.last_mut() {
                Some(Block::Code(lines)) => lines.push(code.trim_end().into()),
                _ => blocks.push(Block::Code(vec![code.trim_end().into()])),
            }
        } else {
            may_be_code = line.trim().is_empty() || line.trim_end().ends_with(':');
            words.push(line);
        }
    }
    blocks.extend(prose_block(&words));
    blocks
}

/// Returns the caption without its marks, as subtitles need it.
pub(crate) fn plain(caption: &str) -> String {
    let text = |block| match block {
        Block::Words(words, _) => words,
        Block::Code(lines) => lines.join("\n"),
    };
    blocks(caption).into_iter().map(text).collect::<Vec<_>>().join("\n")
}

/// Joins lines of prose into a block, unless they are blank. A bold mark opens only at the start of
/// a word, so that `2**n` stays as it is.
fn prose_block(lines: &[String]) -> Option<Block> {
    let all = lines.join("\n");
    let mut text = String::new();
    let mut bold = Vec::new();
    let mut rest = all.trim();
    while let Some((before, after)) = rest.split_once(BOLD) {
        text.push_str(before);
        let opens = !text.ends_with(|letter: char| letter.is_ascii_alphanumeric() || letter == ')')
            && !after.starts_with(char::is_whitespace);
        if opens && let Some((inside, after_closing)) = after.split_once(BOLD) {
            bold.push(text.len()..text.len() + inside.len());
            text.push_str(inside);
            rest = after_closing;
        } else {
            text.push_str(BOLD);
            rest = after;
        }
    }
    text.push_str(rest);
    (!text.is_empty()).then_some(Block::Words(text, bold))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bold_words_and_code_are_found() {
        let found = blocks("A **상태**를 and **more**:\n    if a:\n\t\tb()\n\nThe end");
        let expected = [
            Block::Words("A 상태를 and more:".into(), vec![2..8, 16..20]),
            Block::Code(vec!["if a:".into(), "    b()".into()]),
            Block::Words("The end".into(), Vec::new()),
        ];
        assert_eq!(found, expected);
        assert_eq!(plain("これは**太字**です"), "これは太字です");
    }

    #[test]
    fn powers_lone_marks_and_an_indented_string_stay_words() {
        for text in ["2**n or 4**n", "(a)**2 ** 3 ** 4", "an **open mark", "one\n    two"] {
            assert_eq!(blocks(text), [Block::Words(text.into(), Vec::new())]);
        }
    }
}
