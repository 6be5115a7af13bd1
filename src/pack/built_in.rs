//! The packs that are built into the game: the campaign, and an example for teachers.

use super::Pack;
use std::sync::{Arc, LazyLock};

/// Joins files of `assets/campaign`, with an empty line after each.
macro_rules! joined {
    ($($name:literal),+ $(,)?) => {
        concat!($(include_str!(concat!("../../assets/campaign/", $name, ".toml")), "\n"),+)
    };
}

/// The campaign's TOML. Each chapter has a file of its own only to keep the files short.
pub(crate) const CAMPAIGN_TOML: &str = joined![
    "00-title",
    "01-take-off",
    "02-sharp-eyes",
    "03-bubbles",
    "04-turtles",
    "05-whole-farm",
    "06-lines",
    "07-boards",
    "08-search",
    "09-bots",
    "10-green-thumb",
    "11-letters",
    "12-stony-ground",
    "13-short-rations",
    "14-railway-yard",
    "15-county-fair",
];

/// A two-week unit that shows what a pack can do. `docs/teaching.md` describes it.
pub(crate) const EXAMPLE_PACK: &str = include_str!("../../assets/packs/two-weeks.toml");

pub(crate) fn campaign() -> &'static Arc<Pack> {
    static CAMPAIGN: LazyLock<Arc<Pack>> = LazyLock::new(|| {
        // A campaign that cannot be read is empty here, but a test fails on it.
        let pack = Pack::read("campaign", CAMPAIGN_TOML).unwrap_or_default();
        Arc::new(Pack { is_campaign: true, ..pack })
    });
    &CAMPAIGN
}
