//! Warns of what is valid in a scene but is probably a mistake: words too long to read, and
//! moments that never come.

mod room;
#[cfg(test)]
mod tests;

use super::{
    Moment, Phrase, RunPosition, Scene, Step, Subject,
    phrase::{Part, parts},
};
use crate::{
    language::Language,
    message::{Message, message},
};
use room::Room;

/// A scene gets at most this many notes, since more would bury the result.
const MOST_NOTES: usize = 20;
/// This stands in for a figure, since the real one may take a long search.
const USUAL_FIGURE: &str = "1,000";

/// A probable mistake in a scene, which becomes a note once its line is looked up.
struct Warning {
    /// The byte offset of the value at fault, if that stands in a file.
    offset: Option<usize>,
    cause: Message,
}

impl Scene {
    /// Returns the notes, each with its line. It runs the steps that have a `from` or a `to`.
    pub(crate) fn notes(&self) -> Vec<Message> {
        let steps = self.steps.iter().flat_map(|step| [Some(step), step.explanation.as_deref()]);
        let of_steps =
            steps.flatten().flat_map(|step| step.length_warnings().chain(step.moment_warnings()));
        let mut warnings = self.title_warning().into_iter().chain(of_steps);
        let locate = |warning: Warning| self.locate(warning.offset, warning.cause);
        let mut notes: Vec<_> = warnings.by_ref().take(MOST_NOTES).map(locate).collect();
        if let Some(first_left_out) = warnings.next() {
            notes.push(self.locate(first_left_out.offset, message!("scene-more-notes")));
        }
        notes
    }

    /// Warns if the title does not fit one line in some language.
    fn title_warning(&self) -> Option<Warning> {
        let fits = |language| Room::LINE.holds(&self.title.get(language).replace('\n', " "));
        if Language::ALL.into_iter().all(fits) {
            return None;
        }
        let offset = self.source.as_ref().and_then(|source| source.title_offset);
        Some(Warning { offset, cause: Room::LINE.overflow("title") })
    }
}

impl Step {
    /// Warns of a heading or a caption that does not fit the picture in some language.
    fn length_warnings(&self) -> impl Iterator<Item = Warning> {
        let subject = self.subject.as_ref();
        let (for_heading, for_caption) = match subject {
            Some(_) => (Room::LINE, Room::CAPTION),
            None => (Room::CARD, Room::CARD),
        };
        let caption_key = if self.asks { "question" } else { "caption" };
        let words = [
            ("heading", &self.heading, self.offsets.heading, for_heading),
            (caption_key, &self.caption, self.offsets.caption, for_caption),
        ];
        words.into_iter().filter_map(move |(key, phrase, offset, room)| {
            let phrase = phrase.as_ref()?;
            let fits = |language| room.holds(&with_samples(phrase, language, subject));
            if Language::ALL.into_iter().all(fits) {
                return None;
            }
            Some(Warning { offset, cause: room.overflow(key) })
        })
    }

    /// Warns of a `from` or a `to` that never comes, and of a step that would play backwards.
    fn moment_warnings(&self) -> Vec<Warning> {
        let written = [("from", self.offsets.from), ("to", self.offsets.to)];
        let is_always_valid = matches!(
            (self.from, self.to),
            (Moment::Start, Moment::Start | Moment::End) | (Moment::End, Moment::End)
        );
        let is_written = written.iter().any(|(_, offset)| offset.is_some());
        // Finding the moments runs the step, so it is skipped where nothing can be wrong.
        if is_always_valid || !is_written {
            return Vec::new();
        }
        let Some(subject) = &self.subject else { return Vec::new() };
        let Some([from, to]) = subject.setup.positions_in_run([self.from, self.to]) else {
            return Vec::new();
        };
        let plays_backwards = to.is_before(&from);
        let mut warnings = Vec::new();
        for ((key, offset), position) in written.into_iter().zip([from, to]) {
            let cause = match position {
                RunPosition::Beyond(end) => message!("scene-past-end", key, end),
                RunPosition::Nowhere => message!("scene-no-playhead", key),
                RunPosition::At(_) | RunPosition::End => continue,
            };
            if offset.is_some() {
                warnings.push(Warning { offset, cause });
            }
        }
        if plays_backwards {
            let from = self.from.to_string();
            let to = self.to.to_string();
            let offset = self.offsets.to.or(self.offsets.from);
            warnings.push(Warning { offset, cause: message!("scene-backwards", from, to) });
        }
        warnings
    }
}

/// Returns a text about as long as the phrase will be with its figures.
fn with_samples(phrase: &Phrase, language: Language, subject: Option<&Subject>) -> String {
    let sample = |part| match part {
        Part::Words(words) => words.to_owned(),
        Part::Figure(name) => {
            subject.and_then(|it| it.setup.sample_of_figure(name)).unwrap_or(USUAL_FIGURE.into())
        }
    };
    // Words and figures alternate, so this many parts overflow any room. Later ones are skipped,
    // since a figure's sample may have to generate a whole field.
    parts(phrase.get(language)).into_iter().take(2 * Room::MOST_LETTERS).map(sample).collect()
}
