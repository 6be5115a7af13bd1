//! The Share button and its dialog: a link to what is on screen, its share code or its scene.

use super::{OnScreen, ask_to_save_scene, window};
use crate::{
    game::{core::*, ui::*},
    link::{self, Link, Target},
    message::Message,
    puzzles::Shared,
    scene::Step,
};
use bevy::prelude::{App, InMut};

pub struct ShareDialog {
    target: Target,
    address: Result<String, Message>,
    board_or_field: Option<Shared>,
    step: Option<Step>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Slot::TopBar, button);
}

fn button(InMut(ui): InMut<Ui>, mut panel: PanelContext, on_screen: OnScreen) {
    if on_screen.has_scene()
        && panel.bar_button(ui, "share-link")
        && let Some(target) = on_screen.link_target(panel.language())
    {
        let board_or_field = match &target {
            Target::Code(shared) => Some(shared.clone()),
            _ => on_screen.board_or_field(),
        };
        let step = on_screen.step(panel.language());
        ShareDialog { board_or_field, step, ..ShareDialog::of(target) }.start(&mut panel);
    }
}

impl ShareDialog {
    pub fn open(panel: &mut PanelContext, target: Target) {
        Self::of(target).start(panel);
    }

    fn of(target: Target) -> Self {
        let address = Link { target: target.clone(), language: None }.address(&window::site());
        Self { target, address, board_or_field: None, step: None }
    }

    fn start(self, panel: &mut PanelContext) {
        panel.dialog.open(move |ui, panel| self.show(ui, panel));
    }

    fn show(&self, ui: &mut Ui, panel: &mut PanelContext) {
        panel.heading(ui, "share-heading");
        match &self.address {
            Ok(address) => self.show_link(ui, panel, address),
            Err(cause) => {
                ui.colored_label(ui.visuals().error_fg_color, cause.say(panel.language()));
            }
        }
        if let Some(shared) = &self.board_or_field {
            panel.copy_button(ui, "share-code", || shared.code());
        }
        if let Target::Scene(scene, _) = &self.target
            && panel.button(ui, "save-scene")
        {
            ask_to_save_scene(panel, "scene.toml", scene);
        }
        if let Some(step) = &self.step
            && panel.button(ui, "add-to-lesson")
        {
            panel.send(Open(step.clone()));
            ui.close();
        }
        ui.add_space(6.0);
        if panel.button(ui, "close") {
            ui.close();
        }
    }

    fn show_link(&self, ui: &mut Ui, panel: &mut PanelContext, address: &str) {
        let mut shown = address;
        let field = egui::TextEdit::singleline(&mut shown).code_editor();
        panel.named("link", ui.add(field.desired_width(f32::INFINITY)));
        panel.remark(ui, say!(panel, "link-explained"));
        if panel.main_button(ui, "copy-link") {
            ui.ctx().copy_text(address.into());
            panel.send(Notice::Remark(say!(panel, "link-copied")));
            ui.close();
        }
        if matches!(self.target, Target::Lesson(..) | Target::Scene(..)) {
            panel.copy_button(ui, "copy-embedding", || link::embedding(address));
        }
    }
}
