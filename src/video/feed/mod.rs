//! Gets each frame to the encoder.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

use super::{Encoder, Frame, Picture, Pixels, VideoError, Written};
use std::sync::Arc;
pub(super) use system::Feed;
pub(crate) use system::wait_for_encoder;

/// An encoder, and the picture that it was last given.
struct Encoding {
    encoder: Box<dyn Encoder>,
    previous: Option<Pixels>,
}

impl Encoding {
    fn new(encoder: Box<dyn Encoder>) -> Self {
        Self { encoder, previous: None }
    }

    fn add(&mut self, frame: Frame) -> Result<(), VideoError> {
        let same = |pixels: Pixels| Arc::ptr_eq(&pixels, &frame.pixels) || pixels == frame.pixels;
        let is_unchanged = self.previous.take().is_some_and(same);
        self.encoder
            .encode(&frame, if is_unchanged { Picture::Unchanged } else { Picture::New })?;
        self.previous = Some(frame.pixels);
        Ok(())
    }

    fn finish(self) -> Result<Written, VideoError> {
        if self.previous.is_some() { self.encoder.finish() } else { Err(VideoError::NoFrames) }
    }
}
