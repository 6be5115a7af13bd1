//! How long each step of a video stays on screen, and how fast it plays. Times are in seconds.

use super::Step;

/// The pause before a step starts to play.
const LEAD_IN: f64 = 1.0;
/// The extra time that a question gets.
const TIME_TO_THINK: f64 = 2.5;
/// To fit a set length, a run is not squeezed shorter than this; the whole video is sped up
/// instead.
const SHORTEST_RUN: f64 = 3.0;
/// Nor is a run squeezed to less than this share of its length.
const LEAST_RUN_SHARE: f64 = 0.4;
/// This share of a long run's first part plays slowly.
const SLOW_SHARE: f64 = 0.2;
/// The run then speeds up during this share of its first part.
const SPEED_UP_SHARE: f64 = 0.5;
/// The first part, in which a long run gets faster, is this share of it. The rest is the same curve
/// backwards, so that the run ends slowly.
const FIRST_PART: f64 = 0.6;
/// The least and the greatest share of a race's time that may lead up to the winner's finish.
const UNTIL_THE_WINNER: [f64; 2] = [0.75, 0.92];
/// In a video with a set length, a still ending is cut to this share of it.
const ENDING_SHARE: f64 = 0.18;
/// A still ending is never cut below this many seconds.
const SHORTEST_ENDING: f64 = 2.0;
/// A step with a voice finishes playing within this share of the speech.
const PLAYED_WHILE_SPEAKING: f64 = 0.9;
/// The pacing of a step without a subject, which has nothing to play.
const TITLE_CARD: Pacing = Pacing { slow_speed: 1.0, longest_run: 0.0, hold: 2.5 };

/// How a subject is played when its step has no `speed` or `hold`.
pub(super) struct Pacing {
    /// The speed, in actions a second, at which each action can be followed.
    pub(super) slow_speed: f64,
    /// A run that would take longer than this speeds up.
    pub(super) longest_run: f64,
    /// The least time to stay after the run.
    pub(super) hold: f64,
}

/// One step's time on screen: a pause, then the run that plays its actions, then a hold.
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
    /// Nothing may change, because a voice sets the length.
    None,
    /// The run may be made longer or shorter.
    Run,
    /// There is nothing to read, so the hold may be cut too.
    RunAndHold,
}

/// Returns how long a caption takes to read. A syllable of Hangul takes about as long as two
/// letters.
fn reading_seconds(caption: &str) -> f64 {
    const SECONDS_TO_NOTICE: f64 = 1.5;
    const LETTERS_A_SECOND: f64 = 15.0;
    const NON_ASCII_WEIGHT: f64 = 2.2;
    let weight = |letter: char| if letter.is_ascii() { 1.0 } else { NON_ASCII_WEIGHT };
    let letters: f64 = caption.chars().map(weight).sum();
    SECONDS_TO_NOTICE + letters / LETTERS_A_SECOND
}

impl Shot {
    /// Makes the shot of a step that plays `length` actions under this caption.
    pub(crate) fn of(step: &Step, length: f64, caption: Option<&str>) -> Self {
        let pacing = match &step.subject {
            Some(subject) => subject.setup.pacing(length, caption.is_some()),
            None => TITLE_CARD,
        };
        let default_run = (length / pacing.slow_speed).min(pacing.longest_run);
        let run = step.speed.map_or(default_run, |speed| length / speed);
        let lead_in = if length > 0.0 { LEAD_IN } else { 0.0 };
        let thinking = if step.asks { TIME_TO_THINK } else { 0.0 };
        let reading = caption.map_or(0.0, reading_seconds) + thinking;
        // A caption is read during the lead-in and half of the run, unless it is held back.
        let read_meanwhile = if step.holds_back_caption() { 0.0 } else { lead_in + run / 2.0 };
        let hold = step.hold.unwrap_or(pacing.hold.max(reading - read_meanwhile));
        let start_speed = step.speed.is_none().then_some(pacing.slow_speed);
        let is_bare = caption.is_none() && step.hold.is_none() && length > 0.0;
        let flexibility = if is_bare { Flexibility::RunAndHold } else { Flexibility::Run };
        Self { lead_in, run, hold, length, start_speed, winning_action: None, flexibility }
    }

    /// Makes the shot slow down for the action at which a race is won, unless the step sets its
    /// speed.
    pub(crate) fn won_at(self, action: Option<f64>) -> Self {
        let is_within = |&action: &f64| 0.0 < action && action < self.length;
        let winning_action =
            if self.start_speed.is_some() { action.filter(is_within) } else { None };
        Self { winning_action, ..self }
    }

    /// Makes the shot last as long as the step's voice, and then for any `hold` that the step sets.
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

    /// Returns how many of its actions have been played after `seconds`.
    pub(crate) fn played_by(&self, seconds: f64) -> f64 {
        if seconds >= self.lead_in + self.run {
            return self.length;
        }
        let share = ((seconds - self.lead_in) / self.run).clamp(0.0, 1.0);
        let is_hurried = self.start_speed.is_some_and(|speed| speed * self.run < self.length);
        if is_hurried && let Some(won) = self.winning_action {
            return self.eased_around_win(share, won);
        }
        self.eased(share, self.run, self.length)
    }

    /// Returns how many actions are played in this `share` of a race that is won at action `won`.
    /// The stretches before and after the win are eased one by one, so that the win plays slowly.
    fn eased_around_win(&self, share: f64, won: f64) -> f64 {
        let [least, most] = UNTIL_THE_WINNER;
        let until = (won / self.length).clamp(least, most);
        let share_before = (share / until).min(1.0);
        let share_after = ((share - until) / (1.0 - until)).max(0.0);
        let before = self.eased(share_before, until * self.run, won);
        let after = self.eased(share_after, (1.0 - until) * self.run, self.length - won);
        before + after
    }

    /// Returns how many of `actions` are played in this `share` of `seconds`. Both ends play
    /// slowly.
    fn eased(&self, share: f64, seconds: f64, actions: f64) -> f64 {
        let steady = self.start_speed.map_or(actions, |speed| (speed * seconds).min(actions));
        // What the start speed leaves unplayed is covered by an extra speed, which grows as a cube
        // and then stays. `rising` is its integral: how much it has covered by `share`.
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
        let runs: f64 = flexible.iter().map(|shot| shot.run).sum();
        let holds: f64 = flexible.iter().map(|shot| shot.hold).sum();
        for shot in &mut flexible {
            if runs > 0.0 {
                let shortest = shot.run.min(SHORTEST_RUN.max(LEAST_RUN_SHARE * shot.run));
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
