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

/// The state of the editor for "My lesson". The lesson itself is in the saves.
#[derive(Resource)]
pub(super) struct LessonEditor {
    /// The scene that was last made of the saved steps.
    scene: Option<Arc<Scene>>,
    /// A caption that cannot be used as it was typed: its step's index, its words, and the reason.
    pub(super) mistyped: Option<(usize, String, Message)>,
    pub(super) history: History,
}

/// A change to "My lesson". One that changes a step acts on the step that is open.
#[derive(Clone, Debug)]
pub enum EditRequest {
    /// Opens the lesson, with the side panel in which it is edited.
    Show,
    SetTitle(String),
    SetCaption(String),
    /// Makes the step's caption a question, or its question a caption.
    SetAsks(bool),
    /// Moves the step later by so many places, or earlier if that is negative.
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
    /// Whether the scene that is playing is "My lesson".
    pub(super) fn is_open_in(&self, player: &ScenePlayer) -> bool {
        match (&self.scene, &player.scene) {
            (Some(own), Some(open)) => Arc::ptr_eq(own, open),
            _ => false,
        }
    }
}

/// Returns a step as it is saved: the TOML of a scene with that one step.
fn write_step(step: Step) -> Result<String, Message> {
    Scene::with_step(String::new(), step).to_toml()
}

fn read_step(toml: &str) -> Result<Step, Message> {
    let scene =
        Scene::read(message!("my-lesson-name"), toml, None).map_err(|error| error.message())?;
    Ok(scene.steps.into_iter().next().unwrap_or_default())
}

/// Makes a scene of the saved steps, or returns `None` if there are none.
pub(super) fn scene_of(lesson: &OwnLesson, language: Language) -> Option<Arc<Scene>> {
    // A step can name a script's file that has gone. It then says so, and can still be removed.
    let error_card = |cause: Message| Step::title_card(Phrase::Any(cause.say(language)));
    let steps: Vec<_> =
        lesson.steps.iter().map(|step| read_step(&step.toml).unwrap_or_else(error_card)).collect();
    if steps.is_empty() {
        return None;
    }
    let title = match lesson.title.trim() {
        "" => say!(language, "my-lesson"),
        title => title.into(),
    };
    Some(Scene::with_steps(title, steps).into())
}

fn add_step(
    In(Open(step)): In<Open<Step>>,
    mut lesson: ResMut<Saved<OwnLesson>>,
    mut editor: ResMut<LessonEditor>,
    mut commands: Commands,
) -> RequestResult {
    let toml = write_step(step)?;
    // A step that cannot be read back is refused now, and never saved.
    read_step(&toml)?;
    lesson.steps.push(OwnStep::new(toml));
    let added = lesson.steps.len() - 1;
    editor.history.record(&lesson, added, None);
    commands.request(EditRequest::Show);
    // A step beyond the end stands for the last one.
    commands.request(SceneRequest::GoTo(usize::MAX));
    Ok(())
}

/// Records an import as an edit that can be undone, and shows its steps if the lesson is open.
fn show_imported_steps(
    _: In<SavesImported>,
    lesson: Res<Saved<OwnLesson>>,
    mut editor: ResMut<LessonEditor>,
    player: Res<ScenePlayer>,
    language: Res<CurrentLanguage>,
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
    let present = read_step(&own.toml)?;
    if present.asks == asks {
        return Ok(());
    }
    let mut step = match &own.before_switch {
        Some(toml) => read_step(toml)?,
        None => present.clone(),
    };
    if step.asks != asks {
        step.set_asks(asks);
    }
    step.caption = present.caption;
    if asks && step.caption.is_none() {
        step.caption = Some(Phrase::Any(String::new()));
    }
    let switched = write_step(step)?;
    own.before_switch = Some(std::mem::replace(&mut own.toml, switched));
    Ok(())
}

fn edit(
    In(request): In<EditRequest>,
    mut lesson: ResMut<Saved<OwnLesson>>,
    mut editor: ResMut<LessonEditor>,
    mut player: ResMut<ScenePlayer>,
    mut settings: ResMut<Preferences>,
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
        // The requests below need the lesson to be open at one of its steps.
        _ if !was_open || count == 0 => return Ok(()),
        EditRequest::SetTitle(title) => {
            lesson.title = title;
            typed_in = Some(TextField::Title);
        }
        EditRequest::SetCaption(words) => {
            let mut step = read_step(&lesson.steps[index].toml)?;
            step.set_caption(words.clone());
            if let Err(cause) = step.check_caption() {
                // Until the mistake is mended, the words are saved with their braces as plain text.
                step.set_caption(words.replace('{', "{{"));
                editor.mistyped = Some((index, words, cause));
            }
            lesson.steps[index].toml = write_step(step)?;
            typed_in = Some(TextField::Caption(index));
        }
        EditRequest::SetAsks(asks) => set_asks(&mut lesson.steps[index], asks)?,
        EditRequest::Move(places) => {
            let step = lesson.steps.remove(index);
            index = index.saturating_add_signed(places).min(count - 1);
            lesson.steps.insert(index, step);
        }
        EditRequest::Remove => {
            lesson.steps.remove(index);
        }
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
