//! Makes an English noun agree with the figure before it, so that no caption says "1 swaps".

/// The things that figures count, each in the plural and the singular.
const NOUNS: [(&str, &str); 28] = [
    ("boards", "board"),
    ("cacti", "cactus"),
    ("calls", "call"),
    ("cells", "cell"),
    ("choices", "choice"),
    ("columns", "column"),
    ("comparisons", "comparison"),
    ("drones", "drone"),
    ("fields", "field"),
    ("harvests", "harvest"),
    ("laps", "lap"),
    ("lines", "line"),
    ("moves", "move"),
    ("ones", "one"),
    ("pairs", "pair"),
    ("passes", "pass"),
    ("points", "point"),
    ("rows", "row"),
    ("runs", "run"),
    ("sequences", "sequence"),
    ("slides", "slide"),
    ("squares", "square"),
    ("steps", "step"),
    ("swaps", "swap"),
    ("ticks", "tick"),
    ("tiles", "tile"),
    ("trials", "trial"),
    ("ways", "way"),
];

/// The words that may stand between a figure and its noun.
const ADJECTIVES: [&str; 7] = ["dead", "game", "more", "repeated", "skipped", "sorted", "swapping"];

/// Returns the `words` that follow a figure of 1, with the noun that it counts in the singular.
pub(super) fn after_one(words: &str) -> String {
    let is_gap = |letter: char| letter.is_whitespace() || letter == '*';
    let mut rest = words;
    loop {
        let from_word = rest.trim_start_matches(is_gap);
        rest = from_word.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let word = &from_word[..from_word.len() - rest.len()];
        if let Some((_, singular)) = NOUNS.iter().find(|(plural, _)| *plural == word) {
            let before = &words[..words.len() - from_word.len()];
            return format!("{before}{singular}{rest}");
        }
        if !ADJECTIVES.contains(&word) {
            return words.to_owned();
        }
    }
}
