//! What a scene may say but can hardly mean: words too long to read, and moments that never come.

mod room;
#[cfg(test)]
mod tests;

use super::{
    Landing, Moment, Phrase, Scene, Step, Subject,
    phrase::{Part, parts},
};
use crate::{
    language::Language,
    message::{Message, message},
};
use room::Room;

/// More would bury the result.
const MOST_NOTES: usize = 20;
/// Stands in for a figure, since the real one may take a long search.
const USUAL_FIGURE: &str = "1,000";

/// The byte offset of a doubtful value, and the doubt.
type Doubt = (Option<usize>, Message);

impl Scene {
    /// Returns the notes, each with its line. It runs the steps that have a `from` or a `to`.
    pub(crate) fn notes(&self) -> Vec<Message> {
        let is_long = |language| !Room::LINE.holds(&self.title.get(language).replace('\n', " "));
        let title = Language::ALL.into_iter().any(is_long).then(|| {
            (self.source.as_ref().and_then(|source| source.title), Room::LINE.overflow("title"))
        });
        let steps = self.steps.iter().flat_map(|step| [Some(step), step.explanation.as_deref()]);
        let steps = steps.flatten().flat_map(|step| step.long_words().chain(step.odd_moments()));
        let mut doubts = title.into_iter().chain(steps);
        let locate = |(offset, cause)| self.locate(offset, cause);
        let mut notes: Vec<_> = doubts.by_ref().take(MOST_NOTES).map(locate).collect();
        notes.extend(
            doubts.next().map(|(offset, _)| locate((offset, message!("scene-more-notes")))),
        );
        notes
    }
}

impl Step {
    fn long_words(&self) -> impl Iterator<Item = Doubt> {
        let subject = self.subject.as_ref();
        let (for_heading, for_caption) = match subject {
            Some(_) => (Room::LINE, Room::CAPTION),
            None => (Room::CARD, Room::CARD),
        };
        let caption = if self.asks { "question" } else { "caption" };
        let words = [
            ("heading", &self.heading, self.places.heading, for_heading),
            (caption, &self.caption, self.places.caption, for_caption),
        ];
        words.into_iter().filter_map(move |(key, phrase, offset, room)| {
            let phrase = phrase.as_ref()?;
            let fits = |language| room.holds(&with_samples(phrase, language, subject));
            (!Language::ALL.into_iter().all(fits)).then(|| (offset, room.overflow(key)))
        })
    }

    fn odd_moments(&self) -> Vec<Doubt> {
        let written = [("from", self.places.from), ("to", self.places.to)];
        let is_plain = matches!(
            (self.from, self.to),
            (Moment::Start, Moment::Start | Moment::End) | (Moment::End, Moment::End)
        );
        let is_in_doubt = !is_plain && written.iter().any(|(_, offset)| offset.is_some());
        let subject = self.subject.as_ref().filter(|_| is_in_doubt);
        let Some([from, to]) = subject.and_then(|it| it.0.landings([self.from, self.to])) else {
            return Vec::new();
        };
        let backwards = to.is_before(&from).then(|| {
            let from = self.from.to_string();
            let to = self.to.to_string();
            (self.places.to.or(self.places.from), message!("scene-backwards", from, to))
        });
        let doubt = |((key, offset), landing): ((&str, Option<usize>), Landing)| {
            let cause = match landing {
                Landing::Beyond(end) => message!("scene-past-end", key, end),
                Landing::Nowhere => message!("scene-no-playhead", key),
                Landing::At(_) | Landing::End => return None,
            };
            offset.is_some().then_some((offset, cause))
        };
        written.into_iter().zip([from, to]).filter_map(doubt).chain(backwards).collect()
    }
}

/// Returns a text about as long as the phrase will be with its figures.
fn with_samples(phrase: &Phrase, language: Language, subject: Option<&Subject>) -> String {
    let sample = |part| match part {
        Part::Words(words) => words.to_owned(),
        Part::Figure(name) => {
            subject.and_then(|it| it.0.sample_of_figure(name)).unwrap_or(USUAL_FIGURE.into())
        }
    };
    // This many parts fill any room, and each sample may cost a whole field.
    parts(phrase.get(language)).into_iter().take(2 * Room::MOST_LETTERS).map(sample).collect()
}
