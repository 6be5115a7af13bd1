//! One ringing note: a marimba bar, as three fading sines.

use super::{Stereo, score::Note};
use std::f32::consts::{FRAC_PI_4, TAU};

/// A bar's partials: frequency, level and ringing time, each as a multiple of the note's.
const PARTIALS: [(f32, f32, f32); 3] = [(1.0, 1.0, 1.0), (2.0, 0.12, 0.5), (4.0, 0.2, 0.22)];
/// A note swells for this long, because a sudden start clicks.
const ATTACK_SECONDS: f32 = 0.004;
/// A note has ended below this level, the smallest step of 16-bit audio.
const INAUDIBLE: f32 = 1.0 / 32_768.0;

/// The default voice is silent.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Voice {
    partials: [Partial; PARTIALS.len()],
    /// Samples until it is struck.
    wait: u32,
    /// How far through the attack it is, 0 to 1.
    swell: f32,
    swell_per_sample: f32,
    level: f32,
    fade_per_sample: f32,
    balance: Stereo,
}

impl Voice {
    /// Rings `note` after `wait` samples.
    pub(super) fn new(note: Note, wait: u32, pan: f32, sample_rate: f32) -> Self {
        let fade_per_sample = |ring: f32| (-1.0 / (ring * sample_rate)).exp();
        let partials = PARTIALS.map(|(multiple, level, ring)| {
            let cycles_per_sample = multiple * note.pitch.hertz() / sample_rate;
            // Past half the sample rate, a partial would fold back as a wrong note.
            let level = if cycles_per_sample < 0.5 { level * note.level } else { 0.0 };
            Partial::new(level, cycles_per_sample, fade_per_sample(ring * note.ring))
        });
        // Equal power, so a note is as loud at the side as in the middle.
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            partials,
            wait,
            swell: 0.0,
            swell_per_sample: 1.0 / (ATTACK_SECONDS * sample_rate),
            level: note.level,
            fade_per_sample: fade_per_sample(note.ring),
            balance: [left, right],
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.level < INAUDIBLE
    }

    /// How loud it will be `samples` from now.
    pub(super) fn level_after(&self, samples: u32) -> f32 {
        let rung = samples.checked_sub(self.wait);
        rung.map_or(0.0, |rung| self.level * self.fade_per_sample.powf(rung as f32))
    }

    pub(super) fn add_to(&mut self, mix: &mut [Stereo]) {
        let waited = mix.len().min(self.wait as usize);
        self.wait -= waited as u32;
        for [left, right] in &mut mix[waited..] {
            if self.has_ended() {
                break;
            }
            let sample = self.next_sample();
            *left += sample * self.balance[0];
            *right += sample * self.balance[1];
        }
    }

    fn next_sample(&mut self) -> f32 {
        self.level *= self.fade_per_sample;
        self.swell = (self.swell + self.swell_per_sample).min(1.0);
        let eased = self.swell * self.swell * (3.0 - 2.0 * self.swell);
        eased * self.partials.iter_mut().map(Partial::next_sample).sum::<f32>()
    }
}

/// A fading sine, as a point that spirals in on the origin: four multiplications a sample.
#[derive(Clone, Copy, Debug, Default)]
struct Partial {
    point: (f32, f32),
    turn: (f32, f32),
}

impl Partial {
    fn new(level: f32, cycles_per_sample: f32, fade_per_sample: f32) -> Self {
        let (sin, cos) = (TAU * cycles_per_sample).sin_cos();
        Self { point: (level, 0.0), turn: (fade_per_sample * cos, fade_per_sample * sin) }
    }

    fn next_sample(&mut self) -> f32 {
        let ((x, y), (cos, sin)) = (self.point, self.turn);
        self.point = (x * cos - y * sin, x * sin + y * cos);
        y
    }
}
