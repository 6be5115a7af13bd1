//! Looking into a drone from outside: its arguments, its variables, and where it went wrong.

use super::{Drone, Request};
use crate::{
    message::{Message, message},
    script::{
        FileId, ScriptError, builtin,
        code::{Mention, NameId, Site, Slot},
        error::suggestion,
        value::{Cause, Fallible, Fault, Printer, Value},
    },
};

/// Python's, which people try.
const PYTHON_BUILTINS: &[&str] = &[
    "all",
    "any",
    "bool",
    "chr",
    "divmod",
    "enumerate",
    "filter",
    "float",
    "input",
    "isinstance",
    "map",
    "open",
    "ord",
    "pow",
    "reversed",
    "round",
    "sorted",
    "sum",
    "tuple",
    "type",
    "zip",
];
/// How many of a call's locals are looked at to show its variables.
const MOST_LOCALS: usize = 64;

impl Drone<'_> {
    /// Where the op being carried out came from.
    pub(in crate::script) fn site(&self) -> Site {
        self.code.sites[self.frame.address]
    }

    pub(in crate::script) fn brief(&self, value: Value) -> String {
        Printer::new(&self.heap, self.code).brief(value)
    }

    /// The arguments as `print` writes them.
    pub(in crate::script) fn printed(&mut self, request: Request) -> Fallible<String> {
        let (line, steps) = Printer::new(&self.heap, self.code).line(self.arguments(request))?;
        self.token.work(steps)?;
        Ok(line)
    }

    /// The argument at `index`, which must be a number.
    pub(in crate::script) fn number(&self, request: Request, index: usize) -> Fallible<f64> {
        let argument = self.arguments(request)[index];
        argument.number().ok_or_else(|| self.wrong_argument(request, "wanted-number", argument))
    }

    /// `wanted` is the id of what the argument should have been.
    pub(in crate::script) fn wrong_argument(
        &self,
        request: Request,
        wanted: &'static str,
        given: Value,
    ) -> Fault {
        let function = request.builtin.name();
        let advice = match given {
            Value::Text(id) => match &self.heap[id] {
                name if name.split('.').next().and_then(builtin::named).is_some() => {
                    Some(message!("advice-no-quotes", function, name))
                }
                name => suggestion(name, builtin::all().map(|(name, _)| name)),
            },
            _ => None,
        };
        let (wanted, given) = (Message::plain(wanted), self.brief(given));
        Fault::saying(|| message!("fault-argument", function, wanted, given).advising(advice))
    }

    /// The locals of the current call that have a value, then the globals that hold data.
    pub(in crate::script) fn variables(&self) -> impl Iterator<Item = (NameId, Value)> {
        let globals = self.code.module(self.site().file).variables.iter();
        let globals = globals.map(|&(name, slot)| (name, self.peek(slot)));
        let is_data = |value: Value| !value.is_callable() && !matches!(value, Value::Module(_));
        let all = self
            .locals()
            .take(MOST_LOCALS)
            .chain(globals.filter(move |&(_, value)| is_data(value)));
        all.filter(|&(_, value)| value != Value::Unset)
    }

    fn locals(&self) -> impl Iterator<Item = (NameId, Value)> {
        let names = &self.code.routine(self.frame.routine).locals;
        let values = self.slots[self.frame.base..].iter().map(|&value| self.through_cell(value));
        names.iter().copied().zip(values)
    }

    /// Puts a fault at the place where the drone is.
    pub(in crate::script) fn locate(&self, fault: Fault) -> ScriptError {
        let Site { file, offset, .. } = self.site();
        let (offset, message) = match *fault.0 {
            Cause::Import(error) => return error,
            Cause::Message(message) => (offset, message),
            Cause::Unset(slot) => match self.last_mention(slot) {
                Some(mention) => (mention.offset, self.explain_unset(file, mention)),
                None => (offset, message!("unset-variable")),
            },
        };
        ScriptError::at(self.code.source(file), offset, message)
    }

    fn last_mention(&self, slot: Slot) -> Option<&Mention> {
        let so_far = |mention: &&Mention| mention.before as usize <= self.frame.address;
        self.code.mentions.iter().take_while(so_far).filter(|mention| mention.slot == slot).last()
    }

    fn explain_unset(&self, file: FileId, mention: &Mention) -> Message {
        let name = self.code.name(mention.name);
        let defines = |file| self.defined_globals(file).any(|defined| defined == name);
        if mention.slot.is_local() {
            let advice = defines(file).then(|| message!("advice-global", name));
            return message!("unset-local", name).advising(advice);
        }
        let mut files = (0..).map(FileId).take(self.code.modules.len());
        if let Some(other) = files.find(|&other| defines(other)) {
            let module = self.code.source(other).module_name();
            return message!("unset-in-this-file", name, module);
        }
        let is_here = |entry: u32| self.code.sites[entry as usize].file == file;
        let mut routines = self.code.routines.iter();
        if routines.any(|routine| routine.name == mention.name && is_here(routine.entry)) {
            return message!("unset-function", name);
        }
        if name == "int" {
            return message!("lacks-feature", feature = message!("lacks-int"));
        }
        if PYTHON_BUILTINS.contains(&name) {
            return message!("unset-python-builtin", name);
        }
        let locals = self.locals().map(|(local, _)| self.code.name(local));
        let builtins = builtin::all().map(|(name, _)| name).chain(["True", "False", "None"]);
        let mut known: Vec<&str> = locals.chain(self.defined_globals(file)).collect();
        known.extend(builtins.collect::<Vec<_>>());
        message!("unset-name", name).advising(suggestion(name, known))
    }
}
