//! Helpers that tests share.

pub(crate) mod fuzz;

use proptest::test_runner::{Config, RngSeed};

/// Returns settings with which a property test tries the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() }
}
