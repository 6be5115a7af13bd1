//! Seeded mutation fuzzing, shared by every reader. `TILEFARM_FUZZ_CASES` makes it longer.

use crate::{Seed, files::text, seed::Rng};
use std::panic::{self, AssertUnwindSafe};

const MOST_EDITS: usize = 4;
const LONGEST_STRETCH: usize = 24;
/// Pieces that are awkward in any format.
const AWKWARD: &[&str] = &[
    "\n",
    "\r",
    "\t",
    " ",
    "\0",
    "\u{1b}",
    "\u{a0}",
    "\u{feff}",
    "밭",
    "\"",
    "-",
    "0",
    "255",
    "256",
    "4294967296",
    "18446744073709551616",
    "1e999",
];

/// Returns how many cases to try: `TILEFARM_FUZZ_CASES` if that is set, or else `usual`.
pub(crate) fn cases(usual: u32) -> u32 {
    std::env::var("TILEFARM_FUZZ_CASES").map_or(usual, |cases| cases.parse().unwrap())
}

/// Gives `check` damaged copies of the samples. `scraps` are pieces that mean something in their
/// format. `check` says whether the reader took the copy, and both answers must come up, or the
/// damage is too light or too heavy to test much.
pub(crate) fn run(
    usual_cases: u32,
    samples: &[impl AsRef<[u8]>],
    scraps: &[&str],
    check: impl Fn(&[u8]) -> bool,
) {
    let cases = cases(usual_cases);
    let scraps = [scraps, AWKWARD].concat();
    let mut rng = Seed(2048).rng();
    let mut taken = 0;
    for _ in 0..cases {
        let mut bytes = samples[rng.below(samples.len())].as_ref().to_vec();
        for _ in 0..=rng.below(MOST_EDITS) {
            damage(&mut bytes, &scraps, &mut rng);
        }
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| check(&bytes)));
        taken += u32::from(outcome.unwrap_or_else(|_| panic!("on b\"{}\"", bytes.escape_ascii())));
    }
    assert!((cases / 100..cases - cases / 100).contains(&taken), "{taken} of {cases} were taken");
}

/// Makes one random edit: it deletes, copies, overwrites or inserts a few bytes.
fn damage(bytes: &mut Vec<u8>, scraps: &[&str], rng: &mut Rng) {
    let mut stretch = || {
        let start = rng.below(bytes.len() + 1);
        let longest = rng.below(LONGEST_STRETCH);
        start..bytes.len().min(start + 1 + rng.below(longest))
    };
    let here = stretch();
    let elsewhere = stretch();
    let before = here.start..here.start;
    let first_byte = here.start..here.end.min(here.start + 1);
    let scrap = scraps[rng.below(scraps.len())].as_bytes().to_vec();
    let (place, replacement) = match rng.below(6) {
        0 => (here, Vec::new()),
        1 => (before, bytes[elsewhere].to_vec()),
        2 => (first_byte, vec![rng.below(256) as u8]),
        3 => (first_byte, scrap),
        4 => (here, scrap),
        _ => (before, scrap),
    };
    bytes.splice(place, replacement);
}

/// Asserts that the place is a character of the file, or just past the end of its line.
#[track_caller]
pub(crate) fn assert_within(bytes: &[u8], line: usize, column: usize) {
    let length = text::decode(bytes).split('\n').nth(line - 1).map(|line| line.chars().count());
    assert!(length.is_some_and(|length| (1..=length + 1).contains(&column)), "{line}:{column}");
}

/// Asserts that a message has no control characters but the line ends and tabs that lay it out. Any
/// other would have come from the file.
#[track_caller]
pub(crate) fn assert_printable(said: &str) {
    assert!(!said.replace(['\n', '\t'], "").contains(char::is_control), "{said:?}");
}
