//! All of the class table's screen but its grid: the buttons, what is marked against, and a welcome.

use super::{Basis, ClassRequest, ClassTable, basis::SEED, grid, watching::FEWEST_RACERS};
use crate::{
    farm::Extent,
    files::text::printable,
    game::{
        core::*,
        platform::{OpenDialog, ScriptFolder},
        ui::*,
    },
    grade::USUAL_TRIALS,
    pack::Pack,
    store::HandIns,
};
use bevy::prelude::{InMut, Res};
use egui::{Align, ComboBox, Layout, RichText, UiBuilder, vec2};
use std::{ops::RangeInclusive, sync::Arc};

/// The sides of field that a plain sort can have.
const SIDES: RangeInclusive<u8> = 1..=32;
/// The width of a menu, in points, as are the other sizes here.
const MENU_WIDTH: f32 = 220.0;
const STEPPER_WIDTH: f32 = 160.0;
const WIDEST_PAGE: f32 = 1500.0;
const WELCOME_WIDTH: f32 = 520.0;
/// The tooltip names this many of the files that were left out.
const MOST_FILES_NAMED: usize = 20;

/// Shows the top bar's buttons.
pub(super) fn actions(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    table: Res<ClassTable>,
    saved: Res<Saved<HandIns>>,
) {
    if table.students().is_empty() {
        return;
    }
    if panel.bar_button(ui, "class-add") {
        OpenDialog::open(&mut panel);
    }
    // A file with marks still missing would pass for a whole one.
    ui.add_enabled_ui(!table.is_busy(), |ui| panel.action(ui, "export-csv", ClassRequest::Export));
    if panel.bar_button(ui, "class-clear") {
        ask_to_clear(&mut panel, saved.pasted.len());
    }
    let ticked = table.students().iter().filter(|student| table.is_ticked(student)).count();
    if ticked >= FEWEST_RACERS && matches!(table.basis, Basis::Sort(_)) {
        panel.main_action(ui, "class-race", ClassRequest::Race);
    } else if let Some(folder) = &table.folder_of_sorts {
        panel.action(ui, "start-one", Open(ScriptFolder(folder.clone())));
    }
}

/// Clears the table, but asks first if that would forget any pasted link.
fn ask_to_clear(panel: &mut PanelContext, count: usize) {
    if count == 0 {
        return panel.send(ClassRequest::Clear);
    }
    panel.dialog.open(move |ui, panel| {
        panel.heading(ui, "class-clear-heading");
        ui.label(say!(panel, "class-clear-explained", count));
        if panel.confirm(ui, "class-clear-confirm", None) {
            panel.send(ClassRequest::Clear);
            ui.close();
        }
    });
}

pub(super) fn show(InMut(ui): InMut<Ui>, mut panel: PanelContext, table: Res<ClassTable>) {
    let margin = if is_narrow(ui.ctx()) { 4.0 } else { 16.0 };
    let mut card = ui.max_rect().shrink(margin);
    if table.students().is_empty() {
        card = egui::Rect::from_center_size(
            card.center(),
            card.size().min(vec2(WELCOME_WIDTH, 330.0)),
        );
    }
    let card = card.shrink2(vec2((card.width() - WIDEST_PAGE).max(0.0) / 2.0, 0.0));
    if card.size().min_elem() < 100.0 {
        return;
    }
    ui.painter().rect_filled(card, 14, panel.colour(|colours| colours.paper));
    let ui =
        &mut ui.new_child(UiBuilder::new().id_salt("class").max_rect(card.shrink(margin.max(8.0))));
    if table.students().is_empty() {
        return welcome(ui, &mut panel, &table);
    }
    ui.horizontal_wrapped(|ui| {
        choose_basis(ui, &mut panel, &table);
        status(ui, &panel, &table);
    });
    ui.add_space(4.0);
    grid::show(ui, &mut panel, &table);
}

/// Says what the table takes, while it is empty.
fn welcome(ui: &mut Ui, panel: &mut PanelContext, table: &ClassTable) {
    ui.with_layout(Layout::top_down(Align::Center), |ui| {
        let accent = panel.colour(|colours| colours.accent);
        ui.add_space(6.0);
        ui.label(RichText::new(say!(panel, "class-welcome")).heading().size(24.0).color(accent));
        ui.add_space(6.0);
        ui.label(RichText::new(say!(panel, "class-explained")).size(16.0));
        ui.add_space(4.0);
        panel.remark(ui, say!(panel, "class-what-is-kept"));
    });
    ui.with_layout(Layout::bottom_up(Align::Center), |ui| {
        if panel.main_button(ui, "class-add") {
            OpenDialog::open(panel);
        }
        if table.is_preparing() {
            ui.spinner();
        }
    });
}

