//! The scripts that are open, each as a draft.

use super::{
    draft::{Draft, edited_name, read},
    timing::copy_of,
};
use crate::{
    files::{self, disk, text},
    link::SharedScript,
    message::{Explain, Message, message},
    script::{Program, Rules, Source, WrittenStart},
    store::{Drafts, SavedDraft},
};
use bevy::prelude::Resource;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// Every script that the player has open, and which of them is in the editor.
#[derive(Resource, Default)]
pub struct OpenScripts {
    pub drafts: Vec<Draft>,
    /// The index of the draft in the editor.
    pub editing: Option<usize>,
    /// Set when a run starts. The editor then lets go of the keyboard, and clears this.
    pub(super) gives_up_keyboard: bool,
}

impl OpenScripts {
    /// Opens each of the saved drafts that is not open yet.
    pub fn restore(&mut self, saved: &Drafts) {
        let open = self.to_keep().drafts;
        for draft in saved.drafts.iter().filter(|draft| !open.contains(draft)) {
            self.restore_one(draft.clone());
        }
    }

    /// Opens the script of a personal best, unless an open draft is just the same. Returns the
    /// draft's index.
    pub(super) fn open_best(&mut self, best: &SavedDraft, rules: Rules) -> usize {
        let is_same = |draft: &Draft| {
            let Some(Ok(program)) = draft.started() else { return false };
            let copy = SavedDraft { name: best.name.clone(), ..copy_of(&program, rules) };
            draft.rules == Some(rules) && copy == *best
        };
        self.drafts.iter().position(is_same).unwrap_or_else(|| self.restore_one(best.clone()))
    }

    /// Opens a saved draft, and returns its index. It keeps its file only if that is as it was when
    /// the draft was saved.
    fn restore_one(&mut self, saved: SavedDraft) -> usize {
        let SavedDraft { name, text, path, original, rules, has_chosen_rules, call, sets, imports } =
            saved;
        let rules = rules.and_then(|rules| rules.parse().ok());
        let path = path.map(|path| disk::restore(&path, &original, &imports));
        let is_unchanged = |path: &PathBuf| {
            self.find_file(path).is_none() && read(path).is_ok_and(|on_disk| on_disk == original)
        };
        // A draft with no file gets its own name: an open one with its text may have other imports.
        let (name, path) = match path {
            Some(path) if is_unchanged(&path) => {
                let path = disk::absolute(&path);
                (path.display().to_string(), Some(path))
            }
            // Edits to a file that has since changed or gone must never be saved over it.
            Some(_) if text != original => (self.unused_name(&edited_name(&name)), None),
            // The draft came from a browser, whose files are not on this computer.
            Some(_) => (self.unused_name(files::file_name(&name)), None),
            None => (self.unused_name(&name), None),
        };
        // With no file, all of the text is unsaved.
        let original = if path.is_some() { original } else { String::new() };
        let draft = Draft::with_imports(name, text, path, rules, imports);
        let has_chosen_rules = has_chosen_rules || draft.has_chosen_rules;
        self.add(Draft { original, has_chosen_rules, start: WrittenStart { call, sets }, ..draft })
    }

    /// The drafts that the saves must keep.
    pub fn to_keep(&self) -> Drafts {
        let saved = |draft: &Draft| SavedDraft {
            name: draft.name.clone(),
            text: draft.text.clone(),
            path: draft.path.clone(),
            original: if draft.path.is_some() { draft.original.clone() } else { String::new() },
            rules: draft.rules.map(|rules| rules.name().into()),
            has_chosen_rules: draft.has_chosen_rules,
            call: draft.start.call.clone(),
            sets: draft.start.sets.clone(),
            imports: draft.imports.clone(),
        };
        Drafts {
            drafts: self.drafts.iter().filter(|draft| draft.needs_keeping()).map(saved).collect(),
        }
    }

    pub fn has_files(&self) -> bool {
        self.drafts.iter().any(|draft| draft.path.is_some())
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.drafts.iter().position(|draft| draft.name == name)
    }

    /// Adds a draft with no file, under an unused name like `wanted_name`, and returns its index.
    /// If such a draft has this text already, that one is returned.
    pub fn add_copy(&mut self, wanted_name: &str, text: String, rules: Option<Rules>) -> usize {
        let name = self.name_for(wanted_name, |draft| draft.text == text);
        self.find(&name).unwrap_or_else(|| self.add(Draft::new(name, text, None, rules)))
    }

    /// Adds a script from a link, and returns its index. An earlier copy is used again only if the
    /// player has changed neither its code nor how it runs.
    pub(super) fn add_shared(&mut self, script: SharedScript) -> usize {
        let SharedScript { name, text, rules, start } = script;
        let is_unchanged =
            |draft: &Draft| draft.text == text && draft.rules == rules && draft.start == start;
        let name = self.name_for(&name, is_unchanged);
        let index = self.add_unsaved(&name, text, rules);
        self.drafts[index].start = start;
        index
    }

