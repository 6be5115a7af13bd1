//! The planner's plan, beside the least that any plan could take.

use super::{FarmOnScreen, LaneView};
use crate::game::{core::*, draw::*, farm::*};
use bevy::prelude::*;

/// The card explains the planner only if it has more than this height inside, in units.
const ROOM_FOR_EXPLANATION: f32 = 13.0;

pub(super) fn draw(farm: FarmOnScreen, mut drawing: Drawing) {
    let painter = &mut drawing.painter(Layer::Captions);
    for lane in farm.lanes().filter(|lane| lane.run.is_planner()) {
        if let Some(area) = lane.layout.code {
            // The plan's length would give away the result.
            let bounds = if farm.session.hides_what_comes_next { None } else { lane.run.bounds() };
            card(painter, &lane, bounds, area);
        }
    }
}

/// Draws the plan's ticks as a bar between its bounds. The planner has no code, so this card takes
/// the code's place.
fn card(painter: &mut Painter, lane: &LaneView, bounds: Option<PlanBounds>, area: Rect) {
    let area = area.middle(area.size().with_y(19.0 * painter.unit));
    let mut room = painter.headed_card(say!(painter, "plan-heading"), area);
    if room.height() > ROOM_FOR_EXPLANATION * painter.unit {
        let explanation = room.cut_bottom(0.42 * room.height());
        painter.paragraph(&say!(painter, "plan-explained"), explanation, painter.plain(1.0));
    }
    let Some(PlanBounds { lower_bound, without_planning, .. }) = bounds else { return };
    let bars = [
        ("strategy-insertion-2d", without_planning, painter.colours.line),
        ("this-plan", lane.run.trace().tally().ticks, painter.colours.accent),
        ("lower-bound", lower_bound, painter.colours.good),
    ];
    for (mut row, (name, ticks, colour)) in
        Cut::rows(room, bars.len(), 0.1 * painter.unit).zip(bars)
    {
        let mut label = row.cut_top(0.65 * row.height());
        painter.write(
            grouped(ticks),
            label.cut_right(0.3 * label.width()),
            painter.bold(1.1).right(),
        );
        painter.write(say!(painter, name), label, painter.plain(1.1));
        let share = ticks as f32 / without_planning.max(1) as f32;
        painter.card(row.cut_left(share * row.width()), 0.2 * painter.unit, colour);
    }
}
