//! Sends a program to a worker as its texts, to be compiled again there.

use super::{
    Call, Program, Source,
    import_folder::Folder,
    start::{Setting, Start, StartCall},
};
use crate::message::{Explain, Message};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use std::{collections::BTreeMap, sync::Arc};

/// All that a [`Program`] was made from.
#[derive(Serialize, Deserialize)]
struct SentProgram {
    main: Source,
    /// The files that it may import or launch, by name. A worker has no files of its own.
    beside: Option<BTreeMap<String, String>>,
    sets: Vec<String>,
    call: Option<SentCall>,
    has_slide: bool,
}

/// What a [`StartCall`] was made from.
#[derive(Serialize, Deserialize)]
enum SentCall {
    Typed(String),
    Made(Call),
}

impl SentProgram {
    fn of(program: &Program) -> Option<Self> {
        let Start { sets, globals, call, has_slide } = program.start();
        // Only a run gives a program these, and they hold that run's own values.
        if globals.is_some() {
            return None;
        }
        let (main, imports) = program.sources().split_first()?;
        let mut beside = program.folder().map(Folder::scripts);
        if let Some(files) = &mut beside {
            // A file may have changed since, but lines and names must mean the same at both ends.
            files.extend(imports.iter().map(|file| (file.name.clone(), file.text.clone())));
        }
        let call = call.as_ref().map(|call| match &call.made_from {
            Some(made) => SentCall::Made(made.clone()),
            None => SentCall::Typed(call.written.clone()),
        });
        let sets = sets.iter().map(Setting::to_string).collect();
        Some(Self { main: main.clone(), beside, sets, call, has_slide: *has_slide })
    }

    fn compile(self) -> Result<Program, Message> {
        let folder = self.beside.map(|files| Arc::new(Folder::Texts(files)));
        let program = Program::link(self.main, folder).map_err(|error| error.message())?;
        let call = match self.call {
            Some(SentCall::Typed(text)) => Some(text.parse()?),
            Some(SentCall::Made(call)) => Some(StartCall::written_from(&call)),
            None => None,
        };
        let sets = self.sets.iter().map(|set| set.parse()).collect::<Result<_, _>>()?;
        Ok(program.starting(Start { sets, globals: None, call, has_slide: self.has_slide }))
    }
}

impl Serialize for Program {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let sent = SentProgram::of(self);
        sent.ok_or_else(|| ser::Error::custom("a simulation cannot be sent"))?.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Program {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        SentProgram::deserialize(from)?.compile().map_err(de::Error::custom)
    }
}
