//! A race on hundreds of fields, worked out in the background.

use crate::{
    farm::trials::Progress,
    game::core::*,
    job,
    progress::ProgressToken,
    scene::{FarmSetup, Results},
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// A session that runs a setup's lanes on many fields, and holds the results.
#[derive(Component)]
#[require(Name::new("trials"))]
pub struct Trials {
    pub setup: FarmSetup,
    job: Option<Job<Results>>,
    /// Whether the player has cancelled them from another screen.
    was_cancelled: bool,
    pub results: Option<Results>,
}

/// Asks for a setup's lanes to be run on many fields.
#[derive(Serialize, Deserialize)]
struct RunTrials(FarmSetup);

impl Task for RunTrials {
    type Output = Results;

    fn run(self, token: &ProgressToken) -> Results {
        self.0.run_trials(&Progress::counting(token, self.0.runs_in_trials()))
    }
}

impl Trials {
    pub fn start(setup: FarmSetup) -> Self {
        let setup = setup.for_many_fields();
        let task = |lanes: Range<usize>| {
            RunTrials(FarmSetup { sorters: setup.sorters[lanes].to_vec(), ..setup.clone() })
        };
        let job =
            Job::divided(job::shares(setup.sorters.len()).map(task).collect(), Results::joined);
        Self { setup, job: Some(job), was_cancelled: false, results: None }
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
        self.job.as_ref().map(|job| job.token.fraction())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (list_jobs, poll_trials.pipe(show_problem)).chain().in_set(Phase::Prepare),
    );
}

fn list_jobs(sessions: Query<(&Session, &mut Trials)>, mut activity: ResMut<Activity>) {
    for (session, mut trials) in sessions {
        match &trials.job {
            Some(job) if job.token.is_cancelled() => {
                trials.job = None;
                trials.was_cancelled = true;
            }
            Some(job) => activity.list_job("work-racing", session.0, job),
            None => {}
        }
    }
}

fn poll_trials(
    mut trials: ActiveSession<&mut Trials>,
    mut activity: ResMut<Activity>,
) -> RequestResult {
    // Results from only some of the fields would mislead, so cancelled trials start over when their
    // screen is open.
    if trials.was_cancelled {
        **trials = Trials::start(trials.setup.clone());
    }
    if trials.job.is_some() {
        activity.wait_quietly();
        trials.results = Job::take_result(&mut trials.job)?;
        if trials.results.is_some() {
            activity.redraw();
            debug!(count = trials.setup.trials, "trials ended");
        }
    }
    Ok(())
}
