//! Game ticks and seconds.

/// Ticks a second with no upgrade, and the factor that all upgrades and power make together.
const BASE_RATE: f64 = 400.0;
const FULL_SPEED: f64 = 15.1875;

#[derive(Clone, Copy, Debug)]
pub(in crate::script) struct Clock {
    ticks: u64,
    /// Ticks a second, and the tick and the second since which that has been so.
    rate: f64,
    since: (u64, f64),
}

impl Default for Clock {
    fn default() -> Self {
        Self { ticks: 0, rate: BASE_RATE * FULL_SPEED, since: (0, 0.0) }
    }
}

impl Clock {
    pub(in crate::script) fn ticks(self) -> u64 {
        self.ticks
    }

    pub(in crate::script) fn seconds(self) -> f64 {
        self.since.1 + (self.ticks - self.since.0) as f64 / self.rate
    }

    pub(in crate::script) fn ticks_in(self, seconds: f64) -> u64 {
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
