//! Everything that a person can ask for. Keys, panels and clicks in the scene all end here.

use super::{
    Phase,
    board::TableAction,
    field::FarmAction,
    intake::Intake,
    palette::Theme,
    stage::{Awake, Screen, Transport, TurnTo},
};
use bevy::prelude::*;

#[derive(Message, Clone, Debug)]
pub(super) enum Action {
    Go(Screen),
    Transport(Transport),
    Table(TableAction),
    Farm(FarmAction),
    Intake(Intake),
    SetTheme(Theme),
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
