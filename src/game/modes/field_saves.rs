//! Keeps the field and the lanes of the farm and of the race in the saves.

use crate::{
    farm::{Reach, planner::Effort},
    game::{
        core::*,
        farm::*,
        platform::{Launch, SavedWorkshop, SavesImported},
    },
    message::message,
    scene::{Clock, FarmSetup, FarmView, MOST_LANES},
    script::{Program, Sorter, WrittenStart},
    store::{SavedFarm, SavedField, SavedLane, Workshop},
};
use bevy::prelude::*;
use std::path::Path;

/// Picks out the part of the saves that holds this session.
#[derive(Component, Clone, Copy)]
pub struct SavedIn(pub fn(&mut Workshop) -> &mut SavedFarm);

/// Goes back to the field before this one.
#[derive(Clone, Debug)]
pub struct TakeFieldBack;

impl Request for TakeFieldBack {}

/// Adds the systems only once, although both the farm and the race call this.
pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<FieldSaves>() {
        app.add_plugins(FieldSaves);
    }
}

/// The systems of this file as a named plugin, so that Bevy can tell whether they have been added.
struct FieldSaves;

impl Plugin for FieldSaves {
    fn build(&self, app: &mut App) {
        app.add_request(take_back)
            .add_request(keep_replaced_field)
            .add_request(show_imported_fields)
            .add_systems(Update, save.in_set(Phase::Rules));
    }
}

/// Spawns the session as it was saved, or else with the launch's field and `sorters`.
pub(super) fn spawn_session<'a>(
    screen: Screen,
    saved_in: SavedIn,
    launch: &Launch,
    sorters: Vec<Sorter>,
    workshop: &mut Workshop,
    commands: &'a mut Commands,
) -> EntityCommands<'a> {
    let mut setup = FarmSetup::new(launch.series.clone(), sorters);
    if launch.screen == screen {
        setup.reach = launch.reach;
    }
    let saved = saved_in.0(workshop);
    let mut view = None;
    if let Some(SavedField(series)) = saved.field.current.clone()
        && !launch.starts_afresh(screen)
    {
        setup.series = series;
        // A script's file may be gone, and its lane with it. A race must not then become a lone
        // drone, so the saved lanes are used only if they are as many as the screen needs.
        let lanes: Vec<_> = saved.lanes.iter().filter_map(sorter_of).take(MOST_LANES).collect();
        let none_one_or_several = |count: usize| count.min(2);
        if none_one_or_several(lanes.len()) == none_one_or_several(setup.sorters.len()) {
            let is_script = matches!(lanes[..], [Sorter::Script(_)]);
            let rules = saved.rules.as_ref().and_then(|name| name.parse().ok());
            setup.rules = if is_script { rules } else { None };
            setup.sorters = lanes;
            let reach = saved.reach.as_ref().and_then(|name| name.parse().ok());
            setup.reach = reach.unwrap_or_default();
        }
        let is_saved = |view: &FarmView| saved.view.as_deref() == Some(view.name());
        view = FarmView::ALL.into_iter().find(is_saved);
        setup.view = view.unwrap_or_default();
        setup.clock = if saved.on_game_ticks { Clock::GameTicks } else { Clock::Ticks };
        setup.follow = saved.follow;
    }
    let mut session = commands.spawn((Session(screen), FarmSession::new(setup), saved_in));
    session.insert((Debugger::default(), HarvestAtEnd, GivesAdvice, FittedPace));
    session.insert_if(AutomaticView, || view.is_none());
    session
}

/// Returns what a saved lane ran, or `None` if that is gone or no longer compiles.
fn sorter_of(lane: &SavedLane) -> Option<Sorter> {
    match lane {
        SavedLane::Strategy(name) => name.parse().ok(),
        SavedLane::Planner { effort } => Effort::new(*effort).map(Sorter::Planner),
        SavedLane::Script { name, text, call, settings } => {
            let program = match text {
                Some(text) => Program::from_text(name, text, None),
                None if Path::new(name).is_file() => Program::open(Path::new(name)),
                None => return None,
            };
            let start = WrittenStart { call: call.clone(), sets: settings.clone() };
            program.ok()?.with_written_start(&start).ok().map(Sorter::Script)
        }
    }
}

fn lane_of(sorter: &Sorter) -> SavedLane {
    match sorter {
        Sorter::BuiltIn(strategy) => SavedLane::Strategy(strategy.name().into()),
        Sorter::Planner(effort) => SavedLane::Planner { effort: effort.get() },
        Sorter::Script(program) => {
            let has_file = Path::new(program.name()).is_absolute();
            // A script with a file is read from it again, so only its path is saved.
            let main_source = program.sources().first();
            let text = if has_file { None } else { main_source.map(|source| source.text.clone()) };
            let WrittenStart { call, sets } = program.written_start();
            SavedLane::Script { name: program.name().into(), text, call, settings: sets }
        }
    }
}

fn save(
    sessions: Query<(&FarmSession, Has<AutomaticView>, &SavedIn), Changed<FarmSession>>,
    mut workshop: ResMut<SavedWorkshop>,
) {
    for (FarmSession { setup, .. }, is_automatic, saved_in) in sessions {
        let saved = saved_in.0(&mut workshop);
        saved.field.set(SavedField(setup.series.clone()));
        saved.lanes = setup.sorters.iter().map(lane_of).collect();
        saved.rules = setup.rules.map(|rules| rules.name().into());
        let is_usual_reach = setup.reach == Reach::default();
        saved.reach = if is_usual_reach { None } else { Some(setup.reach.name().into()) };
        saved.view = if is_automatic { None } else { Some(setup.view.name().into()) };
        saved.on_game_ticks = setup.clock == Clock::GameTicks;
        saved.follow = setup.follow;
    }
}

/// Shows each saved field again, because an import may bring a field in place of a random one.
fn show_imported_fields(
    _: In<SavesImported>,
    sessions: Query<(&mut FarmSession, &mut Playback, &SavedIn)>,
    mut workshop: ResMut<SavedWorkshop>,
) -> RequestResult {
    for (mut session, mut playback, saved_in) in sessions {
        if let Some(SavedField(series)) = &saved_in.0(&mut workshop).field.current
            && *series != session.setup.series
        {
            session.set_field(series.source.clone(), series.seed, &mut playback);
        }
    }
    Ok(())
}

/// Keeps the present field when another setup replaces it, so that it can be taken back.
fn keep_replaced_field(
    In(ReplaceSetup(setup)): In<ReplaceSetup>,
    saved_in: ActiveSession<&SavedIn>,
    mut workshop: ResMut<SavedWorkshop>,
) -> RequestResult {
    saved_in.0(&mut workshop).field.replace(SavedField(setup.series));
    Ok(())
}

fn take_back(
    _: In<TakeFieldBack>,
    session: ActiveSession<(&mut FarmSession, &mut Playback, &SavedIn)>,
    mut workshop: ResMut<SavedWorkshop>,
) -> RequestResult {
    let (mut session, mut playback, saved_in) = session.into_inner();
    let fields = &mut saved_in.0(&mut workshop).field;
    fields.set(SavedField(session.setup.series.clone()));
    let SavedField(series) =
        fields.take_back().ok_or_else(|| message!("refused-nothing-earlier"))?;
    session.set_field(series.source.clone(), series.seed, &mut playback);
    Ok(())
}
