//! The player's preferences.

use super::{Document, merge};
use crate::tiles::player::Strength;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::RangeInclusive};

/// What the player has chosen, and the window's size and screen to come back to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) dark: bool,
    pub(crate) interface_scale: f32,
    pub(crate) reduced_motion: bool,
    pub(crate) volume: f32,
    #[serde(default = "usual_music_volume")]
    pub(crate) music_volume: f32,
    pub(crate) muted: bool,
    /// Whether the side panel and the timeline are shown while playing.
    #[serde(default)]
    pub(crate) details: bool,
    /// A language code. `None` means the system's language.
    pub(crate) language: Option<String>,
    pub(crate) full_screen: bool,
    /// The window's width and height.
    pub(crate) window: Option<(u32, u32)>,
    /// The name of the key for each action's id.
    pub(crate) keys: BTreeMap<String, String>,
    /// The screen that was last open.
    pub(crate) screen: Option<String>,
    /// The name of the 2048 autoplayer's strength.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) strength: Option<String>,
    /// The address that shared links lead to, as it was typed. Empty for the usual one.
    #[serde(default)]
    pub(crate) site: String,
}

impl Settings {
    pub(crate) const INTERFACE_SCALES: RangeInclusive<f32> = 0.5..=3.0;
    pub(crate) const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;
    /// The window's sides may be as long as the largest surface that graphics cards commonly draw.
    pub(crate) const WINDOW_SIDES: RangeInclusive<u32> = 200..=8192;

    /// Returns the autoplayer's strength, or the default if its name is missing or unknown.
    pub(crate) fn strength(&self) -> Strength {
        self.strength.as_ref().and_then(|name| name.parse().ok()).unwrap_or_default()
    }
}

fn usual_music_volume() -> f32 {
    0.35
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: false,
            interface_scale: 1.0,
            reduced_motion: false,
            volume: 0.5,
            music_volume: usual_music_volume(),
            muted: false,
            details: false,
            language: None,
            full_screen: false,
            window: None,
            keys: BTreeMap::new(),
            screen: None,
            strength: None,
            site: String::new(),
        }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u64 = 3;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        macro_rules! merged {
            ($field:ident) => {
                merge::value(&base.$field, &ours.$field, &theirs.$field)
            };
        }
        let binding = |action: &String| {
            let [base, ours, theirs] =
                [base, ours, theirs].map(|settings| settings.keys.get(action));
            Some((action.clone(), merge::value(&base, &ours, &theirs)?.clone()))
        };
        Self {
            dark: merged!(dark),
            interface_scale: merged!(interface_scale),
            reduced_motion: merged!(reduced_motion),
            volume: merged!(volume),
            music_volume: merged!(music_volume),
            muted: merged!(muted),
            details: merged!(details),
            language: merged!(language),
            full_screen: merged!(full_screen),
            window: merged!(window),
            keys: ours.keys.keys().chain(theirs.keys.keys()).filter_map(binding).collect(),
            screen: merged!(screen),
            strength: merged!(strength),
            site: merged!(site),
        }
    }

    /// Replaces the preferences with those of `other`, so it is called only when the player asks
    /// for it. What belongs to this display or this moment, such as the window's size, stays.
    fn import(&mut self, other: &Self) -> usize {
        let imported = Self {
            details: self.details,
            full_screen: self.full_screen,
            window: self.window,
            screen: self.screen.clone(),
            ..other.clone()
        };
        let differs = imported != *self;
        *self = imported;
        differs.into()
    }

    fn within_limits(mut self) -> Self {
        let usual = Self::default();
        let clamped = |number: f32, range: RangeInclusive<f32>, usual| {
            if number.is_nan() { usual } else { number.clamp(*range.start(), *range.end()) }
        };
        let side = |side: u32| side.clamp(*Self::WINDOW_SIDES.start(), *Self::WINDOW_SIDES.end());
        self.interface_scale =
            clamped(self.interface_scale, Self::INTERFACE_SCALES, usual.interface_scale);
        self.volume = clamped(self.volume, Self::VOLUMES, usual.volume);
        self.music_volume = clamped(self.music_volume, Self::VOLUMES, usual.music_volume);
        self.window = self.window.map(|(width, height)| (side(width), side(height)));
        self
    }
}
