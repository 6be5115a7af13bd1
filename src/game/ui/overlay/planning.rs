//! The card on a lane whose plan is still being made: how far that has come, and a way to stop it.

use super::{
    controls::Weight,
    surface::{Overlay, OverlayContext},
};
use crate::game::{
    core::*,
    draw::Cut,
    farm::{LaneLayout, PlannerRequest, Run},
    ui::egui::Ui,
};
use bevy::prelude::*;

/// Shows the card on each lane whose planner is still searching.
pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    children: ActiveSession<&Children>,
    lanes: Query<(&Run, &LaneLayout)>,
) {
    for (run, layout) in lanes.iter_many(*children) {
        if run.is_planner()
            && let Some(search) = run.planning()
        {
            card(&mut context.on(ui), search.fraction(), layout);
        }
    }
}

fn card(overlay: &mut Overlay, fraction: f32, layout: &LaneLayout) {
    let unit = overlay.unit;
    let colours = overlay.colours;
    let size = vec2((14.0 * unit).min(layout.title.width()), 5.4 * unit);
    let area = Rect::around(layout.frame.center(), size);
    overlay.card(area.inflate(0.2 * unit), 0.7 * unit, colours.ink);
    overlay.card(area, 0.5 * unit, colours.paper);

    let mut inside = area.inflate(-0.5 * unit);
    let title = say!(overlay, "planning", percent = (100.0 * fraction) as u8);
    overlay.write(title, inside.cut_top(1.7 * unit), overlay.bold(1.15).centred());
    let mut bar = inside.cut_top(0.5 * unit);
    overlay.card(bar, unit, colours.line);
    overlay.card(bar.cut_left(fraction * bar.width()), unit, colours.accent);

    let button = inside.cut_bottom(1.7 * unit);
    let name = say!(overlay, "stop-planning");
    overlay.control("stop-planning", &name, button, Weight::Plain, PlannerRequest::Stop);
    overlay.card(button, 0.4 * unit, colours.line);
    overlay.write(name, button.padded(0.3 * unit, 0.0), overlay.plain(0.95).centred());
}
