use super::{assert_fails, output};

#[test]
fn an_error_shows_its_line_with_a_caret() {
    let error = assert_fails("if True:\n\t크기 = mvoe(East)", 2, "did you mean `move`?");
    let shown = "test.py:2:7: `mvoe` is not defined; did you mean `move`?\n 2 | \t크기 = mvoe(East)\n   | \t       ^";
    assert_eq!(error.to_string(), shown);
}

#[test]
fn an_undefined_name_is_blamed_wherever_it_stands() {
    for (text, column) in [("x = 1 + y * 2", 9), ("print([1, y])", 11), ("if y: pass", 4)] {
        assert_eq!(assert_fails(text, 1, "`y` is not defined").column(), column);
    }
}

#[test]
fn common_mistakes_get_advice() {
    for (text, line, words) in [
        ("swap('East')", 1, "drop the quotes: `swap(East)`"),
        ("swap('east')", 1, "did you mean `East`"),
        ("x = true", 1, "did you mean `True`"),
        ("plant(Entities.Catcus)", 1, "did you mean `Cactus`"),
        ("[].apend(1)", 1, "did you mean `append`"),
        ("f()\ndef f(): pass", 1, "its `def` must run first"),
        ("x = 0\ndef f():\n x += 1\nf()", 3, "`global x`"),
        ("def f(a, b=1): pass\nf()", 2, "takes 1 to 2 arguments, but was given 0"),
        ("if can_harvest: pass", 1, "write `can_harvest()`"),
        ("measure() > 3", 1, "None where no cactus is"),
        ("for i in 5: pass", 1, "use `range`"),
        ("x = [1]\nx[1]", 2, "index 1 is outside [1]"),
        ("{1: 2}[3]", 1, "3 is not in the dict"),
        ("{[]: 1}", 1, "cannot be a key"),
        ("a, b = 1, 2, 3", 1, "cannot be unpacked"),
        ("a, b += 1, 2", 1, "takes one variable"),
        ("x = 1 % 0", 1, "division by zero"),
        ("s = {1}\nfor i in s:\n s.add(2)", 2, "cannot change its size"),
        ("move(East\nmove(West)", 1, "never closed"),
        ("print('a)\n", 1, "closing quote"),
        ("pass\nif True\n pass", 2, "a colon is missing"),
        ("if True:\n\tpass\n    pass", 3, "tabs and spaces"),
        ("if False: break\ncontinue", 2, "inside a loop"),
    ] {
        assert_fails(text, line, words);
    }
}

#[test]
fn what_the_game_lacks_is_named() {
    for (text, feature) in [
        ("class A: pass", "classes"),
        ("f = lambda: 1", "lambdas"),
        ("[i for i in range(3)]", "comprehensions"),
        ("1 if True else 2", "conditional expressions"),
        ("print(1, end='')", "named arguments"),
        ("print(*[1])", "starred arguments"),
        ("def f(*args): pass", "starred parameters"),
        ("print(f'{1}')", "f-strings"),
        ("int(1.5)", "`int`"),
        ("'a'.upper()", "method `upper`"),
        ("[] is []", "`is`"),
    ] {
        assert_fails(text, 1, &format!("the game's language has no {feature}"));
    }
}

#[test]
fn other_crops_are_refused_when_reached_and_not_when_mentioned() {
    assert_eq!(output("if False:\n plant(Entities.Carrot)\nprint(Entities.Tree)"), "Entities.Tree");
    assert_fails("plant(Entities.Carrot)", 1, "`Entities.Carrot`");
    assert_fails("change_hat(Hats.Dinosaur_Hat)", 1, "`Hats.Dinosaur_Hat`");
}

#[test]
fn functions_nest_only_as_deep_as_the_limit() {
    let nested = |depth| {
        let lines = (0..depth).map(|indent| " ".repeat(indent) + "def f():\n");
        lines.collect::<String>() + &" ".repeat(depth) + "pass\n"
    };
    assert_eq!(output(&(nested(16).repeat(2) + "print(1)")), "1");
    assert_fails(&nested(17), 17, "functions are nested past the limit of 16");
}
