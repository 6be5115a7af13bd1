//! A student's work as it is handed in, by file or by link. `docs/marking.md` has the format.
//!
//! It holds code and guesses, and no results: those come from the teacher's own copy of the work.

use crate::{
    clock::SystemTime,
    message::{Explain, Message, message},
    pack::PackLevel,
    phrase::Phrase,
    store::{Answers, Bundle, Campaign, LessonAnswers, LevelRecord},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const FORMAT: &str = "tilefarm-hand-in";
const VERSION: u64 = 1;

/// One student's code and answers, for one pack or one lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HandIn {
    pub(crate) student: String,
    /// A random mark that is the same on all hand-ins from one set of saves. It tells a second
    /// hand-in from a second student of the same name.
    pub(crate) sender: String,
    /// When it was made, in seconds since 1970 by the student's clock.
    pub(crate) time: u64,
    /// The title of the pack or the lesson.
    pub(crate) title: Phrase,
    /// The work on each level, by the level's key.
    pub(crate) levels: BTreeMap<String, LevelWork>,
    /// The guesses in each lesson, by the lesson's key.
    pub(crate) lessons: BTreeMap<String, Guesses>,
}

/// A lesson's first guesses, by the questions' keys. A question that was skipped has `None`.
pub(crate) type Guesses = BTreeMap<String, Option<String>>;

/// What is handed in for one level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelWork {
    pub(crate) code: String,
    /// Whether the student had seen the level's solution before writing the code.
    #[serde(default)]
    pub(crate) solution_shown: bool,
}

/// A hand-in as it is written in JSON.
#[derive(Serialize, Deserialize)]
struct Written<W> {
    format: String,
    version: u64,
    #[serde(flatten)]
    work: W,
}

impl LevelWork {
    /// Returns the best script that has passed, or else the one in the editor, if there is one.
    fn of(record: &LevelRecord) -> Option<Self> {
        if let Some(best) = record.solutions().first() {
            return Some(Self { code: best.text.clone(), solution_shown: best.helped });
        }
        let code = record.script().filter(|code| !code.trim().is_empty())?;
        Some(Self { code: code.to_owned(), solution_shown: record.solution_shown })
    }
}

impl HandIn {
    pub(crate) const EXTENSION: &str = "handin";

    /// Gathers the work on `levels` and in the lesson with this key, and nothing else. It has no
    /// name or sender yet.
    pub(crate) fn gather(
        title: Phrase,
        levels: &[PackLevel],
        lesson: Option<&str>,
        progress: &Campaign,
        answers: &Answers,
    ) -> Self {
        let work_on = |key: String| LevelWork::of(progress.level(&key)).map(|work| (key, work));
        let guesses_in =
            |key: &str| (key.to_owned(), answers.lessons.get(key).map(guesses).unwrap_or_default());
        Self {
            time: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            title,
            levels: levels.iter().map(PackLevel::key).filter_map(work_on).collect(),
            lessons: lesson.map(guesses_in).into_iter().collect(),
            ..Self::default()
        }
    }

    /// Takes all the code and guesses from exported saves.
    pub(crate) fn of_saves(saves: &Bundle) -> Self {
        let work_on = |(key, record): (&String, _)| Some((key.clone(), LevelWork::of(record)?));
        let guesses_in = |(key, lesson): (&String, _)| (key.clone(), guesses(lesson));
        Self {
            student: saves.answers.student.clone(),
            levels: saves.campaign.levels.iter().filter_map(work_on).collect(),
            lessons: saves.answers.lessons.iter().map(guesses_in).collect(),
            ..Self::default()
        }
    }

    /// Whether a text is meant as a hand-in's file, even if it is damaged.
    pub(crate) fn is_meant_by(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains(&format!("\"{FORMAT}\""))
    }

    pub(crate) fn read(text: &str) -> Result<Self, Message> {
        let damaged = |_| message!("hand-in-damaged");
        // A later version may have any other fields, so the version is read alone first.
        let header: Written<serde::de::IgnoredAny> = serde_json::from_str(text).map_err(damaged)?;
        if header.format != FORMAT {
            return Err(message!("hand-in-damaged"));
        }
        if header.version > VERSION {
            return Err(message!("hand-in-newer"));
        }
        serde_json::from_str(text).map_err(damaged)
    }

    pub(crate) fn to_text(&self) -> Result<String, Message> {
        let written = Written { format: FORMAT.into(), version: VERSION, work: self };
        let text = serde_json::to_string_pretty(&written);
        Ok(text.map_err(|error| std::io::Error::from(error).message())? + "\n")
    }

    /// Returns about how many bytes it takes.
    pub(crate) fn bytes(&self) -> usize {
        self.to_text().map_or(0, |text| text.len())
    }

    /// Suggests a file's name that says whose work it is, and on what.
    pub(crate) fn file_name(&self) -> String {
        let words = format!("{} {}", self.student, self.title);
        let words = words.split(|letter: char| !letter.is_alphanumeric());
        let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        format!("{}.{}", &stem[..stem.floor_char_boundary(120)], Self::EXTENSION)
    }
}

fn guesses(lesson: &LessonAnswers) -> Guesses {
    lesson.questions.iter().map(|(key, answer)| (key.clone(), answer.guess.clone())).collect()
}
