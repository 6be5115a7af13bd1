//! Choosing what runs in a farm's lanes.

use super::FarmSession;
use crate::{
    farm::Reach,
    game::core::*,
    message::message,
    scene::MOST_LANES,
    script::{Program, Rules, Sorter},
};
use bevy::prelude::*;

/// Changes the strategies, the scripts or the machine, and keeps the field.
#[derive(Clone, Debug)]
pub enum LaneRequest {
    /// Makes this the only lane.
    Choose(Sorter),
    /// Runs a script at once: from bare grass by these rules, or else on the field.
    Run(Program, Option<Rules>),
    /// Adds a lane to a race, or takes it out.
    SetRacing(Sorter, bool),
    /// Has the drone or the crane carry out every lane.
    SetReach(Reach),
}

impl Request for LaneRequest {}

/// Says that the session `entity` now runs other code, in which the old line numbers mean nothing.
#[derive(EntityEvent)]
pub(super) struct CodeReplaced {
    pub(super) entity: Entity,
}

/// Marks a session that takes more lanes.
#[derive(Component)]
pub struct OpenToRacers;

pub(super) fn plugin(app: &mut App) {
    app.add_request(change_lanes);
}

fn change_lanes(
    In(request): In<LaneRequest>,
    session: ActiveSession<(Entity, &mut FarmSession, &mut Playback)>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut session, mut playback) = session.into_inner();
    let mut choose = |sorter: Sorter, rules| {
        if !session.has_lane(sorter.name()) {
            commands.trigger(CodeReplaced { entity });
        }
        session.setup.rules = rules;
        let reach = if rules.is_some() { Some(Reach::Neighbours) } else { sorter.only_reach() };
        if let Some(reach) = reach {
            session.set_reach(reach);
        }
        set_sorters(&mut session, vec![sorter], &mut playback);
    };
    match request {
        LaneRequest::Choose(sorter) => choose(sorter, None),
        LaneRequest::Run(program, rules) => {
            choose(Sorter::Script(program), rules);
            playback.play();
        }
        LaneRequest::SetRacing(sorter, is_racing) => {
            set_racing(&mut session, sorter, is_racing, &mut playback)?
        }
        LaneRequest::SetReach(reach) if reach == session.setup.reach => {}
        LaneRequest::SetReach(reach) => {
            if session.setup.rules.is_some() {
                return Err(message!("scene-rules-need-a-drone"));
            }
            session.setup.sorters.iter().try_for_each(|sorter| sorter.check_reach(reach))?;
            session.set_reach(reach);
            session.run_again(&mut playback);
        }
    }
    Ok(())
}

/// Adds a lane to the race or takes it out, unless that would leave too many or too few.
fn set_racing(
    session: &mut FarmSession,
    sorter: Sorter,
    is_racing: bool,
    playback: &mut Playback,
) -> RequestResult {
    let mut sorters = session.setup.sorters.clone();
    sorters.retain(|other| other.name() != sorter.name());
    if is_racing {
        sorter.check_reach(session.setup.reach)?;
        sorters.push(sorter.clone());
    }
    if sorters.len() > MOST_LANES {
        return Err(message!("refused-race-full", name = sorter.short_name(), most = MOST_LANES));
    }
    if sorters.len() < 2 {
        return Err(message!("refused-last-two-lanes"));
    }
    set_sorters(session, sorters, playback);
    Ok(())
}

fn set_sorters(session: &mut FarmSession, sorters: Vec<Sorter>, playback: &mut Playback) {
    session.setup.sorters = sorters;
    // A scene's names and colours were for the lanes that it had.
    session.setup.looks = default();
    session.run_again(playback);
}
