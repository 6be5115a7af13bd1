//! Encodes every frame as a PNG file in a folder.

use super::{
    Encoder, Frame, Output, Picture, Resolution, VideoError, Written, staging::Staging,
    stills::to_png,
};
use crate::files::atomic::Target;
use png::Compression;
use std::{
    fs,
    path::{Path, PathBuf},
};

pub(super) struct NumberedFrames {
    staging: Staging,
    resolution: Resolution,
    latest_png: Vec<u8>,
    count: u64,
}

impl NumberedFrames {
    pub(super) fn open(output: &Output) -> Result<Self, VideoError> {
        let staging = Staging::for_folder(&output.path)?;
        for (_, path) in existing_frames(&output.path) {
            Target::new(&path).map_err(|cause| VideoError::Unwritable(path, cause))?;
        }
        Ok(Self { staging, resolution: output.resolution, latest_png: Vec::new(), count: 0 })
    }
}

impl Encoder for NumberedFrames {
    fn encode(&mut self, frame: &Frame, picture: Picture) -> Result<(), VideoError> {
        if picture == Picture::New {
            self.latest_png = to_png(&frame.pixels, self.resolution, Compression::Fast)
                .map_err(|cause| self.staging.failure(cause))?;
        }
        self.count += 1;
        self.staging.write(&frame_name(self.count), &self.latest_png)
    }

    /// Returns the folder's path, not each frame's.
    fn finish(self: Box<Self>) -> Result<Written, VideoError> {
        let folder = self.staging.target();
        fs::create_dir_all(folder).map_err(|cause| self.staging.failure(cause))?;
        for name in (1..=self.count).map(frame_name) {
            self.staging.move_to(&name, &folder.join(&name))?;
        }
        // The tail of a longer, earlier recording would look like part of this one.
        for (_, path) in existing_frames(folder).filter(|&(number, _)| number > self.count) {
            fs::remove_file(path).map_err(|cause| self.staging.failure(cause))?;
        }
        Ok(folder.to_owned().into())
    }
}

fn frame_name(number: u64) -> String {
    format!("frame-{number:06}.png")
}

/// Returns the files in `folder` that are named exactly as frames are, each with its number.
fn existing_frames(folder: &Path) -> impl Iterator<Item = (u64, PathBuf)> {
    folder.read_dir().into_iter().flatten().flatten().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let number = name.strip_prefix("frame-")?.strip_suffix(".png")?.parse().ok()?;
        let is_frame = frame_name(number) == name && entry.file_type().ok()?.is_file();
        is_frame.then(|| (number, entry.path()))
    })
}

/// Reads back a frame, counted from 0, as its size and RGB pixels.
#[cfg(feature = "game")]
pub(crate) fn read_frame(folder: &Path, index: u64) -> Option<([usize; 2], Vec<u8>)> {
    let png = fs::read(folder.join(frame_name(index + 1))).ok()?;
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Some(([frame.width as usize, frame.height as usize], pixels))
}
