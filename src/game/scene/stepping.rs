//! Moves a scene from step to step, and puts each step on screen once it is prepared.

use super::{
    Audience, QuizRequest, SCREEN, ScenePlayer, SceneRequest, preparing::Preparing, shown::Shown,
};
use crate::{game::core::*, scene::Scene};
use bevy::prelude::*;
use std::sync::Arc;

/// Works out which step a request leads to, and starts to prepare it. Past the last step comes the
/// score, if a learner has guessed or the lesson has levels, and then the end.
pub(super) fn change_step(
    In(request): In<SceneRequest>,
    mut player: ResMut<ScenePlayer>,
    audience: Res<Audience>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) -> RequestResult {
    let is_settled = player.preparing.is_none() && *screen == SCREEN;
    let is_holding_back = is_settled && player.shown.as_ref().is_some_and(Shown::is_holding_back);
    let last_step = |scene: &Scene| scene.steps.len().saturating_sub(1);
    let step = match request {
        SceneRequest::Begin(scene) => {
            player.begin(scene);
            commands.request(SCREEN);
            0
        }
        SceneRequest::Resume(scene, replies) => {
            player.begin(scene);
            player.replies.all = replies;
            commands.request(SCREEN);
            0
        }
        SceneRequest::Interrupt(scene) => {
            player.interrupt(scene);
            commands.request(SCREEN);
            0
        }
        SceneRequest::ShowPicture(scene) => {
            player.interrupt(scene);
            player.came_from = Some(**screen);
            commands.request(SCREEN);
            0
        }
        SceneRequest::Replace(scene) => {
            player.replies = default();
            let step = player.step.min(last_step(&scene));
            player.scene = Some(scene);
            step
        }
        SceneRequest::Preview { scene, step, shows_answer } => {
            player.preview(scene, step, shows_answer);
            return Ok(());
        }
        // A number that has been typed is entered, and not thrown away.
        SceneRequest::Next
            if !player.replies.typed.is_empty() && player.awaited(*audience).is_some() =>
        {
            commands.request(QuizRequest::Enter);
            return Ok(());
        }
        // The answer is still being played, so this jumps to its end and does not turn the page.
        SceneRequest::Next if is_holding_back => {
            commands.request(PlaybackRequest::ToEnd);
            if let Some(shown) = &mut player.shown {
                shown.has_played = true;
            }
            return Ok(());
        }
        SceneRequest::Next if is_settled && let Some(answer) = player.unplayed_answer() => {
            let index = player.step;
            player.prepare(index, Some(answer));
            return Ok(());
        }
        SceneRequest::Next => player.step + 1,
        // A stand-in has the index of its question, so going back stays at that index.
        SceneRequest::Back
            if player.shown.as_ref().is_some_and(|shown| shown.is_stand_in) && is_settled =>
        {
            player.step
        }
        SceneRequest::Back => player.step.saturating_sub(1),
        SceneRequest::GoTo(step) => step.min(player.scene.as_deref().map_or(0, last_step)),
        // This is past the score too.
        SceneRequest::End => usize::MAX,
    };
    let count = player.scene.as_ref().map_or(0, |scene| scene.steps.len());
    player.replies.typed.clear();
    if step < count {
        player.prepare(step, None);
        return Ok(());
    }
    commands.replace_session(SCREEN);
    let has_levels = player.scene.as_ref().is_some_and(|scene| !scene.levels().is_empty());
    let has_score = has_levels || player.replies.has_guesses();
    let shows_score = step == count && *audience == Audience::Learner && has_score;
    if shows_score {
        player.step = step;
        player.shown = None;
        player.preparing = None;
        return Ok(());
    }
    if let Some(back) = player.came_from
        && *screen == SCREEN
    {
        commands.request(back);
    }
    player.end();
    Ok(())
}

/// Gives a step that is ready a new session, and has its subject shown there.
pub(super) fn show_prepared_step(
    mut player: ResMut<ScenePlayer>,
    audience: Res<Audience>,
    sessions: Query<&mut Session>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> RequestResult {
    if let Some(Preparing { job, .. }) = &player.preparing {
        activity.wait_for_work();
        activity.list_job("work-preparing", SCREEN, job);
        // A cancelled step's searches are unfinished, so it cannot be shown.
        if job.token.is_cancelled() {
            commands.request(SceneRequest::End);
            return Ok(());
        }
    }
    let Some(shown) = Preparing::take_ready(&mut player.preparing)? else { return Ok(()) };
    debug!(step = player.step + 1, "step opened");
    let plays_the_same = |old: &Shown| old.step.plays_as(&shown.step);
    if shown.is_preview && player.shown.as_ref().is_some_and(plays_the_same) {
        // The page's address holds the words, and is rewritten when the session changes.
        for mut session in sessions.into_iter().filter(|session| session.0 == SCREEN) {
            session.set_changed();
        }
    } else {
        let (start, end) = shown.prepared.span;
        let entity = commands
            .replace_session(SCREEN)
            .insert(HoldsBackResult)
            .insert_if(HidesWhatComesNext, || start == end)
            .id();
        commands.trigger(ShowStep {
            entity,
            step: Arc::clone(&shown.prepared),
            speed: shown.step.speed,
        });
    }
    if let Some(skip) = player.replies.note(&shown)
        && *audience == Audience::Learner
    {
        commands.trigger(skip);
    }
    let problem = shown.prepared.problem.clone();
    player.shown = Some(shown);
    match problem {
        Some(problem) => Err(problem),
        None => Ok(()),
    }
}
