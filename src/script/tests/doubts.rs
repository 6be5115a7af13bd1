//! Warnings on what the real game may refuse, or do differently.

use super::{finished, program};
use crate::{
    Seed,
    farm::{Field, Strategy},
    progress::ProgressToken,
    script::{Program, Report, Rules, note::Doubt},
};

/// The line and the text of each note.
fn notes_of(report: &Report) -> Vec<(u32, String)> {
    report.outcome.notes.as_slice().iter().map(|note| (note.line, note.cause.to_string())).collect()
}

fn notes(text: &str) -> Vec<(u32, String)> {
    notes_of(&finished(&program(text)))
}

#[test]
fn each_doubt_gets_one_note_with_its_line() {
    for (text, line, doubt) in [
        ("pass\nif True: pass", 2, Doubt::SharedLine),
        ("a = 1; b = 2\nc = 3;", 1, Doubt::SharedLine),
        ("def f():\n '''Says why.'''", 2, Doubt::TripleQuotes),
        ("x = r'a'", 1, Doubt::StringForm),
        ("x = 'a' 'b'", 1, Doubt::StringForm),
        (r"x = 'it\'s'", 1, Doubt::StringForm),
        ("x = [1,\n 1e9, 1_000, 0xff]", 2, Doubt::NumberForm),
        ("x = (1\n is None)", 1, Doubt::Is),
        ("a = b = 0", 1, Doubt::ChainedAssignment),
        ("a = 2\na **= 2", 2, Doubt::PowerAssignment),
        ("if False:\n import a as b", 2, Doubt::ImportAs),
        ("def f():\n global a, b", 2, Doubt::SeveralGlobals),
        ("def f():\n a = 1\n global a", 3, Doubt::LateGlobal),
        ("harvest", 1, Doubt::BareName),
        ("if measure() == 5 or 6:\n pass", 1, Doubt::ConstantCondition),
        ("while not Entities.Grass:\n pass", 1, Doubt::ConstantCondition),
        ("x = Items.Hay == 0", 1, Doubt::ConstantAsNumber),
        ("for i in range(9):\n x = [0] * i\nx = 2 * 'a'", 2, Doubt::Repetition),
        ("if False:\n import(a)", 2, Doubt::ImportBrackets),
        ("x = 1\nx == 2", 2, Doubt::UnusedValue),
        ("x = 1\n++x", 2, Doubt::UnusedValue),
        ("x: 5", 1, Doubt::UnusedValue),
        ("def f(x):\n def g():\n  global x\n g()\nf(1)", 3, Doubt::EnclosingGlobal),
        ("def f():\n pass\nif f:\n pass", 3, Doubt::FunctionCondition),
        ("wait_for(None)\nhas_finished(None)", 1, Doubt::NoDrone),
        ("def f(xs):\n xs += [1]\nmine = []\nf(mine)", 2, Doubt::SharedList),
        ("a = 1\ndef f(a, b=a):\n pass\nf(2)", 2, Doubt::DefaultScope),
        ("s = {1, 2}\ns.remove(1)\ns.add(3)\nfor x in s:\n pass", 4, Doubt::TableOrder),
        ("x = 'B' < 'a'", 1, Doubt::TextOrder),
        ("x = min('_', 'a')", 1, Doubt::TextOrder),
        ("x = len('🌵')", 1, Doubt::WideLetter),
        ("x = str(range(3))", 1, Doubt::TextOfValue),
        ("a = []\nx = str([a, a])", 2, Doubt::TextOfValue),
        ("x = {1: 2} == {1: 3}", 1, Doubt::DictCost),
        ("def f():\n x = [0] * 2\nspawn_drone(f)\nspawn_drone(f)", 2, Doubt::Repetition),
    ] {
        assert_eq!(notes(text), [(line, doubt.message().to_string())], "{text}");
    }
}

#[test]
fn what_the_game_runs_alike_gets_no_note() {
    for text in [
        "def f(x: int | None = 1) -> list[int]:\n return 0 <= x < 3\nx = f() + True\nx //= 2",
        "def never():\n x = [0] * 9\nprint()",
        "def f():\n def g():\n  global x\n  x = 1\n g()\nf()\nx: int\nx and f()",
        "xs = []\nfor i in range(99):\n xs += [i]",
        "s = {1, 2, 3}\ns.remove(1)\nfor x in s:\n pass\ns.add(4)\nx = 4 in s",
        "x = 'a' < 'b' and '0' <= '7' and (1, 2) < (1, 3) and len('가')",
        "x = None or 5\nif x == 5 or x == Unlocks.MegaFarm: # a; b:\n x = ';'",
        "x = 1\ndef f(x=x, y=2):\n global z\n z = x\n global z\nf()",
        "print(range(3), '🌵', str([(1, 2), 0.5]), {1: 2} == {})",
    ] {
        assert_eq!(notes(text), [], "{text}");
    }
}

#[test]
fn a_file_is_noted_only_once_it_is_imported() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("with.py"), "x = 1\ndef f():\n a = b = 0").unwrap();
    let run = |text| finished(&Program::from_text("main.py", text, Some(folder.path())).unwrap());
    assert_eq!(notes_of(&run("if False:\n import with")), []);
    let report = run("import with\nfrom with import x\nprint(with.x + x)");
    let [note] = report.outcome.notes.as_slice() else { panic!("{report:?}") };
    assert_eq!((note.file.as_str(), note.line, report.output.join("")), ("with.py", 3, "2".into()));
}

#[test]
fn the_shipped_scripts_get_no_note() {
    for strategy in Strategy::ALL {
        let field = Field::of("3 2 1/6 5 4/9 8 7");
        let token = ProgressToken::default();
        let (_, report) = program(strategy.script()).sort(&field, Seed(1), None, &token);
        assert_eq!(notes_of(&report), [], "{strategy:?}");
    }
    for &rules in Rules::ALL.iter() {
        assert_eq!(
            notes_of(&program(rules.full_field_script()).farm(rules, Seed(1), None)),
            [],
            "{rules:?}"
        );
    }
}
