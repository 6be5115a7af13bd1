//! Reads the files that a script imports, which must lie beside it.

use super::{Source, error::suggestion, limits};
use crate::{
    files::{
        disk,
        text::{self, LoadError, Loaded},
    },
    message::{Explain, Message, message},
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

/// The files beside a script.
#[derive(Debug)]
pub(super) enum Folder {
    OnDisk(PathBuf),
    /// Each file's text, by its name.
    Texts(BTreeMap<String, String>),
}

impl Folder {
    pub(super) fn on_disk(path: &Path) -> Arc<Self> {
        Arc::new(Self::OnDisk(path.into()))
    }

    /// Reads every script that could be imported, by its file's name.
    pub(super) fn scripts(&self) -> BTreeMap<String, String> {
        let read = |name: String| {
            let bytes = ImportFolder(Some(self)).load(&name).ok()?;
            Some((name, text::decode(&bytes)))
        };
        self.script_names().into_iter().filter_map(read).collect()
    }

    /// Lists the names of its scripts' files, in order.
    fn script_names(&self) -> Vec<String> {
        let mut names: Vec<String> = match self {
            Self::Texts(texts) => texts.keys().cloned().collect(),
            Self::OnDisk(folder) => {
                let entries = disk::list(folder).into_iter().flatten();
                entries.filter_map(|entry| Some(entry.file_name()?.to_str()?.to_owned())).collect()
            }
        };
        names.retain(|name| name.ends_with(".py"));
        names.sort();
        names
    }
}

/// The folder that imports are read from, if the script has one.
#[derive(Clone, Copy, Default)]
pub(super) struct ImportFolder<'a>(pub(super) Option<&'a Folder>);

impl ImportFolder<'_> {
    /// Reads the file for `import module`. The files `loaded` so far count towards the limits.
    pub(super) fn read(self, module: &str, loaded: &[Source]) -> Result<Source, Message> {
        let name = format!("{module}.py");
        let bytes: usize = loaded.iter().map(|source| source.text.len()).sum();
        if loaded.len() >= limits::FILES || bytes > limits::SOURCE_BYTES {
            let files = limits::FILES;
            let mib = limits::SOURCE_BYTES >> 20;
            return Err(message!("import-limit", files, mib));
        }
        // Use the main script's own text, since an editor may have changes that its file lacks.
        if let Some(main) = loaded.first().filter(|main| main.module_name() == module) {
            return Ok(Source { name, text: main.text.clone() });
        }
        match self.load(&name) {
            Ok(bytes) => Ok(Source { name, text: text::decode(&bytes) }),
            Err(LoadError::Missing) => Err(message!("import-missing", name)),
            Err(error) => Err(message!("import-unreadable", name, cause = error.message())),
        }
    }

    /// Reads a file that lies directly in the folder.
    fn load(self, name: &str) -> Loaded {
        let folder = match self.0.ok_or(LoadError::Missing)? {
            Folder::OnDisk(folder) => disk::resolve(folder)?,
            Folder::Texts(texts) => {
                let text = texts.get(name).ok_or(LoadError::Missing)?;
                return text::read_capped(text.as_bytes());
            }
        };
        let path = disk::resolve(&folder.join(name))?;
        // Refuse a link that leads out of the folder, and a pipe, which may never end.
        let inside = path.parent() == Some(&folder) && disk::is_file(&path);
        if inside { text::load(&path) } else { Err(LoadError::Missing) }
    }

    /// Returns "did you mean" advice, if the folder has a script whose name is close to `module`.
    pub(super) fn suggestion(self, module: &str) -> Option<Message> {
        let files = self.0?.script_names();
        suggestion(module, files.iter().filter_map(|file| file.strip_suffix(".py")))
    }
}
