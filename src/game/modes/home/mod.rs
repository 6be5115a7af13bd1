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

struct Choice {
    /// The id of its name. That of the line under it ends in `-explained`.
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
        .add_systems(
            Update,
            (desert::draw, draw).chain().in_set(Phase::Draw).run_if(in_state(SCREEN)),
        );
}

/// The menu's place, and the scene's.
fn split(area: &PictureArea) -> (Rect, Rect) {
    if area.is_narrow() {
        let mut scene = area.room();
        return (scene.cut_top(35.0 * area.unit()), scene);
    }
    let mut scene = area.room().middle(vec2(72.0, 40.0) * area.unit()).padded(area.unit(), 0.0);
    let menu = scene.with_gap(Rect::cut_left, 21.0 * area.unit(), 2.5 * area.unit());
    (menu.middle(vec2(menu.width(), 35.0 * area.unit())), scene)
}

fn choices(screens: &Screens, progress: &PuzzleProgress) -> Vec<Choice> {
    let tab = |id: &str| screens.tab_named(id).map(AnyRequest::from);
    let daily = trails::next_daily(progress)
        .map_or(Open(Trail::Puzzles(Kind::Slides)).into(), |id| Open(id).into());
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

fn draw(
    screens: Res<Screens>,
    settings: Res<Preferences>,
    progress: Res<PuzzleProgress>,
    mut drawing: Drawing,
) {
    let (mut menu, _) = split(&drawing.area);
    let painter = &mut drawing.painter(Layer::Captions);
    let unit = painter.unit;
    let colours = painter.colours;
    painter.make_menu();
    painter.write("Tilefarm", menu.cut_top(5.4 * unit), painter.bold(4.4).coloured(colours.accent));
    painter.write(say!(painter, "home-motto"), menu.cut_top(1.8 * unit), painter.bold(1.15));
    menu.cut_top(1.2 * unit);
    let last = screens.last_open(&settings);
    let mut rows = Cut::rows(menu, 6, 0.55 * unit);
    if let Some((last, row)) = last.and_then(|last| Some((last, rows.next()?))) {
        let choice = Choice {
            id: "home-continue",
            icon: Picture::Glyph(Glyph::Arrow),
            request: last.screen.into(),
        };
        entry(painter, choice, say!(painter, last.tab_id()), Weight::Main, row);
    }
    for (place, (choice, row)) in choices(&screens, &progress).into_iter().zip(rows).enumerate() {
        let weight = if place == 0 && last.is_none() { Weight::Main } else { Weight::Plain };
        let explanation = say!(painter, format!("{}-explained", choice.id));
        entry(painter, choice, explanation, weight, row);
    }
}

fn entry(
    painter: &mut Painter,
    Choice { id, icon, request }: Choice,
    explanation: String,
    weight: Weight,
    area: Rect,
) {
    let name = say!(painter, id);
    let colours = painter.colours;
    let is_lit = painter.control((id, &name), area, weight, request);
    let (fill, ink, faint) = match weight {
        Weight::Main => (colours.accent, colours.on_accent, colours.on_accent),
        Weight::Plain => (colours.paper, colours.ink, colours.faint_ink),
    };
    let mut inside =
        painter.slab(area, fill, is_lit).padded(0.6 * painter.unit, 0.4 * painter.unit);
    let side = inside.height().floor();
    let place = Placement::new(inside.cut_left(side).center().round(), side);
    match icon {
        Picture::Drone => painter.drone(place, 0.0),
        Picture::Glyph(glyph) => {
            painter.glyph(glyph, Placement { side: 0.7 * side, ..place }.tinted(ink))
        }
        picture => painter.picture(picture, place),
    }
    inside.cut_left(0.8 * painter.unit);
    painter.write(
        explanation,
        inside.cut_bottom(0.42 * inside.height()),
        painter.plain(0.95).coloured(faint),
    );
    painter.write(name, inside, painter.bold(1.35).coloured(ink));
}
