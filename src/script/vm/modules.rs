//! Runs imports, and looks up the members of modules and of constants such as `Entities`.

use super::{Vm, execute::Next};
use crate::{
    message::message,
    script::{
        FileId,
        builtin::Library,
        code::{CallSite, MODULE_NAME, NameId, Slot},
        error::suggestion,
        value::{Cause, Fallible, Fault, Value, Word, fault},
    },
};

/// The steps that `from … import *` is charged for each name.
const IMPORT_NAME_STEPS: usize = 10;
/// The steps for reading or setting a module's global.
pub(super) const MODULE_MEMBER_STEPS: usize = 6;
/// A group is searched name by name, which is slower than a module's table.
const GROUP_MEMBER_STEPS: usize = 30;

impl Vm<'_> {
    /// Starts running a file, unless it was started before. So files that import each other do not
    /// loop for ever. A file runs like a call with no arguments.
    pub(super) fn import(&mut self, file: FileId, to: Slot, caller: CallSite) -> Fallible<Next> {
        let body = self.code.module(file).body.clone();
        let body = body.map_err(|error| Fault::new(Cause::Import(error)))?;
        if std::mem::replace(&mut self.imported[file.index()], true) {
            return Ok(Next::Onward);
        }
        let routine = self.code.routine(body);
        self.core().begin_waiting(caller, to, routine);
        self.routine = body;
        Ok(Next::Jump(routine.entry))
    }

    /// Does `from … import *`, by copying each global that the script has set.
    pub(super) fn import_all(&mut self, from: FileId, into: FileId) -> Fallible<()> {
        for (&name, &slot) in &self.code.module(from).globals {
            self.usage.add_steps(IMPORT_NAME_STEPS)?;
            if let Some(to) = self.global(into, name)
                && self.is_defined(name, slot)
            {
                self.slots.set(to, self.slots.peek(slot));
            }
        }
        Ok(())
    }

    /// Whether the script has set this global, as opposed to a built-in or `__name__`.
    fn is_defined(&self, name: NameId, global: Slot) -> bool {
        let name = self.code.name(name);
        let initial = self.code.slots[global.index()];
        let value = self.slots.peek(global);
        let is_provided = name == "slide" && value == Library::Slide.word();
        value != initial && !is_provided && name != MODULE_NAME
    }

    /// Returns a module's global or a group's constant, or an error that suggests a close name.
    pub(super) fn member(&mut self, of: Value, id: NameId) -> Fallible<Word> {
        let name = self.code.name(id);
        let steps = if let Value::Group(_) = of { GROUP_MEMBER_STEPS } else { MODULE_MEMBER_STEPS };
        self.usage.add_steps(steps)?;
        let advice_if_missing = match of {
            Value::Module(file) => match self.global(file, id).map(|slot| self.slots.peek(slot)) {
                None | Some(Word::UNSET) => suggestion(name, self.defined_globals(file)),
                Some(value) => return Ok(value),
            },
            Value::Group(group) => match group.member(name) {
                None => suggestion(name, group.members().iter().map(|symbol| symbol.name())),
                Some(symbol) => return Ok(Value::Symbol(symbol).word()),
            },
            _ => return Err(self.no_members_fault(of)),
        };
        let missing = message!("fault-no-member", of = self.preview(of), name);
        Err(Fault::from_message(|| missing.with_advice(advice_if_missing)))
    }

    /// Returns the slot that `of.name = …` writes to. Only a module has such slots.
    pub(super) fn member_slot(&self, of: Value, name: NameId) -> Fallible<Slot> {
        let slot = if let Value::Module(file) = of { self.global(file, name) } else { None };
        slot.ok_or_else(|| self.no_members_fault(of))
    }

    /// Returns the names of a file's globals that the script has set.
    pub(super) fn defined_globals(&self, file: FileId) -> impl Iterator<Item = &str> {
        let globals = self.code.module(file).globals.iter();
        let defined = globals.filter(|&(&name, &slot)| self.is_defined(name, slot));
        defined.map(|(&name, _)| self.code.name(name))
    }

    fn no_members_fault(&self, value: Value) -> Fault {
        fault!("fault-not-a-module", value = self.preview(value))
    }
}
