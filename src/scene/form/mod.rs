//! A step as the lesson editor holds it: all that a teacher has typed and clicked, even what is
//! unfinished or not in use. The saves keep these types, so a change to them needs a new version of
//! `lesson.json`.

mod building;
mod figures;
#[cfg(test)]
mod tests;

use super::{Choice, Phrase, Quiz, Step, Target, question};
pub(crate) use building::FormProblem;
pub(crate) use figures::OfferedFigure;
use serde::{Deserialize, Serialize};

/// What a teacher has written on a step. [`StepForm::build`] makes the step that it stands for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct StepForm {
    pub(crate) heading: Phrase,
    /// The step's caption or question.
    pub(crate) words: Words,
    pub(crate) asks: bool,
    /// Whether the question comes once the step has played, and is about what happens next.
    pub(crate) plays_first: bool,
    pub(crate) answer: AnswerForm,
    pub(crate) explanation: Words,
}

/// A caption, and what is pointed at while it shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Words {
    pub(crate) caption: Phrase,
    /// The targets, as `point` names them.
    pub(crate) points: Vec<String>,
    pub(crate) label: Option<Phrase>,
}

/// The answer to a question. Each kind has a field of its own, so that trying another loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct AnswerForm {
    pub(crate) kind: AnswerKind,
    pub(crate) number: String,
    /// The name of a figure, without its braces.
    pub(crate) figure: String,
    pub(crate) choices: Vec<Choice>,
    /// The right cells, as `click` names them.
    pub(crate) cells: Vec<String>,
}

/// How the learner answers a question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum AnswerKind {
    #[default]
    Choices,
    Number,
    Figure,
    Cell,
    Slide,
    /// The question is only thought about.
    Unanswered,
}

/// One of the three parts of a form. Only a question has the last two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum FormPart {
    #[default]
    Words,
    Answer,
    Explanation,
}

impl StepForm {
    /// Returns the form that says what `step` already says.
    pub(crate) fn of(step: &Step) -> Self {
        Self {
            heading: step.heading.clone().unwrap_or_default(),
            words: Words::of(step),
            asks: step.asks,
            plays_first: false,
            answer: AnswerForm::of(step),
            explanation: step.explanation.as_deref().map(Words::of).unwrap_or_default(),
        }
    }

    /// Adds `target` to the cells or the pointing of one part, or takes it away if it is there.
    pub(crate) fn toggle(&mut self, part: FormPart, target: Target) {
        let targets = match part {
            FormPart::Words => &mut self.words.points,
            FormPart::Answer => &mut self.answer.cells,
            FormPart::Explanation => &mut self.explanation.points,
        };
        let name = target.to_string();
        if targets.contains(&name) {
            targets.retain(|other| *other != name);
        } else {
            targets.push(name);
        }
    }
}

impl Words {
    fn of(step: &Step) -> Self {
        let pointing = step.pointing.as_ref();
        Self {
            caption: step.caption.clone().unwrap_or_default(),
            points: pointing.map(|pointing| names_of(&pointing.targets)).unwrap_or_default(),
            label: pointing.and_then(|pointing| pointing.label.clone()),
        }
    }
}

impl AnswerForm {
    pub(crate) const FEWEST_CHOICES: usize = *question::CHOICES.start();
    pub(crate) const MOST_CHOICES: usize = *question::CHOICES.end();

    fn of(step: &Step) -> Self {
        let choices = vec![Choice::default(); Self::FEWEST_CHOICES];
        let blank = Self { choices, ..Self::default() };
        match step.quiz.clone() {
            None if step.asks => Self { kind: AnswerKind::Unanswered, ..blank },
            None => blank,
            Some(Quiz::Number(number)) => match question::lone_figure(&number) {
                Some(name) => Self { kind: AnswerKind::Figure, figure: name.into(), ..blank },
                None => Self { kind: AnswerKind::Number, number, ..blank },
            },
            Some(Quiz::Choices(choices)) => Self { choices, ..blank },
            Some(Quiz::Click(cells)) => {
                Self { kind: AnswerKind::Cell, cells: names_of(&cells), ..blank }
            }
            Some(Quiz::BestSlide) => Self { kind: AnswerKind::Slide, ..blank },
        }
    }
}

impl AnswerKind {
    /// Returns the kinds of answer that a question on `step` can have.
    pub(crate) fn all_for(step: &Step) -> Vec<Self> {
        let subject = step.subject.as_ref();
        let suits = |kind: &Self| match kind {
            Self::Figure => subject.is_some(),
            Self::Cell => step.can_point_at(Target::cell(0u8, 0u8)),
            Self::Slide => question::has_best_slide(subject),
            Self::Choices | Self::Number | Self::Unanswered => true,
        };
        let all =
            [Self::Choices, Self::Number, Self::Figure, Self::Cell, Self::Slide, Self::Unanswered];
        all.into_iter().filter(suits).collect()
    }
}

fn names_of(targets: &[Target]) -> Vec<String> {
    targets.iter().map(Target::to_string).collect()
}
