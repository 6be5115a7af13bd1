//! A field and what sorts it, as a show, and what a player can do to it.

use super::{Run, harvest::HarvestNow};
use crate::{
    Seed,
    farm::{
        Cell, Command, Extent, Field, Preset, Size, Strategy,
        planner::Effort,
        trials::{Series, Source},
    },
    game::{
        sounds::Sounds,
        stage::{OnStage, Playback},
    },
    scene::{Clock, FarmSetup, FarmView, MOST_LANES},
    script::{FileId, Program, Rules, Sorter},
    sound::Sound,
};
use bevy::{platform::collections::HashSet, prelude::*};

/// How many cells across the camera shows when a player has it follow the drone.
const CLOSE_UP: u8 = 10;

/// The recipe for a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Sowing {
    pub(in crate::game) extent: Extent,
    pub(in crate::game) preset: Preset,
    pub(in crate::game) seed: Seed,
}

#[derive(Component)]
#[require(Name::new("paddock"))]
pub(in crate::game) struct Paddock {
    pub(in crate::game) setup: FarmSetup,
    /// The setup's field, made once.
    pub(in crate::game) field: Field,
    /// Whether the plain field also shows the code, where there is room.
    pub(in crate::game) code_if_room: bool,
    pub(in crate::game) editing: bool,
    /// The ticks of the runs that have been watched to their end on this field, by name.
    pub(in crate::game) records: Vec<(String, u64)>,
    /// The commands of a lane that the player flies. It comes before those of the strategies.
    pub(in crate::game) plan: Option<Vec<Command>>,
    pub(super) breakpoints: HashSet<(FileId, u32)>,
    /// Whether the lanes have yet to be told of a change.
    pub(super) stale: bool,
}

#[derive(Event, Clone, Debug)]
pub(in crate::game) enum FarmAction {
    Sow(Sowing),
    Reroll,
    Load(Field),
    SetEditing(bool),
    Grow(Cell),
    Shrink(Cell),
    /// Makes this the only lane.
    Choose(Sorter),
    NextStrategy,
    /// Runs a script at once: from bare grass by these rules, or else on the field.
    Run(Program, Option<Rules>),
    /// Adds a lane to a race, or takes it out.
    Enter(Sorter, bool),
    SetClock(Clock),
    SetEffort(Effort),
    /// By so many levels.
    ChangeEffort(i8),
    StopPlanning,
    /// `None` is the field, with its code where there is room.
    SetView(Option<FarmView>),
    ToggleCloseUp,
    Stage(Box<FarmSetup>),
    Harvest,
    Fly(Command),
    FlyTowards(Cell),
    FlyFromStart(Vec<Command>),
}

impl Paddock {
    pub(in crate::game) fn new(setup: FarmSetup) -> Self {
        Self {
            field: setup.series.field(0),
            setup,
            code_if_room: false,
            editing: false,
            records: Vec::new(),
            plan: None,
            breakpoints: default(),
            stale: true,
        }
    }

    pub(in crate::game) fn is_race(&self) -> bool {
        self.setup.sorters.len() > 1
    }

    pub(in crate::game) fn runs(&self, name: &str) -> bool {
        self.setup.sorters.iter().any(|sorter| sorter.name() == name)
    }

    /// The recipe, and whether the field was loaded or edited and so is not what it gives.
    pub(in crate::game) fn sowing(&self) -> (Sowing, bool) {
        let (extent, seed) = (self.field.extent(), self.setup.series.seed);
        match self.setup.series.source {
            Source::Preset(preset, _) => (Sowing { extent, preset, seed }, false),
            Source::Given(_) => (Sowing { extent, preset: Preset::default(), seed }, true),
        }
    }

    /// Bars and the weave give way to the field when it has more than one row.
    pub(in crate::game) fn view(&self) -> FarmView {
        let one_row = self.field.extent().height() == 1 && self.setup.rules.is_none();
        Some(self.setup.view).filter(|view| one_row || !view.needs_one_row()).unwrap_or_default()
    }

