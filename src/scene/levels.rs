//! Steps that are levels, and the `[[pack]]` tables in which a scene carries those that are not the
//! campaign's.

use super::{Phrase, Scene, Step};
use crate::{
    files::{
        text::excerpt,
        toml::{ReadResult, TomlFile, Value},
    },
    message::{Message, message},
    names,
    pack::{LevelFile, Pack, PackFile, PackLevel, campaign},
    progress::ProgressToken,
};
use indexmap::IndexMap;
use std::{collections::HashSet, sync::Arc};

/// The levels that the steps of one file may name, by their [keys](PackLevel::key).
#[derive(Default)]
pub(super) struct CarriedLevels(IndexMap<String, PackLevel>);

impl CarriedLevels {
    /// Reads the `[[pack]]` tables of `toml`.
    pub(super) fn read(tables: Vec<Value>, toml: &TomlFile) -> ReadResult<Self> {
        let mut levels = IndexMap::new();
        for table in tables {
            for level in Arc::new(Pack::from_value(table, toml)?).levels() {
                if let Some(twice) = levels.insert(level.key(), level) {
                    return Err(table.mistake(message!("scene-level-twice", key = twice.key())));
                }
            }
        }
        Ok(Self(levels))
    }

    /// Finds the level that a step's `level` names, here or in the campaign.
    pub(super) fn find(&self, value: Value) -> ReadResult<PackLevel> {
        let key = value.text()?.trim();
        if let Some(level) = self.0.get(key).cloned().or_else(|| campaign().level(key)) {
            return Ok(level);
        }
        let known: Vec<_> = self.0.values().cloned().chain(campaign().levels()).collect();
        let (_, id) = PackLevel::split_key(key);
        let near_id = names::nearest(id, known.iter().map(|level| level.id()));
        let near = known.iter().find(|level| Some(level.id()) == near_id);
        let advice = near.map(|level| message!("name-near", near = level.key()));
        Err(value.mistake(message!("scene-no-level", key = excerpt(key)).with_advice(advice)))
    }
}

impl Step {
    pub(crate) fn of_level(level: PackLevel) -> Self {
        Self { level: Some(level), ..Self::default() }
    }

    /// Gives a level's step the words of its card: the level's title unless the step has a heading,
    /// and the level's task after any caption. Any other step stays as it is.
    pub(crate) fn with_level_words(self) -> Self {
        let Some(level) = &self.level else { return self };
        let title = Phrase::from_fn(|language| level.title(language).into());
        let heading = self.heading.clone().unwrap_or_else(|| title.with_braces_escaped());
        let task = level.file.task.with_braces_escaped();
        let caption = Phrase::from_fn(|language| match &self.caption {
            Some(caption) => format!("{}\n{}", caption.get(language), task.get(language)),
            None => task.get(language).into(),
        });
        Self { heading: Some(heading), caption: Some(caption), answers: false, ..self }
    }
}

impl Scene {
    /// Returns the levels that its steps set, in their order and once each.
    pub(crate) fn levels(&self) -> Vec<PackLevel> {
        let mut seen = HashSet::new();
        let all = self.steps.iter().filter_map(|step| step.level.clone());
        all.filter(|level| seen.insert(level.key())).collect()
    }

    fn carried_levels(&self) -> impl Iterator<Item = PackLevel> {
        self.levels().into_iter().filter(|level| !level.pack().is_campaign())
    }

    /// Whether a level that it carries has its solution.
    pub(crate) fn has_solutions(&self) -> bool {
        self.carried_levels().any(|level| level.file.solution.is_some())
    }

    /// Returns a copy that is written with the solutions that its levels have, or without them.
    pub(crate) fn with_solutions(&self, are_kept: bool) -> Self {
        Self { hides_solutions: !are_kept, ..self.clone() }
    }

    /// Runs the code of each level that it carries, and fails unless every solution passes.
    pub(crate) fn prove_levels(&self, token: &ProgressToken) -> Result<(), Message> {
        for level in self.carried_levels() {
            level.prove(token).map_err(|flaw| level.locate(flaw))?;
        }
        Ok(())
    }

    /// Returns the packs to write. Each has only the levels that the steps set.
    pub(super) fn pack_files(&self) -> Result<Vec<PackFile>, Message> {
        let mut packs = IndexMap::new();
        for level in self.carried_levels() {
            let file = if self.hides_solutions {
                let stripped = level.without_solution(&ProgressToken::default());
                stripped.map_err(|flaw| level.locate(flaw))?
            } else {
                level.file.clone()
            };
            let pack = packs.entry(level.pack().key().to_owned()).or_insert_with(|| PackFile {
                chapters: Vec::new(),
                levels: Vec::new(),
                ..level.pack().file()
            });
            pack.levels.push(LevelFile { chapter: None, ..file });
        }
        Ok(packs.into_values().collect())
    }
}
