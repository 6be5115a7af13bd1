//! Chooses the music's notes, a phrase of four bars at a time.
//!
//! Keys are MIDI numbers, where 60 is middle C. All notes are on the effects' pentatonic scale,
//! except the F in one chord's bass, so any effect sounds well over any bar.

use crate::{Seed, seed::Rng};
use std::array;

/// A step is an eighth note, at 60 beats a minute.
pub(super) const STEP_SECONDS: f32 = 0.5;
pub(super) const BAR_STEPS: usize = 8;
pub(super) const BAR_SECONDS: f32 = STEP_SECONDS * BAR_STEPS as f32;
pub(super) const PHRASE_BARS: usize = 4;

/// The keys in an octave.
const OCTAVE: u8 = 12;

/// A chord's bass key, and three keys above it.
type Chord = [u8; 4];
const C: Chord = [48, 55, 60, 64];
const A_MINOR: Chord = [45, 55, 60, 64];
const F: Chord = [41, 57, 60, 67];
const G_SUS: Chord = [43, 55, 62, 69];
const D_SUS: Chord = [50, 57, 62, 67];
const E_MINOR: Chord = [40, 55, 62, 64];

const PROGRESSIONS: [[Chord; PHRASE_BARS]; 8] = [
    [C, A_MINOR, F, G_SUS],
    [A_MINOR, F, C, G_SUS],
    [F, C, D_SUS, A_MINOR],
    [C, E_MINOR, F, C],
    [A_MINOR, G_SUS, F, E_MINOR],
    [F, G_SUS, A_MINOR, C],
    [D_SUS, A_MINOR, F, C],
    [A_MINOR, D_SUS, G_SUS, C],
];

/// The keys that a tune may use.
const SCALE: [u8; 9] = [62, 64, 67, 69, 72, 74, 76, 79, 81];
/// The rhythms of a tune. Each bit, from the left, says whether that step of a bar has a note.
const RHYTHMS: [u8; 8] = [
    0b1001_1000,
    0b1010_1100,
    0b0011_1010,
    0b1001_0110,
    0b1110_0100,
    0b0110_1000,
    0b1011_0010,
    0b0010_1110,
];
/// The rhythm of a bar with a note on its first step alone.
const FIRST_STEP: u8 = 0b1000_0000;
/// The ways from one note of a tune to the next, in places on the scale.
const INTERVALS: [isize; 8] = [-2, -1, -1, -1, 1, 1, 1, 2];
/// Broken chords: for each step, the index in the chord of the key that is plucked. The bass is
/// never plucked, so 0 stands for a rest.
const PICKINGS: [[usize; BAR_STEPS]; 3] =
    [[1, 0, 2, 3, 0, 0, 2, 0], [1, 2, 3, 0, 0, 2, 0, 0], [0, 3, 2, 0, 1, 0, 0, 0]];

const BASS_LEVEL: f32 = 0.02;
const PAD_LEVEL: f32 = 0.011;
const PLUCK_LEVEL: f32 = 0.06;

/// The two voices of the music: held chords, and plucked notes over them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Instrument {
    Pad,
    Pluck,
}

/// One note of the music, as the composer hands it over to be played.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) instrument: Instrument,
    pub(super) key: u8,
    pub(super) level: f32,
    pub(super) pan: f32,
    /// Seconds after its step.
    pub(super) delay: f32,
}

impl Note {
    pub(super) fn hertz(self) -> f32 {
        // Key 69 is the A of 440 hertz.
        440.0 * ((f32::from(self.key) - 69.0) / 12.0).exp2()
    }
}

/// The key that is plucked at each step, if any.
type Bar = [Option<u8>; BAR_STEPS];

/// What is plucked over the chords during one phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// A melody.
    Tune,
    /// The chords' own keys, one at a time.
    Picking,
    /// Nothing, so that the pad plays alone.
    Rest,
}

/// An endless, seeded source of notes. It holds the phrase that is being played.
#[derive(Clone, Debug)]
pub(super) struct Composer {
    rng: Rng,
    /// The phrase's chords, as an index into [`PROGRESSIONS`].
    progression: usize,
    style: Style,
    /// The phrase's plucks.
    bars: [Bar; PHRASE_BARS],
    /// The next step, counted from the start of the phrase.
    step: usize,
}

impl Composer {
    pub(super) fn new(seed: Seed) -> Self {
        let bars = Default::default();
        Self { rng: seed.rng(), progression: 0, style: Style::Rest, bars, step: 0 }
    }

