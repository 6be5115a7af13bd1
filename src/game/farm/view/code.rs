//! The running code with its line lit, the variables and the output.

use super::{FarmOnScreen, LaneView};
use crate::{
    files,
    game::{core::*, draw::*, farm::*},
    script::{FileId, LineHistory, ScriptError, Source},
};
use bevy::{platform::collections::HashSet, prelude::*};
use std::ops::Range;
use unicode_width::UnicodeWidthChar;

/// Our own scripts are this wide, with their line numbers.
const COLUMNS: f32 = 57.0;
/// In pixels. Code is smaller only where all other text is too.
const LEAST_SIZE: f32 = 14.0;
/// The rest of a longer line is cut off.
const ROWS_PER_LINE: usize = 3;
const LINE_BYTES: usize = 400;
const LEADING: f32 = 1.28;
const OUTPUT_LINES: usize = 3;

pub(super) fn draw(farm: FarmOnScreen, mut drawing: Drawing) {
    let playback = farm.session.playback;
    // Beside other lanes, code has room only to be read.
    let is_interactive = *farm.session.layout == FarmLayout::Single;
    let painter = &mut drawing.painter(Layer::Captions);
    for lane in farm.lanes() {
        let Some((area, program)) = lane.layout.code.zip(lane.run.program.as_ref()) else {
            continue;
        };
        let ended = lane.cursor.is_at_end(lane.run, playback.time());
        let error = lane.run.error().filter(|_| ended);
        let failed_at = error.and_then(|error| {
            let file = program.sources().iter().position(|source| source.name == error.file())?;
            Some((FileId(file as u16), error.line()))
        });
        let running = lane.cursor.line(lane.run).map(|line| (line.file, line.line));
        let (file, line) = failed_at.or(running).unwrap_or((FileId::MAIN, 0));
        let Some(source) = program.sources().get(file.index()) else { continue };

        let mut room = painter.headed_card(heading(painter, &farm, &lane, source), area);
        if let Some(error) = error {
            let card = room.cut_bottom((3.6 * painter.unit).min(room.height() / 2.0));
            error_card(painter, error, card);
        }
        notes(painter, &lane, &mut room);
        if is_interactive {
            output(painter, &lane, ended, &mut room);
            if error.is_none() || room.height() > 12.0 * painter.unit {
                variables(painter, &lane, &mut room);
            }
        }
        let tint = if error.is_some() { palette::ALARM } else { palette::GOLD };
        let lit = painter.colours.wash(tint);
        let scroll = lane.cursor.scroll;
        let debugger = farm.session.debugger;
        listing(
            painter,
            &Listing { source, file, line, lit, scroll, debugger, is_interactive },
            room,
        );
    }
}

fn heading(painter: &Painter, farm: &FarmOnScreen, lane: &LaneView, source: &Source) -> String {
    let file = files::file_name(&source.name);
    match lane.run.history() {
        _ if *farm.session.layout != FarmLayout::Single => file.into(),
        None => say!(painter, "code-too-big", file),
        Some(_) if farm.drones_flying(lane) > 1 || lane.cursor.followed != default() => {
            say!(painter, "code-of-drone", file, drone = lane.cursor.followed.0)
        }
        Some(_) => say!(painter, "code-heading", file),
    }
}

struct Listing<'a> {
    source: &'a Source,
    file: FileId,
    /// From 1; 0 if no line is running.
    line: u32,
    lit: Srgba,
    scroll: isize,
    debugger: Option<&'a Debugger>,
    /// Whether it can be scrolled, and a click sets a breakpoint.
    is_interactive: bool,
}

/// One row on the screen: a line, or a part of one that is too long.
struct Row<'a> {
    number: u32,
    /// The columns left blank in front.
    indent: usize,
    /// The whole line without its indentation, and the part of it in this row.
    code: &'a str,
    part: Range<usize>,
}

