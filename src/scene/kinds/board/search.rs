//! A board step that shows depth-first search at work.

use super::{TileSetup, TileStart};
use crate::{
    language::Language,
    message::{Message, message},
    progress::ProgressToken,
    scene::{
        Landing, Moment, PreparedStep, Step, Subject,
        kinds::Setup,
        pacing::Pacing,
        pointing::Targets,
        preparing::{Figure, LiveFigures, count, find_figure},
        reading::{Checked, Table},
        writing::{ScriptTable, StepTable},
    },
    tiles::{
        Board, Tile,
        search_tree::{Action, SearchTree, Skip},
    },
};
use std::sync::Arc;

/// The tiles of a larger board could not be read in the tree.
const LARGEST_SIDE: u8 = 5;
/// The moment at which the search has come back from so many of the first slides.
const BRANCH: &str = "branch";

#[derive(Clone, Debug)]
pub(crate) struct SearchSetup {
    board: Board,
    moves: u8,
    skips: bool,
}

/// The tree, and how many of its events have happened.
type Facts = (Arc<SearchTree>, usize);

const FIGURES: &[(&str, Figure<Facts>)] = &[
    ("moves", |(tree, _)| count(tree.moves)),
    ("ways", |_| count(4)),
    ("sequences", |(tree, _)| count(4u64.pow(tree.moves.into()))),
    ("best", |(tree, _)| best(tree, usize::MAX)),
    ("best-so-far", |(tree, events)| best(tree, *events)),
    ("calls", |(tree, _)| calls(tree, usize::MAX)),
    ("calls-so-far", |(tree, events)| calls(tree, *events)),
    ("all-calls", |(tree, _)| count((4u64.pow(u32::from(tree.moves) + 1) - 1) / 3)),
    ("dead", |(tree, _)| count(tree.skipped(Skip::Dead, usize::MAX))),
    ("repeated", |(tree, _)| count(tree.skipped(Skip::Repeated, usize::MAX))),
];

fn best(tree: &SearchTree, events: usize) -> String {
    tree.event_after(events).and_then(|event| event.best).map_or(0, Tile::value).to_string()
}

fn calls(tree: &SearchTree, events: usize) -> String {
    count(tree.event_after(events).map_or(0, |event| event.calls))
}

fn name_of(skips: bool) -> &'static str {
    if skips { "skipping" } else { "everything" }
}

impl SearchSetup {
    pub(super) fn read(table: &Table, TileSetup { start, moves, .. }: TileSetup) -> Checked<Self> {
        let key = table.require("search")?;
        Self::new(start, moves, key.one_of(&[false, true], name_of)?).map_err(|it| key.mistake(it))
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

    /// The program that the picture shows.
    pub(crate) fn code(skips: bool) -> &'static str {
        if skips {
            include_str!("../../../../assets/lessons/search-skipping.txt")
        } else {
            include_str!("../../../../assets/lessons/search.txt")
        }
    }

    /// The line of that program in which this is done.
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

fn events_by(moment: Moment, tree: &SearchTree) -> usize {
    match moment {
        Moment::Start | Moment::Numbered(_, 0) => 0,
        Moment::After(events) => events as usize,
        Moment::Numbered(_, branch) => {
            let mut branches = tree.nodes.iter().filter(|node| node.depth == 1);
            branches.nth(branch as usize - 1).map_or(usize::MAX, |node| node.left)
        }
        _ => tree.events.len(),
    }
}

impl Setup for SearchSetup {
    fn write(&self, table: &mut StepTable, _: &mut ScriptTable) -> Result<(), Message> {
        table.set("board", self.board.to_string());
        table.set("search", name_of(self.skips));
        table.set("moves", self.moves);
        Ok(())
    }

    fn moments(&self) -> &'static [Moment] {
        &[Moment::Numbered(BRANCH, 1)]
    }

    fn check_figure(&self, name: &str) -> Result<(), Message> {
        find_figure(FIGURES, name).map(drop)
    }

    fn landings(&self, moments: [Moment; 2]) -> Option<[Landing; 2]> {
        let tree = self.tree();
        let end = |steps| message!("scene-end-steps", steps = count(steps));
        let length = Some(tree.events.len() as u64);
        Some(moments.map(|moment| Landing::of(events_by(moment, &tree) as u64, length, end)))
    }

    fn targets(&self) -> Targets {
        Targets { lines: Self::code(self.skips).lines().count() as u32, ..Targets::default() }
    }

    fn to_try(&self, _: Option<Moment>) -> Option<Subject> {
        Some(TileSetup::unplayed(TileStart::Board(self.board.clone()), self.moves).into())
    }

    fn prepare(&self, step: &Step, token: &ProgressToken) -> PreparedStep {
        let tree = Arc::new(self.tree());
        let [from, to] = [step.from, step.to].map(|moment| events_by(moment, &tree));
        let for_figures = Arc::clone(&tree);
        let figure = move |name: &str, events| {
            find_figure(FIGURES, name).map(|figure| figure(&(Arc::clone(&for_figures), events)))
        };
        PreparedStep {
            figures: step.compute_figures(token, |name| figure(name, to)),
            live: LiveFigures::new(move |name, events| figure(name, events as usize)),
            span: (from as f64, to as f64),
            content: Some(Arc::new(tree)),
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
