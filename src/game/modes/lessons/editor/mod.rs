//! The lesson editor: steps that a teacher adds from any screen, and then writes on and orders.
//!
//! The lessons are in the saves. After each edit the current one is built again, and the picture
//! shows the step as a learner will see it.

mod answer_panel;
mod built_lesson;
mod fields;
mod history;
mod lesson_panel;
mod level_dialog;
mod picking;
mod step_panel;

use super::SCREEN;
use crate::{
    game::{
        core::*,
        modes::homework::LessonList,
        platform::{SavesImported, Shelf, saved_document},
        scene::{Explaining, ScenePlayer, SceneRequest},
        ui::{AddScreen, Slot},
    },
    scene::{FormPart, Scene, Step, StepForm, Target},
    store::OwnLessons,
};
use bevy::{ecs::system::SystemParam, prelude::*};
use built_lesson::{BuiltLesson, EditedStep, save_step};
use history::{History, Version};
use picking::Picking;
use std::sync::Arc;

/// What the editor shows. The lessons themselves are in the saves.
#[derive(Resource, Default)]
pub(super) struct LessonEditor {
    built: Option<BuiltLesson>,
    /// The index of the step that `part` and `picking` are for.
    step: usize,
    /// The part of a question that is being written.
    part: FormPart,
    /// What a click in the picture points at, while the teacher is pointing.
    picking: Option<Picking>,
    history: History,
    /// The lessons as the last edit left them, so that an import can be told apart and undone.
    known: OwnLessons,
}

/// A change to the player's own lessons. One that changes a step acts on the step that is open.
#[derive(Clone, Debug)]
pub enum EditRequest {
    /// Opens the current lesson, with the side panel in which it is edited.
    Show,
    /// Opens the lesson that has this id.
    Choose(String),
    NewLesson,
    /// Makes a new lesson with the title and the steps of this scene.
    Copy(Arc<Scene>),
    DeleteLesson,
    SetTitle(String),
    /// Puts a new step after the open one.
    Insert(Box<Step>),
    /// Replaces what is written on the step. If that was by typing, `typed_in` names the field.
    Write {
        form: Box<StepForm>,
        typed_in: Option<String>,
    },
    ShowPart(FormPart),
    /// Starts or stops pointing by clicks in the picture.
    Pick(Option<Picking>),
    /// Points at this or makes it a right answer, or else takes that back.
    Toggle(Target),
    /// Moves the step later by so many places, or earlier if that is negative.
    Move(isize),
    Remove,
    Undo,
    Redo,
}

impl Request for EditRequest {}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(saved_document::<OwnLessons>);
    let known = app.world().resource::<Saved<OwnLessons>>().0.clone();
    let pick = picking::draw.run_if(in_state(SCREEN)).in_set(Phase::Explain).after(Explaining);
    app.insert_resource(LessonEditor { known, ..default() })
        .insert_resource(LessonList(all_lessons))
        .add_panel(Slot::Controls(SCREEN), lesson_panel::show)
        .add_request(add_step)
        .add_request(edit)
        .add_request(show_imported_steps)
        .add_systems(Update, follow_shelf.run_if(resource_changed::<Shelf>).in_set(Phase::Prepare))
        .add_systems(Update, (follow_step.in_set(Phase::Prepare), pick));
}

fn all_lessons(own: &OwnLessons, shelf: &Shelf, language: Language) -> Vec<Arc<Scene>> {
    let own = own.all.iter().map(|lesson| BuiltLesson::of(lesson, shelf, language).scene);
    own.chain(super::list::SCENES.iter().cloned()).collect()
}

impl LessonEditor {
    /// Whether the scene that is playing is the one that is being edited.
    pub(super) fn is_open_in(&self, player: &ScenePlayer) -> bool {
        match (&self.built, &player.scene) {
            (Some(built), Some(open)) => Arc::ptr_eq(&built.scene, open),
            _ => false,
        }
    }

    fn edited(&self, index: usize) -> Option<&EditedStep> {
        self.built.as_ref()?.steps.get(index)?.as_ref()
    }

