//! Imports point only downwards, and each part of the system is reached through one file.

use std::path::{Path, PathBuf};

/// From the bottom up. A module may import only those on an earlier line.
const LAYERS: &[&[&str]] = &[
    &["clock", "estimate", "interrupt", "seed"],
    // An unknown name is a message, and a message is said in a language, which has a name.
    &["message, language, names, phrase"],
    &["page", "sending"],
    &["threads"],
    &["progress"],
    &["job"],
    &["tiles", "farm", "sound"],
    &["files"],
    &["script", "puzzles", "video"],
    &["pack", "check"],
    &["scene"],
    &["store"],
    &["hand_in"],
    &["link"],
    &["grade"],
    &["game::core"],
    &["game::draw"],
    &["game::tiles", "game::farm"],
    &["game::scene"],
    &["game::picture", "game::ui"],
    &["game::platform"],
    &["game::modes::field_saves", "game::modes::trails", "game::modes::result_card"],
    &["game::modes::homework", "game::modes::watched_bot"],
    &["game::modes::flight_controls", "game::modes::ratings", "game::modes::slide_button"],
    &["game::modes::field_controls", "game::modes::trial_controls"],
    &["game::modes::*"],
    &["game, game::modes, game::headless"],
    &["cli", "testing"],
];

/// What only these files may name. `cli` is left out, because it runs only on a desktop.
const SEAMS: &[(&str, &[&str])] = &[
    ("std::thread", &["threads::desktop", "threads::browser"]),
    ("rayon", &["threads::desktop"]),
    ("web_time", &["clock"]),
    // These panic in a browser.
    ("std::time::Instant", &[]),
    ("std::time::SystemTime", &[]),
    ("rfd", &["game::platform::file_chooser::desktop"]),
    ("gilrs", &["game::platform::gamepads"]),
    (
        "cpal",
        &[
            "game::platform::speaker::device",
            "game::platform::speaker::desktop",
            "game::platform::speaker::browser",
        ],
    ),
];

const STORAGE: (&str, &[&str]) = ("std::fs", &["store::storage::desktop"]);

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths =
        paths.filter(|path| !path.file_stem().unwrap().to_str().unwrap().ends_with("tests"));
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Each module's path, and its code without comments and tests.
fn modules() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let parts: Vec<_> =
            name.iter().map(|it| it.to_str().unwrap()).filter(|&it| it != "mod").collect();
        let text = std::fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        (parts.join("::"), code.join("\n"))
    };
    let all = files_under(&root).into_iter().map(module);
    all.filter(|(name, _)| !["lib", "main", "startup"].contains(&name.as_str())).collect()
}

/// Every path with a `::` in `code`, with braces expanded and `super` resolved from `module`.
fn paths_in(module: &str, code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    let mut prefixes = Vec::<String>::new();
    let mut path = String::new();
    for letter in code.chars().chain([' ']) {
        if letter.is_alphanumeric() || "_:".contains(letter) {
            path.push(letter);
            continue;
        }
        let whole = format!("{}{path}", prefixes.last().map_or("", String::as_str));
        match letter {
            '{' if path.ends_with("::") => prefixes.push(whole),
            _ if !path.is_empty() && whole.contains("::") => paths.push(whole),
            _ => {}
        }
        prefixes.pop_if(|_| letter == '}');
        path.clear();
    }
    let resolve = |path: String| {
        let ups = path.split("::").take_while(|&part| part == "super").count();
        let base = module.split("::").take(module.split("::").count() - ups);
        let absolute = ["crate"].into_iter().chain(base).chain(path.split("::").skip(ups));
        if ups == 0 { path.clone() } else { absolute.collect::<Vec<_>>().join("::") }
    };
    paths.into_iter().map(resolve).collect()
}

/// The line of [`LAYERS`] that a path lies in, and the name of its part of that layer.
fn part_of(path: &str) -> Option<(usize, String)> {
    let mode = path.split("::").nth(2).filter(|mode| mode.starts_with(char::is_lowercase));
    let parts =
        LAYERS.iter().enumerate().flat_map(|(line, parts)| parts.iter().map(move |&it| (line, it)));
    let matches = parts.flat_map(|(line, part)| {
        let part = part.replace('*', mode.unwrap_or("*"));
        let names =
            part.split(", ").filter(|name| format!("{path}::").starts_with(&format!("{name}::")));
        names.map(str::len).max().map(|length| (length, line, part.clone()))
    });
    // The longest name wins, and among equals the lowest line.
    matches.rev().max_by_key(|&(length, ..)| length).map(|(_, line, part)| (line, part))
}

fn upward_imports(module: &str, code: &str) -> Vec<String> {
    let own = part_of(module).unwrap_or_else(|| panic!("add {module} to LAYERS"));
    let is_upward = |path: &String| {
        let target = path.strip_prefix("crate::").and_then(part_of);
        target.is_some_and(|target| target.0 >= own.0 && target != own)
    };
    paths_in(module, code)
        .into_iter()
        .filter(is_upward)
        .map(|path| format!("{module}: {path}"))
        .collect()
}

#[test]
fn no_import_points_upwards_or_from_one_mode_to_another() {
    let all = modules();
    assert!(all.len() > 200, "only {} modules were found", all.len());
    let upward: Vec<_> =
        all.iter().flat_map(|(module, code)| upward_imports(module, code)).collect();
    assert_eq!(upward, [""; 0]);
}

#[test]
fn the_check_finds_an_upward_import_however_it_is_written() {
    for (module, code, count) in [
        ("game::draw::canvas", "use crate::{game::{core::*, ui::{Ui, egui}}, tiles::Slide};", 2),
        ("game::core::job", "fn f() { crate::game::modes::race::SCREEN; }", 1),
        ("game::tiles", "use super::farm::Run;", 1),
        ("game::ui::keys", "use super::super::Launch;", 1),
        ("game::modes::race::panel", "use super::super::farm::SCREEN;", 1),
        ("game::modes::race", "use super::field_controls; use crate::game::farm::*;", 0),
        ("farm::trace", "use crate::script::Program;", 1),
    ] {
        assert_eq!(upward_imports(module, code).len(), count, "{code}");
    }
}

#[test]
fn threads_clocks_storage_dialogs_and_sound_each_have_one_seam() {
    let mut strays = Vec::new();
    for (module, code) in modules().iter().filter(|(module, _)| !module.starts_with("cli")) {
        let storage = module.starts_with("store").then_some(&STORAGE);
        for &(name, seam) in SEAMS.iter().chain(storage) {
            let named = paths_in(module, code).iter().any(|path| path.starts_with(name));
            strays.extend(
                (named != seam.contains(&module.as_str())).then(|| format!("{module}: {name}")),
            );
        }
    }
    assert_eq!(strays, [""; 0]);
}
