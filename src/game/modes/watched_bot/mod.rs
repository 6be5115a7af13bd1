//! A bot's game on screen, which a level and the workshop both show. The game can be played back,
//! and any one of its choices can be stepped through in the debugger.

mod picture;

use crate::{
    farm::trials::{Series, Source},
    game::{core::*, farm::*, ui::*},
    pack::{Case, GameCase},
    phrase::Phrase,
    scene::FarmSetup,
    script::{GameRecord, Points, Program, Sorter},
    tiles::Game,
};
use bevy::prelude::*;

/// A bot and one of its games, on a session. The session's playhead counts the game's slides. While a
/// choice is inspected, the session is a hidden farm instead, on which the bot makes that one call.
#[derive(Component)]
#[require(Debugger, PointsChart)]
pub struct WatchedBot {
    /// There is no bot until a script has been run.
    bot: Option<Program>,
    pub game: Game,
    /// Whether the game stops at a board on which the bot went wrong.
    pub has_failed: bool,
    /// The turn whose choice is in the debugger, if one is.
    pub inspected: Option<usize>,
}

/// The mean scores that are compared beside a [`WatchedBot`]'s board.
#[derive(Component, Default)]
pub struct PointsChart {
    /// How many games each mean is taken over.
    pub games: u64,
    /// The bot's own mean, once it is known.
    pub own: Option<Points>,
    /// What it is compared with, each with its name.
    pub others: Vec<(Phrase, Points)>,
}

/// Marks the session in which the player's own bots are run and edited.
#[derive(Component, Default)]
pub struct BotHost;

/// The player's open scripts that are bots: the name of each, and the request that runs it.
#[derive(Resource, Default)]
pub struct BotList(pub Vec<(String, AnyRequest)>);

/// A bot, to [`Open`] in the workshop. It is `None` if its script does not compile.
#[derive(Clone, Debug)]
pub struct BotToRun(pub Option<Program>);

/// Goes from the bot's game to its code, or back.
#[derive(Clone, Copy, Debug)]
pub struct ToggleInspection;

impl Request for ToggleInspection {}

/// Adds the systems only once, although several modes call this.
pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<WatchedBots>() {
        app.add_plugins(WatchedBots);
    }
}

/// The systems of this module as a named plugin, so that Bevy can tell whether they have been added.
struct WatchedBots;

impl Plugin for WatchedBots {
    fn build(&self, app: &mut App) {
        app.init_resource::<BotList>()
            .add_request(toggle_inspection)
            .add_request(debug_from_game)
            .add_systems(Update, picture::draw.in_set(Phase::Draw));
    }
}

/// Adds the buttons beside the board to a screen.
pub(super) fn add_buttons(app: &mut App, screen: Screen) {
    app.add_panel(Slot::Overlay(screen), picture::show_buttons);
}

impl WatchedBot {
    /// Makes a game that has only its first board, and no bot.
    pub fn waiting(game: Game) -> Self {
        Self { bot: None, game, has_failed: false, inspected: None }
    }

    pub fn new(bot: Program, record: &GameRecord, has_failed: bool) -> Self {
        Self { bot: Some(bot), game: record.to_game(), has_failed, inspected: None }
    }

    /// Puts the game on `session`, and plays it. One that went wrong opens on that board instead.
    pub fn show(mut self, session: &mut EntityCommands) {
        if self.has_failed {
            self.inspect(usize::MAX, session);
        } else {
            let playback = Playback::of_slides().limited_to((0.0, f64::INFINITY), None);
            self.watch(playback.starting_slowly(), session);
        }
        session.insert(self);
    }

    /// Returns the turn that is on screen.
    fn turn(&self, playback: &Playback) -> usize {
        self.inspected.unwrap_or(playback.done()).min(self.game.slides().len())
    }

    fn watch(&mut self, mut playback: Playback, session: &mut EntityCommands) {
        playback.set_span(0.0, self.game.slides().len() as f64, false);
        if let Some(turn) = self.inspected.take() {
            playback.rest_at(turn as f64);
        }
        session.remove::<FarmSession>().despawn_children().insert(playback);
    }

    /// Has the bot choose again on the board after `turn` slides, in the debugger.
    fn inspect(&mut self, turn: usize, session: &mut EntityCommands) {
        let (Some(bot), Some(seed)) = (&self.bot, self.game.seed()) else { return };
        // A bot is not asked about the board that ends its game.
        let last_choice = self.game.slides().len().saturating_sub(usize::from(!self.has_failed));
        let turn = turn.min(last_choice);
        let case = Case::Game(GameCase { seed, turn, board: self.game.board(turn) });
        let (program, start) = case.replay(bot);
        let series = Series { source: Source::Given(start.field), seed: start.seed };
        let farm = FarmSession::new(FarmSetup::new(series, vec![Sorter::Script(program)]));
        let playback = Playback::of_commands().limited_to((0.0, f64::INFINITY), None);
        session.insert((farm, playback, FarmLayout::Bare, HiddenField));
        self.inspected = Some(turn);
    }
}

fn toggle_inspection(
    _: In<ToggleInspection>,
    session: ActiveSession<(Entity, &mut WatchedBot, &Playback)>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut watched, playback) = session.into_inner();
    let session = &mut commands.entity(entity);
    if watched.inspected.is_some() {
        watched.watch(Playback::of_slides(), session);
    } else {
        watched.inspect(playback.done(), session);
    }
    Ok(())
}

/// Answers the debugger's controls while the game plays, when the debugger has no run.
fn debug_from_game(
    In(request): In<CodeRequest>,
    mut debugger: Single<&mut Debugger, (With<Active>, With<WatchedBot>, Without<FarmSession>)>,
    mut commands: Commands,
) -> RequestResult {
    match request {
        CodeRequest::ToggleBreakpoint(file, line) => debugger.toggle_breakpoint(file, line),
        CodeRequest::NextLine | CodeRequest::PreviousLine => commands.request(ToggleInspection),
        _ => {}
    }
    Ok(())
}
