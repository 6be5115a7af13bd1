//! A script with the files that it imports, compiled and ready to run.

use super::{
    FileId, ScriptError, Source,
    builtin::{Action, Builtin, Control},
    code::Code,
    compile,
    dry_run::DryRun,
    import_folder::{Folder, ImportFolder},
    start::Start,
    value::{Cause, Fallible, Fault},
};
use crate::{
    farm::Reach,
    files::{
        self,
        text::{self, Loaded},
    },
    message::Explain,
};
use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Arc, OnceLock},
};

/// A compiled script with its imports, and how it is to be started. It is cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    code: Arc<Code>,
    /// The folder that imports and launched files are read from.
    folder: Option<Arc<Folder>>,
    start: Arc<Start>,
    /// The cache behind [`Self::dry_run`].
    pub(super) dry_run: Arc<OnceLock<DryRun>>,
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
        let folder = Folder::on_disk(files::folder_of(path));
        Self::compile(&name, text::load_or_standard_input(path), Some(folder))
    }

    /// Decodes and compiles a main file, or reports why it could not be loaded.
    fn compile(
        name: &str,
        loaded: Loaded,
        folder: Option<Arc<Folder>>,
    ) -> Result<Self, ScriptError> {
        let bytes = loaded.map_err(|error| ScriptError::in_file(name, error.message()))?;
        let main = Source { name: name.to_owned(), text: text::decode(&bytes) };
        Self::link(main, folder)
    }

    /// Compiles a main file together with everything that it imports.
    pub(super) fn link(main: Source, folder: Option<Arc<Folder>>) -> Result<Self, ScriptError> {
        let code = Arc::new(compile::program(main, ImportFolder(folder.as_deref()))?);
        Ok(Self { code, folder, start: Arc::default(), dry_run: Arc::default() })
    }

    /// Compiles the file beside this one that the game calls `module`.
    pub(super) fn compile_sibling(&self, module: &str) -> Fallible<Self> {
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
        Self { start: Arc::new(start), dry_run: Arc::default(), ..self.clone() }
    }

    pub(super) fn folder(&self) -> Option<&Folder> {
        self.folder.as_deref()
    }

    pub(super) fn start(&self) -> &Start {
        &self.start
    }

    /// Returns the main file's name.
    pub(crate) fn name(&self) -> &str {
        &self.code.source(FileId::MAIN).name
    }

    /// Returns the main file's name without its folder.
    pub(super) fn short_name(&self) -> &str {
        files::file_name(self.name())
    }

    /// Returns the name that `import` knows the main file by.
    pub(super) fn module_name(&self) -> &str {
        self.code.source(FileId::MAIN).module_name()
    }

    /// Returns the main file and its imports, indexed by [`FileId`].
    pub(crate) fn sources(&self) -> &[Source] {
        &self.code.sources
    }

    /// Whether the script refers to any built-in. A mistyped grid of numbers may compile, but does
    /// not.
    pub(crate) fn uses_builtins(&self) -> bool {
        !self.code.builtins.is_empty()
    }

    /// Whether the script or one of its imports refers to the built-in `plant`.
    pub(crate) fn plants(&self) -> bool {
        self.code.builtins.contains(&Builtin::Action(Action::Plant))
    }

    /// Whether the script or one of its imports refers to the built-in `spawn_drone`.
    pub(crate) fn spawns_drones(&self) -> bool {
        self.code.builtins.contains(&Builtin::Control(Control::SpawnDrone))
    }

    /// Returns the reach that the script is written for. That is the crane's if it refers to a
    /// built-in of the crane, and to none of the drone.
    pub(crate) fn reach(&self) -> Reach {
        let builtins = &self.code.builtins;
        let uses_crane = builtins.iter().any(|builtin| matches!(builtin, Builtin::Crane(_)));
        let uses_drone = Builtin::OF_THE_DRONE.iter().any(|builtin| builtins.contains(builtin));
        if uses_crane && !uses_drone { Reach::Anywhere } else { Reach::Neighbours }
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
