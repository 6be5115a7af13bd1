//! One script as the player has it: its text, its file, and whether it compiles.

use crate::{
    files::{self, disk, text},
    message::{Explain, Message},
    script::{Program, Rules, ScriptError, Sorter, WrittenStart},
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

pub struct Draft {
    /// Its path, if it has a file.
    pub name: String,
    pub text: String,
    /// `None` to sort the field, or the rules by which it farms from bare grass.
    pub rules: Option<Rules>,
    pub path: Option<PathBuf>,
    pub start: WrittenStart,
    /// The text as it was opened, copied or last saved.
    pub(super) original: String,
    pub program: Result<Program, ScriptError>,
    /// The revisions of its file, and of each file that it imports.
    pub(super) modified: Vec<Option<u128>>,
    /// The text of each file that it needs, by name, if no lasting folder holds them.
    pub(super) imports: BTreeMap<String, String>,
}

impl Draft {
    pub fn new(name: String, text: String, path: Option<PathBuf>, rules: Option<Rules>) -> Self {
        let program = compile(&name, &text, path.as_deref());
        let mut draft = Self {
            name,
            original: text.clone(),
            text,
            rules,
            path,
            start: WrittenStart::default(),
            program,
            modified: Vec::new(),
            imports: BTreeMap::new(),
        };
        draft.keep_imports();
        draft.modified = draft.modified_now();
        draft
    }

    /// Named by its absolute path, since two folders may each have a file of one name.
    pub(super) fn of_file(path: PathBuf, text: String, rules: Option<Rules>) -> Self {
        let path = disk::absolute(&path);
        Self::new(path.display().to_string(), text, Some(path), rules)
    }

    pub fn recompile(&mut self) {
        self.program = match &self.path {
            Some(path) => compile(&self.name, &self.text, Some(path)),
            None => Program::with_imports(&self.name, &self.text, &self.imports),
        };
        self.keep_imports();
    }

    /// A text that does not compile says nothing of its imports, so those of the last one stay.
    fn keep_imports(&mut self) {
        let (Some(path), Ok(program), false) = (&self.path, &self.program, disk::FILES_PERSIST)
        else {
            return;
        };
        let mut needed = self.files();
        // Which file a launcher starts is known only when it runs.
        if program.may_launch() {
            let beside = disk::list(files::folder_of(path)).into_iter().flatten();
            needed.extend(beside.filter(|file| Sorter::is_script_path(file)));
        }
        needed.retain(|file| file.file_name() != path.file_name());
        let entry =
            |file: &PathBuf| Some((file.file_name()?.to_str()?.to_owned(), read(file).ok()?));
        self.imports = needed.iter().filter_map(entry).collect();
    }

    /// Whether the saves must keep it, because no lasting file has its text.
    pub(super) fn needs_keeping(&self) -> bool {
        self.is_unsaved() || (self.path.is_some() && !disk::FILES_PERSIST)
    }

    pub fn is_unsaved(&self) -> bool {
        self.text != self.original
    }

    pub fn short_name(&self) -> &str {
        files::file_name(&self.name)
    }

    /// `None` if it does not compile. An edit may have taken away the function that it starts with.
    pub fn started(&self) -> Option<Result<Program, Message>> {
        Some(self.program.as_ref().ok()?.with_written_start(&self.start))
    }

    pub fn sorter(&self) -> Option<Sorter> {
        self.started()?.ok().map(Sorter::Script)
    }

    pub(super) fn modified_now(&self) -> Vec<Option<u128>> {
        self.files().iter().map(|file| disk::revision(file)).collect()
    }

    /// Its file, and each file that it imports.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let Some(path) = &self.path else { return Vec::new() };
        let imports = self
            .program
            .iter()
            .flat_map(|program| &program.sources()[1..])
            .map(|source| path.with_file_name(&source.name));
        [path.clone()].into_iter().chain(imports).collect()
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

/// The name for a draft of edits that can no longer be saved into their own file.
pub(super) fn edited_name(name: &str) -> String {
    format!("{}-edited", Path::new(name).file_stem().unwrap_or_default().display())
}
