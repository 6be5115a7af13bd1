//! The crane's two built-ins, and how a drone's comparisons are counted.

use super::program;
use crate::{
    Seed,
    farm::{Field, Reach, Trace},
    script::Report,
};

fn sort(text: &str, rows: &str, reach: Reach) -> (Trace, Report) {
    program(text).sort(&Field::of(rows).with_reach(reach), Seed(1), None, &Default::default())
}

#[test]
fn a_crane_compares_and_exchanges_any_two_cells_for_a_tick_each() {
    let text = "quick_print(compare(0, 3), compare(1, 2), compare(3, 0), exchange(3, 0))";
    let (trace, report) = sort(text, "9 5 5 1", Reach::Anywhere);
    assert_eq!(report.output, ["1 0 -1 True"]);
    let tally = trace.tally();
    assert_eq!((tally.ticks, trace.comparisons(), tally.swaps, tally.moves), (4, 3, 1, 0));
    assert_eq!(report.outcome.game_ticks, 800);
    assert!(trace.end().is_sorted());
    let (trace, _) = sort("exchange((0, 0), (1, 1))\nexchange(1, 1)", "2 1/4 3", Reach::Anywhere);
    assert!(trace.end().is_sorted());
}

#[test]
fn a_wrong_cell_or_the_other_machines_function_is_an_error_that_says_so() {
    for (text, reach, words) in [
        ("compare(0, 2)", Reach::Anywhere, "no cell 2: x goes from 0 to 1"),
        ("exchange(-1, 0)", Reach::Anywhere, "no cell -1"),
        ("exchange(0.5, 0)", Reach::Anywhere, "no cell 0.5"),
        ("compare((0, 1), 0)", Reach::Anywhere, "and y from 0 to 0"),
        ("compare(East, 0)", Reach::Anywhere, "a cell"),
        ("measure()", Reach::Anywhere, "`measure` is a drone's"),
        ("swap(East)", Reach::Anywhere, "`swap` is a drone's"),
        ("compare(0, 1)", Reach::Neighbours, "--reach anywhere"),
    ] {
        let (trace, report) = sort(text, "2 1", reach);
        let error = report.outcome.error.unwrap().to_string();
        assert!(error.contains(words), "{error}");
        assert_eq!(trace.tally().ticks, 0);
    }
}

#[test]
fn a_script_may_go_on_using_the_cranes_names_for_its_own_functions() {
    let script = |name| format!("def {name}(a, b):\n    swap(East)\n{name}(0, 1)");
    let (_, usual) = sort(&script("mine"), "2 1", Reach::Neighbours);
    for name in ["compare", "exchange"] {
        assert_eq!(program(&script(name)).reach(), Reach::Neighbours);
        assert_eq!(sort(&script(name), "2 1", Reach::Neighbours).1, usual);
    }
    assert_eq!(program("exchange(0, 1)").reach(), Reach::Anywhere);
    assert!(program("exchange(0, 1)").acts());
}

#[test]
fn only_a_comparison_of_two_measured_sizes_is_counted() {
    for (text, count) in [
        ("x = a > b", 1),
        ("if a == b or a < b:\n    pass", 2),
        ("kept = {0: [a]}\nx = kept[0][0] <= b", 1),
        ("x = (a, 0) < (b, 1)", 1),
        ("x = max(a, b)", 1),
        ("x = min([a, b, a])", 2),
        ("x = -1 * (a - b) > 0", 1),
        ("x = a > 1", 0),
        ("x = a + 0 > b", 0),
        ("x = {a: 1, b: 2}[a]", 0),
        ("def f():\n    return a > b\nx = a > b\nwait_for(spawn_drone(f))", 2),
    ] {
        let text = format!("a = measure()\nb = measure(East)\n{text}");
        let (trace, report) = sort(&text, "2 1", Reach::Neighbours);
        assert_eq!((trace.comparisons(), report.outcome.error), (count, None), "{text}");
    }
}

#[test]
fn a_measured_size_behaves_and_costs_as_the_plain_number_does() {
    for text in [
        "a, str(a), -a, a * 2, a // b, a ** 2, abs(a), not a, not b - 1, a == 2, 2 != a, a < 2.5",
        "[5, 6, 7][a], [5, 6, 7][b:a], list(range(a)), 'ab'[b], [0] * a, a in [1, 2], a in range(3)",
        "{2: 'x'}[a], {a: 'x'}[2], {(a, 1): 'x'}[(2, b)], {2, a, True, b}, (a, b) == (2, 1)",
        "max(a, b), min(a, 3), min([a, b]), max((a, 0), (b, 5)), [a, b] < [2, 2], a and b",
        "'size ' + a",
        "len(a)",
        "list(a)",
    ] {
        let [measured, plain] =
            ["measure(), measure(East)", "get_world_width(), get_world_height()"]
                .map(|sizes| format!("a, b = {sizes}\nquick_print({text})"))
                .map(|text| sort(&text, "2 1", Reach::Neighbours).1);
        assert_eq!(measured, plain, "{text}");
    }
}
