//! Everything that a person can ask for. Keys, panels and clicks in the scene all end here.

use super::{
    Phase,
    board::TableAction,
    course::CourseAction,
    field::{CodeAction, FarmAction},
    intake::Intake,
    notice::Notice,
    palette::Theme,
    record::RecordAction,
    speaker::Volume,
    stage::{Awake, Screen, Transport, TurnTo},
    study::StudyAction,
    window::Presenting,
    words::Words,
    workbench::ScriptAction,
};
use crate::language::Language;
use bevy::prelude::*;

#[derive(Message, Clone, Debug)]
pub(super) enum Action {
    Go(Screen),
    Transport(Transport),
    Table(TableAction),
    Farm(FarmAction),
    Code(CodeAction),
    Script(ScriptAction),
    Study(StudyAction),
    Course(CourseAction),
    Intake(Intake),
    SetTheme(Theme),
    SetLanguage(Language),
    Present(bool),
    Tell(Notice),
    Record(RecordAction),
    SetVolume(Volume),
    ToggleMute,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().add_systems(Update, dispatch.in_set(Phase::Act));
}

fn dispatch(mut actions: MessageReader<Action>, mut awake: ResMut<Awake>, mut commands: Commands) {
    for action in actions.read().cloned() {
        awake.stay();
        action.carry_out(&mut commands);
    }
}

impl Action {
    /// Observers run one after another, so a slide and a step back in one frame keep their order.
    pub(super) fn carry_out(self, commands: &mut Commands) {
        match self {
            Self::Go(screen) => commands.trigger(TurnTo(screen)),
            Self::Transport(transport) => commands.trigger(transport),
            Self::Table(action) => commands.trigger(action),
            Self::Farm(action) => commands.trigger(action),
            Self::Code(action) => commands.trigger(action),
            Self::Script(action) => commands.trigger(action),
            Self::Study(action) => commands.trigger(action),
            Self::Course(action) => commands.trigger(action),
            Self::SetLanguage(language) => commands.insert_resource(Words::new(language)),
            Self::Present(presenting) => commands.insert_resource(Presenting(presenting)),
            Self::Record(action) => commands.trigger(action),
            Self::SetVolume(volume) => commands.insert_resource(volume),
            Self::ToggleMute => commands.queue(|world: &mut World| {
                world
                    .get_resource_mut::<Volume>()
                    .into_iter()
                    .for_each(|mut volume| volume.muted ^= true);
            }),
            Self::Tell(notice) => commands.insert_resource(notice),
            Self::Intake(intake) => commands.trigger(intake),
            Self::SetTheme(theme) => commands.insert_resource(theme),
        }
    }
}

macro_rules! wraps {
    ($($variant:ident($inner:ty)),+) => {$(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )+};
}

wraps!(Go(Screen), Transport(Transport), Table(TableAction), Farm(FarmAction), Intake(Intake));
wraps!(
    Code(CodeAction),
    Script(ScriptAction),
    Study(StudyAction),
    Course(CourseAction),
    Record(RecordAction)
);
