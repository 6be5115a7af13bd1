//! Makes a scene of one of the player's own lessons, as it is saved.

use crate::{
    game::{core::*, platform::Shelf},
    message::{Explain, Message, message},
    scene::{FormProblem, Phrase, Scene, Step, StepForm},
    store::{OwnLesson, OwnStep},
};
use std::{collections::HashSet, sync::Arc};

/// A lesson as it plays, with what the editor shows for each of its saved steps.
pub(super) struct BuiltLesson {
    /// A lesson with no steps has a card that says how to add one.
    pub(super) scene: Arc<Scene>,
    /// A step is `None` if it cannot be read, as when it names a script's file that has gone.
    pub(super) steps: Vec<Option<EditedStep>>,
}

/// One step in the editor.
pub(super) struct EditedStep {
    /// The step as it was added.
    pub(super) original: Step,
    pub(super) form: StepForm,
    pub(super) problems: Vec<FormProblem>,
}

impl BuiltLesson {
    pub(super) fn of(lesson: &OwnLesson, shelf: &Shelf, language: Language) -> Self {
        let mut edited: Vec<_> =
            lesson.steps.iter().map(|own| EditedStep::read(own, shelf)).collect();
        // A question depends on the step after it, so the last step is built first.
        let mut steps = Vec::new();
        for step in edited.iter_mut().rev() {
            steps.push(match step {
                Ok(step) => step.build(steps.last()),
                Err(cause) => Step::title_card(Phrase::Any(cause.say(language))),
            });
        }
        steps.reverse();
        give_ids(&mut steps, &lesson.steps);
        if steps.is_empty() {
            let mut card = Step::title_card(Phrase::Any(lesson.title_in(language)));
            card.caption = Some(Phrase::Any(say!(language, "lesson-empty")));
            steps.push(card);
        }
        let mut scene = Scene::with_steps(lesson.title_in(language), steps);
        scene.id = Some(lesson.id.clone());
        Self { scene: scene.into(), steps: edited.into_iter().map(Result::ok).collect() }
    }
}

impl EditedStep {
    fn read(own: &OwnStep, shelf: &Shelf) -> Result<Self, Message> {
        let mut present = read_step(&own.toml)?;
        // A level follows its pack on the map, and its saved copy serves once that has gone.
        if let Some(level) = &mut present.level
            && let Some(latest) = shelf.level(&level.key())
        {
            *level = latest;
        }
        // Of the two states that version 2 kept, the other may have the answer or the step's end.
        let other = own.before_switch.as_deref().map(read_step).transpose()?;
        let original = match other {
            Some(other) if present.quiz.is_none() && (other.quiz.is_some() || !other.asks) => other,
            _ => present.clone(),
        };
        let form = own.form.clone().unwrap_or_else(|| {
            let answered = if present.asks { &present } else { &original };
            let StepForm { answer, explanation, .. } = StepForm::of(answered);
            StepForm { answer, explanation, ..StepForm::of(&present) }
        });
        Ok(Self { original, form, problems: Vec::new() })
    }

    fn build(&mut self, next: Option<&Step>) -> Step {
        let (step, problems) = self.form.build(&self.original, next);
        self.problems = problems;
        step
    }
}

/// Gives each question the id of its saved step. A step that two windows changed is there twice, so
/// its later copy gets another.
fn give_ids(steps: &mut [Step], saved: &[OwnStep]) {
    let mut taken = HashSet::new();
    for (step, own) in steps.iter_mut().zip(saved) {
        let mut id = own.id.clone();
        while !taken.insert(id.clone()) {
            id.push('+');
        }
        step.id = step.quiz.is_some().then_some(id);
    }
}

/// Returns a step as it is saved. One that could not be read back is refused.
pub(super) fn save_step(step: Step) -> Result<OwnStep, Message> {
    let toml = Scene::with_step(String::new(), step).to_toml()?;
    read_step(&toml)?;
    Ok(OwnStep::new(toml))
}

fn read_step(toml: &str) -> Result<Step, Message> {
    let scene =
        Scene::read(message!("my-lesson-name"), toml, None).map_err(|error| error.message())?;
    Ok(scene.steps.into_iter().next().unwrap_or_default())
}
