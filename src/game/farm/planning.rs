//! How hard the planner tries, and stopping it early.

use super::{FarmSession, Run};
use crate::{farm::planner::Effort, game::core::*, message::message};
use bevy::prelude::*;

/// Something asked of the planner, in whichever lane it has.
#[derive(Clone, Debug)]
pub enum PlannerRequest {
    SetEffort(Effort),
    /// Raises or lowers the effort by so many levels.
    ChangeEffort(i8),
    /// Ends the search, and flies the best plan so far.
    Stop,
}

impl Request for PlannerRequest {}

pub(super) fn plugin(app: &mut App) {
    app.add_request(ask_planner);
}

fn ask_planner(
    In(request): In<PlannerRequest>,
    session: ActiveSession<(&mut FarmSession, &mut Playback, Option<&Children>)>,
    runs: Query<&Run>,
) -> RequestResult {
    let (mut session, mut playback, lanes) = session.into_inner();
    let present = session.setup.effort();
    let wanted = match request {
        PlannerRequest::SetEffort(effort) => effort,
        PlannerRequest::ChangeEffort(levels) => {
            let present = present.ok_or_else(|| message!("refused-no-planner"))?;
            Effort::new(present.get().saturating_add_signed(levels)).unwrap_or(present)
        }
        PlannerRequest::Stop => return stop(runs.iter_many(lanes.into_iter().flatten())),
    };
    if present.is_some_and(|present| present != wanted) {
        session.setup.set_effort(wanted);
        session.run_again(&mut playback);
    }
    Ok(())
}

/// Ends every search among these runs, or refuses if there is none.
fn stop<'a>(runs: impl Iterator<Item = &'a Run>) -> RequestResult {
    let searches: Vec<_> = runs.filter_map(Run::planning).collect();
    if searches.is_empty() {
        return Err(message!("refused-not-planning"));
    }
    for search in searches {
        search.cancel();
    }
    Ok(())
}
