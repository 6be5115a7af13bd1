//! What the top level of a program's main file defines and assigns.

use super::{
    FileId, Program, Warning,
    builtin::{Builtin, Control},
    code::{Op, Routine, Slot},
    predefined,
    value::Value,
};
use crate::message::{Message, message};
use std::{collections::HashMap, fmt, ops::Range};

/// A message lists no more functions than this.
const MOST_LISTED: usize = 40;

/// A function that the main file defines outside any other.
pub(super) struct Definition<'p> {
    pub(super) name: &'p str,
    parameters: Vec<&'p str>,
    /// How many of the parameters have no default.
    required: usize,
}

impl Definition<'_> {
    /// Whether the function can be called with this many arguments.
    pub(super) fn takes(&self, arguments: usize) -> bool {
        (self.required..=self.parameters.len()).contains(&arguments)
    }
}

/// Shows only the parameters that a call must fill.
impl fmt::Display for Definition<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let required = self.parameters.iter().take(self.required).copied();
        write!(formatter, "{}({})", self.name, required.collect::<Vec<_>>().join(", "))
    }
}

impl Program {
    /// Returns the main file's functions that can be called with no arguments, in its order.
    pub(crate) fn functions(&self) -> Vec<&str> {
        let callable = self.definitions().into_iter().filter(|function| function.takes(0));
        let names: indexmap::IndexSet<_> = callable.map(|function| function.name).collect();
        names.into_iter().collect()
    }

    /// Whether the script or one of its imports defines any function.
    pub(crate) fn has_functions(&self) -> bool {
        self.code().ops().any(|op| matches!(op, Op::Define { .. }))
    }

    /// Returns the names of the parameters of the main file's function called `name`.
    pub(crate) fn parameters_of(&self, name: &str) -> Option<Vec<&str>> {
        let function = self.definitions().into_iter().rfind(|function| function.name == name)?;
        Some(function.parameters)
    }

    /// Says that the file only defines functions, and lists them. `None` if it defines none.
    pub(crate) fn definitions_message(&self) -> Option<Message> {
        let functions = self.listed_definitions()?;
        Some(message!("start-only-defines", file = self.short_name(), functions))
    }

    /// Says that a sort never calls its functions, and lists them. Unlike
    /// [`Self::definitions_message`] it suggests no other start, since a sort has none.
    pub(crate) fn uncalled_message(&self) -> Option<Message> {
        let functions = self.listed_definitions()?;
        Some(message!("start-never-calls", file = self.short_name(), functions))
    }

    /// Lists the main file's functions for a message, as in `farm(), sort(side)`.
    pub(super) fn listed_definitions(&self) -> Option<String> {
        let definitions = self.definitions();
        let mut listed: Vec<_> =
            definitions.iter().take(MOST_LISTED).map(Definition::to_string).collect();
        if definitions.len() > MOST_LISTED {
            listed.push("…".to_owned());
        }
        (!listed.is_empty()).then(|| listed.join(", "))
    }

