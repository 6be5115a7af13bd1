use super::{assert_fails, finished, output, program};
use crate::{
    Seed,
    farm::{Extent, Preset, Tally},
    script::Rules,
    testing::seeded,
};
use proptest::{collection::vec, prelude::*, sample::select};

#[test]
fn a_drone_works_on_copies_and_returns_a_copy() {
    let script = "
shared = [1]
def task(same):
    same.append(2)
    return shared
print(wait_for(spawn_drone(task, shared)), shared)";
    assert_eq!(output(script), "[1,2] [1]");
}

#[test]
fn a_closure_is_copied_as_it_is_at_the_spawn() {
    let script = "
def main():
    for way in North, East:
        def task():
            do_a_flip()
            quick_print(way)
        spawn_drone(task)
main()";
    assert_eq!(output(script), "North|East");
}

#[test]
fn drones_act_in_the_order_of_time() {
    let script = "
def task(name, moves):
    for _ in range(moves):
        move(East)
    quick_print(name, get_pos_x())
slow = spawn_drone(task, 'slow', 9)
fast = spawn_drone(task, 'fast', 2)
quick_print(num_drones(), has_finished(fast))
wait_for(slow)
quick_print(num_drones(), has_finished(fast), get_pos_x(), get_tick_count())";
    assert_eq!(output(script), "3 False|fast 2|slow 9|1 True 0 2008");
}

#[test]
fn the_run_lasts_until_the_last_drone_ends() {
    let outcome = finished(&program("def task():\n do_a_flip()\nspawn_drone(task)")).outcome;
    assert_eq!((outcome.game_ticks, outcome.drones), (1 + 200 + 6075, 2));
}

#[test]
fn the_rules_cap_the_drones() {
    let script = "
def task():
    for _ in range(9): do_a_flip()
while spawn_drone(task): pass
quick_print(max_drones())";
    for (rules, most) in [(Rules::CactusSingle, 1), (Rules::Cactus, 32)] {
        let report = program(script).farm(rules, Seed(1), None);
        assert_eq!((report.outcome.drones, report.output), (most, vec![most.to_string()]));
    }
}

#[test]
fn waiting_counts_on_the_clock_of_moves_and_swaps() {
    let field = Preset::Sorted.field(Extent::default(), Seed(1));
    for (wait, ticks) in [("", 5), ("wait_for(d)", 6), ("while num_drones() > 1: pass", 6)] {
        let script = format!(
            "def task():\n for _ in range(5): move(East)\nd = spawn_drone(task)\n{wait}\nmove(North)"
        );
        let (trace, _) = program(&script).sort(&field, Seed(1), None, &Default::default());
        assert_eq!((trace.tally().ticks, trace.plan()), (ticks, None), "{wait}");
    }
}

#[test]
fn clearing_ends_the_other_drones() {
    let script = "
def task():
    while True: move(East)
d = spawn_drone(task)
clear()
print(num_drones(), has_finished(d))";
    assert_eq!(output(script), "1 True");
}

#[test]
fn the_earliest_error_ends_the_run() {
    assert_fails(
        "def task():\n move(East)\n early\nspawn_drone(task)\ndo_a_flip()\nlate",
        3,
        "`early`",
    );
    assert_fails("spawn_drone(harvest)", 1, "made by `def`");
    assert_fails("wait_for(None)\nwait_for(3)", 2, "needs a drone");
}

/// The tally of a sort that ends well, and the most drones at once.
fn sorted_by(script: &str) -> (Tally, u64) {
    let field = Preset::Reversed.field(Extent::default(), Seed(1));
    let (trace, report) = program(script).sort(&field, Seed(1), None, &Default::default());
    assert_eq!(report.outcome.error, None, "{script}");
    (trace.tally(), report.outcome.drones as u64)
}

/// Ways to wait, each of which lasts longer than five moves do.
const WAITS: [&str; 6] = [
    "do_a_flip()",
    "pet_the_piggy()",
    "print(1)",
    "for _ in range(2000): pass",
    "for _ in range(2000): swap(South)",
    "for _ in range(8): change_hat(Hats.Straw_Hat)",
];
const FLY: &str = "def fly(cells):\n for _ in range(cells): move(East)\n";

#[test]
fn work_done_in_turn_adds_up_however_a_script_waits() {
    for wait in WAITS {
        let relay = format!("for _ in range(4):\n spawn_drone(fly, 5)\n {wait}");
        let then_itself = format!("spawn_drone(fly, 5)\n{wait}\nfly(5)");
        let late_helper = format!("def late():\n {wait}\n fly(5)\nspawn_drone(late)\nfly(5)");
        let idle_helper = format!(
            "def early():\n fly(5)\n for _ in range(9): do_a_flip()\nspawn_drone(early)\n{wait}\nfly(5)"
        );
        for (script, ticks) in
            [(relay, 20), (then_itself, 10), (late_helper, 10), (idle_helper, 10)]
        {
            assert_eq!(sorted_by(&format!("{FLY}{script}")).0.ticks, ticks, "{script}");
        }
    }
}

#[test]
fn work_done_side_by_side_overlaps() {
    let thinker = "def think():\n for _ in range(9):\n  do_a_flip()\n  move(East)\n";
    for (script, ticks) in [
        ("for _ in range(8): spawn_drone(fly, 20)", 20),
        ("spawn_drone(fly, 7)\nfly(9)", 9),
        ("spawn_drone(think)\nthink()", 9),
    ] {
        assert_eq!(sorted_by(&format!("{FLY}{thinker}{script}")).0.ticks, ticks, "{script}");
    }
}

/// The lines of one drone, which may spawn the function `helper`.
fn lines_of_a_drone(helper: &'static str) -> impl Strategy<Value = String> {
    let fixed = ["swap(East)", "num_drones()", "clear()", "has_finished(d)"];
    let line = prop_oneof![
        3 => (0..12u8).prop_map(|cells| format!("fly({cells})")),
        3 => (1..5u8).prop_map(move |n| format!("for _ in range({n}): d = spawn_drone({helper})")),
        2 => (0..400u16).prop_map(|ticks| format!("for _ in range({ticks}): pass")),
        1 => Just("wait_for(d)".to_owned()),
        2 => select(&WAITS[..]).prop_map(String::from),
        1 => select(fixed.to_vec()).prop_map(String::from),
    ];
    vec(line, 0..7).prop_map(|lines| format!(" d = None\n {}\n", lines.join("\n ")))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn ticks_times_the_most_drones_is_never_less_than_the_moves_and_swaps(
        first in lines_of_a_drone("second"), second in lines_of_a_drone("third"), cells in 0..4,
    ) {
        let script = format!(
            "{FLY}def third():\n fly({cells})\ndef second():\n{second}def first():\n{first}first()"
        );
        let (tally, drones) = sorted_by(&script);
        let work = tally.moves + tally.swaps;
        prop_assert!(tally.ticks <= work && work <= tally.ticks * drones, "{tally:?}\n{script}");
    }
}
