//! Makes the copy of a pack that students get.

use super::{Case, Flaw, Level, LevelFile, Pack, PackFile};
use crate::{
    message::{Message, message},
    phrase::Phrase,
    progress::ProgressToken,
};

impl Pack {
    /// Returns the pack's file without its solutions. Every script gets the same verdict from both.
    pub(crate) fn for_students(&self, token: &ProgressToken) -> Result<PackFile, Message> {
        let stripped = |(index, level): (usize, &Level)| {
            level.without_solution(token).map_err(|flaw| self.locate(index, flaw))
        };
        let levels = self.levels.iter().enumerate().map(stripped).collect::<Result<_, _>>()?;
        Ok(PackFile { levels, ..self.file() })
    }
}

impl Level {
    pub(crate) fn without_solution(&self, token: &ProgressToken) -> Result<LevelFile, Flaw> {
        let mut file = LevelFile { solution: None, ..self.file.clone() };
        if self.function().is_none() || self.file.solution.is_none() {
            return Ok(file);
        }
        // The solution gave the right answers and the function's parameters, so both are written out.
        let cases = self.timed_cases(token)?;
        let mut code = String::from("def answers():\n    return [\n");
        for case in cases {
            if let Case::Call(case) = case {
                code += &format!("        {},\n", case.expected);
            }
        }
        file.test.answers = Some(code + "    ]\n");
        file.starter.get_or_insert_with(|| Phrase::from_fn(|language| self.starter(language)));

        let read_back = Self::new(file.clone());
        if !read_back.is_ok_and(|level| level.timed_cases(token) == Ok(cases)) {
            return Err(Flaw::new("solution", message!("pack-cannot-hide")));
        }
        Ok(file)
    }
}
