//! The map: the campaign and the two kinds of puzzle, each as a path through named chapters.

mod chapters;
mod path;

use super::trails::{MOST_STARS, Trail};
use crate::{
    farm::Size,
    game::{
        core::*,
        draw::*,
        platform::{CampaignProgress, LinkedAs, OpenDialog, PuzzleProgress},
        ui::*,
    },
    link::{Mode, Target},
    puzzles::{Day, Kind, PuzzleId},
    tiles::Tile,
};
use bevy::prelude::*;
use chapters::Chapter;

pub const SCREEN: Screen = Screen("map");

/// The trail whose levels the map shows.
#[derive(Resource, Default)]
struct ShownTrail(Trail);

/// The one chapter that a narrow window shows, or `None` for the first that is not done. As a
/// request, it turns to that chapter.
#[derive(Resource, Clone, Copy, Debug, Default)]
struct ShownChapter(Option<usize>);

impl Request for ShownChapter {}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownTrail>()
        .add_screen(ScreenInfo::new(SCREEN, ImportKind::ShareCode, Vec::new))
        .add_panel(Slot::Actions(SCREEN), actions)
        .init_resource::<ShownChapter>()
        .add_request(open)
        .add_request(show_chapter)
        .add_systems(Startup, spawn_session)
        .add_panel(Slot::Overlay(SCREEN), show)
        .add_systems(Update, draw_desert.in_set(Phase::Draw).run_if(in_state(SCREEN)));
}

fn link_to(trail: Trail) -> LinkedAs {
    LinkedAs(Target::Mode(if trail == Trail::Campaign { Mode::Campaign } else { Mode::Puzzles }))
}

fn spawn_session(shown: Res<ShownTrail>, mut commands: Commands) {
    commands.spawn((Session(SCREEN), link_to(shown.0)));
}

fn open(
    In(Open(trail)): In<Open<Trail>>,
    mut shown: ResMut<ShownTrail>,
    mut commands: Commands,
) -> RequestResult {
    shown.0 = trail;
    commands.replace_session(SCREEN).insert(link_to(trail));
    commands.request(ShownChapter(None));
    commands.request(SCREEN);
    Ok(())
}

fn show_chapter(In(wanted): In<ShownChapter>, mut shown: ResMut<ShownChapter>) -> RequestResult {
    *shown = wanted;
    Ok(())
}

/// Shows the top bar's buttons for a trail of puzzles, and its streak of dailies.
fn actions(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    shown: Res<ShownTrail>,
    progress: Res<PuzzleProgress>,
) {
    let Trail::Puzzles(kind) = shown.0 else { return };
    panel.action(ui, "play-daily", Open(PuzzleId::Daily { kind, day: Day::today() }));
    if panel.bar_button(ui, "open-code") {
        OpenDialog::open(&mut panel);
    }
    ui.label(say!(panel, "streak", days = progress.streak(kind, Day::today())));
}

fn draw_desert(mut drawing: Drawing) {
    let whole = drawing.area.rect;
    drawing.painter(Layer::Backdrop).desert(whole);
}

fn show(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    shown: Res<ShownTrail>,
    chapter: Res<ShownChapter>,
    campaign: Res<CampaignProgress>,
    puzzles: Res<PuzzleProgress>,
) {
    let overlay = &mut context.on(ui);
    let room = overlay.area.room();
    let is_narrow = overlay.area.is_narrow();
    overlay.make_menu();
    let mut room = room.middle(vec2(76.0, if is_narrow { 56.0 } else { 40.0 }) * overlay.unit);
    let tabs = room.cut_top(4.2 * overlay.unit).middle(vec2(54.0, 4.2) * overlay.unit);
    room.cut_top(0.8 * overlay.unit);
    let tab_places = tabs.columns(Trail::ALL.len(), 0.7 * overlay.unit);
    for (trail, area) in Trail::ALL.into_iter().zip(tab_places) {
        let chapters = chapters::of_trail(trail, &campaign, &puzzles, overlay.language());
        let stops = || chapters.iter().flat_map(|chapter| &chapter.stops);
        let earned: usize = stops().map(|stop| usize::from(stop.stars.earned)).sum();
        let stars = format!("★ {earned} / {}", usize::from(MOST_STARS) * stops().count());
        tab(overlay, trail, trail == shown.0, stars, area);
        if trail != shown.0 {
            continue;
        }
        if is_narrow {
            one_chapter(overlay, &chapters, chapter.0, room);
        } else {
            path::draw(overlay, &chapters, 0..chapters.len(), room);
        }
    }
}

/// Shows a single chapter, over buttons that turn to the one before and the one after.
fn one_chapter(overlay: &mut Overlay, chapters: &[Chapter], chosen: Option<usize>, mut area: Rect) {
    let shown = chosen.or(chapters.iter().position(Chapter::is_unsolved)).unwrap_or_default();
    let shown = shown.min(chapters.len().saturating_sub(1));
    let strip = area.with_gap(Rect::cut_bottom, 3.6 * overlay.unit, 0.5 * overlay.unit);
    path::draw(overlay, chapters, shown..shown + 1, area);
    let others = [("previous-chapter", shown.checked_sub(1)), ("next-chapter", Some(shown + 1))];
    for ((id, other), area) in others.into_iter().zip(strip.columns(2, 0.5 * overlay.unit)) {
        if other.is_some_and(|other| other < chapters.len()) {
            overlay.button(id, area, Weight::Plain, ShownChapter(other));
        }
    }
}

/// Shows the button that turns to a trail, with its count of stars.
fn tab(overlay: &mut Overlay, trail: Trail, is_shown: bool, stars: String, area: Rect) {
    let name = say!(overlay, trail.name_id());

    let colours = overlay.colours;
    let (fill, ink) =
        if is_shown { (colours.accent, colours.on_accent) } else { (colours.paper, colours.ink) };
    let face =
        overlay.slab_button((trail.name_id(), &name), area, Weight::Plain, fill, Open(trail));
    let mut inside = face.inflate(-0.4 * overlay.unit);
    let side = inside.height().floor();
    let has_room_for_icon = inside.width() > 3.0 * side;
    if has_room_for_icon {
        let place = inside.with_gap(Rect::cut_left, side, 0.6 * overlay.unit).center().round();
        icon(overlay, trail, Placement::new(place, side));
    }
    overlay.write(stars, inside.cut_bottom(1.3 * overlay.unit), overlay.plain(0.95).coloured(ink));
    overlay.write(name, inside, overlay.bold(1.3).coloured(ink));
}

fn icon(overlay: &mut Overlay, trail: Trail, place: Placement) {
    let size = Size::clamped(9);
    match trail {
        Trail::Campaign => overlay.drone(place),
        Trail::Puzzles(Kind::Slides) => {
            overlay.picture(Picture::Tile(Tile::from_exponent(7)), place)
        }
        Trail::Puzzles(Kind::Flight) => {
            overlay.picture(Picture::Cactus { size, largest: size, look: CactusLook::Plain }, place)
        }
    }
}
