//! Saves with random damage.

use super::*;
use crate::{
    testing::fuzz,
    tiles::{Side, solver::Limits},
};
use std::fmt::Debug;

const SCRAPS: &[&str] =
    &["1", "7", "9", "99", "L", "U", ".5", "null", "true", "{", "}", "[", "]", ",", "\\u0000"];

/// `put_to_use` gets each document that opens.
pub(super) fn fuzz_saves<D: Document + Debug>(sample: &D, put_to_use: fn(&D)) {
    let encoded = format::encode(sample).unwrap();
    let fields: serde_json::Value = serde_json::from_str(&encoded).unwrap();
    let checksum = fields["checksum"].as_str().unwrap();
    fuzz::run(3000, &[&encoded], SCRAPS, |bytes| {
        if let Ok(document) = format::decode::<D>(bytes) {
            assert_eq!(&document, sample, "damage got past the checksum");
        }
        // With the checksum mended, the damage reaches the document itself.
        let text = String::from_utf8_lossy(bytes).replace(checksum, format::BLANK_CHECKSUM);
        let open = |text: String| format::decode::<D>(text.as_bytes()).ok();
        let Some(document) = open(format::fill_in_checksum(&text)) else { return false };
        assert_eq!(open(format::encode(&document).unwrap()).as_ref(), Some(&document));
        put_to_use(&D::merge(sample, sample, &document));
        true
    });
}

#[test]
fn fuzzed_games_open_whole_or_not_at_all() {
    fuzz_saves(&samples::games(), |games| {
        assert!(Games::SIDES.contains(&games.current_side));
        for saved in games.boards.values().filter_map(|record| record.game.as_ref()) {
            assert!(saved.turn <= saved.slides.len());
            assert!(saved.replay(Side::CLASSIC).board(saved.turn).largest().is_some());
        }
    });
}

#[test]
fn fuzzed_settings_open_whole_or_not_at_all() {
    fuzz_saves(&samples::settings(), |settings| {
        assert!(Settings::INTERFACE_SCALES.contains(&settings.interface_scale));
        assert!(Settings::VOLUMES.contains(&settings.volume));
    });
}

#[test]
fn fuzzed_progress_opens_whole_or_not_at_all() {
    fuzz_saves(&samples::progress(), |progress| {
        for (&kind, days) in &progress.dailies {
            assert!(days.keys().all(|&day| progress.streak(kind, day) > 0));
        }
    });
}

#[test]
fn fuzzed_drafts_open_whole_or_not_at_all() {
    fuzz_saves(&samples::drafts(), |_| {});
}

#[test]
fn a_fuzzed_workshop_opens_whole_or_not_at_all() {
    fuzz_saves(&samples::workshop(), |workshop| {
        assert!(workshop.solver.current.iter().all(|it| it.moves <= Limits::MAX_MOVES));
    });
}

#[test]
fn fuzzed_lessons_and_answers_open_whole_or_not_at_all() {
    fuzz_saves(&samples::latest().lesson, |_| {});
    fuzz_saves(&samples::answers(), |_| {});
}
