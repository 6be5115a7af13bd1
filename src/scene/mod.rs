//! Scenes: lessons, saved races and videos are all a list of steps in one TOML format, which
//! `docs/scenes.md` describes. Nothing here knows about Bevy.
//!
//! What a step shows is its [`Subject`]. Each kind of subject is one module in [`kinds`], and the
//! other modules work with any kind.

mod context;
mod film;
mod form;
mod kinds;
mod lane_looks;
mod lessons;
mod levels;
pub(crate) mod markup;
mod moment;
mod notes;
mod pacing;
mod phrase;
mod plurals;
mod pointing;
mod preparing;
mod question;
mod reading;
mod source;
mod target;
#[cfg(test)]
mod tests;

mod writing;

use crate::pack::PackLevel;
pub(crate) use crate::phrase::Phrase;
pub(crate) use film::LONGEST_FILM_SECONDS;
pub(crate) use form::{
    AnswerForm, AnswerKind, FormPart, FormProblem, OfferedFigure, StepForm, Words,
};
pub(crate) use kinds::{
    Subject,
    board::{
        Contest, ContestSetup, PlayedGame, SearchSetup, Slides, TileSetup, TileStart, TileView,
    },
    field::{Clock, FarmPart, FarmSetup, FarmView, Grid, Results, TrialResults},
};
pub(crate) use lane_looks::{Colour, LaneLooks, MOST_LANES};
pub(crate) use lessons::{LESSONS, Lesson};
use moment::{Moment, RunPosition};
pub(crate) use pacing::Shot;
pub(crate) use pointing::Pointing;
pub(crate) use preparing::PreparedStep;
pub(crate) use question::{Answer, Choice, Guess, KeyedQuestion, Question, Quiz};
pub(crate) use reading::SceneError;
use serde::{Deserialize, Serialize};
use source::{KeyOffsets, Source};
use std::{ops::Range, path::PathBuf};
pub(crate) use target::Target;

/// The version of the file format.
const VERSION: u32 = 1;

/// A titled list of steps: a lesson, a saved race or game, or the plan of a video.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Scene {
    /// What answers to it are saved under, in place of its title.
    pub(crate) id: Option<String>,
    pub(crate) title: Phrase,
    /// The steps in the order of play. There is always at least one.
    pub(crate) steps: Vec<Step>,
    /// The file that it was read from, if any.
    #[serde(skip)]
    source: Option<Source>,
    /// How many title cards were put in front of the steps that the author wrote.
    pub(crate) cards_added: usize,
    /// Whether the levels that it carries are written without their solutions.
    hides_solutions: bool,
    /// Whether it came in a link, so that an address which holds it gives nothing new away.
    pub(crate) came_by_link: bool,
}

/// One part of a scene: what it shows, which stretch of that it plays, and the words that go with
/// it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Step {
    /// What an answer to its question is saved under.
    pub(crate) id: Option<String>,
    /// Large words above the subject, or alone on a title card.
    pub(crate) heading: Option<Phrase>,
    pub(crate) caption: Option<Phrase>,
    /// Whether the caption asks the class to predict something.
    pub(crate) asks: bool,
    /// How its question is answered, if the question can be.
    pub(crate) quiz: Option<Quiz>,
    /// The step that plays and explains the answer to this step's question, in place of the next
    /// step.
    pub(crate) explanation: Option<Box<Step>>,
    /// Whether it plays the answer to the question before it.
    pub(crate) answers: bool,
    pub(crate) pointing: Option<Pointing>,
    /// A recording of someone who speaks the step, for a video.
    pub(crate) voice: Option<PathBuf>,
    /// What it shows. A title card shows nothing but its words.
    pub(crate) subject: Option<Subject>,
    /// The level that the learner is to solve. Such a step is a card, with no subject.
    pub(crate) level: Option<PackLevel>,
    pub(crate) from: Moment,
    pub(crate) to: Moment,
    /// How many actions (commands or slides) it plays in a second.
    pub(crate) speed: Option<f64>,
    /// How many seconds a video stays on the step once it has played.
    pub(crate) hold: Option<f64>,
    offsets: KeyOffsets,
}

impl Step {
    /// Makes a step that plays `actions` actions of a subject, or all of them if that is `None`.
    pub(crate) fn of(subject: Subject, actions: Option<u32>) -> Self {
        let to = actions.map_or(Moment::End, Moment::After);
        Self { subject: Some(subject), to, ..Self::default() }
    }

    /// Makes a step that shows only `heading`, word for word.
    pub(crate) fn title_card(heading: Phrase) -> Self {
        Self { heading: Some(heading.with_braces_escaped()), ..Self::default() }
    }

