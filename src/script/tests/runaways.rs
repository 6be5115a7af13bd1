use super::{assert_fails, output, program};
use crate::{Seed, script::Rules};

#[test]
fn an_endless_loop_meets_the_limit_on_steps() {
    assert_fails("pass\nwhile True: x = 1e300 % 7", 2, "steps");
}

#[test]
fn a_search_of_a_next_to_endless_range_meets_the_limit_on_steps() {
    assert_fails("pass\n-1 in range(1e18)", 2, "steps");
}

#[test]
fn a_limit_on_game_ticks_ends_an_endless_flight() {
    let report = program("while True:\n move(East)").farm(Rules::Cactus, Seed(1), Some(1000));
    assert!(report.outcome.error.unwrap().cause().to_string().contains("1000 game ticks"));
}

#[test]
fn endless_recursion_meets_the_limit_on_depth() {
    assert_fails("def f():\n f()\nf()", 2, "recursion");
}

#[test]
fn doubling_meets_the_limit_on_length() {
    for start in ["[1]", "'a'", "(1,)"] {
        assert_fails(&format!("x = {start}\nwhile True:\n x += x"), 3, "longer than the limit");
    }
    assert_fails("list(range(1e18))", 1, "longer than the limit");
}

#[test]
fn hoarding_meets_the_limit_on_memory() {
    assert_fails("x = []\nwhile True: x = [x, 'a' * 1000000]", 2, "memory");
}

#[test]
fn endless_printing_meets_the_limit_on_output() {
    assert_fails("while True: quick_print()", 1, "output");
}

#[test]
fn a_list_that_holds_itself_cannot_be_compared() {
    for used in ["x == x", "x < x", "x in x", "max(x, x)"] {
        assert_fails(&format!("x = []\nx.append(x)\n{used}"), 3, "holds itself");
    }
}

#[test]
fn a_very_deep_list_can_be_copied_and_freed() {
    let script = "
x = []
for _ in range(300000): x = [x]
def f(): return x
print(len(wait_for(spawn_drone(f))))";
    assert_eq!(output(script), "1");
}

#[test]
fn text_too_deep_to_parse_is_refused() {
    assert_fails(&format!("pass\nx = {}1{}", "(".repeat(50_000), ")".repeat(50_000)), 2, "nested");
    for (start, link, end) in [("1", "+1", ""), ("", "-", "1"), ("f", "()", ""), ("a", ".a", "")] {
        assert_fails(&format!("x = {start}{}{end}", link.repeat(400_000)), 1, "operators");
    }
    let stairs: String = (0..1000).map(|depth| " ".repeat(depth) + "if 1:\n").collect();
    assert_fails(&format!("{stairs}{}pass", " ".repeat(1000)), 201, "nested");
}

#[test]
fn text_just_within_the_limits_runs() {
    assert_eq!(output(&format!("print(0{})", "+1".repeat(4_990))), "4990");
    assert_eq!(output(&format!("print({}1)", "1**".repeat(2_490))), "1");
    assert_eq!(output(&format!("print(len([{}]))", "-1,".repeat(100_000))), "100000");
}

#[test]
fn a_cancelled_sort_stops_with_no_error() {
    let token = crate::progress::ProgressToken::default();
    token.cancel();
    let endless = crate::script::Sorter::Script(program("while True:\n    move(East)"));
    let (trace, error) = endless.attempt(&crate::farm::Field::of("2 1"), crate::Seed(1), &token);
    assert!(error.is_none() && trace.len() < 1000, "{error:?} after {} steps", trace.len());
}
