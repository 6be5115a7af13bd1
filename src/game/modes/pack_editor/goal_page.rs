//! The page that says what a script must do, and what it is tried on.

use super::{drafts, form::Form};
use crate::{
    game::{core::*, ui::*},
    pack::{COMMON_GOALS, FieldsFile, LevelFile, TestFile},
    phrase::Phrase,
};

/// Stands for a check of the teacher's own among the goals' names.
const OWN_GOAL: &str = "own";

pub(super) fn show(ui: &mut Ui, form: &mut Form, level: &mut LevelFile) {
    if level.test.function.is_some() {
        return function(ui, form, level);
    }
    if level.test.rules.is_none() && level.test.games.is_none() {
        goal(ui, form, level);
        ui.add_space(6.0);
        other_fields(ui, form, level);
    }
    ui.add_space(6.0);
    if let Some(solution) = &mut level.solution {
        form.section(ui, "maker-solution");
        form.code(ui, "solution", solution);
    }
}

fn goal(ui: &mut Ui, form: &mut Form, level: &mut LevelFile) {
    form.panel.heading(ui, "maker-goal");
    let names = COMMON_GOALS.iter().map(|&(name, _)| name).chain([OWN_GOAL]);
    let choices = Vec::from_iter(names.map(|name| (name, format!("maker-goal-{name}"))));
    let chosen = level.test.goal.clone().unwrap_or(OWN_GOAL.into());
    if let Some(name) = form.panel.choice(ui, "maker-goal", &chosen.as_str(), &choices)
        && name != chosen
    {
        change_goal(form, level, name);
    }
    if let Some(check) = &mut level.test.check {
        form.code(ui, "check", check);
        form.fold(ui, "maker-about-run", false, |ui, form| {
            form.panel.remark(ui, say!(form.panel, "maker-about-run-explained"));
        });
    }
    ui.push_id("goal", |ui| {
        form.mistake(ui, &["goal"]);
        if form.proof.is_some_and(|proof| proof.passes_idle) {
            form.warning(ui, say!(form.panel, "maker-passes-idle"));
        }
    });
}

/// Gives the level another goal. A task that the teacher has not written follows the goal.
fn change_goal(form: &mut Form, level: &mut LevelFile, name: &str) {
    let language = form.panel.language();
    let is_usual = |goal: &String| {
        Language::ALL.iter().any(|&language| level.task == drafts::usual_task(goal, language))
    };
    if drafts::is_blank(&level.task) || level.test.goal.as_ref().is_some_and(is_usual) {
        level.task =
            if name == OWN_GOAL { Phrase::default() } else { drafts::usual_task(name, language) };
    }
    switch_code(form, (&level.id, "check"), &mut level.test.check, name == OWN_GOAL);
    level.test.goal = (name != OWN_GOAL).then(|| name.to_owned());
}

/// Sets a level's code aside, or if it `is_wanted` brings it back. At first it is a template.
fn switch_code(
    form: &mut Form,
    (level, key): (&str, &'static str),
    code: &mut Option<String>,
    is_wanted: bool,
) {
    let place = (level.to_owned(), key);
    if let Some(old) = code.take() {
        form.view.set_aside.insert(place.clone(), old);
    }
    if is_wanted {
        let earlier = form.view.set_aside.remove(&place);
        *code = Some(earlier.unwrap_or_else(|| drafts::template(key, form.panel.language())));
    }
}

/// Shows the choice of the fields that a script is tried on besides the example.
fn other_fields(ui: &mut Ui, form: &mut Form, level: &mut LevelFile) {
    let test = &mut level.test;
    let family =
        if let Some(FieldsFile::Family(name)) = &test.fields { Some(name.as_str()) } else { None };
    let is_listed = matches!(test.fields, Some(FieldsFile::Listed(_)));
    let is_generated = test.generator.is_some();
    let is_alone = family.is_none_or(|name| name == "example") && !is_listed && !is_generated;
    // What was picked: the new value of `fields`, and whether there is to be a generator.
    let mut picked = None;
    form.panel.heading(ui, "maker-fields");
    if form.radio(ui, "maker-fields-one", is_alone) {
        picked = Some((None, false));
    }
    if form.radio(ui, "maker-fields-any", family == Some("any")) {
        picked = Some((Some(FieldsFile::Family("any".into())), false));
    }
    if let Some(name) = family.filter(|name| !["any", "example"].contains(name)) {
        _ = ui.radio(true, say!(form.panel, "maker-fields-family", name));
    }
    form.fold(ui, "maker-fields-more", is_listed || is_generated, |ui, form| {
        if form.radio(ui, "maker-fields-listed", is_listed) {
            picked = Some((Some(FieldsFile::Listed(Vec::from_iter(test.example.clone()))), false));
        }
        if is_listed {
            form.panel.remark(ui, say!(form.panel, "maker-fields-listed-explained"));
        }
        if form.radio(ui, "maker-fields-generated", is_generated) {
            picked = Some((None, true));
        }
        if let Some(generator) = &mut test.generator {
            form.code(ui, "generator", generator);
        }
    });
    ui.push_id("fields", |ui| form.mistake(ui, &["fields"]));
    if let Some((fields, has_generator)) = picked {
        test.fields = fields;
        switch_code(form, (&level.id, "generator"), &mut test.generator, has_generator);
    }
}

/// Shows the name, the solution and the cases of a level that asks for a function.
fn function(ui: &mut Ui, form: &mut Form, level: &mut LevelFile) {
    let LevelFile { test: TestFile { function: Some(name), cases, answers, .. }, solution, .. } =
        level
    else {
        return;
    };
    form.panel.heading(ui, "maker-function");
    let old_name = name.clone();
    let field = text_line(ui, name).font(egui::TextStyle::Monospace).id_salt("function");
    if form.panel.named("maker-function", outlined(ui, field)).changed()
        && let Some(solution) = solution
    {
        *solution = solution.replace(&format!("def {old_name}("), &format!("def {name}("));
    }
    form.section(ui, "maker-function-solution");
    form.optional_code(ui, "solution", solution);
    if solution.is_some() {
        *answers = None;
    }
    form.section(ui, "maker-cases");
    form.optional_code(ui, "cases", cases);
    form.mistake(ui, &["function", "answers"]);
}
