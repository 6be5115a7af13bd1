//! Mixes cues into audio that stays calm however many of them arrive.
//!
//! Three things keep it so: each place plays only so many sounds a second, a note is struck more
//! softly the more is already ringing, and a limiter rounds off whatever is still too loud.

use super::{
    Cue, Stereo,
    score::{Note, Spacing},
    step_of,
    voice::Voice,
};

const VOICES: usize = 256;
/// Places from left to right that are thinned apart, so that one busy lane cannot mute another.
const PLACES: u8 = 13;
/// With this much already ringing, a note is struck a quarter as hard.
const CROWDED: f32 = 0.9;
/// The limiter leaves samples up to this alone.
const KNEE: f32 = 0.5;
/// No sample passes this. The room above is for the overshoot of lossy codecs.
pub(super) const CEILING: f32 = 0.8;

/// Never allocates or blocks, so it can live in an audio callback.
#[derive(Clone, Debug)]
pub(crate) struct Synth {
    sample_rate: f32,
    /// Samples rendered so far.
    now: u64,
    /// The sample from which each place may play each kind of sound again.
    free_at: [[u64; Spacing::KINDS]; PLACES as usize],
    voices: [Voice; VOICES],
}

impl Synth {
    pub(crate) fn new(sample_rate: u32) -> Self {
        Self {
            sample_rate: sample_rate.max(1) as f32,
            now: 0,
            free_at: Default::default(),
            voices: [Voice::default(); VOICES],
        }
    }

    /// Starts `cue` at the next sample rendered, unless its place has just played one like it.
    pub(crate) fn play(&mut self, Cue { sound, pan }: Cue) {
        let pan = if pan.is_nan() { 0.0 } else { pan.clamp(-1.0, 1.0) };
        if let Some(wait) = self.take_turn(sound.spacing(), pan) {
            sound.for_each_note(|note| self.strike(note, wait, pan));
        }
    }

    /// Overwrites `out` with the next samples. How they are split among calls makes no difference.
    pub(crate) fn render(&mut self, out: &mut [Stereo]) {
        out.fill([0.0; 2]);
        for voice in &mut self.voices {
            voice.add_to(out);
        }
        for sample in out.as_flattened_mut() {
            *sample = limit(*sample);
        }
        self.now += out.len() as u64;
    }

    #[cfg(test)]
    pub(crate) fn is_silent(&self) -> bool {
        self.voices.iter().all(Voice::has_ended)
    }

    /// The samples that a sound must wait for its turn, or `None` if it will not wait that long.
    fn take_turn(&mut self, spacing: Spacing, pan: f32) -> Option<u32> {
        let (gap, patience) = (self.samples(spacing.gap), self.samples(spacing.patience));
        let place = step_of(f32::midpoint(pan, 1.0), PLACES - 1);
        let free_at = &mut self.free_at[usize::from(place)][spacing.kind];
        let wait = free_at.saturating_sub(self.now) as u32;
        (wait <= patience).then(|| {
            *free_at = self.now + u64::from(wait + gap);
            wait
        })
    }

    fn strike(&mut self, note: Note, wait: u32, pan: f32) {
        let wait = wait + self.samples(note.after);
        let ringing: f32 = self.voices.iter().map(|voice| voice.level_after(wait)).sum();
        let note = Note { level: note.level / (1.0 + ringing / CROWDED).powi(2), ..note };
        // Cutting a voice short would click, so a note that finds none free goes unplayed.
        if let Some(voice) = self.voices.iter_mut().find(|voice| voice.has_ended()) {
            *voice = Voice::new(note, wait, pan, self.sample_rate);
        }
    }

    fn samples(&self, seconds: f32) -> u32 {
        (seconds * self.sample_rate).round() as u32
    }
}

/// Bends smoothly from the knee towards the ceiling.
fn limit(sample: f32) -> f32 {
    let (excess, room) = (sample.abs() - KNEE, CEILING - KNEE);
    if excess > 0.0 { (KNEE + room * (excess / room).tanh()).copysign(sample) } else { sample }
}
