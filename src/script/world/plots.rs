//! What the cells hold besides the sizes of cacti: water, grass, growth and infection.

use super::GameClock;
use crate::farm::{Cell, Extent, Farm, Ground};
use std::collections::BTreeSet;

/// How long a cactus takes to grow on dry ground.
const CACTUS_SECONDS: f64 = 1.0;
const GRASS_SECONDS: f64 = 0.5;
/// How much growing time one dose of fertilizer saves.
const FERTILIZER_SECONDS: f64 = 2.0;
const WATER_PER_TANK: f64 = 0.25;
const WATER_LEFT_AFTER_A_SECOND: f64 = 0.99;
/// How many times faster a plant grows on fully watered ground than on dry.
const FASTEST_GROWTH: f64 = 5.0;

/// The state of a plant, which moves with it in a swap.
#[derive(Clone, Copy, Default)]
pub(super) struct Crop {
    pub(super) is_grass: bool,
    pub(super) infected: bool,
    /// The game tick at which the plant is fully grown.
    ripe_at: u64,
    /// Seconds of growth per tick, which depends on the water level.
    pace: f64,
}

/// The plant and the water of one cell.
#[derive(Clone, Copy, Default)]
struct Plot {
    crop: Option<Crop>,
    /// The water level just after the last watering, and the time of that in seconds.
    water: (f64, f64),
}

/// The plants and the water of every cell, and the order in which the cacti will ripen.
pub(super) struct Plots {
    extent: Extent,
    plots: Vec<Plot>,
    /// The growing cacti, ordered by the tick at which they ripen, with their x and y.
    seedlings: BTreeSet<(u64, u8, u8)>,
}

impl Plots {
    /// Starts with every plant on `farm` ripe.
    pub(super) fn grown(farm: &Farm) -> Self {
        let plot = |cell| {
            let crop = Crop { is_grass: farm.cactus(cell).is_none(), ..Crop::default() };
            Plot { crop: (!farm.is_rock(cell)).then_some(crop), ..Plot::default() }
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

    pub(super) fn is_ripe(&self, cell: Cell, clock: GameClock) -> bool {
        self.crop(cell).is_some_and(|crop| crop.ripe_at <= clock.ticks())
    }

    /// Returns a cell's water level from 0 to 1, allowing for what has dried since it was watered.
    pub(super) fn water(&self, cell: Cell, clock: GameClock) -> f64 {
        match self.plots[self.extent.index(cell)].water {
            (0.0, _) => 0.0,
            (level, since) => level * WATER_LEFT_AFTER_A_SECOND.powf(clock.seconds() - since),
        }
    }

    /// Removes and returns the next seedling that is ripe by `ticks`, with the tick it ripened at.
    #[inline]
    pub(super) fn next_ripe(&mut self, ticks: u64) -> Option<(Cell, u64)> {
        let &(ripe_at, x, y) = self.seedlings.first()?;
        if ripe_at > ticks {
            return None;
        }
        self.seedlings.pop_first();
        Some((Cell { x, y }, ripe_at))
    }

    /// Replaces the cell's plant with a seedling of grass or of a cactus.
    pub(super) fn sow(&mut self, cell: Cell, is_grass: bool, clock: GameClock) {
        let seconds = if is_grass { GRASS_SECONDS } else { CACTUS_SECONDS };
        self.take_crop(cell, clock);
        self.put_crop(cell, Crop { is_grass, ..Crop::default() }, Some(seconds), clock);
    }

    /// Removes the plant. On grassland, grass comes up at once.
    pub(super) fn empty(&mut self, cell: Cell, ground: Ground, clock: GameClock) {
        match ground {
            Ground::Grass => self.sow(cell, true, clock),
            Ground::Soil => {
                self.take_crop(cell, clock);
            }
        }
    }

    /// Exchanges the plants of two cells. Each goes on growing at the pace of its new cell.
    pub(super) fn swap(&mut self, cells: [Cell; 2], farm: &Farm, clock: GameClock) {
        let [first, second] = cells.map(|cell| self.take_crop(cell, clock));
        for (cell, arrival) in cells.into_iter().zip([second, first]) {
            match arrival {
                Some((crop, to_grow)) => self.put_crop(cell, crop, to_grow, clock),
                None => self.empty(cell, farm.ground(cell), clock),
            }
        }
    }

    pub(super) fn add_water(&mut self, cell: Cell, tanks: f64, clock: GameClock) {
        let level = (self.water(cell, clock) + tanks * WATER_PER_TANK).min(1.0);
        self.plot(cell).water = (level, clock.seconds());
        // Putting the crop back works out its growth again, at the new water level.
        if let Some((crop, to_grow)) = self.take_crop(cell, clock) {
            self.put_crop(cell, crop, to_grow, clock);
        }
    }

    /// Shortens a plant's growth, and infects it.
    pub(super) fn fertilize(&mut self, cell: Cell, doses: f64, clock: GameClock) {
        if let Some((crop, to_grow)) = self.take_crop(cell, clock) {
            let to_grow = to_grow.map(|seconds| (seconds - doses * FERTILIZER_SECONDS).max(0.0));
            self.put_crop(cell, Crop { infected: true, ..crop }, to_grow, clock);
        }
    }

    pub(super) fn toggle_infection(&mut self, cell: Cell) {
        if let Some(crop) = &mut self.plot(cell).crop {
            crop.infected = !crop.infected;
        }
    }

    /// Removes and returns the crop, with its remaining seconds of growth if it is not ripe.
    fn take_crop(&mut self, cell: Cell, clock: GameClock) -> Option<(Crop, Option<f64>)> {
        let crop = self.plot(cell).crop.take()?;
        let ticks_left = crop.ripe_at.checked_sub(clock.ticks()).filter(|&ticks| ticks > 0);
        if ticks_left.is_some() {
            self.seedlings.remove(&(crop.ripe_at, cell.x, cell.y));
        }
        Some((crop, ticks_left.map(|ticks| ticks as f64 * crop.pace)))
    }

    /// Places a crop, and sets when it ripens from the current water: drying is too slow to matter.
    fn put_crop(&mut self, cell: Cell, mut crop: Crop, to_grow: Option<f64>, clock: GameClock) {
        if let Some(seconds) = to_grow {
            let speed = 1.0 + (FASTEST_GROWTH - 1.0) * self.water(cell, clock);
            let ticks = clock.ticks_in(seconds / speed).max(1);
            crop.ripe_at = clock.ticks() + ticks;
            crop.pace = seconds / ticks as f64;
            if !crop.is_grass {
                self.seedlings.insert((crop.ripe_at, cell.x, cell.y));
            }
        }
        self.plot(cell).crop = Some(crop);
    }
}
