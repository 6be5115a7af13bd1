//! What the home screen, the map and the two kinds of level know of each other: the trails of
//! levels, the stars won on them, and how any mode has a level played.

pub(crate) use crate::pack::MOST_STARS;
use crate::{
    game::{core::AnyRequest, draw::Stars},
    link::Target,
    pack::{PackLevel, campaign},
    puzzles::{Day, Kind, Puzzle, PuzzleId},
    store::{Campaign, Progress, Solution},
};
use bevy::prelude::Component;
use std::collections::BTreeMap;

/// A series of levels, which is one page of the map. [`Open`](crate::game::core::Open) shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Trail {
    #[default]
    Campaign,
    Puzzles(Kind),
    /// The packs that the player has opened. To show a certain one, `Open` its `Arc<Pack>`.
    Packs,
}

/// A level that another mode wants played. [`Open`](crate::game::core::Open) starts it. To play a
/// level from the map, `Open` the [`PackLevel`] itself.
#[derive(Clone, Debug)]
pub struct PlayLevel {
    pub level: PackLevel,
    /// What Back asks for, and the button that follows a pass. Without it, they lead to the map and
    /// to the next level.
    pub way_back: Option<AnyRequest>,
    /// What the page's address names meanwhile, if that is not the level.
    pub linked_as: Option<Target>,
    /// A script to show in place of the player's own.
    pub loan: Option<ScriptOnLoan>,
}

/// A script that is not the player's work on a level, such as a student's or an author's solution.
/// While it is open, nothing is saved. It is on the level's session, where its lender can read what
/// becomes of it.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct ScriptOnLoan {
    /// Tells the lender which script this is. The level does not look at it.
    pub tag: String,
    /// Whose script it is, to show beside the level's title.
    pub author: Option<String>,
    /// The text, as the player has edited it.
    pub text: String,
    /// The files that it imports, by name.
    pub imports: BTreeMap<String, String>,
    /// Whether it is judged as soon as it is opened.
    pub runs_at_once: bool,
    /// Whether `text` has passed the level.
    pub has_passed: bool,
}

impl From<PackLevel> for PlayLevel {
    fn from(level: PackLevel) -> Self {
        Self { level, way_back: None, linked_as: None, loan: None }
    }
}

impl Trail {
    pub const ALL: [Self; 4] =
        [Self::Campaign, Self::Puzzles(Kind::Slides), Self::Puzzles(Kind::Flight), Self::Packs];

    /// Returns the text id of the trail's name.
    pub fn name_id(self) -> &'static str {
        match self {
            Self::Campaign => "kind-campaign",
            Self::Puzzles(Kind::Slides) => "kind-slides",
            Self::Puzzles(Kind::Flight) => "kind-flight",
            Self::Packs => "kind-packs",
        }
    }
}

/// Returns the most stars won on a level of any pack, without help and with it.
pub fn level_stars(level: &PackLevel, progress: &Campaign) -> Stars {
    let record = progress.level(&level.key());
    if level.points_goal().is_some() {
        let most = |helped: bool| {
            let solutions = record.solutions().iter().filter(|it| it.helped == helped);
            solutions.map(|solution| solution_stars(level, solution)).max().unwrap_or_default()
        };
        return Stars { earned: most(false), helped: most(true) };
    }
    let stars = |best: Option<u64>, best_capped: Option<u64>| {
        let stars = best.map(|ticks| level.stars(ticks));
        let capped_stars = best_capped.map(|ticks| level.capped_stars(ticks));
        stars.max(capped_stars).unwrap_or_default()
    };
    Stars {
        earned: stars(record.best, record.best_capped),
        helped: stars(record.best_with_help, record.best_capped_with_help),
    }
}

/// Returns the stars that one kept solution has earned.
pub fn solution_stars(level: &PackLevel, solution: &Solution) -> u8 {
    match level.points_goal().zip(solution.points()) {
        Some((goal, points)) => goal.stars(points, solution.is_capped),
        None if solution.is_capped => level.capped_stars(solution.ticks),
        None => level.stars(solution.ticks),
    }
}

/// The marks above a level's three stars: for each score, whether the best that we know of has been
/// reached without help.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub ticks: bool,
    pub size: bool,
}

pub fn level_marks(level: &PackLevel, progress: &Campaign) -> Marks {
    let Some(best) = level.file.best else { return Marks::default() };
    if level_stars(level, progress).earned < MOST_STARS {
        return Marks::default();
    }
    let record = progress.level(&level.key());
    let mut solutions = record.solutions().iter().filter(|solution| solution.counts_for_marks());
    Marks {
        ticks: record.best.is_some_and(|ticks| ticks <= best.ticks),
        size: solutions.any(|solution| solution.size() <= best.size),
    }
}

/// Returns the most stars won on a puzzle, without help and with it.
pub fn puzzle_stars(id: &PuzzleId, puzzle: &Puzzle, progress: &Progress) -> Stars {
    let steps = [progress.best_steps(id), progress.best_steps_with_help(id)];
    let [earned, helped] = steps.map(|steps| steps.map_or(0, |steps| puzzle.stars(steps)));
    Stars { earned, helped }
}

/// Returns the campaign's first unsolved level, or its very first if all are solved.
pub fn next_level(progress: &Campaign) -> Option<PackLevel> {
    let unsolved = campaign().levels().find(|level| !progress.level(&level.key()).is_solved());
    unsolved.or(campaign().levels().next())
}

/// One of today's puzzles that is still unsolved.
pub fn next_daily(progress: &Progress) -> Option<PuzzleId> {
    let is_unsolved =
        |id: &PuzzleId| progress.best_steps(id).or(progress.best_steps_with_help(id)).is_none();
    Kind::ALL.into_iter().map(|kind| PuzzleId::Daily { kind, day: Day::today() }).find(is_unsolved)
}
