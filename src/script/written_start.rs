//! Reads a program's start from text, such as the values of `--call` and `--set`.

use super::{
    Program,
    error::suggestion,
    start::{Setting, Start, StartCall},
    value::DetachedValue,
    vm::Vm,
};
use crate::{
    files::text::excerpt,
    message::{Message, message},
};
use std::{str::FromStr, sync::Arc};

/// A start as text: what `--call` and each `--set` would be given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct WrittenStart {
    pub(crate) call: Option<String>,
    pub(crate) sets: Vec<String>,
}

impl FromStr for Setting {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let malformed = || message!("start-bad-setting", text = excerpt(text));
        let (name, written) = text.split_once('=').ok_or_else(malformed)?;
        let name = name.trim();
        let written = written.trim();
        if !is_name(name) || written.is_empty() {
            return Err(malformed());
        }
        let value = literal(&format!("({written})"))
            .ok_or_else(|| message!("start-bad-value", text = excerpt(written)))?;
        Ok(Self { name: name.to_owned(), written: written.to_owned(), value })
    }
}

impl FromStr for StartCall {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let malformed = || message!("start-bad-call", text = excerpt(text));
        // A name without brackets is read as `name()`.
        let (name, rest) = text.split_once('(').unwrap_or((text, ")"));
        if !is_name(name.trim()) {
            return Err(malformed());
        }
        let written = rest.trim_end().strip_suffix(')').ok_or_else(malformed)?;
        let arguments = literal(&format!("[{written}]"))
            .filter(|arguments| arguments.length().is_some())
            .ok_or_else(|| message!("start-bad-value", text = excerpt(written)))?;
        Ok(Self {
            name: name.trim().to_owned(),
            written: text.trim().to_owned(),
            arguments,
            made_from: None,
        })
    }
}

/// Whether the text could be the name of a variable or a function.
fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_numeric())
        && text.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

/// Reads a value with the language's own compiler, so that it means what it would in a script.
fn literal(text: &str) -> Option<Arc<DetachedValue>> {
    let program = Program::from_text("", &format!("value = {text}"), None).ok()?;
    Vm::literal(program.code(), "value").map(Arc::new)
}

impl Program {
    /// Returns this program with another start: the globals in `sets` are assigned, the file runs,
    /// and then `call` is called. `call` is a function's name, perhaps with literal arguments in
    /// brackets.
    pub(crate) fn with_start(&self, call: Option<&str>, sets: &[Setting]) -> Result<Self, Message> {
        let call = call.map(str::parse).transpose()?;
        if let Some(call) = &call {
            self.check_call(call)?;
        }
        Ok(self.starting(Start { sets: sets.to_vec(), globals: None, call, has_slide: false }))
    }

    /// As [`Self::with_start`], from the text that a person types or a file keeps.
    pub(crate) fn with_written_start(&self, start: &WrittenStart) -> Result<Self, Message> {
        let sets: Vec<_> = start.sets.iter().map(|set| set.parse()).collect::<Result<_, _>>()?;
        self.with_start(start.call.as_deref(), &sets)
    }

    /// Returns the start as text that [`Self::with_written_start`] reads back.
    pub(crate) fn written_start(&self) -> WrittenStart {
        let Start { call, sets, .. } = self.start();
        let call = call.as_ref().map(|call| call.written.clone());
        WrittenStart { call, sets: sets.iter().map(Setting::to_string).collect() }
    }

    /// Refuses a call of a function that the main file lacks, or with the wrong number of
    /// arguments.
    fn check_call(&self, StartCall { name, arguments, .. }: &StartCall) -> Result<(), Message> {
        let definitions = self.definitions();
        let given = arguments.length().unwrap_or_default();
        match definitions.iter().rfind(|function| function.name == name) {
            Some(function) if function.takes(given) => Ok(()),
            Some(function) => {
                Err(message!("start-wrong-arguments", function = function.to_string(), given))
            }
            // The function may come from an import or an assignment, which only the run can tell.
            None if self.global_named(name).is_some() => Ok(()),
            None => {
                let near = suggestion(name, definitions.iter().map(|function| function.name));
                let others = self.listed_definitions();
                let others = others.map(|functions| message!("start-choices", functions));
                Err(self.no_function(name).with_advice(near.or(others)))
            }
        }
    }

    /// Says that the main file has no function called `name`.
    pub(super) fn no_function(&self, name: &str) -> Message {
        message!("start-no-function", file = self.short_name(), name)
    }
}
