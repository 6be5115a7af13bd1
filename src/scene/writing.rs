//! Writes a [`Scene`] as TOML that reads back the same.

use super::{Moment, Phrase, Scene, Step, VERSION};
use crate::{
    Seed,
    files::{self, text},
    message::{Message, message},
    pack::{PackFile, PackLevel},
    script::Program,
};
use serde::{Serialize, Serializer};
use std::collections::{BTreeMap, BTreeSet};
use toml::Value;

/// The top level of a scene's file, in the order that it is written.
#[derive(Serialize)]
struct SceneFile<'a> {
    version: u32,
    id: Option<&'a str>,
    title: &'a Phrase,
    step: Vec<StepTable>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    scripts: ScriptTable,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pack: Vec<PackFile>,
}

/// A step's keys in the order that they were set. A `toml::Table` would sort them.
#[derive(Default)]
pub(super) struct StepTable(Vec<(&'static str, Value)>);

/// The `[scripts]` table, which holds each script's code under its name.
pub(super) type ScriptTable = BTreeMap<String, String>;

impl Scene {
    pub(crate) fn to_toml(&self) -> Result<String, Message> {
        let mut scripts = ScriptTable::new();
        let tables = self.steps.iter().map(|step| step.write(&mut scripts));
        let step = tables.collect::<Result<_, _>>()?;
        toml::to_string(&SceneFile {
            version: VERSION,
            id: self.id.as_deref(),
            title: &self.title,
            step,
            scripts,
            pack: self.pack_files()?,
        })
        .map_err(|error| message!("toml-other", original = error.to_string()))
    }
}

impl Step {
    /// Whether both steps show the same subject, with the same settings.
    pub(super) fn has_subject_of(&self, other: &Self) -> bool {
        let written = |step: &Self| {
            let mut table = StepTable::default();
            let mut scripts = ScriptTable::new();
            let subject = step.subject.as_ref()?;
            Some(subject.setup.write(&mut table, &mut scripts).map(|()| (table.0, scripts)))
        };
        written(self) == written(other)
    }

    /// Whether both steps play the same, whatever their words.
    pub(crate) fn plays_as(&self, other: &Self) -> bool {
        let timing = |step: &Self| (step.from, step.to, step.speed);
        timing(self) == timing(other) && self.has_subject_of(other)
    }

    /// Returns the values that the step's file would have under `keys`.
    pub(super) fn values_of(&self, keys: &BTreeSet<&str>) -> Vec<String> {
        let table = self.write(&mut ScriptTable::new()).unwrap_or_default();
        let wanted = table.0.into_iter().filter(|(key, _)| keys.contains(key));
        wanted
            .map(|(_, value)| value.as_str().map_or_else(|| value.to_string(), Into::into))
            .collect()
    }

    fn write(&self, scripts: &mut ScriptTable) -> Result<StepTable, Message> {
        let mut table = StepTable::default();
        table.set_if_some("id", self.id.as_deref());
        table.set_if_some("level", self.level.as_ref().map(PackLevel::key));
        table.set_if_some("heading", self.heading.as_ref());
        table.set_if_some(if self.asks { "question" } else { "caption" }, self.caption.as_ref());
        if let Some(quiz) = &self.quiz {
            quiz.write(&mut table);
        }
        if let Some(pointing) = &self.pointing {
            pointing.write(&mut table);
        }
        // Without this key, such a card would be read as going on with the step before it.
        let could_inherit = self.heading.is_none() || self.quiz.is_some();
        table.set_unless("card", self.is_only_words() && could_inherit, false);
        table.set_if_some("voice", self.voice.as_ref().map(|path| path.display().to_string()));
        if let Some(subject) = &self.subject {
            subject.setup.write(&mut table, scripts)?;
            table.set_unless("from", self.from, Moment::Start);
            table.set_unless("to", self.to, if self.asks { self.from } else { Moment::End });
        }
        table.set_if_some("speed", self.speed);
        table.set_if_some("hold", self.hold);
        if let Some(explanation) = &self.explanation {
            table.set("explanation", explanation.write(scripts)?);
        }
        Ok(table)
    }
}

/// Returns the name by which a step refers to a script. One that needs its folder is named by its
/// path. Any other script's code is added to `scripts`.
pub(super) fn write_script(
    program: &Program,
    scripts: &mut ScriptTable,
) -> Result<String, Message> {
    let name = files::file_name(program.name());
    let main = &program.sources()[0];
    let is_saved =
        || text::load(main.name.as_ref()).is_ok_and(|bytes| text::decode(&bytes) == main.text);
    // A script with imports needs its folder, so only its path is kept, and it must be saved there.
    let has_imports = program.sources().len() > 1;
    if has_imports && !is_saved() {
        return Err(message!("scene-unsaved-script", name));
    }
    // A launcher may need its folder too. An unsaved one has none, so its code is embedded instead.
    if has_imports || (program.may_launch() && is_saved()) {
        let path = std::path::absolute(&main.name);
        return Ok(path.map_or_else(|_| main.name.clone(), |path| path.display().to_string()));
    }
    // If a different script already has this key, add a prefix, as in `2/sort.py`. A lane's label
    // is only the part after the slash, so it does not change.
    let mut key = name.to_owned();
    let mut number = 1;
    while scripts.get(&key).is_some_and(|code| *code != main.text) {
        number += 1;
        key = format!("{number}/{name}");
    }
    scripts.insert(key.clone(), main.text.clone());
    Ok(key)
}

impl StepTable {
    pub(super) fn set(&mut self, key: &'static str, value: impl Into<Value>) {
        self.0.push((key, value.into()));
    }

    pub(super) fn set_if_some(&mut self, key: &'static str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.set(key, value);
        }
    }

    /// Leaves a default value out, so that the file stays short enough to edit.
    pub(super) fn set_unless<T>(&mut self, key: &'static str, value: T, default: T)
    where
        T: Into<Value> + PartialEq,
    {
        if value != default {
            self.set(key, value);
        }
    }

    /// Sets `seed`. A seed that is too large for a TOML integer is written as a text.
    pub(super) fn set_seed(&mut self, seed: Seed) {
        match i64::try_from(seed.0) {
            Ok(number) => self.set("seed", number),
            Err(_) => self.set("seed", seed.to_string()),
        }
    }
}

impl Serialize for StepTable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl From<StepTable> for Value {
    fn from(table: StepTable) -> Self {
        BTreeMap::from_iter(table.0).into()
    }
}

impl From<Moment> for Value {
    fn from(moment: Moment) -> Self {
        if let Moment::After(count) = moment { count.into() } else { moment.to_string().into() }
    }
}

impl From<&Phrase> for Value {
    fn from(phrase: &Phrase) -> Self {
        match phrase.clone() {
            Phrase::Any(text) => text.into(),
            Phrase::Both { en, ko } => BTreeMap::from([("en", en), ("ko", ko)]).into(),
        }
    }
}
