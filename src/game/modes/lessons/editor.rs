//! "My lesson": steps that a teacher adds from any screen, and then captions and orders.

use crate::{
    game::{
        core::*,
        platform::saved_document,
        scene::{ScenePlayer, SceneRequest},
    },
    message::{Explain, Message, message},
    scene::{Phrase, Scene, Step},
    store::OwnLesson,
};
use bevy::prelude::*;
use std::sync::Arc;

#[derive(Resource, Default)]
pub(super) struct LessonEditor {
    /// The scene that was last made of the saved steps.
    scene: Option<Arc<Scene>>,
    /// A step's index, its caption as typed, and why that cannot be used so.
    pub(super) mistyped: Option<(usize, String, Message)>,
    /// The step that was last removed, and where it stood.
    pub(super) removed: Option<(usize, String)>,
}

/// Each acts on the step that is open.
#[derive(Clone, Debug)]
pub enum EditRequest {
    Show,
    SetTitle(String),
    SetCaption(String),
    SetAsks(bool),
    /// By so many places.
    Move(isize),
    Remove,
    PutBack,
}

impl Request for EditRequest {}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(saved_document::<OwnLesson>).init_resource::<LessonEditor>();
    app.add_request(add_step).add_request(edit);
}

impl LessonEditor {
    pub(super) fn is_open_in(&self, player: &ScenePlayer) -> bool {
        self.scene
            .as_ref()
            .zip(player.scene.as_ref())
            .is_some_and(|(own, open)| Arc::ptr_eq(own, open))
    }
}

fn write(step: Step) -> Result<String, Message> {
    Scene::with_step(String::new(), step).to_toml()
}

fn read(toml: &str) -> Result<Step, Message> {
    let scene =
        Scene::read(message!("my-lesson-name"), toml, None).map_err(|error| error.message())?;
    Ok(scene.steps.into_iter().next().unwrap_or_default())
}

fn scene_of(lesson: &OwnLesson, language: Language) -> Option<Arc<Scene>> {
    // A step can name a script's file that has gone. It then says so, and can still be removed.
    let card = |cause: Message| Step::title_card(Phrase::Any(cause.say(language)));
    let steps: Vec<_> = lesson.steps.iter().map(|toml| read(toml).unwrap_or_else(card)).collect();
    let title = match lesson.title.trim() {
        "" => say!(language, "my-lesson"),
        title => title.into(),
    };
    (!steps.is_empty()).then(|| Scene::with_steps(title, steps).into())
}

fn add_step(
    In(Open(step)): In<Open<Step>>,
    mut lesson: ResMut<Saved<OwnLesson>>,
    mut commands: Commands,
) -> Outcome {
    let toml = write(step)?;
    read(&toml)?;
    lesson.steps.push(toml);
    commands.request(EditRequest::Show);
    commands.request(SceneRequest::GoTo(usize::MAX));
    Ok(())
}

fn edit(
    In(request): In<EditRequest>,
    (mut lesson, mut editor): (ResMut<Saved<OwnLesson>>, ResMut<LessonEditor>),
    (mut player, mut settings): (ResMut<ScenePlayer>, ResMut<Preferences>),
    language: Res<CurrentLanguage>,
    mut commands: Commands,
) -> Outcome {
    let (was_open, count) = (editor.is_open_in(&player), lesson.steps.len());
    let mut index = if was_open { player.step.min(count.saturating_sub(1)) } else { 0 };
    editor.mistyped = None;
    match request {
        EditRequest::Show if count == 0 => return Err(message!("refused-no-own-lesson")),
        EditRequest::Show => settings.details = true,
        EditRequest::PutBack => {
            let Some((place, step)) = editor.removed.take() else { return Ok(()) };
            index = place.min(count);
            lesson.steps.insert(index, step);
        }
        _ if !was_open || count == 0 => return Ok(()),
        EditRequest::SetTitle(title) => lesson.title = title,
        EditRequest::SetCaption(words) => {
            let mut step = read(&lesson.steps[index])?;
            step.set_caption(language.0, words.clone());
            if let Err(cause) = step.check_caption() {
                step.set_caption(language.0, words.replace('{', "{{"));
                editor.mistyped = Some((index, words, cause));
            }
            lesson.steps[index] = write(step)?;
        }
        EditRequest::SetAsks(asks) => {
            let mut step = read(&lesson.steps[index])?;
            step.set_asks(asks);
            lesson.steps[index] = write(step)?;
        }
        EditRequest::Move(places) => {
            let step = lesson.steps.remove(index);
            index = index.saturating_add_signed(places).min(count - 1);
            lesson.steps.insert(index, step);
        }
        EditRequest::Remove => editor.removed = Some((index, lesson.steps.remove(index))),
    }
    editor.scene = scene_of(&lesson, language.0);
    player.step = index;
    match editor.scene.clone() {
        Some(scene) if was_open => commands.request(SceneRequest::Replace(scene)),
        Some(scene) => commands.request(SceneRequest::Begin(scene)),
        None => commands.request(SceneRequest::End),
    }
    commands.request(super::SCREEN);
    Ok(())
}
