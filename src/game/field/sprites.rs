//! Placing the cacti and their soil: at rest, arcing past each other, or hopping in a harvest.

use super::{
    Paddock,
    cacti::{CactusSize, Condition, Garden, Rooted, Soil},
    drone::{Fleet, Flight},
    harvest::Reaping,
    lane::Plot,
    layout::LaneLayout,
    run::Run,
};
use crate::{
    farm::{Cell, Command, Ground},
    game::{
        Phase,
        stage::{Gallery, Layer, Mood, OnStage, Picture, Placing, Playback, eased, hump},
    },
};
use bevy::prelude::*;

/// How far a swapped cactus swings aside, and how high a harvested one hops, in cells.
const ARC: f32 = 0.32;
const HOP: f32 = 0.55;

/// A cactus on its way to the cell where the farm already has it.
struct Crossing {
    from: Cell,
    to: Cell,
    progress: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_cacti_and_soil.in_set(Phase::Draw));
}

fn place_cacti_and_soil(
    paddock: Single<(&Paddock, &Playback, &Children), With<OnStage>>,
    lanes: Query<(&Run, &Plot, &Garden, &Fleet, &LaneLayout, Option<&Reaping>)>,
    flights: Query<&Flight>,
    mut cacti: Query<
        (&Rooted, &CactusSize, &Condition, &mut Sprite, &mut Transform),
        Without<Soil>,
    >,
    mut soil: Query<(&Soil, &mut Sprite, &mut Transform)>,
    mut gallery: Gallery,
) {
    let (paddock, playback, children) = *paddock;
    let largest = paddock.largest();
    for (run, Plot { farm, .. }, garden, fleet, layout, reaping) in lanes.iter_many(children) {
        let side = layout.grid.cell;
        let mut crossings = Vec::new();
        for (step, here, progress) in flights
            .iter_many(fleet.0.values())
            .filter_map(|flight| flight.under_way(run, playback.time()))
        {
            if let Command::Swap(direction) = step.command {
                let there = farm.extent().wrapping_neighbour(here, direction);
                crossings.extend([(here, there), (there, here)].map(|(from, to)| Crossing {
                    from,
                    to,
                    progress,
                }));
            }
        }
        let crossing_to = |cell| crossings.iter().find(|crossing| crossing.to == cell);

        let mut soil = soil.iter_many_mut(&garden.soil);
        while let Some((&Soil(cell), mut sprite, mut transform)) = soil.fetch_next() {
            // Soil shows the size of the cactus that is nearer to it.
            let shown = crossing_to(cell)
                .filter(|crossing| crossing.progress < 0.5)
                .map_or(cell, |crossing| crossing.from);
            let picture = match (farm.cactus(shown), farm.ground(cell)) {
                (Some(cactus), _) => Picture::Soil { size: cactus.size, largest },
                (None, Ground::Soil) => Picture::BareSoil,
                (None, Ground::Grass) => Picture::Grass,
            };
            gallery.dress(
                (&mut sprite, &mut transform),
                picture,
                Placing::new(layout.centre(cell), side),
                Layer::Ground,
            );
        }

        let mut cacti = cacti.iter_many_mut(garden.cacti.values());
        while let Some((&Rooted(cell), &CactusSize(size), condition, mut sprite, mut transform)) =
            cacti.fetch_next()
        {
            let hop = reaping.and_then(|reaping| reaping.hop(cell));
            let picture = match condition {
                Condition::Seedling => Picture::Seedling,
                _ if hop.is_some() => Picture::Cactus { size, largest, mood: Mood::Harvested },
                Condition::InOrder => Picture::Cactus { size, largest, mood: Mood::InOrder },
                Condition::OutOfOrder => Picture::Cactus { size, largest, mood: Mood::OutOfOrder },
            };
            let (centre, height) = match crossing_to(cell) {
                Some(&Crossing { from, to, progress }) => {
                    let (from, to) = (layout.centre(from), layout.centre(to));
                    (
                        from.lerp(to, eased(progress)) - (to - from).perp() * ARC * hump(progress),
                        0.4 * hump(progress),
                    )
                }
                None => {
                    let height = hump(hop.unwrap_or_default());
                    (layout.centre(cell) - Vec2::Y * HOP * side * height, height)
                }
            };
            let placing = Placing::new(centre, side).stretched(Vec2::splat(1.0 + 0.3 * height));
            gallery.dress(
                (&mut sprite, &mut transform),
                picture,
                placing,
                if height > 0.0 { Layer::Lifted } else { Layer::Pieces },
            );
        }
    }
}
