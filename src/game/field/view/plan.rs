//! The planner at work, and its plan beside the least that any plan could take.

use super::{LaneParts, LaneView};
use crate::game::{
    field::{FarmAction, run::Yardsticks},
    stage::{Cut, Easel, Layer, OnStage, Pen, Playback},
    words::{grouped, say},
};
use bevy::prelude::*;

pub(super) fn draw(
    paddock: Single<(&Playback, &Children), With<OnStage>>,
    lanes: Query<LaneParts>,
    mut easel: Easel,
) {
    let (playback, children) = *paddock;
    let pen = &mut easel.pen(Layer::Captions);
    for lane in lanes.iter_many(children).filter(|lane| lane.run.is_planner()) {
        pen.layer = Layer::Captions;
        if let Some(area) = lane.layout.code {
            // The plan's length would give away what the class is asked to predict.
            card(pen, &lane, lane.run.yardsticks.filter(|_| !playback.is_held()), area);
        }
        if let Some(fraction) = lane.run.planned_so_far() {
            pen.layer = Layer::Overlay;
            progress(pen, fraction, lane.layout.bed.center(), lane.layout.title.width());
        }
    }
}

fn progress(pen: &mut Pen, fraction: f32, centre: Vec2, room: f32) {
    let size = vec2((14.0 * pen.unit).min(room), 5.4 * pen.unit);
    let area = Rect::from_center_size(centre, size);
    pen.card(area.inflate(0.2 * pen.unit), 0.7 * pen.unit, pen.colours.ink);
    pen.card(area, 0.5 * pen.unit, pen.colours.paper);
    let mut inside = area.inflate(-0.5 * pen.unit);
    let title = say!(pen.words, "planning", percent = (100.0 * fraction) as u8);
    pen.write(title, inside.cut_top(1.7 * pen.unit), pen.bold(1.15).centred());
    pen.progress_bar(fraction, inside.cut_top(0.5 * pen.unit));
    let button = inside.cut_bottom(1.7 * pen.unit);
    pen.card(button, 0.4 * pen.unit, pen.colours.line);
    let label = button.padded(0.3 * pen.unit, 0.0);
    pen.write(say!(pen.words, "stop-planning"), label, pen.plain(0.95).centred());
    pen.on_click(button, |_| FarmAction::StopPlanning);
}

/// In the place of the code, which the planner has none of.
fn card(pen: &mut Pen, lane: &LaneView, yardsticks: Option<Yardsticks>, area: Rect) {
    let area = area.middle(area.size().with_y(19.0 * pen.unit));
    let mut room = pen.headed_card(say!(pen.words, "plan-heading"), area);
    if room.height() > 13.0 * pen.unit {
        let explanation = room.cut_bottom(0.42 * room.height());
        pen.paragraph(&say!(pen.words, "plan-explained"), explanation, pen.plain(1.0));
    }
    let Some(Yardsticks { lower_bound, without_planning, .. }) = yardsticks else { return };
    let bars = [
        ("strategy-insertion-2d", without_planning, pen.colours.line),
        ("this-plan", lane.run.trace().tally().ticks, pen.colours.accent),
        ("lower-bound", lower_bound, pen.colours.good),
    ];
    for (mut row, (name, ticks, colour)) in Cut::rows(room, bars.len(), 0.1 * pen.unit).zip(bars) {
        let mut label = row.cut_top(0.65 * row.height());
        pen.write(grouped(ticks), label.cut_right(0.3 * label.width()), pen.bold(1.1).right());
        pen.write(say!(pen.words, name), label, pen.plain(1.1));
        let share = ticks as f32 / without_planning.max(1) as f32;
        pen.card(row.cut_left(share * row.width()), 0.2 * pen.unit, colour);
    }
}