/// Breaks lines at spaces to fit `columns`. Indentation is shown at half its width.
fn rows(text: &str, columns: usize) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let code = line.trim_start();
        let margin = &line[..line.len() - code.len()];
        let mut indent = ((margin.len() + 3 * margin.matches('\t').count()) / 2).min(columns / 2);
        let code = code[..code.floor_char_boundary(LINE_BYTES)].trim_end();
        let mut start = 0;
        for row in 0..ROWS_PER_LINE {
            let rest = &code[start..];
            let mut used = indent;
            let overflow = rest.find(|letter: char| {
                used += letter.width().unwrap_or(1);
                used > columns
            });
            let space = |end: usize| rest[..end].rfind(' ').filter(|&space| 2 * space > end);
            let length = overflow.map_or(rest.len(), |end| space(end).map_or(end, |it| it + 1));
            rows.push(Row { number, indent, code, part: start..start + length });
            start += length;
            indent += if row == 0 { 4 } else { 0 };
            if overflow.is_none() || length == 0 {
                break;
            }
        }
    }
    rows
}

fn listing(painter: &mut Painter, listing: &Listing, area: Rect) {
    let lines = listing.source.text.lines().count().max(1);
    let file = listing.file;
    let plain = Style { face: Face::Code, ..painter.plain(1.0) };
    let to_fit_across = plain.size * area.width() / (COLUMNS * plain.width_of("0"));
    let to_fit = to_fit_across.min(area.height() / (lines as f32 * LEADING)).min(painter.unit);
    // Rather than shrink past this, the code wraps and scrolls.
    let least = painter.unit.min(LEAST_SIZE).max(0.74 * painter.unit);
    let style = Style { size: to_fit.max(least).floor().max(1.0), ..plain };
    let height = (style.size * LEADING).round();
    let letter = style.width_of("0");
    let digits = (lines.ilog10().max(1) + 1) as f32;
    let columns = ((area.width() - 2.0) / letter - digits - 2.2).max(8.0) as usize;
    let all = rows(&listing.source.text, columns);
    let visible = ((area.height() / height) as usize).max(1);
    let lit = all.partition_point(|row| row.number < listing.line);
    let last_top = all.len().saturating_sub(visible);
    // Scrolling by half pages keeps the text still while a loop runs.
    let half = (visible / 2).max(1);
    let following = (lit.saturating_sub(half / 2) / half * half).min(last_top);
    let top = following.saturating_add_signed(listing.scroll).min(last_top);
    let scrolled = top as isize - following as isize;
    if listing.is_interactive {
        painter.hotspots.on_scroll(area, move |lines| CodeRequest::Scroll(scrolled + lines));
    }
    let mut room = area;
    for shown in all.iter().skip(top).take(visible) {
        let mut row = room.cut_top(height);
        let number = shown.number;
        painter.pointable.lines.extend((file == FileId::MAIN).then_some((number, row)));
        if number == listing.line {
            painter.card(row, 0.2 * height, listing.lit);
        }
        let hovered = listing.is_interactive && painter.pointer_in(row).is_some();
        if listing.is_interactive {
            painter.hotspots.on_click(row, move |_| CodeRequest::ToggleBreakpoint(file, number));
        }
        let dot = row.cut_left(1.2 * letter);
        let gutter = row.cut_left(digits * letter + 1.0);
        let stops =
            listing.debugger.is_some_and(|debugger| debugger.breakpoints.contains(&(file, number)));
        if hovered || (stops && shown.part.start == 0) {
            let colour = palette::ALARM.with_alpha(if stops { 1.0 } else { 0.3 });
            painter.dot(dot.center(), 0.66 * style.size, colour);
        }
        if shown.part.start == 0 {
            let faint = style.coloured(painter.colours.faint_ink);
            painter.write(number.to_string(), gutter, faint.right());
        }
        row.cut_left((1 + shown.indent) as f32 * letter);
        painter.code(shown.code, shown.part.clone(), row, style);
    }
}

