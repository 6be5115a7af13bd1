//! Fits a video's shots to its voices, and to the length that is asked for.

use crate::{
    message::Message,
    scene::{Scene, Shot},
    video::VoiceLengths,
};
use std::ops::Range;

pub(super) struct Timing {
    pub(super) shots: Vec<Shot>,
    /// For each shot, its place among the voice clips.
    pub(super) clips: Vec<Option<usize>>,
    pub(super) seconds: f64,
    pub(super) cuts_speech: bool,
}

impl Timing {
    /// `shots` has one for each of `steps`.
    pub(super) fn new(
        (scene, steps): (&Scene, Range<usize>),
        mut shots: Vec<Shot>,
        voices: &VoiceLengths,
        wanted: Option<f64>,
    ) -> Result<Self, Message> {
        let mut unused = voices.clips.iter().enumerate();
        let mut clips = Vec::new();
        for (shot, step) in shots.iter_mut().zip(&scene.steps[steps.clone()]) {
            let clip = step.voice.as_ref().and_then(|_| unused.next());
            clip.inspect(|&(_, &seconds)| *shot = shot.with_voice(step, seconds));
            clips.push(clip.map(|(index, _)| index));
        }
        let length = |shots: &[Shot]| shots.iter().map(Shot::seconds).sum::<f64>();
        let wanted = wanted.or(voices.whole.filter(|&voice| voice > length(&shots)));
        let seconds = scene.film_seconds(steps.start, &shots, wanted)?;
        wanted.inspect(|&seconds| Shot::fit(&mut shots, seconds));
        let speech = [voices.whole, voices.clips.first().map(|_| length(&shots))];
        let cuts_speech = speech.into_iter().flatten().any(|speech| speech > seconds + 0.01);
        Ok(Self { shots, clips, seconds, cuts_speech })
    }
}
