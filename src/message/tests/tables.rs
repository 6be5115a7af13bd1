//! The tables in `assets/text`, held against each other and against the source.

use crate::{
    language::Language,
    message::{
        Message,
        catalogue::{tables, touch_table},
    },
};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

/// How the ids begin that are passed about as plain strings, and not written in a macro.
const BARE_IDS: [&str; 2] = ["\"wanted-", "\"name-of-"];

/// Returns each message's id, and the names of its blanks.
pub(crate) fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    messages_in(&tables(language))
}

fn messages_in(tables: &[&'static str]) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    let lines = tables.iter().flat_map(|table| table.lines());
    for line in lines.filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
            assert!(!messages.contains_key(id), "{id} is there twice");
        }
        messages
            .entry(id)
            .or_default()
            .extend(line.split('$').skip(1).filter_map(|rest| rest.split(' ').next()));
    }
    messages
}

/// Returns the code under `folder`, without its tests, comment lines and white space.
pub(crate) fn sources(folder: impl AsRef<Path>) -> String {
    let read = |path: &Path| {
        if path.is_dir() {
            return sources(path);
        }
        let text = std::fs::read_to_string(path).unwrap();
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        code.flat_map(str::split_whitespace).collect()
    };
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(folder)
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("tests"))
        .map(|path| read(&path))
        .collect()
}

/// Finds each place where `source` makes a [`Message`], and returns its id and the blanks that it
/// fills.
fn uses(source: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let in_macros = ["message!(\"", "fault!(\""]
        .into_iter()
        .flat_map(|call| source.match_indices(call).map(|(at, call)| &source[at + call.len()..]))
        .map(|rest| rest.split_once('"').unwrap())
        .map(|(id, arguments)| (id, argument_names(arguments)));
    let bare = BARE_IDS
        .into_iter()
        .flat_map(|start| source.match_indices(start))
        .map(|(at, _)| (source[at + 1..].split('"').next().unwrap(), BTreeSet::new()));
    in_macros.chain(bare).collect()
}

/// Returns the names in `,a,b=f(c,d))…`, up to the bracket that ends the call.
fn argument_names(arguments: &str) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    let mut depth = 0;
    for (at, letter) in arguments.char_indices() {
        match letter {
            '(' => depth += 1,
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            ',' if depth == 0 => names.extend(arguments[at + 1..].split([',', '=', ')']).next()),
            _ => {}
        }
    }
    names.remove("");
    names
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_blanks_and_all_parse() {
    let english = messages(Language::English);
    let korean = messages(Language::Korean);
    assert_eq!(Vec::from_iter(english.keys()), Vec::from_iter(korean.keys()));
    for (id, blanks) in english {
        // Where English passes on another's wording, Korean has the parts of it that it needs.
        if blanks != BTreeSet::from(["original"]) {
            assert_eq!(blanks, korean[id], "{id}");
        }
        for language in Language::ALL {
            assert_ne!(Message::plain(id).say(language), id);
        }
    }
}

#[test]
fn every_message_that_the_code_makes_exists_and_has_the_blanks_that_it_fills() {
    let english = messages(Language::English);
    let korean = messages(Language::Korean);
    for (id, filled) in uses(&sources("src")) {
        assert!(english.contains_key(id), "{id} is missing");
        assert_eq!(filled, &english[id] | &korean[id], "{id}");
    }
}

#[test]
fn no_error_or_note_is_unused() {
    let source = sources("src");
    let errors = tables(Language::English)[6..].concat();
    let used: BTreeSet<_> = uses(&source).into_iter().map(|(id, _)| id).collect();
    let unused: Vec<_> = messages(Language::English)
        .into_keys()
        .filter(|id| errors.contains(&format!("\n{id} =")))
        .filter(|id| !used.contains(id) && !errors.contains(&format!("{{ {id} }}")))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn each_text_that_names_a_key_or_a_click_has_another_for_a_touch_screen() {
    let names_key = |line: &&str| {
        let text = line.split_once(" = ").map_or(*line, |(_, text)| text).to_lowercase();
        let keys = ["click", "ctrl+", "(esc)", "(space)", "arrow keys", "press tab", "wasd"];
        // A key may also be a letter, as in "Press B to" or "(T)".
        let letters = ('b'..='z').flat_map(|key| [format!("press {key} "), format!(" ({key})")]);
        keys.map(String::from).into_iter().chain(letters).any(|key| text.contains(&key))
    };
    let for_touch = messages_in(&[touch_table(Language::English)]);
    // These are the window's texts. The list of shortcuts is for those who have a keyboard.
    let lines = tables(Language::English).into_iter().take(6).flat_map(str::lines);
    let ids = lines.filter(names_key).filter_map(|line| Some(line.split_once(" = ")?.0));
    let lacking = ids.filter(|id| !for_touch.contains_key(id) && !id.starts_with("key-"));
    assert_eq!(Vec::from_iter(lacking), ["shortcuts-explained"]);
    assert_eq!(touch_table(Language::English).lines().skip(1).find(names_key), None);
    for language in Language::ALL {
        let mut replaced = messages(language);
        replaced.retain(|id, _| for_touch.contains_key(id));
        assert_eq!(messages_in(&[touch_table(language)]), replaced);
    }
}
