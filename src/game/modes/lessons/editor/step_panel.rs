//! The side panel's form for one step: its words and its pointing, and a question's three parts.

use super::{
    EditRequest, LessonEditor, answer_panel, built_lesson::EditedStep, fields::Fields,
    picking::Picking,
};
use crate::{
    game::{core::*, scene::ScenePlayer, ui::*},
    scene::{FormPart, Phrase, Step, Target, Words},
};
use egui::{Button, RichText};

pub(super) fn show(
    ui: &mut Ui,
    panel: &mut PanelContext,
    editor: &LessonEditor,
    edited: &EditedStep,
    player: &ScenePlayer,
) {
    let original = &edited.original;
    // A question from another lesson may be answered on another board or field.
    let answering = original.explanation.as_deref().unwrap_or(original);
    let mut form = edited.form.clone();
    let fields = &mut Fields { panel, typed_in: None };
    if original.level.is_none() {
        fields.checkbox(ui, "step-asks", &mut form.asks);
    }
    if edited.form.asks {
        part_tabs(ui, fields.panel, editor.part, edited);
    }
    match editor.part {
        FormPart::Words => {
            fields.phrase(ui, "step-heading", None, 1, &mut form.heading);
            let id = match &original.level {
                Some(_) => "step-level-note",
                None if form.asks => "step-question",
                None => "step-caption",
            };
            words(ui, fields, id, &mut form.words, original, editor.picking);
            if form.asks && original.can_play_first() {
                fields.checkbox(ui, "step-plays-first", &mut form.plays_first);
            }
        }
        FormPart::Answer => answer_panel::show(
            ui,
            fields,
            &mut form.answer,
            original,
            answering,
            player.open_answer(),
        ),
        FormPart::Explanation => {
            words(ui, fields, "step-explanation", &mut form.explanation, answering, editor.picking)
        }
    }
    for problem in edited.problems.iter().filter(|problem| problem.part == editor.part) {
        let cause = problem.cause.as_sentence(fields.panel.language());
        ui.colored_label(ui.visuals().error_fg_color, cause);
    }
    if form != edited.form {
        let typed_in = fields.typed_in.take();
        panel.send(EditRequest::Write { form: form.into(), typed_in });
    }
}

/// A tab for each part of a question. One that still needs something is marked.
fn part_tabs(ui: &mut Ui, panel: &mut PanelContext, open: FormPart, edited: &EditedStep) {
    let parts = [
        (FormPart::Words, "step-part-question"),
        (FormPart::Answer, "step-part-answer"),
        (FormPart::Explanation, "step-part-explanation"),
    ];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 0.0;
        ui.columns(parts.len(), |columns| {
            for (ui, (part, id)) in columns.iter_mut().zip(parts) {
                let name = say!(panel, id);
                let label = if edited.problems.iter().any(|problem| problem.part == part) {
                    RichText::new(format!("{name}!")).color(ui.visuals().error_fg_color)
                } else {
                    RichText::new(name)
                };
                let size = [ui.available_width(), ui.spacing().interact_size.y];
                let tab = Button::new(label).selected(part == open).truncate();
                if logged(id, ui.add_sized(size, tab)).clicked() {
                    panel.send(EditRequest::ShowPart(part));
                }
            }
        });
    });
}

/// A caption's field, with the menu of computed numbers and the pointing that `step` allows.
fn words(
    ui: &mut Ui,
    fields: &mut Fields,
    id: &str,
    words: &mut Words,
    step: &Step,
    picking: Option<Picking>,
) {
    fields.phrase(ui, id, None, 4, &mut words.caption);
    if step.subject.is_none() {
        return;
    }
    let language = fields.panel.language();
    let label = say!(language, "step-figure");
    if let Some(name) = fields.figure_menu(ui, "step-figure", label, step) {
        let typed = words.caption.get(language).trim_end_matches(' ');
        words.caption = Phrase::Any(format!("{typed} {{{name}}}").trim_start().into());
    }
    if fields.panel.toggle(ui, "step-point", picking.is_some()) {
        let next = if picking.is_some() { None } else { Some(Picking::Cell) };
        fields.panel.send(EditRequest::Pick(next));
    }
    if let Some(picking) = picking {
        pointing(ui, fields, words, step, picking);
    }
}

/// The controls that show while the teacher is pointing.
fn pointing(ui: &mut Ui, fields: &mut Fields, words: &mut Words, step: &Step, picking: Picking) {
    let panel = &mut *fields.panel;
    panel.remark(ui, say!(panel, "step-point-explained"));
    let kinds = [
        (Picking::Cell, "pick-cell"),
        (Picking::Row, "pick-row"),
        (Picking::Column, "pick-column"),
    ];
    if step.can_point_at(Target::Row(1))
        && let Some(kind) =
            panel.choice(ui, "pick", &picking, &kinds.map(|(kind, id)| (kind, id.into())))
    {
        panel.send(EditRequest::Pick(Some(kind)));
    }
    if words.points.is_empty() {
        return;
    }
    let before = words.label.clone().unwrap_or_default();
    let mut label = before.clone();
    fields.phrase(ui, "step-label", None, 1, &mut label);
    if label != before {
        words.label = if label == Phrase::default() { None } else { Some(label) };
    }
    if fields.panel.button(ui, "step-point-clear") {
        words.points.clear();
    }
}
