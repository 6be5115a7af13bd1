//! Encodes the last frame alone, as a PNG file.

use super::{
    Encoder, Frame, Output, Picture, Pixels, Resolution, VideoError, Written, staging::Staging,
};
use png::{ColorType, Compression, SrgbRenderingIntent};
use std::io;

/// The encoder of a single PNG file. It keeps only the latest frame.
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

    fn finish(self: Box<Self>) -> Result<Written, VideoError> {
        let png = to_png(&self.latest, self.resolution, Compression::Balanced)
            .map_err(|cause| self.staging.failure(cause))?;
        self.staging.write(Self::STAGED, &png)?;
        Ok(self.staging.publish(Self::STAGED)?.into())
    }
}

/// Encodes RGBA pixels as an sRGB PNG file with no alpha.
pub(crate) fn to_png(
    rgba: &[u8],
    resolution: Resolution,
    compression: Compression,
) -> io::Result<Vec<u8>> {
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
