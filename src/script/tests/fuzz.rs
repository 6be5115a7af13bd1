//! Seeded fuzzing: scraps of text, damaged scripts, and random programs that parse.

use crate::{
    Seed,
    farm::DroneId,
    farm::{Step, Strategy as Sort},
    files::text,
    script::{
        Program, Rules, Scenario, highlight, predefined,
        run::{Limit, Observer, RunResult, run},
        vm::Vm,
    },
    testing::{fuzz, seeded},
};
use proptest::{collection::vec, prelude::*, sample::select};
use std::ops::ControlFlow;

const TURNS: usize = 300;
const PRELUDE: &str = "a = [1, 2]\nb = {1: 'é'}\nc = 2\ndef f(x=1, y=a):\n return x\n";
const SCRAPS: &[&str] = &[
    "(", ")", "[", "]", "{", "}", ":", ",", ".", "=", "\n", "\t", " ", "\\", "'", "\"\"\"", "#",
    "-", "def ", "if ", "for ", " in ", "import ", "global ", "return ", "*", "가", "\0", "1e",
    "0x", "f", "0", "with", "lambda", " is ", ";",
];

/// Stops the run after some turns, and reads all that a live run would record.
struct Impatient {
    turns: usize,
    line_by_line: bool,
    events: Vec<String>,
}

impl Observer for Impatient {
    fn wants_lines(&self) -> bool {
        self.line_by_line
    }

    fn line(&mut self, _: DroneId, vm: &Vm) {
        assert!(vm.variables().all(|(_, value)| vm.preview(value).len() < 60));
    }

    fn step(&mut self, step: Step, game_ticks: u64) {
        self.events.push(format!("{step:?} at {game_ticks}"));
    }

    fn print(&mut self, line: String) {
        self.events.push(line);
    }

    fn between_turns(&mut self) -> ControlFlow<()> {
        self.turns += 1;
        if self.turns < TURNS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// Runs a program, and returns its result and its events, or `None` if it was cut short.
fn attempt(program: &Program, line_by_line: bool) -> Option<(RunResult, Vec<String>)> {
    let mut observer = Impatient { turns: 0, line_by_line, events: Vec::new() };
    let outcome = run(program, &Scenario::Run(Rules::Cactus), Seed(1), Limit::Steps, &mut observer);
    (observer.turns < TURNS).then_some((outcome, observer.events))
}

/// Checks that nothing panics, errors lie in the text, and going line by line changes nothing.
/// Returns whether the text compiled.
fn check(text: &str) -> bool {
    let compiled = Program::from_text("fuzz.py", text, None);
    let error = compiled.clone().map_or_else(Some, |program| {
        let (by_line, at_once) = attempt(&program, true).zip(attempt(&program, false))?;
        assert_eq!(by_line, at_once);
        by_line.0.error
    });
    if let Some(error) = error {
        assert!(error.to_string().starts_with("fuzz.py:"));
        assert!(!error.to_string().contains("a fault in Tilefarm"), "{error}");
        fuzz::assert_within(text.as_bytes(), error.line() as usize, error.column() as usize);
        fuzz::assert_printable(&error.to_string());
    }
    for line in text.lines() {
        let coloured: String = highlight(line).into_iter().map(|(range, _)| &line[range]).collect();
        assert_eq!(coloured, line);
    }
    compiled.is_ok()
}

#[test]
fn damaged_scripts_are_survived() {
    let scripts: Vec<_> = Sort::ALL.iter().filter_map(|strategy| strategy.script()).collect();
    fuzz::run(1000, &scripts, SCRAPS, |bytes| check(&text::decode(bytes)));
}

fn expression() -> impl Strategy<Value = String> + Clone {
    let atoms = "a a a b b c c f 0 1 1 2 -1 0.5 1e308 -1e308 1e19 None True North West '' 'a가' () \
                 range(3) Items Items.Water Items.Fertilizer Entities.Cactus spawn_drone(f)";
    let operators = "+ + - * / // % ** == != < >= in and or";
    let pick = |words: &'static str| select(words.split_whitespace().collect::<Vec<_>>());
    let functions: Vec<_> =
        predefined::all().map(|(name, _)| name).chain(["f", "f", "f"]).collect();
    pick(atoms).prop_map(str::to_owned).prop_recursive(3, 8, 3, move |inner| {
        let list = vec(inner.clone(), 0..4).prop_map(|items| items.join(", "));
        let pair = (inner.clone(), inner);
        prop_oneof![
            2 => (pair.clone(), pick(operators)).prop_map(|((a, b), sign)| format!("({a} {sign} {b})")),
            4 => (select(functions.clone()), list.clone()).prop_map(|(f, list)| format!("{f}({list})")),
            1 => list.prop_map(|list| format!("[{list}]")),
            3 => (pair, pick("A[B] A[B:] A[::B] {A:B} {A,B} (A,B) (-A<B<A) (A).f (A).len (A).f(B) (A)(B)"))
                .prop_map(|((a, b), form)| fill(form, &a, &b)),
        ]
    })
}

fn fill(form: &str, a: &str, b: &str) -> String {
    form.split('A').map(|part| part.replace('B', b)).collect::<Vec<_>>().join(a)
}

fn statements() -> impl Strategy<Value = String> {
    let lines = [
        "print(A)",
        "c = A",
        "a += A",
        "a[A] = B",
        "b[A] = B",
        "a, c = A",
        "a.append(A)",
        "till()",
        "plant(Entities.Cactus)",
        "swap(East)",
        "move(East)",
        "spawn_drone(f)",
        "harvest()",
        "A",
    ];
    let blocks = ["if A:B", "if A: pass\nelse:B", "while A:B", "for c in A:B", "def f(x=A):B\nf()"];
    let line = (select(lines.to_vec()), expression(), expression());
    line.prop_map(|(form, a, b)| fill(form, &a, &b)).prop_recursive(3, 12, 4, move |inner| {
        let body = vec(inner, 1..5).prop_map(|lines| format!("\n{}", lines.join("\n")));
        (select(blocks.to_vec()), expression(), body)
            .prop_map(|(form, test, body)| fill(form, &test, &body.replace('\n', "\n ")))
    })
}

proptest! {
    #![proptest_config(seeded(fuzz::cases(1000)))]

    #[test]
    fn any_text_is_survived(scraps in vec(prop_oneof![4 => select(SCRAPS).prop_map(str::to_owned), 1 => ".{0,3}"], 0..30)) {
        check(&scraps.concat());
    }

    #[test]
    fn random_programs_are_survived(statements in vec(statements(), 1..4)) {
        check(&format!("{PRELUDE}{}", statements.join("\n")));
    }
}
