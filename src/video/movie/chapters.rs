//! Chapter times, in the form that video sites read from a description.

use super::spans::{self, Span};
use crate::video::FrameRate;

/// YouTube ignores a list that has fewer chapters than this.
pub(super) const LEAST_COUNT: usize = 3;
/// YouTube also ignores a list in which any chapter is shorter than this.
pub(super) const LEAST_SECONDS: u64 = 10;

/// The chapters of a video, collected while it is recorded.
pub(super) struct Chapters {
    rate: FrameRate,
    /// Each chapter's first frame and title. The first chapter is at 0:00, as the sites demand.
    starts: Vec<(u64, String)>,
}

impl Chapters {
    pub(super) fn new(rate: FrameRate, title: &str) -> Self {
        let mut chapters = Self { rate, starts: Vec::new() };
        chapters.add(0, title);
        chapters
    }

    /// Starts a chapter at `frame`. It replaces the last chapter if that starts with the same
    /// frame, or has no title.
    pub(super) fn add(&mut self, frame: u64, title: &str) {
        let replaced = self.starts.pop_if(|(start, title)| *start == frame || title.is_empty());
        let start = replaced.map_or(frame, |(start, _)| start);
        self.starts.push((start, title.replace(char::is_control, " ").trim().into()));
    }

    pub(super) fn has_several(&self) -> bool {
        self.starts.len() > 1
    }

    /// Returns the list for a video of so many frames, with short chapters joined to their
    /// neighbours. It is `None` if that leaves too few.
    pub(super) fn to_text(&self, frames: u64) -> Option<String> {
        // Rounding down keeps a chapter's link from skipping its first words.
        let second = |frame: u64| frame / u64::from(self.rate.get());
        let ends = self.starts.iter().skip(1).map(|(start, _)| *start).chain([frames]);
        let span = |((start, title), end): (&(u64, String), u64)| Span {
            text: title.clone(),
            time: second(*start)..second(end),
        };
        let all: Vec<_> = self.starts.iter().zip(ends).map(span).collect();
        let chapters = spans::lengthened(&all, LEAST_SECONDS);
        (chapters.len() >= LEAST_COUNT).then(|| chapters.iter().map(line).collect())
    }
}

/// Writes a chapter as its start time and its title.
fn line(Span { text, time }: &Span) -> String {
    let second = time.start;
    match second / 3600 {
        0 => format!("{}:{:02} {text}\n", second / 60, second % 60),
        hours => format!("{hours}:{:02}:{:02} {text}\n", second / 60 % 60, second % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(title: &str, starts: &[(u64, &str)], seconds: f64) -> Option<String> {
        let mut chapters = Chapters::new(FrameRate::new(30).unwrap(), title);
        for (second, title) in starts {
            chapters.add(second * 30, title);
        }
        chapters.to_text((seconds * 30.0) as u64)
    }

    #[test]
    fn each_chapter_is_one_line_with_its_time() {
        let starts = [(0, "First"), (65, "Two\nlines"), (3725, "Late")];
        let expected = "0:00 First\n1:05 Two lines\n1:02:05 Late\n";
        assert_eq!(list("Title", &starts, 4000.0).unwrap(), expected);
    }

    #[test]
    fn a_short_chapter_joins_a_neighbour_and_the_longer_one_names_both() {
        let starts = [(3, "A"), (20, "B"), (28, "C"), (32, "D"), (50, "End")];
        assert_eq!(list("Title", &starts, 55.0).unwrap(), "0:00 A\n0:20 B\n0:32 D\n");
    }

    #[test]
    fn there_is_no_list_without_three_chapters_of_ten_seconds() {
        let starts = [(10, "B"), (20, "C")];
        assert_eq!(list("A", &starts, 30.0).unwrap(), "0:00 A\n0:10 B\n0:20 C\n");
        assert_eq!(list("A", &starts, 29.9), None);
        assert_eq!(list("A", &starts[..1], 600.0), None);
    }

    #[test]
    fn no_chapter_lacks_a_title() {
        let starts = [(15, "A"), (30, "B"), (45, "C")];
        assert_eq!(list("", &starts, 60.0).unwrap(), "0:00 A\n0:30 B\n0:45 C\n");
    }
}
