//! A 2048 bot: a script whose `choose(board)` picks each slide of a game.

use super::{
    Call, Data, GameRecord, GameSetup, GamesProgress, Program, Returned, ScriptError,
    builtin::Builtin, start::Start,
};
use crate::{
    farm::Direction,
    files::text::{excerpt, printable},
    message::{Explain, Message, message},
    tiles::{Board, Slide, Tile},
};
use serde::{Deserialize, Serialize};

/// The function that makes a script a bot.
pub(crate) const CHOOSE: &str = "choose";
/// The bot that comes with the game, to start from.
pub(crate) const EXAMPLE_BOT: &str = include_str!("../../assets/scripts/bot.py");

/// Why a bot could not go on with its game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BotFault {
    NoFunction,
    Error(ScriptError),
    /// One choice used up its steps. The error has the line that it was stopped at.
    Endless(ScriptError),
    /// The choices together used up the steps of the game.
    TooSlow,
    /// The run ended before `choose` had returned.
    Unfinished,
    /// `choose` returned this value, or one too large to keep.
    NotADirection(Option<Data>),
    ChangesNothing(Slide),
}

impl Explain for BotFault {
    fn message(&self) -> Message {
        match self {
            Self::NoFunction => message!("bot-no-function"),
            Self::Error(error) => error.as_warning().short_message().map_texts(printable),
            Self::Endless(error) => message!("bot-endless", line = error.line()),
            Self::TooSlow => message!("bot-too-slow"),
            Self::Unfinished => message!("bot-unfinished"),
            Self::NotADirection(Some(Data::None)) => message!("bot-no-return"),
            Self::NotADirection(got) => {
                let got = got.as_ref().map_or("…".into(), |got| excerpt(&got.to_string()));
                message!("bot-not-a-direction", got)
            }
            &Self::ChangesNothing(slide) => {
                message!("bot-changes-nothing", way = Data::from(slide).to_string())
            }
        }
    }
}

/// A board becomes a list of rows, northmost first, with 0 for an empty cell.
impl From<&Board> for Data {
    fn from(board: &Board) -> Self {
        let cell = |tile: &Option<Tile>| Self::from(tile.map_or(0, Tile::value));
        Self::List(board.rows().map(|row| Self::List(row.iter().map(cell).collect())).collect())
    }
}

impl From<Slide> for Data {
    fn from(slide: Slide) -> Self {
        let direction = Direction::ALL.into_iter().find(|&way| Slide::from(way) == slide);
        direction.map_or(Self::None, Self::Direction)
    }
}

impl Call {
    /// Returns the call that asks a bot for its slide on `board`.
    pub(crate) fn to_choose(board: &Board) -> Self {
        Self { function: CHOOSE.into(), arguments: vec![board.into()] }
    }
}

impl Program {
    /// Whether the script is written as a bot: it defines `choose(board)`, and leaves the farm alone.
    pub(crate) fn is_bot(&self) -> bool {
        self.parameters_of(CHOOSE).is_some() && !self.works_on_farm()
    }

    /// Whether the script or one of its imports refers to a built-in that changes a farm.
    pub(crate) fn works_on_farm(&self) -> bool {
        let acts = self.code().builtins.iter().any(|builtin| matches!(builtin, Builtin::Action(_)));
        acts || self.may_launch()
    }

    /// Returns the same code, with the built-in `slide` given to it.
    pub(crate) fn with_slide(&self) -> Self {
        self.starting(Start { has_slide: true, ..Start::default() })
    }

    /// Has the bot play on in `record`. The script runs once, so its globals last the whole game.
    pub(super) fn play_as_bot(
        &self,
        record: &mut GameRecord,
        setup: GameSetup,
        progress: &GamesProgress,
    ) {
        if !self.mentions(CHOOSE) {
            record.fault = Some(BotFault::NoFunction);
            return;
        }
        if record.is_over(setup) {
            return;
        }
        let first = Call::to_choose(&record.end.board);
        let seed = record.end.seed;
        let mut steps_left = setup.steps_per_game;
        let mut next = |returned: Returned, steps: i64| {
            steps_left -= steps;
            record.fault = match returned {
                _ if steps_left < 0 => Some(BotFault::TooSlow),
                Returned::Value(Data::Direction(way)) => {
                    let has_moved = record.play(way.into(), progress);
                    (!has_moved).then(|| BotFault::ChangesNothing(way.into()))
                }
                Returned::Value(other) => Some(BotFault::NotADirection(Some(other))),
                Returned::TooLarge | Returned::Never => Some(BotFault::NotADirection(None)),
            };
            (!record.is_over(setup)).then(|| Call::to_choose(&record.end.board))
        };
        let steps = setup.steps_per_slide;
        let (outcome, printed) =
            self.with_slide().call_repeatedly(&first, seed, steps, &progress.token, &mut next);
        record.game_ticks = outcome.game_ticks;
        if !record.is_over(setup) && !progress.token.is_cancelled() {
            record.fault = Some(match outcome.error {
                Some(error) if outcome.was_cut_off => BotFault::Endless(error),
                Some(error) => BotFault::Error(error),
                None => BotFault::Unfinished,
            });
        }
        if record.fault.is_some() {
            record.last_printed = printed;
        }
    }
}
