//! The game's clock, which converts between ticks and seconds at the current speed.

/// Ticks per second with no upgrade, and the factor that all upgrades and power add up to.
const BASE_RATE: f64 = 400.0;
const FULL_SPEED: f64 = 15.1875;

#[derive(Clone, Copy, Debug)]
pub(in crate::script) struct GameClock {
    ticks: u64,
    /// Ticks per second, and the tick and the second at which that rate was set.
    rate: f64,
    since: (u64, f64),
}

impl Default for GameClock {
    fn default() -> Self {
        Self { ticks: 0, rate: BASE_RATE * FULL_SPEED, since: (0, 0.0) }
    }
}

impl GameClock {
    pub(crate) fn ticks(self) -> u64 {
        self.ticks
    }

    pub(crate) fn seconds(self) -> f64 {
        self.since.1 + (self.ticks - self.since.0) as f64 / self.rate
    }

    pub(crate) fn ticks_in(self, seconds: f64) -> u64 {
        (seconds * self.rate).round() as u64
    }

    pub(super) fn advance(&mut self, ticks: u64) {
        self.ticks = self.ticks.max(ticks);
    }

    /// Zero or less means full speed.
    pub(super) fn set_speed(&mut self, speed: f64) {
        self.since = (self.ticks, self.seconds());
        self.rate =
            BASE_RATE * if speed > 0.0 { speed.clamp(0.01, FULL_SPEED) } else { FULL_SPEED };
    }
}
