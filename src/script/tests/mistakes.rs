//! Beginners' mistakes. Each error must be in place, and name its cause or mend in both languages.

use super::failure;
use crate::{language::Language, script::Program};

/// Each mistake is a script, its error's line and column, and words of the English and the Korean.
#[track_caller]
fn assert_explained(mistakes: &[(&str, u32, u32, &str, &str)]) {
    for &(text, line, column, english, korean) in mistakes {
        let error = failure(Program::from_text("test.py", text, None));
        assert_eq!((error.line(), error.column()), (line, column), "{error}");
        assert!(error.cause().to_string().contains(english), "{error}");
        let said = error.cause().say(Language::Korean);
        assert!(said.contains(korean), "{text}: {said}");
    }
}

#[test]
fn mistakes_of_blocks_and_keywords_are_explained() {
    assert_explained(&[
        ("if x > 1\n move(East)", 1, 9, "must end with `:`", "콜론"),
        ("if x > 1 move(East)", 1, 10, "must end with `:`", "콜론"),
        ("if x:\n pass\nelse\n pass", 3, 5, "`else` must end with `:`", "콜론"),
        ("if x then\n pass", 1, 6, "write `:`", "`:`"),
        ("if x:\n pass\nelse if y:\n pass", 3, 1, "write `elif`", "`elif`"),
        ("if x:\n pass\nelseif y:\n pass", 3, 1, "write `elif`", "`elif`"),
        ("if x:\n pass\nelse y > 1:\n pass", 3, 1, "`else` tests nothing", "조건을 붙이지"),
        ("if x:\n pass\nelif:\n pass", 3, 5, "needs something to test", "조건이 필요"),
        ("if x:\n pass\nmove(East)\nelse:\n pass", 4, 1, "has no `if`", "`if`가 없습니다"),
        ("If x:\n pass", 1, 1, "small letters", "소문자"),
        ("if x AND y:\n pass", 1, 6, "write `and`", "소문자"),
        ("whlie x:\n pass", 1, 1, "write `while`", "`while`"),
        ("if (x) {\n move(East)\n}", 1, 8, "no curly brackets", "중괄호"),
        ("for (i = 0; i < 3; i++) {\n}", 1, 8, "`for i in range(5):`", "range(5)"),
        ("for i in 1..5:\n pass", 1, 10, "`for i in range(5):`", "range(5)"),
        ("repeat 3:\n pass", 1, 1, "to repeat, write", "반복하려면"),
        ("def f:\n pass", 1, 6, "`def sort_row():`", "괄호가 필요"),
        ("def f(a=1, b):\n pass", 1, 12, "must come last", "맨 뒤에"),
        ("function f() {\n}", 1, 1, "write `def`", "`def`"),
        ("move(East):", 1, 11, "delete the colon", "콜론을 지우"),
        ("var x = 1", 1, 1, "write just `x = …`", "필요 없습니다"),
        ("for = 3", 1, 1, "cannot be a name", "이름이 될 수"),
        ("pass\nend", 2, 1, "needs no `end`", "들여쓰기가 끝나는"),
    ]);
}

#[test]
fn mistakes_of_indentation_are_explained() {
    assert_explained(&[
        (" move(East)", 1, 2, "must not be indented", "첫 줄"),
        ("move(North)\n  swap(East)", 2, 3, "indented too far", "너무 많이"),
        ("if x:\nmove(East)", 2, 1, "must be indented further", "더 들여"),
        ("def f():\n if x:\n\npass", 4, 1, "must be indented further", "더 들여"),
        ("if x:", 1, 5, "nothing follows", "아무것도 없습니다"),
        ("if x:\n # later\n", 1, 5, "nothing follows", "아무것도 없습니다"),
        ("if x:\n    pass\n  pass", 3, 3, "lines up with no block", "맞지 않습니다"),
        ("if x:\n\tpass\n    pass", 3, 5, "tabs and spaces", "탭과 공백"),
    ]);
}

