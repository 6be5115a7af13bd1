//! Measures a program by its text: how large it is, and whether it has a field's size written in.

use super::{
    Program,
    syntax::{Piece, pieces},
};
use crate::farm::Extent;

/// The signs that only give code its shape, and so add nothing to its size.
const PUNCTUATION: &str = "()[]{},:;.\n";
/// A number below this is too common to be taken for a field's side.
const LEAST_TELLING_SIDE: u8 = 2;

/// Returns the size of some code. Each name, keyword, number, text and operator counts as one, so
/// neither comments nor long names cost anything, and joining lines gains nothing.
pub(crate) fn code_size(text: &str) -> u64 {
    let mut size = 0;
    let mut previous = Piece::Space;
    for (_, piece) in pieces(text) {
        let counts = match (previous, piece) {
            (_, Piece::Space | Piece::Comment) => false,
            (_, Piece::Sign(sign)) if PUNCTUATION.contains(sign) => false,
            // These end an operator of several signs, such as `+=` or `//`.
            (Piece::Sign(first), Piece::Sign('=')) => PUNCTUATION.contains(first),
            (Piece::Sign(first), Piece::Sign(second @ ('/' | '*'))) => first != second,
            _ => true,
        };
        size += u64::from(counts);
        previous = piece;
    }
    size
}

impl Program {
    /// Returns the [`code_size`] of the main file and its imports together.
    pub(crate) fn size(&self) -> u64 {
        self.sources().iter().map(|source| code_size(&source.text)).sum()
    }

    /// Whether the code never asks for the longer side of `extent`, but has it or one less as a
    /// number.
    pub(crate) fn has_written_in(&self, extent: Extent) -> bool {
        let side = extent.width().max(extent.height());
        let mut has_number = false;
        for source in self.sources() {
            for (range, piece) in pieces(&source.text) {
                match (piece, &source.text[range]) {
                    (Piece::Word, "get_world_width") if extent.width() == side => return false,
                    (Piece::Word, "get_world_size" | "get_world_height")
                        if extent.height() == side =>
                    {
                        return false;
                    }
                    (Piece::Number, digits) if let Ok(number) = digits.parse::<u8>() => {
                        has_number |=
                            number >= LEAST_TELLING_SIDE && (side - 1..=side).contains(&number);
                    }
                    _ => {}
                }
            }
        }
        has_number
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_numbers_texts_keywords_and_operators_count_and_nothing_else() {
        for (code, size) in [
            ("", 0),
            ("move(East)  # to the right\n\n", 2),
            ("for a_long_name in range(3):\n    pass", 6),
            ("x += 7 // 2; y[0]=-x ** 2", 12),
            ("if a <= b: print('#', 1.5)", 7),
        ] {
            assert_eq!(code_size(code), size, "{code}");
        }
    }
}
