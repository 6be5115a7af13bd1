//! Encodes at once, between two frames of the page. `desktop.rs` says what each item does.

use super::Encoding;
use crate::{
    message::message,
    page,
    video::{Encoder, Frame, VideoError, Written},
};

/// The encoder itself.
pub(in crate::video) struct Feed(Encoding);

impl Feed {
    pub(in crate::video) fn start(encoder: Box<dyn Encoder>) -> Result<Self, VideoError> {
        Ok(Self(Encoding::new(encoder)))
    }

    pub(in crate::video) fn push(&mut self, frame: Frame) -> Result<(), VideoError> {
        self.0.add(frame)
    }

    pub(in crate::video) fn finish(self) -> Result<Written, VideoError> {
        self.0.finish()
    }
}

pub(crate) async fn wait_for_encoder() -> Result<(), VideoError> {
    let failure = page::movie::wait_for_movie().await.ok().and_then(|failure| failure.as_string());
    match failure {
        Some(original) => Err(VideoError::BadRequest(message!("web-movie-failed", original))),
        None => Ok(()),
    }
}