    /// Alone, drones that fly together or wait for cacti to grow are shown in the game's own time.
    pub(super) fn clock(&self) -> Clock {
        let spawns = |program: &Program| {
            program.sources().iter().any(|source| source.text.contains("spawn_drone"))
        };
        match &self.setup.sorters[..] {
            [Sorter::Script(program)] if self.setup.rules.is_some() || spawns(program) => {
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
    pub(in crate::game) fn refresh(&mut self, program: &Program, playback: &mut Playback) {
        let fresh = Sorter::Script(program.clone());
        if let Some(lane) =
            self.setup.sorters.iter_mut().find(|sorter| sorter.name() == fresh.name())
        {
            self.records.retain(|(name, _)| name != fresh.name());
            *lane = fresh;
            self.run_again(playback);
        }
    }

    fn plant(&mut self, source: Source, seed: Seed, playback: &mut Playback) {
        self.setup.series = Series { source, seed };
        (self.field, self.stale) = (self.setup.series.field(0), true);
        self.records.clear();
        playback.start_over(false);
    }

    fn load(&mut self, field: Field, playback: &mut Playback) {
        self.plant(Source::Given(field), self.setup.series.seed, playback);
        if self.setup.rules.take().is_some() {
            self.setup.sorters = vec![Sorter::BuiltIn(Strategy::default())];
        }
    }

    /// Sizes go round within the field's scale, so one button reaches them all.
    fn resize(&mut self, cell: Cell, change: isize, playback: &mut Playback) {
        if self.field.extent().cells().any(|on_field| on_field == cell) {
            let (mut field, kinds) = (self.field.clone(), isize::from(self.largest().get()) + 1);
            let size = (isize::from(field.size(cell).get()) + change).rem_euclid(kinds);
            field.set(cell, Size::clamped(size.unsigned_abs()));
            self.load(field, playback);
        }
    }

    /// During or after a run, the new one sets off at once, on the same starting field.
    fn run_again(&mut self, playback: &mut Playback) {
        self.stale = true;
        playback.start_over(playback.is_playing() || playback.time() > 0.0);
    }

    fn choose(&mut self, sorter: Sorter, rules: Option<Rules>, playback: &mut Playback) {
        if !self.runs(sorter.name()) {
            self.breakpoints.clear();
        }
        self.records
            .retain(|(name, _)| matches!(sorter, Sorter::BuiltIn(_)) || name != sorter.name());
        (self.setup.sorters, self.setup.rules) = (vec![sorter], rules);
        self.run_again(playback);
    }

    fn set_effort(&mut self, effort: Effort, playback: &mut Playback) {
        if self.setup.effort().is_some_and(|present| present != effort) {
            self.setup.set_effort(effort);
            self.records.retain(|(name, _)| name != Sorter::Planner(effort).name());
            self.run_again(playback);
        }
    }

    fn enter(&mut self, sorter: Sorter, racing: bool, playback: &mut Playback) {
        let mut lanes = self.setup.sorters.clone();
        lanes.retain(|lane| lane.name() != sorter.name());
        lanes.extend(racing.then(|| sorter.clone()));
        if (2..=MOST_LANES).contains(&lanes.len()) {
            self.records.retain(|(name, _)| sorter.effort().is_none() || name != sorter.name());
            self.setup.sorters = lanes;
            self.run_again(playback);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey);
}

fn obey(
    action: On<FarmAction>,
    on_stage: Single<(&mut Paddock, &mut Playback, Option<&Children>), With<OnStage>>,
    runs: Query<&Run>,
    mut sounds: ResMut<Sounds>,
    mut commands: Commands,
) {
    let (mut paddock, mut playback, lanes) = on_stage.into_inner();
    let (paddock, playback) = (&mut *paddock, &mut *playback);
    match action.event().clone() {
        FarmAction::Sow(Sowing { extent, preset, seed }) => {
            paddock.plant(Source::Preset(preset, extent), seed, playback)
        }
        FarmAction::Reroll => {
            let (sowing, _) = paddock.sowing();
            let preset =
                Some(sowing.preset).filter(|preset| preset.uses_seed()).unwrap_or_default();
            paddock.plant(Source::Preset(preset, sowing.extent), Seed::fresh(), playback);
        }
        FarmAction::Load(field) => paddock.load(field, playback),
        FarmAction::SetEditing(editing) => {
            paddock.editing = editing;
            playback.rest_at(0.0);
        }
        FarmAction::Grow(cell) => paddock.resize(cell, 1, playback),
        FarmAction::Shrink(cell) => paddock.resize(cell, -1, playback),
        FarmAction::Choose(sorter) => paddock.choose(sorter, None, playback),
        FarmAction::NextStrategy => {
            let mut from_present =
                Sorter::ready_made().skip_while(|sorter| !paddock.runs(sorter.name()));
            let next = from_present.nth(1).unwrap_or(Sorter::BuiltIn(default()));
            paddock.choose(next, None, playback);
        }
        FarmAction::Run(program, rules) => {
            paddock.choose(Sorter::Script(program), rules, playback);
            playback.play();
        }
        FarmAction::Enter(sorter, racing) => paddock.enter(sorter, racing, playback),
        FarmAction::SetClock(clock) => {
            paddock.setup.clock = clock;
            paddock.run_again(playback);
        }
        FarmAction::SetEffort(effort) => paddock.set_effort(effort, playback),
        FarmAction::ChangeEffort(levels) => {
            let present = paddock.setup.effort().unwrap_or_default();
            let effort = Effort::new(present.get().saturating_add_signed(levels));
            paddock.set_effort(effort.unwrap_or(present), playback);
        }
        FarmAction::StopPlanning => {
            runs.iter_many(lanes.into_iter().flatten()).for_each(Run::stop_planning)
        }
        FarmAction::SetView(view) => {
            (paddock.setup.view, paddock.code_if_room) = (view.unwrap_or_default(), view.is_none())
        }
        FarmAction::ToggleCloseUp => {
            paddock.setup.follow = paddock.setup.follow.xor(Some(CLOSE_UP))
        }
        FarmAction::Stage(setup) => {
            let code_if_room = paddock.code_if_room && setup.view == FarmView::Field;
            *paddock =
                Paddock { code_if_room, ..Paddock::new(FarmSetup { harvest: false, ..*setup }) };
            playback.start_over(false);
        }
        FarmAction::Fly(command) if paddock.fly(command, playback) => {}
        FarmAction::Fly(_) => sounds.play(Sound::Nudge, 0.0),
        FarmAction::FlyTowards(cell) => paddock
            .way_to(cell, playback)
            .into_iter()
            .for_each(|command| commands.trigger(FarmAction::Fly(command))),
        FarmAction::FlyFromStart(plan) => paddock.fly_from_start(plan, playback),
        FarmAction::Harvest => {
            playback.rest_at(playback.destination());
            commands.trigger(HarvestNow);
        }
    }
}
