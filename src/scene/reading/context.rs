//! What the steps of one file share while it is read: its scripts, and a limit on its size.

use super::{Checked, Mistake, Value};
use crate::{
    files,
    message::{Explain, message},
    script::{Program, ScriptError, Sorter},
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// A step reads its inherited keys again, and each script brings its imports. Without this limit on
/// the total, a small file could ask for gigabytes.
const MOST_MIB: usize = 8;
/// Starting the compiler has a cost of its own, however short the script.
const LEAST_SCRIPT_BYTES: usize = 4096;

/// Where a scene's scripts come from, besides its `[scripts]` table.
#[derive(Clone, Copy)]
pub(super) enum Scripts<'a> {
    Beside(&'a Path),
    Own,
    /// As `Own`, and each is renamed so that it matches no file and no draft.
    Foreign,
}

#[derive(Default)]
pub(in crate::scene) struct Context<'a> {
    /// Where script files are looked for.
    folder: Option<&'a Path>,
    is_foreign: bool,
    scripts: BTreeMap<String, Program>,
    bytes_read: usize,
}

impl<'a> Context<'a> {
    /// Compiles the `[scripts]` table, if there is one.
    pub(super) fn new(table: Option<Value>, scripts: Scripts<'a>) -> Checked<Self> {
        let folder = if let Scripts::Beside(folder) = scripts { Some(folder) } else { None };
        let is_foreign = matches!(scripts, Scripts::Foreign);
        let mut context = Self { folder, is_foreign, ..Self::default() };
        for (name, code) in table.map(Value::entries).transpose()?.into_iter().flatten() {
            let key = name.get_ref();
            let text = code.text()?;
            let name = match scripts {
                Scripts::Foreign => foreign_name(key, text),
                Scripts::Beside(_) | Scripts::Own => key.to_string(),
            };
            context.add_script(key, code, Program::from_text(&name, text, folder))?;
        }
        Ok(context)
    }

    /// The script that `value` names, if it names one. A file is compiled once for all steps.
    pub(in crate::scene) fn script(&mut self, value: Value) -> Checked<Option<Program>> {
        let name = value.text()?;
        if let Some(folder) = self.folder
            && Sorter::is_script_path(Path::new(name))
            && !self.scripts.contains_key(name)
        {
            self.add_script(name, value, Program::open(&folder.join(name)))?;
        }
        Ok(self.scripts.get(name).cloned())
    }

    /// The whole path of the file that `value` names. A scene from elsewhere may name no file.
    pub(super) fn file(&self, value: Value) -> Checked<Option<PathBuf>> {
        let path = self.folder.unwrap_or(Path::new("")).join(value.text()?);
        Ok((!self.is_foreign).then(|| std::path::absolute(&path).unwrap_or(path)))
    }

    fn add_script(
        &mut self,
        name: &str,
        value: Value,
        compiled: Result<Program, ScriptError>,
    ) -> Checked<()> {
        let program = compiled.map_err(|error| value.mistake(error.message()))?;
        let bytes = program.sources().iter().map(|source| source.text.len()).sum();
        self.scripts.insert(name.to_owned(), program);
        self.count_bytes(LEAST_SCRIPT_BYTES.max(bytes), value.span().start)
    }

    /// Fails at `offset` if the bytes take the scene over its limit.
    pub(super) fn count_bytes(&mut self, bytes: usize, offset: usize) -> Checked<()> {
        self.bytes_read += bytes;
        if self.bytes_read > MOST_MIB << 20 {
            return Err(Mistake(offset, message!("scene-too-large", mib = MOST_MIB)));
        }
        Ok(())
    }
}

/// Lanes do not show a script's folder, so a made-up one tells it from every other of its name.
fn foreign_name(key: &str, text: &str) -> String {
    let mut checksum = flate2::Crc::new();
    checksum.update(key.as_bytes());
    checksum.update(text.as_bytes());
    format!("shared-{:08x}/{}", checksum.sum(), files::file_name(key))
}
