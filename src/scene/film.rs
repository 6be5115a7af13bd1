//! A scene as a film: its title, and how long each step stays on screen.

use super::{Phrase, Scene, Step, Subject};
use crate::language::Language;

/// Seconds.
const TITLE_CARD: f64 = 2.5;
const LEAD_IN: f64 = 1.0;
/// Long enough for the harvest, and then to read the results.
const AFTER_A_RUN: f64 = 6.5;
const AFTER_A_MOVE: f64 = 2.5;
const TIME_TO_THINK: f64 = 2.5;
/// A run is not squeezed shorter than this; the whole film is sped up instead.
const SHORTEST_RUN: f64 = 3.0;

/// Commands or slides a second at which each one can be followed.
const DRONE_STROLL: f64 = 5.0;
const TILE_STROLL: f64 = 1.25;
/// The share of a long run that it keeps to a stroll, and the share in which it speeds up.
const STROLL_SHARE: f64 = 0.12;
const SPEED_UP_SHARE: f64 = 0.3;

/// One step's time on screen, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shot {
    lead_in: f64,
    run: f64,
    hold: f64,
    /// The commands or slides that it plays, and the pace that it starts at if it speeds up.
    length: f64,
    stroll: Option<f64>,
}

impl Scene {
    /// With its title over a lone picture, or on a card before a lesson, unless it has headings.
    pub(crate) fn titled(mut self) -> Self {
        let heading = Some(self.title.literally());
        match &mut self.steps[..] {
            steps if steps.iter().any(|step| step.heading.is_some()) => {}
            [only] if only.caption.is_none() => only.heading = heading,
            _ => self.steps.insert(0, Step { heading, ..Step::default() }),
        }
        self
    }
}

impl Phrase {
    /// The same words, with no figures read into their braces.
    fn literally(&self) -> Self {
        let [en, ko] = Language::ALL.map(|language| self.get(language).replace('{', "{{"));
        if en == ko { Self::Any(en) } else { Self::Both { en, ko } }
    }
}

/// A syllable of Hangul takes about as long to read as two letters.
fn reading_seconds(caption: &str) -> f64 {
    1.5 + caption.chars().map(|letter| if letter.is_ascii() { 1.0 } else { 2.2 }).sum::<f64>()
        / 15.0
}

impl Shot {
    /// For a step that plays `length` commands or slides under this caption.
    pub(crate) fn of(step: &Step, length: f64, caption: Option<&str>) -> Self {
        let on_a_farm = matches!(step.subject, Some(Subject::Farm(_)));
        let (stroll, longest) = match on_a_farm {
            true => (DRONE_STROLL, 3.0 + 4.0 * length.max(1.0).log10()),
            false => (TILE_STROLL, (length / 8.0).clamp(25.0, 90.0)),
        };
        let run = step.speed.map_or((length / stroll).min(longest), |speed| length / speed);
        let lead_in = if length > 0.0 { LEAD_IN } else { 0.0 };
        let after = match (&step.subject, caption) {
            (None, _) => TITLE_CARD,
            (_, None) if on_a_farm => AFTER_A_RUN,
            (_, Some(_)) if on_a_farm => AFTER_A_RUN - 2.0,
            _ => AFTER_A_MOVE,
        };
        let reading =
            caption.map_or(0.0, reading_seconds) + if step.asks { TIME_TO_THINK } else { 0.0 };
        let hold = step.hold.unwrap_or(after.max(reading - lead_in - run / 2.0));
        Self { lead_in, run, hold, length, stroll: step.speed.is_none().then_some(stroll) }
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.lead_in + self.run + self.hold
    }

    /// How many of its commands or slides have been played, so many seconds in.
    pub(crate) fn played_by(&self, seconds: f64) -> f64 {
        if seconds >= self.lead_in + self.run {
            return self.length;
        }
        let share = ((seconds - self.lead_in) / self.run).clamp(0.0, 1.0);
        let strolled =
            self.stroll.map_or(self.length, |stroll| (stroll * self.run).min(self.length));
        // The rest of the way is covered at a speed that grows from nothing, and then stays.
        let rush = |share: f64| {
            let growing = ((share - STROLL_SHARE) / SPEED_UP_SHARE).clamp(0.0, 1.0);
            SPEED_UP_SHARE * growing.powi(4) / 4.0
                + (share - STROLL_SHARE - SPEED_UP_SHARE).max(0.0)
        };
        strolled * share + (self.length - strolled) * rush(share) / rush(1.0)
    }

    /// Stretches or squeezes the runs, so that the film comes as near to `seconds` as they allow.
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

    fn race(length: f64) -> Shot {
        let scene = Scene::read("race", "version = 1\ntitle = '{50%'\n[[step]]\nsize = 8", None)
            .unwrap()
            .titled();
        assert_eq!(
            scene.steps[0]
                .work_out()
                .fill_in(scene.steps[0].heading.as_ref().unwrap(), Language::English),
            "{50%"
        );
        Shot::of(&scene.steps[0], length, None)
    }

    #[test]
    fn a_long_run_starts_at_a_stroll_never_goes_back_and_ends_at_its_end() {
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
    fn a_longer_or_shorter_film_changes_the_run_and_leaves_time_to_read() {
        for seconds in [15.0, 60.0] {
            let mut shots = [race(900.0)];
            Shot::fit(&mut shots, seconds);
            assert!((shots[0].seconds() - seconds).abs() < 1e-9 && shots[0].hold == AFTER_A_RUN);
        }
    }
}
