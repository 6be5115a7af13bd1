//! What the steps of one file share while it is read: its scripts, and a limit on its size.

use crate::{
    files,
    files::toml::{Mistake, ReadResult, Value},
    message::{Explain, message},
    script::{Program, ScriptError, Sorter},
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// The most text that a scene may come to, in MiB. A step reads its inherited keys again, and each
/// script brings its imports, so without this limit a small file could ask for gigabytes.
const MOST_MIB: usize = 8;
/// A script counts as at least this long, because starting the compiler has a cost of its own.
const LEAST_SCRIPT_BYTES: usize = 4096;

/// Where a scene's scripts come from, besides its `[scripts]` table.
#[derive(Clone, Copy)]
pub(super) enum ScriptOrigin<'a> {
    /// A script may also be a file in this folder.
    Beside(&'a Path),
    /// The scene has no folder, so only the table's scripts exist.
    Own,
    /// The scene comes from someone else. Only the table's scripts exist, and each is renamed so
    /// that it matches no file and no draft.
    Foreign,
}

/// The state that is kept from step to step while one scene is read.
#[derive(Default)]
pub(super) struct Context<'a> {
    /// Where script files are looked for.
    folder: Option<&'a Path>,
    is_foreign: bool,
    scripts: BTreeMap<String, Program>,
    bytes_read: usize,
}

impl<'a> Context<'a> {
    /// Compiles the `[scripts]` table, if there is one.
    pub(super) fn new(table: Option<Value>, script_origin: ScriptOrigin<'a>) -> ReadResult<Self> {
        let folder =
            if let ScriptOrigin::Beside(folder) = script_origin { Some(folder) } else { None };
        let is_foreign = matches!(script_origin, ScriptOrigin::Foreign);
        let mut context = Self { folder, is_foreign, ..Self::default() };
        let Some(table) = table else { return Ok(context) };
        for (name, code) in table.entries()? {
            let key = name.get_ref();
            let text = code.text()?;
            let script_name = match script_origin {
                ScriptOrigin::Foreign => foreign_name(key, text),
                ScriptOrigin::Beside(_) | ScriptOrigin::Own => key.to_string(),
            };
            context.add_script(key, code, Program::from_text(&script_name, text, folder))?;
        }
        Ok(context)
    }

    /// Returns the script that `value` names, if it names one. A file is compiled once for all
    /// steps.
    pub(super) fn script(&mut self, value: Value) -> ReadResult<Option<Program>> {
        let name = value.text()?;
        if let Some(folder) = self.folder
            && Sorter::is_script_path(Path::new(name))
            && !self.scripts.contains_key(name)
        {
            self.add_script(name, value, Program::open(&folder.join(name)))?;
        }
        Ok(self.scripts.get(name).cloned())
    }

    /// Returns the absolute path of the file that `value` names. A scene from someone else may name
    /// no file, and gets `None`.
    pub(super) fn file(&self, value: Value) -> ReadResult<Option<PathBuf>> {
        let path = self.folder.unwrap_or(Path::new("")).join(value.text()?);
        if self.is_foreign {
            return Ok(None);
        }
        Ok(Some(std::path::absolute(&path).unwrap_or(path)))
    }

    fn add_script(
        &mut self,
        name: &str,
        value: Value,
        compiled: Result<Program, ScriptError>,
    ) -> ReadResult<()> {
        let program = compiled.map_err(|error| value.mistake(error.message()))?;
        let bytes = program.sources().iter().map(|source| source.text.len()).sum();
        self.scripts.insert(name.to_owned(), program);
        self.count_bytes(LEAST_SCRIPT_BYTES.max(bytes), value.span().start)
    }

    /// Adds `bytes` to the total read, and fails at `offset` if that takes the scene over its
    /// limit.
    pub(super) fn count_bytes(&mut self, bytes: usize, offset: usize) -> ReadResult<()> {
        self.bytes_read += bytes;
        if self.bytes_read > MOST_MIB << 20 {
            return Err(Mistake(offset, message!("scene-too-large", mib = MOST_MIB)));
        }
        Ok(())
    }
}

/// Returns the name for someone else's script. It begins with a made-up folder, named by a
/// checksum, so that it differs from every other script's name. Lanes do not show the folder.
fn foreign_name(key: &str, text: &str) -> String {
    let mut checksum = flate2::Crc::new();
    checksum.update(key.as_bytes());
    checksum.update(text.as_bytes());
    format!("shared-{:08x}/{}", checksum.sum(), files::file_name(key))
}
