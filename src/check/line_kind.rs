//! The kinds of line that a program may slide wrongly while it gets the others right.

use crate::tiles::Tile;

/// A property of a row or column, which is read from the wall that it slides towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    FourEqual,
    ThreeEqual,
    TwoPairs,
    PairBesideItsSum,
    PairAcrossGap,
    PairBehindATile,
    PairAtFarEnd,
    FullWithPair,
    TileAtFarEnd,
    Pair,
    Any,
}

impl LineKind {
    /// Every kind, the narrowest first.
    pub(super) const ALL: [Self; 11] = [
        Self::FourEqual,
        Self::ThreeEqual,
        Self::TwoPairs,
        Self::PairBesideItsSum,
        Self::PairAcrossGap,
        Self::PairBehindATile,
        Self::PairAtFarEnd,
        Self::FullWithPair,
        Self::TileAtFarEnd,
        Self::Pair,
        Self::Any,
    ];

    /// Whether `line` is of this kind. `pairs` is what [`merging_pairs`] returns for it.
    fn includes(self, line: &[Option<Tile>], pairs: &[[usize; 2]]) -> bool {
        let last = line.len() - 1;
        let has_equal = |count| {
            let tiles: Vec<_> = line.iter().flatten().collect();
            tiles.chunk_by(|one, other| one == other).any(|run| run.len() >= count)
        };
        let is_beside_its_sum = |&[near, far]: &[usize; 2]| {
            let sum = line[near].map(Tile::doubled);
            let before = line[..near].iter().flatten().next_back().copied();
            let after = line[far + 1..].iter().flatten().next().copied();
            before == sum || after == sum
        };
        match self {
            Self::FourEqual => pairs.len() >= 2 && has_equal(4),
            Self::ThreeEqual => !pairs.is_empty() && has_equal(3),
            Self::TwoPairs => pairs.len() >= 2,
            Self::PairBesideItsSum => pairs.iter().any(is_beside_its_sum),
            Self::PairAcrossGap => pairs.iter().any(|[near, far]| far - near > 1),
            Self::PairBehindATile => {
                pairs.iter().any(|&[near, _]| line[..near].iter().any(Option::is_some))
            }
            Self::PairAtFarEnd => pairs.iter().any(|&[_, far]| far == last),
            Self::FullWithPair => !pairs.is_empty() && line.iter().all(Option::is_some),
            Self::TileAtFarEnd => line[last].is_some(),
            Self::Pair => !pairs.is_empty(),
            Self::Any => true,
        }
    }

    /// Returns whether `line` is of each kind, in the order of [`Self::ALL`].
    pub(super) fn of(line: &[Option<Tile>]) -> [bool; Self::ALL.len()] {
        let pairs = merging_pairs(line);
        Self::ALL.map(|kind| kind.includes(line, &pairs))
    }

    /// Describes a line of this kind, in words that hold for every direction.
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::FourEqual => "a line with four equal tiles (2 2 2 2)",
            Self::ThreeEqual => "a line with three equal tiles (2 2 2)",
            Self::TwoPairs => "a line with two pairs (2 2 8 8)",
            Self::PairBesideItsSum => "a line with a pair beside its sum (2 2 4)",
            Self::PairAcrossGap => "a line with a gap inside a pair (2 0 2)",
            Self::PairBehindATile => "a line with another tile between a pair and the wall",
            Self::PairAtFarEnd => "a line with a pair at the end far from the wall",
            Self::FullWithPair => "a full line with a pair (2 2 8)",
            Self::TileAtFarEnd => "a line with a tile in the cell farthest from the wall",
            Self::Pair => "a line with two equal tiles that should merge",
            Self::Any => "any line",
        }
    }
}

/// Returns the two places of each pair that the right rule merges.
fn merging_pairs(line: &[Option<Tile>]) -> Vec<[usize; 2]> {
    let mut places = (0..line.len()).filter(|&place| line[place].is_some()).peekable();
    let mut pairs = Vec::new();
    while let Some(near) = places.next() {
        if let Some(far) = places.next_if(|&far| line[far] == line[near]) {
            pairs.push([near, far]);
        }
    }
    pairs
}
