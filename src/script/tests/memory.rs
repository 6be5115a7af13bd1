//! What the interpreter's ways of storing values must never show: frames that calls share, strings in
//! two forms, collections that move, and programs too large for the quick way of running them.

use super::{assert_fails, output, ticks};

/// Lines that make enough garbage for several collections.
const CHURN: &str = "def churn():\n for n in range(60000): [n, (n, str(n) + 'letters'), {n: n}]\n";

#[test]
fn a_function_that_calls_itself_keeps_its_own_variables() {
    let swapping = "def f(a, b, n):\n if n == 0: return [a, b]\n return f(b, a, n - 1) + [a]\nprint(f(1, 2, 3))";
    assert_eq!(output(swapping), "[2,1,1,2,1]");
    let in_a_loop = "def f(n):\n t = 0\n for i in range(n): t += i + f(i)\n return t\nprint(f(5))";
    assert_eq!(output(in_a_loop), "26");
    let mutual = "def a(n):\n if n == 0: return ''\n return str(n) + b(n) + str(n)\ndef b(m): return a(m - 1)";
    assert_eq!(output(&format!("{mutual}\nprint(a(3))")), "321123");
    let as_a_method =
        "def f(a, b):\n if a == 0: return b\n return (a - 1).f(b + a) * 10 + a\nprint(f(2, 0))";
    assert_eq!(output(as_a_method), "312");
}

#[test]
fn a_local_has_no_value_left_from_an_earlier_call() {
    assert_fails("def f(a):\n if a: b = 1\n return b\nf(True)\nf(False)", 3, "`b`");
    assert_fails("def f(a):\n if a: b = 1\n if a: f(False)\n return b\nf(True)", 4, "`b`");
    assert_fails("def f(a, b):\n if a == 0: c = 1\n f(1, c)\nf(0, 0)", 3, "`c`");
    assert_eq!(output("def f(a=1): return a\nprint(f(2), f())"), "2 1");
}

#[test]
fn calls_in_progress_keep_their_values_through_a_garbage_collection() {
    let script = "
def f(n):
 own = [n, (n, 'level ' + str(n)), {n: {n}}, range(n)]
 def get(): return own
 if n > 0: below = f(n - 1)
 else: below = churn()
 own.append(below)
 return get()
print(f(1))";
    let inner = "[0,(0,'level 0'),{0:{0}},range(0,0),None]";
    assert_eq!(
        output(&format!("{CHURN}{script}")),
        format!("[1,(1,'level 1'),{{1:{{1}}}},range(0,1),{inner}]")
    );
}

#[test]
fn a_drone_can_run_the_function_that_spawned_it() {
    let script = "def f(n):\n own = [n]\n if n > 0: own += wait_for(spawn_drone(f, n - 1))\n churn()\n return own";
    assert_eq!(output(&format!("{CHURN}{script}\nprint(f(2))")), "[2,1,0]");
}

#[test]
fn a_string_is_the_same_key_however_it_was_made() {
    let script = "
for whole in ['', 'a', 'abcdef', 'abcdefg', 'é', 'ab선인장', 'abcdefghijklmno', 'abcdefghijklmnop' * 5]:
 grown = ''
 for letter in whole: grown += letter
 made = [whole, grown, ('xx' + whole + 'yy')[2:-2], whole[::-1][::-1], str(whole), whole * 1]
 churn()
 for a in made:
  for b in made:
   if a != b or a < b or b not in {a: 1} or (b, 1) not in {(a, 1)}: print(a, b)
 quick_print(len(grown))";
    assert_eq!(output(&format!("{CHURN}{script}")), "0|1|6|7|1|5|15|80");
}

#[test]
fn a_string_that_grows_leaves_its_earlier_selves_alone() {
    let script = "a = 'x' * 40\nb = a + '1'\nc = b + '2'\nd = b + '3'\nc += c\nprint(b[39:], c[39:43], d[39:], len(c))";
    assert_eq!(output(script), "x1 x12x x13 84");
}

#[test]
fn numbers_that_are_equal_are_one_key() {
    let script = "d = {0: 'a', 1: 'b', (1, 0): 'c'}\nprint(d[-0], d[0 * -1], d[False], d[True], d[(True, -0)], True in d)";
    assert_eq!(output(script), "a a a b c True");
    assert_eq!(
        output("d = {True: 1, -0: 2}\nd[1] += 5\nd[0] += 5\nprint(d, 1 in d, 0 in d)"),
        "{True:6,0:7} True True"
    );
}

