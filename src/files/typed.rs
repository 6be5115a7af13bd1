//! Paths as people type or paste them, with no shell to take the quotes off.

use std::path::{Path, PathBuf, is_separator};

/// The quotes that may stand around a path. Windows' "Copy as path" gives the first pair, a
/// terminal the second, and a word processor the rest.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// Returns the path that `text` means, or `None` if it is empty. Spaces and quotes around it are
/// dropped, and `~/` is the home folder. But if a file has that name, with its quotes or `~`, it
/// is the one meant.
pub(crate) fn typed_path(text: &str) -> Option<PathBuf> {
    // Windows' Properties dialog copies a path with invisible marks of direction around it.
    let text =
        text.trim_matches(|end: char| end.is_whitespace() || "\u{202a}\u{202c}".contains(end));
    if Path::new(text).exists() {
        return Some(text.into());
    }
    let inside = |&(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    let text = QUOTES.iter().find_map(inside).unwrap_or(text);
    if text.is_empty() {
        return None;
    }
    let at_home = || {
        let below = text.strip_prefix('~')?.strip_prefix(is_separator)?;
        Some(std::env::home_dir()?.join(below))
    };
    Some(at_home().unwrap_or_else(|| text.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{files::open_board, tiles::Board};

    #[test]
    fn a_path_in_quotes_opens() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("it's 첫 판.txt");
        std::fs::write(&path, "2 2\n4 4").unwrap();
        for (before, after) in
            [("", ""), ("\"", "\"\r\n"), (" '", "' "), ("“", "”"), ("\u{202a}", "\u{202c}")]
        {
            let typed = typed_path(&format!("{before}{}{after}", path.display())).unwrap();
            assert_eq!(open_board(&typed).unwrap().value, Board::of("2 2/4 4"), "{before}");
        }
    }

    #[test]
    fn only_a_pair_of_quotes_around_the_whole_path_is_dropped() {
        assert_eq!(typed_path(r#""C:\My Files\a.csv""#), Some(r"C:\My Files\a.csv".into()));
        for kept in ["'tis.py", "\"a\".py", "\"", "~draft.py", "a/~/b"] {
            assert_eq!(typed_path(kept), Some(kept.into()));
        }
        assert_eq!([" ", "\"\""].map(typed_path), [None, None]);
    }

    #[test]
    fn a_tilde_is_the_home_folder() {
        assert_eq!(typed_path("'~/a b.py'"), Some(std::env::home_dir().unwrap().join("a b.py")));
    }
}
