//! The language on screen. Every word comes from `assets/text`.

pub(crate) use crate::{language::Language, message::catalogue::grouped};
use bevy::prelude::*;

/// The language in which every text on screen is said.
#[derive(Resource, Clone, Copy, Default)]
pub struct CurrentLanguage(pub Language);

/// Anything that [`say!`] can take the language from.
pub trait HasLanguage {
    fn language(&self) -> Language;
}

impl HasLanguage for Language {
    fn language(&self) -> Language {
        *self
    }
}

impl HasLanguage for CurrentLanguage {
    fn language(&self) -> Language {
        self.0
    }
}

/// `say!(painter, "id", name = value, …)` is that text with its blanks filled in. As in a struct,
/// `name` alone is short for `name = name`.
macro_rules! say {
    ($context:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::catalogue::look_up(
            $context.language(),
            &$id,
            &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([
                $((stringify!($name), $crate::message::message!(@value $name $($value)?).into())),*
            ]),
        )
    };
}
pub(crate) use say;

/// Returns a script's error as a message with its line and column, but not its file.
pub fn error_with_place(error: &crate::script::ScriptError) -> crate::message::Message {
    let line = error.line();
    let column = error.column();
    crate::message::message!("error-at", line, column, cause = error.cause().clone())
}
