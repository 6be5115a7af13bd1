//! `--profile` as a table.

use crate::{files::text::printable, script::ProfiledLine};
use indicatif::HumanCount;
use std::fmt;

/// The table shows this many of the costliest lines. Only `--json` has the rest.
const MOST_LINES: usize = 20;
/// A line of code is cut after this many letters.
const CODE_LETTERS: usize = 50;

/// Writes the table after a blank line, if there is a profile.
pub(super) fn write(
    formatter: &mut fmt::Formatter<'_>,
    profile: Option<&[ProfiledLine]>,
) -> fmt::Result {
    let Some(lines) = profile else { return Ok(()) };
    let ticks_of = |lines: &[ProfiledLine]| lines.iter().map(|it| it.cost.game_ticks).sum::<u64>();
    let (shown, rest) = lines.split_at(lines.len().min(MOST_LINES));
    let total = ticks_of(lines).max(1) as f64;
    let place = |line: &ProfiledLine| format!("{}:{}", printable(&line.file), line.line);
    let place_width =
        shown.iter().map(|line| place(line).chars().count()).max().unwrap_or_default();
    let figures = |ticks: u64| {
        format!("{:>13} {:>5.1}%", HumanCount(ticks).to_string(), 100.0 * ticks as f64 / total)
    };
    write!(formatter, "\n\n{:>13} {:>6} {:>11}  line", "game ticks", "share", "runs")?;
    for line in shown {
        let figures = figures(line.cost.game_ticks);
        let runs = HumanCount(line.cost.runs);
        let mut code: String = line.code.chars().take(CODE_LETTERS).collect();
        if code.len() < line.code.len() {
            code.push('…');
        }
        let runs = runs.to_string();
        let place = place(line);
        let code = printable(&code);
        write!(formatter, "\n{figures} {runs:>11}  {place:place_width$}  {code}")?;
    }
    match rest.len() {
        0 => Ok(()),
        count => write!(formatter, "\n{} {:11}  {count} more", figures(ticks_of(rest)), ""),
    }
}
