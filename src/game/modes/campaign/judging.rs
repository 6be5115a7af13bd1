//! Has a script judged in the background. Then it records a pass, and plays the run that explains it.

use super::{OpenLevel, SCREEN, bot_level, trails};
use crate::{
    game::{core::*, farm::HarvestOnStop, platform::CampaignProgress},
    job,
    pack::{Case, PackLevel, PlayedGames, Verdict},
    progress::ProgressToken,
    script::Program,
    store::Campaign,
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Asks for a script to be tried on a level. A bot plays only the games with these numbers.
#[derive(Serialize, Deserialize)]
struct Judge {
    level: PackLevel,
    program: Program,
    games: Range<usize>,
}

/// A script with what trying it has shown.
#[derive(Serialize, Deserialize)]
pub(super) struct Judged {
    program: Program,
    /// A bot has none, since its games must first be put together.
    verdict: Option<Verdict>,
    games: PlayedGames,
}

impl Task for Judge {
    type Output = Judged;

    fn run(self, token: &ProgressToken) -> Judged {
        let Self { level, program, games } = self;
        let verdict = games.is_empty().then(|| level.judge(&program, token));
        let games = level.play_games(&program, games, token);
        Judged { program, verdict, games }
    }
}

/// Starts to judge `program`. A bot's games are shared among a browser's workers.
pub(super) fn start(level: &PackLevel, program: &Program) -> Job<Judged> {
    let task = |games| Judge { level: level.clone(), program: program.clone(), games };
    let join = |mut shares: Vec<Judged>| {
        let mut whole = shares.remove(0);
        shares.into_iter().for_each(|share| whole.games.extend(share.games));
        whole
    };
    Job::divided(job::shares(level.game_count()).map(task).collect(), join)
}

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
    let Some(Judged { program, verdict, games }) = Job::take_result(&mut open.judging)? else {
        return Ok(());
    };
    activity.redraw();
    let level = open.level.clone();
    let verdict = verdict.unwrap_or_else(|| level.judge_games(&program, &games));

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
    if let Some(record) = games.game_to_watch() {
        bot_level::show_game(&level, program, record, &verdict, session);
    } else {
        session.insert(open.farm_components(Some(program), marks));
    }
    session.remove::<HarvestOnStop>().insert_if(HarvestOnStop, || harvests);
    open.verdict = Some(verdict);
    Ok(())
}
