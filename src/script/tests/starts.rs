//! Starting with a function and settings, and finding what can be started.

use super::{failure, finished, folder, program, run_warnings};
use crate::script::{Program, Role, Setting, startable_files};

fn started(text: &str, call: Option<&str>, sets: &[&str]) -> Program {
    let sets: Vec<Setting> = sets.iter().map(|set| set.parse().unwrap()).collect();
    program(text).with_start(call, &sets).unwrap()
}

#[test]
fn the_file_runs_as_an_import_and_then_the_function_is_called() {
    let text = "
def show(n, way=North):
    print(n + base, way)
base = 10
if __name__ == '__main__':
    plant(Entities.Carrot)
def task(): do_a_flip()
spawn_drone(task)
alias = show";
    for (call, seen) in [("show(1)", "11 North"), (" alias( -2, East, ) ", "8 East")] {
        assert_eq!(finished(&started(text, Some(call), &[])).output, [seen]);
    }
}

#[test]
fn a_setting_means_what_it_would_in_the_script() {
    for value in ["8", "-0.5", "True", "None", "'a=b'", "East", "Items.Hay", "[1, (2, {3: 'x'})]"] {
        let text = format!("print(given == {value})");
        let program = started(&text, None, &["given=0", &format!("given = {value}")]);
        assert_eq!(finished(&program).output, ["True"], "{value}");
    }
}

#[test]
fn each_run_gets_a_fresh_copy_of_a_setting() {
    let program = started("xs.append(1)\nprint(len(xs))", None, &["xs=[]"]);
    assert_eq!([finished(&program).output, finished(&program).output], [["1"], ["1"]]);
}

#[test]
fn a_setting_that_is_not_a_name_and_a_literal_is_refused() {
    let refusal = |text: &str| text.parse::<Setting>().unwrap_err().to_string();
    for text in ["size", "=3", "size=", "1a=3", "a b=3"] {
        assert!(refusal(text).contains("NAME=VALUE"), "{text}");
    }
    let deep = "[".repeat(50_000);
    for value in ["fast", "1 + 1", "move(East)", "max", "'a", "Items.Lost", "-'a'", &deep] {
        assert!(refusal(&format!("a={value}")).contains("not a literal"), "{value}");
    }
}

#[test]
fn a_setting_that_has_no_effect_is_warned_about() {
    let warnings =
        |text| run_warnings(finished(&started(text, None, &["n=1"])).outcome.warnings.as_slice());
    assert!(warnings("pass")[0].contains("never uses"));
    assert!(warnings("def f(): return n\nn = 8")[0].starts_with("2: this line assigns `n` again"));
    assert_eq!(warnings("print(n)\nn = 8"), [""; 0]);
}

#[test]
fn a_call_that_cannot_be_made_is_refused() {
    let text = "def farm(): pass\ndef sort(side, fast=True): pass\nsize = 3";
    for (call, words) in [
        ("fram", "did you mean `farm`?"),
        ("harvest", "it defines farm(), sort(side)"),
        ("sort", "`sort(side)` cannot be called with 0 arguments"),
        ("sort(side)", "not a literal"),
        ("sort(1", "not a function's name"),
        ("", "not a function's name"),
    ] {
        let refusal = program(text).with_start(Some(call), &[]).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
    let error = failure(Ok(started(text, Some("size"), &[])));
    assert_eq!(error.to_string(), "test.py: `test.py` has no function `size`");
}

#[test]
fn a_file_only_defines_if_running_it_does_nothing() {
    let text = "def a():\n def inner(): pass\ndef b(n): return n\ndef c(n=1): pass\n";
    assert_eq!(program(text).functions(), ["a", "c"]);
    for (more, only) in [
        ("size = b(get_world_size())", true),
        ("quick_print(1)", false),
        ("do_a_flip()", false),
        ("while True: pass", false),
        ("lost", false),
        ("table = []\nfor n in range(3): table.append(b(n))\ntasks = [a, move]", true),
        ("def make(way):\n def step(): move(way)\n return step\nsteps = [make(East)]", true),
        ("a()", false),
        ("while not a: move(North)", false),
        ("def go(): return move(North)\nif measure(): x = go()", false),
    ] {
        assert_eq!(program(&format!("{text}{more}")).only_defines(), only, "{more}");
    }
    assert!(!program("x = 1").only_defines() && !started(text, Some("a"), &[]).only_defines());
}

#[test]
fn a_folder_lists_launchers_then_scripts_then_definitions() {
    let outer = tempfile::tempdir().unwrap();
    let save = folder(&[
        ("__builtins__", "def move(way): pass"),
        ("a_tools", "def sort(): pass"),
        ("b_carrots", "plant(Entities.Carrot)"),
        ("broken", "class A: pass"),
        ("constants", "SIZE = 8"),
        ("farm", "while True: move(East)"),
        ("go", "leaderboard_run(Leaderboards.Cactus, 'farm', 9)"),
    ]);
    assert!(startable_files(outer.path()).unwrap_err().to_string().contains("no script"));
    std::fs::rename(save.path(), outer.path().join("Save0")).unwrap();
    let listing = startable_files(outer.path()).unwrap();
    let seen: Vec<_> = (listing.files.iter())
        .map(|file| (file.path.file_stem().unwrap().to_str().unwrap(), file.role))
        .collect();
    let launcher = Role::Launcher;
    let script = Role::Script;
    let tools = Role::Definitions;
    assert_eq!(
        seen,
        [("go", launcher), ("farm", script), ("b_carrots", script), ("a_tools", tools)]
    );
    assert_eq!(listing.files[0].summary.as_ref().unwrap().to_string(), "starts farm.py on cactus");
    assert!(listing.files[1].error.is_none() && listing.files[2].error.is_some());
    assert!(listing.notes.len() == 1 && listing.notes[0].to_string().contains("broken.py:1"));
}

#[test]
fn a_sort_is_listed_as_one_and_not_as_failing_on_bare_grass() {
    let save = folder(&[("bubble", crate::farm::Strategy::Bubble.script().unwrap())]);
    let sort = startable_files(save.path()).unwrap().files.remove(0);
    assert_eq!((sort.role, sort.error), (Role::Script, None));
    assert!(sort.summary.unwrap().to_string().contains("already planted"));
}
