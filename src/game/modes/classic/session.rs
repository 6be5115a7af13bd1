//! The game in progress: playing it, saving it, and changing to another.

use super::{
    SCREEN,
    state::{Assisted, Classic, ClassicItem, Coach, Records, WinCard},
};
use crate::{
    Seed,
    game::{
        core::*,
        platform::{Launch, SavesImported},
        tiles::*,
    },
    message::{Message, message},
    progress::ProgressToken,
    scene::{Scene, Slides, Subject, TileSetup, TileStart},
    sending,
    store::{BoardRecord, Games, SavedGame},
    tiles::{Game, Side, Slide},
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A game with more slides than this is replayed in the background, or the window would stall.
const MOST_SLIDES_REPLAYED_AT_ONCE: usize = 2000;

/// A long game that is being replayed, and the turn to show when that is done.
#[derive(Component)]
pub struct Replay(pub Job<Game>, pub usize);

/// Asks for a saved game with every turn worked out.
#[derive(Serialize, Deserialize)]
struct ReplayGame(#[serde(with = "sending::as_json")] SavedGame, Side);

impl Task for ReplayGame {
    type Output = Game;

    fn run(self, _: &ProgressToken) -> Self::Output {
        self.0.replay(self.1)
    }
}

/// What the player can ask for in a classic game.
#[derive(Clone, Copy, Debug)]
pub enum ClassicRequest {
    Slide(Slide),
    /// Changes to that size's own game, or starts one with this seed.
    SetSide(Side, Seed),
    /// Sets this game aside, and starts one with this seed, or with a random seed for `None`.
    NewGame(Option<Seed>),
    /// Sets this game aside, and resumes an earlier one; 0 is the latest.
    ResumeEarlier(usize),
    /// Deletes an earlier game; 0 is the latest.
    DiscardEarlier(usize),
    /// Opens a copy of the board in the solver, where no new tile spoils the solution.
    Solve,
    /// Closes the card of a win.
    KeepPlaying,
}

impl Request for ClassicRequest {}

impl ClassicItem<'_, '_> {
    /// Shows the saved game of this size, or a new one with `seed` if there is none.
    fn load(&mut self, side: Side, seed: Seed, records: &mut Records, commands: &mut Commands) {
        records.current_side = side.get();
        let new = SavedGame { seed, slides: Arc::default(), turn: 0, assisted: false };
        let record = records.boards.entry(side.get()).or_default();
        let saved = record.game.get_or_insert(new).clone();
        let mut session = commands.entity(self.tiles.entity);
        let turn = saved.turn;
        self.assisted.0 = saved.assisted;
        *self.coach = default();
        if saved.slides.len() <= MOST_SLIDES_REPLAYED_AT_ONCE {
            session.remove::<(Loading, Replay)>();
            self.show_game(saved.replay(side), turn);
        } else {
            self.show_game(Game::classic(side, saved.seed), 0);
            let job = Job::start(ReplayGame(saved, side));
            session.insert((Loading, Replay(job, turn)));
        }
    }

    /// Makes the player's slide, and counts it in the statistics unless it only redoes an undone
    /// one.
    fn slide(&mut self, slide: Slide, records: &mut Records, sounds: &mut SoundQueue) {
        self.stop_autoplay();
        self.save(records);
        let turn = self.tiles.turn();
        let length = self.tiles.game().slides().len();
        let redoes = self.tiles.would_redo(slide);
        let had_won = self.tiles.game().is_won();
        let has_slid = self.tiles.slide(slide, sounds);
        if has_slid && !redoes {
            *self.coach = default();
            // A new slide from an earlier turn follows an undo, which counts as help.
            self.assisted.0 |= turn < length;
            let last_turn = self.tiles.game().slides().len();
            self.count_score(last_turn, records);
            self.record(records).continue_from(turn, length);
            self.record(records).count_slide(self.tiles.game(), had_won);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(handle_request)
        .add_request(open_saved_scene)
        .add_request(mark_help_from_solver)
        .add_request(show_imported_game)
        .add_systems(Startup, spawn_session)
        .add_systems(Update, finish_replay.pipe(show_problem).in_set(Phase::Input))
        .add_systems(Update, save_game.in_set(Phase::Rules));
}

fn spawn_session(launch: Res<Launch>, records: Res<Records>, mut commands: Commands) {
    let wanted = launch.side.filter(|side| Games::SIDES.contains(&side.get()));
    let side = wanted.unwrap_or(Side::clamped(records.current_side));
    let seed = launch.series.seed;
    let tiles = TileSession::new(Game::classic(side, seed));
    commands.spawn((
        Session(SCREEN),
        tiles,
        BoardStyle::RoomBeside,
        scoring(),
        Assisted(false),
        Coach::default(),
        WinCard::default(),
    ));
    commands.request(ClassicRequest::SetSide(side, seed));
    if launch.new_game {
        commands.request(ClassicRequest::NewGame(Some(seed)));
    }
}

fn handle_request(
    In(request): In<ClassicRequest>,
    mut classic: Single<Classic>,
    mut records: ResMut<Records>,
    mut sounds: ResMut<SoundQueue>,
    mut commands: Commands,
) -> RequestResult {
    classic.save(&mut records);
    let side = classic.tiles.game().side();
    match request {
        ClassicRequest::Slide(slide) => classic.slide(slide, &mut records, &mut sounds),
        ClassicRequest::SetSide(side, seed) => {
            classic.load(side, seed, &mut records, &mut commands)
        }
        ClassicRequest::NewGame(seed) => {
            classic.record(&mut records).set_game_aside();
            classic.load(side, seed.unwrap_or_else(Seed::fresh), &mut records, &mut commands);
        }
        ClassicRequest::ResumeEarlier(age) => {
            let record = classic.record(&mut records);
            let earlier = take_earlier(record, age)?;
            record.set_game_aside();
            let seed = record.game.insert(earlier).seed;
            classic.load(side, seed, &mut records, &mut commands);
        }
        ClassicRequest::DiscardEarlier(age) => {
            take_earlier(classic.record(&mut records), age)?;
        }
        ClassicRequest::KeepPlaying => classic.win_card.is_spent = true,
        ClassicRequest::Solve => {
            let moves = classic.tiles.moves.0;
            commands.request(Open(PuzzleBoard(classic.tiles.board(), Some(moves))));
        }
    }
    Ok(())
}

/// Removes an earlier game from the record, and returns it. The latest has `age` 0.
fn take_earlier(record: &mut BoardRecord, age: usize) -> Result<SavedGame, Message> {
    let place = record.set_aside.len().checked_sub(age + 1);
    let place = place.ok_or_else(|| message!("refused-no-earlier-game"))?;
    Ok(record.set_aside.remove(place))
}

/// Loads the saved game again if an import has made it longer, or put it in place of an unplayed
/// one.
fn show_imported_game(
    _: In<SavesImported>,
    mut classic: Single<Classic>,
    mut records: ResMut<Records>,
    mut commands: Commands,
) -> RequestResult {
    let game = classic.tiles.game();
    if let Some(saved) = &classic.record(&mut records).game
        && saved.slides.len() > game.slides().len()
    {
        let side = game.side();
        let seed = saved.seed;
        classic.load(side, seed, &mut records, &mut commands);
    }
    Ok(())
}

/// Marks the game as assisted when its board is opened in the solver, by Solve or by any other way.
fn mark_help_from_solver(
    In(Open(PuzzleBoard(board, _))): In<Open<PuzzleBoard>>,
    mut classic: Single<Classic>,
) -> RequestResult {
    let is_live = !classic.tiles.game().slides().is_empty() && board.can_slide();
    classic.assisted.0 |= is_live && board == classic.tiles.board();
    Ok(())
}

/// A classic game from a scene takes the place of the player's, which is set aside. Its slides may
/// be anyone's, so it counts as assisted.
fn open_saved_scene(
    In(Open(subject)): In<Open<Subject>>,
    mut classic: Single<Classic>,
    mut records: ResMut<Records>,
    language: Res<CurrentLanguage>,
    mut settings: ResMut<Preferences>,
    mut commands: Commands,
) -> RequestResult {
    let Some(TileSetup { start, slides: Slides::Listed(slides), .. }) = subject.get() else {
        return Ok(());
    };
    let &TileStart::Classic(side, seed) = start else { return Ok(()) };
    if !Games::SIDES.contains(&side.get()) {
        // No game of this size can be played or saved, but a scene can show it.
        commands.request(Open(Arc::new(Scene::of(subject.title(language.0), subject))));
        return Ok(());
    }
    classic.save(&mut records);
    let record = records.boards.entry(side.get()).or_default();
    // Copies from opening this scene before must not crowd out the player's own games.
    let is_copy = |game: &SavedGame| game.assisted && game.seed == seed && *game.slides == **slides;
    record.game.take_if(|game| is_copy(game));
    record.set_aside.retain(|game| !is_copy(game));
    record.set_game_aside();
    if !slides.is_empty() {
        let turn = slides.len();
        record.game = Some(SavedGame { seed, slides: slides[..].into(), turn, assisted: true });
        // The timeline, with which the game is played back, is among the details.
        settings.details = true;
        commands.request(Notice::Remark(say!(language, "shared-game", count = turn)));
    }
    classic.load(side, seed, &mut records, &mut commands);
    commands.request(SCREEN);
    Ok(())
}

/// Shows a long game once its replay in the background is done.
fn finish_replay(
    session: Single<(Classic, &mut Replay)>,
    mut records: ResMut<Records>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> RequestResult {
    let (mut classic, replay) = session.into_inner();
    let Replay(job, turn) = replay.into_inner();
    activity.wait_for_work();
    if let Some(game) = job.poll() {
        commands.entity(classic.tiles.entity).remove::<(Loading, Replay)>();
        // If the replay failed, the next slide must not be saved over the long game.
        let game = game.inspect_err(|_| classic.record(&mut records).set_game_aside())?;
        classic.show_game(game, *turn);
    }
    Ok(())
}

fn save_game(classic: Single<Classic>, mut records: ResMut<Records>) {
    classic.save(&mut records);
}
