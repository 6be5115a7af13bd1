//! The farm's screen: one drone, and a choice of strategy.

mod panel;
mod ranking;
mod watched_ticks;

use super::{
    field_controls,
    field_saves::{self, SavedIn},
    trial_controls,
};
use crate::{
    game::{
        core::*,
        farm::*,
        platform::{Launch, SavedWorkshop},
        ui::*,
    },
    scene::{FarmSetup, FarmView, Subject},
    script::Sorter,
};
use bevy::prelude::*;
pub use {ranking::RankScripts, watched_ticks::WatchedTicks};

pub const SCREEN: Screen = Screen("farm");

/// Changes to the strategy after the present one.
#[derive(Clone, Debug)]
struct NextStrategy;

impl Request for NextStrategy {}

pub(super) fn plugin(app: &mut App) {
    field_saves::plugin(app);
    app.add_screen(ScreenInfo {
        chrome: Chrome::Workshop,
        ..ScreenInfo::new(SCREEN, ImportKind::Field, keys)
    })
    .add_panel(Slot::Controls(SCREEN), panel::show)
    .add_panel(Slot::LastControls(SCREEN), panel::field)
    .add_panel(Slot::LastControls(SCREEN), field_controls::view)
    .add_request(next_strategy)
    .add_request(open_saved_scene)
    .add_systems(Startup, spawn_session);
    ranking::plugin(app);
    watched_ticks::plugin(app);
}

fn keys() -> Vec<Shortcut> {
    use {CodeRequest::*, KeyCode::*};
    let mut keys = field_controls::keys();
    keys.extend([
        Shortcut::new("key-step-line", [(ArrowUp, PreviousLine), (ArrowDown, NextLine)])
            .repeating(),
        // An open editor takes the letters, so these two have function keys as well.
        Shortcut::new("key-breakpoint", [KeyB, F9].map(|key| (key, ToggleBreakpointHere))),
        Shortcut::new("key-next-drone", [KeyF, F8].map(|key| (key, FollowRequest::Next))),
        Shortcut::one("key-next-strategy", KeyC, NextStrategy),
    ]);
    keys
}

fn spawn_session(launch: Res<Launch>, mut workshop: ResMut<SavedWorkshop>, mut commands: Commands) {
    let saved_in = SavedIn(|workshop| &mut workshop.farm);
    let sorters = vec![launch.sorter.clone()];
    let mut session = field_saves::spawn_session(
        SCREEN,
        saved_in,
        &launch,
        sorters,
        &mut workshop,
        &mut commands,
    );
    session.insert((FarmLayout::Single, InteractiveCode, ClickToFollow, CountsGameTicks));
    session.insert((ScriptHost, WatchedTicks::default()));
}

fn next_strategy(
    _: In<NextStrategy>,
    session: ActiveSession<&FarmSession>,
    mut commands: Commands,
) -> RequestResult {
    let mut from_present =
        Sorter::ready_made().skip_while(|sorter| !session.has_lane(sorter.name()));
    // After the last strategy, or after a script, comes the default strategy.
    let next = from_present.nth(1).unwrap_or(Sorter::BuiltIn(default()));
    commands.request(LaneRequest::Choose(next));
    Ok(())
}

/// Opens a setup if it is a ranking of scripts that farm, or has a single lane. The race opens the
/// others.
fn open_saved_scene(In(Open(subject)): In<Open<Subject>>, mut commands: Commands) -> RequestResult {
    match subject.get::<FarmSetup>() {
        Some(setup) if setup.rules.is_some() && setup.view == FarmView::Trials => {
            commands.request(RankScripts(setup.clone().into()))
        }
        Some(setup) if setup.sorters.len() == 1 => {
            commands.request(SCREEN);
            commands.request(ReplaceSetup(setup.clone().into()));
        }
        _ => {}
    }
    Ok(())
}
