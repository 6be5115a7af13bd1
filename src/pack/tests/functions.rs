//! Levels that ask for a function.

use super::*;

fn gather(script: &str) -> Verdict {
    sample_level("gather").judge(&compile(script), &ProgressToken::default())
}

/// Returns the keys of a level whose function `f` is called once, and should return `answer`.
fn returning(answer: &str) -> String {
    format!(
        "function = 'f'\ncases = 'def cases(): return [()]'\nsolution = '''def f(): return {answer} '''"
    )
}

#[test]
fn a_failure_has_the_smallest_arguments_and_both_answers() {
    let failure = gather("def gather(line):\n  return line").failure();
    assert_eq!(
        failure.reason.to_string(),
        "`gather([0, 8])` returned `[0, 8]`, and should return `[8, 0]`."
    );
    assert_eq!(failure.case.unwrap().to_string(), "gather([0, 8])");
    assert_eq!(failure.got.unwrap().to_string(), "[0, 8]");
}

#[test]
fn each_way_to_go_wrong_is_named() {
    for (script, words) in [
        ("def gahter(line):\n  return line", "no function `gather`"),
        ("def gather(line):\n  pass", "Is a `return` missing?"),
        ("def gather():\n  pass", "argument"),
        ("gather = 3", "no function"),
        ("def gather(line):\n  return line[7]", "Line 2: "),
        ("def gather(line):\n  while True:\n    pass", "runs on and on"),
        ("def gather(line):\n  line.append(line)\n  return line", "holds itself"),
        ("harvest()\ndef gather(line):\n  return line", "Leave out `harvest()`"),
    ] {
        let reason = gather(script).failure().reason.to_string();
        assert!(reason.contains(words), "{script}: {reason}");
    }
}

#[test]
fn a_script_may_try_its_function_and_change_its_argument() {
    let script = "def gather(line):\n  for _ in line:\n    if 0 in line:\n      line.remove(0)\n      \
        line.append(0)\n  return line\nprint(gather([0, 2]))";
    assert_eq!(gather(script).pass().cases, 3);
}

#[test]
fn answers_are_compared_as_the_language_does_but_for_rounding() {
    let is_right = |expected: &str, got: &str| {
        matches!(
            judge_on(&returning(expected), &format!("def f(): return {got}")),
            Verdict::Passed(_)
        )
    };
    for (expected, got) in [
        ("0.3", "0.1 + 0.2"),
        ("{1, 2}", "{2, 1}"),
        ("{1: 2, 3: [4]}", "{3: [4], 1: 2}"),
        ("True", "1"),
        ("North", "North"),
    ] {
        assert!(is_right(expected, got), "{expected}");
    }
    for (expected, got) in [
        ("[1]", "(1,)"),
        ("1", "'1'"),
        ("[1]", "[1, 1]"),
        ("0", "None"),
        ("10000000000", "10000000001"),
        ("{1: 2}", "{2: 1}"),
        ("0.5", "0.5001"),
    ] {
        assert!(!is_right(expected, got), "{expected}");
    }
}

#[test]
fn every_plain_value_reaches_the_function_and_survives_leaving_the_solution_out() {
    let values = "[None, True, -2.5, \"it's\", '가 \"나\"', West, (1,), {(1, 2): {3}}, set(), []]";
    let keys = format!(
        "function = 'f'\ncases = '''def cases(): return [({values},)]'''\nsolution = 'def f(x): return x'"
    );
    let token = ProgressToken::default();
    let toml = pack_of(&keys).unwrap().for_students(&token).unwrap().to_toml().unwrap();
    assert!(!toml.contains("return x"), "{toml}");
    let level = Arc::new(Pack::read("", &toml).unwrap()).level("one").unwrap();
    assert_eq!(level.starter(Language::English), "def f(x):\n    pass\n");
    level.judge(&compile(&format!("def f(x): return {values}")), &token).pass();
}

#[test]
fn faulty_cases_and_solutions_are_refused_with_their_lines() {
    let keys = |cases: &str, answer: &str| {
        format!(
            "function = 'f'\ncases = 'def cases(): return {cases}'\nsolution = '''\ndef f(x):\n  return {answer}\n'''"
        )
    };
    for (cases, answer, line, words) in [
        ("[]", "x", 7, "a list of 1 to 1000 tuples"),
        ("[[1, 2]]", "x", 7, "write one argument as `(x,)`"),
        ("[(cases,)]", "x", 7, "plain values"),
        ("[(1,), (0,)]", "1 / x", 10, "(on f(0))"),
    ] {
        let told = refusal(&keys(cases, answer));
        assert!(told.contains(&format!("line {line},")) && told.contains(words), "{told}");
    }
}

#[test]
fn a_level_can_ask_that_the_arguments_stay_as_they_were() {
    let keys = "function = 'f'\nkeeps_arguments = true\ncases = 'def cases(): return [([[2]],)]'\n\
        solution = 'def f(board): return [[4]]'";
    let shallow =
        judge_on(keys, "def f(board):\n  board = list(board)\n  board[0][0] = 4\n  return board");
    assert!(shallow.failure().reason.to_string().ends_with("into `[[4]]`. Work on a copy."));
    judge_on(keys, "def f(board):\n  board = [list(board[0])]\n  board[0][0] = 4\n  return board")
        .pass();
}
