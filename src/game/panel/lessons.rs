//! The controls for going through a lesson.

use super::{Dialog, desk::Desk};
use crate::game::{
    action::Action,
    course::{Course, CourseAction, SCENES},
    words::say,
};
use bevy_egui::egui::{Button, RichText, Ui, vec2};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, course: &Course) {
    let Some(scene) = &course.scene else {
        desk.heading(ui, "tab-lessons");
        desk.remark(ui, say!(desk.words, "lessons-explained"));
        desk.list(ui, |ui, desk| {
            for (number, scene) in (1..).zip(SCENES.iter()) {
                let title = format!("{number}. {}", scene.title.get(desk.words.language));
                if desk
                    .entry(ui, &format!("lesson-{number}"), title, String::new(), false)
                    .clicked()
                {
                    desk.send(CourseAction::Begin(scene.clone()));
                }
            }
        });
        if desk.button(ui, "open-own-lesson") {
            *desk.dialog = Dialog::open();
        }
        return present(ui, desk);
    };
    ui.add_space(4.0);
    ui.label(RichText::new(scene.title.get(desk.words.language)).heading());
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.spacing_mut().button_padding.x = 2.0;
        for step in 0..scene.steps.len() {
            let button = Button::new((step + 1).to_string())
                .selected(step == course.step)
                .min_size(vec2(28.0, 26.0));
            if ui.add(button).clicked() {
                desk.send(CourseAction::GoTo(step));
            }
        }
    });
    ui.columns_const(|[left, right]| {
        if desk.big_button(left, "step-before", desk.theme.palette().raised) {
            desk.send(CourseAction::Back);
        }
        if desk.main_button(right, "step-after") {
            desk.send(CourseAction::Next);
        }
    });
    if desk.button(ui, "try-it") {
        desk.send(CourseAction::TryStep);
    }
    desk.remark(ui, say!(desk.words, "try-explained"));
    present(ui, desk);
    if desk.button(ui, "all-lessons") {
        desk.send(CourseAction::List);
    }
}

fn present(ui: &mut Ui, desk: &mut Desk) {
    if desk.button(ui, "present") {
        desk.send(Action::Present(true));
    }
}
