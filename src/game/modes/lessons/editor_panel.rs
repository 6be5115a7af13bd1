//! The side panel's controls for "My lesson".

use super::{
    editor::{EditRequest, LessonEditor},
    history::History,
};
use crate::{
    game::{core::*, platform::ask_to_save_scene, scene::ScenePlayer, ui::*},
    store::OwnLesson,
};
use bevy::prelude::{InMut, Res};
use egui::TextEdit;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    player: Res<ScenePlayer>,
    editor: Res<LessonEditor>,
    lesson: Res<Saved<OwnLesson>>,
) {
    if let Some(scene) = &player.scene
        && editor.is_open_in(&player)
        && let Some(step) = scene.steps.get(player.step)
    {
        let mistyped = editor.mistyped.as_ref().filter(|(index, ..)| *index == player.step);
        let saved = step.caption.as_ref().map_or("", |caption| caption.get(panel.language()));
        let mut words = mistyped.map_or(saved, |(_, typed, _)| typed).to_owned();
        panel.heading(ui, "step-caption");
        let field = TextEdit::multiline(&mut words).hint_text(say!(panel, "step-caption-hint"));
        let response = ui.add(field.id_salt(player.step).desired_width(f32::INFINITY));
        if panel.named("step-caption", response).changed() {
            panel.send(EditRequest::SetCaption(words));
        }
        if let Some((.., cause)) = mistyped {
            ui.colored_label(ui.visuals().error_fg_color, cause.as_sentence(panel.language()));
        }
        if panel.toggle(ui, "step-asks", step.asks) {
            panel.send(EditRequest::SetAsks(!step.asks));
        }
        panel.request_pair(
            ui,
            ("step-earlier", EditRequest::Move(-1)),
            ("step-later", EditRequest::Move(1)),
        );
        panel.request_button(ui, "step-remove", EditRequest::Remove);
        undo_and_redo(ui, &mut panel, &editor.history);

        panel.heading(ui, "lesson-title");
        let mut title = lesson.title.clone();
        let field = TextEdit::singleline(&mut title).hint_text(say!(panel, "my-lesson"));
        let response = ui.add(field.id_salt("title").desired_width(f32::INFINITY));
        if panel.named("lesson-title", response).changed() {
            panel.send(EditRequest::SetTitle(title));
        }
        if panel.button(ui, "save-scene") {
            ask_to_save_scene(&mut panel, "lesson.toml", scene);
        }
    } else if lesson.steps.is_empty() && (editor.history.can_undo() || editor.history.can_redo()) {
        // With its last step gone, the lesson cannot be opened to bring that step back.
        panel.heading(ui, "my-lesson");
        undo_and_redo(ui, &mut panel, &editor.history);
    }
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
