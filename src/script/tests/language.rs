use super::{assert_fails, output};

#[test]
fn expressions_have_pythons_values() {
    for (expression, value) in [
        ("7 / 2, 7 // 2, -7 // 2, -7 % 3, 7 % -3, 1.5 % 1, (-5) ** 3", "3.5 3 -4 2 -2 0.5 -125"),
        ("0.1 + 0.2, 2 ** 64, 1 / 100000, -0.0", "0.3 18446744073709551616 0 0"),
        ("(-3) ** 2, 1.5 ** 2, True ** 2, 2 ** -2, 4 ** 0.5", "9 2.25 1 0.25 2"),
        ("0 or 'b', 1 and [], not (), None is not None, True + True", "b [] True False 2"),
        ("1 < 2 < 3, 1 < 3 < 2, 'a' < 'b', (1, 2) < (1, 3)", "True False True True"),
        ("[1, 'a', (2,), {3: \"it's\"}, set(), {4}]", "[1,'a',(2,),{3:'it's'},{},{4}]"),
        (
            "[0, 1, 2, 3, 4][1:-1], 'abcde'[::-2], (1, 2, 3)[5:], '가나다'[1:]",
            "[1,2,3] eca () 나다",
        ),
        ("'가나'[-1], len('가나'), 'ell' in 'hello', 3 not in range(3)", "나 2 True True"),
        ("list(range(5, 0, -2)), range(3), max([3, 9, 4]), min(2, 1, 3)", "[5,3,1] range(0,3) 9 1"),
        ("{1: 2} == {1: 2}, {1, 2} == {2, 1}, [1] == (1,), {1: 'a'}[True]", "True True False a"),
        (
            "[0] * 2 + [1], str(1) + str([North]), Entities.Cactus",
            "[0,0,1] 1[North] Entities.Cactus",
        ),
    ] {
        assert_eq!(output(&format!("quick_print({expression})")), value, "{expression}");
    }
}

#[test]
fn the_games_quirks_hold() {
    assert_eq!(output("print([5, 6][1.7], list(range(0, 1, 0.25)))"), "6 [0,0.25,0.5,0.75]");
    assert_eq!(output("def twice(x, y):\n return x * y\nprint('ab'.len().twice(4))"), "8");
    assert_eq!(output("def f(x=get_pos_x()):\n print(x)\nf()\nmove(East)\nf()\nf(7)"), "0|1|7");
    assert_eq!(output("x = 1\ndef f(x=x):\n print(x)\nx = 2\nf()"), "2");
}

#[test]
fn loops_break_and_continue() {
    let script = "
for i, (a, b) in [(0, 'ab'), (1, 'cd'), (2, 'ef'), (3, 'gh')]:
    if i == 1:
        continue
    elif i == 3:
        break
    else:
        print(b + a)
while i:
    i -= 1
    if i % 2:
        continue
    print(i)
for nothing in []:
    print('never')";
    assert_eq!(output(script), "ba|fe|2|0");
}

#[test]
fn closures_see_later_assignments_and_keep_their_own_call() {
    let script = "
def counter(start):
    box = [start]
    def outer():
        def step():
            box[0] += stride
            return box[0]
        return step
    stride = 10
    return outer()
a, b = counter(1), counter(2)
print(a(), a(), b())";
    assert_eq!(output(script), "11 21 12");
}

#[test]
fn only_global_lets_a_function_change_a_global() {
    let script = "
x = 1
def local():
    x = 5
def change():
    global x
    x += 1
    return x
local()
print(x + change(), x)";
    assert_eq!(output(script), "3 2");
}

#[test]
fn collections_are_shared_and_change_in_place() {
    let script = "
a = b = [3, 1]
a.append(4)
insert(a, 0, 9)
a.remove(1)
a[0], a[-1] = a[-1], a[0]
a += [7]
copy = list(a)
print(a.pop(), a.pop(0), b, copy)
d = {'x': 1, (1, 2): 2, North: 3}
d['x'] += d.pop((1, 2))
d[(1, 2)] = 0
s = {1}
s.add(2)
s.remove(1)
print(d, s)";
    assert_eq!(output(script), "7 4 [3,9] [4,3,9,7]|{'x':3,North:3,(1,2):0} {2}");
}

