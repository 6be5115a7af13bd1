//! The lessons' screen: choosing a lesson and going through it. `game::scene` plays the steps.

mod answer_buttons;
mod editor;

mod level_step;
mod list;
mod panel;
mod reload;
mod saved_answers;
mod score_card;
mod thumbnail;

pub use crate::game::scene::SCREEN;
use crate::{
    game::{
        core::*,
        platform::Shelf,
        scene::{Audience, QuizRequest, ScenePlayer, SceneRequest},
        ui::*,
    },
    message::message,
    scene::{Answer, ContestSetup, Scene, SearchSetup, Step, Subject},
    store::{Answers, OwnLessons},
};
use bevy::prelude::*;
use std::sync::Arc;
#[cfg(test)]
pub use {editor::EditRequest, list::SCENES};

/// Opens a copy of the step's board or field on the screen where it can be changed, or else
/// the step's level.
#[derive(Clone, Debug)]
pub struct TryStep;

impl Request for TryStep {}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(ScreenInfo::new(SCREEN, ImportKind::Lesson, keys))
        .add_panel(Slot::Actions(SCREEN), panel::actions)
        .add_panel(Slot::Controls(SCREEN), panel::show)
        .add_panel(Slot::Overlay(SCREEN), list::show)
        .add_panel(Slot::Overlay(SCREEN), answer_buttons::show)
        .add_panel(Slot::Overlay(SCREEN), level_step::show)
        .add_panel(Slot::Overlay(SCREEN), score_card::show)
        .add_plugins(editor::plugin)
        .add_observer(saved_answers::save)
        .add_request(try_step)
        .add_request(open_lesson)
        .add_request(open_subject)
        .add_systems(Update, reload::reload_changed_file.pipe(show_problem).in_set(Phase::Input))
        .add_systems(Update, choose_audience.in_set(Phase::Playback))
        .add_systems(Update, update_screen_info.in_set(Phase::Draw));
}

fn keys() -> Vec<Shortcut> {
    use {
        KeyCode::*,
        SceneRequest::{Back, Next},
    };
    vec![
        Shortcut::new(
            "key-next-step",
            [Space, ArrowRight, ArrowDown, PageDown].map(|key| (key, Next)),
        ),
        Shortcut::new("key-last-step", [ArrowLeft, ArrowUp, PageUp].map(|key| (key, Back))),
        Shortcut::one("key-try", KeyT, TryStep),
    ]
}

/// Returns the keys for a question whose answer is typed. The digits then answer, and do not change
/// the screen.
fn keys_for_typing() -> Vec<Shortcut> {
    let typing = |letter| (UsualKey::Symbol(letter), QuizRequest::Type(letter));
    let digits = Shortcut::new("key-answer", answer_buttons::NUMBER_KEYS.chars().map(typing));
    let erase = Shortcut::one("key-erase", KeyCode::Backspace, QuizRequest::Erase).repeating();
    [digits, erase].into_iter().chain(keys()).collect()
}

/// Returns the keys for a question whose answer is a slide. The arrows then answer, and do not
/// change the step.
fn keys_for_sliding() -> Vec<Shortcut> {
    let arrows = Shortcut::directions("key-slide", ARROWS, QuizRequest::slide);
    [arrows].into_iter().chain(keys()).collect()
}

fn choose_audience(presenting: Res<Presenting>, mut audience: ResMut<Audience>) {
    *audience = if presenting.0 { Audience::Class } else { Audience::Learner };
}

fn try_step(_: In<TryStep>, player: Res<ScenePlayer>, mut commands: Commands) -> RequestResult {
    if let Some(play) = level_step::play(&player) {
        commands.request(Open(play));
        return Ok(());
    }
    let subject = player.shown().and_then(Step::subject_to_try);
    let subject = subject.ok_or_else(|| message!("refused-nothing-to-try"))?;
    commands.request(Open(subject));
    Ok(())
}

/// A search and a contest have no screen of their own, so they open as scenes.
fn open_subject(
    In(Open(subject)): In<Open<Subject>>,
    language: Res<CurrentLanguage>,
    mut commands: Commands,
) -> RequestResult {
    if subject.get::<SearchSetup>().is_some() || subject.get::<ContestSetup>().is_some() {
        let scene = Scene::of(subject.title(language.0), subject).titled();
        commands.request(SceneRequest::ShowPicture(scene.into()));
    }
    Ok(())
}

/// Begins a scene. A link to the player's own lesson, as after a reload, opens where it can be
/// edited.
fn open_lesson(
    In(Open(scene)): In<Open<Arc<Scene>>>,
    own: Res<Saved<OwnLessons>>,
    answers: Res<Saved<Answers>>,
    shelf: Res<Shelf>,
    language: Res<CurrentLanguage>,
    mut commands: Commands,
) -> RequestResult {
    if scene.file().is_none()
        && let Some(id) = editor::id_of_copy(&scene, &own, &shelf, language.0)
    {
        commands.request(editor::EditRequest::Choose(id));
    } else {
        let replies = saved_answers::recall(&scene, &answers);
        commands.request(SceneRequest::Resume(scene, replies));
    }
    Ok(())
}

/// Fits the screen's keys and swipe to the question that is open. While a lesson is unfinished, it
/// also has the workshop offer a way back to the lesson, and makes Back close the lesson.
fn update_screen_info(
    player: Res<ScenePlayer>,
    audience: Res<Audience>,
    mut screens: ResMut<Screens>,
) {
    for info in screens.all.iter_mut().filter(|info| info.screen == SCREEN) {
        info.return_label = player.scene.as_ref().map(|_| "back-to-lesson");
        let awaited = player.awaited(*audience);
        info.keys = match awaited {
            Some(Answer::Number(_) | Answer::Choices(_)) => keys_for_typing,
            Some(Answer::Slides(_)) => keys_for_sliding,
            _ => keys,
        };
        let swipe: fn(_) -> _ = |slide| QuizRequest::slide(slide).into();
        info.swipe = matches!(awaited, Some(Answer::Slides(_))).then_some(swipe);
        info.back =
            if player.scene.is_some() { || SceneRequest::End.into() } else { || HOME.into() };
    }
}
