//! The list of names that opens under a word as it is typed.

use super::{colouring::FONT_SIZE, reference};
use crate::{
    game::ui::{PanelContext, egui},
    script::editing::{Completions, Entry},
};
use egui::{Button, Rect, RichText, Ui, vec2};

/// The most names that are shown at once.
const ROWS: usize = 6;
/// The list's width, in points.
const WIDTH: f32 = 290.0;

/// An open list of the names that could finish the word at the cursor.
#[derive(Clone)]
pub(super) struct Completion {
    pub(super) found: Completions,
    /// The index of the name that Tab or Enter would take.
    pub(super) chosen: usize,
    /// Where the list was last shown.
    pub(super) rect: Rect,
}

impl Completion {
    pub(super) fn of(found: Completions) -> Self {
        Self { found, chosen: 0, rect: Rect::NOTHING }
    }
}

/// Shows the names, and explains the chosen one. Returns whether a name was clicked.
pub(super) fn show(ui: &mut Ui, panel: &PanelContext, completion: &mut Completion) -> bool {
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 18.0;
    let Completion { found, chosen, .. } = completion;
    let mut is_clicked = false;
    // The list scrolls just far enough to have the chosen name in its last row.
    let first = (*chosen + 1).saturating_sub(ROWS);
    for (index, candidate) in found.candidates.iter().enumerate().skip(first).take(ROWS) {
        let name = RichText::new(&candidate.name).monospace().size(FONT_SIZE - 1.0);
        let key = RichText::new(if index == *chosen { "Tab" } else { "" }).small().weak();
        let row =
            Button::selectable(index == *chosen, name).right_text(key).sense(egui::Sense::CLICK);
        if ui.add(row.truncate().min_size(vec2(WIDTH, 0.0))).clicked() {
            *chosen = index;
            is_clicked = true;
        }
    }
    if let Some(candidate) = found.candidates.get(*chosen)
        && let Some(entry) = Entry::named(&candidate.name)
    {
        ui.separator();
        reference::explain(ui, panel, entry);
    }
    is_clicked
}
