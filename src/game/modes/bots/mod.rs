//! The workshop's screen for 2048 bots: the player's bot is watched in one game, and scored in many.

mod panel;
mod scoring;

use super::watched_bot::{self, BotHost, BotToRun, PointsChart, WatchedBot};
use crate::{
    Seed,
    game::{core::*, platform::Launch, tiles::MovesAllowed, ui::*},
    link::SharedScript,
    message::{Explain, Message, message},
    scene::{ContestSetup, Subject, TileStart},
    script::{EXAMPLE_BOT, GameRecord, Points, Program, TilePlayer, WrittenStart},
    tiles::{Contestant, Game, Side, player::Strength},
};
use bevy::prelude::*;
use scoring::{PlayGame, Scores};

pub const SCREEN: Screen = Screen("bots");
/// The numbers of games that a bot can be scored in.
const GAME_COUNTS: [u64; 3] = [10, 100, 1000];

/// The bot in the workshop, and what is known of it so far. It is on the screen's session.
#[derive(Component)]
#[require(BotHost)]
pub struct Bench {
    bot: Option<Program>,
    /// The seed of the game that is watched. Those of the other games count up from it.
    seed: Seed,
    games: u64,
    /// The bot at work on the game to watch.
    playing: Option<Job<GameRecord>>,
    scoring: Option<Job<Scores>>,
    /// The largest tile of each game that was scored.
    best_tiles: Vec<u64>,
    /// Why the bot could not go on with the game on screen.
    fault: Option<Message>,
}

/// What the player can ask for on this screen.
#[derive(Clone, Copy, Debug)]
pub enum BotRequest {
    /// Opens a copy of the example in the editor.
    Write,
    SetSeed(Seed),
    /// Plays again, from a new seed.
    Reroll,
    SetGames(u64),
    /// Shows the bot's game beside those of our players.
    Race,
}

impl Request for BotRequest {}

pub(super) fn plugin(app: &mut App) {
    watched_bot::plugin(app);
    watched_bot::add_buttons(app, SCREEN);
    app.add_screen(ScreenInfo {
        chrome: Chrome::Workshop,
        ..ScreenInfo::new(SCREEN, ImportKind::Board, Vec::new)
    })
    .add_panel(Slot::Controls(SCREEN), panel::show)
    .add_panel(Slot::Overlay(SCREEN), panel::show_footer)
    .add_request(open_bot)
    .add_request(handle_request)
    .add_systems(Startup, spawn_session)
    .add_systems(Update, watch_jobs.pipe(show_problem).in_set(Phase::Input));
}

fn spawn_session(launch: Res<Launch>, mut commands: Commands) {
    let mut session = commands.spawn(Session(SCREEN));
    let mut bench = Bench {
        bot: None,
        seed: launch.series.seed,
        games: GAME_COUNTS[1],
        playing: None,
        scoring: None,
        best_tiles: Vec::new(),
        fault: None,
    };
    bench.start_over(&mut session);
    session.insert(bench);
}

impl Bench {
    /// Forgets the last results, and has the bot play the game to watch.
    fn start_over(&mut self, session: &mut EntityCommands) {
        let seed = self.seed;
        self.scoring = None;
        self.best_tiles.clear();
        self.fault = None;
        self.playing = self.bot.clone().map(|bot| Job::start(PlayGame(bot, seed)));
        WatchedBot::waiting(Game::classic(Side::CLASSIC, seed)).show(session);
        session.insert(PointsChart::default());
    }

    /// Shows a game of the bot's, and its fault if it has one.
    fn show(&mut self, record: &GameRecord, session: &mut EntityCommands) {
        let Some(bot) = self.bot.clone() else { return };
        self.fault = record.fault.as_ref().map(Explain::message);
        WatchedBot::new(bot, record, self.fault.is_some()).show(session);
    }

    fn start_scoring(&mut self) {
        self.scoring = self.bot.as_ref().map(|bot| Scores::start(bot, self.seed, self.games));
    }

    /// Returns the contest between the bot and our players, on the game that is watched.
    fn contest(&self) -> Result<ContestSetup, Message> {
        let bot = self.bot.clone().ok_or_else(|| message!("bots-none"))?;
        let ours = [Contestant::Corner, Contestant::Greedy, Contestant::Coach(Strength::Quick)];
        let players = [TilePlayer::Bot(bot)].into_iter().chain(ours.map(TilePlayer::BuiltIn));
        let start = TileStart::Classic(Side::CLASSIC, self.seed);
        ContestSetup::new(start, players.collect(), MovesAllowed::default().0)
    }
}

fn open_bot(
    In(Open(BotToRun(bot))): In<Open<BotToRun>>,
    session: Single<(Entity, &mut Bench)>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut bench) = session.into_inner();
    bench.bot = bot;
    bench.start_over(&mut commands.entity(entity));
    commands.request(SCREEN);
    Ok(())
}

fn handle_request(
    In(request): In<BotRequest>,
    session: Single<(Entity, &mut Bench)>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut bench) = session.into_inner();
    match request {
        BotRequest::Write => {
            let name = "my-bot.py".into();
            let text = EXAMPLE_BOT.into();
            commands.request(Open(SharedScript {
                name,
                text,
                rules: None,
                start: WrittenStart::default(),
            }));
            return Ok(());
        }
        BotRequest::Race => {
            commands.request(Open(Subject::from(bench.contest()?)));
            return Ok(());
        }
        BotRequest::SetSeed(seed) => bench.seed = seed,
        BotRequest::Reroll => bench.seed = Seed::fresh(),
        BotRequest::SetGames(games) => bench.games = games,
    }
    bench.start_over(&mut commands.entity(entity));
    Ok(())
}

/// Shows the first game once it has been played, and then the scores of them all. If the bot fails in
/// a later game, that game takes the first one's place.
fn watch_jobs(
    session: Single<(Entity, &mut Bench, &mut PointsChart)>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut bench, mut chart) = session.into_inner();
    let session = &mut commands.entity(entity);
    bench.playing.take_if(|job| job.token.is_cancelled());
    bench.scoring.take_if(|job| job.token.is_cancelled());
    if let Some(job) = &bench.playing {
        activity.wait_for_work();
        activity.list_job("work-bot", SCREEN, job);
    }
    if let Some(job) = &bench.scoring {
        activity.wait_quietly();
        activity.list_job("work-bot", SCREEN, job);
    }
    if let Some(record) = Job::take_result(&mut bench.playing)? {
        bench.show(&record, session);
        if record.fault.is_none() {
            bench.start_scoring();
        }
    }
    let Some(scores) = Job::take_result(&mut bench.scoring)? else {
        return Ok(());
    };
    activity.redraw();
    let records = &scores.records;
    debug!(games = records.len(), "bot scored");
    if let Some(failed) = records.iter().find(|record| record.fault.is_some()) {
        bench.show(failed, session);
    } else {
        bench.best_tiles = records.iter().map(GameRecord::best_tile).collect();
        *chart = PointsChart {
            games: bench.games,
            own: Some(Points::of_games(records)),
            others: scores.rivals(),
        };
    }
    Ok(())
}
