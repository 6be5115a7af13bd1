//! Finds the names that a Java solution must be built and run under. The judge wants a class `Main`
//! with no package, but a file from a student's own project seldom has that.

/// What a source's file must be called, and the class to start, with its package.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct JavaNames {
    pub(super) file: String,
    pub(super) main_class: String,
}

impl JavaNames {
    pub(super) fn of(source: &str) -> Self {
        let mut package = String::new();
        let mut public_class = None;
        let mut main_class = None;
        let mut class = "Main";
        let mut is_public = false;
        let mut depth = 0;
        for pair in tokens(source).windows(2) {
            match (depth, pair[0], pair[1]) {
                (_, "{", _) => depth += 1,
                (_, "}", _) => depth -= 1,
                (0, "package", name) => package = format!("{name}."),
                (0, "public", _) => is_public = true,
                (0, "class" | "interface" | "enum" | "record", name) => {
                    class = name;
                    if std::mem::take(&mut is_public) {
                        public_class = Some(name);
                    }
                }
                (1, "void", "main") => main_class = main_class.or(Some(class)),
                _ => {}
            }
        }
        Self {
            file: format!("{}.java", public_class.unwrap_or("Main")),
            main_class: package + main_class.unwrap_or("Main"),
        }
    }
}

/// Returns the words and the braces of `source`, without those in comments and quotes.
fn tokens(source: &str) -> Vec<&str> {
    let is_in_word = |character: char| character.is_alphanumeric() || "_.$".contains(character);
    let mut tokens = Vec::new();
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let length = if rest.starts_with("//") {
            rest.find('\n')
        } else if rest.starts_with("/*") {
            rest.find("*/").map(|end| end + "*/".len())
        } else if first == '"' || first == '\'' {
            length_of_quote(rest, first)
        } else if is_in_word(first) {
            rest.find(|character| !is_in_word(character))
        } else {
            Some(first.len_utf8())
        };
        let (token, after) = rest.split_at(length.unwrap_or(rest.len()));
        if is_in_word(first) || first == '{' || first == '}' {
            tokens.push(token);
        }
        rest = after;
    }
    tokens
}

/// Returns the length of the quoted text that `text` starts with, if it is closed.
fn length_of_quote(text: &str, quote: char) -> Option<usize> {
    let mut characters = text.char_indices().skip(1);
    loop {
        match characters.next()? {
            (_, '\\') => _ = characters.next(),
            (end, character) if character == quote => return Some(end + 1),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_named_for_the_public_class_and_the_class_with_main_is_started() {
        for (source, file, main_class) in [
            ("package a.b; public final class B_1{ void main() {} }", "B_1.java", "a.b.B_1"),
            ("class Main { public class Node {} static void main() {} }", "Main.java", "Main"),
            (
                "// package a;\n/* public class Old { */ class Own { void main() }",
                "Main.java",
                "Own",
            ),
            (r#"class A { x = '{' + "\"{"; } public class B { void main() }"#, "B.java", "B"),
            ("\"never closed", "Main.java", "Main"),
        ] {
            let names = JavaNames::of(source);
            assert_eq!((&*names.file, &*names.main_class), (file, main_class), "{source}");
        }
    }
}
