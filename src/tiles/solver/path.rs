//! A list of slides packed into a `u64`.

use crate::tiles::Slide;

/// The slides that lead from the starting board to another, as two bits each after a leading 1. So
/// shorter paths compare as less, and paths of equal length compare in the order that the search
/// tries them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Path(u64);

impl Path {
    pub(super) const EMPTY: Self = Self(1);

    pub(super) fn of(slides: &[Slide]) -> Self {
        slides.iter().copied().fold(Self::EMPTY, Self::then)
    }

    /// Returns `None` for 0, which encodes no path.
    #[inline]
    pub(super) fn from_bits(bits: u64) -> Option<Self> {
        (bits != 0).then_some(Self(bits))
    }

    #[inline]
    pub(super) fn bits(self) -> u64 {
        self.0
    }

    /// Returns this path with `slide` added at its end.
    #[inline]
    pub(super) fn then(self, slide: Slide) -> Self {
        Self(self.0 << 2 | slide as u64)
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        self.0.ilog2() as usize / 2
    }

    /// Returns the first `len` slides, or all of them if there are fewer.
    pub(super) fn prefix(self, len: usize) -> Self {
        Self(self.0 >> (2 * self.len().saturating_sub(len)))
    }

    pub(super) fn slides(self) -> impl Iterator<Item = Slide> {
        (0..self.len()).rev().map(move |later| Slide::ALL[(self.0 >> (2 * later)) as usize % 4])
    }

    /// Returns the length of the prefix that both paths share.
    pub(super) fn common_prefix_len(self, other: Self) -> usize {
        self.slides().zip(other.slides()).take_while(|(mine, theirs)| mine == theirs).count()
    }

    /// Whether the search comes to this path before it comes to `other`, whatever their lengths.
    pub(super) fn is_tried_before(self, other: Self) -> bool {
        // Shifting out the leading zeros lines up the first slides of both paths.
        self.0 << self.0.leading_zeros() < other.0 << other.0.leading_zeros()
    }

    /// Returns the share of the paths of this length that are tried before this one.
    pub(super) fn fraction(self) -> f32 {
        // The division leaves the leading 1 as 1.0, with the slides as its fraction.
        self.0 as f32 / (1_u64 << (2 * self.len())) as f32 - 1.0
    }
}
