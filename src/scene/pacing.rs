//! How long each step of a video stays on screen, and how fast it plays. Times are in seconds.

use super::Step;

/// The pause before a step starts to play.
const LEAD_IN: f64 = 1.0;
/// The extra time that a question gets.
const TIME_TO_THINK: f64 = 2.5;
/// A run is not squeezed shorter than this; the whole video is sped up instead.
const SHORTEST_RUN: f64 = 3.0;
/// The share of a long run that plays slowly, and the share in which it then speeds up.
const SLOW_SHARE: f64 = 0.2;
const SPEED_UP_SHARE: f64 = 0.5;
/// The share of a long run in which it does that. In the rest it does the same backwards.
const FIRST_PART: f64 = 0.6;
/// The least share of a race's time that leads up to the winner's finish, and the most.
const UNTIL_THE_WINNER: [f64; 2] = [0.75, 0.92];
/// A still ending is cut to this share of a video with a set length, but not below these seconds.
const ENDING_SHARE: f64 = 0.18;
const SHORTEST_ENDING: f64 = 2.0;
/// A step with a voice has played by this share of it.
const PLAYED_WHILE_SPEAKING: f64 = 0.9;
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
    /// The action at which a race is won, if others go on after that.
    winning_action: Option<f64>,
    flexibility: Flexibility,
}

/// What may change to give a video a set length.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Flexibility {
    /// A voice sets its length.
    None,
    Run,
    /// There is nothing to read, so its hold may be cut too.
    RunAndHold,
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
        let read_meanwhile = if step.holds_back_caption() { 0.0 } else { lead_in + run / 2.0 };
        let hold = step.hold.unwrap_or(pacing.hold.max(reading - read_meanwhile));
        let start_speed = step.speed.is_none().then_some(pacing.slow_speed);
        let is_bare = caption.is_none() && step.hold.is_none() && length > 0.0;
        let flexibility = if is_bare { Flexibility::RunAndHold } else { Flexibility::Run };
        Self { lead_in, run, hold, length, start_speed, winning_action: None, flexibility }
    }

    /// Slows down for the action at which a race is won, unless its speed is set.
    pub(crate) fn won_at(self, action: Option<f64>) -> Self {
        let is_within = |&action: &f64| 0.0 < action && action < self.length;
        Self { winning_action: self.start_speed.and(action).filter(is_within), ..self }
    }

    /// Makes it last as long as the step's voice, and then any `hold` that the step sets.
    pub(crate) fn with_voice(self, step: &Step, seconds: f64) -> Self {
        let squeeze = (PLAYED_WHILE_SPEAKING * seconds / (self.lead_in + self.run)).min(1.0);
        let lead_in = squeeze * self.lead_in;
        let run = squeeze * self.run;
        let hold = seconds - lead_in - run + step.hold.unwrap_or_default();
        Self { lead_in, run, hold, flexibility: Flexibility::None, ..self }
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
        let is_hurried = self.start_speed.is_some_and(|speed| speed * self.run < self.length);
        let Some(won) = self.winning_action.filter(|_| is_hurried) else {
            return self.eased(share, self.run, self.length);
        };
        let until = (won / self.length).clamp(UNTIL_THE_WINNER[0], UNTIL_THE_WINNER[1]);
        let after = ((share - until) / (1.0 - until)).max(0.0);
        self.eased((share / until).min(1.0), until * self.run, won)
            + self.eased(after, (1.0 - until) * self.run, self.length - won)
    }

    /// How many of `actions` are played in this `share` of `seconds`: slowly at both ends.
    fn eased(&self, share: f64, seconds: f64, actions: f64) -> f64 {
        let steady = self.start_speed.map_or(actions, |speed| (speed * seconds).min(actions));
        // What the start speed leaves unplayed is covered by an extra speed that grows, then stays.
        let rising = |share: f64| {
            let growing = ((share - SLOW_SHARE) / SPEED_UP_SHARE).clamp(0.0, 1.0);
            SPEED_UP_SHARE * growing.powi(4) / 4.0 + (share - SLOW_SHARE - SPEED_UP_SHARE).max(0.0)
        };
        let extra = if share < FIRST_PART {
            FIRST_PART * rising(share / FIRST_PART)
        } else {
            rising(1.0) - (1.0 - FIRST_PART) * rising((1.0 - share) / (1.0 - FIRST_PART))
        };
        steady * share + (actions - steady) * extra / rising(1.0)
    }

    /// Lengthens or shortens the runs, so that the video comes as near to `seconds` as they allow.
    pub(crate) fn fit(shots: &mut [Self], seconds: f64) {
        for shot in shots.iter_mut().filter(|shot| shot.flexibility == Flexibility::RunAndHold) {
            shot.hold = shot.hold.min(SHORTEST_ENDING.max(ENDING_SHARE * seconds));
        }
        let spare = seconds - shots.iter().map(Self::seconds).sum::<f64>();
        let mut flexible =
            Vec::from_iter(shots.iter_mut().filter(|it| it.flexibility != Flexibility::None));
        let (runs, holds) =
            flexible.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.run, sum.1 + it.hold));
        for shot in &mut flexible {
            if runs > 0.0 {
                let shortest = shot.run.min(SHORTEST_RUN.max(0.4 * shot.run));
                shot.run = (shot.run * (1.0 + spare / runs)).max(shortest);
            } else if holds > 0.0 {
                shot.hold *= 1.0 + spare.max(0.0) / holds;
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
        for (seconds, hold) in [(15.0, 2.7), (60.0, 4.5)] {
            let mut shots = [race(900.0)];
            Shot::fit(&mut shots, seconds);
            assert!((shots[0].seconds() - seconds).abs() < 1e-9);
            assert!((shots[0].hold - hold).abs() < 1e-9);
        }
    }

    #[test]
    fn a_race_slows_down_for_the_winner_and_for_its_end() {
        let shot = race(9000.0).won_at(Some(7000.0));
        let at = |frame: u32| shot.played_by(f64::from(frame) / 30.0);
        let frames = 0..(shot.seconds() * 30.0) as u32;
        assert!(frames.clone().map(at).is_sorted());
        for goal in [7000.0, 9000.0] {
            let frame = frames.clone().find(|&frame| at(frame) >= goal).unwrap();
            assert!(at(frame) - at(frame - 6) < 2.0, "{goal}");
        }
    }

    #[test]
    fn a_voice_sets_the_length_and_keeps_it() {
        for seconds in [2.0, 60.0] {
            let mut shots = [race(900.0).with_voice(&Step::default(), seconds), race(900.0)];
            Shot::fit(&mut shots, 100.0);
            assert!((shots[0].seconds() - seconds).abs() < 1e-9);
            assert_eq!(shots[0].played_by(0.95 * seconds), 900.0);
            assert!((shots[1].seconds() + seconds - 100.0).abs() < 1e-9);
        }
    }
}
