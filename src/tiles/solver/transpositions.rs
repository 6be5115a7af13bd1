//! The transposition table: the least path known to each board, shared between threads.
//!
//! It stores fingerprints, not boards, so the search replays a path before it trusts it. A
//! collision or a half-written slot therefore costs time, but cannot change an answer.

use super::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const MAX_BYTES: usize = 128 << 20;
const MAX_BUCKETS: usize = MAX_BYTES / size_of::<Bucket>();

/// One entry of the table: a board's fingerprint, and a path that leads to that board.
#[derive(Default)]
struct Slot {
    fingerprint: AtomicU64,
    path: AtomicU64,
}

impl Slot {
    fn read(&self) -> Option<(u64, Path)> {
        Some((self.fingerprint.load(Relaxed), Path::from_bits(self.path.load(Relaxed))?))
    }

    fn write(&self, fingerprint: u64, path: Path) {
        self.fingerprint.store(fingerprint, Relaxed);
        self.path.store(path.bits(), Relaxed);
    }
}

/// The two slots that a fingerprint may use. The first keeps the shorter path, which saves more
/// search, and the second keeps the latest.
type Bucket = [Slot; 2];

/// A hash table of a fixed size, which threads read and write with no lock.
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
}

impl TranspositionTable {
    pub(super) fn with_room_for(boards: usize) -> Self {
        let buckets = boards.clamp(1, MAX_BUCKETS);
        Self { buckets: std::iter::repeat_with(Bucket::default).take(buckets).collect() }
    }

    /// Returns a copy with room for `boards`, if that at least doubles the room within the cap.
    pub(super) fn grown_for(&self, boards: usize) -> Option<Self> {
        if boards.min(MAX_BUCKETS) < 2 * self.buckets.len() {
            return None;
        }
        let grown = Self::with_room_for(boards);
        for (fingerprint, path) in self.buckets.iter().flatten().filter_map(Slot::read) {
            grown.find_lesser_or_store(fingerprint, path);
        }
        Some(grown)
    }

    /// Returns a lesser path with the same fingerprint. If there is none, stores `path`.
    pub(super) fn find_lesser_or_store(&self, fingerprint: u64, path: Path) -> Option<Path> {
        // The multiplication maps the fingerprint onto the buckets with no slow division.
        let index = ((u128::from(fingerprint) * self.buckets.len() as u128) >> 64) as usize;
        let bucket @ [shorter, latest] = &self.buckets[index];
        for slot in bucket {
            if let Some((_, known)) = slot.read().filter(|&(theirs, _)| theirs == fingerprint) {
                if path < known {
                    slot.write(fingerprint, path);
                }
                return (known < path).then_some(known);
            }
        }
        match shorter.read() {
            Some((_, known)) if known.len() < path.len() => latest.write(fingerprint, path),
            displaced => {
                if let Some((old_fingerprint, old_path)) = displaced {
                    latest.write(old_fingerprint, old_path);
                }
                shorter.write(fingerprint, path);
            }
        }
        None
    }
}
