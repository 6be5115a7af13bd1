//! Run many: a race on hundreds of fields, worked out in the background.

mod plots;

use super::{
    Phase,
    job::Job,
    stage::{Awake, Home, Screen, TurnTo},
};
use crate::{
    farm::trials::Progress,
    scene::{FarmSetup, TrialResults},
    script::ScriptError,
};
use bevy::prelude::*;
use std::sync::Arc;

#[derive(Component)]
#[require(Name::new("study"))]
pub(super) struct Study {
    pub(super) setup: FarmSetup,
    progress: Arc<Progress>,
    job: Job<Result<Vec<TrialResults>, ScriptError>>,
    pub(super) findings: Option<Result<Vec<TrialResults>, ScriptError>>,
}

#[derive(Event, Clone, Debug)]
pub(super) enum StudyAction {
    Start(Box<FarmSetup>),
    /// Stops any work, and goes back to the race.
    Leave,
}

impl Study {
    pub(super) fn start(setup: FarmSetup) -> Self {
        let (setup, progress) = (setup.for_many_fields(), Arc::<Progress>::default());
        let (studied, watched) = (setup.clone(), Arc::clone(&progress));
        Self { setup, progress, job: Job::start(move || studied.study(&watched)), findings: None }
    }

    pub(super) fn fraction_done(&self) -> f32 {
        self.progress.done() as f32 / self.setup.sorts_in_study() as f32
    }
}

impl Drop for Study {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey)
        .add_systems(Update, (collect.in_set(Phase::Listen), plots::draw.in_set(Phase::Draw)));
}

fn obey(action: On<StudyAction>, shows: Query<(Entity, &Home)>, mut commands: Commands) {
    for (old, _) in shows.iter().filter(|(_, home)| home.0 == Screen::Trials) {
        commands.entity(old).despawn();
    }
    match action.event().clone() {
        StudyAction::Start(mut setup) => {
            // Many copies of one field would prove no more than the one does.
            if !setup.series.uses_seed() {
                setup.series = setup.series.at_random();
            }
            commands.spawn((Home(Screen::Trials), Study::start(*setup)));
            commands.trigger(TurnTo(Screen::Trials));
        }
        StudyAction::Leave => commands.trigger(TurnTo(Screen::Race)),
    }
}

fn collect(mut studies: Query<&mut Study>, mut awake: ResMut<Awake>) {
    for mut study in studies.iter_mut().filter(|study| study.findings.is_none()) {
        study.findings = study.job.take().inspect(|_| debug!("study done"));
        awake.stay();
    }
}