    /// Returns the functions that the main file's top level defines, in its order.
    pub(super) fn definitions(&self) -> Vec<Definition<'_>> {
        let code = self.code();
        let definition = |routine: &Routine| {
            let parameters = routine.locals.iter().take(routine.parameters);
            let parameters = parameters.map(|&name| code.name(name)).collect();
            Definition { name: code.name(routine.name), parameters, required: routine.required }
        };
        let defined = self.top_level().into_iter().filter_map(|address| match *code.op(address) {
            Op::Define { routine, .. } => Some(definition(code.routine(routine))),
            _ => None,
        });
        defined.collect()
    }

    /// Whether the main file's top level is written to do something, even if a run skips it all.
    pub(super) fn is_meant_to_act(&self) -> bool {
        self.code().top_level_calls_own_function || self.has_call_that_acts()
    }

    /// Whether the top level's calls, followed by name through the script's own functions, reach a
    /// built-in that acts or prints.
    fn has_call_that_acts(&self) -> bool {
        let code = self.code();
        let mut bodies: HashMap<_, Vec<_>> = HashMap::new();
        for (address, op) in code.ops().enumerate() {
            if let Op::Define { routine, .. } = *op {
                let Routine { name, entry, .. } = *code.routine(routine);
                bodies.entry(name).or_default().push(entry as usize..address);
            }
        }
        let mut pending = self.top_level();
        while let Some(address) = pending.pop() {
            if let Some(call) = code.op(address).call() {
                let name = call.name;
                match bodies.get_mut(&name) {
                    // Each body is taken out as it is visited, so that recursion ends.
                    Some(unseen) => {
                        for body in unseen.drain(..) {
                            pending.extend(self.outside_functions(body));
                        }
                    }
                    None if acts_or_prints(code.name(name)) => return true,
                    None => {}
                }
            }
        }
        false
    }

    /// Returns the addresses of the main file's ops that are outside its functions.
    fn top_level(&self) -> Vec<usize> {
        let end = self.code().locations.partition_point(|place| place.file == FileId::MAIN);
        self.outside_functions(0..end)
    }

    /// Returns the addresses of a body's ops, without those of the functions that it defines.
    fn outside_functions(&self, body: Range<usize>) -> Vec<usize> {
        let code = self.code();
        let mut next = body.end;
        let mut addresses = Vec::new();
        // A function's body lies just before the op that defines it, so this goes backwards.
        while next > body.start {
            let address = next - 1;
            addresses.push(address);
            next = match *code.op(address) {
                Op::Define { routine, .. } => address.min(code.routine(routine).entry as usize),
                _ => address,
            };
        }
        addresses.reverse();
        addresses
    }

    /// Whether the main file defines, imports or uses a global of this name.
    pub(crate) fn mentions(&self, name: &str) -> bool {
        self.global_named(name).is_some()
    }

    /// Returns the slot of a global that the main file mentions.
    pub(super) fn global_named(&self, name: &str) -> Option<Slot> {
        self.code().main_global(name)
    }

    /// Returns a warning for each setting that the main file never reads, or assigns again.
    pub(super) fn ineffective_settings(&self) -> impl Iterator<Item = Warning> {
        self.start().sets.iter().filter_map(|setting| {
            let name = setting.name.as_str();
            let (line, cause) = match self.global_named(name) {
                // No line mentions the name, so the warning is put on the first.
                None => (1, message!("start-unused-setting", name)),
                Some(slot) => (self.line_that_resets(slot)?, message!("start-lost-setting", name)),
            };
            Some(Warning { file: self.name().to_owned(), line, cause })
        })
    }

    /// Finds a plain `name = value` at the top level that comes before any reading of the name.
    fn line_that_resets(&self, slot: Slot) -> Option<u32> {
        let code = self.code();
        let top_level = self.top_level();
        let assigns = |address: usize| match *code.op(address) {
            Op::Copy { to, .. } | Op::Build { to, .. } => to == slot,
            _ => false,
        };
        let address = top_level.iter().copied().find(|&address| assigns(address))?;
        let mut earlier = code.reads.iter().take_while(|read| read.before as usize <= address);
        let is_read = earlier.any(|read| {
            read.slot == slot && top_level.binary_search(&(read.before as usize)).is_ok()
        });
        (!is_read).then(|| code.locations[address].line)
    }
}

/// Whether the name is that of a built-in whose effect can be seen.
fn acts_or_prints(function: &str) -> bool {
    use Control::{LeaderboardRun, Print, QuickPrint, Simulate, SpawnDrone};
    matches!(
        predefined::named(function),
        Some(Value::Builtin(
            Builtin::Action(_)
                | Builtin::Control(SpawnDrone | Print | QuickPrint | LeaderboardRun | Simulate)
        ))
    )
}
