//! Text that Python's parser refuses and the game allows.

use super::{assert_fails, output};

const KEYWORDS: &str =
    "as assert async await class del except finally is lambda nonlocal raise try with yield";

#[test]
fn each_keyword_that_the_game_lacks_is_a_name() {
    let script = "
K = 2
_ith = {K: [K, 5][K - 1:]}
def twice(K=K):
    return K * 2
def change():
    global K
    K += twice()
change()
for K in [K]:
    if K not in _ith and 1 < K:
        print(K, _ith, 'K')
def K(x):
    return x + 1
print(K(1), [1][0].K())";
    for word in KEYWORDS.split(' ') {
        assert_eq!(output(&script.replace('K', word)), format!("6 {{2:[5]}} {word}|2 2"));
    }
}

#[test]
fn a_keyword_used_as_in_python_gets_its_advice() {
    for (text, line, feature) in [
        ("f = lambda x: x", 1, "lambdas"),
        ("max([1],\n lambda: 1)", 2, "lambdas"),
        ("f = lambda *xs: 1", 1, "lambdas"),
        ("class A:\n pass", 1, "classes"),
        ("pass\ntry:\n pass\nexcept:\n pass", 2, "exceptions"),
        ("try: move(East)\nexcept: move(West)", 1, "exceptions"),
        ("raise Error('no')", 1, "exceptions"),
        ("raise", 1, "exceptions"),
        ("x = 1\ndel x", 2, "`del`"),
        ("assert not 1", 1, "`assert`"),
        ("assert(1 < 2)", 1, "`assert`"),
        ("with (a) as b:\n pass", 1, "`with`"),
        ("def f():\n nonlocal x", 2, "`nonlocal`"),
        ("def f():\n yield from []", 2, "generators"),
        ("async def f():\n pass", 1, "`async`"),
        ("x = await f()", 1, "`async`"),
    ] {
        assert_fails(text, line, &format!("the game's language has no {feature}"));
    }
}

#[test]
fn another_mistake_is_not_blamed_on_such_a_name() {
    assert_fails("lambda = 2\nx = lambda * 2\nif x\n pass", 3, "a colon is missing");
    assert_fails("with = 2\nprint(wiht)", 2, "did you mean `with`");
}

#[test]
fn a_repeated_parameter_means_the_last() {
    assert_eq!(
        output("def third(_, _, kept):\n x = 1\n return kept + x\nprint(third(1, 2, 30))"),
        "31"
    );
    let closure = "def f(a, a=5):\n def g():\n  return a\n return g()\nprint(f(1), f(1, 2))";
    assert_eq!(output(closure), "5 2");
    assert_fails("def f(a):\n global a", 1, "cannot be declared global");
}

#[test]
fn a_backslash_in_a_string_is_a_plain_letter() {
    assert_eq!(output(r#"print(len("\n"), "C:\users\x", '\N')"#), r"2 C:\users\x \N");
    assert_eq!(output(r#"print("\" + "_" + "/", ("\", "\"))"#), r"\_/ ('\','\')");
    assert_eq!(output(r#"print("a \"b\"", "\t")"#), r#"a "b" \t"#);
}

#[test]
fn a_number_may_start_with_zeros() {
    assert_eq!(output("print(007, 010 + 00, 1.05, .05, 01.5, 2e-01)"), "7 10 1.05 0.05 1.5 0.2");
}
