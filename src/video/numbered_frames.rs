//! Encodes every frame as a PNG file in a folder.
//!
//! Each file holds a signature, so that a later recording can tell it from somebody's own picture.

use super::{
    Encoder, Frame, Output, Picture, Resolution, VideoError, Written, checksum, staging::Staging,
    stills::to_png,
};
use crate::{
    files::{atomic::Target, display_name},
    message::message,
};
use png::Compression;
use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// The length of the empty chunk that ends every PNG file.
const END_BYTES: usize = 12;

/// The encoder of a folder that has a PNG file for each frame.
pub(super) struct NumberedFrames {
    staging: Staging,
    resolution: Resolution,
    latest_png: Vec<u8>,
    count: u64,
}

impl NumberedFrames {
    pub(super) fn open(output: &Output) -> Result<Self, VideoError> {
        let staging = Staging::for_folder(&output.path)?;
        // This refuses a folder with somebody's own pictures now, and not after the last frame.
        earlier_frames(&output.path)?;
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
        self.staging.write(&frame_name(self.count), &signed(&self.latest_png, self.count))
    }

    /// Returns the folder's path, not each frame's.
    fn finish(self: Box<Self>) -> Result<Written, VideoError> {
        let folder = self.staging.target();
        let earlier = earlier_frames(folder)?;
        fs::create_dir_all(folder).map_err(|cause| self.staging.failure(cause))?;
        for name in (1..=self.count).map(frame_name) {
            self.staging.move_to(&name, &folder.join(&name))?;
        }
        // The tail of a longer, earlier recording would look like part of this one.
        for (_, path) in earlier.into_iter().filter(|&(number, _)| number > self.count) {
            fs::remove_file(path).map_err(|cause| self.staging.failure(cause))?;
        }
        Ok(folder.to_owned().into())
    }
}

fn frame_name(number: u64) -> String {
    format!("frame-{number:06}.png")
}

/// Returns the frames of an earlier recording in `folder`, each with its number. Fails if anything
/// else has a frame's name, or if a frame may not be replaced.
fn earlier_frames(folder: &Path) -> Result<Vec<(u64, PathBuf)>, VideoError> {
    let frames = taken_names(folder);
    for (number, path) in &frames {
        let unwritable = |cause| VideoError::Unwritable(path.clone(), cause);
        Target::new(path).map_err(unwritable)?;
        if !is_own_frame(path, *number).map_err(unwritable)? {
            let cause = message!("video-foreign-frame", path = display_name(path));
            return Err(VideoError::BadRequest(cause));
        }
    }
    Ok(frames)
}

/// Returns the number and path of everything in `folder` that has a frame's name, in order.
fn taken_names(folder: &Path) -> Vec<(u64, PathBuf)> {
    let taken = |entry: fs::DirEntry| {
        // Some file systems ignore case, so the name that would be written is looked up.
        let name = entry.file_name().to_str()?.to_lowercase();
        let number = name.strip_prefix("frame-")?.strip_suffix(".png")?.parse().ok()?;
        let path = folder.join(frame_name(number));
        (number > 0 && path.symlink_metadata().is_ok()).then_some((number, path))
    };
    let Ok(entries) = folder.read_dir() else { return Vec::new() };
    let mut taken: Vec<_> = entries.flatten().filter_map(taken).collect();
    taken.sort();
    taken.dedup();
    taken
}

/// Whether `path` is frame `number` just as it was written: not edited, renamed or linked to.
fn is_own_frame(path: &Path, number: u64) -> io::Result<bool> {
    if path.is_symlink() {
        return Ok(false);
    }
    let file = fs::read(path)?;
    // A signature is as long for any picture, so that of an empty one gives its length.
    let added_bytes = signature(&[], number).len();
    let Some(picture_bytes) = file.len().checked_sub(added_bytes + END_BYTES) else {
        return Ok(false);
    };
    let (picture, rest) = file.split_at(picture_bytes);
    Ok(rest.starts_with(&signature(picture, number)))
}

/// Puts the signature of frame `number` into `png`, just before its end.
fn signed(png: &[u8], number: u64) -> Vec<u8> {
    let (picture, end) = png.split_at(png.len() - END_BYTES);
    [picture, &signature(picture, number), end].concat()
}

/// Returns a PNG text chunk with a frame's number and the checksum of the bytes before it.
fn signature(picture: &[u8], number: u64) -> Vec<u8> {
    let text = format!("Comment\0Tilefarm frame {number} {:08x}", checksum(picture));
    let chunk = [b"tEXt", text.as_bytes()].concat();
    let length = (text.len() as u32).to_be_bytes();
    let crc = checksum(&chunk).to_be_bytes();
    [&length, &chunk[..], &crc].concat()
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
