//! Converts RGBA to YUV 4:2:0 (BT.709, limited range), which is what the video codecs take.
//!
//! Doing this here, not in ffmpeg, sends under half the bytes down the pipe, rounds exactly, and
//! costs nothing for a frame that has not changed.

use crate::video::Resolution;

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
        (offset + ((sum + (1 << (shift - 1))) >> shift)) as u8
    }
}

pub(super) struct Yuv420 {
    resolution: Resolution,
    planes: Vec<u8>,
}

impl Yuv420 {
    /// Tells ffmpeg the format of the planes. The transfer curve is still sRGB's, and saying so
    /// keeps colour-managed players from showing the video paler than the window.
    pub(super) const FFMPEG_OPTIONS: &str = "-pix_fmt yuv420p -color_range tv -colorspace bt709 \
        -color_primaries bt709 -color_trc iec61966-2-1 -chroma_sample_location center";

    /// Both sides must be even.
    pub(super) fn new(resolution: Resolution) -> Self {
        Self { resolution, planes: vec![0; resolution.area() * 3 / 2] }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.planes
    }

    pub(super) fn convert(&mut self, rgba: &[u8]) {
        let width = self.resolution.width as usize;
        let (pixels, _) = rgba.as_chunks::<4>();
        let (luma, chroma) = self.planes.split_at_mut(pixels.len());
        let (blue, red) = chroma.split_at_mut(pixels.len() / 4);
        for (luma, &pixel) in luma.iter_mut().zip(pixels) {
            *luma = LUMA.of::<1>(widened(pixel));
        }
        let chroma_rows = blue.chunks_exact_mut(width / 2).zip(red.chunks_exact_mut(width / 2));
        for (two_rows, (blue, red)) in pixels.chunks_exact(2 * width).zip(chroma_rows) {
            let (upper, lower) = two_rows.split_at(width);
            let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            for ((&[a, b], &[c, d]), (blue, red)) in squares.zip(blue.iter_mut().zip(red)) {
                let sum = add(add(widened(a), widened(b)), add(widened(c), widened(d)));
                (*blue, *red) = (BLUE_DIFFERENCE.of::<4>(sum), RED_DIFFERENCE.of::<4>(sum));
            }
        }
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
