//! Compiles syntax trees to [`Code`], with every name resolved to a slot.

mod assign;
mod call;
mod condition;
mod emit;
mod expression;
mod function;
mod import;
mod literal;
mod placing;
mod scope;
mod statement;

use super::{
    FileId, ScriptError, Source,
    code::{Code, MODULE_NAME, Module, NameId, Op, Slot},
    import_folder::ImportFolder,
    limits, predefined,
    syntax::{self, SyntaxError},
    value::Value,
    vm::Instruction,
};
use crate::{
    message::{Message, message},
    threads,
};
use emit::Emitter;
use indexmap::IndexSet;
pub(super) use scope::is_ignored;
use std::collections::{HashMap, HashSet};

/// The compiler's stack: enough for a tree as deep as [`limits::CHAIN`] allows.
const STACK_BYTES: usize = 64 << 20;
/// The most globals of one file that the variables view considers.
const MAX_VARIABLES: usize = 64;

/// The result of compiling part of a file, which stops at the first syntax error.
type Compiled<T = ()> = Result<T, SyntaxError>;

/// Compiles a main file and all that it imports. Only the main file's syntax errors fail here.
pub(super) fn program(main: Source, folder: ImportFolder<'_>) -> Result<Code, ScriptError> {
    let name = main.name.clone();
    let link = || Linker { folder, ..Linker::default() }.link(main);
    threads::with_stack(STACK_BYTES, link).map_err(|cause| ScriptError::in_file(&name, cause))?
}

/// What the files of a program share while they are compiled.
#[derive(Default)]
struct Linker<'a> {
    code: Code,
    /// The ops so far. They join `code` at the end, when none changes any more.
    ops: Vec<Op>,
    folder: ImportFolder<'a>,
    /// How many of the slots hold a global or a literal.
    statics: usize,
    /// Each module's file, or the index of its error in [`Code::failures`], by name.
    imports: HashMap<String, Result<FileId, u32>>,
    /// Each `from … import *`: from which file, and into which.
    wildcards: HashSet<(FileId, FileId)>,
    /// Names that some `module.name = …` may add to any file.
    assigned_members: IndexSet<NameId>,
    /// The slot of each number literal, by its bits. Equal literals share a slot.
    numbers: HashMap<u64, Slot>,
    /// The slot of each string literal.
    texts: HashMap<String, Slot>,
    /// The few literals that are neither numbers nor strings.
    constants: Vec<(Value, Slot)>,
}

impl Linker<'_> {
    /// Compiles each file in turn, and then does the work that needs all of them.
    fn link(mut self, main: Source) -> Result<Code, ScriptError> {
        let mut file = self.add_file(main);
        // Compiling a file adds the files that it imports.
        while let Some(source) = self.code.sources.get(file.index()).cloned() {
            let body = syntax::parse(&source.text)
                .and_then(|parsed| Emitter::new(&mut self, file, &source.text).file(&parsed))
                .map_err(|error| ScriptError::at(&source, error.offset, error.message));
            if let (FileId::MAIN, Err(error)) = (file, &body) {
                return Err(error.clone());
            }
            self.code.modules[file.index()].body = body;
            file.0 += 1;
        }
        self.share_globals()?;
        self.code.instructions = Instruction::chain(self.ops);
        Ok(self.code)
    }

    /// Queues a file to be compiled. Its body is a placeholder until then.
    fn add_file(&mut self, source: Source) -> FileId {
        let file = FileId(self.code.sources.len() as u16);
        let body = Err(ScriptError::in_file(&source.name, message!("syntax-not-compiled")));
        self.code.modules.push(Module { body, globals: Default::default(), variables: Vec::new() });
        self.code.sources.push(source);
        file
    }

    /// Gives each file a slot for every name that can reach it from another file.
    fn share_globals(&mut self) -> Result<(), ScriptError> {
        let files = || (0..).map(FileId).take(self.code.modules.len());
        let mut pending: Vec<(FileId, NameId)> = Vec::new();
        let mut importers = vec![Vec::new(); self.code.modules.len()];
        for from in files() {
            let importing = files().filter(|&to| self.wildcards.contains(&(from, to)));
            importers[from.index()].extend(importing);
            pending.extend(self.code.module(from).globals.keys().map(|&name| (from, name)));
            pending.extend(self.assigned_members.iter().map(|&name| (from, name)));
        }
        while let Some((file, name)) = pending.pop() {
            self.global(file, name);
            for &importer in &importers[file.index()] {
                if !self.code.module(importer).globals.contains_key(&name) {
                    self.global(importer, name);
                    pending.push((importer, name));
                }
            }
            if self.statics > limits::STATICS {
                let message = message!("syntax-too-many-names", limit = limits::STATICS);
                return Err(ScriptError::in_file(&self.code.source(file).name, message));
            }
        }
        Ok(())
    }

    /// Returns the id of a name, and adds the name to the table if it is new.
    fn name(&mut self, name: &str) -> NameId {
        let index = match self.code.names.get_index_of(name) {
            Some(index) => index,
            None => self.code.names.insert_full(name.to_owned()).0,
        };
        NameId(index as u32)
    }

    /// Returns a global's slot. A new one starts as the built-in of its name, if there is one.
    fn global(&mut self, file: FileId, name: NameId) -> Slot {
        if let Some(&slot) = self.code.module(file).globals.get(&name) {
            return slot;
        }
        let value = match self.code.name(name) {
            MODULE_NAME => {
                let own = self.code.source(file).module_name();
                let text = if file == FileId::MAIN { "__main__" } else { own }.to_owned();
                Value::Text(self.code.literals.add_text(&text))
            }
            other => predefined::named(other).unwrap_or(Value::Unset),
        };
        let slot = self.add_static(value);
        self.code.modules[file.index()].globals.insert(name, slot);
        slot
    }

    /// Adds a global to those that the variables view shows.
    fn show_global(&mut self, file: FileId, name: NameId) {
        let variable = (name, self.global(file, name));
        let variables = &mut self.code.modules[file.index()].variables;
        if variables.len() < MAX_VARIABLES && !variables.contains(&variable) {
            variables.push(variable);
        }
    }

    /// Keeps the message for an `Op::Fail`, and returns its index.
    fn add_failure(&mut self, reason: Message) -> u32 {
        self.code.failures.push(reason);
        self.code.failures.len() as u32 - 1
    }

    /// Adds the slot of a global or a literal.
    fn add_static(&mut self, value: Value) -> Slot {
        self.statics += 1;
        self.code.slots.push(value.word());
        Slot::at(self.code.slots.len() - 1)
    }

    /// Returns the slot of a number literal.
    fn number(&mut self, number: f64) -> Slot {
        if let Some(&slot) = self.numbers.get(&number.to_bits()) {
            return slot;
        }
        let slot = self.add_static(Value::Number(number));
        self.numbers.insert(number.to_bits(), slot);
        slot
    }

    /// Returns the slot of a string literal.
    fn text(&mut self, text: &str) -> Slot {
        if let Some(&slot) = self.texts.get(text) {
            return slot;
        }
        let literal = self.code.literals.add_text(text);
        let slot = self.add_static(Value::Text(literal));
        self.texts.insert(text.to_owned(), slot);
        slot
    }

    /// Returns the slot of any other literal, such as `None` or `Entities.Cactus`.
    fn constant(&mut self, value: Value) -> Slot {
        if let Some(&(_, slot)) = self.constants.iter().find(|&&(known, _)| known == value) {
            return slot;
        }
        let slot = self.add_static(value);
        self.constants.push((value, slot));
        slot
    }
}
