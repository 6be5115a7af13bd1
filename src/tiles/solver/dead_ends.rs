//! The boards from which a search has already failed.

use super::{Goal, packed::Packed};
use std::hash::{DefaultHasher, Hasher};

const MAX_BYTES: usize = 128 << 20;

/// How generous a goal is: its moves, less its tile's doublings, shifted to stay above 0.
///
/// A board that cannot make a tile in n moves cannot make its double in n + 1. Goals' tiles only
/// grow, so a failure also settles every later goal that has no more leeway.
fn leeway(goal: Goal) -> u8 {
    64 + goal.moves - goal.tile.exponent()
}

/// A table of fixed size that forgets when it is full. It holds whole boards, so it is never wrong.
///
/// A slot is a leeway, 0 if unused, and then a board. Of a bucket's two slots, the first keeps the
/// failure that cost most to find and the second the latest.
pub(super) struct DeadEnds {
    slot_bytes: usize,
    buckets: usize,
    bytes: Vec<u8>,
}

/// Where a board belongs, kept so that it is hashed once.
#[derive(Clone, Copy)]
pub(super) struct Bucket(usize);

impl DeadEnds {
    pub(super) fn new(start: &Packed, moves: u8) -> Self {
        let slot_bytes = 1 + start.bytes().len();
        // Boards one move from the end are not kept.
        let expected_boards = 3_usize.saturating_pow(moves.saturating_sub(1).into());
        let buckets = expected_boards.min(MAX_BYTES / (2 * slot_bytes));
        Self { slot_bytes, buckets, bytes: vec![0; buckets * 2 * slot_bytes] }
    }

    pub(super) fn bucket(&self, board: &Packed) -> Bucket {
        let mut hasher = DefaultHasher::new();
        hasher.write(board.bytes());
        Bucket(hasher.finish() as usize % self.buckets * 2 * self.slot_bytes)
    }

    pub(super) fn contains(&self, bucket: Bucket, board: &Packed, goal: Goal) -> bool {
        let mut slots = self.bytes[bucket.0..].chunks_exact(self.slot_bytes).take(2);
        slots.any(|slot| slot[0] >= leeway(goal) && slot[1..] == *board.bytes())
    }

    pub(super) fn insert(&mut self, bucket: Bucket, board: &Packed, goal: Goal) {
        let (costliest, rest) = self.bytes[bucket.0..].split_at_mut(self.slot_bytes);
        let latest = &mut rest[..self.slot_bytes];
        let slot = if leeway(goal) >= costliest[0] {
            if costliest[1..] != *board.bytes() {
                latest.copy_from_slice(costliest);
            }
            costliest
        } else {
            latest
        };
        slot[0] = leeway(goal);
        slot[1..].copy_from_slice(board.bytes());
    }
}
