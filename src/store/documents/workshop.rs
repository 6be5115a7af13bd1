//! The Solver's board and the fields of the farm and the race, with those that they have replaced.

use super::{
    Document, Drafts, SavedDraft,
    history::{History, Replaceable},
    merge,
};
use crate::{
    Seed,
    farm::{
        Extent, Field,
        trials::{Series, Source},
    },
    puzzles::Shared,
    tiles::{Board, solver::Limits},
};
use serde::{Deserialize, Serialize};

/// The fewest cells across that a view shows when it follows the drone.
const FEWEST_FOLLOWED_CELLS: u8 = 2;

/// The saved state of the Solver, Farm and Race screens.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Workshop {
    pub(crate) solver: History<SavedBoard>,
    /// The name of the Solver's view.
    #[serde(default)]
    pub(crate) solver_view: Option<String>,
    pub(crate) farm: SavedFarm,
    pub(crate) race: SavedFarm,
}

/// The field, lanes and view of the Farm screen or the Race screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedFarm {
    pub(crate) field: History<SavedField>,
    pub(crate) lanes: Vec<SavedLane>,
    /// The name of the rules by which a script farms from bare grass.
    pub(crate) rules: Option<String>,
    /// The name of the reach, unless it is the drone's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) reach: Option<String>,
    /// The name of the view, or `None` for the automatic one.
    #[serde(default)]
    pub(crate) view: Option<String>,
    /// Whether the clock counts game ticks, and not one tick for each move or swap.
    #[serde(default)]
    pub(crate) on_game_ticks: bool,
    /// How many cells across are shown around the drone, if the view follows it.
    #[serde(default)]
    pub(crate) follow: Option<u8>,
}

/// What sorts the field in one lane.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SavedLane {
    /// A built-in strategy, by its name.
    Strategy(String),
    Planner {
        effort: u8,
    },
    /// A script. If `text` is `None`, `name` is the path of its file.
    Script {
        name: String,
        text: Option<String>,
        call: Option<String>,
        settings: Vec<String>,
    },
}

/// The Solver's board, with the number of moves to search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "OnDisk", try_from = "OnDisk")]
pub(crate) struct SavedBoard {
    pub(crate) board: Board,
    /// The seed of the last random board.
    pub(crate) seed: Seed,
    pub(crate) moves: u8,
}

/// A field, as the player gave it or as a preset and a seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "OnDisk", try_from = "OnDisk")]
pub(crate) struct SavedField(pub(crate) Series);

/// Counts the cells that differ between two grids of the same size.
fn count_differences<'a, T: PartialEq + 'a>(
    rows: impl Iterator<Item = &'a [T]>,
    others: impl Iterator<Item = &'a [T]>,
) -> usize {
    rows.flatten().zip(others.flatten()).filter(|(one, other)| one != other).count()
}

impl Replaceable for SavedBoard {
    fn is_generated(&self) -> bool {
        self.board == Board::random(self.board.side(), self.seed)
    }

    fn differences(&self, other: &Self) -> Option<usize> {
        let count = count_differences(self.board.rows(), other.board.rows());
        (self.board.side() == other.board.side()).then_some(count)
    }
}

impl Replaceable for SavedField {
    fn is_generated(&self) -> bool {
        matches!(self.0.source, Source::Preset(..))
    }

    fn differences(&self, other: &Self) -> Option<usize> {
        let [one, other]: [Field; 2] = [self, other].map(|saved| saved.0.field(0));
        (one.extent() == other.extent()).then(|| count_differences(one.rows(), other.rows()))
    }
}

/// A board or field as it is written in JSON: a share code, or a preset with its width and height.
#[derive(Default, Serialize, Deserialize)]
struct OnDisk {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    code: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    preset: Option<(String, u8, u8)>,
    seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<u8>,
}

impl OnDisk {
    /// Decodes the share code, if there is a valid one.
    fn shared(&self) -> Option<Shared> {
        Shared::find_in(self.code.as_ref()?)?.ok()
    }
}

impl From<SavedBoard> for OnDisk {
    fn from(SavedBoard { board, seed, moves }: SavedBoard) -> Self {
        Self {
            code: Some(Shared::Board(board).code()),
            preset: None,
            seed: seed.0,
            moves: Some(moves),
        }
    }
}

