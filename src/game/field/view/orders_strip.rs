//! What the drone is looking at, and what it will do next.

use crate::{
    farm::{Cell, Command, Direction, Farm, Size},
    game::{
        field::{
            Run,
            drone::{Flight, Orders},
        },
        palette,
        stage::{Cut, Glyph, Pen, Picture, Placing},
        words::say,
    },
};
use bevy::prelude::*;

/// Two neighbours that the drone has measured, the west or south one first.
pub(super) struct Comparison {
    pub(super) cells: [Cell; 2],
    sizes: [Size; 2],
}

impl Comparison {
    /// The pair behind the command under way or, between commands, behind the next.
    pub(super) fn of(
        flight: &Flight,
        orders: &Orders,
        run: &Run,
        farm: &Farm,
        time: f64,
    ) -> Option<Self> {
        let (step, here, already_done) = match flight.under_way(run, time) {
            Some((step, here, _)) => (step, here, true),
            None => (
                orders
                    .0
                    .iter()
                    .find(|order| !matches!(order.step.command, Command::Ripen(_)))?
                    .step,
                flight.cell?,
                false,
            ),
        };
        let direction = step.compared?;
        let mut cells = [here, farm.extent().wrapping_neighbour(here, direction)];
        if !direction.ascends() {
            cells.reverse();
        }
        let mut sizes = [farm.cactus(cells[0])?.size, farm.cactus(cells[1])?.size];
        if already_done && step.command == Command::Swap(direction) {
            sizes.reverse();
        }
        Some(Self { cells, sizes })
    }
}

pub(super) fn draw(
    pen: &mut Pen,
    comparison: Option<Comparison>,
    orders: &Orders,
    largest: Size,
    mut area: Rect,
) {
    let gap = 0.4 * pen.unit;
    let pair_area = if area.height() > 5.0 * pen.unit {
        (area.cut_top((area.height() - gap) / 2.0), area.cut_top(gap)).0
    } else {
        (area.cut_left(14.0 * pen.unit), area.cut_left(gap)).0
    };
    let pair_area = pen.headed_card(say!(pen.words, "comparing"), pair_area);
    match comparison {
        Some(comparison) => pair(pen, comparison.sizes, largest, pair_area),
        None => _ = pen.write(say!(pen.words, "comparing-nothing"), pair_area, pen.faint(1.0)),
    }
    let queue_area = pen.headed_card(say!(pen.words, "next-commands"), area);
    queue(pen, orders, queue_area);
}

fn pair(pen: &mut Pen, [first, second]: [Size; 2], largest: Size, mut area: Rect) {
    let (sign, verdict, colour) = match first.cmp(&second) {
        std::cmp::Ordering::Greater => (">", "pair-swap", pen.colours.accent),
        std::cmp::Ordering::Equal => ("=", "pair-in-order", pen.colours.good),
        std::cmp::Ordering::Less => ("<", "pair-in-order", pen.colours.good),
    };
    let side = area.height();
    let [left, middle, right] = [side, 0.8 * side, side].map(|width| area.cut_left(width));
    for (size, chip) in [(first, left), (second, right)] {
        let fill = palette::ramp(size.share_of(largest));
        pen.card(chip, 0.2 * side, fill);
        pen.write(size.to_string(), chip, pen.bold(1.2).coloured(palette::ink_on(fill)).centred());
    }
    pen.write(sign, middle, pen.bold(1.3).centred());
    area.cut_left(0.6 * pen.unit);
    pen.write(say!(pen.words, verdict), area, pen.bold(1.1).coloured(colour));
}

/// A chip for each command: an arrow for a move, and a pair of arrows with its side for a swap.
fn queue(pen: &mut Pen, orders: &Orders, mut area: Rect) {
    let side = area.height();
    for command in orders.0.iter().map(|order| order.step.command) {
        let width = if matches!(command, Command::Swap(_)) { 1.6 * side } else { side };
        if width > area.width() {
            break;
        }
        let (colours, icon) = (pen.colours, |chip: Rect| Placing::new(chip.center(), 0.72 * side));
        let pointing = |direction: Direction| direction.on_screen().to_angle();
        let picture = match command {
            Command::Ripen(_) | Command::Wait(_) | Command::Leave => continue,
            Command::Move(_) | Command::Swap(_) | Command::Harvest => None,
            Command::Plant(_) => Some(Picture::Seedling),
            Command::Till => Some(Picture::BareSoil),
            Command::Clear(_) => Some(Picture::Grass),
            Command::Spawn(_) => Some(Picture::Drone),
        };
        let mut chip = (area.cut_left(width), area.cut_left(0.15 * side)).0;
        pen.card(chip, 0.2 * side, if width > side { colours.accent } else { colours.raised });
        match command {
            Command::Move(direction) => {
                pen.glyph(Glyph::Arrow, icon(chip).turned(pointing(direction)).tinted(colours.ink))
            }
            Command::Swap(direction) => {
                pen.glyph(
                    Glyph::Swap,
                    icon(chip.cut_left(side)).turned(pointing(direction)).tinted(colours.on_accent),
                );
                let initial = command.letter().unwrap_or_default().to_ascii_uppercase();
                pen.write(initial, chip, pen.bold(0.9).coloured(colours.on_accent));
            }
            Command::Harvest => pen.glyph(Glyph::Star, icon(chip).tinted(palette::STAR)),
            _ => picture.into_iter().for_each(|picture| pen.picture(picture, icon(chip))),
        }
    }
}
