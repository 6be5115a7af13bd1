//! Synthesises the game's sounds, for both the window and the videos.
//!
//! [`notes`] lists each sound's notes, [`voice`] renders one note, and [`synth`] mixes them. The
//! same cues at the same samples always give the same audio. [`music`] plays beneath them.

mod music;
mod notes;
mod synth;
#[cfg(test)]
mod tests;
mod voice;

pub(crate) use music::Music;
pub(crate) use synth::Synth;

/// One instant of audio: left and right, each within -1 to 1.
pub(crate) type Stereo = [f32; 2];

/// A sound to play now, and where. Numbers outside their ranges are clamped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cue {
    pub(crate) sound: Sound,
    /// Where the sound comes from, between -1 for left and 1 for right.
    pub(crate) pan: f32,
}

/// An event in the game that has a sound effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    /// Two cacti change places. A larger `size`, 0 to 1, is a higher note.
    Swap { size: f32 },
    /// A cactus is compared with another. A larger `size`, 0 to 1, is a higher note.
    Compare { size: f32 },
    /// A slide that moves at least one tile.
    Slide,
    /// Two tiles become one worth 2 to the power `exponent`. A larger one is fuller and deeper.
    Merge { exponent: u8 },
    /// A move that changes nothing.
    Nudge,
    /// A harvest that takes `share` of the field, 0 to 1.
    Harvest { share: f32 },
    /// A new best tile, a win or a solved puzzle.
    Fanfare,
    /// The first, second or third star of a result, numbered from 1.
    Star(u8),
    /// A level that was not passed.
    Fail,
}

/// Scales `fraction`, from 0 to 1, to the nearest whole number from 0 to `last`. NaN gives 0.
fn nearest_step(fraction: f32, last: u8) -> u8 {
    (fraction.clamp(0.0, 1.0) * f32::from(last)).round() as u8
}
