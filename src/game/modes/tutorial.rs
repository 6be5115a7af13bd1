//! The first start: a merge, a swap and a harvest, taught one move at a time.

use super::trails::{self, CampaignLevel};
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

/// A step that is done is seen for this long before the next one comes.
const PAUSE: f32 = 1.3;
/// In units.
const BANNER_HEIGHT: f32 = 6.0;

/// On the screen's session. As a request, it starts that step.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(DoneFor)]
pub enum TutorialStep {
    Merge,
    MergeAgain,
    Cacti,
}

/// Seconds since the step was done.
#[derive(Component, Default)]
struct DoneFor(f32);

impl Request for TutorialStep {
    fn needs_own_frame(&self) -> bool {
        true
    }
}

pub(super) fn plugin(app: &mut App) {
    let swipe = |slide| TileRequest::Slide(slide).into();
    let info = ScreenInfo::new(SCREEN, ImportKind::Board, keys);
    let on_screen =
        (make_room.in_set(Phase::Prepare), (teach_tiles, teach_cacti).in_set(Phase::Draw));
    app.add_screen(ScreenInfo { chrome: Chrome::Bare, swipe: Some(swipe), ..info })
        .add_request(begin)
        .add_systems(Startup, begin_on_first_start)
        .add_systems(Update, on_screen.run_if(in_state(SCREEN)));
}

fn keys() -> Vec<Shortcut> {
    vec![
        Shortcut::directions("key-slide", ARROWS, TileRequest::Slide),
        Shortcut::directions("key-slide", WASD, TileRequest::Slide),
        Shortcut::one("key-harvest", KeyCode::KeyH, FarmRequest::Harvest),
    ]
}

fn begin_on_first_start(
    launch: Res<Launch>,
    mut settings: ResMut<Preferences>,
    mut requests: ResMut<Requests>,
) {
    if launch.screen == HOME && launch.code.is_none() && settings.screen.is_none() {
        // No tab has this name, so there is nothing to continue, but the next start is not the first.
        settings.screen = Some(HOME.0.into());
        requests.send(TutorialStep::Merge);
    }
}

fn begin(In(step): In<TutorialStep>, mut commands: Commands) -> RequestResult {
    let tiles = |places: &[(u8, u8, u8)]| {
        let tile = |&(row, column, exponent)| (Spot { row, column }, Tile::from_exponent(exponent));
        (
            TileSession::new(Game::puzzle(&Board::from_tiles(
                Side::CLASSIC,
                places.iter().map(tile),
            ))),
            OwnCaptions,
        )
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
            let mut farm =
                FarmSession { bare: Some(default()), ..FarmSession::by_hand(&field, Vec::new()) };
            farm.setup.sorters.clear();
            session.insert((step, farm, Guided))
        }
    };
    commands.request(SCREEN);
    Ok(())
}

fn make_room(mut area: ResMut<PictureArea>) {
    area.banner_height = BANNER_HEIGHT * if area.is_narrow() { 1.8 } else { 1.0 };
}

/// Says one thing, with Skip beside it.
fn banner(drawing: &mut Drawing, id: &str) {
    let (mut strip, _) = drawing.area.split();
    let is_narrow = drawing.area.is_narrow();
    let painter = &mut drawing.painter(Layer::Captions);
    let size = vec2(6.0, if is_narrow { 3.4 } else { 2.4 }) * painter.unit;
    painter.button("skip", Rect::from_corners(strip.min, strip.min + size), Weight::Plain, HOME);
    strip.cut_top(if is_narrow { size.y } else { 1.6 * painter.unit });
    let strip = strip.padded(if is_narrow { 0.0 } else { size.x }, 0.0);
    painter.paragraph(
        &say!(painter, id),
        strip.padded(painter.unit, 0.0),
        painter.bold(1.7).centred(),
    );
}

fn teach_tiles(
    session: ActiveSession<(&TutorialStep, &mut DoneFor, &TileSession, &Playback, &BoardLayout)>,
    (time, mut activity, mut requests): (Res<Time>, ResMut<Activity>, ResMut<Requests>),
    mut drawing: Drawing,
) {
    let (&step, mut done_for, tiles, playback, layout) = session.into_inner();
    let (words, next) = match step {
        TutorialStep::Merge => (["tutorial-merge", "tutorial-merged"], TutorialStep::MergeAgain),
        _ => (["tutorial-eight", "tutorial-made-eight"], TutorialStep::Cacti),
    };
    let board = tiles.game.board(playback.destination() as usize);
    let is_done = board.tiles().count() == 1;
    banner(&mut drawing, words[usize::from(is_done)]);
    if is_done {
        let before = done_for.0;
        done_for.0 += time.delta_secs().min(0.1);
        requests.extend((before < PAUSE && done_for.0 >= PAUSE).then(|| next.into()));
        return activity.redraw();
    }
    // An arrow at the wall shows the way, and can be clicked.
    let way = solver::solve(&board, solver::Limits::clamped(4), &default()).moves;
    let rightwards =
        (board.slid(Slide::Right).tiles().count() < board.tiles().count()).then_some(Slide::Right);
    let Some(slide) = rightwards.or(way.first().copied()) else { return };
    slide_button(&mut drawing.painter(Layer::Overlay), layout, ("tutorial-arrow", slide));
}

fn teach_cacti(
    children: ActiveSession<&Children>,
    lanes: Query<(&Lane, Option<&HarvestAnimation>)>,
    (entities, campaign, screens): (FarmEntities, Res<CampaignProgress>, Res<Screens>),

    mut drawing: Drawing,
) {
    let Some((lane, harvest)) = lanes.iter_many(*children).next() else { return };
    let is_sorted = entities.read(lane).is_sorted();
    let is_done = is_sorted && harvest.is_some_and(|harvest| harvest.ending() >= 1.0);
    banner(
        &mut drawing,
        match (is_sorted, harvest) {
            (false, _) => "tutorial-swap",
            (true, None) => "tutorial-harvest",
            (true, Some(_)) => "tutorial-harvested",
        },
    );
    let mut room = drawing.area.room();
    let painter = &mut drawing.painter(Layer::Overlay);
    let unit = painter.unit;
    let buttons = room.cut_bottom(4.4 * unit).cut_top(3.4 * unit);
    if is_done {
        let classic = screens.tab_named("classic").unwrap_or(HOME);
        let level = trails::next_level(&campaign)
            .map_or(HOME.into(), |level| Open(CampaignLevel(&level.id)).into());
        let choices = vec![
            ("tab-home", HOME.into()),
            ("home-classic", classic.into()),
            ("kind-campaign", level),
        ];
        painter.buttons(choices, buttons.middle(vec2(42.0 * unit, buttons.height())));
    } else if harvest.is_none() || !is_sorted {
        let (id, request) = match is_sorted {
            true => ("harvest", FarmRequest::Harvest),
            false if lane.steps_done == 0 => {
                ("tutorial-swap-button", FarmRequest::Fly(Command::Swap(Direction::East)))
            }
            false => {
                return painter.button(
                    "retry",
                    buttons.middle(vec2(14.0 * unit, buttons.height())),
                    Weight::Main,
                    TutorialStep::Cacti,
                );
            }
        };
        painter.button(
            id,
            buttons.middle(vec2(14.0 * unit, buttons.height())),
            Weight::Main,
            request,
        );
    }
}