    /// Calls `play` with each note that starts at the next step.
    pub(super) fn step(&mut self, mut play: impl FnMut(Note)) {
        if self.step == 0 {
            self.begin_phrase();
        }
        let bar = self.step / BAR_STEPS;
        let beat = self.step % BAR_STEPS;
        self.step = (self.step + 1) % (PHRASE_BARS * BAR_STEPS);
        if beat == 0 {
            let levels = [BASS_LEVEL, PAD_LEVEL, PAD_LEVEL, PAD_LEVEL];
            for (key, level) in PROGRESSIONS[self.progression][bar].into_iter().zip(levels) {
                play(Note { instrument: Instrument::Pad, key, level, pan: 0.0, delay: 0.0 });
            }
        }
        if let Some(key) = self.bars[bar][beat] {
            // The plucks imitate a hand: no two are equally firm, and those off the beat come late.
            let off_beat = (beat % 2) as f32;
            let firmness = 0.7 + 0.3 * self.fraction() - 0.15 * off_beat;
            let delay = 0.04 * off_beat + 0.02 * self.fraction();
            let level = PLUCK_LEVEL * firmness;
            // Low keys sound from the left, and high ones from the right.
            let pan = (f32::from(key) - 70.0) / 25.0;
            play(Note { instrument: Instrument::Pluck, key, level, pan, delay });
        }
    }

    /// Chooses the next phrase's chords, which always differ from the last, and its style and
    /// plucks.
    fn begin_phrase(&mut self) {
        let others = PROGRESSIONS.len() - 1;
        self.progression = (self.progression + 1 + self.rng.below(others)) % PROGRESSIONS.len();
        self.style = match self.style {
            Style::Tune => self.pick(&[Style::Tune, Style::Picking, Style::Rest]),
            Style::Picking => Style::Tune,
            Style::Rest => self.pick(&[Style::Tune, Style::Picking]),
        };
        let chords = PROGRESSIONS[self.progression];
        self.bars = match self.style {
            Style::Tune => self.tune(chords),
            Style::Picking => {
                let picking = self.pick(&PICKINGS);
                chords.map(|chord| picking.map(|nth| (nth > 0).then(|| chord[nth] + OCTAVE)))
            }
            Style::Rest => Default::default(),
        };
    }

    /// Makes a motif and a long note, then the same motif on the third chord and a closing note.
    fn tune(&mut self, chords: [Chord; PHRASE_BARS]) -> [Bar; PHRASE_BARS] {
        let motif = self.pick(&RHYTHMS);
        let intervals: [isize; BAR_STEPS] = array::from_fn(|_| self.pick(&INTERVALS));
        // The tune starts from any place but the scale's lowest two and its highest.
        let mut place = 2 + self.rng.below(SCALE.len() - 3);
        array::from_fn(|bar| {
            // This is drawn in every bar, though only the second uses it. Drawing less often would
            // change the music of every seed.
            let long_notes = self.pick(&[FIRST_STEP, 0b1001_0000]);
            let rhythm = [motif, long_notes, motif, FIRST_STEP][bar];
            let mut is_first = true;
            array::from_fn(|beat| {
                let has_note = (rhythm << beat) & FIRST_STEP != 0;
                if !has_note {
                    return None;
                }
                place = moved(place, intervals[beat]);
                if is_first {
                    place = nearest_in(chords[bar], place);
                    is_first = false;
                }
                Some(SCALE[place])
            })
        })
    }

    fn pick<T: Copy, const N: usize>(&mut self, choices: &[T; N]) -> T {
        choices[self.rng.below(N)]
    }

    /// Draws a random number from 0 up to 1.
    fn fraction(&mut self) -> f32 {
        self.rng.below(1000) as f32 / 1000.0
    }
}

/// Moves along the scale, and turns back at its ends.
fn moved(place: usize, interval: isize) -> usize {
    let onward = place.checked_add_signed(interval).filter(|&place| place < SCALE.len());
    onward.unwrap_or(place.saturating_add_signed(-interval))
}

/// Returns the nearest place on the scale whose note is in the chord.
fn nearest_in(chord: Chord, place: usize) -> usize {
    let is_in_chord =
        |&other: &usize| chord.iter().any(|key| key % OCTAVE == SCALE[other] % OCTAVE);
    (0..SCALE.len()).filter(is_in_chord).min_by_key(|other| other.abs_diff(place)).unwrap_or(place)
}
