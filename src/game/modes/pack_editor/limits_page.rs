//! The page for a level's limits and its par.

use super::form::Form;
use crate::{
    game::{core::*, ui::*},
    pack::{LevelFile, Par},
};

/// What a limit starts as, unless the solution suggests a number.
const USUAL_LIMIT: u64 = 20;
/// The largest number that can be entered.
const LARGEST: u64 = 1_000_000_000;

/// Returns the par that gives a solution of so many ticks three stars, and half as many again two.
pub(super) fn par_for(ticks: u64) -> Par {
    Par { three: ticks, two: ticks + ticks.div_ceil(2) }
}

pub(super) fn show(ui: &mut Ui, form: &mut Form, level: &mut LevelFile) {
    let pass = form.proof.and_then(|proof| proof.pass);
    let has_field = level.test.example.is_some();
    let limits = &mut level.test.limits;
    form.section(ui, "maker-limits");
    for (key, limit, least, first) in [
        ("swaps", &mut limits.swaps, 0, USUAL_LIMIT),
        ("moves", &mut limits.moves, 0, USUAL_LIMIT),
        ("ticks", &mut limits.ticks, 0, pass.map_or(USUAL_LIMIT, |pass| 2 * pass.ticks)),
        ("measures", &mut limits.measures, 0, USUAL_LIMIT),
        ("drones", &mut limits.drones, 1, 1),
        ("size", &mut limits.size, 1, pass.map_or(USUAL_LIMIT, |pass| pass.size.max(1))),
    ] {
        if !has_field && !["ticks", "size"].contains(&key) {
            continue;
        }
        let id = format!("maker-limit-{key}");
        ui.horizontal(|ui| {
            switch(ui, form, &id, limit, first);
            if let Some(most) = limit {
                number(ui, form, &id, most, least);
            }
        });
    }
    // It is often a new limit that the solution no longer keeps to.
    ui.push_id("limits", |ui| form.mistake(ui, &["limits", "solution"]));

    // A bot's stars go by its points.
    if level.test.games.is_some() {
        return;
    }
    ui.add_space(6.0);
    form.section(ui, "maker-par");
    let suggested = pass.map(|pass| par_for(pass.ticks));
    switch(ui, form, "maker-has-par", &mut level.par, suggested.unwrap_or(par_for(USUAL_LIMIT)));
    let Some(par) = &mut level.par else { return };
    for (id, ticks) in [("maker-par-three", &mut par.three), ("maker-par-two", &mut par.two)] {
        ui.horizontal(|ui| {
            ui.label(say!(form.panel, id));
            number(ui, form, id, ticks, 0);
        });
    }
    par.two = par.two.max(par.three);
    if let Some(suggested) = suggested
        && suggested.three != par.three
        && form.panel.button(ui, "maker-offer-par")
    {
        *par = suggested;
    }
}

/// A box that is ticked while there is a `value`. Ticking it gives it the value `first`.
fn switch<T>(ui: &mut Ui, form: &Form, id: &str, value: &mut Option<T>, first: T) {
    let mut is_on = value.is_some();
    if logged(id, ui.checkbox(&mut is_on, say!(form.panel, id))).changed() {
        *value = is_on.then_some(first);
    }
}

/// A number at the right end of a row, which the text `id` names.
fn number(ui: &mut Ui, form: &Form, id: &str, value: &mut u64, least: u64) {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        let field = egui::DragValue::new(value)
            .range(least..=LARGEST)
            .clamp_existing_to_range(false)
            .update_while_editing(false);
        let field = ui.add_sized(egui::vec2(84.0, row_height(ui)), field);
        logged(&format!("{id}-number"), named(field, &say!(form.panel, id)));
    });
}
