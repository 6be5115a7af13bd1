//! The translation table. Every word on screen comes from `assets/text`.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

const ENGLISH: &str = include_str!("../../assets/text/en.ftl");

#[derive(Resource)]
pub(super) struct Words(FluentBundle<FluentResource>);

impl Default for Words {
    fn default() -> Self {
        let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
        // The fonts have no glyphs for the isolation marks.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as u64)),
            _ => None,
        }));
        bundle.add_resource_overriding(
            FluentResource::try_new(ENGLISH.into()).unwrap_or_else(|(readable, _)| readable),
        );
        Self(bundle)
    }
}

impl Words {
    /// The message called `id`; a missing one shows as its id. Use [`say!`].
    pub(super) fn message(&self, id: &str, arguments: &FluentArgs) -> String {
        match self.0.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                self.0.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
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

/// `1048576` as `1,048,576`.
pub(super) fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}
