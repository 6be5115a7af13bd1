//! Runs the code that a pack's author wrote. Each call starts afresh, in a memory of its own and
//! under a limit, so it can neither harm the computer nor be reached by a player's script.

use super::Flaw;
use crate::{
    Seed,
    files::text::printable,
    message::{catalogue::grouped, message},
    progress::ProgressToken,
    script::{Call, Data, MOST_DATA_ITEMS, MOST_STEPS, Program, Returned},
};
use std::collections::BTreeMap;

/// A script is given up on after this many steps of computing on one case. That is over a million
/// moves, and still short enough to wait for.
pub(super) const STEPS_PER_CASE: i64 = 60_000_000;
/// A call gets those steps once more for each time that its arguments hold this many items.
const ITEMS_PER_ALLOWANCE: usize = 200;
/// A message quotes at most this many letters of a value.
const LONGEST_QUOTE: usize = 160;

/// The goals that a level can name, each with its code. A level's own `check` can import them.
pub(crate) const COMMON_GOALS: [(&str, &str); 6] = [
    ("sort", include_str!("../../assets/goals/sort.py")),
    ("harvest", include_str!("../../assets/goals/harvest.py")),
    ("rows", include_str!("../../assets/goals/rows.py")),
    ("reverse", include_str!("../../assets/goals/reverse.py")),
    ("tallest", include_str!("../../assets/goals/tallest.py")),
    ("flag", include_str!("../../assets/goals/flag.py")),
];

/// What many checks and generators need. They get it with `import tools`.
const TOOLS: (&str, &str) = ("tools", include_str!("../../assets/goals/tools.py"));

/// One function of a level's own code, compiled.
#[derive(Clone, Debug)]
pub(super) struct AuthorCode {
    /// The key that holds the code.
    pub(super) key: &'static str,
    program: Program,
    function: String,
    /// The names of the function's parameters.
    pub(super) parameters: Vec<String>,
}

impl AuthorCode {
    /// Compiles the code of `key`, which must define `function`.
    pub(super) fn new(key: &'static str, code: &str, function: &str) -> Result<Self, Flaw> {
        let modules = COMMON_GOALS.into_iter().chain([TOOLS]);
        let files = modules.map(|(name, code)| (format!("{name}.py"), code.to_owned()));
        let program = Program::with_imports(key, code, &BTreeMap::from_iter(files))
            .map_err(|error| Flaw::in_code(key, &error))?;
        let parameters = program.parameters_of(function).ok_or_else(|| lacks(key, function))?;
        let parameters = parameters.into_iter().map(str::to_owned).collect();
        Ok(Self { key, function: function.to_owned(), parameters, program })
    }

    /// Like [`Self::new`], for a function that takes as many parameters as one of its `forms`.
    pub(super) fn with_parameters(
        key: &'static str,
        code: &str,
        function: &str,
        forms: &[&[&str]],
    ) -> Result<Self, Flaw> {
        let compiled = Self::new(key, code, function)?;
        if forms.iter().any(|form| form.len() == compiled.parameters.len()) {
            return Ok(compiled);
        }
        Err(lacks(key, &format!("{function}({})", forms[0].join(", "))))
    }

    /// Gives the code the built-in `slide`.
    pub(super) fn with_slide(self) -> Self {
        Self { program: self.program.with_slide(), ..self }
    }

    pub(super) fn call(
        &self,
        arguments: Vec<Data>,
        seed: Seed,
        token: &ProgressToken,
    ) -> Result<Data, Flaw> {
        let key = self.key;
        let steps = steps_for_arguments(STEPS_PER_CASE, &arguments);
        let call = Call { function: self.function.clone(), arguments };
        let (returned, outcome) = self.program.call(&call, seed, steps, token);
        if let Some(error) = &outcome.error {
            let mut flaw = Flaw::in_code(key, error);
            if outcome.was_cut_off {
                let steps = grouped(steps as u64);
                flaw.cause = message!("pack-code-endless", key, steps);
            }
            return Err(flaw);
        }
        let cause = match returned {
            Returned::Value(value) => return Ok(value),
            Returned::TooLarge => message!("pack-code-huge", key, most = MOST_DATA_ITEMS),
            Returned::Never => message!("pack-code-unfinished", key),
        };
        Err(Flaw::new(key, cause))
    }
}

/// Returns the steps that a call gets, where a small one gets `usual`.
pub(super) fn steps_for_arguments(usual: i64, arguments: &[Data]) -> i64 {
    let items: usize = arguments.iter().map(Data::bulk).sum();
    MOST_STEPS.min(usual * (1 + items / ITEMS_PER_ALLOWANCE) as i64)
}

fn lacks(key: &'static str, function: &str) -> Flaw {
    Flaw::new(key, message!("pack-needs-function", key, wanted = quoted(function)))
}

/// Writes a value or a call for a message: safe to print, and cut short if it is long.
pub(crate) fn quoted(value: impl ToString) -> String {
    let text = value.to_string();
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(&text),
    }
}
