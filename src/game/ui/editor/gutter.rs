//! The strip beside the code: each line's cost, its number and its breakpoint.

use super::marks::{Marks, tinted};
use crate::{
    game::{
        core::*,
        draw::palette::{self, Palette},
        farm::CodeRequest,
        ui::{PanelContext, colour, egui},
    },
    scene::Clock,
    script::{LineCost, Profile, editing::next_code_line},
};
use egui::{
    Align2, Color32, FontId, Painter, Rect, Sense, Ui, WidgetInfo, WidgetType,
    text_edit::TextEditOutput, vec2,
};

/// The width of the column that shows each line's cost, in points.
const COST_COLUMN_WIDTH: f32 = 38.0;
const NUMBER_SIZE: f32 = 12.0;
const DIGIT_WIDTH: f32 = 7.3;
/// A line stands out if it costs this share of what the costliest does.
const COSTLY: f32 = 0.5;

/// Returns the width of the gutter for a text of so many lines.
pub(super) fn width(lines: usize, marks: &Marks) -> f32 {
    // There is always room for two digits.
    let digits = lines.max(10).ilog10() + 1;
    (12.0 + DIGIT_WIDTH * digits as f32 + cost_column_width(marks)).round()
}

fn cost_column_width(marks: &Marks) -> f32 {
    if marks.has_cost_column { COST_COLUMN_WIDTH } else { 0.0 }
}

/// Draws the gutter beside the lines that are in view. A click on it toggles a breakpoint.
pub(super) fn show(
    ui: &Ui,
    panel: &mut PanelContext,
    area: Rect,
    output: &TextEditOutput,
    marks: &Marks,
) {
    let painter = ui.painter_at(area);
    let colours = panel.colours();
    let rows = &output.galley.rows;
    let first = rows.partition_point(|row| row.max_y() + output.galley_pos.y <= area.top());
    for (line, row) in (first as u32 + 1..).zip(&rows[first..]) {
        let heights = row.rect().translate(output.galley_pos.to_vec2()).y_range();
        let row = Rect::from_x_y_ranges(area.x_range(), heights);
        if row.top() >= area.bottom() {
            break;
        }
        let split = row.left() + cost_column_width(marks);
        let (cost_column, number) = row.split_left_right_at_x(split);
        let mut has_breakpoint = false;
        let mut is_hovered = false;
        if let Some(file) = marks.file {
            let id = output.response.id.with(("line", line));
            let mut response = ui.interact(row.intersect(area), id, Sense::CLICK);
            has_breakpoint = marks.debugger.breakpoints.contains(&(file, line));
            is_hovered = response.hovered();
            let name = || say!(panel, "editor-breakpoint", line);
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::Checkbox, true, has_breakpoint, name())
            });
            let profile = if marks.has_cost_column { marks.profile } else { None };
            let cost = profile.and_then(|profile| Some((profile, profile.line(file, line)?)));
            if let Some((profile, cost)) = cost {
                let (own, costliest) = match marks.clock {
                    Clock::Ticks => (cost.ticks, profile.most_ticks()),
                    Clock::GameTicks => (cost.game_ticks, profile.costliest()),
                };
                draw_cost(&painter, colours, cost_column, own, costliest);
            }
            response = response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_ui(|ui| {
                if let Some((profile, cost)) = cost {
                    ui.label(describe(panel, profile, cost, marks.clock));
                }
                ui.weak(name());
            });
            if response.clicked() {
                let toggled =
                    if has_breakpoint { line } else { next_code_line(output.galley.text(), line) };
                panel.send(CodeRequest::ToggleBreakpoint(file, toggled));
            }
        }
        if has_breakpoint || is_hovered {
            let fill = tinted(colours, palette::ALARM, if has_breakpoint { 1.0 } else { 0.2 });
            painter.rect_filled(number.shrink2(vec2(2.0, 1.5)), 9, fill);
        }
        let ink = if has_breakpoint { Color32::WHITE } else { colour(colours.faint_ink) };
        let at = number.right_center() - vec2(6.0, 0.0);
        let font = FontId::monospace(NUMBER_SIZE);
        painter.text(at, Align2::RIGHT_CENTER, line, font, ink);
    }
}

/// Draws a line's cost, over a bar that compares it with the costliest line's.
fn draw_cost(painter: &Painter, colours: &Palette, area: Rect, cost: u64, costliest: u64) {
    if cost == 0 {
        return;
    }
    let share = cost as f32 / costliest.max(1) as f32;
    let area = area.shrink2(vec2(2.0, 2.0));
    let is_costly = share >= COSTLY;
    let bar = area.with_min_x(area.right() - share * area.width());
    let strength = if is_costly { 0.42 } else { 0.25 };
    painter.rect_filled(bar, 3, tinted(colours, colours.accent, strength));
    let ink = colour(if is_costly { colours.ink } else { colours.cool });
    let at = area.right_center() - vec2(2.0, 0.0);
    let font = FontId::proportional(11.0);
    painter.text(at, Align2::RIGHT_CENTER, shortened(cost), font, ink);
}

/// Puts a line's cost into words, for its tooltip.
fn describe(panel: &PanelContext, profile: &Profile, cost: LineCost, clock: Clock) -> String {
    if clock == Clock::Ticks {
        return say!(panel, "editor-line-ticks", ticks = cost.ticks, runs = cost.runs);
    }
    let percent = format!("{:.1}", 100.0 * cost.game_ticks as f64 / profile.total().max(1) as f64);
    say!(panel, "editor-line-cost", ticks = cost.game_ticks, percent, runs = cost.runs)
}

/// Writes a number in four letters at most: `1234567` is `1.2M`.
fn shortened(number: u64) -> String {
    let thousands = number.max(1).ilog10() / 3;
    let unit = ["", "k", "M", "G", "T", "P", "E"][thousands as usize];
    let power = 1000u64.pow(thousands);
    match number / power {
        whole @ 0..10 if thousands > 0 => format!("{whole}.{}{unit}", number / (power / 10) % 10),
        whole => format!("{whole}{unit}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_count_fits_in_four_letters() {
        let counts = [0, 999, 1_000, 12_345, 999_999, 1_250_000, u64::MAX];
        assert_eq!(counts.map(shortened), ["0", "999", "1.0k", "12k", "999k", "1.2M", "18E"]);
    }
}