/// Shows the menu of what to mark against, and then a pack's levels or a sort's shape.
fn choose_basis(ui: &mut Ui, panel: &mut PanelContext, table: &ClassTable) {
    let language = panel.language();
    let shown = table.shown_basis();
    ui.label(say!(panel, "class-mark-against"));
    let lines = || {
        let mut all = table.choices();
        let first_lesson =
            all.iter().rposition(|it| matches!(it, Basis::Pack(..))).map_or(0, |last| last + 1);
        all.insert(first_lesson, Basis::default());
        all.into_iter()
            .map(|basis| (basis.title(language), basis.is_version_of(shown), basis))
            .collect()
    };
    menu(ui, panel, "class-mark-against", shown.title(language), lines);
    match shown {
        Basis::Pack(pack, only) => choose_level(ui, panel, pack, *only),
        Basis::Sort(extent) => choose_shape(ui, panel, *extent),
        Basis::Lesson(_) => {}
    }
}

fn choose_level(ui: &mut Ui, panel: &mut PanelContext, pack: &Arc<Pack>, only: Option<usize>) {
    let language = panel.language();
    let title = |index: Option<usize>| match index.and_then(|index| pack.levels().nth(index)) {
        Some(level) => level.title(language).to_owned(),
        None => say!(language, "class-all-levels"),
    };
    let lines = || {
        let indices = [None].into_iter().chain(pack.levels().map(|level| Some(level.index())));
        indices
            .map(|index| (title(index), index == only, Basis::Pack(pack.clone(), index)))
            .collect()
    };
    if pack.levels().count() > 1 {
        menu(ui, panel, "class-levels", title(only), lines);
    }
}

/// A menu whose `lines` each have a title, whether they are chosen, and what they mark against.
fn menu(
    ui: &mut Ui,
    panel: &mut PanelContext,
    id: &str,
    shown: String,
    lines: impl FnOnce() -> Vec<(String, bool, Basis)>,
) {
    let menu =
        ComboBox::from_id_salt(id).selected_text(shown).width(MENU_WIDTH).height(420.0).truncate();
    let menu = ui.allocate_ui(vec2(MENU_WIDTH, row_height(ui)), |ui| {
        menu.show_ui(ui, |ui| {
            for (number, (title, is_chosen, basis)) in (1..).zip(lines()) {
                let line = ui.selectable_label(is_chosen, title);
                if logged(&format!("{id}-{number}"), line).clicked() && !is_chosen {
                    panel.send(ClassRequest::MarkAgainst(basis));
                }
            }
        })
    });
    panel.named(id, menu.inner.response);
}

fn choose_shape(ui: &mut Ui, panel: &mut PanelContext, extent: Extent) {
    let mut stepper = |id, side| {
        let room = vec2(STEPPER_WIDTH, row_height(ui));
        ui.allocate_ui_with_layout(room, Layout::top_down(Align::Min), |ui| {
            panel.stepper(ui, id, side, SIDES)
        })
        .inner
    };
    let width = stepper("width", extent.width());
    let height = stepper("height", extent.height());
    if width.or(height).is_some() {
        let extent =
            Extent::clamped(width.unwrap_or(extent.width()), height.unwrap_or(extent.height()));
        panel.send(ClassRequest::MarkAgainst(Basis::Sort(extent)));
    }
}

/// Counts the students, and says how far the marking has come.
fn status(ui: &mut Ui, panel: &PanelContext, table: &ClassTable) {
    let count = table.students().len();
    ui.add_space(8.0);
    if table.is_busy() {
        let done =
            table.students().iter().filter(|student| table.marking.is_ready(student)).count();
        ui.label(
            RichText::new(say!(panel, "class-marking", done, count))
                .color(panel.colour(|colours| colours.accent)),
        );
    } else {
        ui.label(RichText::new(say!(panel, "class-students", count)).strong());
    }
    if matches!(table.basis, Basis::Sort(_)) {
        panel.remark(
            ui,
            say!(panel, "class-sort-explained", trials = USUAL_TRIALS, seed = SEED.to_string()),
        );
    }
    let left_out = &table.marking.roster.left_out;
    if !left_out.is_empty() {
        let note =
            RichText::new(say!(panel, "class-left-out", count = left_out.len())).small().weak();
        ui.label(note).on_hover_ui(|ui| {
            for name in left_out.iter().take(MOST_FILES_NAMED) {
                ui.label(printable(name));
            }
        });
    }
}
