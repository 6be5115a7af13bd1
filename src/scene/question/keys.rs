//! The keys that make a question answerable, and how they are read and written.

use super::{Choice, Quiz, condition};
use crate::{
    files::toml::{Mistake, ReadResult, Table, Value},
    message::{Message, message},
    scene::{
        Phrase, Step, Subject, Target, TileSetup, TileStart, pointing::read_targets,
        writing::StepTable,
    },
};
use std::ops::RangeInclusive;

/// The keys that say how a question is answered. A step may have one of them.
pub(in crate::scene) const KEYS: [&str; 4] = ["answer", "choices", "click", "move"];
/// How many choices a question may offer.
pub(in crate::scene) const CHOICES: RangeInclusive<usize> = 2..=6;
/// A number that is an answer must be below this, so that it fits the digits that a guess may have.
const ANSWER_LIMIT: f64 = 1e12;

impl Quiz {
    pub(in crate::scene) fn read(
        table: &Table,
        subject: Option<&Subject>,
    ) -> ReadResult<Option<Self>> {
        let mut given = KEYS.into_iter().filter_map(|key| Some((key, table.get(key)?)));
        let Some((key, value)) = given.next() else { return Ok(None) };
        if let Some((_, second)) = given.next() {
            return Err(second.mistake(message!("scene-two-answers")));
        } else if table.get("question").is_none() {
            return Err(value.mistake(message!("scene-needs-question", key)));
        }
        let quiz = match key {
            "answer" => read_number(value)?,
            "choices" => read_choices(value)?,
            "click" => read_click(value, subject)?,
            // The only key left is "move".
            _ => read_move(value, subject)?,
        };
        Ok(Some(quiz))
    }

    pub(in crate::scene) fn write(&self, table: &mut StepTable) {
        match self {
            Self::Number(number) => table.set("answer", number.as_str()),
            Self::Choices(choices) => {
                table.set("choices", Vec::from_iter(choices.iter().map(write_choice)))
            }
            Self::Click(cells) => {
                table.set("click", Vec::from_iter(cells.iter().map(Target::to_string)))
            }
            Self::BestSlide => table.set("move", "best"),
        }
    }

    /// Makes the answer of a number that can be typed, or of one figure.
    pub(in crate::scene) fn number(text: &str) -> Option<Self> {
        let text = text.trim();
        // The keypad that a guess is typed on has no minus sign.
        let can_be_typed =
            condition::number(text).is_some_and(|it| (0.0..ANSWER_LIMIT).contains(&it));
        (can_be_typed || lone_figure(text).is_some()).then(|| Self::Number(text.into()))
    }

    /// Fails unless `subject`, which plays the answer, has each figure that the quiz names.
    pub(in crate::scene) fn check_figures(&self, subject: Option<&Subject>) -> Result<(), Message> {
        for name in self.phrases().iter().flat_map(Phrase::figures) {
            let subject = subject.ok_or_else(|| message!("scene-figure-without-subject", name))?;
            // A figure that has a sample, such as a whole row, is not a number that can be typed.
            if matches!(self, Self::Number(_)) && subject.setup.sample_of_figure(name).is_some() {
                return Err(message!("scene-answer"));
            }
            subject
                .setup
                .check_figure(name)
                .map_err(|cause| message!("scene-of-next-step", cause))?;
        }
        Ok(())
    }

    /// Returns the texts in which the quiz may name figures.
    pub(in crate::scene) fn phrases(&self) -> Vec<Phrase> {
        let of_choice =
            |it: &Choice| [it.text.clone(), Phrase::Any(it.condition.clone().unwrap_or_default())];
        match self {
            Self::Number(number) => vec![Phrase::Any(number.clone())],
            Self::Choices(choices) => choices.iter().flat_map(of_choice).collect(),
            Self::Click(_) | Self::BestSlide => Vec::new(),
        }
    }
}

/// Returns the figure's name, if `text` is one figure and nothing more.
pub(in crate::scene) fn lone_figure(text: &str) -> Option<&str> {
    let name = text.strip_prefix('{')?.strip_suffix('}')?;
    if name.contains(['{', '}']) { None } else { Some(name) }
}

fn read_number(value: Value) -> ReadResult<Quiz> {
    Quiz::number(&value.number_or_text()?).ok_or_else(|| value.mistake(message!("scene-answer")))
}

fn read_choices(value: Value) -> ReadResult<Quiz> {
    let choices = value.list()?.into_iter().map(read_choice).collect::<ReadResult<Vec<_>>>()?;
    if !CHOICES.contains(&choices.len()) {
        let (least, most) = CHOICES.into_inner();
        return Err(value.mistake(message!("scene-list-length", least, most)));
    } else if choices.iter().all(|choice| choice.condition.is_none()) {
        return Err(value.mistake(message!("scene-no-right-choice")));
    }
    Ok(Quiz::Choices(choices))
}

fn read_choice(value: Value) -> ReadResult<Choice> {
    if let Ok(text) = value.phrase() {
        return Ok(Choice { text, condition: None });
    }
    let table = value.table(&["text", "if"])?;
    let read_condition = |value: Value| match value.boolean() {
        // A choice that is simply right gets the empty condition, which always holds.
        Ok(true) => Ok(Some(String::new())),
        Ok(false) => Ok(None),
        Err(_) if condition::is_well_formed(value.text()?) => Ok(Some(value.text()?.to_owned())),
        Err(_) => Err(value.mistake(message!("scene-condition"))),
    };
    let condition = table.read("if", read_condition)?.flatten();
    Ok(Choice { text: table.require("text")?.phrase()?, condition })
}

fn write_choice(Choice { text, condition }: &Choice) -> toml::Table {
    let condition = match condition.as_deref() {
        None => false.into(),
        Some("") => true.into(),
        Some(condition) => condition.into(),
    };
    toml::Table::from_iter([("text".into(), text.into()), ("if".into(), condition)])
}

fn read_click(value: Value, subject: Option<&Subject>) -> ReadResult<Quiz> {
    let targets = read_targets(value, subject)?;
    if targets.iter().any(|target| matches!(target, Target::Lane(_) | Target::Line(_))) {
        Err(value.mistake(message!("scene-click")))
    } else {
        Ok(Quiz::Click(targets))
    }
}

fn read_move(value: Value, subject: Option<&Subject>) -> ReadResult<Quiz> {
    value.one_of(&["best"], |name| name)?;
    if has_best_slide(subject) {
        Ok(Quiz::BestSlide)
    } else {
        Err(value.mistake(message!("scene-move")))
    }
}

/// Whether a question can ask for the best slide of `subject`.
pub(in crate::scene) fn has_best_slide(subject: Option<&Subject>) -> bool {
    matches!(
        subject.and_then(Subject::get),
        Some(TileSetup { start: TileStart::Board(_), moves: 1.., .. })
    )
}

/// Checks the figures of each answer against the step that gives them.
pub(in crate::scene) fn check_figures(steps: &[Step]) -> ReadResult<()> {
    for (index, step) in steps.iter().enumerate() {
        let Some(quiz) = &step.quiz else { continue };
        let subject = step.answering_step(steps.get(index + 1)).subject;
        let offset = step.offsets.answer.unwrap_or_default();
        quiz.check_figures(subject.as_ref()).map_err(|cause| Mistake(offset, cause))?;
    }
    Ok(())
}
