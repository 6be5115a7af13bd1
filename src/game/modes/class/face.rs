//! How one cell of the class table looks.

use crate::{
    files::text::printable,
    game::{core::*, draw::palette, ui::*},
    grade::{Cell, Column, Mark},
    pack::MOST_STARS,
};
use egui::{
    Align, Align2, Color32, FontId, Rect, TextStyle,
    text::{LayoutJob, TextWrapping},
    vec2,
};

/// A cell that is at least this many points wide has room for its reason or its ticks.
pub(super) const ROOMY_CELL: f32 = 130.0;
pub(super) const PADDING: f32 = 8.0;

/// How a cell looks.
pub(super) struct Face {
    pub(super) fill: Color32,
    /// A few signs that tell the mark without its colour.
    pub(super) sign: String,
    pub(super) ink: Color32,
    /// What follows the sign, where there is room.
    pub(super) detail: String,
}

impl Face {
    pub(super) fn of(cell: Option<&Cell>, column: &Column, panel: &PanelContext) -> Self {
        let language = panel.language();
        let colours = panel.colours();
        let blank = |sign: &str| Self {
            fill: Color32::TRANSPARENT,
            sign: sign.into(),
            ink: colour(colours.faint_ink),
            detail: String::new(),
        };
        let Some(cell) = cell else { return blank("–") };
        let Some(mark) = cell.mark() else { return blank("…") };
        let reason = mark.reason().map(|reason| reason.get(language).to_owned());
        let (sign, detail) = match (mark, column) {
            (Mark::Missing, _) => return blank("–"),
            (Mark::Passed(pass), _) => {
                let stars =
                    "★".repeat(pass.stars.into()) + &"☆".repeat((MOST_STARS - pass.stars).into());
                let size = pass.size;
                let scores = match pass.points {
                    Some(points) => {
                        say!(language, "class-points", points = points.to_string(), size)
                    }
                    None => say!(language, "class-scores", ticks = pass.ticks, size),
                };
                (
                    stars,
                    if cell.solution_shown {
                        say!(language, "class-helped", scores)
                    } else {
                        scores
                    },
                )
            }
            (Mark::Sorted(result), Column::Sort(_, trials)) => {
                let mean = result
                    .mean_ticks
                    .map(|mean| say!(language, "class-mean", ticks = mean.round() as u64));
                (format!("{}/{trials}", result.sorted_trials), mean.or(reason).unwrap_or_default())
            }
            (Mark::Guessed { is_right, words }, _) => {
                (if *is_right { "○" } else { "×" }.into(), words.get(language).to_owned())
            }
            (Mark::NotRun(_), _) => ("!".into(), reason.unwrap_or_default()),
            _ => ("×".into(), reason.unwrap_or_default()),
        };
        let tint = match (mark.has_passed(), cell.solution_shown) {
            (true, true) => palette::GOLD,
            (true, false) => colours.good,
            (false, _) => colours.bad,
        };
        let ink = if mark.has_passed() { colours.ink } else { colours.bad };
        Self { fill: colour(colours.wash(tint)), sign, ink: colour(ink), detail }
    }

    pub(super) fn draw(&self, ui: &Ui, panel: &PanelContext, area: Rect) {
        ui.painter().rect_filled(area.shrink(2.0), 7, self.fill);
        let inside = area.shrink2(vec2(PADDING + 2.0, 0.0));
        if area.width() < ROOMY_CELL {
            write(ui, &self.sign, inside, Align::Center, bold(ui), self.ink);
            return;
        }
        let end = write(ui, &self.sign, inside, Align::Min, bold(ui), self.ink);
        let ink = panel.colour(|colours| colours.ink);
        write(
            ui,
            &self.detail,
            inside.with_min_x(end + PADDING),
            Align::Min,
            FontId::proportional(13.0),
            ink,
        );
    }
}

/// Writes one line in `area`, and cuts it short if it must. Returns where it ends.
pub(super) fn write(
    ui: &Ui,
    text: &str,
    area: Rect,
    align: Align,
    font: FontId,
    ink: Color32,
) -> f32 {
    let mut job = LayoutJob::simple_singleline(printable(text), font, ink);
    job.wrap = TextWrapping::truncate_at_width(area.width().max(0.0));
    let galley = ui.painter().layout_job(job);
    let place = Align2([align, Align::Center]).align_size_within_rect(galley.size(), area);
    ui.painter().galley(place.min, galley, ink);
    place.right()
}

pub(super) fn bold(ui: &Ui) -> FontId {
    FontId::new(15.0, TextStyle::Heading.resolve(ui.style()).family)
}
