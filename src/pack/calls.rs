//! The calls that a function's level tries a script on, with their right answers.

use super::{
    CallCase, Flaw, LevelFile,
    author_code::{AuthorCode, quoted},
};
use crate::{
    message::message,
    progress::ProgressToken,
    script::{Call, Data},
};

const MOST_CASES: usize = 1000;

/// The compiled code of a function's level.
#[derive(Clone, Debug)]
pub(super) struct Calls {
    pub(super) function: String,
    cases: AuthorCode,
    answers: Answers,
}

/// Where the right answers come from.
#[derive(Clone, Debug)]
enum Answers {
    /// The author's own function is called on each case.
    Solution(AuthorCode),
    /// A pack without its solutions lists them.
    Listed(AuthorCode),
}

impl Calls {
    pub(super) fn read(function: &str, file: &LevelFile) -> Result<Self, Flaw> {
        let function = function.trim();
        let without_parameters = |key, code| AuthorCode::with_parameters(key, code, key, &[&[]]);
        let cases = file.test.cases.as_deref().ok_or_else(|| Flaw::missing("cases"))?;
        let cases = without_parameters("cases", cases)?;
        let answers = match (&file.solution, &file.test.answers) {
            (Some(code), None) => Answers::Solution(AuthorCode::new("solution", code, function)?),
            (None, Some(code)) => Answers::Listed(without_parameters("answers", code)?),
            (Some(_), Some(_)) => return Err(Flaw::clash("answers", "solution")),
            (None, None) => return Err(Flaw::missing("solution")),
        };
        Ok(Self { function: function.to_owned(), cases, answers })
    }

    /// Returns a script that defines the function and does nothing, if the solution tells its
    /// parameters.
    pub(super) fn empty_function(&self) -> Option<String> {
        let Answers::Solution(solution) = &self.answers else { return None };
        Some(format!("def {}({}):\n    pass\n", self.function, solution.parameters.join(", ")))
    }

    /// Returns the cases in the author's order.
    pub(super) fn cases(&self, token: &ProgressToken) -> Result<Vec<CallCase>, Flaw> {
        let calls = self.calls(token)?;
        let answers = self.answers(&calls, token)?;
        Ok(calls
            .into_iter()
            .zip(answers)
            .map(|(call, expected)| CallCase { call, expected })
            .collect())
    }

    fn calls(&self, token: &ProgressToken) -> Result<Vec<Call>, Flaw> {
        let list = self.cases.call(Vec::new(), Call::SEED, token)?;
        let Some(cases) = list.items().filter(|cases| (1..=MOST_CASES).contains(&cases.len()))
        else {
            let cause = message!("pack-bad-cases", got = quoted(&list), most = MOST_CASES);
            return Err(Flaw::new("cases", cause));
        };
        let read_call = |case: &Data| match case {
            Data::Tuple(arguments) if case.is_passable() => {
                Ok(Call { function: self.function.clone(), arguments: arguments.clone() })
            }
            _ => Err(Flaw::new("cases", message!("pack-bad-case", got = quoted(case)))),
        };
        cases.iter().map(read_call).collect()
    }

    fn answers(&self, calls: &[Call], token: &ProgressToken) -> Result<Vec<Data>, Flaw> {
        match &self.answers {
            Answers::Solution(solution) => {
                let answer = |call: &Call| {
                    let answer = solution.call(call.arguments.clone(), Call::SEED, token);
                    answer.map_err(|flaw| flaw.on(quoted(call)))
                };
                calls.iter().map(answer).collect()
            }
            Answers::Listed(code) => match code.call(Vec::new(), Call::SEED, token)? {
                Data::List(answers) if answers.len() == calls.len() => Ok(answers),
                _ => Err(Flaw::new("answers", message!("pack-bad-answers", count = calls.len()))),
            },
        }
    }
}
