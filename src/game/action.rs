//! Everything that a person can ask for. Keys, panels and clicks in the scene all end here.

use super::{
    Phase,
    board::{ClassicAction, CoachAction, TableAction},
    course::CourseAction,
    field::{CodeAction, FarmAction},
    intake::Intake,
    keys::Rebinding,
    notice::Notice,
    preferences::Preference,
    puzzles::PuzzleAction,
    record::RecordAction,
    stage::{Awake, Screen, Transport, TurnTo},
    study::StudyAction,
    window::Presenting,
    workbench::ScriptAction,
};
use bevy::prelude::*;
use std::collections::VecDeque;

/// Most actions are an event for the observer of one part of the game.
macro_rules! actions {
    ($($variant:ident($event:ty)),+ $(,)?) => {
        #[derive(Message, Clone, Debug)]
        pub(super) enum Action {
            Go(Screen),
            Present(bool),
            Tell(Notice),
            /// Waits for a key to give to the binding with this id.
            Rebind(String),
            $($variant($event)),+
        }

        impl Action {
            /// Observers run one after another, so the actions of one frame keep their order.
            pub(super) fn carry_out(self, commands: &mut Commands) {
                match self {
                    Self::Go(screen) => commands.trigger(TurnTo(screen)),
                    Self::Present(presenting) => commands.insert_resource(Presenting(presenting)),
                    Self::Tell(notice) => commands.insert_resource(notice),
                    Self::Rebind(id) => commands.insert_resource(Rebinding(Some(id))),
                    $(Self::$variant(event) => commands.trigger(event)),+
                }
            }
        }

        $(impl From<$event> for Action {
            fn from(event: $event) -> Self {
                Self::$variant(event)
            }
        })+
    };
}

actions! {
    Transport(Transport),
    Table(TableAction),
    Classic(ClassicAction),
    Coach(CoachAction),
    Puzzle(PuzzleAction),
    Farm(FarmAction),
    Code(CodeAction),
    Script(ScriptAction),
    Study(StudyAction),
    Course(CourseAction),
    Intake(Intake),
    Record(RecordAction),
    Prefer(Preference),
}

impl From<Screen> for Action {
    fn from(screen: Screen) -> Self {
        Self::Go(screen)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().add_systems(Update, dispatch.in_set(Phase::Act));
}

/// An action that leaves a show has a frame to itself, so that what came before it has taken
/// effect and been saved, and what comes after it finds the new show set up.
fn dispatch(
    mut actions: MessageReader<Action>,
    mut waiting: Local<VecDeque<Action>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    waiting.extend(actions.read().cloned());
    let together = waiting.iter().take_while(|action| !action.leaves_the_show()).count();
    let due = together.max(1).min(waiting.len());
    for action in waiting.drain(..due) {
        awake.stay();
        action.carry_out(&mut commands);
    }
}

impl Action {
    fn leaves_the_show(&self) -> bool {
        use PuzzleAction::*;
        matches!(self, Self::Go(_) | Self::Puzzle(Next | Retry | Open(_) | ShowMap(_)))
    }
}
