//! Works a step out in the background, before it is shown.

use super::shown::Shown;
use crate::{
    game::core::*,
    message::Message,
    progress::ProgressToken,
    scene::{PreparedStep, Question, Scene, Step},
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Asks for a step's searches and sorts, and for the questions around it.
#[derive(Serialize, Deserialize)]
struct PrepareStep {
    step: Step,
    /// The steps around it.
    nearby: Scene,
    /// The place in `nearby` of the question that it asks.
    asks: Option<usize>,
    /// The place in `nearby` of the question that it answers.
    answers: Option<usize>,
}

/// What [`PrepareStep`] has worked out.
#[derive(Serialize, Deserialize)]
pub struct WorkedOut {
    prepared: PreparedStep,
    asked: Option<Question>,
    answered: Option<Question>,
}

impl Task for PrepareStep {
    type Output = WorkedOut;

    fn run(self, token: &ProgressToken) -> WorkedOut {
        let question = |place| self.nearby.question(place, token);
        WorkedOut {
            prepared: self.step.prepare(token),
            asked: self.asks.and_then(question),
            answered: self.answers.and_then(question),
        }
    }
}

/// A step that is being prepared. Its fields mean what those of [`Shown`] do.
pub struct Preparing {
    pub job: Job<WorkedOut>,
    index: usize,
    step: Step,
    is_stand_in: bool,
    /// The index of the question that it answers.
    question_index: Option<usize>,
    pub(super) is_preview: bool,
}

impl Preparing {
    /// Starts to prepare step `index`, or the stand-in `instead`.
    pub(super) fn start(scene: &Scene, index: usize, instead: Option<Step>) -> Self {
        let is_stand_in = instead.is_some();
        let step = instead.unwrap_or_else(|| scene.steps[index].clone().with_level_words());
        let question_index = if is_stand_in {
            Some(index)
        } else if step.answers {
            index.checked_sub(1)
        } else {
            None
        };
        let (nearby, place) = scene.around(index);
        let job = Job::start(PrepareStep {
            step: step.clone(),
            nearby,
            asks: step.asks.then_some(place),
            answers: question_index.map(|question| place - (index - question)),
        });
        Self { job, index, step, is_stand_in, question_index, is_preview: false }
    }

    /// Returns the step once it is ready, and then clears `slot`.
    pub(super) fn take_ready(slot: &mut Option<Self>) -> Result<Option<Shown>, Message> {
        let Some(result) = slot.as_mut().and_then(|it| it.job.poll()) else { return Ok(None) };
        slot.take().map(|preparing| Ok(preparing.into_shown(result?))).transpose()
    }

    fn into_shown(self, WorkedOut { prepared, asked, answered }: WorkedOut) -> Shown {
        Shown {
            index: self.index,
            step: self.step,
            is_stand_in: self.is_stand_in,
            prepared: Arc::new(prepared),
            asked,
            answered: self.question_index.zip(answered),
            // A preview's words do not wait for it to play.
            has_played: self.is_preview,
            is_preview: self.is_preview,
            actions: None,
        }
    }
}
