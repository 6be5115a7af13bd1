//! Tracks the image that a GIF viewer shows, and makes the patch that turns it into the next.
//!
//! A pixel is painted only when that brings it nearer to its true colour, so nothing flickers.

use super::palette::{Palette, TRANSPARENT, WantedPixel, distance};
use crate::video::{Resolution, Rgb, colours};
use gif::DisposalMethod;

/// A pixel lies in a flat area if at least this many of its four neighbours have its colour.
const FLAT_NEIGHBOURS: usize = 3;

/// A copy of what a viewer shows after the patches so far.
pub(super) struct Canvas {
    width: usize,
    /// The picture that was painted last.
    previous: Vec<Rgb>,
    /// The colours on screen, after quantisation. `None` until the first patch.
    seen: Vec<Option<Rgb>>,
}

/// A pixel that a patch paints, with the index of its colour in the patch's palette.
struct PatchPixel {
    x: u16,
    y: u16,
    index: u8,
}

impl Canvas {
    pub(super) fn new(resolution: Resolution) -> Self {
        let seen = vec![None; resolution.area()];
        Self { width: resolution.width as usize, previous: Vec::new(), seen }
    }

    /// Returns the patch that brings the screen nearest to the picture `rgba`.
    pub(super) fn paint(&mut self, rgba: &[u8]) -> gif::Frame<'static> {
        let picture: Vec<Rgb> = colours(rgba).collect();
        let (places, wanted): (Vec<usize>, Vec<WantedPixel>) = self.outdated(&picture).unzip();
        let palette = Palette::choose(&wanted);
        let mut pixels = Vec::new();
        for (at, (index, colour)) in places.into_iter().zip(palette.matches(&wanted)) {
            let error = |colour| distance(colour, picture[at]);
            if self.seen[at].is_none_or(|seen| error(colour) < error(seen)) {
                self.seen[at] = Some(colour);
                let x = (at % self.width) as u16;
                let y = (at / self.width) as u16;
                pixels.push(PatchPixel { x, y, index });
            }
        }
        self.previous = picture;
        patch(&pixels, &palette)
    }

    /// Returns the pixels that changed, and those in flat areas whose colour is still approximate.
    fn outdated(&self, picture: &[Rgb]) -> impl Iterator<Item = (usize, WantedPixel)> {
        let pixels = picture.iter().zip(&self.seen).enumerate();
        let inexact = pixels.filter(|(_, (colour, seen))| seen.as_ref() != Some(colour));
        inexact.filter_map(move |(at, (&colour, _))| {
            let flat = self.is_flat(picture, at);
            let changed = self.previous.get(at) != Some(&colour);
            (changed || flat).then_some((at, WantedPixel { colour, flat }))
        })
    }

    /// Whether a pixel is part of an area of one colour, and not of a smoothed edge.
    fn is_flat(&self, picture: &[Rgb], at: usize) -> bool {
        // An index that wraps below zero is outside the picture, and so matches nothing.
        let neighbours = [at.wrapping_sub(1), at + 1, at.wrapping_sub(self.width), at + self.width];
        neighbours.iter().filter(|&&beside| picture.get(beside) == picture.get(at)).count()
            >= FLAT_NEIGHBOURS
    }
}

/// Returns the smallest frame that holds `pixels`, transparent everywhere else.
fn patch(pixels: &[PatchPixel], palette: &Palette) -> gif::Frame<'static> {
    let span = |along: fn(&PatchPixel) -> u16| {
        let first = pixels.iter().map(along).min().unwrap_or(0);
        let last = pixels.iter().map(along).max().unwrap_or(0);
        (first, last - first + 1)
    };
    let (left, width) = span(|pixel| pixel.x);
    let (top, height) = span(|pixel| pixel.y);
    let mut indices = vec![TRANSPARENT; usize::from(width) * usize::from(height)];
    for PatchPixel { x, y, index } in pixels {
        indices[usize::from(y - top) * usize::from(width) + usize::from(x - left)] = *index;
    }
    gif::Frame {
        left,
        top,
        width,
        height,
        dispose: DisposalMethod::Keep,
        transparent: Some(TRANSPARENT),
        palette: Some(palette.table()),
        buffer: indices.into(),
        ..gif::Frame::default()
    }
}
