//! Renders one note of the music as four sine waves that swell and fade.

use super::composer::{BAR_SECONDS, Instrument, Note};
use crate::sound::Stereo;
use std::{
    array,
    f32::consts::{FRAC_PI_4, TAU},
};

const PARTIALS: usize = 4;

/// How an instrument sounds: its sine waves, and how its notes swell and fade.
struct Timbre {
    /// For each partial: its frequency as a multiple of the note's, its level, the seconds in which
    /// it fades by a factor of e, and its shift in pan.
    partials: [(f32, f32, f32, f32); PARTIALS],
    /// The seconds in which a note swells.
    attack: f32,
    /// The seconds in which a note dies away.
    release: f32,
    /// The seconds that a note lasts, including its attack and release.
    length: f32,
}

/// A nylon string, whose overtones die first.
const PLUCK: Timbre = Timbre {
    partials: [
        (1.0, 1.0, 0.8, 0.0),
        (2.0, 0.35, 0.45, 0.0),
        (3.0, 0.15, 0.22, 0.0),
        (4.0, 0.05, 0.12, 0.0),
    ],
    attack: 0.008,
    release: 1.0,
    length: 3.5,
};

/// A held tone. Two waves a hair out of tune, one to each side, make it shimmer slowly.
const PAD: Timbre = Timbre {
    partials: [
        (0.9992, 0.6, 20.0, -0.7),
        (1.0008, 0.6, 20.0, 0.7),
        (2.0, 0.22, 9.0, 0.3),
        (3.0, 0.07, 6.0, -0.3),
    ],
    attack: 1.4,
    release: 1.6,
    length: BAR_SECONDS + 1.3,
};

/// One sounding note. The default has ended.
///
/// Each partial is a point that is rotated and shrunk every sample, to avoid `sin`. They are kept
/// side by side so that the processor can turn all four at once.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tone {
    x: [f32; PARTIALS],
    y: [f32; PARTIALS],
    cos: [f32; PARTIALS],
    sin: [f32; PARTIALS],
    left: [f32; PARTIALS],
    right: [f32; PARTIALS],
    /// The samples since the note started. It is negative until then.
    age: i32,
    /// The samples that the note lasts.
    length: i32,
    attack_per_sample: f32,
    release_per_sample: f32,
}

impl Tone {
    pub(super) fn new(note: Note, sample_rate: f32) -> Self {
        let timbre = match note.instrument {
            Instrument::Pad => &PAD,
            Instrument::Pluck => &PLUCK,
        };
        let mut tone = Self {
            age: -(note.delay * sample_rate) as i32,
            length: (timbre.length * sample_rate) as i32,
            attack_per_sample: 1.0 / (timbre.attack * sample_rate),
            release_per_sample: 1.0 / (timbre.release * sample_rate),
            ..Self::default()
        };
        for (nth, &(multiple, level, decay, shift)) in timbre.partials.iter().enumerate() {
            let cycles_per_sample = multiple * note.hertz() / sample_rate;
            let (sin, cos) = (TAU * cycles_per_sample).sin_cos();
            let fade = (-1.0 / (decay * sample_rate)).exp();
            tone.cos[nth] = fade * cos;
            tone.sin[nth] = fade * sin;
            // Above half the sample rate, a partial would alias to a wrong note.
            tone.x[nth] = if cycles_per_sample < 0.5 { level * note.level } else { 0.0 };
            // Equal-power panning, so that a partial is as loud at the side as in the middle.
            let (right, left) = ((note.pan + shift + 1.0) * FRAC_PI_4).sin_cos();
            tone.left[nth] = left;
            tone.right[nth] = right;
        }
        tone
    }

    pub(super) fn has_ended(&self) -> bool {
        self.age >= self.length
    }

    /// Adds the note's next samples to `mix`.
    pub(super) fn add_to(&mut self, mix: &mut [Stereo]) {
        let Self { mut x, mut y, cos, sin, left, right, mut age, length, .. } = *self;
        for sample in mix.iter_mut().take((length - age).max(0) as usize) {
            age += 1;
            if age <= 0 {
                continue;
            }
            let next_x = array::from_fn(|nth| x[nth] * cos[nth] - y[nth] * sin[nth]);
            let next_y = array::from_fn(|nth| x[nth] * sin[nth] + y[nth] * cos[nth]);
            x = next_x;
            y = next_y;
            let rise = age as f32 * self.attack_per_sample;
            let fall = (length - age) as f32 * self.release_per_sample;
            let level = eased(rise.min(fall).min(1.0));
            sample[0] += level * dot(y, left);
            sample[1] += level * dot(y, right);
        }
        self.x = x;
        self.y = y;
        self.age = age;
    }
}

/// Returns the dot product of two vectors.
fn dot(one: [f32; PARTIALS], other: [f32; PARTIALS]) -> f32 {
    (one[0] * other[0] + one[2] * other[2]) + (one[1] * other[1] + one[3] * other[3])
}

/// Maps 0 to 1 onto itself, with a gentle start and end.
pub(super) fn eased(fraction: f32) -> f32 {
    fraction * fraction * (3.0 - 2.0 * fraction)
}
