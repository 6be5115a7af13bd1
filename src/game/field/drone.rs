//! The drone entities, their queues of commands, and the system that executes them.

use super::{Chore, Cursor, Paddock, lane::Plot, run::Run};
use crate::{
    farm::{Cell, Command, DroneId, Step},
    game::{
        sounds::{Sounds, pan_of_lane},
        stage::{OnStage, Playback},
    },
    sound::Sound,
};
use bevy::prelude::*;
use std::collections::{BTreeMap, VecDeque};

/// How many commands each drone is given beyond those that are due.
const LOOKAHEAD: usize = 16;
/// A playhead further ahead than this is reached by a jump, not by flying there.
const LONGEST_FLIGHT: usize = 1 << 16;
/// A jump lands this many steps early, so that every drone knows what it last did.
const RUN_UP: usize = 128;

#[derive(Component, Clone, Copy)]
#[require(Name::new("drone"), Sprite, Flight)]
pub(super) struct Drone(pub(super) DroneId);

/// A command, and its position in the trace.
#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct Order {
    pub(in crate::game) position: usize,
    pub(in crate::game) step: Step,
}

/// What a drone will do next, soonest first.
#[derive(Component, Default)]
pub(in crate::game) struct Orders(pub(in crate::game) VecDeque<Order>);

#[derive(Component, Default)]
pub(in crate::game) struct Flight {
    /// `None` before the drone has taken off, and after it has left.
    pub(in crate::game) cell: Option<Cell>,
    /// Its last command, and the cell where it carried that out.
    pub(super) last: Option<(Order, Cell)>,
}

/// A lane's drone entities.
#[derive(Component, Default)]
pub(super) struct Fleet(pub(super) BTreeMap<DroneId, Entity>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (deal_orders, execute_orders).chain().in_set(Chore::Fly));
}

/// Keeps the queues filled from the trace. Going back or far ahead starts them afresh.
fn deal_orders(
    children: Single<&Children, With<OnStage>>,
    mut lanes: Query<(Entity, &Run, &Cursor, &mut Plot, &mut Fleet)>,
    mut drones: Query<(&mut Orders, &mut Flight)>,
    mut commands: Commands,
) {
    let mut lanes = lanes.iter_many_mut(*children);
    while let Some((lane, run, cursor, mut plot, mut fleet)) = lanes.fetch_next() {
        let (trace, due) = (run.trace(), cursor.position);
        let within_reach = plot.position >= trace.earliest()
            && (plot.position..plot.position + LONGEST_FLIGHT).contains(&due);
        if !within_reach {
            let position = due.saturating_sub(RUN_UP).max(trace.earliest());
            *plot = Plot { farm: trace.farm_at(position), position, dealt: position };
        }
        if plot.dealt == plot.position {
            let mut drones = drones.iter_many_mut(fleet.0.values());
            while let Some((mut orders, mut flight)) = drones.fetch_next() {
                orders.0.clear();
                flight.last =
                    flight.last.filter(|(order, _)| within_reach && order.position < plot.position);
            }
        }

        let mut hands: BTreeMap<DroneId, VecDeque<Order>> =
            plot.farm.drones().map(|(id, _)| (id, default())).collect();
        let wanted = (due + LOOKAHEAD * hands.len().max(1)).min(trace.len());
        for (position, step) in
            (plot.dealt..wanted).filter_map(|position| Some((position, trace.step(position)?)))
        {
            hands.entry(step.drone).or_default().push_back(Order { position, step });
            if let Command::Spawn(child) = step.command {
                hands.entry(child).or_default();
            }
        }
        if plot.dealt < wanted {
            plot.dealt = wanted;
        }
        for (id, hand) in hands {
            match fleet.0.get(&id).and_then(|&drone| drones.get_mut(drone).ok()) {
                Some((mut orders, _)) => orders.0.extend(hand),
                None => {
                    _ = fleet
                        .0
                        .insert(id, commands.spawn((Drone(id), Orders(hand), ChildOf(lane))).id())
                }
            }
        }
    }
}

/// The drone system. At the default pace one more command is due each frame.
fn execute_orders(
    paddock: Single<(&Paddock, &Playback, &Children), With<OnStage>>,
    mut sounds: ResMut<Sounds>,
    mut lanes: Query<(&Run, &Cursor, &mut Plot, &Fleet)>,
    mut drones: Query<(&Drone, &mut Orders, &mut Flight)>,
) {
    let (paddock, playback, children) = *paddock;
    for (place, &lane) in children.into_iter().enumerate() {
        let Ok((run, cursor, mut plot, fleet)) = lanes.get_mut(lane) else { continue };
        let mut last_swapped = None;
        for position in plot.position..cursor.position {
            // Drones share the field, so the trace says whose turn it is.
            let whose_turn = run.trace().step(position).and_then(|step| fleet.0.get(&step.drone));
            let Some((&Drone(id), mut orders, mut flight)) =
                whose_turn.and_then(|&drone| drones.get_mut(drone).ok())
            else {
                break;
            };
            let Some(order) = orders.0.pop_front() else { break };
            if !matches!(order.step.command, Command::Ripen(_) | Command::Wait(_)) {
                flight.last = plot.farm.drone(id).map(|cell| (order, cell));
            }
            if let Command::Swap(_) = order.step.command {
                last_swapped = plot.farm.drone(id).and_then(|cell| plot.farm.cactus(cell));
            }
            plot.farm.apply(id, order.step.command);
            plot.position += 1;
        }
        if let Some(cactus) =
            last_swapped.filter(|_| playback.is_audible() && (paddock.plan.is_none() || place == 0))
        {
            sounds.play(
                Sound::Swap { size: cactus.size.share_of(paddock.largest()) },
                pan_of_lane(place, children.len()),
            );
        }
        let mut drones = drones.iter_many_mut(fleet.0.values());
        while let Some((&Drone(id), _, mut flight)) = drones.fetch_next() {
            flight.cell = plot.farm.drone(id);
        }
    }
}

impl Flight {
    /// The command still being drawn at `time`, where it began, and how far it has come.
    pub(super) fn under_way(&self, run: &Run, time: f64) -> Option<(Step, Cell, f32)> {
        let (order, from) = self.last?;
        Some((order.step, from, run.progress(order.position, time)))
            .filter(|&(.., progress)| progress < 1.0)
    }
}