    /// Returns the files that the step names besides its scripts: its voice and its picture.
    pub(crate) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let farm = self.subject.as_ref().and_then(Subject::get::<FarmSetup>);
        self.voice.iter().chain(farm.and_then(|farm| farm.picture.as_ref()))
    }

    /// Returns a copy that names none of its [files](Self::files). Colours take a picture's place.
    fn without_files(&self) -> Self {
        let mut step = Self { voice: None, ..self.clone() };
        if let Some(farm) = self.subject.as_ref().and_then(Subject::get::<FarmSetup>)
            && farm.picture.is_some()
        {
            let view = if farm.view == FarmView::Automatic { FarmView::Colours } else { farm.view };
            step.subject = Some(FarmSetup { picture: None, view, ..farm.clone() }.into());
        }
        step.explanation = self.explanation.as_ref().map(|it| Box::new(it.without_files()));
        step
    }

    /// Whether it has neither a subject nor a level.
    fn is_only_words(&self) -> bool {
        self.subject.is_none() && self.level.is_none()
    }

    /// Whether its caption waits for the end of what it plays, so as not to give an answer away. A
    /// step with a voice does not wait, because the speaker sets the timing.
    pub(crate) fn holds_back_caption(&self) -> bool {
        self.answers && !self.asks && self.voice.is_none()
    }

    /// Returns what to open for someone who wants to try the step. A question is opened only as far
    /// as it has played, so that its answer is not given away.
    pub(crate) fn subject_to_try(&self) -> Option<Subject> {
        let subject = self.subject.as_ref()?;
        let until = self.asks.then_some(self.to);
        subject.setup.subject_to_try(until).or_else(|| Some(subject.clone()))
    }
}

impl Scene {
    /// Makes a scene that plays one subject from start to end.
    pub(crate) fn of(title: impl Into<String>, subject: impl Into<Subject>) -> Self {
        Self::with_step(title.into(), Step::of(subject.into(), None))
    }

    pub(crate) fn with_step(title: String, step: Step) -> Self {
        Self::with_steps(title, vec![step])
    }

    /// Makes a scene of `steps`, of which there must be at least one.
    pub(crate) fn with_steps(title: String, mut steps: Vec<Step>) -> Self {
        let mut follows_question = false;
        for step in &mut steps {
            step.answers = follows_question;
            follows_question = step.is_answered_by_next();
        }
        Self {
            id: None,
            title: Phrase::Any(title),
            steps,
            source: None,
            cards_added: 0,
            hides_solutions: false,
            came_by_link: false,
        }
    }

    /// Returns the subject if the scene is one step with no words and no pointing, as a saved race
    /// or game is. A scene with an `id` is a lesson, however short.
    pub(crate) fn lone_subject(&self) -> Option<&Subject> {
        if self.id.is_some() {
            return None;
        }
        match &self.steps[..] {
            [Step { caption: None, heading: None, pointing: None, subject, .. }] => {
                subject.as_ref().filter(|subject| subject.setup.has_own_screen())
            }
            _ => None,
        }
    }

    /// Returns a copy without voice clips and pictures, whose paths mean nothing on another computer.
    pub(crate) fn without_files(&self) -> Self {
        let steps = self.steps.iter().map(Step::without_files);
        Self { steps: steps.collect(), source: None, ..self.clone() }
    }

    /// Returns step `index` with the steps beside it, which its questions need, and its place among
    /// them.
    pub(crate) fn around(&self, index: usize) -> (Self, usize) {
        let first = index.saturating_sub(1);
        let steps = self.steps[first..self.steps.len().min(index + 2)].to_vec();
        (Self { steps, ..Self::with_steps(String::new(), Vec::new()) }, index - first)
    }

    /// Replaces the title, which then has no line in the file.
    pub(crate) fn set_title(&mut self, title: String) {
        self.title = Phrase::Any(title);
        if let Some(source) = &mut self.source {
            source.title_offset = None;
        }
    }

    /// Returns the scene as a video plays it, with its title and with each explanation as a step.
    /// The range says where the `wanted` steps stand in that scene, or covers all of it.
    pub(crate) fn for_video(mut self, wanted: Option<Range<usize>>) -> (Self, Range<usize>) {
        // A step moves on by one place for each explanation before it.
        let unfolded = |index: usize| {
            let earlier = self.steps.iter().take(index);
            index + earlier.filter(|step| step.explanation.is_some()).count()
        };
        let wanted = wanted.map(|steps| unfolded(steps.start)..unfolded(steps.end));
        self.unfold_explanations();
        // Nobody can solve a level in a video, so its step is only a card.
        for step in &mut self.steps {
            *step = Step { level: None, ..std::mem::take(step).with_level_words() };
        }
        let scene = self.titled();
        let steps = match wanted {
            Some(steps) => steps.start + scene.cards_added..steps.end + scene.cards_added,
            None => 0..scene.steps.len(),
        };
        (scene, steps)
    }

    /// Shows the title over a lone picture, or on a card before a lesson. A scene that has its own
    /// headings is left alone.
    pub(crate) fn titled(mut self) -> Self {
        if self.steps.iter().any(|step| step.heading.is_some()) {
            return self;
        }
        let card = Step::title_card(self.title.clone());
        match &mut self.steps[..] {
            [only] if only.caption.is_none() => only.heading = card.heading,
            _ => {
                self.steps.insert(0, card);
                self.cards_added = 1;
            }
        }
        self
    }
}
