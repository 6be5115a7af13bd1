//! When each of a run's steps happens, in the playhead's units of time.

use super::Run;
use crate::{
    scene::Clock,
    script::{GAME_TICKS_PER_ACTION, LineHistory},
};

impl Run {
    /// The script's history, if the run is timed as in The Farmer Was Replaced. Only a script knows
    /// those ticks.
    fn history_on_game_ticks(&self) -> Option<&LineHistory> {
        if self.clock == Clock::GameTicks { self.history() } else { None }
    }

    /// When the step at `position` begins. It takes one unit of time to draw.
    pub fn start_of(&self, position: usize) -> f64 {
        match self.history_on_game_ticks() {
            Some(history) => history.game_ticks_at(position) as f64 / GAME_TICKS_PER_ACTION,
            None => match self.trace().ticks_after(position) {
                // A step is drawn in the unit that ends at its count of ticks.
                Some(ticks) => ticks.saturating_sub(1) as f64,
                None => self.duration(),
            },
        }
    }

    /// When the steps before `position` have all been drawn.
    pub fn time_at(&self, position: usize) -> f64 {
        if position <= self.trace().earliest() {
            self.beginning()
        } else if self.history_on_game_ticks().is_some() {
            // On game ticks, code runs between two steps, and its time counts too.
            self.start_of(position)
        } else {
            self.start_of(position - 1) + 1.0
        }
    }

    /// The earliest time that is still remembered.
    pub fn beginning(&self) -> f64 {
        let earliest = self.trace().earliest();
        if earliest > 0 { self.start_of(earliest) } else { 0.0 }
    }

    /// How long the run takes, as far as it is known.
    pub fn duration(&self) -> f64 {
        match self.history_on_game_ticks() {
            Some(history) => history.latest_game_ticks() as f64 / GAME_TICKS_PER_ACTION,
            None => {
                // Steps that cost no ticks still need one unit in which to be played.
                let least = u64::from(self.trace().len() > 0);
                self.trace().tally().ticks.max(least) as f64
            }
        }
    }

    /// How many steps have begun before `time`.
    pub fn position_at(&self, time: f64) -> usize {
        let mut low = self.trace().earliest();
        let mut high = self.trace().len();
        if self.is_over_by(time) {
            return high;
        }
        // The steps begin in order, so a binary search finds the first that has not.
        while low < high {
            let middle = low.midpoint(high);
            if self.start_of(middle) < time.min(self.duration()) {
                low = middle + 1
            } else {
                high = middle
            }
        }
        low
    }

    /// How much of the step at `position` is drawn by `time`, up to 1.
    pub fn progress(&self, position: usize, time: f64) -> f32 {
        if self.is_over_by(time) {
            1.0
        } else {
            (time - self.start_of(position)).clamp(0.0, 1.0) as f32
        }
    }

    pub fn is_over_by(&self, time: f64) -> bool {
        self.is_complete() && time >= self.duration()
    }

    /// What the run's clock shows at `time`. A move or a swap counts as it begins, and so does its
    /// tick.
    pub fn ticks_by(&self, time: f64) -> u64 {
        let ticks = time.min(self.duration()) * self.clock.ticks_per_unit();
        // A game tick is far shorter than a step, so the nearest one is shown.
        let whole = if self.clock == Clock::Ticks { ticks.ceil() } else { ticks.round() };
        whole as u64
    }
}

impl Clock {
    /// The text id of the clock's name.
    pub fn name_id(self) -> &'static str {
        match self {
            Self::Ticks => "ticks",
            Self::GameTicks => "game-ticks",
        }
    }
}
