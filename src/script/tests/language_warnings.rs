//! Warnings on what the real game may refuse, or do differently.

use super::{finished, program};
use crate::{
    Seed,
    farm::{Field, Strategy},
    progress::ProgressToken,
    script::{Program, Report, Rules, warning::WarningKind},
};

/// The line and the text of each warning.
fn warnings_of(report: &Report) -> Vec<(u32, String)> {
    report
        .outcome
        .warnings
        .as_slice()
        .iter()
        .map(|warning| (warning.line, warning.cause.to_string()))
        .collect()
}

fn warnings(text: &str) -> Vec<(u32, String)> {
    warnings_of(&finished(&program(text)))
}

#[test]
fn each_kind_gets_one_warning_with_its_line() {
    for (text, line, kind) in [
        ("pass\nif True: pass", 2, WarningKind::SharedLine),
        ("a = 1; b = 2\nc = 3;", 1, WarningKind::SharedLine),
        ("def f():\n '''Says why.'''", 2, WarningKind::TripleQuotes),
        ("x = r'a'", 1, WarningKind::StringForm),
        ("x = 'a' 'b'", 1, WarningKind::StringForm),
        (r"x = 'it\'s'", 1, WarningKind::StringForm),
        ("x = [1,\n 1e9, 1_000, 0xff]", 2, WarningKind::NumberForm),
        ("x = (1\n is None)", 1, WarningKind::Is),
        ("a = b = 0", 1, WarningKind::ChainedAssignment),
        ("a = 2\na **= 2", 2, WarningKind::PowerAssignment),
        ("if False:\n import a as b", 2, WarningKind::ImportAs),
        ("def f():\n global a, b", 2, WarningKind::SeveralGlobals),
        ("def f():\n a = 1\n global a", 3, WarningKind::LateGlobal),
        ("harvest", 1, WarningKind::BareName),
        ("if measure() == 5 or 6:\n pass", 1, WarningKind::ConstantCondition),
        ("while not Entities.Grass:\n pass", 1, WarningKind::ConstantCondition),
        ("x = Items.Hay == 0", 1, WarningKind::ConstantAsNumber),
        ("for i in range(9):\n x = [0] * i\nx = 2 * 'a'", 2, WarningKind::Repetition),
        ("if False:\n import(a)", 2, WarningKind::ImportBrackets),
        ("x = 1\nx == 2", 2, WarningKind::UnusedValue),
        ("x = 1\n++x", 2, WarningKind::UnusedValue),
        ("x: 5", 1, WarningKind::UnusedValue),
        ("def f(x):\n def g():\n  global x\n g()\nf(1)", 3, WarningKind::EnclosingGlobal),
        ("def f():\n pass\nif f:\n pass", 3, WarningKind::FunctionCondition),
        ("wait_for(None)\nhas_finished(None)", 1, WarningKind::NoDrone),
        ("def f(xs):\n xs += [1]\nmine = []\nf(mine)", 2, WarningKind::SharedList),
        ("a = 1\ndef f(a, b=a):\n pass\nf(2)", 2, WarningKind::DefaultScope),
        ("s = {1, 2}\ns.remove(1)\ns.add(3)\nfor x in s:\n pass", 4, WarningKind::TableOrder),
        ("x = 'B' < 'a'", 1, WarningKind::TextOrder),
        ("x = min('_', 'a')", 1, WarningKind::TextOrder),
        ("x = len('🌵')", 1, WarningKind::WideLetter),
        ("x = str(range(3))", 1, WarningKind::TextOfValue),
        ("a = []\nx = str([a, a])", 2, WarningKind::TextOfValue),
        ("x = {1: 2} == {1: 3}", 1, WarningKind::DictCost),
        ("def f():\n x = [0] * 2\nspawn_drone(f)\nspawn_drone(f)", 2, WarningKind::Repetition),
    ] {
        assert_eq!(warnings(text), [(line, kind.message().to_string())], "{text}");
    }
}

#[test]
fn what_the_game_runs_alike_gets_no_warning() {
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
        assert_eq!(warnings(text), [], "{text}");
    }
}

#[test]
fn a_file_is_warned_about_only_once_it_is_imported() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("with.py"), "x = 1\ndef f():\n a = b = 0").unwrap();
    let run = |text| finished(&Program::from_text("main.py", text, Some(folder.path())).unwrap());
    assert_eq!(warnings_of(&run("if False:\n import with")), []);
    let report = run("import with\nfrom with import x\nprint(with.x + x)");
    let [warning] = report.outcome.warnings.as_slice() else { panic!("{report:?}") };
    assert_eq!(
        (warning.file.as_str(), warning.line, report.output.join("")),
        ("with.py", 3, "2".into())
    );
}

#[test]
fn the_shipped_scripts_get_no_warning() {
    for strategy in Strategy::FOR_ONE_DRONE {
        let field = Field::of("3 2 1/6 5 4/9 8 7");
        let token = ProgressToken::default();
        let (_, report) = program(strategy.script().unwrap()).sort(&field, Seed(1), None, &token);
        assert_eq!(warnings_of(&report), [], "{strategy:?}");
    }
    for &rules in Rules::ALL.iter() {
        assert_eq!(
            warnings_of(&program(rules.full_field_script()).farm(rules, Seed(1), None)),
            [],
            "{rules:?}"
        );
    }
}
