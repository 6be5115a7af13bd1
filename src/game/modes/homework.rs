//! What the class table and the modes that set work know of each other: how work is handed in, and
//! where the teacher's lessons are found.

use super::trails::ScriptOnLoan;
use crate::{
    game::{
        core::*,
        platform::{LinkedAs, Shelf},
        ui::{PanelContext, Ui},
    },
    link::Target,
    pack::Pack,
    scene::Scene,
    store::OwnLessons,
};
use bevy::prelude::*;
use std::sync::Arc;

/// Asks for the dialog in which a student hands in their work on a pack or a lesson.
#[derive(Clone, Debug)]
pub enum AskToHandIn {
    Pack(Arc<Pack>),
    Lesson(Arc<Scene>),
}

impl Request for AskToHandIn {}

/// Returns the lessons that work can be marked against: the teacher's own, and then the built-in
/// ones. The lessons' mode inserts it.
#[derive(Resource)]
pub struct LessonList(pub fn(&OwnLessons, &Shelf, Language) -> Vec<Arc<Scene>>);

/// Shows Hand in above an open level. It hands in the lesson that the level was opened from, or else
/// its pack.
pub(super) fn level_button(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<(&LinkedAs, Has<ScriptOnLoan>)>,
) {
    let (LinkedAs(target), is_on_loan) = *session;
    let request = match target {
        _ if is_on_loan => return,
        Target::Level(level) => AskToHandIn::Pack(level.pack().clone()),
        Target::Scene(scene, _) => AskToHandIn::Lesson(scene.clone()),
        _ => return,
    };
    panel.action(ui, "hand-in", request);
}
