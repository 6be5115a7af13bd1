//! Seeded randomness that is the same on every platform and in every release.

use rand::{Rng as _, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use std::{fmt, num::ParseIntError, str::FromStr};

/// The number that a random field, board or game is made from. It always gives the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A new seed, short enough to read out and type in.
    pub fn fresh() -> Self {
        Self(rand::rng().random_range(1..1_000_000))
    }

    /// The seed of the trial numbered `trial` from 0, in a series that starts at this seed.
    pub fn nth(self, trial: u64) -> Self {
        Self(self.0.wrapping_add(trial))
    }

    pub(crate) fn rng(self) -> Rng {
        self.rng_for(0)
    }

    /// Returns the generator of one of many independent streams, such as one turn of a game.
    pub(crate) fn rng_for(self, stream: u64) -> Rng {
        let mut generator = ChaCha8Rng::seed_from_u64(self.0);
        generator.set_stream(stream);
        Rng(generator)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(Self)
    }
}

/// A seeded generator. It samples ranges itself, because `rand`'s way may change between versions.
#[derive(Clone, Debug)]
pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    /// Returns a number in `0..bound`, or 0 if that range is empty.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        // The 64 random bits are taken as a fraction of 1, and multiplied by the bound.
        let scaled = u128::from(self.0.next_u64()) * bound as u128;
        (scaled >> 64) as usize
    }

    /// Puts `items` in a random order, by Fisher and Yates's method.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 1..items.len() {
            items.swap(place, self.below(place + 1));
        }
    }
}
