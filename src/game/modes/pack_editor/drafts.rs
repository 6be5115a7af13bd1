//! What a new pack or level starts as, and how one that is being typed becomes a finished one.

use crate::{
    game::core::*,
    message::{Message, message},
    pack::{FieldsFile, LevelFile, PackFile, TestFile},
    phrase::Phrase,
};

/// Makes an id that no other teacher's pack has.
pub(super) fn new_pack_id() -> String {
    format!("pack-{:012x}", rand::random::<u64>() >> 16)
}

/// Makes an id for a level. It is random, so that a deleted level's stars never pass to a new one.
pub(super) fn new_level_id() -> String {
    format!("level-{:06x}", rand::random::<u32>() >> 8)
}

pub(super) fn new_pack(language: Language) -> PackFile {
    PackFile { id: Some(new_pack_id()), levels: vec![drone_level(language)], ..PackFile::default() }
}

pub(super) fn drone_level(language: Language) -> LevelFile {
    let test = TestFile {
        example: Some("4 1 7 3 / 8 2 6 5".into()),
        fields: Some(FieldsFile::Family("any".into())),
        goal: Some("sort".into()),
        ..TestFile::default()
    };
    new_level(usual_task("sort", language), test)
}

pub(super) fn function_level(language: Language) -> LevelFile {
    let test = TestFile {
        function: Some("total".into()),
        cases: Some(template("cases", language)),
        ..TestFile::default()
    };
    LevelFile {
        solution: Some(template("solution", language)),
        ..new_level(Phrase::default(), test)
    }
}

fn new_level(task: Phrase, test: TestFile) -> LevelFile {
    LevelFile {
        id: new_level_id(),
        title: Some(Phrase::default()),
        task,
        test,
        ..LevelFile::default()
    }
}

/// Returns the task that goes with a common goal.
pub(super) fn usual_task(goal: &str, language: Language) -> Phrase {
    Phrase::Any(say!(language, format!("maker-task-{goal}")))
}

/// Returns the commented code that a level's `key` starts as.
pub(super) fn template(key: &str, language: Language) -> String {
    say!(language, format!("maker-template-{key}")) + "\n"
}

pub(super) fn is_blank(phrase: &Phrase) -> bool {
    Language::ALL.into_iter().all(|language| phrase.get(language).trim().is_empty())
}

pub(super) fn pack_title(file: &PackFile) -> Phrase {
    filled(&file.title, message!("maker-untitled-pack"))
}

/// Returns what the level at `index` is called: its title, or else its number or its id.
pub(super) fn level_title(level: &LevelFile, index: usize) -> Phrase {
    match &level.title {
        Some(title) => filled(title, message!("maker-untitled-level", number = index + 1)),
        None => Phrase::Any(level.id.clone()),
    }
}

/// Returns the pack as it is written to a file, with no text left blank but a missing task.
pub(super) fn finished(file: &PackFile) -> PackFile {
    let levels = file.levels.iter().enumerate().map(|(index, level)| finished_level(level, index));
    PackFile { title: pack_title(file), levels: levels.collect(), ..file.clone() }
}

pub(super) fn finished_level(level: &LevelFile, index: usize) -> LevelFile {
    let hints = level.hints.iter().filter(|hint| !is_blank(hint));
    LevelFile {
        title: level.title.is_some().then(|| level_title(level, index)),
        task: in_every_language(&level.task),
        hints: hints.map(in_every_language).collect(),
        ..level.clone()
    }
}

/// Returns `phrase`, or `stand_in` if it is blank.
pub(super) fn filled(phrase: &Phrase, stand_in: Message) -> Phrase {
    if is_blank(phrase) { stand_in.into() } else { in_every_language(phrase) }
}

/// Lets the words of one language serve for both, if the other's are blank.
fn in_every_language(phrase: &Phrase) -> Phrase {
    match phrase {
        Phrase::Both { en, ko } if ko.trim().is_empty() => Phrase::Any(en.clone()),
        Phrase::Both { en, ko } if en.trim().is_empty() => Phrase::Any(ko.clone()),
        _ => phrase.clone(),
    }
}
