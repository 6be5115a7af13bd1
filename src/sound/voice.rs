//! Renders one note as a marimba bar: three fading sine waves.

use super::{Stereo, notes::Note};
use std::f32::consts::{FRAC_PI_4, TAU};

/// The partials of a bar: frequency, level and decay time, each as a multiple of the note's.
const PARTIALS: [(f32, f32, f32); 3] = [(1.0, 1.0, 1.0), (2.0, 0.12, 0.5), (4.0, 0.2, 0.22)];
/// A note fades in for this long, because a sudden start clicks.
const ATTACK_SECONDS: f32 = 0.004;
/// A note has ended below this level, the smallest step of 16-bit audio.
const INAUDIBLE: f32 = 1.0 / 32_768.0;

/// One sounding note. The default voice is silent.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Voice {
    partials: [Partial; PARTIALS.len()],
    /// Samples until the note starts.
    wait: u32,
    /// How much of the attack is done, from 0 to 1.
    attack: f32,
    attack_per_sample: f32,
    level: f32,
    fade_per_sample: f32,
    balance: Stereo,
}

impl Voice {
    pub(super) fn new(note: Note, wait: u32, pan: f32, sample_rate: f32) -> Self {
        let fade_per_sample = |decay: f32| (-1.0 / (decay * sample_rate)).exp();
        let partials = PARTIALS.map(|(multiple, level, decay)| {
            let cycles_per_sample = multiple * note.pitch.hertz() / sample_rate;
            // Above half the sample rate, a partial would alias to a wrong note.
            let level = if cycles_per_sample < 0.5 { level * note.level } else { 0.0 };
            Partial::new(level, cycles_per_sample, fade_per_sample(decay * note.decay))
        });
        // Equal-power panning, so that a note is as loud at the side as in the middle.
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            partials,
            wait,
            attack: 0.0,
            attack_per_sample: 1.0 / (ATTACK_SECONDS * sample_rate),
            level: note.level,
            fade_per_sample: fade_per_sample(note.decay),
            balance: [left, right],
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.level < INAUDIBLE
    }

    /// Returns the level that the note will have `samples` from now.
    pub(super) fn level_after(&self, samples: u32) -> f32 {
        let elapsed = samples.checked_sub(self.wait);
        elapsed.map_or(0.0, |elapsed| self.level * self.fade_per_sample.powf(elapsed as f32))
    }

    /// Adds the note's next samples to `mix`.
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
        self.attack = (self.attack + self.attack_per_sample).min(1.0);
        let eased = self.attack * self.attack * (3.0 - 2.0 * self.attack);
        eased * self.partials.iter_mut().map(Partial::next_sample).sum::<f32>()
    }
}

/// A fading sine, computed as a point that is rotated and shrunk each sample, to avoid `sin`.
#[derive(Clone, Copy, Debug, Default)]
struct Partial {
    /// The point whose height is the wave's sample.
    point: (f32, f32),
    /// The cosine and sine of one sample's rotation, both scaled by one sample's fade.
    turn: (f32, f32),
}

impl Partial {
    fn new(level: f32, cycles_per_sample: f32, fade_per_sample: f32) -> Self {
        let (sin, cos) = (TAU * cycles_per_sample).sin_cos();
        Self { point: (level, 0.0), turn: (fade_per_sample * cos, fade_per_sample * sin) }
    }

    fn next_sample(&mut self) -> f32 {
        let (x, y) = self.point;
        let (cos, sin) = self.turn;
        self.point = (x * cos - y * sin, x * sin + y * cos);
        y
    }
}
