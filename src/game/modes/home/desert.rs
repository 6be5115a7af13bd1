//! The home screen's scene: a drone sorts a row of cacti while tiles merge in the sky. It then
//! rests, so that an idle window can sleep, until it is clicked.

use crate::{
    Seed,
    farm::{Cell, Command, DroneId, Extent, Field, Size, Strategy, Trace},
    game::{core::*, draw::*},
    tiles::Tile,
};
use bevy::prelude::*;

const CACTI: u8 = 7;
const STEPS_PER_SECOND: f32 = 3.0;
const SECONDS_PER_MERGE: f32 = 1.1;
const CHEER_SECONDS: f32 = 1.4;

#[derive(Resource)]
pub(super) struct Desert {
    seed: Seed,
    trace: Trace,
    seconds: f32,
}

#[derive(Clone, Debug)]
struct Shuffle;

impl Request for Shuffle {}

impl Desert {
    fn new(seed: Seed) -> Self {
        let mut sizes = (0..CACTI).map(usize::from).collect::<Vec<_>>();
        let mut rng = seed.rng();
        let any_left = |_| Size::clamped(sizes.swap_remove(rng.below(sizes.len())));
        let trace =
            Strategy::CocktailBounded.sort(&Field::from_fn(Extent::clamped(CACTI, 1), any_left));
        Self { seed, trace, seconds: 0.0 }
    }

    fn sorting_seconds(&self) -> f32 {
        self.trace.len() as f32 / STEPS_PER_SECOND
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Desert::new(Seed(2))).add_request(
        |_: In<Shuffle>, mut desert: ResMut<Desert>| -> RequestResult {
            *desert = Desert::new(desert.seed.nth(1));
            Ok(())
        },
    );
}

pub(super) fn draw(mut desert: ResMut<Desert>, mut animation: Animation, mut drawing: Drawing) {
    let merging = f32::from(Tile::WINNING.exponent()) * SECONDS_PER_MERGE;
    let length = (desert.sorting_seconds() + CHEER_SECONDS).max(merging);
    animation.advance(&mut desert.seconds, length);
    let whole = drawing.area.rect;
    let (_, room) = super::split(&drawing.area);
    let is_narrow = drawing.area.is_narrow();
    let painter = &mut drawing.painter(Layer::Pieces);
    painter.desert(whole);
    painter.hotspots.on_click(room, |_| Shuffle);
    let cell = (room.width() / f32::from(CACTI)).floor().max(1.0);
    let ground = whole.min.y + if is_narrow { 0.95 } else { 0.87 } * whole.height();
    let sky = (ground - 0.6 * whole.height()).max(room.min.y + 0.6 * cell);
    if ground - sky > 3.0 * cell {
        tiles(painter, desert.seconds, vec2(room.min.x + 0.3 * room.width(), sky), cell);
    }
    cacti(painter, &desert, vec2(room.min.x + cell / 2.0, ground - 0.55 * cell), cell);
}

/// A tile's twin floats in and merges with it, again and again, up to 2048.
fn tiles(painter: &mut Painter, seconds: f32, centre: Vec2, side: f32) {
    let merges = seconds / SECONDS_PER_MERGE;
    let tile = Tile::from_exponent(1 + merges as u8).min(Tile::WINNING);
    let since = if tile == Tile::WINNING {
        merges - f32::from(tile.exponent() - 1)
    } else {
        merges.fract()
    };
    let place = Placement::new(centre.round(), side);
    if tile < Tile::WINNING && since > 0.35 {
        let coming = (since - 0.35) / 0.65;
        let way = if tile.exponent().is_multiple_of(2) { 1.0 } else { -1.0 };
        let twin = Placement {
            centre: centre + Vec2::X * way * 1.5 * side * (1.0 - coming.powi(3)),
            ..place
        };
        painter.picture(
            Picture::Tile(tile),
            twin.tinted(Srgba::WHITE.with_alpha(eased(3.0 * coming))),
        );
    }
    painter
        .picture(Picture::Tile(tile), place.stretched(Vec2::splat(1.0 + 0.18 * hump(since / 0.3))));
}

/// `first` is the middle of the westmost cell.
fn cacti(painter: &mut Painter, desert: &Desert, first: Vec2, cell: f32) {
    let time = (desert.seconds * STEPS_PER_SECOND).min(desert.trace.len() as f32);
    let farm = desert.trace.farm_at(time as usize);
    let progress = eased(time.fract());
    let here = farm.drone(DroneId::FIRST).unwrap_or_default();
    let (moving, swapping) = match desert.trace.step(time as usize).map(|step| step.command) {
        Some(Command::Move(way)) => (way.offset().0, 0),
        Some(Command::Swap(way)) => (0, way.offset().0),
        _ => (0, 0),
    };
    let cheer = (desert.seconds - desert.sorting_seconds()) / CHEER_SECONDS;
    for x in 0..CACTI {
        let Some(cactus) = farm.cactus(Cell { x, y: 0 }) else { continue };
        let way = match i16::from(x) - i16::from(here.x) {
            0 => f32::from(swapping),
            beside if beside == i16::from(swapping) => -f32::from(swapping),
            _ => 0.0,
        };
        let hop = hump(2.0 * cheer - f32::from(x) / f32::from(CACTI))
            + way.max(0.3 * -way) * hump(progress);
        let centre = first + vec2(f32::from(x) + way * progress, -0.35 * hop) * cell;
        let picture = Picture::Cactus {
            size: cactus.size,
            largest: Size::clamped(usize::from(CACTI) - 1),
            look: CactusLook::Plain,
        };
        painter.picture(picture, Placement::new(centre, (1.5 * cell).round()));
    }
    let across = f32::from(here.x) + f32::from(moving) * progress;
    let drone = Placement::new(
        first + vec2(across, -1.35 + 0.04 * (3.0 * desert.seconds).sin()) * cell,
        (1.15 * cell).round(),
    );
    painter.drone(drone.turned(0.2 * f32::from(moving) * hump(progress)), desert.seconds);
}
