//! One level: its words, its help and its stars.

use super::{
    Case, FieldCase, FieldsFile, Flaw, LevelFile, MOST_STARS,
    author_code::STEPS_PER_CASE,
    check::Check,
    task::{Cases, Task},
};
use crate::{
    language::Language,
    message::message,
    progress::ProgressToken,
    script::{CHOOSE, Program, Rules},
};
use std::sync::OnceLock;

/// Marks the line of a starter where the level's comment goes, in the player's language.
const COMMENT_MARK: &str = "#?";

/// A level whose keys and code have been read without a mistake.
#[derive(Debug)]
pub(crate) struct Level {
    /// The level as its author wrote it.
    pub(crate) file: LevelFile,
    pub(super) task: Task,
    /// The check that a run must also pass for the third star, if there is one.
    pub(super) third_star_check: Option<Check>,
    /// A script is given up on after this many steps of computing on one case.
    pub(super) steps_per_case: i64,
    /// The cache behind [`Self::cases`].
    cases: OnceLock<Result<Cases, Flaw>>,
}

impl Level {
    /// Reads the level's fields and compiles its code, but runs none of it.
    pub(crate) fn new(file: LevelFile) -> Result<Self, Flaw> {
        let task = Task::read(&file)?;
        let mut level = Self::of_task(file, task);
        if let Some(code) = level.file.third_star.as_ref().and_then(|star| star.check.as_ref()) {
            if !matches!(level.task, Task::Drone { .. }) {
                return Err(Flaw::new("third_star", message!("pack-star-needs-field")));
            }
            level.third_star_check = Some(Check::new("third_star", code)?);
        }
        level.solution()?;
        Ok(level)
    }

    pub(super) fn of_task(file: LevelFile, task: Task) -> Self {
        Self {
            file,
            task,
            third_star_check: None,
            steps_per_case: STEPS_PER_CASE,
            cases: OnceLock::new(),
        }
    }

    pub(crate) fn id(&self) -> &str {
        &self.file.id
    }

    /// Returns the level's title, or else its id.
    pub(crate) fn title(&self, language: Language) -> &str {
        let title = self.file.title.as_ref().map(|title| title.get(language));
        title.filter(|title| !title.trim().is_empty()).unwrap_or(self.id())
    }

    /// Returns the name of the function that the player writes, if the level asks for one.
    pub(crate) fn function(&self) -> Option<&str> {
        if let Task::Function(calls) = &self.task { Some(&calls.function) } else { None }
    }

    /// Returns the leaderboard's rules, if scripts farm from bare grass.
    pub(crate) fn rules(&self) -> Option<Rules> {
        if let Task::Leaderboard(rules) = self.task { Some(rules) } else { None }
    }

    /// Returns the name of the level's goal, if that is a common one.
    pub(crate) fn common_goal(&self) -> Option<&'static str> {
        if let Task::Drone { goal, .. } = self.task { goal } else { None }
    }

    /// Whether the cacti matter. If they do not, the field is drawn as bare ground.
    pub(crate) fn has_cacti(&self) -> bool {
        !matches!(&self.task, Task::Drone { fields, .. } if !fields.has_cacti)
    }

    /// Whether the order that a harvest needs matters to the goal. A check of the author's own cares
    /// about it if it builds on the common sort, or counts what a harvest took.
    pub(crate) fn is_about_order(&self) -> bool {
        let check = self.file.test.check.as_deref().unwrap_or_default();
        self.rules().is_some()
            || matches!(self.common_goal(), Some("sort" | "harvest"))
            || ["import sort", "import harvest", "\"taken\""]
                .iter()
                .any(|words| check.contains(words))
    }

    /// Whether a script is tried on fields besides the example.
    pub(crate) fn has_other_fields(&self) -> bool {
        match &self.file.test.fields {
            Some(FieldsFile::Family(name)) => name != "example",
            Some(FieldsFile::Listed(_)) => true,
            None => self.file.test.generator.is_some(),
        }
    }

    /// Returns the field that is shown first. A function's level has none.
    pub(crate) fn example_field(&self) -> Option<FieldCase> {
        self.task.example_field()
    }

    /// Returns the cases that a script is timed on, with the example first. The first time, this
    /// may run the level's own code.
    pub(crate) fn timed_cases(&self, token: &ProgressToken) -> Result<&[Case], Flaw> {
        Ok(&self.cases(token)?.timed)
    }

    /// Returns the stars for a pass in so many ticks that lacks what the third star needs.
    pub(crate) fn capped_stars(&self, ticks: u64) -> u8 {
        self.stars(ticks).min(MOST_STARS - 1)
    }

    /// Returns the stars for a pass in so many ticks. Without a par, every pass earns them all.
    pub(crate) fn stars(&self, ticks: u64) -> u8 {
        let Some(par) = self.file.par else { return MOST_STARS };
        let second_star = u8::from(ticks <= par.two);
        let third_star = u8::from(ticks <= par.three);
        1 + second_star + third_star
    }

    /// Returns the script that the player starts from.
    pub(crate) fn starter(&self, language: Language) -> String {
        let Some(starter) = &self.file.starter else {
            return match &self.task {
                Task::Function(calls) => calls.empty_function().unwrap_or_default(),
                Task::Player(_) => format!("def {CHOOSE}(board):\n    return North\n"),
                _ => String::new(),
            };
        };
        let comment = self.file.comment.as_ref().map(|comment| comment.get(language));
        let expand = |line: &str| match comment.zip(line.strip_suffix(COMMENT_MARK)) {
            Some((comment, indent)) if indent.trim().is_empty() => {
                comment.lines().map(|words| format!("{indent}# {words}\n")).collect()
            }
            _ => format!("{line}\n"),
        };
        starter.get(language).lines().map(expand).collect()
    }

    /// Compiles the author's solution as a player's script would be, if the level has one.
    pub(super) fn solution(&self) -> Result<Option<Program>, Flaw> {
        let compiled =
            self.file.solution.as_ref().map(|code| Program::from_text("solution", code, None));
        compiled.transpose().map_err(|error| Flaw::in_code("solution", &error))
    }

    /// Returns the level's cases. They are made once, however many scripts are judged.
    pub(super) fn cases(&self, token: &ProgressToken) -> Result<&Cases, Flaw> {
        let kept = match self.cases.get() {
            Some(kept) => kept,
            None => match self.task.cases(token) {
                // Code that was cancelled looks faulty, and that must not be kept.
                Err(flaw) if token.is_cancelled() => return Err(flaw),
                made => self.cases.get_or_init(|| made),
            },
        };
        kept.as_ref().map_err(Flaw::clone)
    }
}
