//! A session of the farm: a starting field, and what sorts it in each lane.
//!
//! All else that a farm can do is a component, which a mode attaches if it wants it.

use crate::{
    Seed,
    farm::{
        Extent, Field, Preset, Reach, Strategy,
        trials::{Series, Source},
    },
    game::core::*,
    scene::{FarmSetup, FarmView},
    script::{Program, Sorter},
};
use bevy::prelude::*;

/// What a generated field is made from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FieldSpec {
    pub extent: Extent,
    pub preset: Preset,
    pub seed: Seed,
}

/// A starting field, and the strategies or scripts that sort it. Its children are its lanes.
#[derive(Component)]
#[require(Name::new("farm"), Playback = Playback::of_commands())]
pub struct FarmSession {
    pub setup: FarmSetup,
    /// The setup's field, made once.
    pub field: Field,
    /// Whether the lanes still have the runs of an earlier setup.
    pub(super) needs_new_runs: bool,
}

/// Changes the starting field, and keeps the lanes.
#[derive(Clone, Debug)]
pub enum FieldRequest {
    Generate(FieldSpec),
    /// Makes a field like this one from a new seed.
    Reroll,
    Load(Field),
}

impl Request for FieldRequest {}

/// Starts over with another setup. Each component that remembers something of the old one forgets it.
#[derive(Clone, Debug)]
pub struct ReplaceSetup(pub Box<FarmSetup>);

impl Request for ReplaceSetup {}

impl FarmSession {
    pub fn new(setup: FarmSetup) -> Self {
        Self { field: setup.field(), setup, needs_new_runs: true }
    }

    /// Whether a lane runs the strategy or script of this name.
    pub fn has_lane(&self, name: &str) -> bool {
        self.setup.sorters.iter().any(|sorter| sorter.name() == name)
    }

    /// Returns the field's spec, and whether the player has loaded or edited the field instead.
    pub fn spec(&self) -> (FieldSpec, bool) {
        let extent = self.field.extent();
        let seed = self.setup.series.seed;
        match self.setup.series.source {
            Source::Preset(preset, _) => (FieldSpec { extent, preset, seed }, false),
            Source::Given(_) => (FieldSpec { extent, preset: Preset::default(), seed }, true),
        }
    }

    /// The view that is shown.
    pub fn view(&self) -> FarmView {
        self.setup.shown_view()
    }

    /// Runs a script again, in any lane that has an older text of it.
    pub fn reload_script(&mut self, program: &Program, playback: &mut Playback) {
        let fresh = Sorter::Script(program.clone());
        let mut sorters = self.setup.sorters.iter_mut();
        if let Some(stale) = sorters.find(|sorter| sorter.name() == fresh.name()) {
            *stale = fresh;
            self.run_again(playback);
        }
    }

    /// Replaces the starting field. The runs start anew, and wait at their start.
    pub fn set_field(&mut self, source: Source, seed: Seed, playback: &mut Playback) {
        self.setup.series = Series { source, seed };
        self.field = self.setup.field();
        self.needs_new_runs = true;
        playback.start_over(false);
    }

    /// Hands the same field to the drone or to the crane. Call [`Self::run_again`] afterwards.
    pub(super) fn set_reach(&mut self, reach: Reach) {
        self.setup.reach = reach;
        self.field = self.setup.field();
    }

    /// Shows `field`. A script that farms has no use for a field, so it gives way to the usual strategy.
    pub(super) fn load(&mut self, field: Field, playback: &mut Playback) {
        self.set_field(Source::Given(field), self.setup.series.seed, playback);
        if self.setup.rules.is_some() {
            self.setup.rules = None;
            self.setup.sorters = vec![Sorter::BuiltIn(Strategy::default())];
            self.setup.looks = default();
        }
    }

    /// Starts the runs anew on the same field. They play at once, unless the old ones never began.
    pub fn run_again(&mut self, playback: &mut Playback) {
        self.needs_new_runs = true;
        let had_begun = playback.is_playing() || playback.time() > 0.0;
        playback.start_over(had_begun);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(change_field).add_request(replace_setup);
}

fn change_field(
    In(request): In<FieldRequest>,
    session: ActiveSession<(&mut FarmSession, &mut Playback)>,
) -> RequestResult {
    let (mut session, mut playback) = session.into_inner();
    match request {
        FieldRequest::Generate(FieldSpec { extent, preset, seed }) => {
            session.set_field(Source::Preset(preset, extent), seed, &mut playback);
        }
        FieldRequest::Reroll => {
            let (spec, _) = session.spec();
            let preset = if spec.preset.uses_seed() { spec.preset } else { Preset::default() };
            session.set_field(Source::Preset(preset, spec.extent), Seed::fresh(), &mut playback);
        }
        FieldRequest::Load(field) => session.load(field, &mut playback),
    }
    Ok(())
}

fn replace_setup(
    In(ReplaceSetup(mut setup)): In<ReplaceSetup>,
    session: ActiveSession<(&mut FarmSession, &mut Playback)>,
) -> RequestResult {
    let (mut session, mut playback) = session.into_inner();
    // Trials have a session of their own, so this one shows the plain field.
    if setup.view == FarmView::Trials {
        setup.view = FarmView::Automatic;
    }
    setup.harvest = false;
    // No control would bring a hidden part back.
    setup.hidden.clear();
    *session = FarmSession::new(*setup);
    playback.start_over(false);
    Ok(())
}
