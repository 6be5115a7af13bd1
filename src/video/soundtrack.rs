//! The sound of a video, as raw samples that last exactly as long as its frames.

use crate::{
    sound::{Cue, Stereo, Synth},
    video::FrameRate,
};
use std::io::{self, Write};

/// The only sample rate that Opus encodes without resampling.
pub(super) const SAMPLE_RATE: u32 = 48_000;

/// The game's sounds, synthesised frame by frame into a file.
pub(super) struct Soundtrack<File> {
    file: File,
    synth: Synth,
    rate: FrameRate,
    frames: u64,
    /// The latest frame's samples, held back so that they can be faded out if they are the last.
    held: Vec<Stereo>,
}

impl<File: Write> Soundtrack<File> {
    pub(super) fn new(file: File, rate: FrameRate) -> Self {
        Self { file, synth: Synth::new(SAMPLE_RATE), rate, frames: 0, held: Vec::new() }
    }

    /// How many frames it has sound for.
    pub(super) fn frames(&self) -> u64 {
        self.frames
    }

    /// Returns how many samples the frames so far last.
    pub(super) fn samples(&self) -> u64 {
        self.rate.start_of(self.frames, SAMPLE_RATE)
    }

    /// Starts `cues`, and renders one frame's worth of sound.
    pub(super) fn add_frame(&mut self, cues: &[Cue]) -> io::Result<()> {
        self.write_held()?;
        let start = self.samples();
        self.frames += 1;
        let end = self.samples();
        for &cue in cues {
            self.synth.play(cue);
        }
        self.held.resize((end - start) as usize, [0.0; 2]);
        self.synth.render(&mut self.held);
        Ok(())
    }

    /// Fades the last frame out, because a note that is cut off clicks.
    pub(super) fn finish(&mut self) -> io::Result<()> {
        let length = self.held.len() as f32;
        for (remaining, stereo) in self.held.iter_mut().rev().enumerate() {
            *stereo = stereo.map(|sample| sample * remaining as f32 / length);
        }
        self.write_held()
    }

    /// Writes the held samples as 16-bit integers.
    fn write_held(&mut self) -> io::Result<()> {
        let to_bytes = |sample: f32| ((sample * f32::from(i16::MAX)).round() as i16).to_le_bytes();
        let bytes: Vec<u8> = self.held.drain(..).flatten().flat_map(to_bytes).collect();
        self.file.write_all(&bytes)
    }
}
