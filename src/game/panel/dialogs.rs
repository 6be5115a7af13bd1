//! The sheets that open over the game: the shortcuts, and Open.

use super::desk::{Desk, ROW_HEIGHT, located};
use crate::game::{intake::Intake, job::Job, keys, words::say};
use bevy::prelude::Resource;
use bevy_egui::egui::{self, TextEdit, Ui, vec2};
use std::{path::PathBuf, time::Duration};

#[derive(Resource, Default)]
pub(super) enum Dialog {
    #[default]
    None,
    Shortcuts,
    Open(Opening),
}

#[derive(Default)]
pub(super) struct Opening {
    path: String,
    text: String,
    /// The system's file chooser, while it is up.
    browsing: Option<Job<Option<PathBuf>>>,
    problem: Option<String>,
}

impl Dialog {
    pub(super) fn open() -> Self {
        Self::Open(Opening::default())
    }

    pub(super) fn is_open(&self) -> bool {
        !matches!(self, Self::None)
    }
}

pub(super) fn show(context: &egui::Context, desk: &mut Desk) {
    let mut dialog = std::mem::take(desk.dialog);
    if !dialog.is_open() {
        return;
    }
    let frame = egui::Frame::window(&context.global_style());
    let sheet = egui::Modal::new("dialog".into()).frame(frame).show(context, |ui| {
        ui.set_width(440.0);
        match &mut dialog {
            Dialog::None => {}
            Dialog::Shortcuts => shortcuts(ui, desk),
            Dialog::Open(opening) => opening.show(ui, desk),
        }
    });
    if !sheet.should_close() {
        *desk.dialog = dialog;
    }
}

fn shortcuts(ui: &mut Ui, desk: &Desk) {
    desk.heading(ui, "shortcuts");
    let of_the_game =
        keys::shortcuts(desk.screen).into_iter().map(|shortcut| (shortcut.caps, shortcut.meaning));
    ui.spacing_mut().interact_size.y = 20.0;
    egui::Grid::new("shortcuts").spacing(vec2(18.0, 4.0)).show(ui, |ui| {
        for (caps, meaning) in of_the_game.chain(super::input::SHORTCUTS) {
            ui.horizontal(|ui| {
                for cap in caps.split(' ') {
                    let key = egui::Frame::new()
                        .fill(desk.colour(|colours| colours.raised))
                        .corner_radius(5);
                    key.inner_margin(vec2(7.0, 1.0)).show(ui, |ui| ui.label(cap));
                }
            });
            ui.label(say!(desk.words, meaning));
            ui.end_row();
        }
    });
    ui.add_space(6.0);
    if desk.button(ui, "close") {
        ui.close();
    }
}

impl Opening {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let tiles = desk.screen.shows_tiles();
        desk.heading(ui, if tiles { "open-board" } else { "open-field" });
        let mut entered = false;
        ui.horizontal(|ui| {
            let path = TextEdit::singleline(&mut self.path)
                .hint_text(say!(desk.words, "path-hint"))
                .vertical_align(egui::Align::Center);
            let path = located("path", ui.add_sized(vec2(340.0, ROW_HEIGHT), path));
            entered = path.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if desk.button(ui, "browse") && self.browsing.is_none() {
                let chooser = rfd::AsyncFileDialog::new().pick_file();
                self.browsing =
                    Some(Job::start(|| bevy::tasks::block_on(chooser).map(PathBuf::from)));
            }
        });
        entered |= self.take_chosen_file(ui, desk);
        ui.label(say!(desk.words, if tiles { "paste-board" } else { "paste-field" }));
        egui::ScrollArea::vertical().max_height(190.0).show(ui, |ui| {
            let example = if tiles { "3\n2 2 2\n4 4 4\n8 8 8" } else { "1 5 3\n4 9 7\n3 3 2" };
            let text = TextEdit::multiline(&mut self.text)
                .code_editor()
                .hint_text(example)
                .desired_rows(8)
                .desired_width(f32::INFINITY);
            if located("pasted", ui.add(text)).changed() {
                self.path.clear();
            }
        });
        if let Some(problem) = &self.problem {
            ui.colored_label(ui.visuals().error_fg_color, problem);
        }
        let (cancelled, confirmed) = ui.columns_const(|[left, right]| {
            (desk.button(left, "cancel"), desk.toggle(right, "load", true))
        });
        if cancelled || ((confirmed || entered) && self.load(desk)) {
            ui.close();
        }
    }

    fn take_chosen_file(&mut self, ui: &Ui, desk: &Desk) -> bool {
        let Some(browsing) = &mut self.browsing else { return false };
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        let Some(choice) = browsing.take() else { return false };
        self.browsing = None;
        match &choice {
            Some(path) => self.path = path.display().to_string(),
            None => self.problem = Some(say!(desk.words, "nothing-chosen")),
        }
        choice.is_some()
    }

    /// A refusal is shown here, beside the text that can mend it.
    fn load(&mut self, desk: &mut Desk) -> bool {
        let intake = match self.path.trim() {
            "" => Intake::Text(self.text.clone()),
            path => Intake::File(path.into()),
        };
        self.problem = intake.read(desk.screen, desk.words).err();
        if self.problem.is_none() {
            desk.send(intake);
        }
        self.problem.is_none()
    }
}
