//! The notes of each sound. All are on one pentatonic scale, so they sound well together.

use super::{Sound, nearest_step};

/// A degree of the C major pentatonic scale, counted from the C two octaves below middle C.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pitch(u8);

impl Pitch {
    const LOWEST_HERTZ: f32 = 65.406_39;
    const SEMITONES: [u8; 5] = [0, 2, 4, 7, 9];
    const DEGREES_PER_OCTAVE: u8 = 5;
    const LOW_C: Self = Self(5);
    const MIDDLE_C: Self = Self(10);

    /// Returns the pitch that is `degrees` higher on the scale.
    fn up(self, degrees: u8) -> Self {
        Self(self.0 + degrees)
    }

    pub(super) fn hertz(self) -> f32 {
        let octave = self.0 / Self::DEGREES_PER_OCTAVE;
        let degree = self.0 % Self::DEGREES_PER_OCTAVE;
        let semitones = 12 * octave + Self::SEMITONES[usize::from(degree)];
        Self::LOWEST_HERTZ * (f32::from(semitones) / 12.0).exp2()
    }
}

/// One note of a sound effect.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) pitch: Pitch,
    /// Seconds from the start of the sound.
    pub(super) delay: f32,
    /// The amplitude when no other note is sounding.
    pub(super) level: f32,
    /// Seconds in which the note fades by a factor of e.
    pub(super) decay: f32,
}

/// The rate limit for sounds of one kind in one pan zone.
#[derive(Clone, Copy, Debug)]
pub(super) struct RateLimit {
    /// The index of the kind of sound, below [`SOUND_KINDS`].
    pub(super) kind: usize,
    /// The least time between two such sounds, in seconds.
    pub(super) gap: f32,
    /// The longest that a sound is delayed before it is dropped instead, in seconds.
    pub(super) max_wait: f32,
}

pub(super) const SOUND_KINDS: usize = 9;
/// Swaps span ten notes, so that each of the usual ten sizes has its own.
const TOP_SWAP_DEGREE: u8 = 9;
/// Comparisons span four octaves, so that a long row is heard to come into order.
const TOP_COMPARE_DEGREE: u8 = 20;
/// Merges go no higher than this, because higher notes are shrill.
const TOP_MERGE_DEGREE: u8 = 13;
/// The harvest of a whole field runs up two octaves.
const TOP_HARVEST_DEGREE: u8 = 10;
/// The notes that join a merge from below, each with the first exponent that has it.
const MERGE_BASS: [(u8, Pitch); 4] =
    [(4, Pitch::MIDDLE_C), (6, Pitch(8)), (8, Pitch::LOW_C), (11, Pitch(0))];
/// The C major chord, as degrees above a C.
const CHORD: [u8; 4] = [0, 2, 3, 5];

impl Sound {
    /// Returns how often this kind of sound may play.
    pub(super) fn rate_limit(self) -> RateLimit {
        let (kind, gap, max_wait) = match self {
            Self::Swap { .. } => (0, 0.075, 0.0),
            Self::Slide => (1, 0.05, 0.0),
            // The merges of one slide arrive together. A short wait plays them one after another.
            Self::Merge { .. } => (2, 0.035, 0.08),
            Self::Nudge => (3, 0.12, 0.0),
            Self::Harvest { .. } => (4, 0.25, 0.0),
            Self::Fanfare => (5, 0.6, 0.0),
            // Stars that are shown all at once still ring one by one.
            Self::Star(_) => (6, 0.15, 0.35),
            Self::Fail => (7, 0.6, 0.0),
            // The two sizes of one comparison arrive together, and sound one after the other.
            Self::Compare { .. } => (8, 0.016, 0.02),
        };
        RateLimit { kind, gap, max_wait }
    }

    /// Calls `play` with each note, the earliest first.
    pub(super) fn for_each_note(self, mut play: impl FnMut(Note)) {
        let mut note = |pitch, delay, level, decay| play(Note { pitch, delay, level, decay });
        match self {
            Self::Swap { size } => {
                note(Pitch::MIDDLE_C.up(nearest_step(size, TOP_SWAP_DEGREE)), 0.0, 0.25, 0.09);
            }
            Self::Compare { size } => {
                note(Pitch::LOW_C.up(nearest_step(size, TOP_COMPARE_DEGREE)), 0.0, 0.16, 0.04);
            }
            Self::Slide => note(Pitch::LOW_C.up(3), 0.0, 0.16, 0.03),
            Self::Merge { exponent } => {
                // The usual smallest merge makes a 4, or 2², which gets the lowest note.
                let degree = exponent.saturating_sub(2).min(TOP_MERGE_DEGREE);
                let growth = f32::from(degree) / f32::from(TOP_MERGE_DEGREE);
                note(Pitch::MIDDLE_C.up(degree), 0.0, 0.36, 0.16);
                for (beat, (first_exponent, pitch)) in (1u8..).zip(MERGE_BASS) {
                    if exponent >= first_exponent {
                        let delay = 0.02 * f32::from(beat);
                        let level = 0.25 + 0.25 * growth;
                        let decay = 0.12 + 0.35 * growth;
                        note(pitch, delay, level, decay);
                    }
                }
            }
            Self::Nudge => {
                note(Pitch::LOW_C.up(1), 0.0, 0.22, 0.03);
                note(Pitch::LOW_C, 0.07, 0.18, 0.04);
            }
            Self::Harvest { share } => {
                // The notes run up the scale. Only a harvest of nearly the whole field reaches the
                // top C.
                let top = nearest_step(share, TOP_HARVEST_DEGREE);
                for degree in 0..=top {
                    let decay = if degree == top { 0.35 } else { 0.12 };
                    note(Pitch::MIDDLE_C.up(degree), 0.055 * f32::from(degree), 0.3, decay);
                }
            }
            Self::Fanfare => {
                let root = Pitch::MIDDLE_C.up(Pitch::DEGREES_PER_OCTAVE);
                for (beat, degree) in (0u8..).zip(CHORD) {
                    note(root.up(degree), 0.1 * f32::from(beat), 0.34, 0.14);
                }
                for (beat, degree) in (0u8..).zip(CHORD) {
                    note(Pitch::MIDDLE_C.up(degree), 0.44 + 0.015 * f32::from(beat), 0.3, 0.4);
                }
            }
            Self::Star(nth) => {
                // The three stars climb the chord, and the last rings on with a sparkle above it.
                let nth = nth.clamp(1, 3);
                let pitch = Pitch::MIDDLE_C.up(Pitch::DEGREES_PER_OCTAVE + CHORD[usize::from(nth)]);
                note(pitch, 0.0, 0.28, 0.1 + 0.06 * f32::from(nth));
                if nth == 3 {
                    note(pitch.up(3), 0.09, 0.16, 0.3);
                }
            }
            Self::Fail => {
                // Two soft notes that fall, like a shrug.
                note(Pitch::MIDDLE_C.up(2), 0.0, 0.18, 0.12);
                note(Pitch::LOW_C.up(4), 0.18, 0.18, 0.25);
            }
        }
    }
}
