//! The packs that are built into the game: the campaign, and an example for teachers.

use super::Pack;
use std::sync::{Arc, LazyLock};

/// The campaign's TOML. Each chapter has a file of its own only to keep the files short.
pub(crate) const CAMPAIGN_TOML: &str = concat!(
    include_str!("../../assets/campaign/0-title.toml"),
    "\n",
    include_str!("../../assets/campaign/1-take-off.toml"),
    "\n",
    include_str!("../../assets/campaign/2-sharp-eyes.toml"),
    "\n",
    include_str!("../../assets/campaign/3-bubbles.toml"),
    "\n",
    include_str!("../../assets/campaign/4-turtles.toml"),
    "\n",
    include_str!("../../assets/campaign/5-whole-farm.toml"),
);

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
