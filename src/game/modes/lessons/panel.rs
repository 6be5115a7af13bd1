//! The lessons' buttons in the top bar, and their side panel.

use super::{TryStep, editor::EditRequest};
use crate::game::{
    core::*,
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
        panel.action(ui, "try-it", TryStep);
    } else {
        panel.action(ui, "my-lesson", EditRequest::Show);
        if panel.bar_button(ui, "open-own-lesson") {
            OpenDialog::open(&mut panel);
        }
    }
    if !is_narrow(ui.ctx()) {
        panel.action(ui, "present", Presenting(true));
    }
}

pub(super) fn show(InMut(ui): InMut<Ui>, mut panel: PanelContext, player: Res<ScenePlayer>) {
    let Some(scene) = &player.scene else {
        panel.heading(ui, "tab-lessons");
        return panel.remark(ui, say!(panel, "lessons-explained"));
    };
    ui.add_space(4.0);
    ui.label(RichText::new(scene.title.get(panel.language())).heading());
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.spacing_mut().button_padding.x = 2.0;
        for step in 0..scene.steps.len() {
            let button = Button::new((step + 1).to_string())
                .selected(step == player.step)
                .min_size(vec2(28.0, 26.0));
            if ui.add(button).clicked() {
                panel.send(SceneRequest::GoTo(step));
            }
        }
    });
    panel.remark(ui, say!(panel, "try-explained"));
}