    /// Goes back to the step's own words, with nothing being picked.
    fn turn_to(&mut self, step: usize) {
        self.step = step;
        self.part = FormPart::Words;
        self.picking = None;
    }
}

/// Returns the id of the player's own lesson that `scene` is an exact copy of.
pub(super) fn id_of_copy(
    scene: &Scene,
    own: &OwnLessons,
    shelf: &Shelf,
    language: Language,
) -> Option<String> {
    let lesson = own.all.iter().find(|lesson| scene.id.as_ref() == Some(&lesson.id))?;
    // The page's address has no solutions, and must still lead back to the editor.
    let as_linked = |scene: &Scene| scene.with_solutions(false).to_toml();
    let is_same = as_linked(&BuiltLesson::of(lesson, shelf, language).scene) == as_linked(scene);
    is_same.then(|| lesson.id.clone())
}

fn follow_step(player: Res<ScenePlayer>, mut editor: ResMut<LessonEditor>) {
    if editor.step != player.step && editor.is_open_in(&player) {
        editor.turn_to(player.step);
    }
}

/// Builds the open lesson again when a pack on the map has changed, since its levels may have too.
fn follow_shelf(mut editing: Editing) {
    let has_levels = editing.player.scene.as_ref().is_some_and(|scene| !scene.levels().is_empty());
    if editing.is_open() && has_levels {
        editing.preview(editing.open_step());
    }
}

/// All that an edit reads and changes.
#[derive(SystemParam)]
struct Editing<'w, 's> {
    lessons: ResMut<'w, Saved<OwnLessons>>,
    editor: ResMut<'w, LessonEditor>,
    player: ResMut<'w, ScenePlayer>,
    settings: ResMut<'w, Preferences>,
    shelf: Res<'w, Shelf>,
    language: Res<'w, CurrentLanguage>,
    commands: Commands<'w, 's>,
}

impl Editing<'_, '_> {
    fn is_open(&self) -> bool {
        self.editor.is_open_in(&self.player)
    }

    fn step_count(&self) -> usize {
        self.lessons.current().map_or(0, |lesson| lesson.steps.len())
    }

    /// The index of the step that is open, or else of the first.
    fn open_step(&self) -> usize {
        let last = self.step_count().saturating_sub(1);
        if self.is_open() { self.player.step.min(last) } else { 0 }
    }

    /// Records what has changed as one edit, which leads from the step `before` to `after`.
    fn record(&mut self, before: usize, after: usize, typed_in: Option<String>) {
        let known = std::mem::replace(&mut self.editor.known, self.lessons.0.clone());
        let before = Version { lessons: known, step: before };
        let after = Version { lessons: self.lessons.0.clone(), step: after };
        self.editor.history.record(before, after, typed_in);
    }

    /// Builds the current lesson again, and has its step `index` shown.
    fn preview(&mut self, index: usize) {
        let was_open = self.is_open();
        self.editor.built =
            self.lessons.current().map(|it| BuiltLesson::of(it, &self.shelf, self.language.0));
        let Some(scene) = self.editor.built.as_ref().map(|built| Arc::clone(&built.scene)) else {
            if was_open {
                self.commands.request(SceneRequest::End);
            }
            return;
        };
        if !was_open {
            self.commands.request(SceneRequest::Interrupt(Arc::clone(&scene)));
        }
        let asks = scene.steps.get(index).is_some_and(|step| step.asks);
        let has_lost_its_part = !asks && self.editor.part != FormPart::Words;
        let is_same_lesson = self.player.scene.as_ref().is_some_and(|open| open.id == scene.id);
        if !was_open || !is_same_lesson || index != self.editor.step || has_lost_its_part {
            self.editor.turn_to(index);
        }
        let shows_answer = self.editor.part == FormPart::Explanation;
        self.commands.request(SceneRequest::Preview { scene, step: index, shows_answer });
    }

