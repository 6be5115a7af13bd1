//! Every type says what it is. Clippy can ask that of private types only along with every field and function.

use std::path::{Path, PathBuf};

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// Whether the line declares a type. An indented `type` belongs to a trait's implementation, and needs no words.
fn declares_a_type(line: &str) -> bool {
    let declaration = match line.trim_start().split_once(") ") {
        Some((visibility, rest)) if visibility.starts_with("pub(") => rest,
        _ => line.trim_start().trim_start_matches("pub "),
    };
    match declaration.split_once(' ') {
        Some(("struct" | "enum" | "trait", name)) => name.starts_with(char::is_uppercase),
        Some(("type", _)) => !line.starts_with(' '),
        _ => false,
    }
}

/// The numbers of the lines that declare a type with no comment above it. The comment may be a plain
/// one, since clap would take a doc comment for a command's help.
fn unexplained_types(code: &str) -> Vec<usize> {
    let mut unexplained = Vec::new();
    let mut has_comment = false;
    for (number, line) in (1..).zip(code.lines()) {
        if declares_a_type(line) && !has_comment {
            unexplained.push(number);
        }
        let line = line.trim();
        let ends_an_item = line.is_empty() || line.ends_with([';', '{', '}']);
        if line.starts_with("//") {
            has_comment = true;
        } else if ends_an_item {
            has_comment = false;
        }
    }
    unexplained
}

#[test]
fn every_type_has_a_sentence() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files: Vec<_> = ["src", "tests", "benches"]
        .iter()
        .flat_map(|folder| rust_files(&root.join(folder)))
        .collect();
    assert!(files.len() > 400, "only {} files were found", files.len());
    let mut unexplained = Vec::new();
    for file in files {
        let lines = unexplained_types(&std::fs::read_to_string(&file).unwrap());
        unexplained.extend(lines.iter().map(|line| format!("{}:{line}", file.display())));
    }
    assert_eq!(unexplained, [""; 0]);
}

#[test]
fn the_check_finds_a_private_type_without_one() {
    let code = "/// One.\n#[derive(Clone)]\nstruct A;\npub(in crate::a) enum B {}\n\n#[derive(Clone)]\ntype C = A;";
    assert_eq!(unexplained_types(code), [4, 7]);
}
