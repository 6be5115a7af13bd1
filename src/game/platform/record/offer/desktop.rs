//! A desktop records every format, and can first play a small, quick copy of the video.

use crate::game::platform::record::{
    RecordingSpec,
    running::{RecordingResult, system},
};
use crate::{
    game::{core::*, ui::*},
    message::{Explain, Message},
    video::{Format, FrameRate, Resolution, read_frame},
};
use egui::{ColorImage, TextureHandle, TextureOptions};
use std::time::Duration;
use tempfile::TempDir;

/// The size that the dialog opens with.
pub const FIRST_SIZE: Resolution = Resolution { width: 1920, height: 1080 };
/// The id of the text that explains the formats.
pub const FORMATS_EXPLAINED: &str = "record-formats";

/// Lists the formats for the menu, with the usual one first.
pub fn formats(_: Resolution) -> Vec<Format> {
    vec![Format::Mp4, Format::Gif, Format::Png]
}

/// Says why this system cannot record `format` at this size, if it cannot.
pub fn check_format(_: Format, _: Resolution) -> RequestResult {
    Ok(())
}

/// The preview's frame rate, which is low so that it is quick to make.
const FRAMES_A_SECOND: u32 = 5;
/// The length of the preview's longer side, in pixels.
const LONGER_SIDE: u32 = 480;
/// The greatest height of the preview in the dialog, in points.
const TALLEST: f32 = 260.0;
/// The preview goes on by at most this many seconds at a time, however long a frame took.
const LONGEST_STEP: f32 = 0.5;
/// The slider stops at this share of the length, since at the very end the loop would start over.
const LAST_SHARE: f64 = 0.999;

/// The dialog's preview, with the options that it was made from.
#[derive(Default)]
pub struct PreviewPane(Option<(Vec<String>, Preview)>);

impl PreviewPane {
    /// Plays the preview of `spec`, or shows the button that makes it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &PanelContext,
        spec: &RecordingSpec,
    ) -> RequestResult {
        // A preview that was made with other options is out of date.
        self.0.take_if(|(options, _)| *options != spec.options());
        if let Some((_, preview)) = &mut self.0 {
            preview.show(ui, panel);
        } else if panel.button(ui, "preview") {
            self.0 = Some((spec.options(), Preview::start(spec)?));
        }
        Ok(())
    }
}

/// A small copy of a video, as numbered frames in a temporary folder.
struct Preview {
    // Fields are dropped in order: the recording is told to stop before its folder is removed.
    _stop: system::StopOnDrop,
    job: Option<Job<RecordingResult>>,
    folder: TempDir,
    /// How many frames there are, once they are made.
    frames: Result<u32, Message>,
    /// How far the preview has played.
    seconds: f64,
    /// The frame that was last read. The renderer has a new texture only a frame later.
    latest: Option<(u32, TextureHandle)>,
    /// The texture on screen, which is what `latest` held a frame ago.
    shown: Option<TextureHandle>,
}

impl Preview {
    fn start(spec: &RecordingSpec) -> Result<Self, Message> {
        let folder = tempfile::tempdir().map_err(|error| error.message())?;
        let Resolution { width, height } = spec.resolution;
        let [width, height] = [width, height].map(|side| side * LONGER_SIDE / width.max(height));
        let small = RecordingSpec {
            path: folder.path().into(),
            resolution: Resolution { width, height },
            rate: FrameRate::new(FRAMES_A_SECOND).unwrap_or_default(),
            ..spec.clone()
        };
        let (job, _stop) = system::start(&small)?;
        Ok(Self {
            _stop,
            job: Some(job),
            folder,
            frames: Ok(0),
            seconds: 0.0,
            latest: None,
            shown: None,
        })
    }

    fn show(&mut self, ui: &mut Ui, panel: &PanelContext) {
        ui.ctx().request_repaint_after(Duration::from_secs(1) / FRAMES_A_SECOND);
        if let Some(outcome) = Job::take_result(&mut self.job).transpose() {
            let count = || self.folder.path().read_dir().map_or(0, Iterator::count) as u32;
            self.frames = outcome.flatten().map(|_| count());
        }
        match (&self.job, self.frames.clone()) {
            (Some(job), _) => panel.progress_bar(ui, job.token.fraction()),
            (None, Ok(frames)) => self.play(ui, panel, frames.max(1)),
            (None, Err(cause)) => {
                ui.colored_label(ui.visuals().error_fg_color, cause.say(panel.language()));
            }
        }
    }

    /// Plays the frames in a loop, over a slider that moves through them.
    fn play(&mut self, ui: &mut Ui, panel: &PanelContext, frames: u32) {
        let length = f64::from(frames) / f64::from(FRAMES_A_SECOND);
        let elapsed = ui.input(|input| input.unstable_dt).min(LONGEST_STEP);
        self.seconds = (self.seconds + f64::from(elapsed)) % length;
        let frame = (self.seconds * f64::from(FRAMES_A_SECOND)) as u32;
        self.shown = self.latest.as_ref().map(|(_, texture)| texture.clone());
        if self.latest.as_ref().is_none_or(|(latest, _)| *latest != frame)
            && let Some((size, pixels)) = read_frame(self.folder.path(), frame.into())
        {
            let image = ColorImage::from_rgb(size, &pixels);
            let texture = ui.ctx().load_texture("preview", image, TextureOptions::LINEAR);
            self.latest = Some((frame, texture));
        }
        if let Some(texture) = &self.shown {
            let picture =
                egui::Image::new(texture).max_size(egui::vec2(ui.available_width(), TALLEST));
            ui.vertical_centered(|ui| panel.named("preview", ui.add(picture)));
        }
        let share =
            panel.slider(ui, "preview-time", ui.available_width(), self.seconds / length, &[]);
        if let Some(share) = share {
            self.seconds = share.min(LAST_SHARE) * length;
        }
        let now = self.seconds as u32;
        let length = length.round() as u32;
        panel.remark(ui, say!(panel, "preview-explained", now, length));
    }
}
