//! The map: the campaign, the two kinds of puzzle and the packs, each as a road through named chapters.

mod chapters;
mod packs;
mod page;
mod rail;
mod road;
mod travel;

use super::trails::Trail;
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
use chapters::Journey;
use packs::ShownPack;
use travel::Travel;
#[cfg(test)]
pub use {packs::PacksRequest, travel::Turn};

pub const SCREEN: Screen = Screen("map");

/// The trail whose levels the map shows.
#[derive(Resource, Default)]
struct ShownTrail(Trail);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownTrail>()
        .add_screen(ScreenInfo {
            swipe: Some(travel::swipe),
            ..ScreenInfo::new(SCREEN, ImportKind::ShareCode, travel::keys)
        })
        .add_panel(Slot::Actions(SCREEN), actions)
        .add_plugins((packs::plugin, travel::plugin))
        .add_request(open)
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
    commands.insert_resource(Travel::default());
    commands.request(SCREEN);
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

/// Divides the picture into the row of tabs and the room under it.
fn tabs_and_room(area: &PictureArea) -> (Rect, Rect) {
    let unit = area.unit();
    let mut room = area.room().middle(vec2(84.0, 70.0) * unit);
    let tabs = room.with_gap(Rect::cut_top, 4.2 * unit, 0.8 * unit);
    (tabs.middle(vec2(68.0, 4.2) * unit), room)
}

fn draw_desert(mut drawing: Drawing) {
    let whole = drawing.area.frame();
    let (_, room) = tabs_and_room(&drawing.area);
    let unit = drawing.area.unit();
    let ground = room.min.y + page::story_height(room, unit) + 3.0 * unit;
    drawing.painter(Layer::Backdrop).plain_of_sand(whole, ground);
}

fn show(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    shown: Res<ShownTrail>,
    mut travel: ResMut<Travel>,
    levels: Res<CampaignProgress>,
    puzzles: Res<PuzzleProgress>,
    shelf: Res<Shelf>,
    shown_pack: Res<ShownPack>,
    screens: Res<Screens>,
) {
    let overlay = &mut context.on(ui);
    overlay.make_menu();
    let (tabs, mut room) = tabs_and_room(&overlay.area);
    let tab_places = tabs.columns(Trail::ALL.len(), 0.7 * overlay.unit);
    let language = overlay.language();
    let pack = shown_pack.on(&shelf);
    let journey_of = |trail| match (trail, &pack) {
        (Trail::Campaign, _) => chapters::of_pack(campaign(), &levels, language),
        (Trail::Puzzles(kind), _) => chapters::of_puzzles(kind, &puzzles, language),
        (Trail::Packs, Some(pack)) => chapters::of_pack(pack, &levels, language),
        (Trail::Packs, None) => Journey::default(),
    };
    for (trail, area) in Trail::ALL.into_iter().zip(tab_places) {
        let stars = chapters::stars_text(journey_of(trail).stops());
        tab(overlay, trail, trail == shown.0, stars, area);
    }
    if shown.0 == Trail::Packs {
        room = packs::show_frame(overlay, pack.as_ref(), &screens, room);
    }
    show_journey(overlay, &journey_of(shown.0), &mut travel, room);
}

/// Shows the chapter that the map has turned to, and the ways to the others.
fn show_journey(overlay: &mut Overlay, journey: &Journey, travel: &mut Travel, mut area: Rect) {
    let unit = overlay.unit;
    let shown = travel.chapter_of(journey);
    if let Some(turn) = travel.scroll(overlay.wheel()) {
        overlay.send(turn);
    }
    let has_rail = journey.chapters.len() > 1;
    let rail = has_rail.then(|| area.with_gap(Rect::cut_bottom, rail::HEIGHT * unit, 0.5 * unit));
    for (index, widths) in travel.in_view() {
        let shift = Vec2::X * (widths * overlay.area.rect.width()).round();
        page::show(overlay, journey, index, Rect { min: area.min + shift, max: area.max + shift });
    }
    let Some(rail) = rail else { return };
    if !overlay.area.is_narrow() {
        area.cut_top(page::story_height(area, unit));
        road::show_ways_on(overlay, journey, shown, area);
    }
    rail::show(overlay, journey, shown, rail);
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
