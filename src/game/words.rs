//! The translation table. Every word on screen comes from `assets/text`.

use crate::{
    language::Language,
    message::{Message, catalogue, message},
    scene::{Slides, Subject},
    script::{ScriptError, Sorter},
};
use bevy::prelude::*;
use fluent_bundle::FluentArgs;

pub(super) use catalogue::grouped;

#[derive(Resource)]
pub(super) struct Words {
    pub(super) language: Language,
}

impl Words {
    pub(super) fn new(language: Language) -> Self {
        Self { language }
    }

    pub(super) fn name_of(&self, sorter: &Sorter) -> String {
        match sorter {
            Sorter::BuiltIn(_) | Sorter::Planner(_) => {
                self.message(&format!("strategy-{}", sorter.name()), &FluentArgs::new())
            }
            Sorter::Script(_) => sorter.short_name().into(),
        }
    }

    /// The message called `id`; a missing one shows as its id. Use [`say!`].
    pub(super) fn message(&self, id: &str, arguments: &FluentArgs) -> String {
        catalogue::look_up(self.language, id, arguments)
    }
}

/// `say!(words, "id", name = value, …)` is that message with its blanks filled in.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.message(
            &$id,
            &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([
                $((stringify!($name), $value.into())),*
            ]),
        )
    };
}
pub(super) use say;

impl Words {
    pub(super) fn title_of(&self, subject: &Subject) -> String {
        match subject {
            Subject::Farm(setup) => {
                let names: Vec<_> =
                    setup.sorters.iter().map(|sorter| self.name_of(sorter)).collect();
                match &names[..] {
                    [only] => say!(self, "title-sort", name = only),
                    [one, other] => say!(self, "title-duel", one = one, other = other),
                    _ => say!(self, "title-race", lanes = names.len()),
                }
            }
            Subject::Tiles(setup) if setup.slides == Slides::Best => {
                say!(self, "title-solve", moves = setup.moves)
            }
            Subject::Tiles(_) => say!(self, "title-game"),
        }
    }

    pub(super) fn explain(&self, error: &ScriptError) -> String {
        cause_with_place(error).say(self.language)
    }
}

pub(super) fn cause_with_place(error: &ScriptError) -> Message {
    message!(
        "error-at",
        line = error.line(),
        column = error.column(),
        cause = error.cause().clone()
    )
}

pub(crate) fn title_of(subject: &Subject, language: Language) -> String {
    Words::new(language).title_of(subject)
}
