//! Warnings on a run that went on: what it leaned on that may not hold in the real game.

use crate::{
    files::{self, text},
    message::{Explain, Message, message},
};
use std::sync::{Mutex, PoisonError};

/// A remark about one line of a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Warning {
    pub(crate) file: String,
    /// From 1.
    pub(crate) line: u32,
    pub(crate) cause: Message,
}

impl Warning {
    /// Returns its message with the file's folder left out, for the window.
    pub(crate) fn short_message(&self) -> Message {
        Self { file: files::file_name(&self.file).into(), ..self.clone() }.message()
    }
}

impl Explain for Warning {
    fn message(&self) -> Message {
        let file = text::printable(&self.file);
        let cause = self.cause.clone();
        message!("note-place", file, line = self.line, cause = cause.map_texts(text::printable))
    }
}

/// The first note of each cause, in the order met.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Warnings(Vec<Warning>);

impl Warnings {
    pub(super) fn has(&self, cause: &Message) -> bool {
        self.0.iter().any(|note| note.cause == *cause)
    }

    pub(crate) fn add(&mut self, note: Warning) {
        if !self.has(&note.cause) {
            self.0.push(note);
        }
    }

    pub(crate) fn as_slice(&self) -> &[Warning] {
        &self.0
    }
}

/// Something in the language that the real game refuses, or may do differently.
///
/// A drone keeps a bit for each, so there is room for 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    // Found in the text.
    SharedLine,
    TripleQuotes,
    StringForm,
    NumberForm,
    Is,
    ChainedAssignment,
    PowerAssignment,
    ImportAs,
    ImportBrackets,
    SeveralGlobals,
    LateGlobal,
    BareName,
    UnusedValue,
    ConstantCondition,
    ConstantAsNumber,
    // Met while running.
    Repetition,
    FunctionCondition,
    NoDrone,
    SharedList,
    DefaultScope,
    EnclosingGlobal,
    TableOrder,
    TextOrder,
    WideLetter,
    TextOfValue,
    DictCost,
}

impl Doubt {
    #[cold]
    pub(super) fn message(self) -> Message {
        match self {
            Self::SharedLine => message!("doubt-shared-line"),
            Self::TripleQuotes => message!("doubt-triple-quotes"),
            Self::StringForm => message!("doubt-string-form"),
            Self::NumberForm => message!("doubt-number-form"),
            Self::Is => message!("doubt-is"),
            Self::ChainedAssignment => message!("doubt-chained-assignment"),
            Self::PowerAssignment => message!("doubt-power-assignment"),
            Self::ImportAs => message!("doubt-import-as"),
            Self::ImportBrackets => message!("doubt-import-brackets"),
            Self::SeveralGlobals => message!("doubt-several-globals"),
            Self::LateGlobal => message!("doubt-late-global"),
            Self::BareName => message!("doubt-bare-name"),
            Self::UnusedValue => message!("doubt-unused-value"),
            Self::ConstantCondition => message!("doubt-constant-condition"),
            Self::ConstantAsNumber => message!("doubt-constant-as-number"),
            Self::Repetition => message!("doubt-repetition"),
            Self::FunctionCondition => message!("doubt-function-condition"),
            Self::NoDrone => message!("doubt-no-drone"),
            Self::SharedList => message!("doubt-shared-list"),
            Self::DefaultScope => message!("doubt-default-scope"),
            Self::EnclosingGlobal => message!("doubt-enclosing-global"),
            Self::TableOrder => message!("doubt-table-order"),
            Self::TextOrder => message!("doubt-text-order"),
            Self::WideLetter => message!("doubt-wide-letter"),
            Self::TextOfValue => message!("doubt-text-of-value"),
            Self::DictCost => message!("doubt-dict-cost"),
        }
    }
}

/// The notes of many runs, each as the earliest made it, so that the threads' order does not show.
#[derive(Default)]
pub(crate) struct EarliestWarnings(Mutex<Vec<((u64, usize), Warning)>>);

impl EarliestWarnings {
    pub(crate) fn add(&self, trial: u64, notes: &Warnings) {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for (index, note) in notes.as_slice().iter().enumerate() {
            let new = ((trial, index), note.clone());
            match all.iter_mut().find(|(_, known)| known.cause == note.cause) {
                Some(known) if new.0 < known.0 => *known = new,
                Some(_) => {}
                None => all.push(new),
            }
        }
    }

    pub(crate) fn in_order(self) -> Warnings {
        let mut all = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        all.sort_by_key(|&(order, _)| order);
        let mut notes = Warnings::default();
        all.into_iter().for_each(|(_, note)| notes.add(note));
        notes
    }
}
