//! Says whether the open level is proved, with the buttons that play it.

use super::{
    PackRequest, form::Form, limits_page::par_for, proofs::Status, solving::is_solved_by_playing,
};
use crate::{
    game::{core::*, ui::*},
    pack::LevelFile,
};
use egui::{Pos2, Stroke, vec2};

/// The radius of a level's mark, in points.
const RADIUS: f32 = 8.5;

pub(super) fn show(ui: &mut Ui, form: &mut Form, status: Status, level: &mut LevelFile) {
    let pass = form.proof.and_then(|proof| proof.pass);
    let words = match (status, pass, form.flaw()) {
        (Status::Proved, Some(pass), _) => {
            say!(form.panel, "maker-proved-in", ticks = pass.ticks, size = pass.size)
        }
        (Status::Faulty, _, Some(flaw)) if flaw.key == "solution" => {
            say!(form.panel, "maker-status-solution-fails")
        }
        _ => say!(form.panel, status.text_id()),
    };
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        let (_, square) = ui.allocate_space(egui::Vec2::splat(2.0 * RADIUS));
        draw_status(ui, form.panel, status, square.center());
        ui.add(egui::Label::new(words).wrap());
    });
    if let Some(pass) = pass
        && level.par.is_none()
        && pass.points.is_none()
        && form.panel.button(ui, "maker-offer-par")
    {
        level.par = Some(par_for(pass.ticks));
    }
    let panel = &mut *form.panel;
    let is_played = is_solved_by_playing(level);
    ui.columns(1 + usize::from(is_played), |columns| {
        if panel.big_button(&mut columns[0], "maker-try", panel.colours().raised) {
            panel.send(PackRequest::TryAsStudent);
        }
        if is_played && panel.main_button(&mut columns[1], "maker-solve") {
            panel.send(PackRequest::Solve);
        }
    });
}

/// Draws a level's mark. Each has its own shape, so that colour is not needed to tell them apart.
pub(super) fn draw_status(ui: &Ui, panel: &PanelContext, status: Status, centre: Pos2) {
    let painter = ui.painter();
    let colours = panel.colours();
    let stroke = Stroke::new(2.0, colour(colours.paper));
    let at = |x, y| centre + vec2(x, y);
    match status {
        Status::Proved => {
            painter.circle_filled(centre, RADIUS, colour(colours.good));
            painter.line(vec![at(-4.0, 0.0), at(-1.0, 3.2), at(4.2, -3.2)], stroke);
        }
        Status::Faulty => {
            painter.circle_filled(centre, RADIUS, colour(colours.bad));
            painter.line_segment([at(0.0, -5.0), at(0.0, 1.5)], stroke);
            painter.circle_filled(at(0.0, 4.2), 1.3, stroke.color);
        }
        Status::Unsolved | Status::NoTask => {
            painter.circle_stroke(
                centre,
                RADIUS - 2.0,
                Stroke::new(1.5, colour(colours.faint_ink)),
            );
        }
        Status::Checking => {
            for x in [-5.0, 0.0, 5.0] {
                painter.circle_filled(at(x, 0.0), 1.5, colour(colours.faint_ink));
            }
        }
    }
}
