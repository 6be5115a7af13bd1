//! The race's screen, and Run many: the same race on hundreds of fields.

mod panel;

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
    scene::{Clock, FarmSetup, FarmView, Subject},
};
use bevy::prelude::*;

pub const SCREEN: Screen = Screen("race");
pub const TRIALS_SCREEN: Screen = Screen("trials");

/// What the player can ask of a race, besides what any field offers.
#[derive(Clone, Debug)]
pub enum RaceRequest {
    /// Chooses how the lanes are timed, and starts the race again.
    SetClock(Clock),
    /// Runs this race on many fields, and shows the results.
    RunMany(Box<FarmSetup>),
}

impl Request for RaceRequest {}

pub(super) fn plugin(app: &mut App) {
    field_saves::plugin(app);
    app.add_screen(ScreenInfo {
        chrome: Chrome::Workshop,
        ..ScreenInfo::new(SCREEN, ImportKind::Field, field_controls::keys)
    })
    .add_screen(ScreenInfo {
        tab: SCREEN,
        chrome: Chrome::Workshop,
        back: || SCREEN.into(),
        ..ScreenInfo::new(TRIALS_SCREEN, ImportKind::Field, Vec::new)
    })
    .add_panel(Slot::Controls(SCREEN), panel::race)
    .add_panel(Slot::LastControls(SCREEN), field_controls::view)
    .add_panel(Slot::Controls(TRIALS_SCREEN), panel::trials)
    .add_request(change_race)
    .add_request(open_saved_scene)
    .add_systems(Startup, spawn_session);
}

fn spawn_session(launch: Res<Launch>, mut workshop: ResMut<SavedWorkshop>, mut commands: Commands) {
    let saved_in = SavedIn(|workshop| &mut workshop.race);
    let racers = launch.racers.clone();
    let mut session =
        field_saves::spawn_session(SCREEN, saved_in, &launch, racers, &mut workshop, &mut commands);
    session.insert((FarmLayout::Race, OpenToRacers));
}

fn change_race(
    In(request): In<RaceRequest>,
    mut races: Query<(&mut FarmSession, &mut Playback), With<Active>>,
    mut commands: Commands,
) -> RequestResult {
    match request {
        RaceRequest::SetClock(clock) => {
            for (mut race, mut playback) in &mut races {
                race.setup.clock = clock;
                race.run_again(&mut playback);
            }
        }
        RaceRequest::RunMany(mut setup) => {
            // Many copies of one field would prove no more than the one does.
            if !setup.series.uses_seed() {
                setup.series = setup.series.with_random_fields();
            }
            Trials::open(*setup, TRIALS_SCREEN, &mut commands);
        }
    }
    Ok(())
}

/// Opens a setup if it has several lanes that sort. The farm opens the others.
fn open_saved_scene(In(Open(subject)): In<Open<Subject>>, mut commands: Commands) -> RequestResult {
    let Some(setup) = subject.get::<FarmSetup>().filter(|setup| setup.rules.is_none()) else {
        return Ok(());
    };
    if setup.sorters.len() > 1 {
        commands.request(SCREEN);
        commands.request(ReplaceSetup(setup.clone().into()));
        if setup.view == FarmView::Trials {
            Trials::open(setup.clone(), TRIALS_SCREEN, &mut commands);
        }
    }
    Ok(())
}
