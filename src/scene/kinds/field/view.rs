//! How a field step is shown: its view, and the parts of the picture that it leaves out.

use super::FarmSetup;
use crate::{UnknownName, farm::Reach, names};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// A row of more cells than this is long. Its cacti would be specks, so bars take their place.
const LONGEST_SHORT_ROW: u8 = 16;

/// The picture that a field step's `show` key asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FarmView {
    /// No view was asked for, so [`FarmSetup::shown_view`] chooses one.
    #[default]
    Automatic,
    Field,
    /// The field with the running code beside it.
    Code,
    /// Where the drone spent its time.
    Heat,
    /// A single row as bars.
    Bars,
    /// Each cactus's path through the passes of a single row.
    Weave,
    /// Each cactus as a spot of colour, or of the step's picture.
    Colours,
    /// The spread and growth of the ticks over many fields.
    Trials,
}

/// A part of the picture that a step's `hide` key can leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FarmPart {
    /// A race's chart and its table of results.
    Chart,
    Counters,
    /// The drones, or the crane.
    Drone,
    Harvest,
    /// A lone lane's next commands, and the pair that it compares.
    Queue,
}

impl FarmView {
    /// The views that can be asked for.
    pub(crate) const ALL: [Self; 7] =
        [Self::Field, Self::Code, Self::Heat, Self::Bars, Self::Weave, Self::Colours, Self::Trials];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Automatic => "automatic",
            Self::Field => "field",
            Self::Code => "code",
            Self::Heat => "heat",
            Self::Bars => "bars",
            Self::Weave => "weave",
            Self::Colours => "colours",
            Self::Trials => "trials",
        }
    }

    pub(crate) fn needs_one_row(self) -> bool {
        matches!(self, Self::Bars | Self::Weave)
    }
}

impl FarmPart {
    pub(crate) const ALL: [Self; 5] =
        [Self::Chart, Self::Counters, Self::Drone, Self::Harvest, Self::Queue];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Chart => "chart",
            Self::Counters => "counters",
            Self::Drone => "drone",
            Self::Harvest => "harvest",
            Self::Queue => "queue",
        }
    }
}

impl FarmSetup {
    /// Returns the view to draw, which is never [`FarmView::Automatic`]. A view that needs a single
    /// row gives way to the plain one on any other field.
    pub(crate) fn shown_view(&self) -> FarmView {
        let is_one_row = self.series.extent().height() == 1 && self.rules.is_none();
        let suits_bars = self.has_no_room_for_cacti() || self.reach == Reach::Anywhere;
        match self.view {
            FarmView::Automatic if self.picture.is_some() => FarmView::Colours,
            FarmView::Automatic if is_one_row && suits_bars => FarmView::Bars,
            FarmView::Automatic => FarmView::Field,
            view if view.needs_one_row() && !is_one_row => FarmView::Field,
            view => view,
        }
    }

    /// Whether bars are shown in place of the cacti, and not under them.
    pub(crate) fn shows_only_bars(&self) -> bool {
        self.shown_view() == FarmView::Bars && self.has_no_room_for_cacti()
    }

    pub(crate) fn shows(&self, part: FarmPart) -> bool {
        !self.hidden.contains(&part)
    }

    fn has_no_room_for_cacti(&self) -> bool {
        self.series.extent().width() > LONGEST_SHORT_ROW || self.grid.is_some()
    }
}

impl FromStr for FarmView {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        // The American spelling is as good as the British.
        names::find("name-of-view", &name.replace("colors", "colours"), &Self::ALL, Self::name)
    }
}

impl FromStr for FarmPart {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        // The crane stands in the drone's place, so either word hides both.
        names::find("name-of-part", &name.replace("crane", "drone"), &Self::ALL, Self::name)
    }
}
