//! Finding a saved answer's question again in another copy of its lesson, and judging it there.

use super::{Answer, Guess, Quiz};
use crate::{
    language::Language,
    progress::ProgressToken,
    scene::{Phrase, Scene, Step, Target, kinds, target::TargetLimits},
    tiles::Slide,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A question that can be answered, ready to judge any number of saved guesses.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct KeyedQuestion {
    /// What a learner's answer to it is saved under.
    pub(crate) key: String,
    /// The index of its step.
    pub(crate) step: usize,
    pub(crate) text: Phrase,
    pub(crate) answer: Answer,
}

/// How a saved guess fares against a question.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct JudgedGuess {
    pub(crate) is_right: bool,
    /// The guess in words. One that does not fit the question is given as it was saved.
    pub(crate) words: String,
}

impl KeyedQuestion {
    /// Judges a guess that [`Answer::write_guess`] wrote, in this or another copy of the lesson.
    pub(crate) fn judge(&self, saved: &str, language: Language) -> JudgedGuess {
        match self.answer.read_guess(saved) {
            Some(guess) => JudgedGuess {
                is_right: self.answer.accepts(&guess),
                words: self.answer.say_guess(&guess, language),
            },
            None => JudgedGuess { is_right: false, words: saved.into() },
        }
    }
}

impl Scene {
    /// What a learner's answers to this lesson are saved under: its `id`, or else its title.
    pub(crate) fn key(&self) -> &str {
        self.id.as_deref().unwrap_or(self.title.get(Language::English))
    }

    /// Returns the key of each question that can be answered, by the index of its step. A step
    /// with no `id` is known by what it shows and how it is answered, and not by its words or its
    /// place. Steps that are alike in those are numbered.
    pub(crate) fn question_keys(&self) -> BTreeMap<usize, String> {
        let mut keys = BTreeMap::new();
        let mut counts = BTreeMap::new();
        for (index, step) in self.steps.iter().enumerate() {
            let Some(quiz) = &step.quiz else { continue };
            let key = step.id.clone().unwrap_or_else(|| {
                let likeness = format!("{}-{:08x}", quiz.key(), step.checksum_of_picture());
                let count = counts.entry(likeness.clone()).or_insert(0);
                *count += 1;
                format!("{likeness}-{count}")
            });
            keys.insert(index, key);
        }
        keys
    }

    /// Works out every question that can be answered. Each can be as slow as [`Step::prepare`].
    pub(crate) fn questions(&self, token: &ProgressToken) -> Vec<KeyedQuestion> {
        let worked_out = |(step, key)| {
            let question = self.question(step, token)?;
            Some(KeyedQuestion { key, step, text: question.text, answer: question.answer? })
        };
        self.question_keys().into_iter().filter_map(worked_out).collect()
    }
}

impl Step {
    /// A checksum of the step's board or field, and of the moment at which the step stops.
    fn checksum_of_picture(&self) -> u32 {
        let keys: BTreeSet<_> = kinds::subject_keys().map(|(key, _)| key).chain(["seed"]).collect();
        let mut checksum = flate2::Crc::new();
        for value in self.values_of(&keys) {
            checksum.update(value.as_bytes());
        }
        checksum.update(self.to.to_string().as_bytes());
        checksum.sum()
    }
}

impl Quiz {
    /// The key that gives this kind of answer in a file.
    fn key(&self) -> &'static str {
        match self {
            Self::Number(_) => "answer",
            Self::Choices(_) => "choices",
            Self::Click(_) => "click",
            Self::BestSlide => "move",
        }
    }
}

impl Answer {
    /// Writes a guess as it is saved: `12`, `choice 2: Yes`, `cell 1 3` or `left`.
    pub(crate) fn write_guess(&self, guess: &Guess) -> String {
        match guess {
            Guess::Number(number) => number.clone(),
            Guess::Choice(index) => {
                format!("choice {}: {}", index + 1, self.say_guess(guess, Language::English))
            }
            Guess::Cell(cell) => cell.to_string(),
            Guess::Slide(slide) => slide.name().into(),
        }
    }

    /// Reads a saved guess, if it is of this answer's kind.
    fn read_guess(&self, saved: &str) -> Option<Guess> {
        match self {
            Self::Number(_) => Some(Guess::Number(saved.into())),
            Self::Choices(all) => {
                let (number, words) = saved.strip_prefix("choice ")?.split_once(": ")?;
                let place = number.parse::<usize>().ok()?.checked_sub(1)?;
                // The words find a choice that has moved, and the place one that was reworded.
                let places = std::iter::once(place).chain(0..all.len());
                let mut places = places.filter(|&index| index < all.len());
                let same = places.find(|&index| all[index].0.get(Language::English) == words);
                let index = same.unwrap_or(place);
                (index < all.len()).then_some(Guess::Choice(index))
            }
            Self::Cells(_) => {
                let any = TargetLimits { rows: u32::MAX, columns: u32::MAX, ..Default::default() };
                any.parse(saved).filter(|it| matches!(it, Target::Cell { .. })).map(Guess::Cell)
            }
            Self::Slides(_) => {
                Slide::ALL.into_iter().find(|slide| slide.name() == saved).map(Guess::Slide)
            }
        }
    }
}
