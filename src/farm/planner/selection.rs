//! Selects which of one tick's candidates stay in the beam.

use super::grid::{Spot, Swap, Table};

/// Candidates ranked per slot in the beam. Some will be duplicates, or at a spot that is full.
const RANKED_PER_SLOT: usize = 3;
/// Recent states remembered per slot in the beam.
const REMEMBERED_PER_SLOT: usize = 32;
/// The beam spreads its drones over at least this many spots, to keep alternatives open.
const MIN_SPOTS: usize = 6;
/// This many drones may share a spot however narrow the beam is.
const MIN_PER_SPOT: usize = 4;
/// The low bits of a sort key hold the candidate's index, and the rest hold its cost.
const INDEX_BITS: u32 = 22;

/// A hash of how the sizes have moved since the search began. A collision only loses a candidate.
#[derive(Clone, Copy, Default)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    /// Updates the hash for `swap`. `sizes` are those at the drone and beside it, before the swap.
    pub(super) fn after(self, swap: Swap, sizes: (u8, u8)) -> Self {
        let carried = u64::from(sizes.0).wrapping_sub(sizes.1.into());
        let way = scramble(swap.beside).wrapping_sub(scramble(swap.drone));
        Self(self.0.wrapping_add(carried.wrapping_mul(way)))
    }

    /// Returns a hash of the whole state, which includes where the drone is.
    fn with_drone(self, drone: Spot) -> u64 {
        self.0 ^ scramble(drone).rotate_left(23)
    }
}

/// Hashes a spot.
fn scramble(spot: Spot) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let mix = |bits: u64| {
        let product = bits.wrapping_mul(GOLDEN_RATIO);
        product ^ product >> 32
    };
    mix(mix(u16::from(spot).into()))
}

/// A swap that a beam entry could make next, with the cost and fingerprint after it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) entry: u32,
    pub(super) swap: Swap,
    pub(super) cost: i64,
    pub(super) fingerprint: Fingerprint,
}

/// The candidates of one tick, and what is needed to choose the cheapest distinct ones among them.
pub(super) struct Selector {
    width: usize,
    /// The candidates, each with its rank once it is chosen.
    candidates: Vec<(Candidate, Option<u32>)>,
    /// The highest cost chosen in the last tick, or `i64::MAX` if the beam was not full.
    cutoff: i64,
    /// Scratch space for sorting: each key is a candidate's cost and index in one number.
    keys: Vec<i64>,
    /// Hashes of states chosen recently. Reaching one again is never better.
    seen: Vec<u64>,
    /// How many chosen candidates have their drone at each spot.
    drones_at: Table<u16>,
}

impl Selector {
    pub(super) fn new(width: usize) -> Self {
        Self {
            width,
            candidates: Vec::new(),
            cutoff: i64::MAX,
            keys: Vec::new(),
            seen: vec![0; (width * REMEMBERED_PER_SLOT).next_power_of_two()],
            drones_at: Table::new(),
        }
    }

    /// Whether a candidate of this cost is worth adding, judging by the last tick's cutoff.
    pub(super) fn might_take(&self, cost: i64) -> bool {
        cost <= self.cutoff
    }

    pub(super) fn add(&mut self, candidate: Candidate) {
        self.candidates.push((candidate, None));
    }

    /// Empties the list, and returns the best candidates in their original order, with their ranks.
    pub(super) fn choose(&mut self) -> impl Iterator<Item = (Candidate, usize)> {
        self.sort_keys();
        let max_per_spot = self.width.div_ceil(MIN_SPOTS).max(MIN_PER_SPOT);
        let mut chosen = 0;
        self.cutoff = i64::MAX;
        for key in &self.keys {
            let index = (key & ((1 << INDEX_BITS) - 1)) as usize;
            let (candidate, rank) = &mut self.candidates[index];
            let state = candidate.fingerprint.with_drone(candidate.swap.drone);
            let slot = state as usize & (self.seen.len() - 1);
            let drones = &mut self.drones_at[candidate.swap.drone];
            if self.seen[slot] == state || usize::from(*drones) == max_per_spot {
                continue;
            }
            self.seen[slot] = state;
            *rank = Some(chosen as u32);
            *drones += 1;
            chosen += 1;
            if chosen == self.width {
                self.cutoff = candidate.cost;
                break;
            }
        }
        self.candidates.retain(|(_, rank)| rank.is_some());
        for (candidate, _) in &self.candidates {
            self.drones_at[candidate.swap.drone] = 0;
        }
        self.candidates.drain(..).filter_map(|(candidate, rank)| Some((candidate, rank? as usize)))
    }

    /// Sorts the best candidates' keys. No two are equal, so the unstable sorts are deterministic.
    fn sort_keys(&mut self) {
        self.keys.clear();
        let keys = (0..)
            .zip(&self.candidates)
            .map(|(index, (candidate, _))| candidate.cost << INDEX_BITS | index);
        self.keys.extend(keys);
        let ranked = self.width * RANKED_PER_SLOT;
        if self.keys.len() > ranked {
            self.keys.select_nth_unstable(ranked);
            self.keys.truncate(ranked);
        }
        self.keys.sort_unstable();
    }
}
