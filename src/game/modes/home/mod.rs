//! The home screen: the few ways to play, beside a living desert.

mod desert;

use super::trails::{self, Trail};
use crate::{
    farm::Size,
    game::{core::*, draw::*, platform::PuzzleProgress, ui::*},
    puzzles::Kind,
    tiles::Tile,
};
use bevy::prelude::*;

pub const SCREEN: Screen = HOME;
/// The menu's height, in units.
const MENU_HEIGHT: f32 = 35.0;
/// The menu has a row for Continue, and one for each of the five [`choices`].
const MENU_ROWS: usize = 6;

/// One way to play, as a button of the home menu.
struct Choice {
    /// The text id of its name. The line under the name has the same id with `-explained` added.
    id: &'static str,
    icon: Picture,
    request: AnyRequest,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(desert::plugin)
        .add_screen(ScreenInfo {
            chrome: Chrome::Bare,
            ..ScreenInfo::new(SCREEN, ImportKind::Board, Vec::new)
        })
        .add_panel(Slot::Overlay(SCREEN), show_menu)
        .add_systems(Update, desert::draw.in_set(Phase::Draw).run_if(in_state(SCREEN)));
}

/// Divides the picture into the menu's place and the scene's.
fn menu_and_scene(area: &PictureArea) -> (Rect, Rect) {
    if area.is_narrow() {
        let mut scene = area.room();
        return (scene.cut_top(MENU_HEIGHT * area.unit()), scene);
    }
    let mut scene = area.room().middle(vec2(72.0, 40.0) * area.unit()).padded(area.unit(), 0.0);
    let menu = scene.with_gap(Rect::cut_left, 21.0 * area.unit(), 2.5 * area.unit());
    (menu.middle(vec2(menu.width(), MENU_HEIGHT * area.unit())), scene)
}

/// Returns the ways to play. One whose tab the game lacks is left out.
fn choices(screens: &Screens, progress: &PuzzleProgress) -> Vec<Choice> {
    let tab = |id: &str| screens.tab_named(id).map(AnyRequest::from);
    let daily: AnyRequest = match trails::next_daily(progress) {
        Some(id) => Open(id).into(),
        None => Open(Trail::Puzzles(Kind::Slides)).into(),
    };
    let cactus = Picture::Cactus {
        size: Size::clamped(9),
        largest: Size::clamped(9),
        look: CactusLook::Plain,
    };
    let all = [
        ("home-classic", Picture::Tile(Tile::WINNING), tab("classic")),
        ("home-campaign", Picture::Drone, Some(Open(Trail::Campaign).into())),
        ("home-daily", Picture::Flag, Some(daily)),
        ("home-lessons", Picture::Seedling, tab("lessons")),
        ("home-workshop", cactus, tab("farm")),
    ];
    all.into_iter()
        .filter_map(|(id, icon, request)| Some(Choice { id, icon, request: request? }))
        .collect()
}

fn show_menu(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    screens: Res<Screens>,
    settings: Res<Preferences>,
    progress: Res<PuzzleProgress>,
) {
    let overlay = &mut context.on(ui);
    let (mut menu, _) = menu_and_scene(&overlay.area);
    let unit = overlay.unit;
    let colours = overlay.colours;
    overlay.make_menu();
    overlay.write("Tilefarm", menu.cut_top(5.4 * unit), overlay.bold(4.4).coloured(colours.accent));
    overlay.write(say!(overlay, "home-motto"), menu.cut_top(1.8 * unit), overlay.bold(1.15));
    menu.cut_top(1.2 * unit);
    let last = screens.last_open(&settings);
    let mut rows = Cut::rows(menu, MENU_ROWS, 0.55 * unit);
    if let Some(last) = last
        && let Some(row) = rows.next()
    {
        let choice = Choice {
            id: "home-continue",
            icon: Picture::Glyph(Glyph::Arrow),
            request: last.screen.into(),
        };
        choice_button(overlay, choice, say!(overlay, last.tab_id()), Weight::Main, row);
    }
    for (place, (choice, row)) in choices(&screens, &progress).into_iter().zip(rows).enumerate() {
        let weight = if place == 0 && last.is_none() { Weight::Main } else { Weight::Plain };
        let explanation = say!(overlay, format!("{}-explained", choice.id));
        choice_button(overlay, choice, explanation, weight, row);
    }
}

fn choice_button(
    overlay: &mut Overlay,
    Choice { id, icon, request }: Choice,
    explanation: String,
    weight: Weight,
    area: Rect,
) {
    let name = say!(overlay, id);
    let colours = overlay.colours;

    let (fill, ink, faint) = match weight {
        Weight::Main => (colours.accent, colours.on_accent, colours.on_accent),
        Weight::Plain => (colours.paper, colours.ink, colours.faint_ink),
    };
    let face = overlay.slab_button((id, &name), area, weight, fill, request);
    let mut inside = face.padded(0.6 * overlay.unit, 0.4 * overlay.unit);
    let side = inside.height().floor();
    let place = Placement::new(inside.cut_left(side).center().round(), side);
    match icon {
        Picture::Drone => overlay.drone(place),
        Picture::Glyph(glyph) => {
            overlay.glyph(glyph, Placement { side: 0.7 * side, ..place }.tinted(ink))
        }
        picture => overlay.picture(picture, place),
    }
    inside.cut_left(0.8 * overlay.unit);
    let lower_line = inside.cut_bottom(0.42 * inside.height());
    overlay.write(explanation, lower_line, overlay.plain(0.95).coloured(faint));
    overlay.write(name, inside, overlay.bold(1.35).coloured(ink));
}
