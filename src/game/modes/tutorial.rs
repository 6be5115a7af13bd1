//! The first start: a merge, a swap and a harvest, taught one move at a time.

use super::{flight_controls, slide_button, trails};
use crate::{
    farm::{Command, Direction, Extent, Field, Size},
    game::{
        core::*,
        draw::*,
        farm::*,
        platform::{CampaignProgress, Launch},
        tiles::*,
        ui::*,
    },
    tiles::{Board, Game, Side, Slide, Spot, Tile, solver},
};
use bevy::prelude::*;

pub const SCREEN: Screen = Screen("tutorial");

/// A step that is done is seen for this many seconds before the next one comes.
const PAUSE: f32 = 1.3;
/// The height of the instruction above the board or field, in units.
const BANNER_HEIGHT: f32 = 6.0;
/// A frame counts for at most this many seconds, so that a long one cannot use up the pause.
const LONGEST_FRAME: f32 = 0.1;
/// How many slides the solver looks ahead, to suggest one.
const SLIDES_AHEAD: u8 = 4;

/// The part of the tutorial that is being taught. It is on the screen's session. As a request, it
/// starts that step.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(SecondsSinceDone)]
pub enum TutorialStep {
    Merge,
    MergeAgain,
    Cacti,
}

/// How long ago the player completed the step.
#[derive(Component, Default)]
struct SecondsSinceDone(f32);

impl Request for TutorialStep {
    fn needs_own_frame(&self) -> bool {
        true
    }
}

pub(super) fn plugin(app: &mut App) {
    let swipe = |slide| TileRequest::Slide(slide).into();
    let info = ScreenInfo::new(SCREEN, ImportKind::Board, keys);
    let on_screen = (make_room.in_set(Phase::Prepare), go_on_when_merged.in_set(Phase::Draw));
    app.add_screen(ScreenInfo { chrome: Chrome::Bare, swipe: Some(swipe), ..info })
        .add_panel(Slot::Overlay(SCREEN), teach_tiles)
        .add_panel(Slot::Overlay(SCREEN), flight_controls::show)
        .add_panel(Slot::Overlay(SCREEN), teach_cacti)
        .add_request(begin)
        .add_systems(Startup, begin_on_first_start)
        .add_systems(Update, on_screen.run_if(in_state(SCREEN)));
}

fn keys() -> Vec<Shortcut> {
    vec![
        Shortcut::directions("key-slide", ARROWS, TileRequest::Slide),
        Shortcut::directions("key-slide", WASD, TileRequest::Slide),
        Shortcut::one("key-harvest", KeyCode::KeyH, HarvestRequest),
    ]
}

fn begin_on_first_start(
    launch: Res<Launch>,
    mut settings: ResMut<Preferences>,
    mut requests: ResMut<Requests>,
) {
    if launch.screen == HOME && launch.code.is_none() && settings.screen.is_none() {
        // Saving a screen marks the next start as not the first. No tab has this name, so the home
        // screen still offers nothing to continue.
        settings.screen = Some(HOME.0.into());
        requests.send(TutorialStep::Merge);
    }
}

fn begin(In(step): In<TutorialStep>, mut commands: Commands) -> RequestResult {
    // Each place is a row, a column, and the exponent of its tile.
    let tiles = |places: &[(u8, u8, u8)]| {
        let tile = |&(row, column, exponent)| (Spot { row, column }, Tile::from_exponent(exponent));
        let board = Board::from_tiles(Side::CLASSIC, places.iter().map(tile));
        (TileSession::new(Game::puzzle(&board)), BoardStyle::RoomAbove)
    };
    debug!(?step, "tutorial");
    let mut session = commands.replace_session(SCREEN);
    match step {
        TutorialStep::Merge => session.insert((step, tiles(&[(1, 0, 1), (1, 2, 1)]))),
        TutorialStep::MergeAgain => {
            session.insert((step, tiles(&[(1, 3, 2), (3, 0, 1), (3, 2, 1)])))
        }
        TutorialStep::Cacti => {
            let field = Field::from_fn(Extent::clamped(4, 1), |cell| {
                Size::clamped([4, 1, 6, 9][usize::from(cell.x)])
            });
            session.insert((step, HandFlown::session(&field, Vec::new(), &[])))
        }
    };
    commands.request(SCREEN);
    Ok(())
}

fn make_room(mut area: ResMut<PictureArea>) {
    area.banner_height = BANNER_HEIGHT * if area.is_narrow() { 1.8 } else { 1.0 };
}

