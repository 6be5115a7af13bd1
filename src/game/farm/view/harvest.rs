//! The harvest's pay-off: cacti that fly to a counter, and n² growing there.

use super::LaneView;
use crate::{
    farm::{Cell, Harvest, Size},
    game::{core::*, draw::*, farm::*},
};
use bevy::prelude::*;

/// At most this many cacti of a harvest fly, so that the field stays in view.
const MOST_FLYING: usize = 160;

/// Words the harvest as n², for the n cacti that have reached the counter.
pub(super) fn sum(language: Language, harvesting: &HarvestAnimation) -> String {
    let cacti = harvesting.counted();
    say!(language, "harvest-sum", cacti, amount = Harvest::amount_for(cacti))
}

/// Draws the harvest's card: its sum so far, and whether anything stopped it.
pub(super) fn counter(painter: &mut Painter, harvesting: &HarvestAnimation, area: Rect) {
    let is_whole = harvesting.harvest.blockers.is_empty();
    let fill = if is_whole { palette::GOLD } else { painter.colours.paper };
    let mut inside = painter.slab(area, fill).padded(0.6 * painter.unit, 0.15 * painter.unit);
    inside = inside.middle(inside.size().with_y(6.0 * painter.unit));
    let remark = if harvesting.harvest.taken.is_empty() {
        say!(painter, "harvest-nothing")
    } else if is_whole {
        say!(painter, "harvest-whole", cacti = harvesting.counted())
    } else {
        let blockers = harvesting.harvest.blockers.len();
        say!(painter, "harvest-stopped", blockers, all = harvesting.out_of_order)
    };
    let below = inside.cut_bottom(0.42 * inside.height());
    painter.paragraph(&remark, below, painter.plain(1.0).on(fill));
    painter.write(sum(painter.language(), harvesting), inside, painter.bold(2.0).on(fill));
}

/// Draws the crop, on its way from the field to `counter`. It passes under every caption.
pub(super) fn flights(
    painter: &mut Painter,
    lane: &LaneView,
    size_at: impl Fn(Cell) -> Option<Size>,
    counter: Vec2,
) {
    let Some(harvesting) = lane.harvesting else { return };
    let layout = lane.layout;
    let largest = lane.run.largest;
    let side = (0.8 * layout.grid.cell).max(2.0 * painter.unit).round();
    let layer_before = std::mem::replace(&mut painter.layer, Layer::Drone);
    let every = harvesting.harvest.taken.len().div_ceil(MOST_FLYING).max(1);
    for taken in harvesting.harvest.taken.iter().step_by(every) {
        let Some(flight) = harvesting.flight(taken.cell) else { continue };
        let Some(size) = size_at(taken.cell) else { continue };
        let from = layout.centre(taken.cell);
        if flight >= 1.0 || !layout.window.contains(from) {
            continue;
        }
        let centre = from.lerp(counter, flight * flight) - Vec2::Y * 1.2 * side * hump(flight);
        let cactus = Placement::new(centre, side)
            .turned(1.2 * flight)
            .stretched(Vec2::splat(1.0 - 0.6 * flight * flight));
        painter.picture(Picture::Cactus { size, largest, look: CactusLook::Plain }, cactus);
    }
    painter.layer = layer_before;
}
