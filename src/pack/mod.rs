//! Packs of levels, and the one judge of a script. The campaign is a pack too. Nothing here knows
//! about Bevy.
//!
//! ```text
//! TOML ─► reading ─► file ─► level, task ─► fields, calls ─► judge ─► runner ─► check ─► verdict
//! ```
//!
//! A pack comes from a stranger. Reading one runs none of its code, and `author_code` runs that
//! under limits.

mod author_code;
mod built_in;
mod calls;

mod check;
pub(crate) mod clicks;
mod fields;
mod file;
mod flaw;
mod for_students;
mod games;
mod judge;
mod level;
mod pack_level;
mod reading;
mod rivals;
mod runner;
mod sent_pack;
mod sorting;
mod source;
mod task;
#[cfg(test)]
pub(crate) mod tests;
mod verdict;

pub(crate) use author_code::{COMMON_GOALS, quoted};
pub(crate) use built_in::{CAMPAIGN_TOML, EXAMPLE_PACK, campaign};
#[cfg(feature = "game")]
pub(crate) use fields::{read_rows, write_rows};
pub(crate) use file::{
    ChapterFile, FieldsFile, LevelFile, Limits, MOST_STARS, PackFile, PointsGoal, Reward, TestFile,
};
pub(crate) use flaw::Flaw;
pub(crate) use games::PlayedGames;
pub(crate) use level::Level;
pub(crate) use pack_level::PackLevel;
pub(crate) use sorting::{Sorting, SortingResult};
pub(crate) use verdict::{
    CallCase, Case, Failure, FailureKind, FieldCase, GameCase, Pass, Verdict,
};
pub(crate) use {
    file::Par,
    reading::{MOST_HINTS, MOST_LEVELS},
};

use crate::{
    files::{
        self, text,
        toml::{ReadResult, TomlFile, Value},
    },
    language::Language,
    message::{Argument, Explain, Message, message},
    phrase::Phrase,
    progress::ProgressToken,
};
use source::Source;
use std::{ops::Range, path::Path};

/// A series of levels, read without a mistake. Its own code may still be faulty: see
/// [`Self::prove`].
#[derive(Default)]
pub(crate) struct Pack {
    id: Option<String>,
    pub(crate) title: Phrase,
    /// The chapters, in order. A pack need not have any.
    pub(crate) chapters: Vec<Chapter>,
    levels: Vec<Level>,
    is_campaign: bool,
    source: Option<Source>,
}

/// A group of levels on one theme.
#[derive(Debug)]
pub(crate) struct Chapter {
    pub(crate) file: ChapterFile,
    /// The indices of its levels in the pack.
    pub(crate) levels: Range<usize>,
}

impl Pack {
    /// Whether a TOML text is meant as a pack, and not as a scene, even if it has mistakes.
    pub(crate) fn is_meant_by(toml: &str) -> bool {
        let has_table = |name: &str| {
            let header = format!("[[{name}]]");
            toml.lines()
                .any(|line| line.split_whitespace().collect::<String>().starts_with(&header))
        };
        has_table("level") && !has_table("step")
    }

    /// Reads a pack's file. The path `-` is standard input.
    pub(crate) fn open(path: &Path) -> Result<Self, Message> {
        let bytes = text::load_or_standard_input(path)
            .map_err(|cause| files::about(path, cause.message()))?;
        Self::from_toml(&TomlFile::decode(files::display_name(path), &bytes)?)
    }

    /// Reads a pack from its text. An error calls the text `name`.
    pub(crate) fn read(name: impl Into<Argument>, toml: &str) -> Result<Self, Message> {
        Self::from_toml(&TomlFile::decode(name, toml.as_bytes())?)
    }

    fn from_toml(toml: &TomlFile) -> Result<Self, Message> {
        toml.read(|root| Self::from_value(root, toml))
    }