impl TryFrom<OnDisk> for SavedBoard {
    type Error = &'static str;

    fn try_from(saved: OnDisk) -> Result<Self, Self::Error> {
        let (Some(Shared::Board(board)), Some(moves)) = (saved.shared(), saved.moves) else {
            return Err("a board has a share code and moves");
        };
        Ok(Self { board, seed: Seed(saved.seed), moves: moves.min(Limits::MAX_MOVES) })
    }
}

impl From<SavedField> for OnDisk {
    fn from(SavedField(Series { source, seed }): SavedField) -> Self {
        let saved = Self { seed: seed.0, ..Self::default() };
        match source {
            Source::Given(field) => Self { code: Some(Shared::Field(field).code()), ..saved },
            Source::Preset(preset, extent) => Self {
                preset: Some((preset.name().into(), extent.width(), extent.height())),
                ..saved
            },
        }
    }
}

impl TryFrom<OnDisk> for SavedField {
    type Error = &'static str;

    fn try_from(saved: OnDisk) -> Result<Self, Self::Error> {
        let source = match (saved.shared(), &saved.preset) {
            (Some(Shared::Field(field)), _) => Source::Given(field),
            (_, &Some((ref name, width, height))) if let Ok(preset) = name.parse() => {
                Source::Preset(preset, Extent::clamped(width, height))
            }
            _ => return Err("a field has a share code or a preset"),
        };
        Ok(Self(Series { source, seed: Seed(saved.seed) }))
    }
}

impl SavedFarm {
    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        // The lanes, their rules and their reach are merged as one value, so all come from one window.
        let [base_lanes, our_lanes, their_lanes] =
            [base, ours, theirs].map(|farm| (&farm.lanes, &farm.rules, &farm.reach));
        let (lanes, rules, reach) = merge::value(&base_lanes, &our_lanes, &their_lanes);
        let field = History::merge(&base.field, &ours.field, &theirs.field);
        Self {
            field,
            lanes: lanes.clone(),
            rules: rules.clone(),
            reach: reach.clone(),
            view: merge::value(&base.view, &ours.view, &theirs.view),
            on_game_ticks: merge::value(
                &base.on_game_ticks,
                &ours.on_game_ticks,
                &theirs.on_game_ticks,
            ),
            follow: merge::value(&base.follow, &ours.follow, &theirs.follow),
        }
    }
}

impl Workshop {
    /// The scripts that a lane holds as text. In an older save, that may be the only copy.
    pub(crate) fn scripts_of_lanes(&self) -> Drafts {
        let mut drafts = Vec::new();
        for farm in [&self.farm, &self.race] {
            for lane in farm.lanes.iter().cloned() {
                if let SavedLane::Script { name, text: Some(text), call, settings } = lane {
                    let rules = farm.rules.clone();
                    drafts.push(SavedDraft {
                        name,
                        text,
                        rules,
                        call,
                        sets: settings,
                        ..Default::default()
                    });
                }
            }
        }
        Drafts { drafts }
    }
}

impl Document for Workshop {
    const NAME: &'static str = "workshop";
    const VERSION: u64 = 2;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        Self {
            solver: History::merge(&base.solver, &ours.solver, &theirs.solver),
            solver_view: merge::value(&base.solver_view, &ours.solver_view, &theirs.solver_view),
            farm: SavedFarm::merge(&base.farm, &ours.farm, &theirs.farm),
            race: SavedFarm::merge(&base.race, &ours.race, &theirs.race),
        }
    }

    /// Counts the boards and fields.
    fn import(&mut self, other: &Self) -> usize {
        self.solver.import(&other.solver)
            + self.farm.field.import(&other.farm.field)
            + self.race.field.import(&other.race.field)
    }

    fn within_limits(mut self) -> Self {
        self.solver.forget_oldest();
        for farm in [&mut self.farm, &mut self.race] {
            farm.field.forget_oldest();
            farm.follow =
                farm.follow.map(|cells| cells.clamp(FEWEST_FOLLOWED_CELLS, Extent::MAX_SIDE));
        }
        self
    }
}
