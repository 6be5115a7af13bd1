//! A board step in which several 2048 players start from the same board or seed.

use super::{TileSetup, TileStart};
use crate::{
    files::toml::{ReadResult, Table, Value},
    language::Language,
    message::{Explain, Message, message},
    names,
    progress::ProgressToken,
    scene::{
        LaneLooks, MOST_LANES, Moment, PreparedStep, Step, Subject,
        context::Context,
        kinds::{Content, Setup},
        pacing::Pacing,
        preparing::{Figure, find_figure, format_count},
        target::TargetLimits,
        writing::{ScriptTable, StepTable, write_script},
    },
    script::{GameSetup, GamesProgress, TilePlayer},
    threads,
    tiles::{Contestant, Game, Tile, player::load_network},
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// On a larger board even a random player may go on for hours.
const LARGEST_CLASSIC_SIDE: u8 = 5;
/// A game is stopped after this many moves, which is more than the coach's longest games on 4×4.
const MOST_MOVES: usize = 40_000;

/// The settings of a step in which several computer players play side by side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ContestSetup {
    pub(crate) start: TileStart,
    pub(crate) players: Vec<TilePlayer>,
    /// How many slides each player may make on a board that gets no new tiles.
    pub(crate) moves: u8,
    pub(crate) looks: LaneLooks,
}

/// A contest whose games have all been played. It is the content of a prepared step.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Contest {
    pub(crate) setup: ContestSetup,
    /// Each player's game, in the order of the lanes.
    pub(crate) games: Vec<Game>,
}

/// What a figure is computed from: the contest, a lane, and the turn that its game has come to.
type Facts = (Arc<Contest>, usize, usize);

const FIGURES: &[(&str, Figure<Facts>)] = &[
    ("moves", |(contest, ..)| format_count(contest.setup.moves)),
    ("slides", |(contest, lane, _)| format_count(contest.games[*lane].slides().len())),
    ("score", score),
    ("score-so-far", score),
    ("largest", |(contest, lane, turn)| {
        contest.games[*lane].board(*turn).largest().map_or(0, Tile::value).to_string()
    }),
];

fn score((contest, lane, turn): &Facts) -> String {
    format_count(contest.games[*lane].position(*turn).score)
}

impl ContestSetup {
    pub(super) fn read(
        table: &Table,
        TileSetup { start, moves, .. }: TileSetup,
        context: &mut Context,
    ) -> ReadResult<Self> {
        let list = table.require("players")?;
        let player = |name: Value| {
            if let Some(bot) = context.script(name)? {
                return Ok(TilePlayer::Bot(bot));
            }
            let known = Self::contestants(&start);
            let found = names::find("name-of-player", name.text()?, known, Contestant::name);
            found.map(TilePlayer::BuiltIn).map_err(|unknown| name.mistake(unknown.message()))
        };
        let players: Vec<_> = list.list()?.into_iter().map(player).collect::<ReadResult<_>>()?;
        let looks = LaneLooks::read(table, players.len())?;
        Self { start, players, moves, looks }.checked().map_err(|cause| list.mistake(cause))
    }

    pub(crate) fn new(
        start: TileStart,
        players: Vec<TilePlayer>,
        moves: u8,
    ) -> Result<Self, Message> {
        Self { start, players, moves, looks: LaneLooks::default() }.checked()
    }

    /// Returns those of our players that can play from `start`.
    pub(crate) fn contestants(start: &TileStart) -> &'static [Contestant] {
        let is_classic = matches!(start, TileStart::Classic(..));
        if is_classic { &Contestant::IN_A_GAME } else { &Contestant::ON_A_BOARD }
    }

    /// Refuses a contest with too few or too many players, or with a start that they cannot share.
    fn checked(self) -> Result<Self, Message> {
        if !(1..=MOST_LANES).contains(&self.players.len()) {
            return Err(message!("scene-player-count", most = MOST_LANES));
        }
        let has_bot = self.players.iter().any(|player| matches!(player, TilePlayer::Bot(_)));
        match self.start {
            TileStart::Board(_) if has_bot => Err(message!("bot-needs-game")),
            TileStart::Board(_) => Ok(self),
            TileStart::Classic(side, _) if side.get() <= LARGEST_CLASSIC_SIDE => Ok(self),
            _ => Err(message!("scene-players", most = LARGEST_CLASSIC_SIDE)),
        }
    }

    /// Whether the players play whole games, in which new tiles appear.
    pub(crate) fn is_classic(&self) -> bool {
        matches!(self.start, TileStart::Classic(..))
    }

    /// Returns the name that the scene gives this lane, or else the name of its player.
    pub(crate) fn lane_name(&self, lane: usize, language: Language) -> String {
        self.looks.name(lane, language).unwrap_or_else(|| self.players[lane].title(language))
    }

    /// Returns the start as a plain board step, with no players and no slides.
    fn start_alone(&self) -> TileSetup {
        TileSetup::unplayed(self.start.clone(), self.moves)
    }

    /// Finds a figure and the index of its lane. `greedy.score` names a lane, and a bare `score`
    /// means the first lane.
    fn find_lane_figure(&self, name: &str) -> Result<(usize, Figure<Facts>), Message> {
        let Some((lane, name)) = name.rsplit_once('.') else {
            return Ok((0, find_figure(FIGURES, name)?));
        };
        let lanes = Vec::from_iter(self.players.iter().map(|player| player.name()));
        let index = lanes.iter().position(|known| known.eq_ignore_ascii_case(lane));
        let unknown = || message!("scene-lane", lane, lanes = lanes.join(", "));
        Ok((index.ok_or_else(unknown)?, find_figure(FIGURES, name)?))
    }

    /// Plays every lane's game to its end, on all cores.
    fn play(&self, token: &ProgressToken) -> Result<Contest, Message> {
        let is_coach = |player: &_| matches!(player, &TilePlayer::BuiltIn(Contestant::Coach(_)));
        if self.players.iter().any(is_coach) {
            load_network(self.start.game().side())?;
        }
        let play = |lane: u64| Some(self.play_lane(&self.players[lane as usize], token));
        let games = threads::map_in_parallel(self.players.len() as u64, play)?;
        Ok(Contest { setup: self.clone(), games })
    }

    fn play_lane(&self, player: &TilePlayer, token: &ProgressToken) -> Result<Game, Message> {
        match (&self.start, player) {
            (&TileStart::Classic(side, seed), _) => {
                let setup = GameSetup { side, most_moves: MOST_MOVES, ..GameSetup::default() };
                let record = player.play(seed, setup, &GamesProgress::with_token(token));
                record.error(player.name()).map_or_else(|| Ok(record.to_game()), Err)
            }
            (start, TilePlayer::BuiltIn(ours)) => {
                Ok(ours.play(start.game(), self.moves.into(), token))
            }
            (_, TilePlayer::Bot(_)) => Err(message!("bot-needs-game")),
        }
    }
}

