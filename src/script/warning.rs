//! Warnings, which do not stop a run. Most mark where the real game may behave differently.

use crate::{
    files::{self, text},
    message::{Explain, Message, message},
};
use serde::{Deserialize, Serialize};
use std::sync::{Mutex, PoisonError};

/// A remark about one line of a script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Warning {
    pub(crate) file: String,
    /// The line number, counted from 1.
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

/// A run's warnings in the order that they were met. Only the first of each cause is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Warnings(Vec<Warning>);

impl Warnings {
    pub(super) fn has(&self, cause: &Message) -> bool {
        self.0.iter().any(|warning| warning.cause == *cause)
    }

    /// Adds a warning, unless one with the same cause is already there.
    pub(crate) fn add(&mut self, warning: Warning) {
        if !self.has(&warning.cause) {
            self.0.push(warning);
        }
    }

    pub(crate) fn as_slice(&self) -> &[Warning] {
        &self.0
    }
}

/// Something that the real game refuses or may do differently, or that may surprise the author.
///
/// A [`WarningKindSet`] keeps a bit for each kind, so there is room for 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WarningKind {
    // The parser finds these in the script's text.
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

    // A drone meets these as it computes.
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

    // A drone meets these as it works on the farm.
    LookWraps,
    SameTick,
    ClearEndsDrones,
    TillRemoves,
    PartlyInfected,
    NoCompanion,
    SameSize,
    SizeIsHeight,
    OwnWidth,
    OwnHeight,
    OwnCanSwap,
    Locked,
    NothingToBuy,
    UnknownPrice,
    NoPumpkins,
    NoPower,
}

impl WarningKind {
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
            Self::LookWraps => message!("caveat-measure-wraps"),
            Self::SameTick => message!("caveat-same-tick"),
            Self::ClearEndsDrones => message!("caveat-clear-ends-drones"),
            Self::TillRemoves => message!("caveat-till-removes"),
            Self::PartlyInfected => message!("caveat-partly-infected"),
            Self::NoCompanion => message!("caveat-no-companion"),
            Self::SameSize => message!("caveat-same-size"),
            Self::SizeIsHeight => message!("caveat-size-is-height"),
            Self::OwnWidth => message!("caveat-own-function", name = "get_world_width"),
            Self::OwnHeight => message!("caveat-own-function", name = "get_world_height"),
            Self::OwnCanSwap => message!("caveat-own-can-swap"),
            Self::Locked => message!("caveat-locked"),
            Self::NothingToBuy => message!("caveat-nothing-to-buy"),
            Self::UnknownPrice => message!("caveat-unknown-price"),
            Self::NoPumpkins => message!("caveat-no-pumpkins"),
            Self::NoPower => message!("caveat-no-power"),
        }
    }
}

/// A set of kinds, as bits. A kind may come up at every action, so testing for one must be cheap.
#[derive(Clone, Copy, Default)]
pub(super) struct WarningKindSet(u64);

impl WarningKindSet {
    #[inline]
    pub(super) fn contains(self, kind: WarningKind) -> bool {
        self.0 & (1 << kind as u32) != 0
    }

    #[inline]
    pub(super) fn insert(&mut self, kind: WarningKind) {
        self.0 |= 1 << kind as u32;
    }
}

/// A trial's number, and a warning's index among those of that trial.
type Position = (u64, usize);

/// Gathers the warnings of trials that run in parallel. Each cause is kept as the earliest trial
/// gave it, so that the result does not depend on which thread finishes first.
#[derive(Default)]
pub(crate) struct EarliestWarnings(Mutex<Vec<(Position, Warning)>>);

impl EarliestWarnings {
    pub(crate) fn add(&self, trial: u64, warnings: &Warnings) {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for (index, warning) in warnings.as_slice().iter().enumerate() {
            let position = (trial, index);
            match all.iter_mut().find(|(_, known)| known.cause == warning.cause) {
                Some((known_position, _)) if *known_position <= position => {}
                Some(later) => *later = (position, warning.clone()),
                None => all.push((position, warning.clone())),
            }
        }
    }

    /// Returns the warnings as running the trials one after another would have given them.
    pub(crate) fn in_order(self) -> Warnings {
        let mut all = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        all.sort_by_key(|&(position, _)| position);
        let mut warnings = Warnings::default();
        for (_, warning) in all {
            warnings.add(warning);
        }
        warnings
    }
}
