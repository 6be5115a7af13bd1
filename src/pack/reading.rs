//! Reads a pack's keys from TOML, and notes where each one stands.

use super::file::{
    ChapterFile, FieldsFile, LevelFile, Limits, PackFile, Par, PointsGoal, Reward, Scores,
    TestFile, ThirdStar, VERSION,
};
use crate::{
    farm::Strategy,
    files::toml::{Mistake, ReadResult, Table, Value, find_named},
    message::message,
    phrase::Phrase,
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::Range};

/// The most levels in a pack, and also the most chapters.
pub(crate) const MOST_LEVELS: usize = 100;
/// The most hints of a level, and also the most snippets.
pub(crate) const MOST_HINTS: usize = 20;
const MOST_LISTED_FIELDS: usize = 200;
const MOST_GAMES: u64 = 1000;
const LONGEST_ID: usize = 40;
/// The largest limit or par. A larger number would not be exact in a script.
const LARGEST_COUNT: u64 = 1_000_000_000_000;

const LEVEL_KEYS: &[&str] = &[
    "id",
    "chapter",
    "title",
    "task",
    "example",
    "fields",
    "generator",
    "flag",
    "wraps",
    "reach",
    "goal",
    "check",
    "function",
    "cases",
    "answers",
    "rules",
    "gather",
    "games",
    "points",
    "limits",
    "par",
    "third_star",
    "best",
    "reward",
    "teaches",
    "continues",
    "keeps_arguments",
    "hints",
    "snippets",
    "comment",
    "starter",
    "solution",
];

/// Where one level stands in its file, as byte offsets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LevelPlace {
    pub(super) start: usize,
    /// The span of each key's value.
    pub(super) values: BTreeMap<String, Range<usize>>,
}

/// Reads the table of a pack. Its levels' code and fields are left as text.
pub(super) fn read_pack(root: Value) -> ReadResult<(PackFile, Vec<LevelPlace>)> {
    if let Some(steps) = root.get("step") {
        return Err(steps.mistake(message!("pack-is-scene")));
    }
    root.check_version(VERSION, message!("pack-version", version = VERSION))?;
    let table = root.table(&["version", "id", "title", "chapter", "level"])?;
    let mut file = PackFile {
        id: table.read("id", read_id)?,
        title: required_words(&table, "title")?,
        ..PackFile::default()
    };
    for chapter in items(&table, "chapter", MOST_LEVELS)? {
        let chapter = chapter.table(&["id", "title", "summary", "ending"])?;
        file.chapters.push(ChapterFile {
            id: new_id(&chapter, file.chapters.iter().map(|earlier| &earlier.id))?,
            title: required_words(&chapter, "title")?,
            summary: chapter.read("summary", Value::phrase)?,
            ending: chapter.read("ending", Value::phrase)?,
        });
    }
    let mut places = Vec::new();
    for level in items(&table, "level", MOST_LEVELS)? {
        let level = level.table(LEVEL_KEYS)?;
        let id = new_id(&level, file.levels.iter().map(|earlier| &earlier.id))?;
        if let Some(earlier) = level.get("continues") {
            let id = earlier.text()?;
            if file.levels.iter().all(|level| level.id != id) {
                return Err(earlier.mistake(message!("pack-no-earlier-level", id)));
            }
        }
        file.levels.push(read_level(&level, id)?);
        let spans = level.values.iter().map(|(&key, value)| (key.to_owned(), value.span()));
        places.push(LevelPlace { start: level.offset, values: spans.collect() });
    }
    if file.levels.is_empty() {
        return Err(Mistake(table.offset, message!("pack-no-levels")));
    }
    Ok((file, places))
}

fn read_level(table: &Table, id: String) -> ReadResult<LevelFile> {
    let hints = items(table, "hints", MOST_HINTS)?.into_iter().map(Value::phrase);
    let snippets = items(table, "snippets", MOST_HINTS)?.into_iter().map(read_text);
    Ok(LevelFile {
        id,
        chapter: table.read("chapter", read_text)?,
        title: table.read("title", Value::phrase)?,
        task: required_words(table, "task")?,
        test: read_test(table)?,
        par: table.read("par", read_par)?,
        third_star: table.read("third_star", read_third_star)?,
        best: table.read("best", read_scores)?,
        teaches: table.read("teaches", |name| {
            name.parse::<Strategy>().map(|strategy| strategy.name().to_owned())
        })?,
        reward: table.read("reward", read_reward)?,
        continues: table.read("continues", read_text)?,
        hints: hints.collect::<ReadResult<_>>()?,
        snippets: snippets.collect::<ReadResult<_>>()?,
        comment: table.read("comment", Value::phrase)?,
        starter: table.read("starter", Value::phrase)?,
        solution: table.read("solution", read_text)?,
    })
}

