//! A 4×4 board in a `u64`, which slides by looking each row up in a table.

use crate::tiles::Slide;
use std::{array, iter, sync::LazyLock};

/// Four bits per cell, in reading order from the lowest bits: a tile's exponent, or 0 if empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Bitboard(pub(super) u64);

/// What one row of four cells becomes when it slides left, and when it slides right.
#[derive(Clone, Copy)]
struct SlidRow {
    left: u16,
    right: u16,
}

/// The result of sliding every possible row, indexed by the row's sixteen bits.
static SLID_ROWS: LazyLock<Vec<SlidRow>> =
    LazyLock::new(|| (0..=u16::MAX).map(SlidRow::of).collect());

/// The sum of the two tiles that each possible byte holds.
const SUMS_OF_TWO_CELLS: [u32; 256] = {
    let mut sums = [0; 256];
    let mut byte = 0;
    while byte < sums.len() {
        // `& !1` clears the lowest bit, because an empty cell would otherwise count as 2⁰ = 1.
        sums[byte] = (1 << (byte & 0xF) & !1) + (1 << (byte >> 4) & !1);
        byte += 1;
    }
    sums
};

impl SlidRow {
    fn of(row: u16) -> Self {
        let reversed = |row: u16| Bitboard(row.into()).mirrored().0 as u16;
        Self { left: slide_left(row), right: reversed(slide_left(reversed(row))) }
    }
}

/// Slides one row towards its lowest bits.
fn slide_left(row: u16) -> u16 {
    let mut slid = 0;
    let mut landed = 0;
    // This is the exponent of the last tile to land, or 0 if there is none or a merge made it.
    let mut mergeable = 0;
    for exponent in (0..4).map(|cell| row >> (4 * cell) & 0xF).filter(|&exponent| exponent > 0) {
        if exponent == mergeable && exponent < Bitboard::MAX_EXPONENT.into() {
            slid += 1 << (4 * (landed - 1));
            mergeable = 0;
        } else {
            slid |= exponent << (4 * landed);
            landed += 1;
            mergeable = exponent;
        }
    }
    slid
}

impl Bitboard {
    /// The exponent of 32768. Two such tiles do not merge, because four bits cannot hold the
    /// result.
    pub(super) const MAX_EXPONENT: u8 = 15;

    #[inline(always)]
    pub(super) fn slid(self, slide: Slide) -> Self {
        let vertical = slide.is_vertical();
        let lines = if vertical { self.transposed() } else { self };
        let slid_rows = SLID_ROWS.as_slice();
        let mut slid = Self(0);
        for shift in [0, 16, 32, 48] {
            let row = slid_rows[usize::from((lines.0 >> shift) as u16)];
            let cells = if matches!(slide, Slide::Up | Slide::Left) { row.left } else { row.right };
            slid.0 |= u64::from(cells) << shift;
        }
        if vertical { slid.transposed() } else { slid }
    }

    /// Returns the board after a slide, or `None` if nothing moves.
    #[inline(always)]
    pub(super) fn after(self, slide: Slide) -> Option<Self> {
        Some(self.slid(slide)).filter(|&after| after != self)
    }

    /// Returns a mask of the bits of every cell whose exponent is at least `least`, which is 1 or more.
    #[inline(always)]
    pub(super) fn cells_from(self, least: u8) -> u64 {
        const EVEN_CELLS: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        const ONES: u64 = 0x0101_0101_0101_0101;
        // Each cell gets a byte of its own, and the sum carries into its upper half if it is enough.
        let enough = |cells: u64| ((cells & EVEN_CELLS) + u64::from(16 - least) * ONES) >> 4 & ONES;
        (enough(self.0) | enough(self.0 >> 4) << 4) * 0xF
    }

    /// Returns the board without the tiles whose exponent is below `least`.
    #[inline(always)]
    pub(super) fn without_below(self, least: u8) -> Self {
        Self(self.0 & self.cells_from(least))
    }

    /// Returns the board with every exponent above `most` lowered to it.
    #[inline(always)]
    pub(super) fn capped_at(self, most: u8) -> Self {
        let capped = self.cells_from(most);
        Self(self.0 & !capped | capped & (u64::from(most) * 0x1111_1111_1111_1111))
    }

    /// Returns the rotation or reflection that has the largest corner in its highest bits.
    #[inline(always)]
    pub(super) fn upright(self) -> Self {
        Self(self.symmetries().into_iter().fold(0, |most, image| image.0.max(most)))
    }

    /// Returns a mask of the lowest bit of each empty cell.
    #[inline(always)]
    pub(super) fn empty_bits(self) -> u64 {
        // Each cell's four bits are folded into its lowest.
        let halves = self.0 | self.0 >> 2;
        !(halves | halves >> 1) & 0x1111_1111_1111_1111
    }

    /// Returns the indices of the empty cells, in reading order.
    pub(super) fn empty_cells(self) -> impl Iterator<Item = usize> {
        let mut empty = self.empty_bits();
        iter::from_fn(move || {
            let lowest = empty.trailing_zeros() as usize / 4;
            // This clears the lowest set bit, and ends the iterator when there is none.
            empty &= empty.checked_sub(1)?;
            Some(lowest)
        })
    }

    pub(super) fn exponents(self) -> [u8; 16] {
        array::from_fn(|cell| (self.0 >> (4 * cell) & 0xF) as u8)
    }

    #[inline(always)]
    pub(super) fn tile_sum(self) -> u32 {
        self.0.to_le_bytes().into_iter().map(|byte| SUMS_OF_TWO_CELLS[usize::from(byte)]).sum()
    }

    /// Returns the board with a tile added to `cell`, which must be empty.
    pub(super) fn with_tile(self, cell: usize, exponent: u8) -> Self {
        Self(self.0 | u64::from(exponent) << (4 * cell))
    }

    /// Returns all eight rotations and reflections of the board.
    #[inline(always)]
    fn symmetries(self) -> [Self; 8] {
        let four = |board: Self| {
            let mirrored = board.mirrored();
            [board, board.upside_down(), mirrored, mirrored.upside_down()]
        };
        let both = [four(self), four(self.transposed())];
        array::from_fn(|index| both[index / 4][index % 4])
    }

    fn transposed(self) -> Self {
        self.swapped(0x0000_F0F0_0000_F0F0, 12).swapped(0x0000_0000_FF00_FF00, 24)
    }

    fn mirrored(self) -> Self {
        self.swapped(0x0F0F_0F0F_0F0F_0F0F, 4).swapped(0x00FF_00FF_00FF_00FF, 8)
    }

    fn upside_down(self) -> Self {
        Self(self.swapped(0x0000_FFFF_0000_FFFF, 16).0.rotate_left(32))
    }

    /// Exchanges the bits in `mask` with those `distance` above them.
    fn swapped(self, mask: u64, distance: u32) -> Self {
        let differing = (self.0 ^ self.0 >> distance) & mask;
        Self(self.0 ^ differing ^ differing << distance)
    }
}
