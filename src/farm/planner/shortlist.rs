//! Choosing which of one tick's offers stay in the beam.

use super::grid::{Spot, Swap, Table};

/// Offers ranked for each place in the beam. Some will be repeats, or crowd one spot.
const RANKED_PER_PLACE: usize = 3;
/// Positions remembered for each place in the beam.
const REMEMBERED_PER_PLACE: usize = 32;
/// A beam whose drones are all at one spot has nothing to fall back on.
const FEWEST_CROWDS: usize = 6;
/// So many drones may share a spot however narrow the beam is.
const SMALL_CROWD: usize = 4;
/// The low bits of a sorting key hold the offer's index; a strain fits in the rest.
const INDEX_BITS: u32 = 22;

/// A hash of how the sizes have moved since the search began. A collision only costs an offer.
#[derive(Clone, Copy, Default)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    /// `sizes` are those at the drone and beside it, before the swap.
    pub(super) fn after(self, swap: Swap, sizes: (u8, u8)) -> Self {
        let carried = u64::from(sizes.0).wrapping_sub(sizes.1.into());
        let way = scramble(swap.beside).wrapping_sub(scramble(swap.drone));
        Self(self.0.wrapping_add(carried.wrapping_mul(way)))
    }

    fn with_drone(self, drone: Spot) -> u64 {
        self.0 ^ scramble(drone).rotate_left(23)
    }
}

fn scramble(spot: Spot) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let stir = |bits: u64| {
        let product = bits.wrapping_mul(GOLDEN_RATIO);
        product ^ product >> 32
    };
    stir(stir(u16::from(spot).into()))
}

/// A swap that one flight could end with, and what would come of it.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub(super) flight: u32,
    pub(super) swap: Swap,
    pub(super) strain: i64,
    pub(super) fingerprint: Fingerprint,
}

pub(super) struct Shortlist {
    width: usize,
    /// Each with its rank, once it is chosen.
    offers: Vec<(Offer, Option<u32>)>,
    /// The worst strain chosen a tick ago, if the beam was full.
    cutoff: i64,
    keys: Vec<i64>,
    /// Positions chosen lately. To reach one again is never better.
    seen: Vec<u64>,
    /// How many of the chosen have their drone at each spot.
    crowds: Table<u16>,
}

impl Shortlist {
    pub(super) fn new(width: usize) -> Self {
        Self {
            width,
            offers: Vec::new(),
            cutoff: i64::MAX,
            keys: Vec::new(),
            seen: vec![0; (width * REMEMBERED_PER_PLACE).next_power_of_two()],
            crowds: Table::new(),
        }
    }

    pub(super) fn might_take(&self, strain: i64) -> bool {
        strain <= self.cutoff
    }

    pub(super) fn add(&mut self, offer: Offer) {
        self.offers.push((offer, None));
    }

    /// Empties the list. Gives the best offers in the order that they came, each with its rank.
    pub(super) fn choose(&mut self) -> impl Iterator<Item = (Offer, usize)> {
        self.sort_keys();
        let largest_crowd = self.width.div_ceil(FEWEST_CROWDS).max(SMALL_CROWD);
        let mut chosen = 0;
        self.cutoff = i64::MAX;
        for key in &self.keys {
            let (offer, rank) = &mut self.offers[(key & ((1 << INDEX_BITS) - 1)) as usize];
            let position = offer.fingerprint.with_drone(offer.swap.drone);
            let slot = position as usize & (self.seen.len() - 1);
            let crowd = &mut self.crowds[offer.swap.drone];
            if self.seen[slot] == position || usize::from(*crowd) == largest_crowd {
                continue;
            }
            (self.seen[slot], *rank) = (position, Some(chosen as u32));
            *crowd += 1;
            chosen += 1;
            if chosen == self.width {
                self.cutoff = offer.strain;
                break;
            }
        }
        self.offers.retain(|(_, rank)| rank.is_some());
        self.offers.iter().for_each(|(offer, _)| self.crowds[offer.swap.drone] = 0);
        self.offers.drain(..).filter_map(|(offer, rank)| Some((offer, rank? as usize)))
    }

    /// No two keys are equal, so the unstable sorts have only one outcome.
    fn sort_keys(&mut self) {
        self.keys.clear();
        let keys =
            (0..).zip(&self.offers).map(|(index, (offer, _))| offer.strain << INDEX_BITS | index);
        self.keys.extend(keys);
        let ranked = self.width * RANKED_PER_PLACE;
        if self.keys.len() > ranked {
            self.keys.select_nth_unstable(ranked);
            self.keys.truncate(ranked);
        }
        self.keys.sort_unstable();
    }
}
