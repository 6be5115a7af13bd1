//! A recording that the window has started. The game stays usable meanwhile.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
pub(super) mod system;

use super::RecordingSpec;
use crate::{
    files,
    game::{core::*, platform::saved_notice},
    message::{Message, message},
};
use bevy::prelude::*;
use std::path::PathBuf;

/// How a recording ended. A finished one may have a note about the files beside the video.
pub(super) type RecordingResult = Result<Option<Message>, Message>;

/// Asks to start a recording in the background, or to cancel the one that is running.
#[derive(Clone, Debug)]
pub enum RecordRequest {
    Start(RecordingSpec),
    Cancel,
}

impl Request for RecordRequest {}

/// The recording that is running. This resource exists only while one is.
#[derive(Resource)]
pub struct RecordingProcess {
    path: PathBuf,
    /// The recording stops and removes its files when this is dropped: on Cancel, or with the window.
    stop_on_drop: Option<system::StopOnDrop>,
    job: Job<RecordingResult>,
}

impl RecordingProcess {
    pub fn fraction_done(&self) -> f32 {
        self.job.token.fraction()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(start_or_cancel).add_systems(Update, poll_process.in_set(Phase::Input));
}

fn start_or_cancel(
    In(request): In<RecordRequest>,
    process: Option<ResMut<RecordingProcess>>,
    mut commands: Commands,
) -> RequestResult {
    match (request, process) {
        (RecordRequest::Start(spec), None) => {
            let (job, stop_on_drop) = system::start(&spec)?;
            commands.insert_resource(RecordingProcess {
                path: spec.path,
                stop_on_drop: Some(stop_on_drop),
                job,
            });
        }
        (RecordRequest::Start(_), Some(_)) => return Err(message!("refused-already-recording")),
        (RecordRequest::Cancel, Some(mut process)) => process.stop_on_drop = None,
        (RecordRequest::Cancel, None) => {}
    }
    Ok(())
}

/// Tells the player how the recording went, once it has ended.
fn poll_process(
    mut process: If<ResMut<RecordingProcess>>,
    language: Res<CurrentLanguage>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    activity.poll_slowly();
    let Some(outcome) = process.job.poll().map(Result::flatten) else { return };
    debug!(?outcome, "recording ended");
    commands.request(match outcome {
        Ok(None) => saved_notice(&process.path, language.0),
        // A note may say where somebody's subtitles have gone, so it stays until it is dismissed.
        Ok(Some(note)) => {
            let saved = message!("saved-to", path = files::display_name(&process.path));
            Notice::Warning(saved.above(note))
        }
        // Only Cancel takes the handle away.
        Err(_) if process.stop_on_drop.is_none() => {
            Notice::Remark(say!(language, "recording-cancelled"))
        }
        Err(cause) => Notice::Warning(message!("recording-failed", cause)),
    });
    commands.remove_resource::<RecordingProcess>();
}
