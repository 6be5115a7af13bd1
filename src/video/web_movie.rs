//! MP4 and WebM in a page. The browser encodes them, and `web/src/movie.js` is the other side.

use super::{
    Encoder, Format, Frame, Output, Picture, Resolution, VideoError, Written,
    soundtrack::{SAMPLE_RATE, Soundtrack},
};
use crate::{files::file_name, page::movie as host};
use std::{
    io::{self, Write},
    path::PathBuf,
};

/// The encoder of a video with its sound. The page makes only one at a time.
pub(super) struct WebMovie {
    path: PathBuf,
    soundtrack: Soundtrack<PageSound>,
}

/// Hands samples to the page.
struct PageSound;

impl Write for PageSound {
    fn write(&mut self, samples: &[u8]) -> io::Result<usize> {
        host::add_sound(samples.to_vec());
        Ok(samples.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl WebMovie {
    pub(super) fn open(
        format: Format,
        Output { path, resolution, rate, title, .. }: &Output,
    ) -> Self {
        let Resolution { width, height } = *resolution;
        host::start_movie(format.extension(), width, height, rate.get(), SAMPLE_RATE, title);
        Self { path: path.clone(), soundtrack: Soundtrack::new(PageSound, *rate) }
    }
}

impl Encoder for WebMovie {
    fn encode(&mut self, frame: &Frame, picture: Picture) -> Result<(), VideoError> {
        host::add_picture((picture == Picture::New).then(|| frame.pixels.to_vec()));
        let added = self.soundtrack.add_frame(&frame.cues);
        added.map_err(|cause| VideoError::Write(self.path.clone(), cause))
    }

    fn finish(mut self: Box<Self>) -> Result<Written, VideoError> {
        self.soundtrack.finish().map_err(|cause| VideoError::Write(self.path.clone(), cause))?;
        host::finish_movie(file_name(&self.path.to_string_lossy()));
        Ok(self.path.clone().into())
    }
}

impl Drop for WebMovie {
    fn drop(&mut self) {
        host::close_movie();
    }
}
