//! Placing the cacti and their soil: at rest, arcing past each other, or hopping in a harvest.

use super::{LaneParts, LaneView};
use crate::{
    farm::{Cell, Command, Ground},
    game::{
        field::{
            Paddock,
            cacti::{CactusSize, Condition, Rooted, Soil},
            drone::Flight,
        },
        preferences::Preferences,
        stage::{Gallery, Layer, Mood, OnStage, Picture, Placing, Playback, eased, hump},
    },
    scene::FarmView,
};
use bevy::prelude::*;

/// How far a swapped cactus swings aside, and how high a harvested one hops, in cells.
const ARC: f32 = 0.32;
const HOP: f32 = 0.55;

/// The cacti that are on their way to cells where the farm already has them.
pub(super) struct Crossings(Vec<(Cell, Cell, f32)>);

impl Crossings {
    pub(super) fn of(lane: &LaneView, flights: &Query<&Flight>, time: f64) -> Self {
        let under_way = flights
            .iter_many(lane.fleet.0.values())
            .filter_map(|flight| flight.under_way(lane.run, time));
        let swaps = under_way.filter_map(|(step, here, progress)| {
            let Command::Swap(direction) = step.command else { return None };
            let there = lane.plot.farm.extent().wrapping_neighbour(here, direction);
            Some([(here, there, progress), (there, here, progress)])
        });
        Self(swaps.flatten().collect())
    }

    /// Where the cactus bound for `cell` set out from, and how far it has come.
    pub(super) fn to(&self, cell: Cell) -> Option<(Cell, f32)> {
        self.0.iter().find(|&&(_, to, _)| to == cell).map(|&(from, _, progress)| (from, progress))
    }
}

pub(super) fn place(
    paddock: Single<(&Paddock, &Playback, &Children), With<OnStage>>,
    lanes: Query<LaneParts>,
    flights: Query<&Flight>,
    mut cacti: Query<
        (&Rooted, &CactusSize, &Condition, &mut Sprite, &mut Transform),
        Without<Soil>,
    >,
    mut soil: Query<(&Soil, &mut Sprite, &mut Transform)>,
    settings: Res<Preferences>,
    mut gallery: Gallery,
) {
    let (paddock, playback, children) = *paddock;
    let (largest, heat_map) = (paddock.largest(), paddock.view() == FarmView::Heat);
    // One scale for all lanes, so that their maps can be compared.
    let hottest = lanes
        .iter_many(children)
        .filter_map(|lane| Some(lane.measures.visits.as_ref()?.most()))
        .max()
        .unwrap_or_default();
    for lane in lanes.iter_many(children) {
        let (farm, layout, side) = (&lane.plot.farm, lane.layout, lane.layout.grid.cell);
        let crossings = Crossings::of(&lane, &flights, playback.time());
        let clip = Some(layout.window).filter(|&window| window != layout.grid.area());

        let mut soil = soil.iter_many_mut(&lane.garden.soil);
        while let Some((&Soil(cell), mut sprite, mut transform)) = soil.fetch_next() {
            // Soil shows the size of the cactus that is nearer to it.
            let nearer = crossings
                .to(cell)
                .filter(|&(_, progress)| progress < 0.5)
                .map_or(cell, |(from, _)| from);
            let picture = match (
                lane.measures.visits.as_ref().filter(|_| heat_map),
                farm.cactus(nearer),
                farm.ground(cell),
            ) {
                (Some(visits), ..) => Picture::Heat(
                    (visits.at(cell) * u32::from(Picture::HOTTEST)).div_ceil(hottest.max(1)) as u8,
                ),
                (_, Some(cactus), _) => Picture::Soil { size: cactus.size, largest },
                (.., Ground::Soil) => Picture::BareSoil,
                (.., Ground::Grass) => Picture::Grass,
            };
            gallery.dress(
                (&mut sprite, &mut transform),
                picture,
                Placing { clip, ..Placing::new(layout.centre(cell), side) },
                Layer::Ground,
            );
        }

        let mut cacti = cacti.iter_many_mut(lane.garden.cacti.values());
        while let Some((&Rooted(cell), &CactusSize(size), condition, mut sprite, mut transform)) =
            cacti.fetch_next()
        {
            let hop = lane.reaping.and_then(|reaping| reaping.hop(cell));
            let picture = match condition {
                Condition::Seedling => Picture::Seedling,
                _ if hop.is_some() => Picture::Cactus { size, largest, mood: Mood::Harvested },
                Condition::InOrder => Picture::Cactus { size, largest, mood: Mood::InOrder },
                Condition::OutOfOrder => Picture::Cactus { size, largest, mood: Mood::OutOfOrder },
            };
            let (centre, height) = match crossings.to(cell) {
                Some((from, progress)) => {
                    let (from, to) = (layout.centre(from), layout.centre(cell));
                    (
                        from.lerp(to, eased(progress)) - (to - from).perp() * ARC * hump(progress),
                        0.4 * hump(progress),
                    )
                }
                None => {
                    let height = hump(hop.filter(|_| !settings.reduced_motion).unwrap_or_default());
                    (layout.centre(cell) - Vec2::Y * HOP * side * height, height)
                }
            };
            let scale = if heat_map { 0.0 } else { 1.0 + 0.3 * height };
            let placing =
                Placing { clip, ..Placing::new(centre, side).stretched(Vec2::splat(scale)) };
            gallery.dress(
                (&mut sprite, &mut transform),
                picture,
                placing,
                if height > 0.0 { Layer::Lifted } else { Layer::Pieces },
            );
        }
    }
}
