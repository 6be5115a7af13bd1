//! A race on hundreds of fields, worked out in the background.

use crate::{
    farm::trials::Progress,
    game::core::*,
    progress::ProgressToken,
    scene::{FarmSetup, Results},
};
use bevy::prelude::*;
use std::sync::Arc;

#[derive(Component)]
#[require(Name::new("trials"))]
pub struct Trials {
    pub setup: FarmSetup,
    progress: Arc<Progress>,
    job: Option<Job<Results>>,
    pub results: Option<Results>,
}

impl Trials {
    pub fn start(setup: FarmSetup) -> Self {
        let setup = setup.for_many_fields();
        let token = ProgressToken::default();
        let progress = Arc::new(Progress::with_token(token.clone()));
        let for_worker = (setup.clone(), Arc::clone(&progress));
        let job = Job::with_token(token, move || for_worker.0.run_trials(&for_worker.1));
        Self { setup, progress, job: Some(job), results: None }
    }

    /// Starts them as the session of `screen`, and goes there.
    pub fn open(setup: FarmSetup, screen: Screen, commands: &mut Commands) {
        commands.replace_session(screen).insert((
            Self::start(setup),
            GivesAdvice,
            DespawnOnExit(screen),
        ));
        commands.request(screen);
    }

    /// `None` once the work has ended.
    pub fn fraction_done(&self) -> Option<f32> {
        self.job.as_ref().map(|_| self.progress.done() as f32 / self.setup.runs_in_trials() as f32)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (poll_trials.pipe(show_problem), list_jobs).in_set(Phase::Prepare));
}

fn list_jobs(sessions: Query<(&Session, &Trials)>, mut activity: ResMut<Activity>) {
    for (session, trials) in sessions {
        if let (Some(job), Some(fraction)) = (&trials.job, trials.fraction_done()) {
            job.token.advance_to(fraction);
            activity.list_job("work-racing", session.0, job);
        }
    }
}

fn poll_trials(
    mut trials: ActiveSession<&mut Trials>,
    mut activity: ResMut<Activity>,
) -> RequestResult {
    // Half of the fields would make a false comparison, so cancelled work starts again when it is seen.
    if trials.job.as_ref().is_some_and(|job| job.token.is_cancelled()) {
        **trials = Trials::start(trials.setup.clone());
    }
    if trials.job.is_some() {
        activity.wait_for_work();
        trials.results = Job::take_result(&mut trials.job)?;
    }
    Ok(())
}
