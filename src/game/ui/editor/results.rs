//! What lies under the code: the error, the run's notes and its output.

use super::watched::Watched;
use crate::{
    game::{
        core::*,
        draw::palette,
        ui::{PanelContext, egui, logged},
    },
    script::{LineHistory, Warning},
};
use egui::{Color32, Label, RichText, ScrollArea, Sense, Ui};

/// The height of one line of output, in points.
const LOG_ROW: f32 = 18.0;
pub(super) const TEXT_SIZE: f32 = 14.0;
pub(super) const GAP: f32 = 4.0;
/// In an editor lower than this, the output starts with fewer rows.
pub(super) const LOW_EDITOR: f32 = 450.0;

/// Makes a plain panel under the code. Each strip goes above those made before it.
pub(super) fn strip(id: &str) -> egui::Panel {
    let margin = egui::Margin { top: GAP as i8, ..egui::Margin::ZERO };
    let panel = egui::Panel::bottom(strip_id(id)).resizable(false);
    panel.frame(egui::Frame::NONE.inner_margin(margin)).show_separator_line(false)
}

pub(super) fn strip_id(id: &str) -> egui::Id {
    egui::Id::new(("editor", id))
}

/// Shows the run's output and notes. Returns the file and line of a note that was
/// clicked.
pub(super) fn show(
    ui: &mut Ui,
    panel: &mut PanelContext,
    watched: &Watched,
    is_simple: bool,
    shows_notes: bool,
) -> Option<(String, u32)> {
    let history = watched.run.history()?;
    let room = ui.available_height();
    output(ui, panel, watched, history, is_simple);
    // A phone has room for the error or the notes, but not for both.
    let hides_notes = crate::game::ui::is_narrow(ui.ctx()) && watched.run.error().is_some();
    let clicked = if !shows_notes || hides_notes {
        None
    } else {
        notes(ui, panel, watched.run.warnings(), room)
    };

    clicked.map(|note| (note.file.clone(), note.line))
}

/// Shows what the script has printed up to the playhead.
fn output(
    ui: &mut Ui,
    panel: &mut PanelContext,
    watched: &Watched,
    history: &LineHistory,
    is_simple: bool,
) {
    let now = if watched.has_ended { Some(history.range().end) } else { watched.cursor.event };
    let count = history.printed_count(now.unwrap_or_default());
    let room = ui.available_height();
    if count == 0 {
        return;
    }
    let most_rows = if room < LOW_EDITOR { 2 } else { 4 };
    let rows = history.printed_count(history.range().end).min(most_rows);
    let height = rows as f32 * LOG_ROW + 3.0 * GAP;
    let place = if is_simple {
        strip("short output").exact_size(height)
    } else {
        let least = LOG_ROW + 3.0 * GAP;
        let header = LOG_ROW + 2.0 * GAP;
        let place = strip(&format!("output {rows}")).resizable(true).default_size(height + header);
        place.size_range(least + header..=(0.7 * room).max(least + header))
    };
    place.show(ui, |ui| {
        ui.spacing_mut().interact_size.y = LOG_ROW;
        ui.spacing_mut().item_spacing.y = GAP;
        if !is_simple {
            ui.horizontal(|ui| {
                panel.remark(ui, say!(panel, "editor-output", count));
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    let copy = RichText::new(say!(panel, "editor-copy-output")).small();
                    if logged("editor-copy-output", ui.small_button(copy)).clicked() {
                        panel.copy(history.printed(0..count).collect::<Vec<_>>().join("\n"));
                    }
                });
            });
        }
        card(ui.visuals().extreme_bg_color).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0);
            area.stick_to_bottom(true).show_rows(ui, LOG_ROW, count, |ui, rows| {
                for line in history.printed(rows) {
                    let line = RichText::new(line.replace(char::is_control, " ")).monospace();
                    let line = line.size(TEXT_SIZE).line_height(Some(LOG_ROW));
                    ui.add(Label::new(line.color(panel.colour(|colours| colours.good))).extend());
                }
            });
        });
    });
}

fn card(fill: Color32) -> egui::Frame {
    egui::Frame::new()
        .fill(fill)
        .corner_radius(7)
        .inner_margin(egui::Margin::symmetric(8, GAP as i8))
}

/// Shows the run's warnings, and returns the one that was clicked.
fn notes<'a>(
    ui: &mut Ui,
    panel: &PanelContext,
    notes: &'a [Warning],
    room: f32,
) -> Option<&'a Warning> {
    let texts: Vec<_> =
        notes.iter().map(|note| note.short_message().say(panel.language())).collect();
    let fill = panel.colour(|colours| colours.wash(colours.cool));
    let clicked = messages(ui, "notes", texts, fill, 0.17 * room)?;
    notes.get(clicked)
}

/// Shows an error, and returns whether it was clicked.
pub(super) fn error(ui: &mut Ui, panel: &PanelContext, text: String) -> bool {
    let fill = panel.colour(|colours| colours.wash(palette::ALARM));
    messages(ui, "error", vec![text], fill, 0.4 * ui.available_height()).is_some()
}

/// A card of texts, which scroll if they are higher than `most_height`. Returns which was clicked.
fn messages(
    ui: &mut Ui,
    id: &str,
    texts: Vec<String>,
    fill: Color32,
    most_height: f32,
) -> Option<usize> {
    // The texts are measured first, since a panel would otherwise take a frame to find its height.
    let font = egui::FontId::proportional(TEXT_SIZE);
    let width = ui.available_width() - 24.0;
    let lay_out = |text| ui.painter().layout(text, font.clone(), ui.visuals().text_color(), width);
    let galleys: Vec<_> = texts.into_iter().map(lay_out).collect();
    let heights = galleys.iter().map(|galley| galley.size().y);
    let height = heights.reduce(|above, next| above + GAP + next)?;
    let mut clicked = None;
    strip(id).exact_size(height.min(most_height.max(LOG_ROW)) + 3.0 * GAP).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        card(fill).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                for (index, galley) in galleys.into_iter().enumerate() {
                    let label = ui.add(Label::new(galley).sense(Sense::click()));
                    if label.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                        clicked = Some(index);
                    }
                }
            })
        })
    });
    clicked
}
