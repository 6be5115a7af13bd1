//! One script as the player has it: its text, its file, and whether it compiles.

use crate::{
    files::{self, text},
    message::{Explain, Message},
    script::{Program, Rules, ScriptError, Sorter},
};
use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

pub(in crate::game) struct Draft {
    /// Its path, if it has a file.
    pub(in crate::game) name: String,
    pub(in crate::game) text: String,
    /// `None` to sort the field, or the rules by which it farms from bare grass.
    pub(in crate::game) rules: Option<Rules>,
    pub(in crate::game) path: Option<PathBuf>,
    /// The text as it was opened, copied or last saved.
    pub(super) original: String,
    pub(in crate::game) program: Result<Program, ScriptError>,
    /// When its file, and each file that it imports, last changed.
    pub(super) stamps: Vec<Option<SystemTime>>,
}

impl Draft {
    pub(in crate::game) fn new(
        name: String,
        text: String,
        path: Option<PathBuf>,
        rules: Option<Rules>,
    ) -> Self {
        let program = compile(&name, &text, path.as_deref());
        let mut draft =
            Self { name, original: text.clone(), text, rules, path, program, stamps: Vec::new() };
        draft.stamps = draft.stamps_now();
        draft
    }

    /// Named by its whole path, since two folders may each have a file of one name.
    pub(super) fn of_file(path: PathBuf, text: String, rules: Option<Rules>) -> Self {
        let path = whole(&path);
        Self::new(path.display().to_string(), text, Some(path), rules)
    }

    pub(in crate::game) fn recompile(&mut self) {
        self.program = compile(&self.name, &self.text, self.path.as_deref());
    }

    pub(in crate::game) fn is_unsaved(&self) -> bool {
        self.text != self.original
    }

    pub(in crate::game) fn short_name(&self) -> &str {
        files::file_name(&self.name)
    }

    pub(in crate::game) fn sorter(&self) -> Option<Sorter> {
        self.program.clone().ok().map(Sorter::Script)
    }

    pub(super) fn stamps_now(&self) -> Vec<Option<SystemTime>> {
        let Some(path) = &self.path else { return Vec::new() };
        let imports = self
            .program
            .iter()
            .flat_map(|program| &program.sources()[1..])
            .map(|source| path.with_file_name(&source.name));
        [path.clone()]
            .into_iter()
            .chain(imports)
            .map(|file| file.metadata().and_then(|file| file.modified()).ok())
            .collect()
    }
}

fn compile(name: &str, text: &str, path: Option<&Path>) -> Result<Program, ScriptError> {
    Program::from_text(name, text, path.and_then(Path::parent))
}

pub(super) fn read(path: &Path) -> Result<String, Message> {
    text::load(path)
        .map(|bytes| text::decode(&bytes))
        .map_err(|cause| files::about(path, cause.message()))
}

/// A script that plants wants bare grass. The editor shows the choice, and can change it.
pub(super) fn likely_rules(program: &Program) -> Option<Rules> {
    let mentions = |call| program.sources().iter().any(|source| source.text.contains(call));
    mentions("plant(")
        .then(|| if mentions("spawn_drone(") { Rules::Cactus } else { Rules::CactusSingle })
}

pub(super) fn whole(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

/// For the edits to a file, once they can no longer go into it.
pub(super) fn edited_name(name: &str) -> String {
    format!("{}-edited", Path::new(name).file_stem().unwrap_or_default().display())
}
