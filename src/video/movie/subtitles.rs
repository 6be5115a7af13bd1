//! Captions as a SubRip (`.srt`) file.

use crate::video::FrameRate;
use std::ops::Range;

/// An invisible character that stops a video player from reading text as a tag.
const WORD_JOINER: char = '\u{2060}';

pub(super) struct Subtitles {
    rate: FrameRate,
    frames: u64,
    captions: Vec<Caption>,
}

struct Caption {
    text: String,
    frames: Range<u64>,
}

impl Subtitles {
    pub(super) fn new(rate: FrameRate) -> Self {
        Self { rate, frames: 0, captions: Vec::new() }
    }

    pub(super) fn add_frame(&mut self, caption: Option<&str>) {
        let frame = self.frames;
        self.frames += 1;
        let Some(text) = caption.map(plain).filter(|text| !text.is_empty()) else { return };
        match self.captions.last_mut() {
            Some(last) if last.frames.end == frame && last.text == text => last.frames.end += 1,
            _ => self.captions.push(Caption { text, frames: frame..frame + 1 }),
        }
    }

    /// Returns the file's text, or `None` if no frame had a caption.
    pub(super) fn to_srt(&self) -> Option<String> {
        let entry = |(Caption { text, frames }, number): (&Caption, u64)| {
            let (start, end) = (self.timestamp(frames.start), self.timestamp(frames.end));
            format!("{number}\n{start} --> {end}\n{text}\n\n")
        };
        (!self.captions.is_empty()).then(|| self.captions.iter().zip(1..).map(entry).collect())
    }

    fn timestamp(&self, frame: u64) -> String {
        let millis = self.rate.start_of(frame, 1_000);
        let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000, millis / 1_000);
        format!("{hours:02}:{:02}:{:02},{:03}", minutes % 60, seconds % 60, millis % 1_000)
    }
}

/// Defuses markup in a caption, since SubRip has no escapes: a blank line ends an entry, `-->`
/// marks its times, and players obey `<b>` (even as `< b>`), `{\an8}` and `\N`.
fn plain(caption: &str) -> String {
    let lines = caption.split(['\n', '\r']).map(|line| line.replace(char::is_control, " "));
    let lines: Vec<_> = lines.filter(|line| !line.trim().is_empty()).collect();
    let mut text = String::new();
    for character in lines.join("\n").replace("-->", "→").chars() {
        let continues_tag = character.is_ascii_alphabetic() || matches!(character, '/' | '\\');
        if continues_tag && text.trim_end_matches(' ').ends_with(['<', '{', '\\']) {
            text.push(WORD_JOINER);
        }
        text.push(character);
    }
    text
}
