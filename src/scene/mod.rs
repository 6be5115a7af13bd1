//! Scenes: lessons, saved races and videos are all a list of steps in one TOML format, which
//! `docs/scenes.md` describes. Nothing here knows about Bevy.
//!
//! `file` is the format, `reading` checks it and makes a [`Scene`], and `figures` runs the rules
//! for a step, so that no number in a caption is typed in.

mod caption;
mod figures;
mod file;
mod film;
mod lessons;
mod reading;
mod study;
#[cfg(test)]
mod tests;
mod writing;

use crate::{
    Seed,
    farm::planner::Effort,
    farm::trials::Series,
    script::{Rules, Sorter},
    tiles::{Board, Game, Side, Slide},
};
pub(crate) use caption::Phrase;
pub(crate) use figures::Worked;
pub(crate) use film::Shot;
pub(crate) use lessons::{LESSONS, Lesson};
pub(crate) use reading::SceneError;
use serde::{Deserialize, Serialize};
pub(crate) use study::TrialResults;

/// The most lanes in a race.
pub(crate) const MOST_LANES: usize = 6;

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) title: Phrase,
    /// At least one.
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Step {
    /// Large words in place of a subject, or above one.
    pub(crate) heading: Option<Phrase>,
    pub(crate) caption: Option<Phrase>,
    /// Whether the caption asks the class to predict something.
    pub(crate) asks: bool,
    pub(crate) subject: Option<Subject>,
    pub(crate) from: Moment,
    pub(crate) to: Moment,
    /// Commands or slides a second.
    pub(crate) speed: Option<f64>,
    /// In a video: seconds to stay once it has played.
    pub(crate) hold: Option<f64>,
}

#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Tiles(TileSetup),
    Farm(FarmSetup),
}

#[derive(Clone, Debug)]
pub(crate) struct TileSetup {
    pub(crate) start: TileStart,
    pub(crate) slides: Slides,
    pub(crate) moves: u8,
    pub(crate) view: TileView,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TileStart {
    Board(Board),
    /// A board of which only the top row is used and shown.
    Line(Board),
    Classic(Side, Seed),
}

impl TileStart {
    pub(crate) fn game(&self) -> Game {
        match self {
            Self::Board(board) | Self::Line(board) => Game::puzzle(board),
            &Self::Classic(side, seed) => Game::classic(side, seed),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Slides {
    These(Vec<Slide>),
    Best,
    Greedy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TileView {
    #[default]
    Board,
    /// A tile made by the last slide shows one less than it is, as in the post.
    OddMarks,
    /// All sequences of five slides, coloured by the tile that they reach.
    Map,
    /// The same, coloured by what the fast search did about them.
    Pruning,
}

#[derive(Clone, Debug)]
pub(crate) struct FarmSetup {
    pub(crate) series: Series,
    /// One to [`MOST_LANES`].
    pub(crate) sorters: Vec<Sorter>,
    /// If set, the script farms from bare grass and the field is not used.
    pub(crate) rules: Option<Rules>,
    pub(crate) clock: Clock,
    pub(crate) view: FarmView,
    /// Whether to harvest at the end of the step, sorted or not.
    pub(crate) harvest: bool,
    /// How many cells across to show around the drone.
    pub(crate) follow: Option<u8>,
    pub(crate) trials: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Clock {
    #[default]
    Ticks,
    GameTicks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum FarmView {
    #[default]
    Field,
    /// The field with the running code beside it.
    Code,
    /// Where the drone spent its time.
    Heat,
    /// A single row as bars.
    Bars,
    /// Each cactus's way through the passes of a single row.
    Weave,
    /// The spread and growth of the ticks over many fields.
    Trials,
}

/// A point in a run or a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Moment {
    #[default]
    Start,
    /// After so many ticks or slides.
    After(u32),
    /// When the first lane has ended this pass.
    Pass(u32),
    /// When the first lane has sorted its rows.
    Rows,
    End,
}

impl Scene {
    /// A scene that shows one thing from start to end.
    pub(crate) fn of(title: impl Into<String>, subject: Subject) -> Self {
        let step = Step { subject: Some(subject), to: Moment::End, ..Step::default() };
        Self { title: Phrase::Any(title.into()), steps: vec![step] }
    }
}

impl FarmSetup {
    /// That of the planner, if it has a lane.
    pub(crate) fn effort(&self) -> Option<Effort> {
        self.sorters.iter().find_map(Sorter::effort)
    }

    pub(crate) fn set_effort(&mut self, effort: Effort) {
        self.sorters = self.sorters.drain(..).map(|sorter| sorter.with_effort(effort)).collect();
    }

    pub(crate) const USUAL_TRIALS: u32 = 200;

    pub(crate) fn new(series: Series, sorters: Vec<Sorter>) -> Self {
        let (clock, view) = Default::default();
        Self {
            series,
            sorters,
            rules: None,
            clock,
            view,
            harvest: false,
            follow: None,
            trials: Self::USUAL_TRIALS,
        }
    }
}

impl TileView {
    pub(crate) const ALL: [Self; 4] = [Self::Board, Self::OddMarks, Self::Map, Self::Pruning];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::OddMarks => "odd-marks",
            Self::Map => "map",
            Self::Pruning => "pruning",
        }
    }
}

impl FarmView {
    pub(crate) const ALL: [Self; 6] =
        [Self::Field, Self::Code, Self::Heat, Self::Bars, Self::Weave, Self::Trials];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Field => "field",
            Self::Code => "code",
            Self::Heat => "heat",
            Self::Bars => "bars",
            Self::Weave => "weave",
            Self::Trials => "trials",
        }
    }

    pub(crate) fn needs_one_row(self) -> bool {
        matches!(self, Self::Bars | Self::Weave)
    }
}