    /// Opens the editor's screen and panel at step `index`.
    fn show(&mut self, index: usize) {
        self.settings.details = true;
        self.preview(index);
        self.commands.request(SCREEN);
    }
}

/// Adds a step from another screen to the end of the current lesson.
fn add_step(In(Open(step)): In<Open<Step>>, mut editing: Editing) -> RequestResult {
    let step = save_step(step)?;
    editing.player.put_picture_away();
    let index = editing.step_count();
    editing.lessons.current_mut().steps.push(step);
    editing.record(index.saturating_sub(1), index, None);
    editing.show(index);
    Ok(())
}

/// Records an import as an edit that can be undone, and shows its steps if the lesson is open.
fn show_imported_steps(_: In<SavesImported>, mut editing: Editing) -> RequestResult {
    let index = editing.open_step();
    editing.record(index, index, None);
    if editing.is_open() {
        editing.preview(index);
    }
    Ok(())
}

fn edit(In(request): In<EditRequest>, mut editing: Editing) -> RequestResult {
    editing.player.put_picture_away();
    let is_open = editing.is_open();
    let count = editing.step_count();
    let before = editing.open_step();
    let mut index = before;
    let mut field = None;
    let Editing { lessons, editor, language, commands, .. } = &mut editing;
    match request {
        EditRequest::Show if lessons.all.is_empty() => index = lessons.add(),
        EditRequest::Show => {}
        EditRequest::Choose(id) => {
            lessons.current = id;
            index = 0;
            editor.turn_to(index);
        }
        EditRequest::NewLesson => {
            lessons.add();
            index = 0;
        }
        EditRequest::Copy(scene) => {
            let steps =
                scene.standalone_steps().into_iter().map(save_step).collect::<Result<_, _>>()?;
            lessons.add();
            let lesson = lessons.current_mut();
            lesson.title = scene.title.get(language.0).into();
            lesson.steps = steps;
            index = 0;
        }
        EditRequest::Undo | EditRequest::Redo => {
            let history = &mut editor.history;
            let is_undo = matches!(request, EditRequest::Undo);
            let version = if is_undo { history.undo() } else { history.redo() };
            let Some(version) = version else { return Ok(()) };
            editor.known.clone_from(&version.lessons);
            lessons.0 = version.lessons;
            index = version.step;
        }
        // The requests below need the lesson to be open.
        _ if !is_open => return Ok(()),
        EditRequest::DeleteLesson => {
            let title = lessons.remove_current().map(|lesson| lesson.title_in(language.0));
            let remark = say!(language, "lesson-deleted", title = title.unwrap_or_default());
            commands.request(Notice::Remark(remark));
            index = 0;
        }
        EditRequest::SetTitle(title) => {
            lessons.current_mut().title = title;
            field = Some("lesson-title".into());
        }
        EditRequest::Insert(step) => {
            index = count.min(index + 1);
            lessons.current_mut().steps.insert(index, save_step(*step)?);
        }
        // The rest need a step.
        _ if count == 0 => return Ok(()),
        EditRequest::Write { form, typed_in } => {
            lessons.current_mut().steps[index].form = Some(*form);
            field = typed_in;
        }
        EditRequest::ShowPart(part) => {
            editor.turn_to(index);
            editor.part = part;
        }
        EditRequest::Pick(picking) => editor.picking = picking,
        EditRequest::Toggle(target) => {
            let Some(mut form) = editor.edited(index).map(|step| step.form.clone()) else {
                return Ok(());
            };
            form.toggle(editor.part, target);
            lessons.current_mut().steps[index].form = Some(form);
        }
        EditRequest::Move(places) => {
            let steps = &mut lessons.current_mut().steps;
            let step = steps.remove(index);
            index = index.saturating_add_signed(places).min(count - 1);
            steps.insert(index, step);
        }
        EditRequest::Remove => {
            lessons.current_mut().steps.remove(index);
            index = index.min(count.saturating_sub(2));
            editor.turn_to(index);
        }
    }
    editing.record(before, index, field);
    editing.show(index);
    Ok(())
}
