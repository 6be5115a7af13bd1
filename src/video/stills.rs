//! PNG pictures: the last frame alone, or every frame in a folder.

use super::{Encoder, Frame, Output, Picture, Pixels, Resolution, VideoError, staging::Staging};
use png::{ColorType, Compression, SrgbRenderingIntent};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub(super) struct LastFrame {
    staging: Staging,
    resolution: Resolution,
    latest: Pixels,
}

impl LastFrame {
    const STAGED: &str = "last.png";

    pub(super) fn open(output: &Output) -> Result<Self, VideoError> {
        let staging = Staging::for_file(&output.path)?;
        Ok(Self { staging, resolution: output.resolution, latest: Pixels::default() })
    }
}

impl Encoder for LastFrame {
    fn encode(&mut self, frame: &Frame, _: Picture) -> Result<(), VideoError> {
        self.latest = frame.pixels.clone();
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<Vec<PathBuf>, VideoError> {
        let png = to_png(&self.latest, self.resolution, Compression::Balanced)
            .map_err(|cause| self.staging.failure(cause))?;
        self.staging.write(Self::STAGED, &png)?;
        Ok(vec![self.staging.publish(Self::STAGED)?])
    }
}

pub(super) struct NumberedFrames {
    staging: Staging,
    resolution: Resolution,
    latest_png: Vec<u8>,
    count: u64,
}

impl NumberedFrames {
    pub(super) fn open(output: &Output) -> Result<Self, VideoError> {
        let staging = Staging::for_folder(&output.path)?;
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

    /// Names the folder, not each frame in it.
    fn finish(self: Box<Self>) -> Result<Vec<PathBuf>, VideoError> {
        let folder = self.staging.target();
        fs::create_dir_all(folder).map_err(|cause| self.staging.failure(cause))?;
        for name in (1..=self.count).map(frame_name) {
            self.staging.place(&name, &folder.join(&name))?;
        }
        remove_frames_after(self.count, folder).map_err(|cause| self.staging.failure(cause))?;
        Ok(vec![folder.to_owned()])
    }
}

fn frame_name(number: u64) -> String {
    format!("frame-{number:06}.png")
}

/// The number of the frame called `name`, if it is named exactly as ours are.
fn frame_number(name: &str) -> Option<u64> {
    let number = name.trim_matches(|character: char| !character.is_ascii_digit()).parse().ok()?;
    (frame_name(number) == name).then_some(number)
}

/// The end of a longer, earlier recording would pass for part of this one.
fn remove_frames_after(last: u64, folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let number = entry.file_name().to_str().and_then(frame_number);
        if number.is_some_and(|number| number > last) && entry.file_type()?.is_file() {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

fn to_png(rgba: &[u8], resolution: Resolution, compression: Compression) -> io::Result<Vec<u8>> {
    let rgb: Vec<_> = super::colours(rgba).collect();
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, resolution.width, resolution.height);
    encoder.set_color(ColorType::Rgb);
    encoder.set_source_srgb(SrgbRenderingIntent::Perceptual);
    encoder.set_compression(compression);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb.as_flattened())?;
    writer.finish()?;
    Ok(png)
}
