//! Takes in the judge's verdict on a script: records a pass, and plays the run that explains it.

use super::{OpenLevel, SCREEN, farm_components};
use crate::{
    campaign::{self, Goal, Level, Verdict},
    game::{core::*, farm::HarvestOnStop, platform::CampaignProgress},
    store::Campaign,
};
use bevy::prelude::*;

/// Records a pass, and returns whether to announce a complete chapter. That is so when this pass
/// solves the chapter's only unsolved level, and whenever a complete chapter's last level is passed
/// again.
fn record_pass(level: &Level, ticks: u64, script: &str, progress: &mut Campaign) -> bool {
    let is_first_pass = !progress.level(&level.id).is_solved();
    progress.level_mut(&level.id).record(ticks, script);
    let is_this = |other: &Level| other.id == level.id;
    campaign::chapters().iter().any(|chapter| {
        let can_complete = if is_first_pass {
            chapter.levels.iter().any(is_this)
        } else {
            chapter.levels.last().is_some_and(is_this)
        };
        can_complete && chapter.levels.iter().all(|level| progress.level(&level.id).is_solved())
    })
}

/// Plays the script once it has been judged: on the level's own field, or on the smallest field
/// that it fails on.
pub(super) fn watch_verdict(
    session: Single<(Entity, &mut OpenLevel)>,
    mut progress: ResMut<CampaignProgress>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut open) = session.into_inner();
    open.judging.take_if(|job| job.token.is_cancelled());
    if let Some(job) = &open.judging {
        activity.wait_for_work();
        activity.list_job("work-judging", SCREEN, job);
    }
    let Some((program, verdict)) = Job::take_result(&mut open.judging)? else { return Ok(()) };
    let level = open.level;

    let (case, marks) = match &verdict {
        &Verdict::Passed { ticks, stars, .. } => {
            debug!(ticks, stars, "level passed");
            let script = &program.sources()[0].text;
            open.completes_chapter = record_pass(level, ticks, script, &mut progress);
            (level.example(), Vec::new())
        }
        Verdict::Failed { case, marks, reason, .. } => {
            debug!(%reason, "level failed");
            (case.clone(), marks.clone())
        }
    };
    let harvests = level.goal == Goal::Harvest && matches!(verdict, Verdict::Passed { .. });
    commands
        .entity(entity)
        .insert(farm_components(level, case, Some(program), marks))
        .remove::<HarvestOnStop>()
        .insert_if(HarvestOnStop, || harvests);
    open.verdict = Some(verdict);
    Ok(())
}
