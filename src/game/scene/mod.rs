//! Playing a scene, such as a lesson, one step at a time. The window and recordings both use this.
//!
//! It knows no kind of step: it spawns an empty session, and [`ShowStep`] asks others to fill it.

mod answer_strip;
mod captions;
mod marked_up;
mod pointing;
mod preparing;
mod quiz;
mod shown;
mod stepping;
mod subjects;
mod title_card;

use super::core::*;
use crate::scene::{Scene, Step};
use bevy::prelude::*;
use preparing::Preparing;
use quiz::Replies;
use shown::Shown;
use std::{collections::BTreeMap, sync::Arc};
pub use {
    answer_strip::{AnswerStrip, choice_places, strip_rows},
    pointing::{outline, places_of},
    quiz::{QuizRequest, Replied, Reply},
};

/// The screen on which scenes play.
pub const SCREEN: Screen = Screen("lessons");

/// The scene that is open, the step that it has reached, and the learner's answers so far.
#[derive(Resource, Default)]
pub struct ScenePlayer {
    pub scene: Option<Arc<Scene>>,
    /// The index of the step that was asked for. One past the last step is the score card.
    pub step: usize,
    /// The screen to go back to at the end, if the scene is only a picture, such as a search tree.
    came_from: Option<Screen>,
    /// The lesson that waits until this scene ends.
    waiting: Option<Box<ScenePlayer>>,
    /// The step on screen. It stays there until the next one is prepared.
    shown: Option<Shown>,
    /// The next step. Dropping it cancels the searches of a step that is skipped.
    pub preparing: Option<Preparing>,
    pub replies: Replies,
}

/// Who is watching, which decides how a question is answered.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Audience {
    /// One person, who answers each question.
    #[default]
    Learner,
    /// A class, whose teacher reveals each answer.
    Class,
    /// The viewers of a recording, who cannot answer.
    Film { step_numbers: bool },
}

/// A request to open a scene, to move through its steps, or to end it.
#[derive(Clone, Debug)]
pub enum SceneRequest {
    Begin(Arc<Scene>),
    /// Begins a scene with the replies of an earlier visit, by the index of their step.
    Resume(Arc<Scene>, BTreeMap<usize, Reply>),
    /// Begins a scene, while the lesson that is open waits for its end.
    Interrupt(Arc<Scene>),
    /// As `Interrupt`, for a scene that is only a picture. Its end leads back to this screen.
    ShowPicture(Arc<Scene>),
    /// Swaps in another version of the scene, and stays at the same step.
    Replace(Arc<Scene>),
    /// Shows an author's latest version of a step, or of its answer, with none of its words held
    /// back. If only the words have changed, the picture plays on.
    Preview {
        scene: Arc<Scene>,
        step: usize,
        shows_answer: bool,
    },
    /// Goes on by one step. Past the last step, the scene ends.
    Next,
    Back,
    GoTo(usize),
    End,
}

impl Request for SceneRequest {}

impl ScenePlayer {
    pub fn shown(&self) -> Option<&Step> {
        self.shown.as_ref().map(|shown| &shown.step)
    }

    /// The answer to the question on screen, while that is still being asked.
    pub fn open_answer(&self) -> Option<&crate::scene::Answer> {
        self.shown.as_ref()?.open_answer()
    }

    /// Returns the step on screen, in a form that means the same in another lesson.
    pub fn shown_as_standalone(&self) -> Option<Step> {
        let shown = self.shown.as_ref()?;
        if shown.is_stand_in {
            return Some(shown.step.clone());
        }
        self.scene.as_ref()?.standalone_step(shown.index)
    }

    /// Returns the step's own caption as it reads at the step's end, without its markup.
    pub fn caption(&self, language: Language) -> Option<String> {
        self.shown.as_ref()?.final_caption(language)
    }

    /// The words that are on screen now.
    pub fn subtitle(&self, language: Language) -> Option<String> {
        self.shown.as_ref()?.subtitle(language)
    }

    /// The title of the chapter that the step opens, if it opens one.
    pub fn chapter(&self, language: Language) -> Option<String> {
        self.shown.as_ref()?.chapter(language)
    }

    /// Ends a scene that is only a picture, so that any lesson that waits behind it is open again.
    pub fn put_picture_away(&mut self) {
        if self.came_from.is_some() {
            self.end();
        }
    }

    /// Opens `scene` in place of all that is open. The old step shows until the first is prepared.
    fn begin(&mut self, scene: Arc<Scene>) {
        *self = Self { scene: Some(scene), shown: self.shown.take(), ..default() };
    }

    /// Opens `scene`, and keeps any open lesson waiting until it ends.
    fn interrupt(&mut self, scene: Arc<Scene>) {
        self.put_picture_away();
        let lesson = Self { shown: None, preparing: None, ..std::mem::take(self) };
        self.waiting = if lesson.scene.is_some() { Some(Box::new(lesson)) } else { None };
        self.scene = Some(scene);
    }

    /// Ends the scene, and goes on with the lesson that waited for it.
    fn end(&mut self) {
        *self = self.waiting.take().map(|lesson| *lesson).unwrap_or_default();
        if self.scene.as_ref().is_some_and(|scene| self.step < scene.steps.len()) {
            self.prepare(self.step, None);
        }
    }

    /// Makes a step that answers the question on screen, if the scene has no such step of its own.
    fn unplayed_answer(&self) -> Option<Step> {
        let shown = self.shown.as_ref().filter(|shown| !shown.is_stand_in)?;
        self.scene.as_ref()?.answer_step(shown.index)
    }

    /// Starts to prepare step `index`, or to show `instead` in its place.
    fn prepare(&mut self, index: usize, instead: Option<Step>) {
        let Some(scene) = self.scene.clone() else { return };
        self.step = index;
        self.preparing = Some(Preparing::start(&scene, index, instead));
    }

    /// Starts to prepare what [`SceneRequest::Preview`] asks for.
    fn preview(&mut self, scene: Arc<Scene>, step: usize, shows_answer: bool) {
        let index = step.min(scene.steps.len() - 1);
        let instead = if shows_answer { scene.answer_step(index) } else { None };
        self.scene = Some(Arc::clone(&scene));
        self.step = index;
        self.replies = default();
        let mut preparing = Preparing::start(&scene, index, instead);
        preparing.is_preview = true;
        self.preparing = Some(preparing);
    }
}

/// The systems that draw a step's words and arrows. What is drawn after them lies on top.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Explaining;

pub fn plugin(app: &mut App) {
    let explain = (pointing::draw, captions::draw).chain().in_set(Explaining);
    let on_screen = (
        captions::make_room.in_set(Phase::Prepare),
        shown::follow_playhead.in_set(Phase::Rules),
        explain.in_set(Phase::Explain),
    );
    app.add_plugins(subjects::plugin)
        .init_resource::<AnswerStrip>()
        .init_resource::<ScenePlayer>()
        .init_resource::<Audience>()
        .add_request(stepping::change_step)
        .add_request(quiz::answer)
        .add_systems(Update, stepping::show_prepared_step.pipe(show_problem).in_set(Phase::Input))
        .add_systems(Update, on_screen.run_if(in_state(SCREEN)));
}
