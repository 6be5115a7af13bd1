//! The pair that the drone or the crane compares, and the commands in its queue.

use super::{DronePartsItem, FarmOnScreen, LaneView};
use crate::{
    farm::{Cell, Command, Direction, Reach, Size, Step},
    game::{core::*, draw::*, farm::*},
};
use bevy::prelude::*;

/// In an area higher than this, in units, the pair stands above the queue and not beside it.
const ROOM_FOR_TWO_ROWS: f32 = 5.0;

/// Two cacti that are compared, the west or south one first.
pub(super) struct Comparison {
    pub(super) cells: [Cell; 2],
    sizes: [Size; 2],
}

impl Comparison {
    /// The pair that was measured for the command under way or, between commands, for the next.
    pub(super) fn of(drone: &DronePartsItem, lane: &LaneView, farm: &FarmOnScreen) -> Option<Self> {
        let mut next = drone.queue.0.iter().map(|queued| queued.step);
        let is_action = |step: &Step| !matches!(step.command, Command::Ripen(_));
        let time = farm.session.playback.time();
        let (step, here, already_done) = match drone.last.under_way(lane.run, time) {
            Some((step, here, _)) => (step, here, true),
            None => (next.find(is_action)?, drone.position.0?, false),
        };
        let (mut cells, swaps_them) = match (step.command, step.compared) {
            (Command::Compare(cells), _) => (cells, false),
            (Command::Exchange(cells), _) => (cells, true),
            (command, Some(way)) => (
                [here, lane.state.extent.wrapping_neighbour(here, way)],
                command == Command::Swap(way),
            ),
            _ => return None,
        };
        cells.sort_by_key(|&cell| lane.state.extent.index(cell));
        let mut sizes = [farm.size_at(lane, cells[0])?, farm.size_at(lane, cells[1])?];
        // A swap under way has moved the cacti already, and the card shows them as they were
        // measured.
        if already_done && swaps_them {
            sizes.reverse();
        }
        Some(Self { cells, sizes })
    }
}

/// Draws the next commands. A drone's comparisons are no commands, so they get a card of their own.
pub(super) fn draw(
    painter: &mut Painter,
    lane: &LaneView,
    comparison: Option<Comparison>,
    queue: &CommandQueue,
    mut area: Rect,
) {
    let gap = 0.4 * painter.unit;
    if let Some(count) = lane.comparisons()
        && lane.run.reach == Reach::Neighbours
    {
        let card = if area.height() > ROOM_FOR_TWO_ROWS * painter.unit {
            area.with_gap(Rect::cut_top, (area.height() - gap) / 2.0, gap)
        } else {
            area.with_gap(Rect::cut_left, (16.0 * painter.unit).min(0.6 * area.width()), gap)
        };
        let mut inside = painter.headed_card(say!(painter, "comparisons"), card);
        painter.write(grouped(count), inside.cut_left(0.3 * inside.width()), painter.bold(1.4));
        if let Some(comparison) = comparison {
            pair(painter, comparison.sizes, lane.run.largest, inside);
        }
    }
    let queue_area = painter.headed_card(say!(painter, "next-commands"), area);
    chips(painter, queue, queue_area);
}

/// Draws two sizes with the sign between them, and whether they must be swapped.
fn pair(painter: &mut Painter, [first, second]: [Size; 2], largest: Size, mut area: Rect) {
    let (sign, verdict, colour) = match first.cmp(&second) {
        std::cmp::Ordering::Greater => (">", "pair-swap", painter.colours.accent),
        std::cmp::Ordering::Equal => ("=", "pair-in-order", painter.colours.good),
        std::cmp::Ordering::Less => ("<", "pair-in-order", painter.colours.good),
    };
    let side = area.height();
    let [left, middle, right] = [side, 0.8 * side, side].map(|width| area.cut_left(width));
    for (size, chip) in [(first, left), (second, right)] {
        let fill = palette::size_ramp(size.share_of(largest));
        painter.card(chip, 0.2 * side, fill);
        painter.write(size.to_string(), chip, painter.bold(1.2).on(fill));
    }
    painter.write(sign, middle, painter.bold(1.3).centred());
    area.cut_left(0.6 * painter.unit);
    painter.write(say!(painter, verdict), area, painter.bold(1.1).coloured(colour));
}

/// Draws a chip for each command: an arrow for a move, a pair of arrows for a swap, and a question
/// mark for a crane's comparison.
fn chips(painter: &mut Painter, queue: &CommandQueue, mut area: Rect) {
    let side = area.height();
    for command in queue.0.iter().map(|queued| queued.step.command) {
        let is_swap = command.is_swap();
        let width = if let Command::Swap(_) = command { 1.6 * side } else { side };
        if width > area.width() {
            break;
        }
        let colours = painter.colours;
        let arrow = |direction: Direction| direction.on_screen().to_angle();
        let (picture, angle, tint) = match command {
            Command::Ripen(_) | Command::Wait(_) | Command::Leave => continue,
            Command::Move(way) => (Picture::Glyph(Glyph::Arrow), arrow(way), colours.ink),
            Command::Swap(way) => (Picture::Glyph(Glyph::Swap), arrow(way), colours.on_accent),
            Command::Compare(_) => {
                let chip = area.with_gap(Rect::cut_left, width, 0.15 * side);
                painter.card(chip, 0.2 * side, colours.raised);
                painter.write("?", chip, painter.bold(1.1).centred());
                continue;
            }
            Command::Exchange(_) => (Picture::Glyph(Glyph::Swap), 0.0, colours.on_accent),
            Command::SetAside { .. } => {
                (Picture::Glyph(Glyph::Arrow), arrow(Direction::North), colours.on_accent)
            }
            Command::PutBack { .. } => {
                (Picture::Glyph(Glyph::Arrow), arrow(Direction::South), colours.on_accent)
            }
            Command::Harvest => (Picture::Glyph(Glyph::Star), 0.0, palette::STAR),
            Command::Plant(_) => (Picture::Seedling, 0.0, Srgba::WHITE),
            Command::Till => (Picture::Soil, 0.0, Srgba::WHITE),
            Command::Clear(_) => (Picture::Grass, 0.0, Srgba::WHITE),
            Command::Spawn(_) => (Picture::Drone, 0.0, Srgba::WHITE),
        };
        let mut chip = area.with_gap(Rect::cut_left, width, 0.15 * side);
        let fill = if is_swap { colours.accent } else { colours.raised };
        painter.card(chip, 0.2 * side, fill);
        let icon = Placement::new(chip.cut_left(side).center(), 0.72 * side);
        painter.picture(picture, icon.turned(angle).tinted(tint));
        if let (Command::Swap(_), Some(letter)) = (command, command.letter()) {
            painter.write(letter.to_ascii_uppercase(), chip, painter.bold(0.9).coloured(tint));
        }
    }
}
