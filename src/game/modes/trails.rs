//! What the home screen, the map and the two kinds of level know of each other: the three trails
//! of levels, and the stars won on them.

use crate::{
    campaign::{self, Level},
    game::draw::Stars,
    puzzles::{Day, Kind, Puzzle, PuzzleId},
    store::{Campaign, Progress},
};

/// The stars of a level that is solved as well as can be.
pub const MOST_STARS: u8 = 3;

/// A series of levels, which is one page of the map. [`Open`](crate::game::core::Open) shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Trail {
    #[default]
    Campaign,
    Puzzles(Kind),
}

/// The id of a level of the campaign. [`Open`](crate::game::core::Open) starts that level.
#[derive(Clone, Debug)]
pub struct CampaignLevel(pub &'static str);

impl Trail {
    pub const ALL: [Self; 3] =
        [Self::Campaign, Self::Puzzles(Kind::Slides), Self::Puzzles(Kind::Flight)];

    /// Returns the text id of the trail's name.
    pub fn name_id(self) -> &'static str {
        match self {
            Self::Campaign => "kind-campaign",
            Self::Puzzles(Kind::Slides) => "kind-slides",
            Self::Puzzles(Kind::Flight) => "kind-flight",
        }
    }
}

/// Returns the most stars won on a campaign level, without help and with it.
pub fn level_stars(level: &Level, campaign: &Campaign) -> Stars {
    let record = campaign.level(&level.id);
    let [earned, helped] = [record.best, record.best_with_help]
        .map(|ticks| ticks.map_or(0, |ticks| level.par.stars(ticks)));
    Stars { earned, helped }
}

/// Returns the most stars won on a puzzle, without help and with it.
pub fn puzzle_stars(id: &PuzzleId, puzzle: &Puzzle, progress: &Progress) -> Stars {
    let steps = [progress.best_steps(id), progress.best_steps_with_help(id)];
    let [earned, helped] = steps.map(|steps| steps.map_or(0, |steps| puzzle.stars(steps)));
    Stars { earned, helped }
}

/// Returns the first unsolved level, or the very first if all are solved.
pub fn next_level(campaign: &Campaign) -> Option<&'static Level> {
    campaign::levels()
        .find(|level| !campaign.level(&level.id).is_solved())
        .or(campaign::levels().next())
}

/// One of today's puzzles that is still unsolved.
pub fn next_daily(progress: &Progress) -> Option<PuzzleId> {
    let is_unsolved =
        |id: &PuzzleId| progress.best_steps(id).or(progress.best_steps_with_help(id)).is_none();
    Kind::ALL.into_iter().map(|kind| PuzzleId::Daily { kind, day: Day::today() }).find(is_unsolved)
}