fn variables(painter: &mut Painter, lane: &LaneView, room: &mut Rect) {
    let Some(history) = lane.run.history() else { return };
    let height = 1.3 * painter.unit;
    let gap = 0.2 * painter.unit;
    let lines = if room.height() > 20.0 * painter.unit { 3 } else { 2 };
    let area = room.cut_bottom(lines as f32 * (height + gap)).padded(0.0, gap / 2.0);
    room.cut_bottom(gap);
    let mut rows = Cut::rows(area, lines, gap);
    let mut row = rows.next();
    let mut variables = lane.cursor.event.map(|event| history.variables(event)).unwrap_or_default();
    // A local comes first, and hides a global of its name.
    let mut named = HashSet::new();
    variables.retain(|(name, _)| named.insert(name.clone()));
    for (name, value) in variables {
        let text = format!("{name} = {value}");
        let style = painter.plain(0.85);
        let width = (style.width_of(&text) + 0.8 * painter.unit).min(area.width());
        if row.is_some_and(|row| row.width() < width) {
            row = rows.next();
        }
        let Some(row) = &mut row else { return };
        let chip = row.with_gap(Rect::cut_left, width, gap);
        painter.card(chip, 0.3 * painter.unit, painter.colours.raised);
        painter.write(text, chip.padded(0.3 * painter.unit, 0.0), style.centred());
    }
}

fn output(painter: &mut Painter, lane: &LaneView, ended: bool, room: &mut Rect) {
    let has_output = |history: &&LineHistory| !history.output(history.range().end, 1).is_empty();
    let Some(history) = lane.run.history().filter(has_output) else { return };
    let unit = painter.unit;
    let count = if room.height() > 14.0 * unit { OUTPUT_LINES } else { 1 };
    let area = room.cut_bottom((1.1 * count as f32 + 0.5) * unit).padded(0.0, 0.1 * unit);
    painter.card(area, 0.3 * unit, painter.colours.background);
    let now = if ended { history.range().end } else { lane.cursor.event.unwrap_or_default() };
    let rows = Cut::rows(area.padded(0.4 * unit, 0.1 * unit), count, 0.0);
    for (row, line) in rows.zip(history.output(now, count)) {
        let text = line.chars().take(160).collect::<String>().replace(char::is_control, " ");
        painter.write(format!("› {text}"), row, painter.plain(0.85).coloured(painter.colours.good));
    }
}

fn notes(painter: &mut Painter, lane: &LaneView, room: &mut Rect) {
    let height = 3.4 * painter.unit;
    let count = (0.4 * room.height() / height).max(1.0) as usize;
    for note in lane.run.warnings().iter().take(count).rev() {
        let area =
            room.cut_bottom(height.min(room.height() / 2.0)).padded(0.0, 0.15 * painter.unit);
        painter.card(area, 0.3 * painter.unit, painter.colours.wash(painter.colours.cool));
        let inside = area.padded(0.5 * painter.unit, 0.1 * painter.unit);
        painter.paragraph(
            &note.short_message().say(painter.language()),
            inside,
            painter.plain(0.9),
        );
    }
}

fn error_card(painter: &mut Painter, error: &ScriptError, area: Rect) {
    let area = area.padded(0.0, 0.15 * painter.unit);
    painter.card(area, 0.3 * painter.unit, painter.colours.wash(palette::ALARM));
    let text = error_with_place(error).say(painter.language());
    let inside = area.padded(0.5 * painter.unit, 0.15 * painter.unit);
    painter.paragraph(&text, inside, painter.bold(0.95));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_breaks_at_a_space_and_hangs_under_its_start() {
        let rows = rows("if a:\n\tswap(East) or 가나다라마바사\n\n", 18);
        let shown: Vec<_> =
            rows.iter().map(|row| (row.number, row.indent, &row.code[row.part.clone()])).collect();
        assert_eq!(
            shown,
            [
                (1, 0, "if a:"),
                (2, 2, "swap(East) or "),
                (2, 6, "가나다라마바"),
                (2, 6, "사"),
                (3, 0, "")
            ]
        );
    }
}
