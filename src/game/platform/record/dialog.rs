//! The Record button and its dialog.

use super::{
    RecordRequest, RecordingProcess, RecordingSpec,
    offer::{self, PreviewPane},
    screenshot::free_path,
};
use crate::{
    files::disk::UserFolder,
    game::{
        core::*,
        platform::{Destination, OnScreen, ask_to_save_text, file_chooser::Chooser},
        ui::*,
    },
    message::Explain,
    scene::Scene,
    video::{Format, Resolution},
};
use bevy::prelude::{InMut, Res};
use egui::RichText;
use std::sync::Arc;

const SCENE_FILE: &str = "scene.toml";
/// The sizes on offer: a width and a height in pixels, and the id of the size's name.
const SHAPES: [(u32, u32, &str); 5] = [
    (1920, 1080, "shape-landscape"),
    (1080, 1080, "shape-square"),
    (1080, 1920, "shape-upright"),
    (854, 480, "shape-small"),
    (3840, 2160, "shape-4k"),
];
/// The lengths on offer, in seconds. `None` is as long as the scene takes.
const LENGTHS: [Option<u16>; 5] = [None, Some(10), Some(15), Some(30), Some(60)];

/// Shows the Record button, or while a recording runs, its progress and a Cancel button.
pub(super) fn button(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    process: Option<Res<RecordingProcess>>,
    on_screen: OnScreen,
) {
    if let Some(process) = process {
        if panel.bar_button(ui, "cancel") {
            panel.send(RecordRequest::Cancel);
        }
        let fill = panel.colour(|colours| colours.wash(colours.accent));
        let bar = egui::ProgressBar::new(process.fraction_done()).show_percentage().fill(fill);
        ui.add(bar.desired_width(ui.available_width().clamp(40.0, 180.0)));
        return;
    }
    if !on_screen.has_scene() {
        return;
    }
    // A browser takes a moment to say what it can encode, so it is asked before the click.
    let resolution = offer::FIRST_SIZE;
    let format = offer::formats(resolution)[0];
    if panel.bar_button(ui, "record")
        && let Some(scene) = on_screen.scene(panel.language())
    {
        let destination = Destination::new(&free_path(UserFolder::Videos, format.extension()));

        let mut dialog = RecordDialog {
            scene,
            destination,
            resolution,
            seconds: None,
            preview: PreviewPane::default(),
        };
        panel.dialog.open(move |ui, panel| dialog.show(ui, panel));
    }
}

/// The scene to record, and the choices that the player has made for it so far.
struct RecordDialog {
    scene: Arc<Scene>,
    destination: Destination,
    resolution: Resolution,
    seconds: Option<u16>,
    preview: PreviewPane,
}

impl RecordDialog {
    fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        let language = panel.language();
        let heading = say!(panel, "record-title", title = self.scene.title.get(language));
        ui.label(RichText::new(heading).heading());
        let mut shapes = Vec::from(
            SHAPES.map(|(width, height, name)| (Resolution { width, height }, name.to_owned())),
        );
        if let Some(format) = self.format() {
            shapes.retain(|&(size, _)| {
                size == self.resolution || offer::check_format(format, size).is_ok()
            });
        }
        let lengths = LENGTHS.map(|seconds| {
            let name = match seconds {
                Some(seconds) => format!("length-{seconds}"),
                None => "length-natural".into(),
            };
            (seconds, name)
        });
        ui.columns_const(|[first, left, right]| {
            self.choose_format(first, panel);
            if let Some(resolution) = panel.choice(left, "shape", &self.resolution, &shapes) {
                self.resolution = resolution;
            }
            if let Some(seconds) = panel.choice(right, "length", &self.seconds, &lengths) {
                self.seconds = seconds;
            }
        });
        let entered = self.destination.field.show(ui, panel, Chooser::FOR_SAVING);
        panel.remark(ui, say!(panel, offer::FORMATS_EXPLAINED));

        let scene = Arc::clone(&self.scene);
        let path = self.destination.field.path().unwrap_or_default();
        let spec = RecordingSpec {
            scene,
            path,
            resolution: self.resolution,
            rate: Default::default(),
            seconds: self.seconds,
            language,
            dark: panel.settings.dark,
        };
        if let Err(cause) = self.preview.show(ui, panel, &spec) {
            self.destination.problem = Some(cause);
        }
        let recipe = egui::CollapsingHeader::new(say!(panel, "record-recipe"));
        let recipe = recipe.show(ui, |ui| self.show_command(ui, panel, &spec));
        logged("record-recipe", recipe.header_response);
        let Some(path) = self.destination.confirm(ui, panel, "start-recording", entered) else {
            return;
        };
        let format = Format::of(&path).map_err(|cause| cause.message());
        if let Err(cause) = format.and_then(|format| offer::check_format(format, self.resolution)) {
            self.destination.problem = Some(cause);
            return;
        }
        panel.send(RecordRequest::Start(spec));
        ui.close();
    }

    /// Returns the format that the file's ending asks for, if it is a known one.
    fn format(&self) -> Option<Format> {
        Format::of(&self.destination.field.path()?).ok()
    }

    /// Shows the menu of formats. The file's ending decides the format, so a choice changes the
    /// ending.
    fn choose_format(&mut self, ui: &mut Ui, panel: &PanelContext) {
        let path = self.destination.field.path().unwrap_or_else(|| "tilefarm".into());
        let formats = offer::formats(self.resolution)
            .into_iter()
            .map(|format| (Some(format), format!("format-{}", format.extension())))
            .collect::<Vec<_>>();
        if let Some(Some(format)) = panel.choice(ui, "format", &self.format(), &formats) {
            self.destination = Destination::new(&path.with_extension(format.extension()));
        }
    }

    /// Shows the command and the scene that make the same video.
    fn show_command(&self, ui: &mut Ui, panel: &mut PanelContext, spec: &RecordingSpec) {
        let (command, toml) = match self.scene.to_toml() {
            Ok(toml) => (spec.command_line(SCENE_FILE), toml),
            Err(cause) => {
                ui.colored_label(ui.visuals().error_fg_color, cause.say(panel.language()));
                return;
            }
        };
        egui::ScrollArea::vertical().max_height(130.0).show(ui, |ui| {
            // The fields are separate, so that a title in the scene cannot be pasted into a shell
            // with the command.
            for mut text in [command.as_str(), &format!("# {SCENE_FILE}\n{toml}")] {
                let shown = egui::TextEdit::multiline(&mut text).code_editor().desired_rows(1);
                ui.add(shown.desired_width(f32::INFINITY));
            }
        });
        let (copies, saves) = panel.pair(ui, "copy-command", "save-scene");
        if copies {
            panel.copy(command);
        } else if saves {
            ask_to_save_text(panel, SCENE_FILE, toml);
        }
    }
}