fn read_test(table: &Table) -> ReadResult<TestFile> {
    let text = |key| table.read(key, read_text);
    let fields = match table.get("fields") {
        None => None,
        Some(fields) if let Ok(family) = read_text(fields) => Some(FieldsFile::Family(family)),
        Some(_) => {
            let listed = items(table, "fields", MOST_LISTED_FIELDS)?.into_iter().map(read_text);
            Some(FieldsFile::Listed(listed.collect::<ReadResult<_>>()?))
        }
    };
    Ok(TestFile {
        example: text("example")?,
        fields,
        generator: text("generator")?,
        flag: table.read("flag", |flag| flag.convert(message!("pack-bad-flag")))?,
        wraps: table.read("wraps", Value::boolean)?,
        reach: text("reach")?,
        goal: text("goal")?,
        check: text("check")?,
        function: text("function")?,
        cases: text("cases")?,
        answers: text("answers")?,
        keeps_arguments: table.read("keeps_arguments", Value::boolean)?.unwrap_or_default(),
        rules: text("rules")?,
        gather: table.read("gather", |amount| amount.count(1..=LARGEST_COUNT))?,
        games: table.read("games", |games| games.count(1..=MOST_GAMES))?,
        points: table.read("points", read_points)?,
        limits: table.read("limits", read_limits)?.unwrap_or_default(),
    })
}

fn read_limits(value: Value) -> ReadResult<Limits> {
    let table = value.table(&["swaps", "moves", "ticks", "measures", "drones", "size"])?;
    let limit = |key, least| table.read(key, |most| most.count(least..=LARGEST_COUNT));
    Ok(Limits {
        swaps: limit("swaps", 0)?,
        moves: limit("moves", 0)?,
        ticks: limit("ticks", 0)?,
        measures: limit("measures", 0)?,
        drones: limit("drones", 1)?,
        size: limit("size", 1)?,
    })
}

fn read_par(value: Value) -> ReadResult<Par> {
    let table = value.table(&["three", "two"])?;
    let ticks = |key| table.require(key)?.count(0..=LARGEST_COUNT);
    let par = Par { three: ticks("three")?, two: ticks("two")? };
    if par.three > par.two {
        return Err(value.mistake(message!("pack-par-order")));
    }
    Ok(par)
}

/// Reads a bot's goal. A mark that is left out is the same as the one below it.
fn read_points(value: Value) -> ReadResult<PointsGoal> {
    let table = value.table(&["pass", "two", "three"])?;
    let points = |key| table.read(key, |least| least.count(0..=LARGEST_COUNT));
    let pass = points("pass")?.unwrap_or_default();
    let two = points("two")?.unwrap_or(pass);
    let three = points("three")?.unwrap_or(two);
    if ![pass, two, three].is_sorted() {
        return Err(value.mistake(message!("pack-points-order")));
    }
    Ok(PointsGoal { pass, two, three })
}

fn read_third_star(value: Value) -> ReadResult<ThirdStar> {
    let table = value.table(&["size", "check", "text"])?;
    // Nothing else would tell the player why the star was withheld.
    if table.get("check").is_some() {
        table.require("text")?;
    }
    Ok(ThirdStar {
        size: table.read("size", |size| size.count(1..=LARGEST_COUNT))?,
        check: table.read("check", read_text)?,
        text: table.read("text", Value::phrase)?,
    })
}

fn read_scores(value: Value) -> ReadResult<Scores> {
    let table = value.table(&["ticks", "size"])?;
    let score = |key| table.require(key)?.count(0..=LARGEST_COUNT);
    Ok(Scores { ticks: score("ticks")?, size: score("size")? })
}

fn read_reward(value: Value) -> ReadResult<Reward> {
    let found = find_named(value.text()?, &[("play", Reward::Play), ("tree", Reward::Tree)]);
    found.map(|(_, reward)| reward).map_err(|cause| value.mistake(cause))
}

fn read_text(value: Value) -> ReadResult<String> {
    value.text().map(str::to_owned)
}

/// Reads a text that must be there, and must say something in each language.
fn required_words(table: &Table, key: &str) -> ReadResult<Phrase> {
    let value = table.require(key)?;
    let words = value.phrase()?;
    if words.is_blank_in_any_language() {
        return Err(value.mistake(message!("pack-empty", key)));
    }
    Ok(words)
}

/// Returns the items of a list that may be left out.
fn items<'a>(table: &Table<'a>, key: &str, most: usize) -> ReadResult<Vec<Value<'a>>> {
    let items = table.read(key, Value::list)?.unwrap_or_default();
    match items.get(most) {
        Some(one_too_many) => Err(one_too_many.mistake(message!("pack-too-many", most))),
        None => Ok(items),
    }
}

/// Reads an id. It also names files and stands in links, so it has only plain letters.
fn read_id(value: Value) -> ReadResult<String> {
    let id = value.number_or_text()?;
    let is_plain = id.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    if !is_plain || !(1..=LONGEST_ID).contains(&id.chars().count()) {
        return Err(value.mistake(message!("pack-bad-id", most = LONGEST_ID)));
    }
    Ok(id)
}

/// Reads a table's `id`, and refuses one that is `taken`.
fn new_id<'a>(table: &Table, mut taken: impl Iterator<Item = &'a String>) -> ReadResult<String> {
    let value = table.require("id")?;
    let id = read_id(value)?;
    if taken.any(|other| *other == id) {
        return Err(value.mistake(message!("pack-repeated-id", id)));
    }
    Ok(id)
}
