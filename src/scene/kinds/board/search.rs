//! A board step that shows depth-first search at work.

use super::{TileSetup, TileStart};
use crate::{
    files::toml::{ReadResult, Table},
    language::Language,
    message::{Message, message},
    progress::ProgressToken,
    scene::{
        Moment, PreparedStep, RunPosition, Step, Subject,
        kinds::{Content, Setup},
        pacing::Pacing,
        preparing::{Figure, find_figure, format_count},
        target::TargetLimits,
        writing::{ScriptTable, StepTable},
    },
    tiles::{
        Board, Tile,
        search_tree::{Action, SearchTree, Skip},
    },
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The tiles of a larger board could not be read in the tree.
const LARGEST_SIDE: u8 = 5;
/// The word in a moment such as `branch 2`, at which the search has finished with the second of the
/// slides that it tries on the starting board.
const BRANCH: &str = "branch";
/// A count of events that stands for all of them, since the tree stops a count at its last event.
const ALL_EVENTS: usize = usize::MAX;

/// The settings of a step that draws the tree of a depth-first search as it grows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SearchSetup {
    board: Board,
    moves: u8,
    /// Whether the search skips boards that it need not try.
    skips: bool,
}

/// What a figure is computed from: the tree, and how many of its events have happened.
type Facts = (Arc<SearchTree>, usize);

const FIGURES: &[(&str, Figure<Facts>)] = &[
    ("moves", |(tree, _)| format_count(tree.moves)),
    ("ways", |_| format_count(4)),
    ("sequences", |(tree, _)| format_count(4u64.pow(tree.moves.into()))),
    ("best", |(tree, _)| best(tree, ALL_EVENTS)),
    ("best-so-far", |(tree, events)| best(tree, *events)),
    ("calls", |(tree, _)| calls(tree, ALL_EVENTS)),
    ("calls-so-far", |(tree, events)| calls(tree, *events)),
    // A full tree has 1 + 4 + 16 + … calls, and this is the sum of that series.
    ("all-calls", |(tree, _)| format_count((4u64.pow(u32::from(tree.moves) + 1) - 1) / 3)),
    ("dead", |(tree, _)| format_count(tree.skipped(Skip::MovesNothing, ALL_EVENTS))),
    ("repeated", |(tree, _)| format_count(tree.skipped(Skip::Repeated, ALL_EVENTS))),
];

/// Computes a figure as it is after so many of the tree's events.
pub(in crate::scene::kinds) fn tree_figure(
    tree: &Arc<SearchTree>,
    name: &str,
    events: usize,
) -> Result<String, Message> {
    Ok(find_figure(FIGURES, name)?(&(Arc::clone(tree), events)))
}

fn best(tree: &SearchTree, events: usize) -> String {
    tree.latest_event(events).and_then(|event| event.best).map_or(0, Tile::value).to_string()
}

fn calls(tree: &SearchTree, events: usize) -> String {
    format_count(tree.latest_event(events).map_or(0, |event| event.calls))
}

/// Returns the value of the `search` key.
fn search_name(skips: bool) -> &'static str {
    if skips { "skipping" } else { "everything" }
}

impl SearchSetup {
    pub(super) fn read(
        table: &Table,
        TileSetup { start, moves, .. }: TileSetup,
    ) -> ReadResult<Self> {
        let key = table.require("search")?;
        let skips = key.one_of(&[false, true], search_name)?;
        Self::new(start, moves, skips).map_err(|it| key.mistake(it))
    }

    pub(crate) fn new(start: TileStart, moves: u8, skips: bool) -> Result<Self, Message> {
        let most = SearchTree::MOST_MOVES;
        match start {
            TileStart::Board(board)
                if board.side().get() <= LARGEST_SIDE && (1..=most).contains(&moves) =>
            {
                Ok(Self { board, moves, skips })
            }
            _ => Err(message!("scene-search", side = LARGEST_SIDE, most)),
        }
    }

    /// Returns the listing of the search that the picture shows.
    pub(crate) fn code(skips: bool) -> &'static str {
        if skips {
            include_str!("../../../../assets/lessons/search-skipping.txt")
        } else {
            include_str!("../../../../assets/lessons/search.txt")
        }
    }

    /// Returns the line of [`Self::code`] that performs `action`. Lines count from 1.
    pub(crate) fn line_of(action: Action, skips: bool) -> Option<u32> {
        let words = match action {
            Action::Look => "best = ",
            Action::Save => "saved = ",
            Action::Slide(_) => "slide(",
            Action::Skip(_) => "if seen",
            Action::Restore => "board = ",
            Action::Finish => return None,
        };
        let mut lines = (1..).zip(Self::code(skips).lines());
        lines.find(|(_, line)| line.trim_start().starts_with(words)).map(|(number, _)| number)
    }

    fn tree(&self) -> SearchTree {
        SearchTree::of(&self.board, self.moves, self.skips)
    }
}

/// Returns how many of the tree's events have happened at `moment`.
fn events_by(moment: Moment, tree: &SearchTree) -> usize {
    match moment {
        Moment::Start | Moment::Numbered(_, 0) => 0,
        Moment::After(events) => events as usize,
        Moment::Numbered(_, branch) => {
            let mut branches = tree.nodes.iter().filter(|node| node.depth == 1);
            // Branches count from 1. One that the tree lacks falls past the end.
            branches.nth(branch as usize - 1).map_or(ALL_EVENTS, |node| node.left)
        }
        Moment::End | Moment::Named(_) => tree.events.len(),
    }
}

impl Setup for SearchSetup {
    fn write(&self, table: &mut StepTable, _: &mut ScriptTable) -> Result<(), Message> {
        table.set("board", self.board.to_string());
        table.set("search", search_name(self.skips));
        table.set("moves", self.moves);
        Ok(())
    }

    fn moments(&self) -> &'static [Moment] {
        &[Moment::Numbered(BRANCH, 1)]
    }

    fn check_figure(&self, name: &str) -> Result<(), Message> {
        find_figure(FIGURES, name).map(drop)
    }

    fn positions_in_run(&self, moments: [Moment; 2]) -> Option<[RunPosition; 2]> {
        let tree = self.tree();
        let end = |steps| message!("scene-end-steps", steps = format_count(steps));
        let length = Some(tree.events.len() as u64);
        Some(moments.map(|moment| RunPosition::of(events_by(moment, &tree) as u64, length, end)))
    }

    fn target_limits(&self) -> TargetLimits {
        TargetLimits {
            lines: Self::code(self.skips).lines().count() as u32,
            ..TargetLimits::default()
        }
    }

    fn subject_to_try(&self, _: Option<Moment>) -> Option<Subject> {
        Some(TileSetup::unplayed(TileStart::Board(self.board.clone()), self.moves).into())
    }

    fn prepare(&self, step: &Step, token: &ProgressToken) -> PreparedStep {
        let tree = Arc::new(self.tree());
        let [from, to] = [step.from, step.to].map(|moment| events_by(moment, &tree));
        PreparedStep {
            figures: step.compute_figures(token, |name| tree_figure(&tree, name, to)),
            span: (from as f64, to as f64),
            content: Some(Content::Tree(tree)),
            ..PreparedStep::default()
        }
    }

    fn pacing(&self, length: f64, _: bool) -> Pacing {
        Pacing { slow_speed: 1.5, longest_run: 4.0 + 5.0 * length.max(1.0).log10(), hold: 2.5 }
    }

    fn title(&self, language: Language) -> String {
        message!("title-search").say(language)
    }
}
