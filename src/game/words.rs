//! The translation table. Every word on screen comes from `assets/text`.

use crate::{
    language::Language,
    scene::{Slides, Subject},
    script::{ScriptError, Sorter},
};
use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub(super) fn table(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../assets/text/en.ftl"),
        Language::Korean => include_str!("../../assets/text/ko.ftl"),
    }
}

#[derive(Resource)]
pub(super) struct Words {
    pub(super) language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub(super) fn new(language: Language) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The fonts have no glyphs for the isolation marks.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as u64)),
            _ => None,
        }));
        bundle.add_resource_overriding(
            FluentResource::try_new(table(language).into())
                .unwrap_or_else(|(readable, _)| readable),
        );
        Self { language, bundle }
    }

    pub(super) fn name_of(&self, sorter: &Sorter) -> String {
        match sorter {
            Sorter::BuiltIn(strategy) => {
                self.message(&format!("strategy-{}", strategy.name()), &FluentArgs::new())
            }
            Sorter::Script(_) => sorter.short_name().into(),
        }
    }

    /// The message called `id`; a missing one shows as its id. Use [`say!`].
    pub(super) fn message(&self, id: &str, arguments: &FluentArgs) -> String {
        match self.bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                self.bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
            }
            None => id.into(),
        }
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
        say!(
            self,
            "error-at",
            line = error.line(),
            column = error.column(),
            cause = error.message()
        )
    }
}

/// `1048576` as `1,048,576`.
pub(super) fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

pub(crate) fn title_of(subject: &Subject, language: Language) -> String {
    Words::new(language).title_of(subject)
}
