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

/// A script that is open for editing, whether or not it has a file.
pub struct Draft {
    /// The script's name, which is its whole path if it has a file.
    pub name: String,
    pub text: String,
    /// `None` to sort the field, or the rules by which it farms from bare grass.
    pub rules: Option<Rules>,
    /// Whether the player chose the rules. If not, they follow the code as it is edited.
    pub(super) has_chosen_rules: bool,
    /// Whether it was a 2048 bot when it was opened or last run.
    pub(super) is_bot: bool,
    pub path: Option<PathBuf>,
    /// The function that the script starts with, and the globals that it is given.
    pub start: WrittenStart,
    /// The text as it was opened, copied or last saved.
    pub(super) original: String,
    pub program: Result<Program, ScriptError>,
    /// The revisions of its file and of each file that it imports, as they were when last read.
    pub(super) revisions: Vec<Option<u128>>,
    /// The text of each file that it needs, by name, if no lasting folder holds them.
    pub(super) imports: BTreeMap<String, String>,
}

impl Draft {
    pub fn new(name: String, text: String, path: Option<PathBuf>, rules: Option<Rules>) -> Self {
        let program = Program::from_text(&name, &text, path.as_deref().and_then(Path::parent));
        Self::of_program(name, text, path, rules, program, BTreeMap::new())
    }

    /// Makes a draft that brings the texts of its imports along, as one from the saves does.
    pub(super) fn with_imports(
        name: String,
        text: String,
        path: Option<PathBuf>,
        rules: Option<Rules>,
        imports: BTreeMap<String, String>,
    ) -> Self {
        let program = compile(&name, &text, path.as_deref(), &imports);
        Self::of_program(name, text, path, rules, program, imports)
    }

    /// Makes a draft of a text that has been compiled already.
    fn of_program(
        name: String,
        text: String,
        path: Option<PathBuf>,
        rules: Option<Rules>,
        program: Result<Program, ScriptError>,
        imports: BTreeMap<String, String>,
    ) -> Self {
        // Rules other than those that the code suggests must have been someone's choice.
        let has_chosen_rules = rules != program.as_ref().ok().and_then(Program::likely_rules);
        let mut draft = Self {
            name,
            is_bot: false,
            original: text.clone(),
            text,
            rules,
            has_chosen_rules,
            path,
            start: WrittenStart::default(),
            program,
            revisions: Vec::new(),
            imports,
        };
        draft.is_bot = draft.runs_as_bot();
        draft.keep_imports();
        draft.revisions = draft.revisions_on_disk();
        draft
    }

    /// Makes the draft of a file. It is named by its absolute path, since two folders may each have
    /// a file of one name.
    pub(super) fn of_file(path: PathBuf, text: String, rules: Option<Rules>) -> Self {
        let path = disk::absolute(&path);
        Self::new(path.display().to_string(), text, Some(path), rules)
    }

    pub fn recompile(&mut self) {
        self.program = compile(&self.name, &self.text, self.path.as_deref(), &self.imports);
        self.keep_imports();
        self.guess_rules();
    }

    /// Sets the rules that the code suggests, unless the player has chosen some. Code that does not
    /// compile suggests nothing.
    pub(super) fn guess_rules(&mut self) {
        if !self.has_chosen_rules
            && let Some(Ok(program)) = self.started()
        {
            self.rules = program.likely_rules();
        }
    }

    /// Copies the texts of the imports into the draft where files do not last, as in a browser. A
    /// text that does not compile says nothing of its imports, so the earlier copies then stay.
    fn keep_imports(&mut self) {
        if disk::FILES_PERSIST {
            return;
        }
        let (Some(path), Ok(program)) = (&self.path, &self.program) else { return };
        let mut needed = self.files();
        // Which file a launcher starts is known only when it runs.
        if program.may_launch() {
            let beside = disk::list(files::folder_of(path)).into_iter().flatten();
            needed.extend(beside.filter(|file| Sorter::is_script_path(file)));
        }
        needed.retain(|file| file.file_name() != path.file_name());
        let name_and_text = |file: &PathBuf| {
            let name = file.file_name()?.to_str()?.to_owned();
            Some((name, read(file).ok()?))
        };
        self.imports = needed.iter().filter_map(name_and_text).collect();
    }

    /// Whether the saves must keep it, because no lasting file has its text.
    pub(super) fn needs_keeping(&self) -> bool {
        self.is_unsaved() || (self.path.is_some() && !disk::FILES_PERSIST)
    }

    /// Whether Run has it play 2048. A bot stays one while it has a mistake, such as a misspelt
    /// `choose`, so that the mistake is explained as a bot's.
    pub(super) fn runs_as_bot(&self) -> bool {
        match &self.program {
            Ok(program) => program.is_bot() || (self.is_bot && !program.works_on_farm()),
            Err(_) => self.is_bot || self.text.contains("def choose("),
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.text != self.original
    }

    pub fn short_name(&self) -> &str {
        files::file_name(&self.name)
    }

    /// Returns the program with its chosen start, or `None` if it does not compile. It is an error
    /// if an edit has taken away the function that it starts with.
    pub fn started(&self) -> Option<Result<Program, Message>> {
        Some(self.program.as_ref().ok()?.with_written_start(&self.start))
    }

    /// Returns the script as a lane can run it, if it compiles and can start.
    pub fn sorter(&self) -> Option<Sorter> {
        self.started()?.ok().map(Sorter::Script)
    }

    pub(super) fn revisions_on_disk(&self) -> Vec<Option<u128>> {
        self.files().iter().map(|file| disk::revision(file)).collect()
    }

    /// Returns the draft's file, and each file that it imports.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let Some(path) = &self.path else { return Vec::new() };
        let imports = self
            .program
            .iter()
            // The first source is the script itself.
            .flat_map(|program| &program.sources()[1..])
            .map(|source| path.with_file_name(&source.name));
        [path.clone()].into_iter().chain(imports).collect()
    }
}

/// Compiles a text. It imports from its file's folder if it has a file, and else from `imports`.
fn compile(
    name: &str,
    text: &str,
    path: Option<&Path>,
    imports: &BTreeMap<String, String>,
) -> Result<Program, ScriptError> {
    match path {
        Some(path) => Program::from_text(name, text, path.parent()),
        None => Program::with_imports(name, text, imports),
    }
}

/// Reads a script's file. An error names the file.
pub(super) fn read(path: &Path) -> Result<String, Message> {
    text::load(path)
        .map(|bytes| text::decode(&bytes))
        .map_err(|cause| files::about(path, cause.message()))
}

/// The name for a draft of edits that can no longer be saved into their own file.
pub(super) fn edited_name(name: &str) -> String {
    format!("{}-edited", Path::new(name).file_stem().unwrap_or_default().display())
}
