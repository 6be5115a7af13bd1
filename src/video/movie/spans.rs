//! Stretches of a video that each have one text, as chapters and subtitles do.

use std::ops::Range;

/// A text, and when it applies. The unit of time is the caller's.
#[derive(Clone, Debug)]
pub(super) struct Span {
    pub(super) text: String,
    pub(super) time: Range<u64>,
}

impl Span {
    pub(super) fn length(&self) -> u64 {
        self.time.end - self.time.start
    }
}

/// Joins neighbours until each lasts for `least`, unless all of them together are shorter. A joined
/// span has the text of its longest part.
pub(super) fn lengthened(spans: &[Span], least: u64) -> Vec<Span> {
    let Some(last) = spans.last() else { return Vec::new() };
    let mut joined = Vec::new();
    let mut first = 0;
    for (index, span) in spans.iter().enumerate() {
        let is_long_enough = span.time.end - spans[first].time.start >= least;
        let leaves_enough = last.time.end - span.time.end >= least;
        if is_long_enough && leaves_enough {
            joined.extend(join(&spans[first..=index]));
            first = index + 1;
        }
    }
    joined.extend(join(&spans[first..]));
    joined
}

/// Makes one span that covers all of `parts`, with the text of the longest.
fn join(parts: &[Span]) -> Option<Span> {
    let longest = parts.iter().max_by_key(|part| part.length())?;
    Some(Span {
        text: longest.text.clone(),
        time: parts.first()?.time.start..parts.last()?.time.end,
    })
}
