//! Proves the open pack's levels in the background, again after each edit.

use super::{PackRequest, SCREEN, drafts::is_blank, editing::View};
use crate::{
    game::core::*,
    pack::{CallCase, Case, Flaw, Level, LevelFile, Pass, TestFile, Verdict},
    progress::ProgressToken,
    script::Program,
    sending,
    store::OwnPacks,
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

/// What is known of the levels, and the proofs that are under way.
#[derive(Resource, Default)]
pub(super) struct Proofs {
    /// The latest proof of each level, by its id. The level may have been edited since.
    latest: BTreeMap<String, (Claim, Proof)>,
    running: Option<Proving>,
    /// Whether the teacher has asked to share the pack, and waits for its proofs.
    pub(super) is_share_waiting: bool,
}

/// One job proves all the levels that wait. With a job for each, each would wait for a frame.
struct Proving {
    job: Job<(), Proof>,
    /// What the job has still to report on, in its order.
    claims: VecDeque<Claim>,
}

/// The parts of a level that its proof depends on.
struct Claim {
    id: String,
    test: TestFile,
    solution: Option<String>,
}

/// What running a level's own code has shown.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Proof {
    pub(super) flaw: Option<Flaw>,
    /// The solution's scores, if there is one and it passes.
    pub(super) pass: Option<Pass>,
    /// Whether a script that does nothing passes too.
    pub(super) passes_idle: bool,
    /// The calls of a function's level, with their answers.
    pub(super) calls: Vec<CallCase>,
}

/// How near a level is to being ready for students.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Status {
    Checking,
    Faulty,
    Unsolved,
    NoTask,
    Proved,
}

impl Status {
    /// Returns the id of the text that explains it.
    pub(super) fn text_id(self) -> &'static str {
        match self {
            Self::Checking => "maker-status-checking",
            Self::Faulty => "maker-status-faulty",
            Self::Unsolved => "maker-status-unsolved",
            Self::NoTask => "maker-status-no-task",
            Self::Proved => "maker-status-proved",
        }
    }
}

impl Claim {
    fn of(level: &LevelFile) -> Self {
        Self { id: level.id.clone(), test: level.test.clone(), solution: level.solution.clone() }
    }

    fn is_about(&self, level: &LevelFile) -> bool {
        self.id == level.id && self.test == level.test && self.solution == level.solution
    }
}

impl Proofs {
    /// Returns a level's latest proof. After an edit that is the old one for a moment, so that
    /// nothing on screen flickers.
    pub(super) fn latest(&self, level: &LevelFile) -> Option<&Proof> {
        self.latest.get(&level.id).map(|(_, proof)| proof)
    }

    pub(super) fn status(&self, level: &LevelFile) -> Status {
        match self.latest.get(&level.id) {
            Some((claim, proof)) if claim.is_about(level) => match proof {
                Proof { flaw: Some(_), .. } => Status::Faulty,
                Proof { pass: None, .. } => Status::Unsolved,
                _ if is_blank(&level.task) => Status::NoTask,
                _ => Status::Proved,
            },
            _ => Status::Checking,
        }
    }
}

/// Asks for a report of each level's [`Proof`], in turn.
#[derive(Serialize, Deserialize)]
struct ProveLevels(#[serde(with = "sending::as_json")] Vec<LevelFile>);

impl ReportingTask for ProveLevels {
    type Output = ();
    type Report = Proof;

    async fn run(self, token: &ProgressToken, reporter: &Reporter<Proof>) {
        let count = self.0.len();
        for (index, level) in self.0.into_iter().enumerate() {
            token.advance_to(index as f32 / count as f32);
            let mut proof = Proof::default();
            proof.flaw = proof.fill_in(level, token).err();
            if token.is_cancelled() {
                return;
            }
            reporter.send(proof);
        }
    }
}

impl Proving {
    fn start(levels: &[&LevelFile]) -> Self {
        let claims = levels.iter().copied().map(Claim::of).collect();
        let levels = levels.iter().copied().cloned().collect();
        Self { job: Job::start(ProveLevels(levels)), claims }
    }

    fn is_at(&self, level: &LevelFile) -> bool {
        self.claims.front().is_some_and(|claim| claim.is_about(level))
    }

    /// Takes the next proof that is ready. If the job has crashed, that is the flaw of the level that
    /// it was at, and the other levels are left to a new job.
    fn take_proof(&mut self) -> Option<(Claim, Proof)> {
        if let Some(proof) = self.job.next_report() {
            return Some((self.claims.pop_front()?, proof));
        }
        let cause = self.job.poll()?.err()?;
        let claim = self.claims.drain(..).next()?;
        Some((claim, Proof { flaw: Some(Flaw { key: "goal", line: None, cause }), ..default() }))
    }
}

impl Proof {
    fn fill_in(&mut self, file: LevelFile, token: &ProgressToken) -> Result<(), Flaw> {
        let level = Level::new(file)?;
        for case in level.timed_cases(token)? {
            if let Case::Call(call) = case {
                self.calls.push(call.clone());
            }
        }
        // An empty script makes the check run, and so shows its mistakes before there is a solution.
        if let Ok(idle) = Program::from_text("", "", None) {
            match level.judge(&idle, token) {
                Verdict::PackAtFault(flaw) => return Err(flaw),
                verdict => self.passes_idle = matches!(verdict, Verdict::Passed(_)),
            }
        }
        self.pass = level.prove(token)?;
        Ok(())
    }
}

/// Takes in the finished proofs, and starts those that are missing. The open level goes first.
pub(super) fn keep_proving(
    packs: Res<Saved<OwnPacks>>,
    view: Res<View>,
    mut proofs: ResMut<Proofs>,
    mut activity: ResMut<Activity>,
    mut requests: ResMut<Requests>,
) {
    if proofs.running.take_if(|proving| proving.job.token.is_cancelled()).is_some() {
        proofs.is_share_waiting = false;
    }
    while let Some((claim, proof)) = proofs.running.as_mut().and_then(Proving::take_proof) {
        debug!(id = claim.id, "level proved");
        proofs.latest.insert(claim.id.clone(), (claim, proof));
        activity.redraw();
    }
    let Some(file) = packs.current().map(|pack| &pack.file) else { return };
    let open_id = view.level_index(file).map(|index| &file.levels[index].id);
    let is_waiting = |level: &&LevelFile| proofs.status(level) == Status::Checking;
    let mut waiting = Vec::from_iter(file.levels.iter().filter(is_waiting));
    waiting.sort_by_key(|level| Some(&level.id) != open_id);
    let Some(first) = waiting.first() else {
        proofs.running = None;
        if std::mem::take(&mut proofs.is_share_waiting) {
            requests.send(PackRequest::Share);
            activity.wait_for_work();
        }
        return;
    };
    if !proofs.running.as_ref().is_some_and(|proving| proving.is_at(first)) {
        proofs.running = Some(Proving::start(&waiting));
    }
    activity.wait_quietly();
    if proofs.is_share_waiting
        && let Some(proving) = &proofs.running
    {
        activity.list_job("work-proving", SCREEN, &proving.job);
    }
}

pub(super) fn stop_proving(mut proofs: ResMut<Proofs>) {
    proofs.running = None;
    proofs.is_share_waiting = false;
}
