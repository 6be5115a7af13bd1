//! The notes of each sound. All are on one pentatonic scale, so any of them agree together.

use super::{Sound, step_of};

/// A degree of the C major pentatonic scale, counted from the C below middle C.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pitch(u8);

impl Pitch {
    const LOWEST_HERTZ: f32 = 130.812_78;
    const SEMITONES: [u8; 5] = [0, 2, 4, 7, 9];
    const MIDDLE_C: Self = Self(5);

    fn up(self, degrees: u8) -> Self {
        Self(self.0 + degrees)
    }

    pub(super) fn hertz(self) -> f32 {
        let (octave, degree) = (self.0 / 5, self.0 % 5);
        let semitones = 12 * octave + Self::SEMITONES[usize::from(degree)];
        Self::LOWEST_HERTZ * (f32::from(semitones) / 12.0).exp2()
    }
}

/// One stroke of the mallet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) pitch: Pitch,
    /// Seconds from the start of the sound.
    pub(super) after: f32,
    /// Its amplitude when nothing else rings.
    pub(super) level: f32,
    /// Seconds in which it fades by a factor of e.
    pub(super) ring: f32,
}

/// How sounds of one kind, from one place, are kept apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spacing {
    /// Which of the [`Spacing::KINDS`] this is.
    pub(super) kind: usize,
    /// The least time between two of them, in seconds.
    pub(super) gap: f32,
    /// How long one waits for its turn before it is dropped, in seconds.
    pub(super) patience: f32,
}

impl Spacing {
    pub(super) const KINDS: usize = 6;
}

/// Ten notes, so that each of the usual ten sizes has its own.
const TOP_SWAP_DEGREE: u8 = 9;
/// Higher than this, a note turns shrill.
const TOP_MERGE_DEGREE: u8 = 13;
/// The C major chord, as degrees above a C.
const CHORD: [u8; 4] = [0, 2, 3, 5];

impl Sound {
    pub(super) fn spacing(self) -> Spacing {
        let (kind, gap, patience) = match self {
            Self::Swap { .. } => (0, 0.075, 0.0),
            Self::Slide => (1, 0.05, 0.0),
            // The merges of one slide arrive together, and are strummed.
            Self::Merge { .. } => (2, 0.035, 0.08),
            Self::Nudge => (3, 0.12, 0.0),
            Self::Harvest { .. } => (4, 0.25, 0.0),
            Self::Fanfare => (5, 0.6, 0.0),
        };
        Spacing { kind, gap, patience }
    }

    /// Calls `strike` with each note, the earliest first.
    pub(super) fn for_each_note(self, mut strike: impl FnMut(Note)) {
        let mut note = |pitch, after, level, ring| strike(Note { pitch, after, level, ring });
        match self {
            Self::Swap { size } => {
                note(Pitch::MIDDLE_C.up(step_of(size, TOP_SWAP_DEGREE)), 0.0, 0.25, 0.09);
            }
            Self::Slide => note(Pitch(3), 0.0, 0.16, 0.03),
            Self::Merge { exponent } => {
                let degree = exponent.saturating_sub(2).min(TOP_MERGE_DEGREE);
                note(Pitch::MIDDLE_C.up(degree), 0.0, 0.36, 0.16);
            }
            Self::Nudge => {
                note(Pitch(1), 0.0, 0.22, 0.03);
                note(Pitch(0), 0.07, 0.18, 0.04);
            }
            Self::Harvest { share } => {
                // A run up the scale. Only a whole field, or nearly, gets home to the top C.
                let top = step_of(share, 10);
                for degree in 0..=top {
                    let ring = if degree == top { 0.35 } else { 0.12 };
                    note(Pitch::MIDDLE_C.up(degree), 0.055 * f32::from(degree), 0.3, ring);
                }
            }
            Self::Fanfare => {
                let root = Pitch::MIDDLE_C.up(5);
                for (beat, degree) in (0u8..).zip(CHORD) {
                    note(root.up(degree), 0.1 * f32::from(beat), 0.34, 0.14);
                }
                for (beat, degree) in (0u8..).zip(CHORD) {
                    note(Pitch::MIDDLE_C.up(degree), 0.44 + 0.015 * f32::from(beat), 0.3, 0.4);
                }
            }
        }
    }
}
