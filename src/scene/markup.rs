//! The two marks that a caption may have: `**bold**` words, and indented code.

use std::ops::Range;

/// The picture makes room for this many, and then shrinks them.
pub(crate) const MOST_CODE_LINES: usize = 8;
const BOLD: &str = "**";
const INDENT: &str = "    ";

#[derive(Debug, PartialEq)]
pub(crate) enum Block {
    /// The text without its marks, and the parts of it that are bold.
    Words(String, Vec<Range<usize>>),
    /// Lines, without their first indent.
    Code(Vec<String>),
}

/// Code must follow a blank line or a colon, since a long TOML string is often indented too.
pub(crate) fn blocks(caption: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut words = Vec::new();
    let mut may_be_code = false;
    for line in caption.lines().map(|line| line.replace('\t', INDENT)) {
        match line.strip_prefix(INDENT).filter(|code| may_be_code && !code.trim().is_empty()) {
            Some(code) => {
                blocks.extend(words_of(&std::mem::take(&mut words)));
                match blocks.last_mut() {
                    Some(Block::Code(lines)) => lines.push(code.trim_end().into()),
                    _ => blocks.push(Block::Code(vec![code.trim_end().into()])),
                }
            }
            None => {
                may_be_code = line.trim().is_empty() || line.trim_end().ends_with(':');
                words.push(line);
            }
        }
    }
    blocks.extend(words_of(&words));
    blocks
}

/// The caption without its marks, as for subtitles.
pub(crate) fn plain(caption: &str) -> String {
    let text = |block| match block {
        Block::Words(words, _) => words,
        Block::Code(lines) => lines.join("\n"),
    };
    blocks(caption).into_iter().map(text).collect::<Vec<_>>().join("\n")
}

/// A mark opens only at the start of a word, so that `2**n` stays as it is.
fn words_of(lines: &[String]) -> Option<Block> {
    let all = lines.join("\n");
    let mut text = String::new();
    let mut bold = Vec::new();
    let mut rest = all.trim();
    while let Some((before, after)) = rest.split_once(BOLD) {
        text.push_str(before);
        let opens = !text.ends_with(|letter: char| letter.is_ascii_alphanumeric() || letter == ')')
            && !after.starts_with(char::is_whitespace);
        let inside;
        (inside, rest) = opens.then(|| after.split_once(BOLD)).flatten().unwrap_or((BOLD, after));
        bold.extend((inside != BOLD).then(|| text.len()..text.len() + inside.len()));
        text.push_str(inside);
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
