//! Playing a scene, such as a lesson, one step at a time. The window and recordings both use this.
//!
//! It knows no kind of step: it spawns an empty session, and [`ShowStep`] asks others to fill it.

mod answer_strip;
mod captions;
mod pointing;
mod quiz;

mod shown;
mod subjects;
mod title_card;

use super::core::*;
use crate::scene::{Scene, Step};
use bevy::prelude::*;
use quiz::Replies;
use shown::Shown;
use std::sync::Arc;
pub use {
    answer_strip::{AnswerStrip, choice_places, strip_rows},
    quiz::QuizRequest,
};

/// The screen on which scenes play.
pub const SCREEN: Screen = Screen("lessons");

#[derive(Resource, Default)]
pub struct ScenePlayer {
    pub scene: Option<Arc<Scene>>,
    /// The step that was asked for. One past the last is the score.
    pub step: usize,
    /// Set if the scene is only a picture, such as a search tree: the screen to go to when it ends.
    came_from: Option<Screen>,
    /// The lesson that waits until this scene ends.
    waiting: Option<Box<ScenePlayer>>,
    /// The step on screen. It stays there until the next one is prepared.
    shown: Option<Shown>,
    /// Dropping it cancels the searches of a step that is skipped.
    pub preparing: Option<Job<Shown>>,
    pub replies: Replies,
}

/// Who is watching, which decides how a question is answered.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Audience {
    #[default]
    Learner,
    /// The teacher reveals the answer.
    Class,
    Film {
        step_numbers: bool,
    },
}

#[derive(Clone, Debug)]
pub enum SceneRequest {
    Begin(Arc<Scene>),
    /// Begins a scene, while the lesson that is open waits for its end.
    Interrupt(Arc<Scene>),
    /// As `Interrupt`, for a scene that is only a picture. Its end leads back to this screen.
    ShowPicture(Arc<Scene>),
    /// Another version of the scene, which stays at its step.
    Replace(Arc<Scene>),
    /// Past the last step, the scene ends.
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

    /// The step on screen, in a form that means the same in another lesson.
    pub fn shown_as_standalone(&self) -> Option<Step> {
        let shown = self.shown.as_ref()?;
        if shown.is_stand_in {
            return Some(shown.step.clone());
        }
        self.scene.as_ref()?.standalone_step(shown.index)
    }

    /// The step's own caption as it ends, without its marks.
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

    fn interrupt(&mut self, scene: Arc<Scene>) {
        self.put_picture_away();
        let lesson = Self { shown: None, preparing: None, ..std::mem::take(self) };
        self.waiting = lesson.scene.is_some().then(|| lesson.into());
        self.scene = Some(scene);
    }

    /// Ends the scene, and goes on with the lesson that waited for it.
    fn end(&mut self) {
        *self = self.waiting.take().map(|lesson| *lesson).unwrap_or_default();
        if self.scene.as_ref().is_some_and(|scene| self.step < scene.steps.len()) {
            self.prepare(self.step, None);
        }
    }

    /// A step that answers the question on screen, if the scene has none.
    fn unplayed_answer(&self) -> Option<Step> {
        let shown = self.shown.as_ref().filter(|shown| !shown.is_stand_in)?;
        self.scene.as_ref()?.answer_step(shown.index)
    }

    /// Starts to prepare step `index`, or to show `instead` in its place.
    fn prepare(&mut self, index: usize, instead: Option<Step>) {
        let Some(scene) = self.scene.clone() else { return };
        self.step = index;
        self.preparing =
            Some(Job::start(move |token| Shown::prepare(&scene, index, instead, token)));
    }
}

pub fn plugin(app: &mut App) {
    let explain = (pointing::draw, captions::draw).chain();
    let on_screen = (
        captions::make_room.in_set(Phase::Prepare),
        shown::follow_playhead.in_set(Phase::Rules),
        explain.in_set(Phase::Explain),
    );
    app.add_plugins(subjects::plugin)
        .init_resource::<AnswerStrip>()
        .init_resource::<ScenePlayer>()
        .init_resource::<Audience>()
        .add_request(change_step)
        .add_request(quiz::answer)
        .add_systems(Update, show_prepared_step.pipe(show_problem).in_set(Phase::Input))
        .add_systems(Update, on_screen.run_if(in_state(SCREEN)));
}

