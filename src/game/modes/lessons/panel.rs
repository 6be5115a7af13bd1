//! The lessons' buttons in the top bar, and their side panel.

use super::{
    TryStep,
    editor::{EditRequest, LessonEditor},
};
use crate::game::{
    core::*,
    modes::homework::AskToHandIn,
    platform::OpenDialog,
    scene::{ScenePlayer, SceneRequest},
    ui::*,
};
use bevy::prelude::{InMut, Res};
use egui::{Button, RichText, vec2};

pub(super) fn actions(InMut(ui): InMut<Ui>, mut panel: PanelContext, player: Res<ScenePlayer>) {
    if player.scene.is_some() {
        panel.action(ui, "step-before", SceneRequest::Back);
        panel.main_action(ui, "step-after", SceneRequest::Next);
        if player.shown().is_some_and(|step| step.subject.is_some()) {
            panel.action(ui, "try-it", TryStep);
        }
        if let Some(scene) = &player.scene
            && player.step + 1 == scene.steps.len()
            && scene.steps.iter().any(|step| step.quiz.is_some() || step.level.is_some())
        {
            panel.action(ui, "hand-in", AskToHandIn::Lesson(scene.clone()));
        }
    } else {
        panel.action(ui, "my-lessons", EditRequest::Show);
        if panel.bar_button(ui, "open-own-lesson") {
            OpenDialog::open(&mut panel);
        }
    }
    if !is_narrow(ui.ctx()) {
        panel.action(ui, "present", Presenting(true));
    }
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    player: Res<ScenePlayer>,
    editor: Res<LessonEditor>,
) {
    let Some(scene) = &player.scene else {
        panel.heading(ui, "tab-lessons");
        return panel.remark(ui, say!(panel, "lessons-explained"));
    };
    if editor.is_open_in(&player) {
        return;
    }
    ui.add_space(4.0);
    ui.label(RichText::new(scene.title.get(panel.language())).heading());
    ui.horizontal_wrapped(|ui| {
        for index in 0..scene.steps.len() {
            step_button(ui, &mut panel, index, player.step, false);
        }
    });
    panel.remark(ui, say!(panel, "try-explained"));
    panel.request_button(ui, "lesson-copy", EditRequest::Copy(scene.clone()));
}

/// One of a row of buttons that go to a step. `is_unfinished` marks it for the lesson's author.
pub(super) fn step_button(
    ui: &mut Ui,
    panel: &mut PanelContext,
    index: usize,
    open: usize,
    is_unfinished: bool,
) {
    ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
    ui.spacing_mut().button_padding.x = 2.0;
    let number = index + 1;
    let label = if is_unfinished {
        RichText::new(format!("{number}!")).color(ui.visuals().error_fg_color)
    } else {
        RichText::new(number.to_string())
    };
    let button = Button::new(label)
        .selected(index == open)
        .min_size(vec2(target_size(ui.ctx(), 28.0), row_height(ui)));
    if logged(&format!("step-{number}"), ui.add(button)).clicked() {
        panel.send(SceneRequest::GoTo(index));
    }
}