#[test]
fn a_dict_keeps_its_order_through_many_removals() {
    let script = "
d = {}
for i in range(1000):
    d[i] = [i]
for i in range(1000):
    if i % 250 != 1:
        d.pop(i)
print(d, 251 in d, 252 in d)";
    assert_eq!(output(script), "{1:[1],251:[251],501:[501],751:[751]} True False");
}

#[test]
fn values_survive_garbage_collection() {
    let script = "
kept = {'row': [1]}
alias = kept['row']
def churn(mine):
    for i in range(50000):
        cycle = [str(i)]
        cycle.append(cycle)
    alias.append(mine)
churn('end')
print(kept)";
    assert_eq!(output(script), "{'row':[1,'end']}");
}

#[test]
fn strings_that_share_their_start_stay_apart() {
    let script = "
all = ['']
for i in range(3000):
    all.append(all[-1] + str(i % 10))
fork = all[3] + '가'
print(all[12], fork, len(all[-1]), all[-1][-3:] + all[-1][0])";
    assert_eq!(output(script), "012345678901 012가 3000 7890");
}

#[test]
fn files_from_any_editor_run() {
    let script =
        ["\u{feff}def 두배(수: int) -> int:", "\t'''설명'''", "\treturn 수 * 2", "print(두배(4))"];
    assert_eq!(output(&script.join("\r\n")), "8");
}

#[test]
fn dict_takes_any_collection_of_pairs() {
    assert_eq!(output("print(dict([(North, 30), [South, 40], (North, 5)]))"), "{North:5,South:40}");
    assert_eq!(output("print(dict({(1, 2)}), dict(()), dict({3: 4}))"), "{1:2} {} {3:4}");
    for given in ["5", "[1]", "[(1, 2, 3)]"] {
        assert_fails(&format!("dict({given})"), 1, "pairs of a key and a value");
    }
}

#[test]
fn a_list_and_a_tuple_can_be_ordered_but_are_never_equal() {
    assert_eq!(
        output("print(min([8, 0], (3, 9)), max([[1], (1, 0)]), min([[1], 2], [(1,), 1]))"),
        "(3,9) (1,0) [(1,),1]"
    );
    assert_eq!(output("print([1, 2] < (1, 3), (1, 2) <= [1], [1] == (1,))"), "True False False");
    assert_fails("min([1], 2)", 1, "cannot tell which");
}

#[test]
fn global_means_the_nearest_variable_outside_the_function() {
    let script = "
x = 'file'
y = 'file'
def outer():
    x = 'outer'
    def middle():
        def inner():
            global x
            global y
            x = 'inner'
            y = 'inner'
        inner()
    middle()
    return x
print(outer(), x, y)";
    assert_eq!(output(script), "inner file inner");
}

#[test]
fn a_variable_that_may_hold_a_function_can_be_compared() {
    let script = "
def work():
    pass
for task in None, 0, North, work, harvest:
    print(task == None, task == 0)
for task in None, North, work, harvest:
    print(task == harvest, task == work)";
    let printed = "True False|False True|False False|False False|False False|\
        False False|False False|False True|True False";
    assert_eq!(output(script), printed);
}

#[test]
fn an_item_has_the_value_that_it_had_when_its_turn_came() {
    let given =
        "x = 1\ndef bump():\n global x\n x += 1\n return 0\ndef both(a, b): return (a, b)\n";
    for (code, printed) in [
        ("(x, bump(), x)", "(1,0,2)"),
        ("[x, bump(), x]", "[1,0,2]"),
        ("{x: bump(), x + 5: x}", "{1:0,7:2}"),
        ("both(x, bump())", "(1,0)"),
        ("'abcde'[x:bump() + 4]", "bcd"),
    ] {
        assert_eq!(output(&format!("{given}print({code})")), printed, "{code}");
    }
}

