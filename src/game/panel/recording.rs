//! The Record sheet.

use super::{
    Dialog,
    desk::Desk,
    dialogs::PathField,
    saving::{Contents, Saving},
};
use crate::{
    game::{
        palette::Theme,
        record::{Order, RecordAction, free_path},
        words::say,
    },
    message::{Explain, Message, message},
    scene::Scene,
    video::{Format, Resolution},
};
use bevy_egui::egui::{self, RichText, Ui};
use std::{path::PathBuf, sync::Arc};

const SCENE_FILE: &str = "scene.toml";
const SHAPES: [(u32, u32, &str); 5] = [
    (1920, 1080, "shape-landscape"),
    (1080, 1080, "shape-square"),
    (1080, 1920, "shape-upright"),
    (854, 480, "shape-small"),
    (3840, 2160, "shape-4k"),
];
const LENGTHS: [Option<u16>; 5] = [None, Some(10), Some(15), Some(30), Some(60)];

pub(super) struct Recording {
    scene: Arc<Scene>,
    path: PathField,
    resolution: Resolution,
    seconds: Option<u16>,
    problem: Option<Message>,
    to_replace: Option<PathBuf>,
}

impl Recording {
    pub(super) fn of(scene: Arc<Scene>) -> Self {
        let path = PathField::with(
            free_path(directories::UserDirs::video_dir, Format::Mp4.extension())
                .display()
                .to_string(),
        );
        Self {
            scene,
            path,
            resolution: Resolution::default(),
            seconds: None,
            problem: None,
            to_replace: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = desk.words.language;
        ui.label(
            RichText::new(say!(desk.words, "record-title", title = self.scene.title.get(language)))
                .heading(),
        );
        let shapes =
            SHAPES.map(|(width, height, name)| (Resolution { width, height }, name.to_owned()));
        let lengths = LENGTHS.map(|seconds| {
            (
                seconds,
                seconds.map_or("length-natural".into(), |seconds| format!("length-{seconds}")),
            )
        });
        ui.columns_const(|[left, right]| {
            self.resolution =
                desk.choice(left, "shape", &self.resolution, &shapes).unwrap_or(self.resolution);
            self.seconds =
                desk.choice(right, "length", &self.seconds, &lengths).unwrap_or(self.seconds);
        });
        let entered = self
            .path
            .show(ui, desk, |chooser, name| Box::pin(chooser.set_file_name(name).save_file()));
        desk.remark(ui, say!(desk.words, "record-formats"));

        let (scene, path) = (Arc::clone(&self.scene), self.path.path().unwrap_or_default());
        let order = Order {
            scene,
            path,
            resolution: self.resolution,
            seconds: self.seconds,
            language,
            dark: desk.theme == Theme::Dark,
        };
        self.recipe(ui, desk, &order);
        let replacing = self.to_replace.as_ref() == Some(&order.path);
        if !desk.confirm(
            ui,
            if replacing { "replace" } else { "start-recording" },
            self.problem.as_ref(),
            entered,
        ) {
            return;
        }
        if let Err(cause) = Format::of(&order.path) {
            self.problem = Some(cause.message());
        } else if order.path.is_file() && !replacing {
            (self.problem, self.to_replace) = (Some(message!("file-exists")), Some(order.path));
        } else {
            desk.send(RecordAction::Start(order));
            ui.close();
        }
    }

    /// The command and the scene that make the same video.
    fn recipe(&self, ui: &mut Ui, desk: &mut Desk, order: &Order) {
        let (command, toml) = match self.scene.to_toml() {
            Ok(toml) => (order.command_line(SCENE_FILE), toml),
            Err(cause) => {
                ui.colored_label(ui.visuals().error_fg_color, cause.say(desk.words.language));
                return;
            }
        };
        ui.label(say!(desk.words, "record-recipe"));
        egui::ScrollArea::vertical().max_height(130.0).show(ui, |ui| {
            // Apart, so that a title in the scene cannot be pasted into a shell with the command.
            for mut text in [command.as_str(), &format!("# {SCENE_FILE}\n{toml}")] {
                let shown = egui::TextEdit::multiline(&mut text).code_editor().desired_rows(1);
                ui.add(shown.desired_width(f32::INFINITY));
            }
        });
        match desk.pair(ui, "copy-command", "save-scene") {
            (true, _) => ui.ctx().copy_text(command),
            (_, true) => *desk.dialog = Dialog::Save(Saving::new(SCENE_FILE, Contents::Text(toml))),
            _ => {}
        }
    }
}
