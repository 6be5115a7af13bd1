//! The system that takes requests from their queue and carries them out.

use super::{Active, Activity, Loading, Notice, Phase, Requests};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, carry_out_requests.in_set(Phase::Requests));
}

/// Carries out the waiting requests in order. It stops while the active session is loading, and on
/// either side of a request that needs a frame to itself.
fn carry_out_requests(
    world: &mut World,
    loading: &mut QueryState<(), (With<Active>, With<Loading>)>,
) {
    let mut is_first = true;
    while loading.iter(world).next().is_none() {
        let mut requests = world.resource_mut::<Requests>();
        let Some(next) = requests.pop_front_if(|next| is_first || !next.needs_own_frame) else {
            return;
        };
        if !next.keeps_problem && world.resource::<Notice>().is_problem() {
            world.insert_resource(Notice::None);
        }
        next.carry_out(world);
        world.resource_mut::<Activity>().wait_for_work();
        if next.needs_own_frame {
            return;
        }
        is_first = false;
    }
}
