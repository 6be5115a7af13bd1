//! Inspects a VM from outside: a call's arguments, the variables, and the location of an error.

use super::{Request, Vm};
use crate::{
    message::{Message, message},
    script::{
        FileId, ScriptError, Warning,
        builtin::Builtin,
        code::{Location, NameId, Slot, VariableRead},
        predefined,
        printer::Printer,
        unknown_name,
        value::{Cause, Fallible, Fault, Value, Word},
    },
};

/// The most locals of one call that the variables view considers.
const MAX_LOCALS: usize = 64;
/// How many bytes of a list of lists are shown. A board of 6×6 fits.
const BOARD_PREVIEW_BYTES: usize = 160;

impl Vm<'_> {
    /// Returns the source location of the current op.
    pub(crate) fn location(&self) -> Location {
        self.code.locations[self.address]
    }

    pub(super) fn printer(&self) -> Printer<'_> {
        Printer::new(&self.heap, self.code)
    }

    /// Formats a value for a message or the variables view, cut short if it is long.
    pub(crate) fn preview(&self, value: impl Into<Value>) -> String {
        self.printer().preview(value.into())
    }

    /// Formats the arguments as `print` writes them.
    pub(crate) fn printed(&mut self) -> Fallible<String> {
        let line = self.printer().line(self.arguments())?;
        self.usage.add_steps(line.steps)?;
        Ok(line.text)
    }

    /// Returns the argument at `index`, which must be a number.
    pub(crate) fn number(&self, request: Request, index: usize) -> Fallible<f64> {
        self.require_number(request.builtin, self.arguments()[index].word())
    }

    /// Returns an argument of `function` as a number, or an error if it is none.
    #[inline(always)]
    pub(super) fn require_number(&self, function: Builtin, argument: Word) -> Fallible<f64> {
        argument
            .number()
            .ok_or_else(|| self.wrong_argument(function, "wanted-number", argument.value()))
    }

    /// Makes the error for a bad argument. `wanted` is the id of the expected type's description.
    #[cold]
    pub(crate) fn wrong_argument(
        &self,
        function: Builtin,
        wanted: &'static str,
        given: Value,
    ) -> Fault {
        let function = function.name();
        let advice = match given {
            Value::Text(text) => {
                let name = &*self.heap.string(&text);
                let before_dot = name.split('.').next();
                if before_dot.and_then(predefined::named).is_some() {
                    Some(message!("advice-no-quotes", function, name))
                } else {
                    unknown_name::guess(name, predefined::all().map(|(name, _)| name))
                }
            }
            _ => self.advice_to_call(&[given.word()]),
        };
        let wanted = Message::plain(wanted);
        let given = self.preview(given);
        Fault::from_message(|| {
            message!("fault-argument", function, wanted, given).with_advice(advice)
        })
    }

    /// Returns the current call's locals that have a value, then the globals that hold data.
    pub(crate) fn variables(&self) -> impl Iterator<Item = (NameId, Value)> {
        let globals = self.code.module(self.location().file).variables.iter();
        let globals = globals.map(|&(name, slot)| (name, self.slots.peek(slot).value()));
        let is_data = |value: Value| !value.is_callable() && !matches!(value, Value::Module(_));
        let globals = globals.filter(move |&(_, value)| is_data(value));
        let all = self.locals().take(MAX_LOCALS).chain(globals);
        all.filter(|&(_, value)| value != Value::Unset)
    }

    /// Returns how many calls lie under the current one.
    pub(crate) fn depth(&self) -> usize {
        self.stack.callers.len()
    }

    /// Returns the name of the function that is running.
    pub(crate) fn function(&self) -> NameId {
        self.code.routine(self.routine).name
    }

    /// Whether the current call is a file's own lines, and not a function.
    pub(crate) fn is_at_top_level(&self) -> bool {
        self.code.module(self.location().file).body.as_ref().is_ok_and(|&body| body == self.routine)
    }

    /// Returns how many of the [`Self::variables`] are the current call's own.
    pub(crate) fn local_count(&self) -> usize {
        self.locals().take(MAX_LOCALS).filter(|&(_, value)| value != Value::Unset).count()
    }

    /// Formats a value for the variables view. A list of lists gets more room, since it may be drawn
    /// as a board.
    pub(crate) fn preview_variable(&self, value: Value) -> String {
        let first_item = self.heap.sequence(value.word()).and_then(<[Word]>::first);
        let printer = self.printer();
        match first_item.map(|item| item.value()) {
            Some(Value::List(_)) => printer.preview_within(value, BOARD_PREVIEW_BYTES),
            _ => printer.preview(value),
        }
    }

    pub(crate) fn locals(&self) -> impl Iterator<Item = (NameId, Value)> {
        let routine = self.code.routine(self.routine);
        let value = |nth| self.heap.through_cell(self.slots.peek(routine.local(nth))).value();
        routine.locals.iter().copied().zip((0..).map(value))
    }

    /// Turns a fault into an error at the current op's location.
    pub(crate) fn locate(&self, fault: Fault) -> ScriptError {
        let Location { file, offset, .. } = self.location();
        let (offset, message) = match *fault.0 {
            Cause::Import(error) => return error,
            Cause::Message(message) => (offset, message),
            Cause::Unset(slot) => match self.last_read(slot) {
                Some(read) => (read.offset, self.explain_unset(file, read)),
                None => (offset, message!("unset-variable")),
            },
        };
        ScriptError::at(self.code.source(file), offset, message)
    }

    /// Warns about the current line, unless this drone has already given a warning with this cause.
    #[cold]
    pub(super) fn add_warning(&mut self, cause: Message) {
        if !self.warnings.has(&cause) {
            self.warnings.add(self.warning_here(cause));
        }
    }

    /// Makes a warning about the current line, for the caller to report.
    pub(crate) fn warning_here(&self, cause: Message) -> Warning {
        let Location { file, line, .. } = self.location();
        Warning { file: self.code.source(file).name.clone(), line, cause }
    }

    /// Finds the latest place, up to the current op, where the source reads this slot's variable.
    fn last_read(&self, slot: Slot) -> Option<&VariableRead> {
        let so_far = |read: &&VariableRead| read.before as usize <= self.address;
        self.code.reads.iter().take_while(so_far).filter(|read| read.slot == slot).last()
    }

    /// Says why a variable has no value, trying the most specific causes first.
    fn explain_unset(&self, file: FileId, read: &VariableRead) -> Message {
        let name = self.code.name(read.name);
        let defines = |file| self.defined_globals(file).any(|defined| defined == name);
        if read.is_local {
            let advice = defines(file).then(|| message!("advice-global", name));
            return message!("unset-local", name).with_advice(advice);
        }
        let mut files = (0..).map(FileId).take(self.code.modules.len());
        if let Some(other) = files.find(|&other| defines(other)) {
            let module = self.code.source(other).module_name();
            return message!("unset-in-this-file", name, module);
        }
        let is_here = |entry: u32| self.code.locations[entry as usize].file == file;
        let mut routines = self.code.routines.iter();
        if routines.any(|routine| routine.name == read.name && is_here(routine.entry)) {
            return message!("unset-function", name);
        }
        let locals = self.locals().map(|(local, _)| self.code.name(local));
        let builtins = predefined::all().map(|(name, _)| name).chain(["True", "False", "None"]);
        let mut known: Vec<&str> = locals.chain(self.defined_globals(file)).collect();
        known.extend(builtins.collect::<Vec<_>>());
        unknown_name::explain(name, known)
    }
}
