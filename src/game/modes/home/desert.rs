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
/// Once the cacti are sorted, a wave of hops runs through them for this long.
const CHEER_SECONDS: f32 = 1.4;
/// The share of a merge's time before the twin appears.
const TWIN_WAITS: f32 = 0.35;
/// The rest of that time, in which the twin floats in.
const TWIN_FLOATS: f32 = 0.65;

/// The sort that the home screen plays, and how far it has got.
#[derive(Resource)]
pub(super) struct Desert {
    seed: Seed,
    trace: Trace,
    /// The time since the scene began.
    seconds: f32,
}

/// A request to play the scene again, with the cacti in another order.
#[derive(Clone, Debug)]
struct Shuffle;

impl Request for Shuffle {}

impl Desert {
    fn new(seed: Seed) -> Self {
        let mut sizes = (0..CACTI).map(usize::from).collect::<Vec<_>>();
        let mut rng = seed.rng();
        let draw_size = |_| Size::clamped(sizes.swap_remove(rng.below(sizes.len())));
        let field = Field::from_fn(Extent::clamped(CACTI, 1), draw_size);
        let trace = Strategy::CocktailBounded.sort(&field);
        Self { seed, trace, seconds: 0.0 }
    }

    fn sorting_seconds(&self) -> f32 {
        self.trace.len() as f32 / STEPS_PER_SECOND
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Desert::new(Seed(2))).add_request(shuffle);
}

fn shuffle(_: In<Shuffle>, mut desert: ResMut<Desert>) -> RequestResult {
    *desert = Desert::new(desert.seed.nth(1));
    Ok(())
}

pub(super) fn draw(mut desert: ResMut<Desert>, mut animation: Animation, mut drawing: Drawing) {
    let merging = f32::from(Tile::WINNING.exponent()) * SECONDS_PER_MERGE;
    let length = (desert.sorting_seconds() + CHEER_SECONDS).max(merging);
    animation.advance(&mut desert.seconds, length);
    let whole = drawing.area.rect;
    let (_, room) = super::menu_and_scene(&drawing.area);
    let is_narrow = drawing.area.is_narrow();
    let painter = &mut drawing.painter(Layer::Pieces);
    painter.desert(whole);
    painter.hotspots.on_click(room, |_| Shuffle);
    let cell = (room.width() / f32::from(CACTI)).floor().max(1.0);
    let ground = whole.min.y + if is_narrow { 0.95 } else { 0.87 } * whole.height();
    let sky = (ground - 0.6 * whole.height()).max(room.min.y + 0.6 * cell);
    let has_room_for_tiles = ground - sky > 3.0 * cell;
    if has_room_for_tiles {
        draw_tiles(painter, desert.seconds, vec2(room.min.x + 0.3 * room.width(), sky), cell);
    }
    draw_cacti(painter, &desert, vec2(room.min.x + cell / 2.0, ground - 0.55 * cell), cell);
}

/// Draws a tile whose twin floats in and merges with it, again and again, up to 2048.
fn draw_tiles(painter: &mut Painter, seconds: f32, centre: Vec2, side: f32) {
    let merges = seconds / SECONDS_PER_MERGE;
    let tile = Tile::from_exponent(1 + merges as u8).min(Tile::WINNING);
    // This is the time since the last merge, in merges. It passes 1 only when they have ended.
    let since_merge = if tile == Tile::WINNING {
        let merges_to_win = f32::from(tile.exponent() - 1);
        merges - merges_to_win
    } else {
        merges.fract()
    };
    let place = Placement::new(centre.round(), side);
    if tile < Tile::WINNING && since_merge > TWIN_WAITS {
        let coming = (since_merge - TWIN_WAITS) / TWIN_FLOATS;
        let way = if tile.exponent().is_multiple_of(2) { 1.0 } else { -1.0 };
        let centre = centre + Vec2::X * way * 1.5 * side * (1.0 - coming.powi(3));
        let fading_in = Srgba::WHITE.with_alpha(eased(3.0 * coming));
        painter.picture(Picture::Tile(tile), Placement { centre, ..place }.tinted(fading_in));
    }
    let swell = 1.0 + 0.18 * hump(since_merge / 0.3);
    painter.picture(Picture::Tile(tile), place.stretched(Vec2::splat(swell)));
}

/// Draws the row of cacti and the drone that sorts it. `first` is the middle of the westmost cell.
fn draw_cacti(painter: &mut Painter, desert: &Desert, first: Vec2, cell: f32) {
    let time = (desert.seconds * STEPS_PER_SECOND).min(desert.trace.len() as f32);
    let farm = desert.trace.farm_at(time as usize);
    let progress = eased(time.fract());
    let here = farm.drone(DroneId::FIRST).unwrap_or_default();
    // Each of these is 1 for east, -1 for west, and 0 if the drone does something else.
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
        let cheering_hop = hump(2.0 * cheer - f32::from(x) / f32::from(CACTI));
        // Of two cacti that swap, the one that goes east hops higher, so that they pass each other.
        let swapping_hop = way.max(0.3 * -way) * hump(progress);
        let hop = cheering_hop + swapping_hop;
        let centre = first + vec2(f32::from(x) + way * progress, -0.35 * hop) * cell;
        let picture = Picture::Cactus {
            size: cactus.size,
            largest: Size::clamped(usize::from(CACTI) - 1),
            look: CactusLook::Plain,
        };
        painter.picture(picture, Placement::new(centre, (1.5 * cell).round()));
    }
    let across = f32::from(here.x) + f32::from(moving) * progress;
    let hover = -1.35 + 0.04 * (3.0 * desert.seconds).sin();
    let tilt = 0.2 * f32::from(moving) * hump(progress);
    let drone = Placement::new(first + vec2(across, hover) * cell, (1.15 * cell).round());
    painter.drone(drone.turned(tilt), desert.seconds);
}