    /// Returns the first name like `wanted_name` that is unused, or that belongs to a draft with no
    /// file which `is_same` accepts.
    fn name_for(&self, wanted_name: &str, is_same: impl Fn(&Draft) -> bool) -> String {
        let is_usable = |name: &String| {
            let draft = self.find(name).map(|index| &self.drafts[index]);
            draft.is_none_or(|draft| draft.path.is_none() && is_same(draft))
        };
        names_like(wanted_name).find(is_usable).unwrap_or_default()
    }

    /// As [`Self::add_copy`], but the text counts as unsaved, so that the saves keep it.
    pub fn add_unsaved(&mut self, name: &str, text: String, rules: Option<Rules>) -> usize {
        let index = self.add_copy(name, text, rules);
        self.drafts[index].original.clear();
        index
    }

    /// Returns the first name like `name` that no open draft has.
    fn unused_name(&self, name: &str) -> String {
        names_like(name).find(|name| self.find(name).is_none()).unwrap_or_default()
    }

    /// Whether an open script is this file, or imports it.
    pub(super) fn uses_file(&self, path: &Path) -> bool {
        let path = disk::absolute(path);
        self.drafts.iter().any(|draft| draft.files().contains(&path))
    }

    fn find_file(&self, path: &Path) -> Option<usize> {
        self.drafts.iter().position(|draft| draft.path == Some(disk::absolute(path)))
    }

    /// Adds a draft, and returns its index.
    fn add(&mut self, draft: Draft) -> usize {
        self.drafts.push(draft);
        self.drafts.len() - 1
    }

    /// Finds or adds the draft of a script that came from the command line or a scene.
    pub fn adopt(&mut self, program: &Program, rules: Option<Rules>) -> usize {
        let Source { name, text } = program.sources()[0].clone();
        let index = match (self.find(&name), read(Path::new(&name))) {
            (Some(index), _) => index,
            (_, Ok(on_disk)) if on_disk == text => self
                .find_file(Path::new(&name))
                .unwrap_or_else(|| self.add(Draft::of_file(name.into(), text, rules))),
            _ => self.add(Draft::new(name, text, None, rules)),
        };
        self.drafts[index].start = program.written_start();
        index
    }

    /// Opens a file, unless it is open already. Returns the index of its draft.
    pub fn open(&mut self, path: PathBuf) -> Result<usize, Message> {
        let text = read(&path)?;
        if let Some(index) = self.find_file(&path) {
            return Ok(index);
        }
        let mut draft = Draft { has_chosen_rules: false, ..Draft::of_file(path, text, None) };
        draft.guess_rules();
        Ok(self.add(draft))
    }

    /// Writes a draft to `path`, which is its file from then on.
    pub fn save_as(&mut self, index: usize, path: PathBuf) -> Result<(), Message> {
        let replaced = self.find_file(&path).filter(|&other| other != index);
        let Some(draft) = self.drafts.get_mut(index) else { return Ok(()) };
        if draft.path.is_none() {
            save_imports(&draft.imports, &path)?;
        }
        text::save(&path, &draft.text).map_err(|cause| files::about(&path, cause.message()))?;
        let saved = Draft::of_file(path, std::mem::take(&mut draft.text), draft.rules);
        let start = std::mem::take(&mut draft.start);
        *draft = Draft { start, has_chosen_rules: draft.has_chosen_rules, ..saved };
        // The player agreed to replace a file, and not the edits to it that are open here.
        if let Some(other) = replaced {
            let old = self.drafts.remove(other);
            self.editing = match self.editing {
                Some(editing) if editing == other => None,
                Some(editing) if editing > other => Some(editing - 1),
                unmoved => unmoved,
            };
            if old.is_unsaved() {
                self.add_unsaved(&edited_name(&old.name), old.text, old.rules);
            }
        }
        Ok(())
    }
}

/// Returns the names to try for a draft: `main.py`, `main-2.py`, `main-3.py` and so on.
fn names_like(name: &str) -> impl Iterator<Item = String> {
    let stem = name.trim_end_matches(".py");
    let numbered = (2..).map(move |number| format!("{stem}-{number}.py"));
    [format!("{stem}.py")].into_iter().chain(numbered)
}

/// Writes the imports that a script has brought along beside its new file, but replaces no file.
fn save_imports(imports: &BTreeMap<String, String>, script: &Path) -> Result<(), Message> {
    let mut missing = Vec::new();
    for (name, text) in imports {
        let path = script.with_file_name(files::file_name(name));
        if !disk::exists(&path) {
            missing.push((path, text));
        } else if read(&path)? != *text {
            return Err(message!("import-in-the-way", name));
        }
    }
    for (path, text) in missing {
        text::save(&path, text).map_err(|cause| files::about(&path, cause.message()))?;
    }
    Ok(())
}
