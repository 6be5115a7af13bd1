//! "My lesson": steps that a teacher adds from any screen, and then captions and orders.

use super::history::{History, TextField};
use crate::{
    game::{
        core::*,
        platform::{SavesImported, saved_document},
        scene::{ScenePlayer, SceneRequest},
    },
    message::{Explain, Message, message},
    scene::{Phrase, Scene, Step},
    store::{OwnLesson, OwnStep},
};
use bevy::prelude::*;
use std::sync::Arc;

#[derive(Resource)]
pub(super) struct LessonEditor {
    /// The scene that was last made of the saved steps.
    scene: Option<Arc<Scene>>,
    /// A step's index, its caption as typed, and why that cannot be used so.
    pub(super) mistyped: Option<(usize, String, Message)>,
    pub(super) history: History,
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
    Undo,
    Redo,
}

impl Request for EditRequest {}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(saved_document::<OwnLesson>);
    let history = History::starting_with(app.world().resource::<Saved<OwnLesson>>().0.clone());
    app.insert_resource(LessonEditor { scene: None, mistyped: None, history });
    app.add_request(add_step).add_request(edit).add_request(show_imported_steps);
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

pub(super) fn scene_of(lesson: &OwnLesson, language: Language) -> Option<Arc<Scene>> {
    // A step can name a script's file that has gone. It then says so, and can still be removed.
    let card = |cause: Message| Step::title_card(Phrase::Any(cause.say(language)));
    let steps: Vec<_> =
        lesson.steps.iter().map(|step| read(&step.toml).unwrap_or_else(card)).collect();
    let title = match lesson.title.trim() {
        "" => say!(language, "my-lesson"),
        title => title.into(),
    };
    (!steps.is_empty()).then(|| Scene::with_steps(title, steps).into())
}

fn add_step(
    In(Open(step)): In<Open<Step>>,
    (mut lesson, mut editor): (ResMut<Saved<OwnLesson>>, ResMut<LessonEditor>),
    mut commands: Commands,
) -> RequestResult {
    let toml = write(step)?;
    read(&toml)?;
    lesson.steps.push(OwnStep::new(toml));
    editor.history.record(&lesson, lesson.steps.len() - 1, None);
    commands.request(EditRequest::Show);
    commands.request(SceneRequest::GoTo(usize::MAX));
    Ok(())
}

fn show_imported_steps(
    _: In<SavesImported>,
    (lesson, mut editor): (Res<Saved<OwnLesson>>, ResMut<LessonEditor>),
    (player, language): (Res<ScenePlayer>, Res<CurrentLanguage>),
    mut commands: Commands,
) -> RequestResult {
    editor.history.record(&lesson, 0, None);
    if editor.is_open_in(&player)
        && let Some(scene) = scene_of(&lesson, language.0)
    {
        editor.scene = Some(Arc::clone(&scene));
        commands.request(SceneRequest::Replace(scene));
    }
    Ok(())
}

/// Makes a caption a question, or a question a caption. Switching back gives the step as it was,
/// with its answer and its end, and with the words that it has by then.
fn set_asks(own: &mut OwnStep, asks: bool) -> RequestResult {
    let present = read(&own.toml)?;
    if present.asks == asks {
        return Ok(());
    }
    let mut step = own.before_switch.as_deref().map_or(Ok(present.clone()), read)?;
    if step.asks != asks {
        step.set_asks(asks);
    }
    step.caption = present.caption.or(asks.then(|| Phrase::Any(String::new())));
    own.before_switch = Some(std::mem::replace(&mut own.toml, write(step)?));
    Ok(())
}

fn edit(
    In(request): In<EditRequest>,
    (mut lesson, mut editor): (ResMut<Saved<OwnLesson>>, ResMut<LessonEditor>),
    (mut player, mut settings): (ResMut<ScenePlayer>, ResMut<Preferences>),
    language: Res<CurrentLanguage>,
    mut commands: Commands,
) -> RequestResult {
    player.put_picture_away();
    let was_open = editor.is_open_in(&player);
    let count = lesson.steps.len();
    let mut index = if was_open { player.step.min(count.saturating_sub(1)) } else { 0 };
    let mut typed_in = None;
    editor.mistyped = None;
    match request {
        EditRequest::Show if count == 0 => return Err(message!("refused-no-own-lesson")),
        EditRequest::Show => settings.details = true,
        EditRequest::Undo | EditRequest::Redo => {
            let history = &mut editor.history;
            let is_undo = matches!(request, EditRequest::Undo);
            let version = if is_undo { history.undo() } else { history.redo() };
            let Some(version) = version else { return Ok(()) };
            lesson.0 = version.lesson;
            index = version.step;
        }
        _ if !was_open || count == 0 => return Ok(()),
        EditRequest::SetTitle(title) => {
            lesson.title = title;
            typed_in = Some(TextField::Title);
        }
        EditRequest::SetCaption(words) => {
            let mut step = read(&lesson.steps[index].toml)?;
            step.set_caption(words.clone());
            if let Err(cause) = step.check_caption() {
                step.set_caption(words.replace('{', "{{"));
                editor.mistyped = Some((index, words, cause));
            }
            lesson.steps[index].toml = write(step)?;
            typed_in = Some(TextField::Caption(index));
        }
        EditRequest::SetAsks(asks) => set_asks(&mut lesson.steps[index], asks)?,
        EditRequest::Move(places) => {
            let step = lesson.steps.remove(index);
            index = index.saturating_add_signed(places).min(count - 1);
            lesson.steps.insert(index, step);
        }
        EditRequest::Remove => _ = lesson.steps.remove(index),
    }
    editor.history.record(&lesson, index, typed_in);
    editor.scene = scene_of(&lesson, language.0);
    match editor.scene.clone() {
        Some(scene) if was_open => commands.request(SceneRequest::Replace(scene)),
        Some(scene) => commands.request(SceneRequest::Interrupt(scene)),
        None if was_open => commands.request(SceneRequest::End),
        None => {}
    }
    if was_open {
        player.step = index;
    }
    commands.request(super::SCREEN);
    Ok(())
}
