//! Captions as a SubRip (`.srt`) file.

use super::spans::{self, Span};
use crate::video::FrameRate;

/// An invisible character that stops a video player from reading text as a tag.
const WORD_JOINER: char = '\u{2060}';

/// The captions of a video, collected frame by frame.
pub(super) struct Subtitles {
    rate: FrameRate,
    frames: u64,
    /// What each step showed, in frames. The text is empty while there is no caption.
    steps: Vec<Vec<Span>>,
}

impl Subtitles {
    pub(super) fn new(rate: FrameRate) -> Self {
        Self { rate, frames: 0, steps: vec![Vec::new()] }
    }

    pub(super) fn start_step(&mut self) {
        self.steps.push(Vec::new());
    }

    pub(super) fn add_frame(&mut self, caption: Option<&str>) {
        let text = caption.map(without_markup).unwrap_or_default();
        if let Some(step) = self.steps.last_mut() {
            extend(step, Span { text, time: self.frames..self.frames + 1 });
        }
        self.frames += 1;
    }

    /// Returns the file's text, or `None` if no frame had a caption.
    pub(super) fn to_srt(&self) -> Option<String> {
        let one_second = self.rate.get().into();
        let mut cues = Vec::new();
        for cue in self.steps.iter().flat_map(|step| readable(step, one_second)) {
            extend(&mut cues, cue);
        }
        cues.retain(|cue| !cue.text.is_empty());
        let entry = |(Span { text, time }, number): (&Span, u64)| {
            let start = self.timestamp(time.start);
            let end = self.timestamp(time.end);
            format!("{number}\n{start} --> {end}\n{text}\n\n")
        };
        if cues.is_empty() { None } else { Some(cues.iter().zip(1..).map(entry).collect()) }
    }

    /// Writes the start of `frame` as SubRip does, such as `00:01:02,500`.
    fn timestamp(&self, frame: u64) -> String {
        let millis = self.rate.start_of(frame, 1_000);
        let hours = millis / 3_600_000;
        let minutes = millis / 60_000;
        let seconds = millis / 1_000;
        format!("{hours:02}:{:02}:{:02},{:03}", minutes % 60, seconds % 60, millis % 1_000)
    }
}

/// Adds `next`, as part of the last span if the two have the same text.
fn extend(spans: &mut Vec<Span>, next: Span) {
    match spans.last_mut() {
        Some(last) if last.text == next.text => last.time.end = next.time.end,
        _ => spans.push(next),
    }
}

/// Thins out a step's captions until each lasts for `least`, since one with a running count may
/// change in every frame. The last is always kept, because it has the final figures.
fn readable(step: &[Span], least: u64) -> Vec<Span> {
    let (Some(first), Some(last)) = (step.first(), step.last()) else { return Vec::new() };
    // The last caption starts early enough to be read. If that leaves too little time for an
    // earlier one, it takes the whole step.
    let mut last_start = last.time.start.min(last.time.end.saturating_sub(least));
    if last_start < first.time.start + least {
        last_start = first.time.start;
    }
    let mut earlier = step.to_vec();
    earlier.retain(|span| span.time.start < last_start);
    if let Some(cut) = earlier.last_mut() {
        cut.time.end = last_start;
    }
    let mut cues = spans::lengthened(&earlier, least);
    cues.push(Span { text: last.text.clone(), time: last_start..last.time.end });
    cues
}

/// Defuses markup in a caption, since SubRip has no escapes: a blank line ends an entry, `-->`
/// marks its times, and players obey `<b>` (even as `< b>`), `{\an8}` and `\N`.
fn without_markup(caption: &str) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Each step is its captions, one for each tenth of a second. Returns the times and texts.
    fn cues(steps: &[Vec<String>]) -> Vec<String> {
        let mut subtitles = Subtitles::new(FrameRate::new(10).unwrap());
        for step in steps {
            subtitles.start_step();
            step.iter().for_each(|caption| subtitles.add_frame(Some(caption)));
        }
        let srt = subtitles.to_srt().unwrap().replace("00:00:0", "");
        let cue = |entry: &str| entry.lines().skip(1).collect::<Vec<_>>().join(" ");
        srt.split_terminator("\n\n").map(cue).collect()
    }

    fn held(caption: &str, frames: usize) -> Vec<String> {
        vec![caption.into(); frames]
    }

    #[test]
    fn a_running_count_changes_once_a_second_and_ends_on_its_total() {
        let counting = (1..=35).map(|swaps| format!("Swaps: {swaps}")).collect();
        assert_eq!(
            cues(&[counting, held("Next", 3)]),
            [
                "0,000 --> 1,000 Swaps: 10",
                "1,000 --> 2,500 Swaps: 25",
                "2,500 --> 3,500 Swaps: 35",
                "3,500 --> 3,800 Next",
            ]
        );
    }

    #[test]
    fn a_question_stands_until_its_answer_has_played() {
        let answer = [held("How many?", 23), held("Four", 15)].concat();
        assert_eq!(
            cues(&[held("How many?", 20), answer]),
            ["0,000 --> 4,300 How many?", "4,300 --> 5,800 Four"]
        );
    }
}
