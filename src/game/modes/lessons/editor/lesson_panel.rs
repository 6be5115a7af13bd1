//! The editor's side panel: which lesson is open, its steps, and the buttons that order them.

use super::{EditRequest, LessonEditor, history::History, level_dialog, step_panel};
use crate::{
    game::{
        core::*, modes::lessons::panel::step_button, platform::Shelf, scene::ScenePlayer, ui::*,
    },
    scene::{Phrase, Step},
    store::OwnLessons,
};
use bevy::prelude::{InMut, Res};
use egui::{Align, Button, Layout, TextStyle};

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    player: Res<ScenePlayer>,
    editor: Res<LessonEditor>,
    lessons: Res<Saved<OwnLessons>>,
    screens: Res<Screens>,
    shelf: Res<Shelf>,
) {
    let panel = &mut panel;
    let (Some(built), Some(lesson)) = (&editor.built, lessons.current()) else {
        // With the last lesson gone, there is no editor to bring it back from.
        if lessons.all.is_empty() && (editor.history.can_undo() || editor.history.can_redo()) {
            panel.heading(ui, "my-lessons");
            undo_and_redo(ui, panel, &editor.history);
        }
        return;
    };
    if !editor.is_open_in(&player) {
        return;
    }
    ui.push_id(&lesson.id, |ui| title_row(ui, panel, &lesson.title, &lessons));
    ui.horizontal_wrapped(|ui| {
        for (index, step) in built.steps.iter().enumerate() {
            let is_sound = step.as_ref().is_some_and(|step| step.problems.is_empty());
            step_button(ui, panel, index, player.step, !is_sound);
        }
        add_menu(ui, panel, &screens, &shelf, built.steps.is_empty());
    });
    if let Some(saved) = lesson.steps.get(player.step) {
        ui.separator();
        if let Some(edited) = editor.edited(player.step) {
            ui.push_id(&saved.id, |ui| step_panel::show(ui, panel, &editor, edited, &player));
            ui.separator();
        }
        panel.request_pair(
            ui,
            ("step-earlier", EditRequest::Move(-1)),
            ("step-later", EditRequest::Move(1)),
        );
        panel.request_button(ui, "step-remove", EditRequest::Remove);
    }
    undo_and_redo(ui, panel, &editor.history);
}

/// The lesson's title, and a menu of the other lessons.
fn title_row(ui: &mut Ui, panel: &mut PanelContext, title: &str, lessons: &OwnLessons) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button =
                menu(ui, "my-lessons", Button::new("…"), |ui| lesson_list(ui, panel, lessons));
            let name = say!(panel, "my-lessons");
            named(button, &name).on_hover_text(name);
            let mut title = title.to_owned();
            let field = text_line(ui, &mut title)
                .id_salt("title")
                .font(TextStyle::Heading)
                .hint_text(say!(panel, "lesson-title"));
            if panel.named("lesson-title", outlined(ui, field)).changed() {
                panel.send(EditRequest::SetTitle(title));
            }
        });
    });
}

fn lesson_list(ui: &mut Ui, panel: &mut PanelContext, lessons: &OwnLessons) {
    ui.set_width(240.0);
    for (number, lesson) in (1..).zip(&lessons.all) {
        let id = format!("own-lesson-{number}");
        let title = lesson.title_in(panel.language());
        let steps = say!(panel, "lesson-steps", count = lesson.steps.len());
        let is_current = lessons.current().is_some_and(|current| current.id == lesson.id);
        if panel.entry(ui, &id, title, steps, is_current).clicked() {
            panel.send(EditRequest::Choose(lesson.id.clone()));
        }
    }
    ui.separator();
    menu_line(ui, panel, "lesson-new", EditRequest::NewLesson);
    menu_line(ui, panel, "lesson-delete", EditRequest::DeleteLesson);
}

/// The button that adds a step. It says so in words while the lesson has none.
fn add_menu(
    ui: &mut Ui,
    panel: &mut PanelContext,
    screens: &Screens,
    shelf: &Shelf,
    is_first: bool,
) {
    let name = say!(panel, "step-add");
    let label = if is_first { format!("+ {name}") } else { "+".into() };
    let button = Button::new(label).min_size(egui::vec2(28.0, 26.0));
    let response = menu(ui, "step-add", button, |ui| {
        let card = Step::title_card(Phrase::default());
        menu_line(ui, panel, "step-add-words", EditRequest::Insert(card.into()));
        // A board or a field is set up on its own screen, and comes back through Share.
        for (id, tab) in
            [("step-add-board", "solver"), ("step-add-field", "farm"), ("step-add-race", "race")]
        {
            if let Some(screen) = screens.tab_named(tab)
                && logged(id, ui.button(say!(panel, id))).clicked()
            {
                panel.send(screen);
                panel.send(Notice::Remark(say!(panel, "step-add-explained")));
            }
        }
        if logged("step-add-level", ui.button(say!(panel, "step-add-level"))).clicked() {
            level_dialog::open(panel, shelf.packs());
        }
    });
    named(response, &name).on_hover_text(name);
}

fn undo_and_redo(ui: &mut Ui, panel: &mut PanelContext, history: &History) {
    ui.columns_const(|[left, right]| {
        left.add_enabled_ui(history.can_undo(), |ui| {
            panel.request_button(ui, "undo", EditRequest::Undo)
        });
        right.add_enabled_ui(history.can_redo(), |ui| {
            panel.request_button(ui, "redo", EditRequest::Redo)
        });
    });
}
