//! The warnings on what a run assumes: each is made when it matters, and not otherwise.

use super::{finished, output, program, run_warnings};
use crate::{Seed, farm::Field};

const SOW: &str = "till(); plant(Entities.Cactus)";

fn farm_warnings(text: &str) -> Vec<String> {
    run_warnings(finished(&program(text)).outcome.warnings.as_slice())
}

fn sort_warnings(field: &str, text: &str) -> Vec<String> {
    let (_, report) = program(text).sort(&Field::of(field), Seed(1), None, &Default::default());
    assert_eq!(report.outcome.error, None);
    run_warnings(report.outcome.warnings.as_slice())
}

#[track_caller]
fn assert_one(warnings: &[String], line: u32, words: &str) {
    let is_it =
        |warning: &String| warning.starts_with(&format!("{line}: ")) && warning.contains(words);
    assert!(warnings.len() == 1 && is_it(&warnings[0]), "wanted {line}: {words}, not {warnings:?}");
}

#[test]
fn a_farm_is_told_what_it_leans_on() {
    let flips = "for _ in range(10): do_a_flip()";
    let pair = "move(East); till(); plant(Entities.Cactus); do_a_flip()\n\
        if measure(West) > measure(): swap(West)\ndo_a_flip(); do_a_flip()";
    let race = "def f(): swap(East)\nspawn_drone(f)";
    for (leaning, harmless, line, words) in [
        (format!("{SOW}\nmove(West)\nmeasure(East)"), "measure(West)".into(), 3, "across the edge"),
        (format!("{SOW}\ntill()"), "till()\ntill()".into(), 2, "tills under a cactus"),
        ("get_ground_type(South)".into(), "get_ground_type(North)".into(), 1, "across the edge"),
        ("get_entity_type(West)".into(), "get_entity_type(East)".into(), 1, "across the edge"),
        ("get_cost(Unlocks.Mining)".into(), "get_cost(Unlocks.Speed)".into(), 1, "a price"),
        ("unlock(Unlocks.Mining)".into(), "unlock(Unlocks.Speed)".into(), 1, "buys nothing"),
        ("pass\nget_companion()".into(), format!("{SOW}\nget_companion()"), 2, "companion"),
        (format!("{race}\nswap(North)"), format!("{race}\npass\nswap(North)"), 1, "same tick"),
        ("def f(): do_a_flip()\nspawn_drone(f)\nclear()".into(), "clear()".into(), 3, "ends them"),
        ("get_world_width()".into(), "get_world_size()".into(), 1, "Tilefarm's own"),
        ("get_world_height()".into(), "get_world_size()".into(), 1, "`get_world_height`"),
        (
            "till()\nfor _ in range(9):\n plant(Entities.Cactus)\n harvest()".into(),
            "till()\nfor _ in range(9): plant(Entities.Cactus); do_a_flip(); harvest()".into(),
            3,
            "same size",
        ),
        (
            format!("{flips}\n{SOW}\n{pair}\nuse_item(Items.Fertilizer)\nharvest()"),
            format!("{flips}\n{SOW}\nuse_item(Items.Fertilizer)\nharvest()"),
            7,
            "infected",
        ),
    ] {
        assert_one(&farm_warnings(&leaning), line, words);
        assert_eq!(farm_warnings(&harmless), [""; 0], "{harmless}");
    }
}

#[test]
fn code_after_a_sorts_harvest_is_warned_about() {
    for more in ["move(East)", "quick_print(1)", "while True: pass", "lost"] {
        assert_one(&sort_warnings("1", &format!("pass\nharvest()\n{more}")), 2, "is skipped");
    }
    assert_one(&sort_warnings("1", "while True:\n harvest()"), 2, "is skipped");
    assert_eq!(sort_warnings("1", "def f():\n harvest()\n return\nf()"), [""; 0]);
}

#[test]
fn the_size_of_a_field_that_is_not_square_is_warned_about_unless_the_width_is_asked_for() {
    assert_one(&sort_warnings("2 3 4 5 1", "pass\nget_world_size()"), 2, "`get_world_width()`");
    assert_eq!(sort_warnings("1 2/3 4", "get_world_size()"), [""; 0]);
    let both = "quick_print(get_world_width(), get_world_height(), get_world_size())";
    assert_eq!(sort_warnings("2 3 4 5 1", both), [""; 0]);
    let field = Field::of("2 3 4 5 1");
    assert_eq!(program(both).sort(&field, Seed(1), None, &Default::default()).1.output, ["5 1 1"]);
}

#[test]
fn a_script_may_define_our_names_itself() {
    let own = "def get_world_width(): return 3\nget_world_height = 4\n\
        print(get_world_width(), get_world_height)";
    assert_eq!((output(own), farm_warnings(own)), ("3 4".to_owned(), Vec::new()));
}
