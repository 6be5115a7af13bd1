//! Compiles `import` and `from … import`.

use super::{
    Compiled, Linker,
    emit::{Emitter, offset},
    scope::{bound_name, is_ignored},
};
use crate::{
    message::message,
    script::{FileId, code::Op, syntax::SyntaxError, value::Value},
};
use ruff_python_ast::{Identifier, StmtImport, StmtImportFrom};

/// Modules of Python's library that beginners try to import.
const PYTHON_MODULES: &[&str] = &[
    "collections",
    "copy",
    "heapq",
    "itertools",
    "math",
    "numpy",
    "os",
    "random",
    "sys",
    "time",
    "typing",
];
/// Only so many missing imports get a suggestion, because each one lists the whole folder.
const MAX_SUGGESTIONS: usize = 16;

impl Emitter<'_, '_, '_> {
    pub(super) fn import(&mut self, import: &StmtImport) -> Compiled {
        for alias in &import.names {
            if let Some(file) = self.run_file(&alias.name)? {
                let from = self.linker.constant(Value::Module(file));
                self.write_op(alias, bound_name(alias), |to| Op::Copy { to, from })?;
            }
        }
        Ok(())
    }

    pub(super) fn import_from(&mut self, import: &StmtImportFrom) -> Compiled {
        // The level counts the dots of a relative import, such as `from .. import x`.
        let (Some(module), 0) = (&import.module, import.level) else {
            return Err(outside_the_folder(offset(import)));
        };
        let Some(file) = self.run_file(module)? else { return Ok(()) };
        for alias in &import.names {
            if alias.name.as_str() != "*" {
                let of = self.linker.constant(Value::Module(file));
                let name = self.linker.name(&alias.name);
                let member = |to| Op::Member { to, of, name };
                self.write_op(alias, bound_name(alias), member)?;
            } else if self.frame.is_function {
                return Err(SyntaxError::new(offset(alias), message!("import-all-in-function")));
            } else {
                self.linker.wildcards.insert((file, self.file));
                self.emit(alias, Op::ImportAll { from: file, into: self.file });
            }
        }
        Ok(())
    }

    /// Emits the op that runs a module, and returns its file. `None` if it is missing or ignored.
    fn run_file(&mut self, module: &Identifier) -> Compiled<Option<FileId>> {
        if module.contains('.') {
            return Err(outside_the_folder(offset(module)));
        }
        if is_ignored(module) {
            return Ok(None);
        }
        let found = self.linker.find_file(module);
        let op = match found {
            Ok(file) => {
                Op::Import { file, caller: self.call_site(self.frame.top), to: self.temporary() }
            }
            Err(reason) => Op::Fail { reason },
        };
        self.emit(module, op);
        Ok(found.ok())
    }
}

impl Linker<'_> {
    /// Returns a module's file, which is read the first time, or the index of its failure.
    fn find_file(&mut self, module: &str) -> Result<FileId, u32> {
        if let Some(&found) = self.imports.get(module) {
            return found;
        }
        let found = match self.folder.read(module, &self.code.sources) {
            Ok(source) => Ok(self.add_file(source)),
            Err(mut reason) => {
                if PYTHON_MODULES.contains(&module) {
                    reason = reason.with_advice(message!("advice-no-library"));
                } else if self.code.failures.len() < MAX_SUGGESTIONS {
                    reason = reason.with_advice(self.folder.suggestion(module));
                }
                Err(self.add_failure(reason))
            }
        };
        self.imports.insert(module.to_owned(), found);
        found
    }
}

fn outside_the_folder(offset: u32) -> SyntaxError {
    SyntaxError::new(offset, message!("import-outside-folder"))
}
