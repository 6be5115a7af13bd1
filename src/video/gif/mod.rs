//! Encodes looping GIFs of the exact duration. `canvas` finds the pixels that each picture changes,
//! and `palette` chooses their colours.

mod canvas;
mod palette;

use super::{
    Encoder, Frame, FrameRate, Output, Picture, Pixels, VideoError, Written,
    staging::{File, Staging},
};
use canvas::Canvas;
use gif::{EncodingError, Repeat};
use std::io::{self, BufWriter, Write};

const STAGED: &str = "animation.gif";
/// A GIF counts its delays in ticks of one centisecond.
const TICKS_PER_SECOND: u32 = 100;
/// The shortest delay that viewers obey. They stretch a shorter one to ten ticks.
const MIN_DELAY: u64 = 2;
pub(super) const MAX_RATE: u32 = TICKS_PER_SECOND / MIN_DELAY as u32;
/// A picture's delay is known only when the next one starts, and the final picture may have to
/// replace the one before it. So this many stay unwritten.
const MOST_WAITING: usize = 2;

/// The encoder of a looping GIF.
pub(super) struct Gif {
    writer: gif::Encoder<BufWriter<File>>,
    staging: Staging,
    canvas: Canvas,
    rate: FrameRate,
    frames: u64,
    /// The latest pictures, up to [`MOST_WAITING`] of them, which are not written yet.
    waiting: Vec<PendingPicture>,
}

/// A picture that is not written yet, because its delay is not known.
struct PendingPicture {
    pixels: Pixels,
    /// When it appears, in centiseconds.
    start: u64,
}

impl Gif {
    pub(super) fn open(output: &Output) -> Result<Self, VideoError> {
        let staging = Staging::for_file(&output.path)?;
        let file = BufWriter::new(staging.create(STAGED)?);
        let width = output.resolution.width as u16;
        let height = output.resolution.height as u16;
        let failure = |error| staging.failure(io_error(error));
        let mut writer = gif::Encoder::new(file, width, height, &[]).map_err(failure)?;
        writer.set_repeat(Repeat::Infinite).map_err(failure)?;
        let canvas = Canvas::new(output.resolution);
        Ok(Self { writer, staging, canvas, rate: output.rate, frames: 0, waiting: Vec::new() })
    }

    /// Returns the length of the frames so far, in ticks.
    fn now(&self) -> u64 {
        self.rate.start_of(self.frames, TICKS_PER_SECOND)
    }

    /// Removes and returns the latest picture, if its delay so far is below [`MIN_DELAY`].
    fn take_too_brief(&mut self) -> Option<PendingPicture> {
        let now = self.now();
        self.waiting.pop_if(|latest| now - latest.start < MIN_DELAY)
    }

    /// Writes the first waiting picture, with the delay until the next one.
    fn write_oldest(&mut self) -> Result<(), VideoError> {
        let PendingPicture { pixels, start } = self.waiting.remove(0);
        let end = self.waiting.first().map_or(self.now(), |next| next.start);
        let mut remaining = (end - start).max(MIN_DELAY);
        // A delay holds at most eleven minutes, so a longer one is split into equal parts.
        for parts_left in (1..=remaining.div_ceil(u16::MAX.into())).rev() {
            let delay = remaining / parts_left;
            remaining -= delay;
            let patch = gif::Frame { delay: delay as u16, ..self.canvas.paint(&pixels) };
            let written = self.writer.write_frame(&patch);
            written.map_err(|error| self.staging.failure(io_error(error)))?;
        }
        Ok(())
    }
}

impl Encoder for Gif {
    fn encode(&mut self, frame: &Frame, picture: Picture) -> Result<(), VideoError> {
        if picture == Picture::New {
            let start = self.take_too_brief().map_or(self.now(), |replaced| replaced.start);
            self.waiting.push(PendingPicture { pixels: frame.pixels.clone(), start });
        }
        self.frames += 1;
        if self.waiting.len() > MOST_WAITING { self.write_oldest() } else { Ok(()) }
    }

    fn finish(mut self: Box<Self>) -> Result<Written, VideoError> {
        // The final picture shows the result, so if it is too brief it replaces the one before.
        if let Some(PendingPicture { pixels, start }) = self.take_too_brief() {
            let start = self.waiting.pop().map_or(start, |replaced| replaced.start);
            self.waiting.push(PendingPicture { pixels, start });
        }
        while !self.waiting.is_empty() {
            self.write_oldest()?;
        }
        let Self { writer, staging, .. } = *self;
        let flushed = writer.into_inner().map_err(io_error).and_then(|mut file| file.flush());
        flushed.map_err(|cause| staging.failure(cause))?;
        Ok(staging.publish(STAGED)?.into())
    }
}

/// Extracts the underlying I/O error, so that a full disk is recognised.
fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}
