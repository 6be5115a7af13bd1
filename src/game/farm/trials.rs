//! A race on hundreds of fields, worked out in the background.

use crate::{
    farm::trials::Progress,
    game::core::*,
    progress::ProgressToken,
    scene::{FarmSetup, Results},
};
use bevy::prelude::*;
use std::sync::Arc;

/// A session that runs a setup's lanes on many fields, and holds the results.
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
        let worker_setup = setup.clone();
        let worker_progress = Arc::clone(&progress);
        let job = Job::with_token(token, move || worker_setup.run_trials(&worker_progress));
        Self { setup, progress, job: Some(job), results: None }
    }

    /// Starts the trials as the session of `screen`, and opens that screen.
    pub fn open(setup: FarmSetup, screen: Screen, commands: &mut Commands) {
        commands.replace_session(screen).insert((
            Self::start(setup),
            GivesAdvice,
            DespawnOnExit(screen),
        ));
        commands.request(screen);
    }

    /// The share of the runs that are done. It is `None` once the work has ended.
    pub fn fraction_done(&self) -> Option<f32> {
        let is_working = self.job.is_some();
        is_working.then(|| self.progress.done() as f32 / self.setup.runs_in_trials() as f32)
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
    // Results from only some of the fields would mislead, so cancelled trials start over when their
    // screen is open.
    if trials.job.as_ref().is_some_and(|job| job.token.is_cancelled()) {
        **trials = Trials::start(trials.setup.clone());
    }
    if trials.job.is_some() {
        activity.wait_for_work();
        trials.results = Job::take_result(&mut trials.job)?;
    }
    Ok(())
}
