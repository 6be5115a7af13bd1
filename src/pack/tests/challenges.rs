//! The last chapters: the bridge to the leaderboard, and the challenges on a blank page.

use super::*;

fn challenges() -> impl Iterator<Item = PackLevel> {
    levels().skip(level("gaps").index() + 1)
}

#[track_caller]
fn reason(id: &str, script: &str) -> String {
    judge(id, script).failure().reason.to_string()
}

#[test]
fn at_least_twenty_challenges_start_from_a_blank_page_on_fields_that_vary() {
    assert!(challenges().count() >= 20);
    for level in challenges() {
        assert_eq!(level.starter(Language::English), "", "{level:?}");
        let mut fields = fields_of(&level);
        fields.dedup_by(|one, other| one.field == other.field);
        assert!(fields.len() >= 20, "{level:?}");
        // Without a limit, a swarm would beat any par.
        let has_crane = level.file.test.reach.is_some();
        assert!(has_crane || level.file.test.limits.drones.is_some(), "{level:?}");
    }
}

#[test]
fn a_challenge_says_what_is_wrong_in_both_languages() {
    for level in challenges() {
        let reason = judge(level.id(), "").failure().reason;
        assert_ne!(reason.get(Language::English), reason.get(Language::Korean), "{level:?}");
    }
}

#[test]
fn the_rules_that_a_check_adds_are_enforced() {
    let after_solution = |id, more: &str| reason(id, &format!("{}{more}", solution(id)));
    assert!(after_solution("one-way-street", "move(West)").contains("against the wind"));
    let fly_home = "while get_pos_x() > 0:\n    move(West)\n";
    let there_and_back = |way| format!("{fly_home}swap({way})\nswap({way})");
    assert!(after_solution("stiff-arm", &there_and_back("East")).contains("reaches only North"));
    for (id, way) in [("stiff-arm", "North"), ("twins", "East"), ("huddle", "East")] {
        assert!(after_solution(id, &there_and_back(way)).contains("too many swaps"), "{id}");
    }
    assert!(reason("one-pot", "swap(East)\nswap(North)").contains("neither held the 0"));
}

#[test]
fn a_cranes_level_counts_its_comparisons_and_has_no_drone() {
    assert!(reason("long-reach", "swap(East)").contains("`swap` is a drone's"));
    assert!(reason("long-reach", solution("frayed-cable")).starts_with("Too many measurements"));
    assert!(reason("frayed-cable", solution("last-train")).starts_with("Too many swaps"));
}

#[test]
fn no_other_number_makes_the_starter_of_gaps_pass() {
    let starter = level("gaps").starter(Language::English);
    for (place, digit) in starter.match_indices(|letter: char| letter.is_ascii_digit()) {
        for number in ["0", "2", "9", "99"] {
            let script = [&starter[..place], number, &starter[place + digit.len()..]].concat();
            assert!(matches!(judge("gaps", &script), Verdict::Failed(_)), "{script}");
        }
    }
    let repeated = "while num_items(Items.Cactus) < 131072:\n    grow(path)\n    harvest()";
    assert!(reason("gaps", &format!("{starter}{repeated}")).starts_with("Too many ticks"));
}
