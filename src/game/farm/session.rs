//! A session of the farm: a starting field and what sorts it, and the requests that change those.

use super::{HarvestRequested, Run, Trials};
use crate::{
    Seed,
    farm::{
        Cell, Command, Extent, Field, Preset, Size, Strategy,
        planner::Effort,
        trials::{Series, Source},
    },
    game::core::*,
    message::message,
    scene::{Clock, FarmSetup, FarmView, MOST_LANES},
    script::{FileId, Program, Rules, Sorter},
    sound::Sound,
};
use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

/// How many cells across the camera shows when a player has it follow the drone.
const CLOSE_UP: u8 = 10;

/// What a generated field is made from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FieldSpec {
    pub extent: Extent,
    pub preset: Preset,
    pub seed: Seed,
}

#[derive(Component)]
#[require(Name::new("farm"), Playback = Playback::of_commands())]
pub struct FarmSession {
    pub setup: FarmSetup,
    /// The setup's field, made once.
    pub field: Field,
    /// Whether the plain field also shows the code, where there is room.
    pub code_if_room: bool,
    /// False if the code can never be shown, so that a built-in strategy's script need not run.
    pub may_show_code: bool,
    /// Whether the code is in an editor beside the picture, which then leaves it out.
    pub has_editor: bool,
    /// Whether the player has stepped through the code. Until then a built-in strategy's is not shown.
    pub has_stepped: bool,
    /// Set if a mode has its own words for what happens, and wants only the field.
    pub bare: Option<BareField>,
    pub editing: bool,
    /// The ticks of the runs that have been watched to their end on this field, by name.
    pub finished_ticks: HashMap<String, u64>,
    /// The commands of a lane that the player flies. It comes before those of the strategies.
    pub plan: Option<Vec<Command>>,
    pub breakpoints: HashSet<(FileId, u32)>,

    pub needs_new_runs: bool,
    /// Set from when its runs are dropped to save memory, until new ones have reached the playhead.
    pub is_catching_up: bool,
}

/// A field with no name, counters or code around it.
#[derive(Clone, Default)]
pub struct BareField {
    pub hides_cacti: bool,
    pub flag: Option<Cell>,
    /// Cells to ring once the run has ended.
    pub marks: Vec<Cell>,
}

/// The player's open scripts, for the lists of strategies.
#[derive(Resource, Default)]
pub struct ScriptList(pub Vec<ListedScript>);

pub struct ListedScript {
    pub name: String,
    /// Runs it alone.
    pub run: AnyRequest,
    /// Set if it compiles.
    pub sorter: Option<Sorter>,
    /// Set if it farms from bare grass, and so cannot race.
    pub rules: Option<Rules>,
}

/// Marks the session in which the player's own scripts are run and edited.
#[derive(Component)]
pub struct ScriptHost;

#[derive(Clone, Debug)]
pub enum FarmRequest {
    Generate(FieldSpec),
    Reroll,
    Load(Field),
    SetEditing(bool),
    Grow(Cell),
    Shrink(Cell),
    /// Runs a script at once: from bare grass by these rules, or else on the field.
    Run(Program, Option<Rules>),
    /// Adds a lane to a race, or takes it out.
    SetLane(Sorter, bool),

    SetEffort(Effort),
    /// By so many levels.
    ChangeEffort(i8),
    StopPlanning,
    /// `None` is the field, with its code where there is room.
    SetView(Option<FarmView>),
    ToggleCloseUp,
    Replace(Box<FarmSetup>),
    Harvest,
    Fly(Command),
    FlyTowards(Cell),
    FlyFromStart(Vec<Command>),
}

impl Request for FarmRequest {}

impl FarmSession {
    pub fn new(setup: FarmSetup) -> Self {
        Self {
            field: setup.series.field(0),
            setup,
            code_if_room: false,
            may_show_code: true,
            has_editor: false,
            has_stepped: false,
            bare: None,
            editing: false,
            finished_ticks: default(),
            plan: None,
            breakpoints: default(),
            needs_new_runs: true,
            is_catching_up: false,
        }
    }

    /// Whether `run` only flies along beside the player.
    pub fn is_ghost(&self, run: &Run) -> bool {
        self.plan.is_some() && run.sorter.is_some()
    }

    pub fn is_race(&self) -> bool {
        self.setup.sorters.len() > 1
    }

    pub fn has_lane(&self, name: &str) -> bool {
        self.setup.sorters.iter().any(|sorter| sorter.name() == name)
    }