    /// Reads a pack from a table of `toml`, which need not be the top-level one.
    pub(crate) fn from_value(table: Value, toml: &TomlFile) -> ReadResult<Self> {
        let (file, places) = reading::read_pack(table)?;
        let source = Source { toml: toml.clone(), places };
        let pack = Self::compile(file).map_err(|(index, flaw)| source.mistake(index, flaw))?;
        Ok(Self { source: Some(source), ..pack })
    }

    /// Compiles each level. The error has the index of the level at fault.
    fn compile(file: PackFile) -> Result<Self, (usize, Flaw)> {
        let chapters = chapters_of(&file)?;
        let compile = |(index, level)| Level::new(level).map_err(|flaw| (index, flaw));
        let levels = file.levels.into_iter().enumerate().map(compile).collect::<Result<_, _>>()?;
        Ok(Self { id: file.id, title: file.title, chapters, levels, ..Self::default() })
    }

    /// Runs every level's own code, and fails unless each solution passes its level. A cancelled
    /// proof fails too.
    pub(crate) fn prove(&self, token: &ProgressToken) -> Result<(), Message> {
        for (index, level) in self.levels.iter().enumerate() {
            level.prove(token).map_err(|flaw| self.locate(index, flaw))?;
            token.advance_to((index + 1) as f32 / self.levels.len() as f32);
        }
        Ok(())
    }

    /// Returns the pack's name in saves and hand-ins: its id, or else its English title.
    pub(crate) fn key(&self) -> &str {
        self.id.as_deref().unwrap_or(self.title.get(Language::English).trim())
    }

    /// Whether both are versions of one pack: they have the same key, and a level's id in common. Two
    /// teachers may well both call a pack "Week 3".
    pub(crate) fn is_version_of(&self, other: &Self) -> bool {
        let is_shared = |level: &Level| other.levels.iter().any(|theirs| theirs.id() == level.id());
        self.key() == other.key() && self.levels.iter().any(is_shared)
    }

    pub(crate) fn is_campaign(&self) -> bool {
        self.is_campaign
    }

    pub(crate) fn has_solutions(&self) -> bool {
        self.levels.iter().any(|level| level.file.solution.is_some())
    }

    /// Returns the pack as it would be written. Comments are not kept.
    pub(crate) fn file(&self) -> PackFile {
        PackFile {
            id: self.id.clone(),
            title: self.title.clone(),
            chapters: self.chapters.iter().map(|chapter| chapter.file.clone()).collect(),
            levels: self.levels.iter().map(|level| level.file.clone()).collect(),
            ..PackFile::default()
        }
    }

    /// Returns the chapter of the level at `index`, unless the pack has no chapters.
    pub(crate) fn chapter_of(&self, index: usize) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.levels.contains(&index))
    }

    fn locate(&self, index: usize, flaw: Flaw) -> Message {
        match &self.source {
            Some(source) => source.locate(index, flaw),
            None => flaw.cause,
        }
    }
}

/// A request is logged with its contents, and a whole pack would flood the log.
impl std::fmt::Debug for Pack {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.key())
    }
}

/// Finds each chapter's levels. A level that names no chapter stays in the one before, and the first
/// level is in the first chapter. The error has the index of the level at fault.
fn chapters_of(file: &PackFile) -> Result<Vec<Chapter>, (usize, Flaw)> {
    let mut places = Vec::new();
    let mut current = 0;
    for (index, level) in file.levels.iter().enumerate() {
        if let Some(id) = &level.chapter {
            let at_fault = |cause| (index, Flaw::new("chapter", cause));
            let named = file.chapters.iter().position(|chapter| chapter.id == *id);
            let named = named.ok_or_else(|| at_fault(message!("pack-no-chapter", id)))?;
            if named < current {
                return Err(at_fault(message!("pack-chapter-order")));
            }
            current = named;
        }
        places.push(current);
    }
    let chapter = |(number, file): (usize, &ChapterFile)| {
        let start = places.partition_point(|&place| place < number);
        let end = places.partition_point(|&place| place <= number);
        Chapter { file: file.clone(), levels: start..end }
    };
    Ok(file.chapters.iter().enumerate().map(chapter).collect())
}