fn change_step(
    In(request): In<SceneRequest>,
    mut player: ResMut<ScenePlayer>,
    (audience, screen): (Res<Audience>, Res<State<Screen>>),
    mut commands: Commands,
) -> RequestResult {
    let is_settled = player.preparing.is_none() && *screen == SCREEN;
    let is_holding_back = is_settled && player.shown.as_ref().is_some_and(Shown::is_holding_back);
    let last = |scene: &Scene| scene.steps.len().saturating_sub(1);
    let step = match request {
        SceneRequest::Begin(scene) => {
            *player = ScenePlayer { scene: Some(scene), shown: player.shown.take(), ..default() };
            commands.request(SCREEN);
            0
        }
        SceneRequest::Interrupt(scene) => {
            player.interrupt(scene);
            commands.request(SCREEN);
            0
        }
        SceneRequest::ShowPicture(scene) => {
            player.interrupt(scene);
            player.came_from = Some(**screen);
            commands.request(SCREEN);
            0
        }
        SceneRequest::Replace(scene) => {
            player.replies = default();
            let step = player.step.min(last(&scene));
            player.scene = Some(scene);
            step
        }
        SceneRequest::Next
            if !player.replies.typed.is_empty() && player.awaited(*audience).is_some() =>
        {
            commands.request(QuizRequest::Enter);
            return Ok(());
        }
        // Going on at once would skip the answer.
        SceneRequest::Next if is_holding_back => {
            commands.request(PlaybackRequest::ToEnd);
            player.shown.iter_mut().for_each(|shown| shown.has_played = true);
            return Ok(());
        }
        SceneRequest::Next
            if let Some(answer) = player.unplayed_answer().filter(|_| is_settled) =>
        {
            let index = player.step;
            player.prepare(index, Some(answer));
            return Ok(());
        }
        SceneRequest::Next => player.step + 1,
        SceneRequest::Back
            if player.shown.as_ref().is_some_and(|it| it.is_stand_in) && is_settled =>
        {
            player.step
        }
        SceneRequest::Back => player.step.saturating_sub(1),
        SceneRequest::GoTo(step) => step.min(player.scene.as_deref().map_or(0, last)),
        SceneRequest::End => usize::MAX,
    };
    let count = player.scene.as_ref().map_or(0, |scene| scene.steps.len());
    player.replies.typed.clear();
    if step < count {
        player.prepare(step, None);
        return Ok(());
    }
    commands.replace_session(SCREEN);
    if step == count && *audience == Audience::Learner && player.replies.has_guesses() {
        player.step = step;
        player.shown = None;
        player.preparing = None;
        return Ok(());
    }
    if let Some(back) = player.came_from
        && *screen == SCREEN
    {
        commands.request(back);
    }
    player.end();
    Ok(())
}

fn show_prepared_step(
    mut player: ResMut<ScenePlayer>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> RequestResult {
    if let Some(job) = &player.preparing {
        activity.wait_for_work();
        activity.list_job("work-preparing", SCREEN, job);
        // A step with half of its answers cannot be shown.
        if job.token.is_cancelled() {
            commands.request(SceneRequest::End);
            return Ok(());
        }
    }
    let Some(shown) = Job::take_result(&mut player.preparing)? else { return Ok(()) };
    debug!(step = player.step + 1, "step opened");
    let entity = commands.replace_session(SCREEN).insert(HoldsBackResult).id();
    commands.trigger(ShowStep {
        entity,
        step: Arc::clone(&shown.prepared),
        speed: shown.step.speed,
    });
    player.replies.note(&shown);
    player.shown.insert(shown).prepared.problem.clone().map_or(Ok(()), Err)
}
