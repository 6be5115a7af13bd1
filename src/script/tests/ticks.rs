use super::{output, ticks};

#[test]
fn three_moves_in_a_loop_take_602() {
    assert_eq!(ticks("for i in range(3): move(East)"), 602);
}

#[test]
fn each_operation_has_its_documented_cost() {
    let given =
        "xs = [1, 2, 3, 4]\nd = {1: 1, (1, 2): 2, 'sixteen letters!': 3}\ndef f():\n return\n";
    for (code, cost) in [
        ("a = -1\nb = not a\nc = 'text'\nf()\nquick_print(get_time(), get_tick_count())", 0),
        ("pass", 1),
        ("1 + 2 * 3", 2),
        ("False and 1 + 1", 1),
        ("if True or f(): pass", 3),
        ("if False: pass\nelif False: pass\nelse: a = 1", 2),
        ("a = 0\nwhile a < 2: a += 1", 6),
        ("(1, 2, 3), [], {}", 4),
        ("a, b = 1, 2", 1),
        ("[1, 2, 3]", 3),
        ("{1: 2, 3: 4}", 3),
        ("(1, (2, 3), 4) == (1, (2, 3), 5)", 4 + 6),
        ("xs + xs", 8),
        ("3 in xs", 3),
        ("9 in xs", 4),
        ("9 in ()", 1),
        ("'a' in ''", 0),
        ("'a' in 'abcde'", 5),
        ("'' + '', 'ab' + 'c'", 1 + 3),
        ("xs == [1], xs < [1, 2], xs > xs", 1 + (1 + 1) + (2 + 1) + 5),
        ("xs[1:3]", 2),
        ("xs[9:]", 1),
        ("'abcde'[::2]", 3),
        ("xs[0] = xs[1]", 2),
        ("d[1]", 1),
        ("d[1, 2]", 1 + 2),
        ("d['sixteen letters!']", 2),
        ("list(range(20)).insert(3, 30)", 1 + 21 + 19),
        ("xs.insert(4, 0)", 2),
        ("dict(d)", 1 + 2 * 3),
        ("dict(((1, 2), (3, 4)))", 3 + 5),
        ("d[1, 2] = (1, 2) in d", 2 * (1 + 2)),
        ("xs.remove(2)", 4),
        ("xs.pop()", 1),
        ("xs.pop(1)", 3),
        ("xs.pop(-1)", 1),
        ("max(xs)", 4),
        ("min(1, 2)", 2),
        ("g = f\ng()", 1),
        ("def call(f):\n f()\ncall(f)", 2),
        ("go = move\ngo(East)", 201),
        ("size = len\nsize(xs)\nxs.size()", 4),
        ("def call(f):\n f(xs, 1)\ncall(append)", 3),
        ("(measure,)[0]()", 2 + 2),
        ("East.move()", 200),
        ("go = East.move\ngo()", 201),
        ("a, b, c = get_time, get_tick_count, quick_print\na()\nb()\nc(1)", 1),
        ("len = 3\nxs.len()", 1),
        ("def make():\n def g():\n  return\n return g\nmake()()", 2),
        ("def make():\n def g():\n  return\n h = g\n return h\nmake()()", 3),
        ("swap(West)\nmeasure()", 2),
        ("get_entity_type(East), get_ground_type(East), get_pos_z()", 1 + 3),
        ("set_world_size(32)", 200),
        ("change_hat(Hats.Cactus_Hat)", 200),
        ("do_a_flip()\nprint(1)", 2 * 6075),
        ("set_execution_speed(1)\ndo_a_flip()", 200 + 400),
    ] {
        assert_eq!(ticks(&format!("{given}{code}")) - ticks(given), cost, "{code}");
    }
}

#[test]
fn min_and_max_cost_what_players_measured() {
    for (arguments, cost) in [
        ("[7]", 1),
        ("'b', 'a', 'c'", 3),
        ("[4, 0], [6, 1]", 6),
        ("[4, 0], [4, 1]", 7),
        ("[4, 0, 1], [4, 0, 1]", 8),
        ("[4, 0, 1], [4, 0]", 7),
        ("[], [4]", 2),
        ("[4, 9], (5, 0), [4, 8]", 10),
    ] {
        let operands = ticks(&format!("quick_print({arguments})"));
        assert_eq!(ticks(&format!("min({arguments})")) - operands, cost, "{arguments}");
    }
}

#[test]
fn a_tuple_of_literals_costs_the_same_each_time_although_it_is_built_once() {
    let once = ticks("x = ((1, -2), ('a', None), ())");
    assert_eq!(once, 4);
    assert_eq!(ticks("for i in range(3): x = ((1, -2), ('a', None), ())"), 2 + 3 * once);
}

#[test]
fn a_chain_of_comparisons_costs_a_tick_for_each_link_that_is_reached() {
    for (x, links) in [(0, 1), (3, 2), (9, 2)] {
        for condition in ["1 < x < 5", "not 1 < x < 5"] {
            assert_eq!(ticks(&format!("x = {x}\nif {condition}: y = 1")), 1 + links);
        }
    }
}

#[test]
fn a_string_that_was_made_a_key_is_found_for_the_same_ticks_as_its_copy() {
    for stem in ["biology", "a rather long subject", "지리학"] {
        let start = format!("a = '{stem}' + str(1)\nb = '{stem}' + str(1)\nd = {{a: 7}}\n");
        let look_up = |key| format!("{start}quick_print(d[{key}], {key} in d, {key} in {{b}})");
        assert_eq!(["a", "b"].map(|key| output(&look_up(key))), ["7 True True"; 2]);
        assert_eq!(ticks(&look_up("a")), ticks(&look_up("b")), "{stem}");
    }
}

#[test]
fn a_key_costs_as_much_each_time_that_it_is_looked_up() {
    for (key, cost) in [("7", 1), ("(1, 2, 3)", 3), ("'a string of twenty-six....'", 3)] {
        let start = format!("key = {key}\nd = {{key: 0}}\n");
        assert_eq!(ticks(&format!("{start}x = d[key]\nx = d[key]")) - ticks(&start), 2 * cost);
    }
}