    /// The field's spec, and whether the player has loaded or edited the field instead.
    pub fn spec(&self) -> (FieldSpec, bool) {
        let extent = self.field.extent();
        let seed = self.setup.series.seed;
        match self.setup.series.source {
            Source::Preset(preset, _) => (FieldSpec { extent, preset, seed }, false),
            Source::Given(_) => (FieldSpec { extent, preset: Preset::default(), seed }, true),
        }
    }

    /// A view that needs a field of one row falls back to the plain view on any other.
    pub fn view(&self) -> FarmView {
        let one_row = self.field.extent().height() == 1 && self.setup.rules.is_none();
        Some(self.setup.view).filter(|view| one_row || !view.needs_one_row()).unwrap_or_default()
    }

    /// A lone script that farms or spawns drones is always shown in the game's own time.
    pub(super) fn clock(&self) -> Clock {
        match &self.setup.sorters[..] {
            [Sorter::Script(program)] if self.setup.rules.is_some() || program.spawns_drones() => {
                Clock::GameTicks
            }
            _ => self.setup.clock,
        }
    }

    /// The top of the scale that cacti and soil are drawn on.
    pub(super) fn largest(&self) -> Size {
        let sizes = self.field.rows().flatten().copied().filter(|_| self.setup.rules.is_none());
        sizes.fold(Size::clamped(Size::RANDOM_KINDS - 1), Size::max)
    }

    /// Runs a script again, in any lane that has an older text of it.
    pub fn reload_script(&mut self, program: &Program, playback: &mut Playback) {
        let fresh = Sorter::Script(program.clone());
        if let Some(lane) =
            self.setup.sorters.iter_mut().find(|sorter| sorter.name() == fresh.name())
        {
            self.finished_ticks.remove(fresh.name());
            *lane = fresh;
            self.run_again(playback);
        }
    }

    pub fn set_field(&mut self, source: Source, seed: Seed, playback: &mut Playback) {
        self.setup.series = Series { source, seed };
        self.field = self.setup.series.field(0);
        self.needs_new_runs = true;
        self.finished_ticks.clear();
        playback.start_over(false);
    }

    fn load(&mut self, field: Field, playback: &mut Playback) {
        self.set_field(Source::Given(field), self.setup.series.seed, playback);
        if self.setup.rules.take().is_some() {
            self.setup.sorters = vec![Sorter::BuiltIn(Strategy::default())];
            self.setup.looks = default();
        }
    }

    /// Sizes wrap round within the field's scale, so one button reaches them all.
    fn resize(&mut self, cell: Cell, change: isize, playback: &mut Playback) {
        if self.field.extent().cells().any(|on_field| on_field == cell) {
            let mut field = self.field.clone();
            let kinds = isize::from(self.largest().get()) + 1;
            let size = (isize::from(field.size(cell).get()) + change).rem_euclid(kinds);
            field.set(cell, Size::clamped(size.unsigned_abs()));
            self.load(field, playback);
        }
    }

    /// Starts the runs anew on the same field. They play at once, unless the old ones never began.
    pub fn run_again(&mut self, playback: &mut Playback) {
        self.needs_new_runs = true;
        playback.start_over(playback.is_playing() || playback.time() > 0.0);
    }

    /// Makes `sorter` the only lane.
    pub fn choose(&mut self, sorter: Sorter, rules: Option<Rules>, playback: &mut Playback) {
        if !self.has_lane(sorter.name()) {
            self.breakpoints.clear();
        }
        if !matches!(sorter, Sorter::BuiltIn(_)) {
            self.finished_ticks.remove(sorter.name());
        }
        self.setup.sorters = vec![sorter];
        self.setup.rules = rules;
        self.setup.looks = default();
        self.run_again(playback);
    }

    fn set_effort(&mut self, effort: Effort, playback: &mut Playback) {
        if self.setup.effort().is_some_and(|present| present != effort) {
            self.setup.set_effort(effort);
            self.finished_ticks.remove(Sorter::Planner(effort).name());
            self.run_again(playback);
        }
    }

