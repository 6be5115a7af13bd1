//! The language from outside: a script goes in, and output, ticks or an error come out.

mod bots;
mod bound;
mod comparisons;
mod drones;
mod endings;
mod errors;
mod farm_warnings;
mod farming;
mod fuzz;
mod imports;
mod language;
mod language_warnings;
mod launches;
mod memory;
mod mistakes;
mod printing;
mod profiles;
mod runaways;
mod shipped;
mod starts;
mod syntax;
mod text;
mod ticks;
mod underground;

use super::{Program, Report, Rules, ScriptError};
use crate::Seed;

fn program(text: &str) -> Program {
    Program::from_text("test.py", text, None).unwrap_or_else(|error| panic!("{error}"))
}

/// A folder with these files, which are named without `.py`.
fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(format!("{name}.py")), text).unwrap();
    }
    folder
}

/// Returns each warning about the farm as `line: cause`. Those about the language are left out,
/// because they have their own tests.
fn run_warnings(warnings: &[super::Warning]) -> Vec<String> {
    let about_the_run =
        warnings.iter().filter(|warning| !format!("{warning:?}").contains("\"doubt-"));
    about_the_run.map(|warning| format!("{}: {}", warning.line, warning.cause)).collect()
}

/// Runs a program that must not fail, on the large farm, which allows several drones.
fn finished(program: &Program) -> Report {
    let report = program.farm(Rules::Cactus, Seed(1), None);
    if let Some(error) = &report.outcome.error {
        panic!("{error}");
    }
    report
}

/// Runs a script, and returns its printed lines joined by `|`.
fn output(text: &str) -> String {
    finished(&program(text)).output.join("|")
}

fn ticks(text: &str) -> u64 {
    finished(&program(text)).outcome.game_ticks
}

fn failure(compiled: Result<Program, ScriptError>) -> ScriptError {
    let run = |program: Program| program.farm(Rules::Cactus, Seed(1), None).outcome.error;
    compiled.map_or_else(Some, run).expect("the script should fail")
}

#[track_caller]
fn assert_fails(text: &str, line: u32, words: &str) -> ScriptError {
    let error = failure(Program::from_text("test.py", text, None));
    assert!(error.cause().to_string().contains(words), "{error}");
    assert_eq!(error.line(), line, "{error}");
    error
}
