//! Each script runs with its fast ops and without, and nothing may tell the two apart.

use crate::script::{
    FileId, Source,
    code::{Code, FastOp},
    compile,
    vm::{Pause, Vm},
};

const VALUES: &str = "0 1 2 -3 0.5 1e18 True None 'ab' 'é' [] [4,5,6] (1,2) {1:2,'ab':3,(1,2):4} \
                      {2} range(2) len";
const STATEMENTS: &[&str] = &[
    "c = a + b",
    "a += b",
    "c = (a - b, a * b, a / b, a // b, a % b)",
    "c = (a + 1, 2 * a, a - 3, a // 2, a % 7, a % 0.5, a % -2)",
    "c = (a == b, a != b)",
    "c = (a < b, a <= b, a > b, a >= b)",
    "if a: c = 1",
    "if a < b or not a >= 1: c = 1",
    "if a in b: c = 1",
    "if a not in b: c = 1",
    "if a < len(b): c = len(b)",
    "for c in a: b = c",
    "a, c = b",
    "a, b, c = b",
    "c = a[b]",
    "c = a[b + 1]",
    "c = (a[b:], a[:b], a[b:b])",
    "a[b] = 9",
    "for c in range(9): a.append(b)",
    "c = str(a) + str(b)",
    "def f(x, y=b):\n  return x < y\n c = f(a)",
    "c = a(b)",
    "c = a + missing",
];

/// Returns the state at each of the first pauses, which come after `fuel` steps.
fn pauses(code: &Code, fuel: i64, most: usize) -> Vec<String> {
    let mut vm = Vm::first(code, code.module(FileId::MAIN).body.clone().unwrap());
    let mut states = Vec::new();
    while states.len() < most {
        vm.usage.fuel = fuel;
        vm.usage.reserve = i64::MAX / 2;
        let pause = vm.resume(false);
        let values: Vec<_> = vm.variables().map(|(_, value)| vm.preview(value)).collect();
        let address = vm.frame.address;
        let warnings = &vm.warnings;
        states.push(format!("{pause:?} at {address}, {:?}, {values:?}, {warnings:?}", vm.usage));
        if !matches!(pause, Pause::OutOfFuel) {
            break;
        }
        if vm.needs_collecting() {
            vm.collect_garbage();
        }
    }
    states
}

fn assert_same_without_fast_ops(text: &str, fuels: [i64; 2], most_pauses: usize) {
    let source = Source { name: "test.py".into(), text: text.into() };
    let mut code = compile::program(source, Default::default()).unwrap();
    let with = fuels.map(|fuel| pauses(&code, fuel, most_pauses)).concat();
    code.fast_ops.fill(FastOp::None);
    let without = fuels.map(|fuel| pauses(&code, fuel, most_pauses)).concat();
    with.iter().zip(&without).for_each(|(with, without)| assert_eq!(with, without, "{text}"));
}

#[test]
fn fast_ops_change_nothing_whatever_the_values() {
    for statement in STATEMENTS {
        for a in VALUES.split_whitespace() {
            for b in VALUES.split_whitespace() {
                let body = format!(" c = 0\n {statement}\n return a, b, c");
                let text = format!("def g(a, b):\n{body}\na, b, c = g({a}, {b})");
                assert_same_without_fast_ops(&text, [3, 1000], 100);
            }
        }
    }
}

#[test]
fn fast_ops_change_nothing_in_long_scripts() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/scripts");
    let scripts: Vec<_> = std::fs::read_dir(folder).unwrap().collect();
    assert_eq!(scripts.len(), 6);
    for script in scripts {
        let text = std::fs::read_to_string(script.unwrap().path()).unwrap();
        assert_same_without_fast_ops(&text, [7, 20_000], 500);
    }
}