    fn set_lane(&mut self, sorter: Sorter, racing: bool, playback: &mut Playback) -> RequestResult {
        let mut lanes = self.setup.sorters.clone();
        lanes.retain(|lane| lane.name() != sorter.name());
        lanes.extend(racing.then(|| sorter.clone()));
        if lanes.len() > MOST_LANES {
            return Err(message!(
                "refused-race-full",
                name = sorter.short_name(),
                most = MOST_LANES
            ));
        } else if lanes.len() < 2 {
            return Err(message!("refused-last-two-lanes"));
        } else if sorter.effort().is_some() {
            self.finished_ticks.remove(sorter.name());
        }
        self.setup.sorters = lanes;
        self.setup.looks = default();
        self.run_again(playback);
        Ok(())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScriptList>().add_request(change_farm).add_observer(show_step);
}

fn show_step(show: On<ShowStep>, mut commands: Commands) {
    let Some(setup) = show.step.content::<FarmSetup>().cloned() else { return };
    let playback = Playback::of_commands().limited_to(show.step.span, show.speed);
    let mut entity = commands.entity(show.entity);
    match setup.view {
        FarmView::Trials => entity.insert(Trials::start(setup)),
        view => {
            let may_show_code = view == FarmView::Code;
            entity.insert((FarmSession { may_show_code, ..FarmSession::new(setup) }, playback))
        }
    };
}

fn change_farm(
    In(request): In<FarmRequest>,
    session: ActiveSession<(&mut FarmSession, &mut Playback, Option<&Children>)>,
    runs: Query<&Run>,
    mut sounds: ResMut<SoundQueue>,
    mut commands: Commands,
) -> RequestResult {
    let (mut session, mut playback, lanes) = session.into_inner();
    let session = &mut *session;
    let playback = &mut *playback;
    let lanes = lanes.into_iter().flatten();
    match request {
        FarmRequest::Generate(FieldSpec { extent, preset, seed }) => {
            session.set_field(Source::Preset(preset, extent), seed, playback)
        }
        FarmRequest::Reroll => {
            let (spec, _) = session.spec();
            let preset = Some(spec.preset).filter(|preset| preset.uses_seed()).unwrap_or_default();
            session.set_field(Source::Preset(preset, spec.extent), Seed::fresh(), playback);
        }
        FarmRequest::Load(field) => session.load(field, playback),
        FarmRequest::SetEditing(editing) => {
            session.editing = editing;
            playback.rest_at(0.0);
        }
        FarmRequest::Grow(cell) => session.resize(cell, 1, playback),
        FarmRequest::Shrink(cell) => session.resize(cell, -1, playback),
        FarmRequest::Run(program, rules) => {
            session.choose(Sorter::Script(program), rules, playback);
            playback.play();
        }
        FarmRequest::SetLane(sorter, racing) => session.set_lane(sorter, racing, playback)?,
        FarmRequest::SetEffort(effort) => session.set_effort(effort, playback),
        FarmRequest::ChangeEffort(levels) => {
            let present = session.setup.effort().ok_or_else(|| message!("refused-no-planner"))?;
            let effort = Effort::new(present.get().saturating_add_signed(levels));
            session.set_effort(effort.unwrap_or(present), playback);
        }
        FarmRequest::StopPlanning => {
            let planning: Vec<_> = runs.iter_many(lanes).filter_map(Run::planning).collect();
            planning.first().ok_or_else(|| message!("refused-not-planning"))?;
            planning.iter().for_each(|token| token.cancel());
        }
        FarmRequest::SetView(view) => {
            (session.setup.view, session.code_if_room) = (view.unwrap_or_default(), view.is_none())
        }
        FarmRequest::ToggleCloseUp => {
            session.setup.follow = session.setup.follow.xor(Some(CLOSE_UP))
        }
        FarmRequest::Replace(mut setup) => {
            if setup.view == FarmView::Trials {
                setup.view = FarmView::Field;
            }
            let code_if_room = session.code_if_room && setup.view == FarmView::Field;
            *session = FarmSession {
                code_if_room,
                ..FarmSession::new(FarmSetup { harvest: false, ..*setup })
            };
            playback.start_over(false);
        }
        FarmRequest::Fly(command) if session.fly(command, playback) => {}
        FarmRequest::Fly(_) => sounds.play(Sound::Nudge, 0.0),
        FarmRequest::FlyTowards(cell) => session
            .way_to(cell, playback)
            .into_iter()
            .for_each(|command| commands.request(FarmRequest::Fly(command))),
        FarmRequest::FlyFromStart(plan) => session.fly_from_start(plan, playback),
        FarmRequest::Harvest => {
            playback.rest_at(playback.destination());
            lanes.for_each(|&lane| _ = commands.entity(lane).insert(HarvestRequested));
        }
    }
    Ok(())
}

/// On a session that is flown by hand: the command that a hint points to.
#[derive(Component)]
pub struct SuggestedCommand(pub Option<crate::farm::Command>);