impl Contest {
    /// Computes a figure as it is after so many slides.
    pub(in crate::scene::kinds) fn figure(
        self: &Arc<Self>,
        name: &str,
        turn: usize,
    ) -> Result<String, Message> {
        let (lane, figure) = self.setup.find_lane_figure(name)?;
        let turn = turn.min(self.games[lane].slides().len());
        Ok(figure(&(Arc::clone(self), lane, turn)))
    }

    /// Returns the number of moves in the longest game.
    pub(crate) fn length(&self) -> usize {
        self.games.iter().map(|game| game.slides().len()).max().unwrap_or_default()
    }

    /// What a lane is judged by after `turn`: its score in a game, and its largest tile on a board.
    pub(crate) fn result(&self, lane: usize, turn: usize) -> u64 {
        let game = &self.games[lane];
        let turn = turn.min(game.slides().len());
        if self.setup.is_classic() {
            game.position(turn).score
        } else {
            game.board(turn).largest().map_or(0, Tile::value)
        }
    }
}

impl Setup for ContestSetup {
    fn write(&self, table: &mut StepTable, scripts: &mut ScriptTable) -> Result<(), Message> {
        self.start_alone().write(table, scripts)?;
        let names = self.players.iter().map(|player| match player {
            TilePlayer::BuiltIn(ours) => Ok(ours.name().to_owned()),
            TilePlayer::Bot(program) => write_script(program, scripts),
        });
        table.set("players", names.collect::<Result<Vec<_>, _>>()?);
        self.looks.write(table);
        Ok(())
    }

    fn check_figure(&self, name: &str) -> Result<(), Message> {
        self.find_lane_figure(name).map(drop)
    }

    fn lanes(&self, language: Language) -> Vec<crate::scene::kinds::NamedLane> {
        let named = |(lane, player): (usize, &TilePlayer)| crate::scene::kinds::NamedLane {
            key: player.name().into(),
            title: self.lane_name(lane, language),
        };
        self.players.iter().enumerate().map(named).collect()
    }

    fn target_limits(&self) -> TargetLimits {
        let side = self.start.game().side().get().into();
        let lanes = self.players.len() as u32;
        TargetLimits { rows: side, columns: side, lanes, ..TargetLimits::default() }
    }

    fn subject_to_try(&self, _: Option<Moment>) -> Option<Subject> {
        Some(self.start_alone().into())
    }

    fn prepare(&self, step: &Step, token: &ProgressToken) -> PreparedStep {
        let contest = match self.play(token) {
            Ok(contest) => Arc::new(contest),
            Err(problem) => return PreparedStep { problem: Some(problem), ..Default::default() },
        };
        let [from, to] = [step.from, step.to].map(TileSetup::turn);
        PreparedStep {
            figures: step.compute_figures(token, |name| contest.figure(name, to)),
            span: (from as f64, to as f64),
            content: Some(Content::Contest(contest)),
            ..PreparedStep::default()
        }
    }

    fn pacing(&self, length: f64, _: bool) -> Pacing {
        let slow_speed = if self.is_classic() { 4.0 } else { 0.8 };
        Pacing { slow_speed, longest_run: 8.0 + 6.0 * length.max(1.0).log10(), hold: 4.0 }
    }

    fn title(&self, language: Language) -> String {
        if self.is_classic() {
            message!("title-contest").say(language)
        } else {
            message!("title-contest-board", moves = self.moves).say(language)
        }
    }
}