/// Shows the text `id` as the instruction, with Skip beside it.
fn banner(overlay: &mut Overlay, id: &str) {
    let (mut strip, _) = overlay.area.split();
    let unit = overlay.unit;
    let is_narrow = overlay.area.is_narrow();
    let skip = vec2(6.0, if is_narrow { 3.4 } else { 2.4 }) * unit;
    overlay.button("skip", Rect::from_corners(strip.min, strip.min + skip), Weight::Plain, HOME);
    if is_narrow {
        strip.cut_top(skip.y);
    } else {
        strip.cut_top(1.6 * unit);
        strip = strip.padded(skip.x, 0.0);
    }
    overlay.paragraph(&say!(overlay, id), strip.padded(unit, 0.0), overlay.bold(1.7).centred());
}

/// Returns the board as it will be when the slide that is playing has ended.
fn board_after_slide(tiles: &TileSession, playback: &Playback) -> Board {
    tiles.game.board(playback.destination() as usize)
}

/// Starts the next step, a moment after the tiles have become one.
fn go_on_when_merged(
    session: ActiveSession<(&TutorialStep, &mut SecondsSinceDone, &TileSession, &Playback)>,
    time: Res<Time>,
    mut activity: ResMut<Activity>,
    mut requests: ResMut<Requests>,
) {
    let (&step, mut since_done, tiles, playback) = session.into_inner();
    if board_after_slide(tiles, playback).tiles().count() > 1 {
        return;
    }
    let was_waiting = since_done.0 < PAUSE;
    since_done.0 += time.delta_secs().min(LONGEST_FRAME);
    if was_waiting && since_done.0 >= PAUSE {
        let next = if step == TutorialStep::Merge {
            TutorialStep::MergeAgain
        } else {
            TutorialStep::Cacti
        };
        requests.send(next);
    }
    activity.redraw();
}

fn teach_tiles(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    session: ActiveSession<(&TutorialStep, &TileSession, &Playback, &BoardLayout)>,
) {
    let (&step, tiles, playback, layout) = *session;
    let overlay = &mut context.on(ui);
    let [task, praise] = match step {
        TutorialStep::Merge => ["tutorial-merge", "tutorial-merged"],
        _ => ["tutorial-eight", "tutorial-made-eight"],
    };
    let board = board_after_slide(tiles, playback);
    if board.tiles().count() == 1 {
        return banner(overlay, praise);
    }
    banner(overlay, task);
    if let Some(slide) = slide_to_suggest(&board) {
        slide_button::show(overlay, "tutorial-arrow", layout, slide);
    }
}

/// Suggests sliding right if that merges, since the instruction speaks of that, and otherwise the
/// solver's first slide.
fn slide_to_suggest(board: &Board) -> Option<Slide> {
    if board.slid(Slide::Right).tiles().count() < board.tiles().count() {
        return Some(Slide::Right);
    }
    solver::solve(board, solver::Limits::clamped(SLIDES_AHEAD), &default()).moves.first().copied()
}

/// Leads the player through a swap and a harvest, and then offers where to go next.
fn teach_cacti(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    children: ActiveSession<&Children>,
    lanes: Query<(&Lane, Option<&HarvestAnimation>)>,
    entities: FarmEntities,
    campaign: Res<CampaignProgress>,
    screens: Res<Screens>,
) {
    let Some((lane, harvest)) = lanes.iter_many(*children).next() else { return };
    let overlay = &mut context.on(ui);
    let unit = overlay.unit;
    let row = overlay.area.room().cut_bottom(4.4 * unit).cut_top(3.4 * unit);
    let one_button = row.middle(vec2(14.0 * unit, row.height()));
    if !entities.read(lane).is_sorted() {
        banner(overlay, "tutorial-swap");
        if lane.steps_done == 0 {
            let swap = FlyRequest::Do(Command::Swap(Direction::East));
            overlay.button("tutorial-swap-button", one_button, Weight::Main, swap);
        } else {
            overlay.button("retry", one_button, Weight::Main, TutorialStep::Cacti);
        }
        return;
    }
    let Some(harvest) = harvest else {
        banner(overlay, "tutorial-harvest");
        return overlay.button("harvest", one_button, Weight::Main, HarvestRequest);
    };
    banner(overlay, "tutorial-harvested");
    if harvest.ending() >= 1.0 {
        let classic = screens.tab_named("classic").unwrap_or(HOME);
        let level = trails::next_level(&campaign).map_or(HOME.into(), |level| Open(level).into());
        let choices = vec![
            ("tab-home", HOME.into()),
            ("home-classic", classic.into()),
            ("kind-campaign", level),
        ];
        overlay.buttons(choices, row.middle(vec2(42.0 * unit, row.height())));
    }
}
