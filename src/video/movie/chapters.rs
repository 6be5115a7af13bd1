//! Chapter times, in the form that video sites read from a description.

use crate::video::FrameRate;

pub(super) struct Chapters {
    rate: FrameRate,
    /// Each one's second and title. The first is at 0:00, as the sites demand.
    starts: Vec<(u64, String)>,
}

impl Chapters {
    pub(super) fn new(rate: FrameRate, title: &str) -> Self {
        let mut chapters = Self { rate, starts: Vec::new() };
        chapters.add(0, title);
        chapters
    }

    /// It replaces one that starts in the same second.
    pub(super) fn add(&mut self, frame: u64, title: &str) {
        let (second, title) = (self.rate.start_of(frame, 1), title.replace(char::is_control, " "));
        self.starts.pop_if(|(earlier, _)| *earlier == second);
        self.starts.push((second, title.trim().into()));
    }

    /// Returns the file's text, or `None` if the video is one chapter.
    pub(super) fn to_text(&self) -> Option<String> {
        let line = |(second, title): &(u64, String)| match second / 3600 {
            0 => format!("{}:{:02} {title}\n", second / 60, second % 60),
            hours => format!("{hours}:{:02}:{:02} {title}\n", second / 60 % 60, second % 60),
        };
        (self.starts.len() > 1).then(|| self.starts.iter().map(line).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_chapter_is_one_line_with_its_time() {
        let mut chapters = Chapters::new(FrameRate::new(30).unwrap(), "Title");
        chapters.add(10, "First");
        assert_eq!(chapters.to_text(), None);
        chapters.add(65 * 30, "Two\nlines");
        chapters.add(3725 * 30, "Late");
        assert_eq!(chapters.to_text().unwrap(), "0:00 First\n1:05 Two lines\n1:02:05 Late\n");
    }
}