#[test]
fn unpacking_assigns_from_left_to_right() {
    assert_eq!(output("xs = [0, 0]\ni = 0\nt = (7, 1)\nxs[i], i = t\nprint(xs, i)"), "[7,0] 1");
    assert_eq!(output("t = (1, 2)\nt, u = t\nprint(t, u)"), "1 2");
}

#[test]
fn a_chain_of_comparisons_holds_only_if_every_link_does() {
    let script = "for x in range(5):\n if 0 < x <= 3 != x: print('in', x)\n if not 0 < x < 4: print('out', x)";
    assert_eq!(output(script), "out 0|in 1|in 2|out 4");
}

#[test]
fn a_string_key_is_found_by_its_letters_wherever_they_lie() {
    // The keys pass the length of a word. Each is looked up as the newest string, and as part of another.
    let script = r"
letters = 'abcdefghijklmnopqrs'
lengths = {'a\0': 'longer than it looks'}
for length in range(18):
    lengths[letters[:length]] = length
found = 0
built = ''
for length in range(18):
    if lengths[built] == length and lengths[('_' + letters)[1:length + 1]] == length:
        found += 1
    built += letters[length]
quick_print(found, len(lengths), 'abcdefgx' in lengths, 'abcdefx' in lengths, 'a\0' == 'a')
";
    assert_eq!(output(script), "18 19 False False False");
}

#[test]
fn a_key_is_found_in_dicts_that_have_it_in_different_places() {
    let text = "
gap = {'x': 0, 'y': 5, 'z': 0}
gap.pop('x')
gap['x'] = 6
for d in [{'x': 1, 'y': 2}, {'y': 3, 'x': 4}, gap, {'y': 7, 'x': 8}]:
 for key in 'yx':
  d[key] += 10
 d['x'] += 100
 quick_print(d['x'], d['y'])";
    assert_eq!(output(text), "111 12|114 13|116 15|118 17");
    assert_fails(
        "d = {'a': 1, 'b': 2}\nfor i in range(2):\n d['b']\n d.pop('b')",
        3,
        "is not in the dict",
    );
    // The removed entry's key is unset, as the variable is.
    assert_fails("d = {1: 2, 3: 4}\nd.pop(1)\nd[key]\nkey = 1", 3, "`key` is not defined");
}

#[test]
fn a_tuple_of_tuples_is_found_by_its_contents() {
    let text = "
def key(a, b): return ((a, b), (b, ('some' + 'thing', a)))
d = {key(1, 2): 'found', ((1, 2), (3, 4)): 'too'}
x = 2
quick_print(d[key(1, x)], d[((True, x), (3, 4))], d[((1, x), (3, 4))], key(x, 1) in d)";
    assert_eq!(output(text), "found too too False");
}

#[test]
fn a_list_of_a_strings_letters_has_each_one_whole() {
    assert_eq!(output("quick_print(list(''), list('no'))"), "[] ['n','o']");
    assert_eq!(output("quick_print(list('a field'))"), "['a',' ','f','i','e','l','d']");
    assert_eq!(output("quick_print(list('a 선인장'))"), "['a',' ','선','인','장']");
}

#[test]
fn a_condition_agrees_with_the_value_of_its_comparison() {
    for sign in ["==", "!=", "<", "<=", ">", ">="] {
        let script = format!(
            "
infinite = 1e308 * 10
numbers = [-1, 0, 1, infinite - infinite]
agreed = 0
for a in numbers:
    for b in numbers:
        holds = a {sign} b
        if a {sign} b:
            agreed += holds
        if not a {sign} b:
            agreed += not holds
quick_print(agreed)
"
        );
        assert_eq!(output(&script), "16", "{sign}");
    }
}
