//! The languages that the game speaks.

use crate::{UnknownName, names};
use std::str::FromStr;

/// A language that every text of the game exists in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    Korean,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// Returns the two-letter code that names the language in arguments, links and `assets/text`.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// Returns the first of the system's preferred languages that the game has, or English.
    pub(crate) fn of_system() -> Self {
        Self::among(sys_locale::get_locales())
    }

    fn among(locales: impl IntoIterator<Item = String>) -> Self {
        locales.into_iter().find_map(|locale| locale.parse().ok()).unwrap_or_default()
    }
}

impl FromStr for Language {
    type Err = UnknownName;

    /// Reads a code, or a locale such as `ko-KR`.
    fn from_str(locale: &str) -> Result<Self, Self::Err> {
        let code = locale.split(['-', '_', '.']).next().unwrap_or(locale);
        names::find("name-of-language", code, &Self::ALL, Self::code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_locale_that_we_speak_is_chosen() {
        let among = |locales: &[&str]| Language::among(locales.iter().map(|&locale| locale.into()));
        assert_eq!(among(&["fr-FR", "ko-KR", "en-US"]), Language::Korean);
        assert_eq!(among(&["en-GB", "ko-KR"]), Language::English);
        assert_eq!(among(&["kok-IN", "C"]), Language::English);
    }
}
