//! Mixes cues into audio that stays pleasant however many of them arrive.
//!
//! Each pan zone plays only so many sounds a second. A note starts more softly the more is already
//! sounding. A limiter rounds off whatever is still too loud.

use super::{
    Cue, Stereo, nearest_step,
    notes::{Note, RateLimit, SOUND_KINDS},
    voice::Voice,
};

const VOICES: usize = 256;
/// Zones from left to right, each with its own rate limit, so that a busy lane cannot mute another.
const PAN_ZONES: u8 = 13;
/// With this total level already sounding, a new note starts at a quarter of its level.
const BUSY_LEVEL: f32 = 0.9;
/// The limiter leaves samples up to this alone.
const KNEE: f32 = 0.5;
/// No sample exceeds this. The headroom is for the overshoot of lossy codecs.
pub(super) const CEILING: f32 = 0.8;

/// The mixer. It never allocates or blocks, so it can run in an audio callback.
#[derive(Clone, Debug)]
pub(crate) struct Synth {
    sample_rate: f32,
    /// Samples rendered so far.
    now: u64,
    /// The sample from which each pan zone may play each kind of sound again.
    free_at: [[u64; SOUND_KINDS]; PAN_ZONES as usize],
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

    /// Starts `cue` at the next sample rendered, unless the rate limit delays or drops it.
    pub(crate) fn play(&mut self, Cue { sound, pan }: Cue) {
        let pan = if pan.is_nan() { 0.0 } else { pan.clamp(-1.0, 1.0) };
        if let Some(wait) = self.reserve_start(sound.rate_limit(), pan) {
            sound.for_each_note(|note| self.start_note(note, wait, pan));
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

    /// Applies the rate limit. Returns the samples to wait, or `None` to drop the sound.
    fn reserve_start(&mut self, limit: RateLimit, pan: f32) -> Option<u32> {
        let gap = self.samples(limit.gap);
        let max_wait = self.samples(limit.max_wait);
        let zone = nearest_step(f32::midpoint(pan, 1.0), PAN_ZONES - 1);
        let free_at = &mut self.free_at[usize::from(zone)][limit.kind];
        let wait = free_at.saturating_sub(self.now) as u32;
        if wait > max_wait {
            return None;
        }
        *free_at = self.now + u64::from(wait + gap);
        Some(wait)
    }

    /// Gives `note` a free voice, which starts after `wait` samples and the note's own delay.
    fn start_note(&mut self, note: Note, wait: u32, pan: f32) {
        let wait = wait + self.samples(note.delay);
        let sounding: f32 = self.voices.iter().map(|voice| voice.level_after(wait)).sum();
        let softening = (1.0 + sounding / BUSY_LEVEL).powi(2);
        let note = Note { level: note.level / softening, ..note };
        // Cutting a voice short would click, so the note is dropped if no voice is free.
        if let Some(voice) = self.voices.iter_mut().find(|voice| voice.has_ended()) {
            *voice = Voice::new(note, wait, pan, self.sample_rate);
        }
    }

    fn samples(&self, seconds: f32) -> u32 {
        (seconds * self.sample_rate).round() as u32
    }
}

/// The limiter: compresses samples above [`KNEE`] smoothly towards [`CEILING`].
fn limit(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    let room = CEILING - KNEE;
    if excess > 0.0 { (KNEE + room * (excess / room).tanh()).copysign(sample) } else { sample }
}
