//! The game's clock, which converts between ticks and seconds at the current speed.

/// The ticks per second with no upgrade and no power.
const BASE_RATE: f64 = 400.0;
/// Each level of `Unlocks.Speed` multiplies the speed by this.
const UPGRADE_FACTOR: f64 = 1.5;
/// Power multiplies the speed by this. Drones always have it here.
const POWER_FACTOR: f64 = 2.0;

/// The lowest speed that a script can set, as a multiple of [`BASE_RATE`].
const LEAST_SPEED: f64 = 0.01;

/// The game's time, in ticks and in seconds. A script can change how fast the ticks pass.
#[derive(Clone, Copy, Debug)]
pub(in crate::script) struct GameClock {
    ticks: u64,
    /// The current ticks per second.
    rate: f64,
    /// The tick and the second at which `rate` was set.
    since_tick: u64,
    since_seconds: f64,
    /// The highest speed, as a multiple of [`BASE_RATE`].
    full_speed: f64,
}

impl GameClock {
    pub(super) fn new(speed_level: u8) -> Self {
        let full_speed = (0..speed_level).fold(POWER_FACTOR, |speed, _| speed * UPGRADE_FACTOR);
        Self {
            ticks: 0,
            rate: BASE_RATE * full_speed,
            since_tick: 0,
            since_seconds: 0.0,
            full_speed,
        }
    }

    /// Returns the clock as it will be at `ticks`, or as it is if that has passed.
    pub(crate) fn at(mut self, ticks: u64) -> Self {
        self.advance(ticks);
        self
    }

    pub(crate) fn ticks(self) -> u64 {
        self.ticks
    }

    pub(crate) fn seconds(self) -> f64 {
        self.since_seconds + (self.ticks - self.since_tick) as f64 / self.rate
    }

    /// Returns how many ticks pass in this time at the current speed.
    pub(crate) fn ticks_in(self, seconds: f64) -> u64 {
        (seconds * self.rate).round() as u64
    }

    pub(super) fn advance(&mut self, ticks: u64) {
        self.ticks = self.ticks.max(ticks);
    }

    /// Serves `set_execution_speed`. Zero or less means full speed.
    pub(super) fn set_speed(&mut self, speed: f64) {
        self.since_seconds = self.seconds();
        self.since_tick = self.ticks;
        let speed =
            if speed > 0.0 { speed.clamp(LEAST_SPEED, self.full_speed) } else { self.full_speed };
        self.rate = BASE_RATE * speed;
    }
}
