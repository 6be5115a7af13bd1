//! The side panel of the lessons.

use super::{SCENES, TryStep};
use crate::game::{
    core::*,
    platform::OpenDialog,
    scene::{ScenePlayer, SceneRequest},
    ui::*,
};
use bevy::prelude::{InMut, Res};
use egui::{Button, RichText, vec2};

pub(super) fn show(InMut(ui): InMut<Ui>, mut panel: PanelContext, player: Res<ScenePlayer>) {
    let Some(scene) = &player.scene else {
        panel.heading(ui, "tab-lessons");
        panel.remark(ui, say!(panel, "lessons-explained"));
        panel.list(ui, |ui, panel| {
            for (number, scene) in (1..).zip(SCENES.iter()) {
                let title = format!("{number}. {}", scene.title.get(panel.language()));
                if panel
                    .entry(ui, &format!("lesson-{number}"), title, String::new(), false)
                    .clicked()
                {
                    panel.send(SceneRequest::Begin(scene.clone()));
                }
            }
        });
        OpenDialog::button(ui, &mut panel, "open-own-lesson");
        return panel.request_button(ui, "present", Presenting(true));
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
    ui.columns_const(|[left, right]| {
        if panel.big_button(left, "step-before", panel.colours().raised) {
            panel.send(SceneRequest::Back);
        }
        if panel.main_button(right, "step-after") {
            panel.send(SceneRequest::Next);
        }
    });
    panel.request_button(ui, "try-it", TryStep);
    panel.remark(ui, say!(panel, "try-explained"));
    panel.request_button(ui, "present", Presenting(true));
    panel.request_button(ui, "all-lessons", SceneRequest::End);
}
