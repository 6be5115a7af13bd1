//! The part of a run that a scene's step plays, and how fast it plays it.

/// A step that sets no speed takes this long, but is never slower than the easy speed.
const STEP_SECONDS: f64 = 10.0;
/// A step that starts slowly gains one unit a second in speed for every so many units played.
const UNITS_PER_SPEED_GAIN: f64 = 4.0;
/// A step waits this long before it plays, so that its start is seen.
const LEAD_IN_SECONDS: f64 = 0.7;

/// What a scene's step allows its playhead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct StepLimits {
    /// The times at which the step starts and ends.
    pub(super) span: (f64, f64),
    /// The speed in units a second, if the step gives one.
    given_speed: Option<f64>,
    /// The seconds still to wait, so that the start is seen before it changes.
    pub(super) lead_in: f64,
    /// Whether the player has chosen a pace, which replaces the step's speed.
    pub(super) pace_chosen: bool,
    pub(super) starts_slowly: bool,
}

impl StepLimits {
    pub(super) fn new(span: (f64, f64), given_speed: Option<f64>) -> Self {
        Self {
            span,
            given_speed,
            lead_in: LEAD_IN_SECONDS,
            pace_chosen: false,
            starts_slowly: false,
        }
    }

    /// Returns the speed in units a second, once `played` of the step's `length` units have been
    /// played. It is `None` if the player has chosen a pace.
    pub(super) fn speed(self, length: f64, played: f64, easy_speed: f64) -> Option<f64> {
        if self.pace_chosen {
            return None;
        }
        let mut usual = length / STEP_SECONDS;
        if self.starts_slowly {
            usual = usual.min(1.0 + played / UNITS_PER_SPEED_GAIN);
        }
        Some(self.given_speed.unwrap_or(usual.max(easy_speed)))
    }
}
