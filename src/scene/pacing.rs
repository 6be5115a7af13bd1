//! How long each step of a video stays on screen, and how fast it plays. Times are in seconds.

use super::Step;

/// The pause before a step starts to play.
const LEAD_IN: f64 = 1.0;
/// The extra time that a question gets.
const TIME_TO_THINK: f64 = 2.5;
/// A run is not squeezed shorter than this; the whole video is sped up instead.
const SHORTEST_RUN: f64 = 3.0;
/// The share of a long run that plays slowly, and the share in which it then speeds up.
const SLOW_SHARE: f64 = 0.12;
const SPEED_UP_SHARE: f64 = 0.3;
/// For a step without a subject, which has nothing to play.
const TITLE_CARD: Pacing = Pacing { slow_speed: 1.0, longest_run: 0.0, hold: 2.5 };

/// How a subject is played when its step has no `speed` or `hold`.
pub(super) struct Pacing {
    /// Actions a second at which each one can be followed.
    pub(super) slow_speed: f64,
    /// A run that would take longer than this speeds up.
    pub(super) longest_run: f64,
    /// The least time to stay after the run.
    pub(super) hold: f64,
}

/// One step's time on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shot {
    lead_in: f64,
    run: f64,
    hold: f64,
    /// How many actions it plays.
    length: f64,
    /// The speed that it starts at, or `None` if its speed is constant.
    start_speed: Option<f64>,
}

/// A syllable of Hangul takes about as long to read as two letters.
fn reading_seconds(caption: &str) -> f64 {
    1.5 + caption.chars().map(|letter| if letter.is_ascii() { 1.0 } else { 2.2 }).sum::<f64>()
        / 15.0
}

impl Shot {
    /// The shot of a step that plays `length` actions under this caption.
    pub(crate) fn of(step: &Step, length: f64, caption: Option<&str>) -> Self {
        let pacing = match &step.subject {
            Some(subject) => subject.0.pacing(length, caption.is_some()),
            None => TITLE_CARD,
        };
        let default_run = (length / pacing.slow_speed).min(pacing.longest_run);
        let run = step.speed.map_or(default_run, |speed| length / speed);
        let lead_in = if length > 0.0 { LEAD_IN } else { 0.0 };
        let reading =
            caption.map_or(0.0, reading_seconds) + if step.asks { TIME_TO_THINK } else { 0.0 };
        let hold = step.hold.unwrap_or(pacing.hold.max(reading - lead_in - run / 2.0));
        let start_speed = step.speed.is_none().then_some(pacing.slow_speed);
        Self { lead_in, run, hold, length, start_speed }
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.lead_in + self.run + self.hold
    }

    /// How many of its actions have been played after `seconds`.
    pub(crate) fn played_by(&self, seconds: f64) -> f64 {
        if seconds >= self.lead_in + self.run {
            return self.length;
        }
        let share = ((seconds - self.lead_in) / self.run).clamp(0.0, 1.0);
        let steady =
            self.start_speed.map_or(self.length, |speed| (speed * self.run).min(self.length));
        // What the start speed leaves unplayed is covered by an extra speed that grows, then stays.
        let extra = |share: f64| {
            let growing = ((share - SLOW_SHARE) / SPEED_UP_SHARE).clamp(0.0, 1.0);
            SPEED_UP_SHARE * growing.powi(4) / 4.0 + (share - SLOW_SHARE - SPEED_UP_SHARE).max(0.0)
        };
        steady * share + (self.length - steady) * extra(share) / extra(1.0)
    }

    /// Lengthens or shortens the runs, so that the video comes as near to `seconds` as they allow.
    pub(crate) fn fit(shots: &mut [Self], seconds: f64) {
        let runs: f64 = shots.iter().map(|shot| shot.run).sum();
        let rest = shots.iter().map(Self::seconds).sum::<f64>() - runs;
        for shot in shots {
            match runs > 0.0 {
                true => {
                    shot.run = (shot.run * (seconds - rest) / runs)
                        .max(shot.run.min(SHORTEST_RUN.max(0.4 * shot.run)))
                }
                false if rest > 0.0 => shot.hold *= (seconds / rest).max(1.0),
                false => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{language::Language, scene::Scene};

    fn race(length: f64) -> Shot {
        let scene = Scene::read("race", "version = 1\ntitle = '{50%'\n[[step]]\nsize = 8", None)
            .unwrap()
            .titled();
        assert_eq!(
            scene.steps[0]
                .prepare(&Default::default())
                .fill_in(scene.steps[0].heading.as_ref().unwrap(), Language::English),
            "{50%"
        );
        Shot::of(&scene.steps[0], length, None)
    }

    #[test]
    fn a_long_run_starts_slowly_never_goes_back_and_ends_at_its_end() {
        let shot = race(58_000.0);
        let played: Vec<_> = (0..=(shot.seconds() * 30.0) as u32)
            .map(|frame| shot.played_by(f64::from(frame) / 30.0))
            .collect();
        assert!(played.is_sorted());
        assert_eq!(
            (played[30], played[90].round(), played[played.len() - 1]),
            (0.0, 10.0, 58_000.0)
        );
    }

    #[test]
    fn a_longer_or_shorter_video_changes_the_run_and_leaves_time_to_read() {
        for seconds in [15.0, 60.0] {
            let mut shots = [race(900.0)];
            Shot::fit(&mut shots, seconds);
            assert!((shots[0].seconds() - seconds).abs() < 1e-9 && shots[0].hold == 6.5);
        }
    }
}
