//! Converts RGBA to YUV 4:2:0 (BT.709, limited range), which is what the video codecs take.
//!
//! Doing this here, not in ffmpeg, sends under half the bytes down the pipe, rounds exactly, and
//! costs little for rows that have not changed.

use crate::video::{Pixels, Resolution};
use fearless_simd::{Level, dispatch};

/// Weights are in units of 2⁻¹⁵.
const FRACTION_BITS: u32 = 15;

/// One output channel: an offset, and the weights of red, green and blue.
struct Channel(i32, [i16; 3]);

const LUMA: Channel = Channel(16, [5_983, 20_127, 2_032]);
const BLUE_DIFFERENCE: Channel = Channel(128, [-3_298, -11_094, 14_392]);
const RED_DIFFERENCE: Channel = Channel(128, [14_392, -13_072, -1_320]);

impl Channel {
    /// Returns this channel's value for the mean of `PIXELS` pixels, given their sum.
    fn of<const PIXELS: u32>(&self, [red, green, blue]: [i16; 3]) -> u8 {
        let Self(offset, weights) = *self;
        let shift = FRACTION_BITS + PIXELS.ilog2();
        let term = |value: i16, weight: i16| i32::from(value) * i32::from(weight);
        let sum = term(red, weights[0]) + term(green, weights[1]) + term(blue, weights[2]);
        let half_for_rounding = 1 << (shift - 1);
        (offset + ((sum + half_for_rounding) >> shift)) as u8
    }
}

/// One picture as three planes: brightness for each pixel, and two colour differences for each 2×2.
pub(super) struct Yuv420 {
    resolution: Resolution,
    planes: Vec<u8>,
    /// The frame that `planes` were made from.
    source: Option<Pixels>,
    instructions: Level,
}

impl Yuv420 {
    /// Tells ffmpeg the format of the planes. The transfer curve is still sRGB's, and saying so
    /// keeps colour-managed players from showing the video paler than the window.
    pub(super) const FFMPEG_OPTIONS: &str = "-pix_fmt yuv420p -color_range tv -colorspace bt709 \
        -color_primaries bt709 -color_trc iec61966-2-1 -chroma_sample_location center";

    /// Makes a blank picture. Both sides must be even.
    pub(super) fn new(resolution: Resolution) -> Self {
        // Brightness takes a byte for each pixel, and each colour difference a quarter as many.
        let planes = vec![0; resolution.area() * 3 / 2];
        Self { resolution, planes, source: None, instructions: Level::new() }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.planes
    }

    /// Converts only the rows that differ from the last frame's.
    pub(super) fn convert(&mut self, rgba: &Pixels) {
        let width = self.resolution.width as usize;
        let last = self.source.replace(rgba.clone());
        // The picture is converted two rows at a time, and a pixel has four bytes.
        let two_rows_bytes = 2 * 4 * width;
        let mut last_rows = last.iter().flat_map(|last| last.chunks_exact(two_rows_bytes));
        let (luma, chroma) = self.planes.split_at_mut(self.resolution.area());
        let (blue, red) = chroma.split_at_mut(chroma.len() / 2);
        let chroma = blue.chunks_exact_mut(width / 2).zip(red.chunks_exact_mut(width / 2));
        let planes = luma.chunks_exact_mut(2 * width).zip(chroma);
        for (rows, (luma, (blue, red))) in rgba.chunks_exact(two_rows_bytes).zip(planes) {
            if last_rows.next() != Some(rows) {
                dispatch!(self.instructions, _ => convert_two_rows(rows.as_chunks().0, luma, blue, red));
            }
        }
    }
}

/// Converts two rows of pixels. It is inlined so that it gets the widest vector instructions that
/// there are.
#[inline(always)]
fn convert_two_rows(pixels: &[[u8; 4]], luma: &mut [u8], blue: &mut [u8], red: &mut [u8]) {
    for (luma, &pixel) in luma.iter_mut().zip(pixels) {
        *luma = LUMA.of::<1>(widened(pixel));
    }
    let (upper, lower) = pixels.split_at(pixels.len() / 2);
    let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
    for ((&[a, b], &[c, d]), (blue, red)) in squares.zip(blue.iter_mut().zip(red)) {
        let sum = add(add(widened(a), widened(b)), add(widened(c), widened(d)));
        *blue = BLUE_DIFFERENCE.of::<4>(sum);
        *red = RED_DIFFERENCE.of::<4>(sum);
    }
}

/// Unpacks a pixel by shifting one word, which vectorises far better than loading each byte.
fn widened(pixel: [u8; 4]) -> [i16; 3] {
    let word = u32::from_le_bytes(pixel);
    [(word & 0xff) as i16, (word >> 8 & 0xff) as i16, (word >> 16 & 0xff) as i16]
}

fn add(one: [i16; 3], other: [i16; 3]) -> [i16; 3] {
    [one[0] + other[0], one[1] + other[1], one[2] + other[2]]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_any_one_pixel_is_converted() {
        let resolution = Resolution { width: 4, height: 6 };
        let mut reused = Yuv420::new(resolution);
        let mut frame = vec![0; 4 * resolution.area()];
        for pixel in 0..resolution.area() {
            frame[4 * pixel] = 255;
            let mut fresh = Yuv420::new(resolution);
            let frame = Pixels::new(frame.clone());
            fresh.convert(&frame);
            reused.convert(&frame);
            assert_eq!(reused.bytes(), fresh.bytes(), "pixel {pixel}");
        }
        // Pure red, as BT.709 gives it.
        assert_eq!(reused.bytes(), [&[63; 24][..], &[102; 6], &[240; 6]].concat());
    }
}