#[test]
fn mistakes_of_signs_are_explained() {
    assert_explained(&[
        ("if x = 1:\n pass", 1, 6, "write `==`", "`==`"),
        ("while (x = 1):\n pass", 1, 10, "write `==`", "`==`"),
        ("if x && y:\n pass", 1, 6, "write `and`", "`and`"),
        ("if x || y:\n pass", 1, 6, "write `or`", "`or`"),
        ("if !x:\n pass", 1, 4, "write `not`", "`not`"),
        ("if x => 1:\n pass", 1, 6, "write `>=`", "`>=`"),
        ("if x > 1 and < 5:\n pass", 1, 14, "a whole comparison", "양쪽에"),
        ("x++", 1, 2, "`x += 1`", "`x += 1`"),
        ("x = 2 ^ 3", 1, 5, "write `**`", "거듭제곱"),
        ("// why", 1, 1, "write `#`", "주석"),
        ("move(East) // don't stop", 1, 12, "write `#`", "주석"),
        ("get_pos_x() = 3", 1, 1, "only a variable", "변수에만"),
        ("x = 1 +\n 2", 1, 8, "missing after `+`", "값이 빠졌"),
        ("if x >= :\n pass", 1, 9, "missing after `>=`", "값이 빠졌"),
        ("my size = 1", 1, 4, "`my_size`", "띄어쓰기"),
        ("x = 2y", 1, 6, "`2 * y`", "숫자로 시작"),
        ("x = [1 2]", 1, 8, "add a comma", "쉼표"),
        ("move(East) move(West)", 1, 12, "a line of its own", "한 줄에 하나"),
        ("동쪽으로 간다", 1, 6, "a comment with `#`", "`#`"),
        ("= 5", 1, 1, "cannot start with `=`", "시작할 수 없"),
        ("break 2", 1, 7, "does not fit here", "올 수 없"),
        ("import \"walker\"", 1, 8, "without quotes", "따옴표 없이"),
    ]);
}

#[test]
fn mistakes_of_brackets_quotes_and_keyboards_are_explained() {
    assert_explained(&[
        ("move(East\nmove(West)", 1, 5, "add its `)`", "닫히지 않았"),
        ("move(East))", 1, 11, "closes nothing", "짝이 없"),
        ("print(len([1, 2))", 1, 16, "close it with `]`", "`]` 괄호로 닫으"),
        ("print(\"hi)\nx = 1", 1, 7, "no closing quote", "닫는 따옴표"),
        ("print(“hi”)", 1, 7, "type a plain `\"`", "영문 자판"),
        ("print(\"hi”)", 1, 10, "type a plain `\"`", "영문 자판"),
        ("move(East）", 1, 10, "type a plain `)`", "영문 자판"),
        ("if x：\n pass", 1, 5, "type a plain `:`", "영문 자판"),
        ("x = １", 1, 5, "type a plain `1`", "영문 자판"),
        ("if x ≠ 1:\n pass", 1, 6, "type a plain `!=`", "영문 자판"),
        ("if x:\n\u{3000}pass", 2, 1, "invisible character here (U+3000)", "보이지 않는"),
        ("x = ₩", 1, 5, "delete it", "지우거나"),
        ("ㅡㅐㅍㄷ(East)", 1, 1, "set to Korean", "한/영"),
    ]);
}

#[test]
fn mistakes_of_calls_and_names_are_explained() {
    assert_explained(&[
        ("move East", 1, 6, "`move(East)`", "소괄호"),
        ("def go(n):\n pass\ngo 3", 3, 4, "`go(3)`", "소괄호"),
        ("move()", 1, 1, "`move(direction)`", "`move(direction)`"),
        ("use_item()", 1, 1, "`use_item(item, count)`", "꼴로"),
        ("move[East]", 1, 1, "write `move()`", "괄호를 붙이"),
        ("while get_pos_y != 2:\n move(North)", 1, 7, "write `get_pos_y()`", "괄호를 붙이"),
        (
            "x = measure == measure(East) or 1\ny = measure == None",
            2,
            5,
            "write `measure()`",
            "괄호를 붙이",
        ),
        ("x = Entities.Grass == get_entity_type", 1, 5, "`get_entity_type()`", "괄호를 붙이"),
        ("def done():\n pass\nx = done == True", 3, 5, "write `done()`", "괄호를 붙이"),
        ("x = get_pos_x + 1", 1, 5, "write `get_pos_x()`", "괄호를 붙이"),
        ("range(get_world_size)", 1, 1, "write `get_world_size()`", "괄호를 붙이"),
        ("def f():\n pass\nspawn_drone(f())", 3, 1, "name without `()`", "이름만"),
        ("for i in 5:\n pass", 1, 10, "`range(5)`", "`range(5)`"),
        ("move(up)", 1, 6, "mean `North`", "`North`"),
        ("move(north)", 1, 6, "mean `North`", "`North`"),
        ("move(왼쪽)", 1, 6, "mean `West`", "`West`"),
        ("move('down')", 1, 1, "mean `South`", "`South`"),
        ("x = true", 1, 5, "mean `True`", "`True`"),
        ("plant(Cactus)", 1, 7, "mean `Entities.Cactus`", "`Entities.Cactus`"),
        ("print(hello)", 1, 7, "text needs quotes", "따옴표"),
        ("xs = [1]\nxs(0)", 2, 1, "square brackets", "대괄호"),
        ("[].push(1)", 1, 4, "mean `append`", "`append`"),
        ("import random", 1, 8, "need no import", "모듈이 없"),
    ]);
}
