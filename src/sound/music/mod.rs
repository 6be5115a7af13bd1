//! Quiet, endless music: soft plucks with an echo, over a slow pad.
//!
//! [`composer`] chooses the notes, and [`tone`] renders one. The same seed gives the same music.

mod composer;
#[cfg(test)]
mod tests;
mod tone;

use super::Stereo;
use crate::Seed;
use composer::{Composer, Instrument, STEP_SECONDS};
use tone::{Tone, eased};

const FADE_IN_SECONDS: f32 = 4.0;
/// Enough for two chords of four keys, which overlap while one fades into the next.
const PAD_TONES: usize = 8;
const PLUCK_TONES: usize = 10;
/// The echo's delay, in the composer's steps.
const ECHO_STEPS: f32 = 1.5;
const ECHO_LEVEL: f32 = 0.35;

/// The player of the background music. Rendering never allocates or blocks, so it can run in an
/// audio callback.
#[derive(Clone, Debug)]
pub(crate) struct Music {
    sample_rate: f32,
    composer: Composer,
    /// Samples until the composer's next step.
    until_step: usize,
    pad: [Tone; PAD_TONES],
    plucks: [Tone; PLUCK_TONES],
    /// A ring of the latest samples of the plucks.
    echo: Vec<Stereo>,
    /// The index of the oldest sample in `echo`.
    echo_at: usize,
    /// Samples rendered so far.
    now: u64,
}

impl Music {
    pub(crate) fn new(sample_rate: u32, seed: Seed) -> Self {
        let sample_rate = sample_rate.max(1) as f32;
        Self {
            sample_rate,
            composer: Composer::new(seed),
            until_step: 0,
            pad: Default::default(),
            plucks: Default::default(),
            echo: vec![[0.0; 2]; (ECHO_STEPS * STEP_SECONDS * sample_rate).ceil() as usize],
            echo_at: 0,
            now: 0,
        }
    }

    /// Overwrites `out` with the next samples. How they are split among calls makes no difference.
    pub(crate) fn render(&mut self, mut out: &mut [Stereo]) {
        while !out.is_empty() {
            if self.until_step == 0 {
                self.begin_step();
            }
            let (part, rest) = out.split_at_mut(out.len().min(self.until_step));
            self.until_step -= part.len();
            self.mix(part);
            out = rest;
        }
    }

    /// Starts the notes of the composer's next step.
    fn begin_step(&mut self) {
        self.until_step = (STEP_SECONDS * self.sample_rate).ceil() as usize;
        self.composer.step(|note| {
            let tones: &mut [Tone] = match note.instrument {
                Instrument::Pad => &mut self.pad,
                Instrument::Pluck => &mut self.plucks,
            };
            // Cutting a tone short would click, so the note is dropped if none has ended.
            if let Some(tone) = tones.iter_mut().find(|tone| tone.has_ended()) {
                *tone = Tone::new(note, self.sample_rate);
            }
        });
    }

    /// Overwrites `out` with the tones that are sounding. It must not reach past the current step.
    fn mix(&mut self, out: &mut [Stereo]) {
        out.fill([0.0; 2]);
        for tone in &mut self.plucks {
            tone.add_to(out);
        }
        // The pad is added after the echo, so that only the plucks repeat.
        self.add_echo(out);
        for tone in &mut self.pad {
            tone.add_to(out);
        }
        let fade_samples = (FADE_IN_SECONDS * self.sample_rate) as u64;
        for (now, sample) in (self.now..fade_samples).zip(&mut *out) {
            *sample = sample.map(|side| side * eased(now as f32 / fade_samples as f32));
        }
        self.now += out.len() as u64;
    }

    /// Adds the echo of earlier samples to `out`. Each repeat comes from the other side, as across
    /// a canyon.
    fn add_echo(&mut self, out: &mut [Stereo]) {
        for sample in out {
            let [left, right] = self.echo[self.echo_at];
            *sample = [sample[0] + ECHO_LEVEL * right, sample[1] + ECHO_LEVEL * left];
            self.echo[self.echo_at] = *sample;
            self.echo_at = if self.echo_at + 1 < self.echo.len() { self.echo_at + 1 } else { 0 };
        }
    }
}
