//! Takes in the judge's verdict on a script: records a pass, and plays the run that explains it.

use super::{OpenLevel, SCREEN, bot_level, open_level::Judged, trails};
use crate::{
    game::{core::*, farm::HarvestOnStop, platform::CampaignProgress},
    pack::{Case, PackLevel, Verdict},
    store::Campaign,
};
use bevy::prelude::*;

/// Whether to announce a complete chapter after a pass of `level`. That is so when a first pass
/// solves the chapter's only unsolved level, and whenever a complete chapter's last level is passed
/// again.
fn completes_chapter(level: &PackLevel, is_first_pass: bool, progress: &Campaign) -> bool {
    let Some(chapter) = level.pack().chapter_of(level.index()) else { return false };
    let mut levels = level.pack().levels().filter(|other| chapter.levels.contains(&other.index()));
    let is_last = level.index() + 1 == chapter.levels.end;
    (is_first_pass || is_last) && levels.all(|level| progress.level(&level.key()).is_solved())
}

/// Takes in the level's example and rivals once they have been worked out.
pub(super) fn watch_preview(
    mut open: Single<&mut OpenLevel>,
    mut activity: ResMut<Activity>,
) -> RequestResult {
    if open.previewing.is_some() {
        activity.wait_for_work();
    }
    let Some(preview) = Job::take_result(&mut open.previewing)? else { return Ok(()) };
    open.preview = preview?;
    if open.shown_case.is_none() {
        open.shown_case = open.preview.example.clone();
    }
    Ok(())
}

/// Plays the script once it has been judged: on the level's example, or on the smallest case that it
/// fails on.
pub(super) fn watch_verdict(
    session: Single<(Entity, &mut OpenLevel)>,
    mut progress: ResMut<CampaignProgress>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut open) = session.into_inner();
    open.judging.take_if(|job| job.token.is_cancelled());
    if let Some(job) = &open.judging {
        activity.wait_quietly();
        activity.list_job("work-judging", SCREEN, job);
    }
    // A pass is played on the example, which the preview brings.
    if open.previewing.is_some() {
        return Ok(());
    }
    let Some(Judged { program, verdict, game }) = Job::take_result(&mut open.judging)? else {
        return Ok(());
    };
    activity.redraw();
    let level = open.level.clone();

    let mut case: Option<Case> = None;
    let mut marks = Vec::new();
    match &verdict {
        Verdict::Passed(pass) => {
            debug!(ticks = pass.ticks, stars = pass.stars, "level passed");
            open.stars_before_pass = Some(trails::level_stars(&level, &progress));
            let record = open.record_mut(&mut progress);
            let is_first_pass = !record.is_solved();
            let script = &program.sources()[0].text;
            let points = pass.points.map(|points| points.mean);
            record.record_pass(pass.ticks, points, pass.is_capped, script);
            open.completes_chapter =
                !open.is_on_loan() && completes_chapter(&level, is_first_pass, &progress);
        }
        Verdict::Failed(failure) => {
            debug!(reason = %failure.reason, "level failed");
            case.clone_from(&failure.case);
            marks.clone_from(&failure.marks);
        }
        Verdict::PackAtFault(flaw) => return Err(level.blame_pack(flaw.clone())),
    }
    open.shown_case = case.or_else(|| open.preview.example.clone());
    let harvests = level.common_goal() == Some("harvest") && matches!(verdict, Verdict::Passed(_));
    let session = &mut commands.entity(entity);
    if let Some(record) = game {
        bot_level::show_game(&level, program, &record, &verdict, session);
    } else {
        session.insert(open.farm_components(Some(program), marks));
    }
    session.remove::<HarvestOnStop>().insert_if(HarvestOnStop, || harvests);
    open.verdict = Some(verdict);
    Ok(())
}
