//! Reads a [`Scene`] from TOML, and refuses each mistake with its line and what was expected.

mod steps;

#[cfg(test)]
mod tests;

use super::{
    Scene, Source, VERSION,
    context::{Context, ScriptOrigin},
    levels::CarriedLevels,
};
use crate::{
    files::{
        self, disk, text,
        toml::{Mistake, ReadResult, TomlFile, Value},
    },
    message::{Argument, Explain, Message, message},
};
use std::path::Path;

/// Why a scene could not be read. Its message names the file, and the line if there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct SceneError(Message);

impl Explain for SceneError {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

impl Scene {
    /// Whether `path` has the extension of a scene file.
    pub(crate) fn is_path(path: &Path) -> bool {
        TomlFile::is_path(path)
    }

    pub(crate) fn open(path: &Path) -> Result<Self, SceneError> {
        // The revision is taken first, so that a save during the reading is not missed.
        let revision = if files::is_standard_input(path) { None } else { disk::revision(path) };
        let bytes = text::load_or_standard_input(path)
            .map_err(|cause| SceneError(files::about(path, cause.message())))?;
        let script_origin = ScriptOrigin::Beside(files::folder_of(path));
        let mut scene = Self::from_bytes(files::display_name(path), &bytes, script_origin)?;
        let file = revision.map(|revision| (path.to_owned(), revision));
        scene.source = scene.source.map(|source| Source { file, ..source });
        Ok(scene)
    }

    /// Reads a scene from its text. Scripts that the scene names are looked for in `folder`.
    pub(crate) fn read(
        name: impl Into<Argument>,
        toml: &str,
        folder: Option<&Path>,
    ) -> Result<Self, SceneError> {
        Self::from_bytes(
            name,
            toml.as_bytes(),
            folder.map_or(ScriptOrigin::Own, ScriptOrigin::Beside),
        )
    }

    /// Reads a scene from a link or the clipboard, whose scripts must not pass for the player's
    /// own.
    pub(crate) fn read_foreign(name: impl Into<Argument>, toml: &str) -> Result<Self, SceneError> {
        Self::from_bytes(name, toml.as_bytes(), ScriptOrigin::Foreign)
    }

    fn from_bytes(
        name: impl Into<Argument>,
        bytes: &[u8],
        script_origin: ScriptOrigin,
    ) -> Result<Self, SceneError> {
        let toml = TomlFile::decode(name, bytes).map_err(SceneError)?;
        toml.read(|root| read_scene(root, &toml, script_origin)).map_err(SceneError)
    }
}

fn read_scene(root: Value, toml: &TomlFile, script_origin: ScriptOrigin) -> ReadResult<Scene> {
    root.check_version(VERSION, message!("scene-version", version = VERSION))?;
    let file = root.table(&["version", "title", "step", "scripts", "id", "pack"])?;
    let mut context = Context::new(file.get("scripts"), script_origin)?;
    let pack_tables = file.read("pack", Value::list)?.unwrap_or_default();
    let levels = CarriedLevels::read(pack_tables, toml)?;
    let title = file.require("title")?.phrase()?;
    let id = file.read("id", Value::number_or_text)?.map(|id| id.to_string());
    let step_tables = file.read("step", Value::list)?.unwrap_or_default();
    let steps = steps::read_all(step_tables, &levels, &mut context)?;
    if steps.is_empty() {
        return Err(Mistake(toml.text().trim_end().len(), message!("scene-no-steps")));
    }
    let source = Source { toml: toml.clone(), title_offset: file.offset_of("title"), file: None };
    Ok(Scene {
        id,
        title,
        steps,
        source: Some(source),
        cards_added: 0,
        hides_solutions: false,
        came_by_link: false,
    })
}
