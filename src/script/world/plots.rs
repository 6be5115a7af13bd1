//! What the cells hold besides the sizes of cacti: water, grass, growth and infection.

use super::Clock;
use crate::farm::{Cell, Extent, Farm, Ground};
use std::collections::BTreeSet;

const CACTUS_SECONDS: f64 = 1.0;
const GRASS_SECONDS: f64 = 0.5;
const FERTILIZER_SECONDS: f64 = 2.0;
const WATER_A_TANK: f64 = 0.25;
const WATER_LEFT_AFTER_A_SECOND: f64 = 0.99;
/// On soaked ground, against dry.
const FASTEST_GROWTH: f64 = 5.0;

/// What a swap carries along.
#[derive(Clone, Copy, Default)]
pub(super) struct Crop {
    pub(super) is_grass: bool,
    pub(super) infected: bool,
    ripe_at: u64,
    /// Seconds of growth that it makes in a tick.
    pace: f64,
}

#[derive(Clone, Copy, Default)]
struct Plot {
    crop: Option<Crop>,
    /// The level when it was last watered, and the second of that.
    water: (f64, f64),
}

pub(super) struct Plots {
    extent: Extent,
    plots: Vec<Plot>,
    /// The cacti still growing: when they are ripe, and their x and y.
    seedlings: BTreeSet<(u64, u8, u8)>,
}

impl Plots {
    /// Whatever stands on `farm` is grown.
    pub(super) fn grown(farm: &Farm) -> Self {
        let plot = |cell| {
            let crop = Crop { is_grass: farm.cactus(cell).is_none(), ..Crop::default() };
            Plot { crop: Some(crop), ..Plot::default() }
        };
        let extent = farm.extent();
        Self { extent, plots: extent.cells().map(plot).collect(), seedlings: BTreeSet::new() }
    }

    fn plot(&mut self, cell: Cell) -> &mut Plot {
        &mut self.plots[self.extent.index(cell)]
    }

    pub(super) fn crop(&self, cell: Cell) -> Option<Crop> {
        self.plots[self.extent.index(cell)].crop
    }

    pub(super) fn is_ripe(&self, cell: Cell, clock: Clock) -> bool {
        self.crop(cell).is_some_and(|crop| crop.ripe_at <= clock.ticks())
    }

    pub(super) fn water(&self, cell: Cell, clock: Clock) -> f64 {
        match self.plots[self.extent.index(cell)].water {
            (0.0, _) => 0.0,
            (level, since) => level * WATER_LEFT_AFTER_A_SECOND.powf(clock.seconds() - since),
        }
    }

    /// The next seedling that is ripe by `ticks`, with the tick at which it was.
    #[inline]
    pub(super) fn next_ripe(&mut self, ticks: u64) -> Option<(Cell, u64)> {
        self.seedlings.first().filter(|&&(at, ..)| at <= ticks)?;
        self.seedlings.pop_first().map(|(at, x, y)| (Cell { x, y }, at))
    }

    pub(super) fn sow(&mut self, cell: Cell, is_grass: bool, clock: Clock) {
        let seconds = if is_grass { GRASS_SECONDS } else { CACTUS_SECONDS };
        self.uproot(cell, clock);
        self.root(cell, Crop { is_grass, ..Crop::default() }, Some(seconds), clock);
    }

    /// Removes the plant. On grassland, grass comes up at once.
    pub(super) fn empty(&mut self, cell: Cell, ground: Ground, clock: Clock) {
        match ground {
            Ground::Grass => self.sow(cell, true, clock),
            Ground::Soil => drop(self.uproot(cell, clock)),
        }
    }

    pub(super) fn swap(&mut self, cells: [Cell; 2], farm: &Farm, clock: Clock) {
        let [first, second] = cells.map(|cell| self.uproot(cell, clock));
        for (cell, arrival) in cells.into_iter().zip([second, first]) {
            match arrival {
                Some((crop, to_grow)) => self.root(cell, crop, to_grow, clock),
                None => self.empty(cell, farm.ground(cell), clock),
            }
        }
    }

    pub(super) fn pour(&mut self, cell: Cell, tanks: f64, clock: Clock) {
        let level = (self.water(cell, clock) + tanks * WATER_A_TANK).min(1.0);
        self.plot(cell).water = (level, clock.seconds());
        if let Some((crop, to_grow)) = self.uproot(cell, clock) {
            self.root(cell, crop, to_grow, clock);
        }
    }

    pub(super) fn fertilize(&mut self, cell: Cell, doses: f64, clock: Clock) {
        if let Some((crop, to_grow)) = self.uproot(cell, clock) {
            let to_grow = to_grow.map(|seconds| (seconds - doses * FERTILIZER_SECONDS).max(0.0));
            self.root(cell, Crop { infected: true, ..crop }, to_grow, clock);
        }
    }

    pub(super) fn toggle_infection(&mut self, cell: Cell) {
        if let Some(crop) = &mut self.plot(cell).crop {
            crop.infected = !crop.infected;
        }
    }

    /// Takes the plant out, with the seconds that it has yet to grow unless it is ripe.
    fn uproot(&mut self, cell: Cell, clock: Clock) -> Option<(Crop, Option<f64>)> {
        let crop = self.plot(cell).crop.take()?;
        let ticks_left = crop.ripe_at.checked_sub(clock.ticks()).filter(|&ticks| ticks > 0);
        if ticks_left.is_some() {
            self.seedlings.remove(&(crop.ripe_at, cell.x, cell.y));
        }
        Some((crop, ticks_left.map(|ticks| ticks as f64 * crop.pace)))
    }

    /// The ground dries too slowly to matter while one plant grows.
    fn root(&mut self, cell: Cell, mut crop: Crop, to_grow: Option<f64>, clock: Clock) {
        if let Some(seconds) = to_grow {
            let speed = 1.0 + (FASTEST_GROWTH - 1.0) * self.water(cell, clock);
            let ticks = clock.ticks_in(seconds / speed).max(1);
            (crop.ripe_at, crop.pace) = (clock.ticks() + ticks, seconds / ticks as f64);
            if !crop.is_grass {
                self.seedlings.insert((crop.ripe_at, cell.x, cell.y));
            }
        }
        self.plot(cell).crop = Some(crop);
    }
}
