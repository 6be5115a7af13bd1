//! A script with the files that it imports, compiled and ready to run.

use super::{
    ScriptError,
    builtin::{Action, Builtin, Control},
    code::Code,
    compile,
    error::suggestion,
    glance::Glance,
    limits,
    start::Start,
    value::{Cause, Fallible, Fault},
};
use crate::{
    files::{
        self, disk,
        text::{self, LoadError, Loaded},
    },
    message::{Explain, Message, message},
    threads,
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

/// An index into [`Program::sources`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct FileId(pub(crate) u16);

impl FileId {
    pub(crate) const MAIN: Self = Self(0);

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// One file, with `\n` line ends and no byte-order mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Source {
    /// Returns the name that `import` knows the file by.
    pub(super) fn module_name(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Program {
    code: Arc<Code>,
    /// Where its imports, and the files that it launches, are read from.
    folder: Option<Arc<Folder>>,
    start: Arc<Start>,
    glance: Arc<OnceLock<Glance>>,
}

impl Program {
    /// Compiles a script whose imports come only from `folder`. As in the game, a missing or broken
    /// import is an error only when the script reaches it.
    pub(crate) fn from_text(
        name: &str,
        text: &str,
        folder: Option<&Path>,
    ) -> Result<Self, ScriptError> {
        Self::compile(name, text::read_capped(text.as_bytes()), folder.map(Folder::on_disk))
    }

    /// Compiles a script that brings its imports along, as their texts by file name.
    pub(crate) fn with_imports(
        name: &str,
        text: &str,
        imports: &BTreeMap<String, String>,
    ) -> Result<Self, ScriptError> {
        let folder = Arc::new(Folder::Texts(imports.clone()));
        Self::compile(name, text::read_capped(text.as_bytes()), Some(folder))
    }

    /// Compiles a file. The path `-` is standard input, which imports from the current folder.
    pub(crate) fn open(path: &Path) -> Result<Self, ScriptError> {
        let name = if files::is_standard_input(path) {
            files::display_name(path)
        } else {
            path.display().to_string()
        };
        Self::compile(
            &name,
            text::load_or_standard_input(path),
            Some(Folder::on_disk(files::folder_of(path))),
        )
    }

    fn compile(
        name: &str,
        loaded: Loaded,
        folder: Option<Arc<Folder>>,
    ) -> Result<Self, ScriptError> {
        let bytes = loaded.map_err(|error| ScriptError::in_file(name, error.message()))?;
        let main = Source { name: name.to_owned(), text: text::decode(&bytes) };
        Self::link(main, folder)
    }

    fn link(main: Source, folder: Option<Arc<Folder>>) -> Result<Self, ScriptError> {
        let code = Arc::new(compile::program(main, ImportFolder(folder.as_deref()))?);
        Ok(Self { code, folder, start: Arc::default(), glance: Arc::default() })
    }

    /// Compiles the file beside this one that the game calls `module`.
    pub(super) fn neighbour(&self, module: &str) -> Fallible<Self> {
        let folder = ImportFolder(self.folder.as_deref());
        let Source { name, text } = folder.read(module, &[]).map_err(|cause| {
            Fault::from_message(|| cause.with_advice(folder.suggestion(module)))
        })?;
        let name = Path::new(self.name()).with_file_name(name).display().to_string();
        Self::link(Source { name, text }, self.folder.clone())
            .map_err(|error| Fault::new(Cause::Import(error)))
    }

    /// Returns the same code with another start.
    pub(super) fn starting(&self, start: Start) -> Self {
        Self { start: Arc::new(start), glance: Arc::default(), ..self.clone() }
    }

    pub(super) fn start(&self) -> &Start {
        &self.start
    }

    pub(super) fn glance(&self) -> &Glance {
        self.glance.get_or_init(|| threads::without_sharing(|| Glance::at(self)))
    }

    /// Returns the main file's name.
    pub(crate) fn name(&self) -> &str {
        &self.code.source(FileId::MAIN).name
    }

    /// Returns the main file's name without its folder.
    pub(super) fn short_name(&self) -> &str {
        files::file_name(self.name())
    }

    pub(super) fn module_name(&self) -> &str {
        self.code.source(FileId::MAIN).module_name()
    }

    /// Indexed by [`FileId`].
    pub(crate) fn sources(&self) -> &[Source] {
        &self.code.sources
    }

    /// Whether the script or one of its imports refers to the built-in `plant`.
    pub(crate) fn plants(&self) -> bool {
        self.code.builtins.contains(&Builtin::Action(Action::Plant))
    }

    /// Whether the script or one of its imports refers to the built-in `spawn_drone`.
    pub(crate) fn spawns_drones(&self) -> bool {
        self.code.builtins.contains(&Builtin::Control(Control::SpawnDrone))
    }

    /// Whether the script or one of its imports refers to `leaderboard_run` or `simulate`.
    pub(crate) fn may_launch(&self) -> bool {
        let launchers = [Control::LeaderboardRun, Control::Simulate].map(Builtin::Control);
        launchers.iter().any(|builtin| self.code.builtins.contains(builtin))
    }

    pub(super) fn code(&self) -> &Code {
        &self.code
    }
}

/// The files beside a script.
#[derive(Debug)]
enum Folder {
    OnDisk(PathBuf),
    /// Each file's text, by its name.
    Texts(BTreeMap<String, String>),
}

impl Folder {
    fn on_disk(path: &Path) -> Arc<Self> {
        Arc::new(Self::OnDisk(path.into()))
    }
}

/// The folder that imports are read from, if the script has one.
#[derive(Clone, Copy, Default)]
pub(super) struct ImportFolder<'a>(Option<&'a Folder>);

impl ImportFolder<'_> {
    /// Reads the file for `import module`. `loaded` are the files so far, for the limits.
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

    fn load(self, name: &str) -> Loaded {
        let folder = match self.0.ok_or(LoadError::Missing)? {
            Folder::OnDisk(folder) => disk::resolve(folder)?,
            Folder::Texts(texts) => {
                return text::read_capped(texts.get(name).ok_or(LoadError::Missing)?.as_bytes());
            }
        };
        let path = disk::resolve(&folder.join(name))?;
        // Refuse a link that leads out of the folder, and a pipe, which may never end.
        let inside = path.parent() == Some(&folder) && disk::is_file(&path);
        if inside { text::load(&path) } else { Err(LoadError::Missing) }
    }

    pub(super) fn suggestion(self, module: &str) -> Option<Message> {
        let Folder::OnDisk(folder) = self.0? else { return None };
        let entries = disk::list(folder).into_iter().flatten();
        let mut files: Vec<_> =
            entries.filter_map(|entry| Some(entry.file_name()?.to_str()?.to_owned())).collect();
        files.sort();
        suggestion(module, files.iter().filter_map(|file| file.strip_suffix(".py")))
    }
}
