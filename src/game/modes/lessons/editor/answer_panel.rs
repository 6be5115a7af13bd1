//! The side panel's form for a question's answer.

use super::fields::Fields;
use crate::{
    game::{core::*, ui::*},
    scene::{Answer, AnswerForm, AnswerKind, Choice, Step},
};
use egui::{Align, Checkbox, Layout};

fn name_id(kind: AnswerKind) -> &'static str {
    match kind {
        AnswerKind::Choices => "answer-kind-choices",
        AnswerKind::Number => "answer-kind-number",
        AnswerKind::Figure => "answer-kind-figure",
        AnswerKind::Cell => "answer-kind-cell",
        AnswerKind::Slide => "answer-kind-slide",
        AnswerKind::Unanswered => "answer-kind-unanswered",
    }
}

/// Shows the answer to the question on `asking`, whose figures come from `answering`. `worked_out`
/// is that answer as the picture has it.
pub(super) fn show(
    ui: &mut Ui,
    fields: &mut Fields,
    form: &mut AnswerForm,
    asking: &Step,
    answering: &Step,
    worked_out: Option<&Answer>,
) {
    let language = fields.panel.language();
    let kinds = AnswerKind::all_for(asking).into_iter().map(|kind| (kind, name_id(kind).into()));
    if let Some(kind) = fields.panel.choice(ui, "answer-kind", &form.kind, &Vec::from_iter(kinds)) {
        form.kind = kind;
    }
    match form.kind {
        AnswerKind::Choices => return choices(ui, fields, &mut form.choices),
        AnswerKind::Number => {
            fields.text(ui, "answer-number", None, text_line(ui, &mut form.number));
            return;
        }
        AnswerKind::Figure => {
            let label = figure_label(&form.figure, answering, language);
            if let Some(name) = fields.figure_menu(ui, "answer-figure", label, answering) {
                form.figure = name;
            }
        }
        AnswerKind::Cell if !form.cells.is_empty() && fields.panel.button(ui, "answer-clear") => {
            form.cells.clear();
        }
        AnswerKind::Cell | AnswerKind::Slide | AnswerKind::Unanswered => {}
    }
    if let Some(answer) = worked_out {
        fields.panel.remark(ui, say!(language, "answer-is", right = answer.say(language)));
    }
}

/// Names the chosen figure as its menu does, or as a caption would if the menu lacks it.
fn figure_label(name: &str, step: &Step, language: Language) -> String {
    match step.offered_figures(language).into_iter().find(|figure| figure.name == name) {
        Some(figure) => {
            let meaning = figure.meaning.say(language);
            figure.lane.map_or(meaning.clone(), |lane| format!("{lane} › {meaning}"))
        }
        None if name.is_empty() => say!(language, "answer-figure"),
        None => format!("{{{name}}}"),
    }
}

/// A row for each choice: whether it is right, its words, and a button that removes it.
fn choices(ui: &mut Ui, fields: &mut Fields, all: &mut Vec<Choice>) {
    let can_remove = all.len() > AnswerForm::FEWEST_CHOICES;
    let mut removed = None;
    for (index, choice) in all.iter_mut().enumerate() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            right_box(ui, fields.panel, index + 1, choice);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if can_remove && fields.panel.sign_button(ui, "choice-remove", "×") {
                    removed = Some(index);
                }
                fields.phrase(ui, "choice-text", Some(index + 1), 1, &mut choice.text);
            });
        });
    }
    if let Some(index) = removed {
        all.remove(index);
    }
    if all.len() < AnswerForm::MOST_CHOICES && fields.panel.button(ui, "choice-add") {
        all.push(Choice::default());
    }
}

/// The box that is ticked for a right choice. It shows a dash where the game works that out.
fn right_box(ui: &mut Ui, panel: &PanelContext, number: usize, choice: &mut Choice) {
    let is_computed = choice.condition.as_ref().is_some_and(|condition| !condition.is_empty());
    let mut is_right = choice.condition.is_some() && !is_computed;
    let response = ui.add(Checkbox::without_text(&mut is_right).indeterminate(is_computed));
    let name = say!(panel, if is_computed { "choice-computed" } else { "choice-right" });
    let response = logged(&format!("choice-right-{number}"), named(response, &name));
    if response.on_hover_text(name).changed() {
        choice.condition = is_right.then(String::new);
    }
}
