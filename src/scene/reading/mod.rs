//! Reads a [`Scene`] from TOML, and refuses each mistake with its line and what was expected.

mod steps;
mod syntax;
#[cfg(test)]
mod tests;

use super::{
    Scene, Source, VERSION,
    context::{Context, ScriptOrigin},
    values::{Mistake, ReadResult, Value},
};
use crate::{
    files::{self, disk, source, text},
    message::{Argument, Explain, Message, message},
};

use std::path::Path;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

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
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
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
        if bytes.len() > text::MAX_FILE_BYTES {
            let cause = text::LoadError::TooLarge.message();
            return Err(SceneError(message!("file-named", name, cause)));
        }
        let toml = with_plain_spaces(source::without_fence(&text::decode(bytes)));
        let source =
            Source { name: name.into(), toml: toml.into(), title_offset: None, file: None };
        read_scene(&source, script_origin).map_err(|Mistake(offset, cause)| {
            SceneError(source.locate(offset, cause.map_texts(printable_lines)))
        })
    }
}

/// Text copied from a web page has non-breaking spaces, which TOML allows only in strings. They are
/// replaced only if the file does not parse, since a caption may want one.
fn with_plain_spaces(toml: String) -> String {
    let is_copied = toml.contains('\u{a0}') && DeTable::parse(&toml).is_err();
    if is_copied { toml.replace('\u{a0}', " ") } else { toml }
}

/// Escapes what a terminal would obey, but keeps the line ends, because a script's error has its
/// code on one line and a caret on the next.
fn printable_lines(text: &str) -> String {
    let lines = text.split('\n').map(|line| text::printable(&line.replace('\t', "    ")));
    lines.collect::<Vec<_>>().join("\n")
}

fn read_scene(origin: &Source, script_origin: ScriptOrigin) -> ReadResult<Scene> {
    let toml = &*origin.toml;
    if let Some(offset) = source::first_undecoded(toml) {
        return Err(Mistake(offset, message!("file-encoding")));
    }
    let root = DeTable::parse(toml).map_err(|error| syntax::explain(toml, &error))?;
    let root = Spanned::new(root.span(), DeValue::Table(root.into_inner()));
    check_version(&root)?;
    let file = Value(&root).table(&["version", "title", "step", "scripts"])?;
    let mut context = Context::new(file.get("scripts"), script_origin)?;
    let title = file.require("title")?.phrase()?;
    let step_tables = file.read("step", Value::list)?.unwrap_or_default();
    let steps = steps::read_all(step_tables, &mut context)?;
    if steps.is_empty() {
        return Err(Mistake(toml.trim_end().len(), message!("scene-no-steps")));
    }
    let source = Source { title_offset: file.offset_of("title"), ..origin.clone() };
    Ok(Scene { title, steps, source: Some(source), cards_added: 0 })
}

/// The version is checked first, so that a newer file is not refused for a key that is new in it.
fn check_version(root: &Spanned<DeValue>) -> ReadResult<()> {
    let missing = || Value(root).mistake(message!("toml-missing-key", key = "version"));
    let version = Value(root.get_ref().get("version").ok_or_else(missing)?);
    if version.convert::<u32>(message!("toml-expected-count"))? != VERSION {
        return Err(version.mistake(message!("scene-version", version = VERSION)));
    }
    Ok(())
}
