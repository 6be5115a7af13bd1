mod bots;
mod challenges;
mod functions;
mod ideas;
mod levels;
mod mouse;
mod obstacles;
mod own_goals;
mod reading;
mod verdicts;
mod words;

use super::*;
use crate::{language::Language, progress::ProgressToken, script::Program};
use std::sync::Arc;

pub(crate) const SAMPLE: &str = include_str!("../../../tests/samples/pack-v1.toml");

/// Reads a pack of one level, whose keys after `id` and `task` begin on line 6.
fn pack_of(keys: &str) -> Result<Arc<Pack>, String> {
    let toml = format!("version = 1\ntitle = 'T'\n[[level]]\nid = 'one'\ntask = 'Do it.'\n{keys}");
    Pack::read("p.toml", &toml).map(Arc::new).map_err(|error| error.to_string())
}

/// Returns why a pack of one level is refused, when it is read or when it is proved.
#[track_caller]
fn refusal(keys: &str) -> String {
    let prove =
        |pack: Arc<Pack>| pack.prove(&ProgressToken::default()).map_err(|error| error.to_string());
    pack_of(keys).and_then(prove).unwrap_err()
}

#[track_caller]
fn judge_on(keys: &str, script: &str) -> Verdict {
    let level = pack_of(keys).unwrap().level("one").unwrap();
    level.judge(&compile(script), &ProgressToken::default())
}

fn sample_level(id: &str) -> PackLevel {
    Arc::new(Pack::read("sample", SAMPLE).unwrap()).level(id).unwrap()
}

fn compile(script: &str) -> Program {
    Program::from_text("level.py", script, None).unwrap()
}

fn level(id: &str) -> PackLevel {
    campaign().level(id).unwrap()
}

fn levels() -> impl Iterator<Item = PackLevel> {
    campaign().levels()
}

fn judge(id: &str, script: &str) -> Verdict {
    level(id).judge(&compile(script), &ProgressToken::default())
}

fn solution(id: &str) -> &'static str {
    let level = campaign().levels.iter().find(|level| level.id() == id);
    level.unwrap().file.solution.as_ref().unwrap()
}

/// Returns every field that a level of the campaign tries, in the judge's order.
fn fields_of(level: &Level) -> Vec<FieldCase> {
    let cases = level.cases(&ProgressToken::default()).unwrap();
    cases.checks.iter().chain(&cases.timed).map(|case| case.field().unwrap().clone()).collect()
}

impl Verdict {
    #[track_caller]
    pub(crate) fn pass(&self) -> Pass {
        let Self::Passed(pass) = self else { panic!("{self:?}") };
        *pass
    }

    #[track_caller]
    pub(crate) fn failure(&self) -> Failure {
        let Self::Failed(failure) = self else { panic!("{self:?}") };
        *failure.clone()
    }
}

impl Failure {
    fn field(&self) -> crate::farm::Field {
        self.case.as_ref().unwrap().field().unwrap().field.clone()
    }
}

#[track_caller]
fn stars(id: &str, script: &str) -> u8 {
    judge(id, script).pass().stars
}
