//! The length of a whole video, and its limit.

use super::{Scene, Shot, preparing::format_count};
use crate::message::{Message, message};

/// A video may last this many hours.
const MOST_HOURS: u32 = 4;
pub(crate) const LONGEST_FILM_SECONDS: f64 = MOST_HOURS as f64 * 3600.0;

impl Scene {
    /// Returns how many seconds the video lasts: `wanted` if that is given, or else the sum of
    /// `shots`, which has one shot for each step from `first` on. If that is past the limit, the
    /// error points at the longest step.
    pub(crate) fn film_seconds(
        &self,
        first: usize,
        shots: &[Shot],
        wanted: Option<f64>,
    ) -> Result<f64, Message> {
        let seconds = wanted.unwrap_or_else(|| shots.iter().map(Shot::seconds).sum());
        if seconds <= LONGEST_FILM_SECONDS {
            return Ok(seconds);
        }
        let steps = self.steps.iter().skip(first).zip(shots.iter().map(Shot::seconds));
        let longest = steps.reduce(|longest, next| {
            let (_, longest_seconds) = longest;
            let (_, next_seconds) = next;
            if next_seconds > longest_seconds { next } else { longest }
        });
        let all_minutes = (seconds / 60.0).ceil() as u64;
        let hours = format_count(all_minutes / 60);
        let minutes = all_minutes % 60;
        let cause = message!("video-too-long", hours, minutes, most = MOST_HOURS);
        Err(self.locate(longest.and_then(|(step, _)| step.offsets.step), cause))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the length of a video in which each step that has a subject plays `actions`.
    fn seconds(steps: &str, actions: f64, wanted: Option<f64>) -> Result<f64, String> {
        let scene = Scene::read("a.toml", &format!("version = 1\ntitle = 'x'\n{steps}"), None);
        let scene = scene.unwrap();
        let shots = scene
            .steps
            .iter()
            .map(|step| Shot::of(step, step.subject.as_ref().map_or(0.0, |_| actions), None));
        scene.film_seconds(0, &Vec::from_iter(shots), wanted).map_err(|error| error.to_string())
    }

    #[test]
    fn a_slow_step_is_refused_with_its_line_unless_the_video_is_given_a_length() {
        let steps = "[[step]]\nheading = 'Slow'\n[[step]]\nsize = 32\nspeed = 0.1";
        let error = seconds(steps, 58_000.0, None).unwrap_err();
        let start =
            "a.toml: line 5, column 1: the video would last 161 h 7 min, and the limit is 4 h";
        assert!(error.starts_with(start), "{error}");
        assert_eq!(seconds(steps, 58_000.0, Some(30.0)), Ok(30.0));
    }

    #[test]
    fn holds_and_many_steps_count_too() {
        let held = "[[step]]\nheading = ''\nhold = 600\n";
        assert_eq!(seconds(&held.repeat(24), 0.0, None), Ok(LONGEST_FILM_SECONDS));
        assert!(seconds(&held.repeat(25), 0.0, None).unwrap_err().contains("4 h 10 min"));
        let cards = "[[step]]\nheading = ''\n".repeat(6000);
        assert!(seconds(&cards, 0.0, None).unwrap_err().contains("4 h 10 min"));
    }
}
