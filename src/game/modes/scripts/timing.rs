//! Times each script that farms to the goal, and keeps the fastest as the player's best.

use crate::{
    farm::trials::Progress,
    files,
    game::{core::*, farm::*, platform::saved_document},
    message::Message,
    progress::ProgressToken,
    script::{MeanTime, Program, Rules, Verdict, WrittenStart},
    store::{FarmBest, FarmBests, SavedDraft},
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// How the timing of a lane's script stands. A lane has this once its own run has been accepted.
#[derive(Component)]
pub(super) enum Timing {
    Running(Job<Result<MeanTime, Message>>),
    /// The script is one of ours, so its time is not the player's.
    Example,
    Timed(MeanTime),
    NewBest(MeanTime),
    /// Why the script has no time.
    Refused(Message),
}

/// Asks for a script's mean time on a leaderboard.
#[derive(Serialize, Deserialize)]
struct TimeScript(Program, Rules);

impl Task for TimeScript {
    type Output = Result<MeanTime, Message>;

    fn run(self, token: &ProgressToken) -> Self::Output {
        self.0.mean_time(self.1, &Progress::with_token(token.clone()))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(saved_document::<FarmBests>)
        .add_observer(forget_older_run)
        .add_systems(Update, (start, finish).chain().in_set(FarmSet::Results));
}

/// Lanes are used again, so a new run must not inherit the last one's timing.
fn forget_older_run(started: On<Insert, Run>, mut commands: Commands) {
    commands.entity(started.entity).try_remove::<Timing>();
}

/// Starts timing as soon as the run is known to be accepted, which is long before it has been
/// watched to its end.
fn start(
    lanes: Single<&Children, With<ScriptHost>>,
    untimed: Query<(Entity, &Run), Without<Timing>>,
    mut commands: Commands,
) {
    for (lane, run) in untimed.iter_many(*lanes) {
        let Some(Verdict::Accepted { .. }) = run.verdict(f64::INFINITY, false) else { continue };
        let (Some(program), Some(rules)) = (run.program.clone(), run.rules) else { continue };
        let timing = if program.is_an_example() {
            Timing::Example
        } else {
            Timing::Running(Job::start(TimeScript(program, rules)))
        };
        commands.entity(lane).insert(timing);
    }
}

/// Takes in a finished timing, on whichever screen the player is by then.
fn finish(
    lanes: Query<(&Run, &mut Timing)>,
    mut bests: ResMut<Saved<FarmBests>>,
    mut activity: ResMut<Activity>,
) {
    for (run, mut timing) in lanes {
        let Timing::Running(job) = &mut *timing else { continue };
        let (Some(program), Some(rules)) = (&run.program, run.rules) else { continue };
        activity.wait_quietly();
        let Some(result) = job.poll() else { continue };
        activity.redraw();
        *timing = match result.flatten() {
            Err(cause) => Timing::Refused(cause),
            Ok(time) if time.is_of_an_example(rules) => Timing::Example,
            Ok(time) => {
                let entry = FarmBest { time, script: copy_of(program, rules) };
                let is_best = bests.offer(rules, &entry);
                debug!(%time, is_best, "script timed");
                if is_best { Timing::NewBest(time) } else { Timing::Timed(time) }
            }
        };
    }
}

/// Returns all that is needed to run `program` again without its files.
pub(super) fn copy_of(program: &Program, rules: Rules) -> SavedDraft {
    let WrittenStart { call, sets } = program.written_start();
    // The first source is the script itself. One that launches itself does so by its name, which
    // the copy may not get, so it is then among the imports too.
    let imports = program.sources().iter().skip(usize::from(!program.may_launch()));
    SavedDraft {
        name: files::file_name(program.name()).into(),
        text: program.sources()[0].text.clone(),
        rules: Some(rules.name().into()),
        call,
        sets,
        imports: imports
            .map(|source| (files::file_name(&source.name).into(), source.text.clone()))
            .collect(),
        ..default()
    }
}
