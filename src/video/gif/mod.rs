//! Looping GIFs that keep true time. `canvas` finds what each picture changes, and `palette`
//! chooses the colours for that.

mod canvas;
mod palette;

use super::{Encoder, Frame, FrameRate, Output, Picture, Pixels, VideoError, staging::Staging};
use canvas::Canvas;
use gif::{EncodingError, Repeat};
use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::PathBuf,
};

const STAGED: &str = "animation.gif";
/// Delays are in centiseconds.
const TICKS_PER_SECOND: u32 = 100;
/// Viewers stretch a shorter delay to ten ticks.
const MIN_DELAY: u64 = 2;
pub(super) const MAX_RATE: u32 = TICKS_PER_SECOND / MIN_DELAY as u32;

pub(super) struct Gif {
    writer: gif::Encoder<BufWriter<File>>,
    staging: Staging,
    canvas: Canvas,
    rate: FrameRate,
    frames: u64,
    /// The last two pictures at most. A picture's delay is known only when the next one starts,
    /// and the very last may need time from the one before.
    waiting: Vec<Shown>,
}

struct Shown {
    pixels: Pixels,
    /// In ticks.
    start: u64,
}

impl Gif {
    pub(super) fn open(output: &Output) -> Result<Self, VideoError> {
        let staging = Staging::for_file(&output.path)?;
        let file = BufWriter::new(staging.create(STAGED)?);
        let (width, height) = (output.resolution.width as u16, output.resolution.height as u16);
        let writer = gif::Encoder::new(file, width, height, &[])
            .and_then(|mut writer| writer.set_repeat(Repeat::Infinite).map(|()| writer))
            .map_err(|error| staging.failure(io_error(error)))?;
        let canvas = Canvas::new(output.resolution);
        Ok(Self { writer, staging, canvas, rate: output.rate, frames: 0, waiting: Vec::new() })
    }

    fn now(&self) -> u64 {
        self.rate.start_of(self.frames, TICKS_PER_SECOND)
    }

    /// The latest picture, taken back, if ending it now would leave it too short a delay.
    fn take_too_brief(&mut self) -> Option<Shown> {
        let now = self.now();
        self.waiting.pop_if(|latest| now - latest.start < MIN_DELAY)
    }

    fn write_oldest(&mut self) -> Result<(), VideoError> {
        let Shown { pixels, start } = self.waiting.remove(0);
        let end = self.waiting.first().map_or(self.now(), |next| next.start);
        let mut remaining = (end - start).max(MIN_DELAY);
        // A hold of over eleven minutes does not fit one delay, and is cut into equal parts.
        for parts_left in (1..=remaining.div_ceil(u16::MAX.into())).rev() {
            let delay = remaining / parts_left;
            remaining -= delay;
            let patch = gif::Frame { delay: delay as u16, ..self.canvas.paint(&pixels) };
            self.writer
                .write_frame(&patch)
                .map_err(|error| self.staging.failure(io_error(error)))?;
        }
        Ok(())
    }
}

impl Encoder for Gif {
    fn encode(&mut self, frame: &Frame, picture: Picture) -> Result<(), VideoError> {
        if picture == Picture::New {
            let start = self.take_too_brief().map_or(self.now(), |replaced| replaced.start);
            self.waiting.push(Shown { pixels: frame.pixels.clone(), start });
        }
        self.frames += 1;
        if self.waiting.len() > 2 { self.write_oldest() } else { Ok(()) }
    }

    fn finish(mut self: Box<Self>) -> Result<Vec<PathBuf>, VideoError> {
        // The last picture is the result, so if it is too brief it is the one before that goes.
        if let Some(Shown { pixels, start }) = self.take_too_brief() {
            let start = self.waiting.pop().map_or(start, |replaced| replaced.start);
            self.waiting.push(Shown { pixels, start });
        }
        while !self.waiting.is_empty() {
            self.write_oldest()?;
        }
        let Self { writer, staging, .. } = *self;
        let flushed = writer.into_inner().map_err(io_error).and_then(|mut file| file.flush());
        flushed.map_err(|cause| staging.failure(cause))?;
        Ok(vec![staging.publish(STAGED)?])
    }
}

/// Unwraps a disk's error, so that a full one is known as such.
fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}
