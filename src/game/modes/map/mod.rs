//! The map: the campaign, the two kinds of puzzle and the packs, each as a path through named chapters.

mod chapters;
mod packs;
mod path;

use super::trails::{MOST_STARS, Trail};
use crate::{
    farm::Size,
    game::{
        core::*,
        draw::*,
        platform::{CampaignProgress, LinkedAs, OpenDialog, PuzzleProgress, Shelf},
        ui::*,
    },
    link::{Mode, Target},
    pack::campaign,
    puzzles::{Day, Kind, PuzzleId},
    tiles::Tile,
};
use bevy::prelude::*;
use chapters::Chapter;
#[cfg(test)]
pub use packs::PacksRequest;
use packs::ShownPack;

pub const SCREEN: Screen = Screen("map");
/// A wide window shows at most this many chapters at a time.
const CHAPTERS_PER_PAGE: usize = 6;
/// The greatest width of a chapter's column, in units.
const WIDEST_CHAPTER: f32 = 27.0;

/// The trail whose levels the map shows.
#[derive(Resource, Default)]
struct ShownTrail(Trail);

/// A chapter on the page that is shown, or `None` for the first that is not done. As a request, it
/// turns to that chapter's page.
#[derive(Resource, Clone, Copy, Debug, Default)]
struct ShownChapter(Option<usize>);

impl Request for ShownChapter {}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownTrail>()
        .add_screen(ScreenInfo::new(SCREEN, ImportKind::ShareCode, Vec::new))
        .add_panel(Slot::Actions(SCREEN), actions)
        .init_resource::<ShownChapter>()
        .add_plugins(packs::plugin)
        .add_request(open)
        .add_request(show_chapter)
        .add_systems(Startup, spawn_session)
        .add_panel(Slot::Overlay(SCREEN), show)
        .add_systems(Update, draw_desert.in_set(Phase::Draw).run_if(in_state(SCREEN)));
}

fn link_to(trail: Trail) -> LinkedAs {
    let is_puzzles = matches!(trail, Trail::Puzzles(_));
    LinkedAs(Target::Mode(if is_puzzles { Mode::Puzzles } else { Mode::Campaign }))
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
    if shown.0 == Trail::Campaign {
        panel.action(ui, "hand-in", super::homework::AskToHandIn::Pack(campaign().clone()));
    }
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
    levels: Res<CampaignProgress>,
    puzzles: Res<PuzzleProgress>,
    shelf: Res<Shelf>,
    shown_pack: Res<ShownPack>,
    screens: Res<Screens>,
) {
    let overlay = &mut context.on(ui);
    let room = overlay.area.room();
    let is_narrow = overlay.area.is_narrow();
    overlay.make_menu();
    let mut room = room.middle(vec2(76.0, if is_narrow { 56.0 } else { 40.0 }) * overlay.unit);
    let tabs = room.cut_top(4.2 * overlay.unit).middle(vec2(68.0, 4.2) * overlay.unit);
    room.cut_top(0.8 * overlay.unit);
    let tab_places = tabs.columns(Trail::ALL.len(), 0.7 * overlay.unit);
    let language = overlay.language();
    let pack = shown_pack.on(&shelf);
    for (trail, area) in Trail::ALL.into_iter().zip(tab_places) {
        let chapters = match trail {
            Trail::Campaign => chapters::of_pack(campaign(), &levels, language),
            Trail::Puzzles(kind) => chapters::of_puzzles(kind, &puzzles, language),
            Trail::Packs => pack
                .as_ref()
                .map(|pack| chapters::of_pack(pack, &levels, language))
                .unwrap_or_default(),
        };
        tab(overlay, trail, trail == shown.0, stars_text(&chapters), area);
        if trail != shown.0 {
            continue;
        }
        if trail == Trail::Packs {
            room = packs::show_frame(overlay, pack.as_ref(), &screens, room);
        }
        let per_page = if is_narrow { 1 } else { CHAPTERS_PER_PAGE };
        show_page(overlay, &chapters, chapter.0, per_page, room);
    }
}

/// Counts a trail's stars. A trail with no levels gets an empty text.
fn stars_text(chapters: &[Chapter]) -> String {
    let stops = || chapters.iter().flat_map(|chapter| &chapter.stops);
    let earned: usize = stops().map(|stop| usize::from(stop.stars.earned)).sum();
    let most = usize::from(MOST_STARS) * stops().count();
    if most == 0 { String::new() } else { format!("★ {earned} / {most}") }
}

/// Shows the page that has the `chosen` chapter. If there are other pages, buttons turn to them.
fn show_page(
    overlay: &mut Overlay,
    chapters: &[Chapter],
    chosen: Option<usize>,
    per_page: usize,
    mut area: Rect,
) {
    let Some(last) = chapters.len().checked_sub(1) else { return };
    let chosen = chosen.or(chapters.iter().position(Chapter::is_unsolved)).unwrap_or_default();
    let first = chosen.min(last) / per_page * per_page;
    let shown = first..chapters.len().min(first + per_page);
    if !overlay.area.is_narrow() {
        area = area.middle(vec2(WIDEST_CHAPTER * overlay.unit * shown.len() as f32, area.height()));
    }
    if chapters.len() <= per_page {
        return path::draw(overlay, chapters, shown, area);
    }
    let strip = area.with_gap(Rect::cut_bottom, 3.6 * overlay.unit, 0.5 * overlay.unit);
    let others = [("previous-chapter", first.checked_sub(1)), ("next-chapter", Some(shown.end))];
    path::draw(overlay, chapters, shown, area);
    for ((id, other), area) in others.into_iter().zip(strip.columns(2, 0.5 * overlay.unit)) {
        if other.is_some_and(|other| other <= last) {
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
    if !stars.is_empty() {
        overlay.write(
            stars,
            inside.cut_bottom(1.3 * overlay.unit),
            overlay.plain(0.95).coloured(ink),
        );
    }
    let style = overlay.bold(1.3).coloured(ink);
    if has_room_for_icon {
        overlay.write(name, inside, style)
    } else {
        overlay.paragraph(&name, inside, style)
    }
}

fn icon(overlay: &mut Overlay, trail: Trail, place: Placement) {
    let size = Size::clamped(9);
    match trail {
        Trail::Campaign => overlay.drone(place),
        Trail::Packs => overlay.picture(Picture::Flag, place),
        Trail::Puzzles(Kind::Slides) => {
            overlay.picture(Picture::Tile(Tile::from_exponent(7)), place)
        }
        Trail::Puzzles(Kind::Flight) => {
            overlay.picture(Picture::Cactus { size, largest: size, look: CactusLook::Plain }, place)
        }
    }
}
