//! Decodes a PNG or a JPEG, and scales it to a field.

use super::Pixels;
use crate::{
    farm::Extent,
    files::{self, text},
    message::{Message, catalogue::grouped, message},
};
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Limits, imageops::FilterType};
use std::{io::Cursor, path::Path};

/// The largest file that is read, in MiB.
const MOST_MIB: u64 = 64;
/// The most pixels on a side. A phone's photo has fewer.
const LONGEST_SIDE: u32 = 12_000;

/// Reads an image, and crops and scales it to fill `extent`. What is transparent becomes white.
pub(crate) fn open(path: &Path, extent: Extent) -> Result<Pixels, Message> {
    let bytes = load(path).map_err(|cause| files::about(path, cause))?;
    let image = decode(&bytes).map_err(|error| {
        let cause = message!(
            "picture-unreadable",
            original = error.to_string(),
            most = grouped(LONGEST_SIDE.into())
        );
        files::about(path, cause)
    })?;
    let width = extent.width().into();
    let height = extent.height().into();
    let scaled = image.resize_to_fill(width, height, FilterType::Triangle).into_rgba8();
    let on_white = |&image::Rgba([red, green, blue, alpha]): &image::Rgba<u8>| {
        let darkness = |channel: u8| u16::from(u8::MAX - channel) * u16::from(alpha) / 255;
        [red, green, blue].map(|channel| u8::MAX - darkness(channel) as u8)
    };
    Ok(scaled.pixels().map(on_white).collect())
}

fn load(path: &Path) -> Result<Vec<u8>, Message> {
    let most_bytes = MOST_MIB << 20;
    let bytes = text::load_up_to(path, most_bytes)?;
    if bytes.len() as u64 > most_bytes {
        return Err(message!("picture-too-large", mib = MOST_MIB));
    }
    Ok(bytes)
}

/// Decodes an image the right way up. A camera stores it as it was held, and notes the turn.
fn decode(bytes: &[u8]) -> ImageResult<DynamicImage> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(LONGEST_SIDE);
    limits.max_image_height = Some(LONGEST_SIDE);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::{Rgba, RgbaImage};

    #[test]
    fn an_image_is_cropped_to_the_field_and_laid_on_white() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("wide.png");
        let colour = |x, y| match (x, y) {
            (0 | 3, _) => Rgba([0, 0, 0, 255]),
            (_, 0) => Rgba([200, 0, 0, 255]),
            _ => Rgba([0, 0, 0, 0]),
        };
        RgbaImage::from_fn(4, 2, colour).save(&path).unwrap();
        let pixels = open(&path, Extent::clamped(2, 2)).unwrap();
        assert_eq!(pixels, [[200, 0, 0], [200, 0, 0], [255; 3], [255; 3]]);
    }

    #[test]
    fn a_file_that_is_no_image_or_too_wide_is_refused_by_name() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        std::fs::write(path("words.png"), "hello").unwrap();
        RgbaImage::new(LONGEST_SIDE + 1, 1).save(path("wide.png")).unwrap();
        for (name, words) in
            [("words.png", "PNG or JPEG"), ("wide.png", "12,000"), ("no.png", "no such")]
        {
            let error = open(&path(name), Extent::default()).unwrap_err().to_string();
            assert!(error.contains(name) && error.contains(words), "{error}");
        }
    }
}
