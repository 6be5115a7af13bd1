//! Records in the page, with a second copy of the picture. `desktop.rs` says what each item does.

use super::{RecordingResult, RecordingSpec};
use crate::{
    game::{
        core::Job,
        draw::fetch_whole_face,
        picture,
        platform::record::{RecordingOptions, record},
    },
    interrupt::Interrupt,
    message::{Explain, Message},
    video::Output,
};

/// Interrupts the recording when it is dropped.
pub(super) struct StopOnDrop(Interrupt);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

pub(super) fn start(spec: &RecordingSpec) -> Result<(Job<RecordingResult>, StopOnDrop), Message> {
    let RecordingSpec { scene, path, resolution, rate, seconds, language, dark } = spec.clone();
    let title = scene.title.get(language).into();
    let options = RecordingOptions {
        output: Output { path, resolution, rate, title, sound: Default::default() },
        steps: None,
        step_numbers: false,
        scene: (*scene).clone(),
        seconds: seconds.map(f64::from),
        language,
        dark,
        draw_every_frame: false,
    };
    let interrupt = Interrupt::default();
    let stop = StopOnDrop(interrupt.clone());
    let job = Job::waiting_for(async move |token| {
        // Without the whole font a recording is still made, as the screen shows it.
        _ = fetch_whole_face().await;
        let report = |fraction| token.advance_to(fraction);
        let written = record(picture::plugin, options, &interrupt, |_| {}, report).await;
        written.map(|written| written.note).map_err(|error| error.message())
    });
    Ok((job, stop))
}
