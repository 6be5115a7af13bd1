//! Fits a video's shots to its voices, and to the length that is asked for.

use crate::{
    message::Message,
    scene::{Scene, Shot},
    video::VoiceLengths,
};
use std::ops::Range;

/// Speech may run this many seconds past the end of the video, and not count as cut off.
const SPEECH_SLACK: f64 = 0.01;

/// How long a video and each of its shots last, once the voices have been allowed for.
pub(super) struct Timing {
    pub(super) shots: Vec<Shot>,
    /// For each shot, its place among the voice clips.
    pub(super) clips: Vec<Option<usize>>,
    pub(super) seconds: f64,
    /// Whether the video ends before the speech in it does.
    pub(super) cuts_speech: bool,
}

impl Timing {
    /// Times the video. `shots` has one shot for each of `steps`, and `wanted` is the length asked
    /// for.
    pub(super) fn new(
        scene: &Scene,
        steps: Range<usize>,
        mut shots: Vec<Shot>,
        voices: &VoiceLengths,
        wanted: Option<f64>,
    ) -> Result<Self, Message> {
        let mut unused = voices.clips.iter().enumerate();
        let mut clips = Vec::new();
        for (shot, step) in shots.iter_mut().zip(&scene.steps[steps.clone()]) {
            let clip = if step.voice.is_some() { unused.next() } else { None };
            if let Some((_, &seconds)) = clip {
                *shot = shot.with_voice(step, seconds);
            }
            clips.push(clip.map(|(index, _)| index));
        }
        let length = |shots: &[Shot]| shots.iter().map(Shot::seconds).sum::<f64>();
        // Unless a length is asked for, the video is stretched to last as long as its voice.
        let longer_voice = voices.whole.filter(|&voice| voice > length(&shots));
        let wanted = wanted.or(longer_voice);
        let seconds = scene.film_seconds(steps.start, &shots, wanted)?;
        if let Some(wanted) = wanted {
            Shot::fit(&mut shots, wanted);
        }
        let outlasts_video = |speech: f64| speech > seconds + SPEECH_SLACK;
        let cuts_voice = voices.whole.is_some_and(outlasts_video);
        let cuts_clips = !voices.clips.is_empty() && outlasts_video(length(&shots));
        let cuts_speech = cuts_voice || cuts_clips;
        Ok(Self { shots, clips, seconds, cuts_speech })
    }
}
