//! A step that shows a 2048 board.

mod contest;
mod figures;
mod keys;
mod search;

use super::{Setup, Subject};
use crate::{
    Seed,
    language::Language,
    message::{Message, message},
    progress::ProgressToken,
    scene::{
        Moment, PreparedStep, RunPosition, Step, Target,
        pacing::Pacing,
        preparing::{find_figure, format_count},
        target::TargetLimits,
        writing::{ScriptTable, StepTable},
    },
    tiles::{
        Board, Game, Side, Slide,
        solver::{self, Limits, Progress, Solution},
    },
};
pub(crate) use contest::{Contest, ContestSetup};
pub(crate) use search::SearchSetup;
use serde::{Deserialize, Serialize};
pub(super) use {figures::game_figure, keys::KIND, search::tree_figure};

/// The settings of a step that plays slides on one 2048 board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TileSetup {
    pub(crate) start: TileStart,
    pub(crate) slides: Slides,
    /// The most slides that [`Slides::Best`] and [`Slides::Greedy`] may make.
    pub(crate) moves: u8,
    pub(crate) view: TileView,
}

/// A board step whose slides have been played. It is the content of a prepared step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PlayedGame {
    pub(crate) setup: TileSetup,
    /// The game with all the setup's slides made.
    pub(crate) game: Game,
    /// The solver's answer, if the slides are [`Slides::Best`].
    pub(crate) solution: Option<Solution>,
}

/// The position that a board step begins with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TileStart {
    /// A given board, on which no new tiles appear.
    Board(Board),
    /// A board of which only the top row is used and shown.
    Line(Board),
    /// A game in which new tiles appear, as the seed decides.
    Classic(Side, Seed),
}

/// How a board step chooses the slides that it plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Slides {
    /// The slides that the scene lists.
    Listed(Vec<Slide>),
    /// The solver's shortest way to the largest tile.
    Best,
    /// The greedy player's slides, each chosen without looking further ahead.
    Greedy,
}

/// The picture that a board step's `show` key asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TileView {
    #[default]
    Board,
    /// A tile made by the last slide shows one less than its value, to mark it as already merged.
    OddMarks,
    /// All sequences of five slides, coloured by the tile that they reach.
    Map,
    /// All sequences of five slides, coloured by whether the solver tried them or why it skipped
    /// them.
    Pruning,
}

impl Setup for TileSetup {
    fn write(&self, table: &mut StepTable, _: &mut ScriptTable) -> Result<(), Message> {
        keys::write(self, table);
        Ok(())
    }

    fn check_figure(&self, name: &str) -> Result<(), Message> {
        find_figure(figures::FIGURES, name).map(drop)
    }

    fn sample_of_figure(&self, name: &str) -> Option<String> {
        let is_row =
            ["before", "after", "row-now"].iter().any(|row| name.eq_ignore_ascii_case(row));
        is_row.then(|| figures::top_row(&self.start.game().board(0), "\u{a0}"))
    }

    fn positions_in_run(&self, moments: [Moment; 2]) -> Option<[RunPosition; 2]> {
        let length = self.played(&ProgressToken::default()).game.slides().len() as u64;
        let end = |slides| message!("scene-end-slides", slides = format_count(slides));
        Some(moments.map(|moment| match moment {
            Moment::Start => RunPosition::of(0, Some(length), end),
            Moment::After(slides) => RunPosition::of(slides.into(), Some(length), end),
            Moment::End | Moment::Named(_) | Moment::Numbered(..) => RunPosition::End,
        }))
    }

    fn target_limits(&self) -> TargetLimits {
        let columns = self.start.game().side().get().into();
        let rows = if matches!(self.start, TileStart::Line(_)) { 1 } else { columns };
        TargetLimits { rows, columns, names: &["largest", "merging"], ..TargetLimits::default() }
    }

    fn cells(&self, name: &str, at: Moment, token: &ProgressToken) -> Vec<Target> {
        let game = self.played(token).game;
        let turn = Self::turn(at).min(game.slides().len());
        let board = game.board(turn);
        let moves =
            game.slides().get(turn).map(|&slide| board.slide(slide).moves).unwrap_or_default();
        // A tile merges if it lands where some tile is absorbed, be that itself or its partner.
        let merges = |spot| {
            let goal = moves.iter().find(|it| it.from == spot).map(|it| it.to);
            moves.iter().any(|it| it.absorbed && Some(it.to) == goal)
        };
        let is_meant = |&(spot, tile): &_| {
            if name == "largest" { Some(tile) == board.largest() } else { merges(spot) }
        };
        board
            .tiles()
            .filter(is_meant)
            .map(|(spot, _)| Target::cell(spot.row, spot.column))
            .collect()
    }

    fn subject_to_try(&self, until: Option<Moment>) -> Option<Subject> {
        let slides = match (&self.slides, Self::turn(until?)) {
            (Slides::Listed(slides), turn) => slides.iter().copied().take(turn).collect(),
            // The best and the greedy slides are left out, since they would need a search first.
            _ => Vec::new(),
        };
        Some(Self { slides: Slides::Listed(slides), ..self.clone() }.into())
    }

    fn prepare(&self, step: &Step, token: &ProgressToken) -> PreparedStep {
        figures::prepare(self, step, token)
    }

    fn pacing(&self, length: f64, _: bool) -> Pacing {
        Pacing { slow_speed: 1.25, longest_run: (length / 8.0).clamp(25.0, 90.0), hold: 2.5 }
    }

    fn title(&self, language: Language) -> String {
        match self.slides {
            Slides::Best => message!("title-solve", moves = self.moves).say(language),
            _ => message!("title-game").say(language),
        }
    }
}

impl TileSetup {
    /// Makes a step that shows `start`, and plays no slides.
    pub(crate) fn unplayed(start: TileStart, moves: u8) -> Self {
        Self { start, slides: Slides::Listed(Vec::new()), moves, view: Default::default() }
    }

    /// Returns how many slides have been made at a moment, or `usize::MAX` for the end.
    pub(in crate::scene) fn turn(moment: Moment) -> usize {
        match moment {
            Moment::Start => 0,
            Moment::After(slides) => slides as usize,
            // A board has no named or numbered moments.
            Moment::End | Moment::Named(_) | Moment::Numbered(..) => usize::MAX,
        }
    }

    /// Plays the slides. For [`Slides::Best`] that takes a search, which can be slow.
    pub(in crate::scene) fn played(&self, token: &ProgressToken) -> PlayedGame {
        let mut game = self.start.game();
        let solution = if self.slides == Slides::Best { Some(self.solve(token)) } else { None };
        let slides = match (&self.slides, &solution) {
            (Slides::Listed(slides), _) => slides.clone(),
            (_, Some(solution)) => solution.moves.clone(),
            (_, None) => solver::greedy_path(&game.board(0), self.moves),
        };
        game.play_all(&slides);
        PlayedGame { setup: self.clone(), game, solution }
    }

    fn solve(&self, token: &ProgressToken) -> Solution {
        let progress = Progress::with_token(token.clone());
        solver::solve(&self.start.game().board(0), Limits::clamped(self.moves), &progress)
    }
}

impl TileStart {
    pub(crate) fn game(&self) -> Game {
        match self {
            Self::Board(board) | Self::Line(board) => Game::puzzle(board),
            &Self::Classic(side, seed) => Game::classic(side, seed),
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