#[test]
fn a_long_key_costs_the_same_as_a_literal_and_when_built() {
    for (key, size) in [("fifteen letters", 1), ("sixteen  letters", 2)] {
        let start = format!("a = '{key}'\nb = a[:1] + a[1:]\nd = {{a: 1}}\n");
        let cost = |line| ticks(&format!("{start}{line}")) - ticks(&start);
        assert_eq!(["d[a]", "d[b]", "d[a] = 2", "d[b] = 2"].map(cost), [size; 4]);
    }
}

#[test]
fn lists_that_grow_and_shrink_side_by_side_stay_apart() {
    let script = "
a = []
b = [0]
for n in range(1, 3000):
 a.append(n)
 b.insert(len(b) // 2, n)
 if n % 3 > 0:
  a.pop(0)
  b.pop(len(b) // 3)
 if n % 1000 == 0: churn()
a += a
total = 0
for n in b: total += n
print(len(a), a[0], a[998], a[999], len(b), total)";
    // The same steps on a vector.
    let mut b = vec![0];
    for n in 1..3000 {
        b.insert(b.len() / 2, n);
        if n % 3 > 0 {
            b.remove(b.len() / 3);
        }
    }
    let expected = format!("1998 2001 2999 2001 {} {}", b.len(), b.iter().sum::<u32>());
    assert_eq!(output(&format!("{CHURN}{script}")), expected);
}

#[test]
fn a_result_that_is_not_a_number_stays_a_number() {
    assert_eq!(
        output("x = 1e308 * 10\nx -= x\nprint(x, x + 1, -x, x == x, [x][0] * 0)"),
        "nan nan nan False nan"
    );
}

#[test]
fn a_program_with_more_slots_than_sixteen_bits_reach_runs_alike() {
    let numbers = Vec::from_iter((0..70_000).map(|number| format!("{number}"))).join(",");
    let script = format!(
        "x = [{numbers}]\ndef f(n):\n if n == 0: return 0.5\n return x[-n] + f(n - 1)\nprint(f(2))"
    );
    assert_eq!(output(&script), "139997.5");
}

#[test]
fn a_field_is_found_wherever_it_lies_in_its_dict() {
    let script = "
for before in [0, 5, 40]:
 record = {}
 for n in range(before): record[n] = n
 record['dir' + 'ection'] = 1
 record['x'] = 2
 record['gone'] = 3
 record.pop('gone')
 record['direction'] += 10
 record['x'] += record['direction']
 quick_print(record['direction'], record['x'], 'gone' in record, len(record) - before)";
    assert_eq!(output(script), ["11 13 False 2"; 3].join("|"));
    assert_fails("d = {'a': 1}\nd.pop('a')\nd['a']", 3, "'a'");
    assert_eq!(ticks("d = {'fifteen letters': 1}\nd['fifteen letters'] += 1"), 2 + 3);
    assert_eq!(ticks("d = {'sixteen letters!': 1}\nd['sixteen letters!'] += 1"), 2 + 5);
}

#[test]
fn a_tuple_is_the_same_key_however_its_items_are_written() {
    let script = "
d = {(1, 0): 0, (1, 0, 0, 0, 0): 0, (): 0}
for key in [(1, 0), (True, -0), (1, False), (1, 0, 0, 0, 0), ()]: d[key] += 1
print(d, (0, 1) in d, (1, 0, 0) in d)";
    assert_eq!(output(script), "{(1,0):3,(1,0,0,0,0):1,():1} False False");
    assert_fails("d = {(1, 0): 0}\nd[[1, 0]]", 2, "key");
}

#[test]
fn a_set_keeps_the_keys_that_shared_a_bucket_with_a_removed_one() {
    let script = "
kept = set()
for n in range(3000): kept.add(n * n)
for n in range(2999, -1, -3): kept.remove(n * n)
for n in range(0, 3000, 3): kept.remove(n * n)
wrong = 0
for n in range(3000): wrong += (n * n in kept) != (n % 3 == 1)
print(len(kept), wrong)";
    assert_eq!(output(script), "1000 0");
}

#[test]
fn nothing_but_itself_equals_none_a_constant_or_a_short_string() {
    let script = "
values = [None, North, 'a', 0, 1.5, True, [], (), {}, set(), 'a long string', range(1), len]
for unique in values[:3]:
 count = 0
 for value in values:
  if value == unique: count += 1
  if unique != value: count += 100
 quick_print(count)";
    assert_eq!(output(script), "1201|1201|1201");
}

#[test]
fn many_ranges_as_keys_stay_within_the_limit_on_steps() {
    let script = "d = {}\nfor n in range(50000): d[range(n)] = n\nprint(d[range(-0, 777)])";
    assert_eq!(output(script), "777");
}
