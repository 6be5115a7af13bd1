//! The learner's name, and their first answer to each question of each lesson.

use super::{Document, merge};
use crate::phrase::Phrase;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a learner has answered, in every lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Answers {
    /// The name that work is handed in under.
    pub(crate) student: String,
    /// The lessons, by `Scene::key`.
    pub(crate) lessons: BTreeMap<String, LessonAnswers>,
}

/// A learner's first answers in one lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LessonAnswers {
    pub(crate) title: Phrase,
    /// The answers, by the keys of `Scene::question_keys`.
    pub(crate) questions: BTreeMap<String, SavedAnswer>,
}

/// What a learner did when a question was first put to them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedAnswer {
    /// The question as the learner read it.
    pub(crate) question: Phrase,
    /// The guess, as `Answer::write_guess` gives it. It is `None` if the learner went on to the
    /// answer without guessing.
    pub(crate) guess: Option<String>,
    /// Whether the learner's copy of the lesson accepted the guess. This is for their own score
    /// card. A teacher's marks come from judging `guess` again.
    pub(crate) was_right: bool,
}

impl Answers {
    /// Keeps `answer`, unless the question already has one. Returns whether it was kept.
    pub(crate) fn record(
        &mut self,
        lesson: &str,
        title: &Phrase,
        question: &str,
        answer: &SavedAnswer,
    ) -> bool {
        let lesson = self.lessons.entry(lesson.into()).or_default();
        if lesson.questions.contains_key(question) {
            return false;
        }
        lesson.title = title.clone();
        lesson.questions.insert(question.into(), answer.clone());
        true
    }
}

impl Document for Answers {
    const NAME: &'static str = "answers";
    const VERSION: u64 = 1;

    /// An answer on the disk was given before this window's, so it stays.
    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut merged = theirs.clone();
        merged.import(ours);
        merged.student = merge::value(&base.student, &ours.student, &theirs.student);
        merged
    }

    /// Counts the answers to questions that had none here.
    fn import(&mut self, other: &Self) -> usize {
        if self.student.is_empty() {
            self.student.clone_from(&other.student);
        }
        let mut added = 0;
        for (key, lesson) in &other.lessons {
            for (question, answer) in &lesson.questions {
                added += usize::from(self.record(key, &lesson.title, question, answer));
            }
        }
        added
    }
}
