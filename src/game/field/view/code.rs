//! The running code with its line lit, the variables and the output.

use super::{LaneParts, LaneView};
use crate::{
    files,
    game::{
        field::{CodeAction, Paddock},
        palette,
        stage::{Cut, Easel, Face, Layer, OnStage, Pen, Playback, Style},
        words::say,
    },
    script::{self, FileId, ScriptError, Source},
};
use bevy::{platform::collections::HashSet, prelude::*};

/// Our own scripts are this wide, with their line numbers.
const COLUMNS: f32 = 61.0;
const LEADING: f32 = 1.28;
const OUTPUT_LINES: usize = 3;

pub(super) fn draw(
    paddock: Single<(&Paddock, &Playback, &Children), With<OnStage>>,
    lanes: Query<LaneParts>,
    mut easel: Easel,
) {
    let (paddock, playback, children) = *paddock;
    let pen = &mut easel.pen(Layer::Captions);
    for lane in lanes.iter_many(children) {
        let Some((area, program)) = lane.layout.code.zip(lane.run.program.as_ref()) else {
            continue;
        };
        let ended = lane.cursor.is_at_end(lane.run, playback.time());
        let error = lane.run.error().filter(|_| ended);
        let failed_at = error.and_then(|error| {
            let file = program.sources().iter().position(|source| source.name == error.file())?;
            Some((FileId(file as u16), error.line()))
        });
        let running = lane
            .cursor
            .event
            .and_then(|event| lane.run.history()?.event(event))
            .map(|event| (event.file, event.line));
        let (file, line) = failed_at.or(running).unwrap_or((FileId::MAIN, 0));
        let Some(source) = program.sources().get(file.index()) else { continue };

        let mut room = pen.headed_card(heading(pen, &lane, source, paddock.is_race()), area);
        if let Some(error) = error {
            mistake(pen, error, room.cut_bottom((3.6 * pen.unit).min(room.height() / 2.0)));
        }
        if !paddock.is_race() {
            output(pen, &lane, ended, &mut room);
            if error.is_none() || room.height() > 12.0 * pen.unit {
                variables(pen, &lane, &mut room);
            }
        }
        let lit = pen.colours.wash(if error.is_some() { palette::ALARM } else { palette::GOLD });
        listing(
            pen,
            paddock,
            &Listing { source, file, line, lit, scroll: lane.cursor.scroll },
            room,
        );
    }
}

fn heading(pen: &Pen, lane: &LaneView, source: &Source, racing: bool) -> String {
    let file = files::file_name(&source.name);
    match lane.run.history() {
        _ if racing => file.into(),
        None => say!(pen.words, "code-too-big", file = file),
        Some(_)
            if lane.plot.farm.drones().nth(1).is_some() || lane.cursor.followed != default() =>
        {
            say!(pen.words, "code-of-drone", file = file, drone = lane.cursor.followed.0)
        }
        Some(_) => say!(pen.words, "code-heading", file = file),
    }
}

struct Listing<'a> {
    source: &'a Source,
    file: FileId,
    /// From 1; 0 if no line is running.
    line: u32,
    lit: Srgba,
    scroll: isize,
}

fn listing(pen: &mut Pen, paddock: &Paddock, listing: &Listing, area: Rect) {
    let (count, file) = (listing.source.text.lines().count().max(1), listing.file);
    let plain = Style { face: Face::Code, ..pen.plain(1.0) };
    let to_fit_across = plain.size * area.width() / (COLUMNS * plain.width_of("0"));
    let to_fit_down = (area.height() / (count as f32 * LEADING)).max(0.7 * pen.unit).max(12.0);
    let style =
        Style { size: to_fit_across.min(to_fit_down).min(pen.unit).max(10.0).floor(), ..plain };
    let (height, letter) = ((style.size * LEADING).round(), style.width_of("0"));
    let visible = ((area.height() / height) as usize).max(1);
    // Turning by half pages keeps the text still while a loop runs.
    let half = (visible / 2).max(1);
    let following = ((listing.line as usize).saturating_sub(1 + half / 2) / half * half)
        .min(count.saturating_sub(visible));
    let top = following.saturating_add_signed(listing.scroll).min(count.saturating_sub(visible));
    let scrolled = top as isize - following as isize;
    if !paddock.is_race() {
        pen.on_scroll(area, move |lines| CodeAction::Scroll(scrolled + lines));
    }
    let mut rows = area;
    for (number, text) in (1..).zip(listing.source.text.lines()).skip(top).take(visible) {
        let mut row = rows.cut_top(height);
        if number == listing.line {
            pen.card(row, 0.2 * height, listing.lit);
        }
        let hovered = !paddock.is_race() && pen.pointer_in(row).is_some();
        if !paddock.is_race() {
            pen.on_click(row, move |_| CodeAction::ToggleBreakpoint(file, number));
        }
        let (dot, stops) =
            (row.cut_left(1.2 * letter), paddock.breakpoints.contains(&(file, number)));
        if stops || hovered {
            pen.dot(
                dot.center(),
                0.66 * style.size,
                palette::ALARM.with_alpha(if stops { 1.0 } else { 0.3 }),
            );
        }
        pen.write(
            number.to_string(),
            row.cut_left((count.ilog10().max(1) + 1) as f32 * letter + 1.0),
            style.coloured(pen.colours.faint_ink).right(),
        );
        row.cut_left(letter);
        code_line(pen, text, row, style);
    }
}

fn code_line(pen: &mut Pen, text: &str, mut row: Rect, style: Style) {
    let room = (row.width() / style.width_of("0")) as usize;
    let text: String = text.chars().take(room + 1).collect::<String>().replace('\t', "    ");
    for (range, token) in script::highlight(&text) {
        let whole = &text[range];
        let style = Style {
            face: if whole.is_ascii() { Face::Code } else { Face::Plain },
            ..style.coloured(pen.colours.of_code(token))
        };
        let mut shown = whole;
        while style.width_of(shown) > row.width() {
            shown = &shown[..shown.floor_char_boundary(shown.len() - 1)];
        }
        let word = shown.trim_start();
        row.cut_left(style.width_of(&shown[..shown.len() - word.len()]));
        pen.write(word.trim_end(), row, style);
        row.cut_left(style.width_of(word));
        if shown != whole {
            return;
        }
    }
}

fn variables(pen: &mut Pen, lane: &LaneView, room: &mut Rect) {
    let Some(history) = lane.run.history() else { return };
    let (height, gap) = (1.3 * pen.unit, 0.2 * pen.unit);
    let lines = if room.height() > 20.0 * pen.unit { 3 } else { 2 };
    let area = room.cut_bottom(lines as f32 * (height + gap)).padded(0.0, gap / 2.0);
    room.cut_bottom(gap);
    let mut rows = Cut::rows(area, lines, gap);
    let mut row = rows.next();
    let mut variables = lane.cursor.event.map(|event| history.variables(event)).unwrap_or_default();
    // A local comes first, and hides a global of its name.
    let mut named = HashSet::new();
    variables.retain(|(name, _)| named.insert(name.clone()));
    for (name, value) in variables {
        let (text, style) = (format!("{name} = {value}"), pen.plain(0.85));
        let width = (style.width_of(&text) + 0.8 * pen.unit).min(area.width());
        if row.is_some_and(|row| row.width() < width) {
            row = rows.next();
        }
        let Some(row) = &mut row else { return };
        let chip = (row.cut_left(width), row.cut_left(gap)).0;
        pen.card(chip, 0.3 * pen.unit, pen.colours.raised);
        pen.write(text, chip.padded(0.3 * pen.unit, 0.0), style.centred());
    }
}

fn output(pen: &mut Pen, lane: &LaneView, ended: bool, room: &mut Rect) {
    let Some(history) =
        lane.run.history().filter(|history| !history.output(history.range().end, 1).is_empty())
    else {
        return;
    };
    let count = if room.height() > 14.0 * pen.unit { OUTPUT_LINES } else { 1 };
    let area = room.cut_bottom((1.1 * count as f32 + 0.5) * pen.unit).padded(0.0, 0.1 * pen.unit);
    pen.card(area, 0.3 * pen.unit, pen.colours.sky);
    let printed = history.output(
        if ended { history.range().end } else { lane.cursor.event.unwrap_or_default() },
        count,
    );
    for (row, line) in
        Cut::rows(area.padded(0.4 * pen.unit, 0.1 * pen.unit), count, 0.0).zip(printed)
    {
        pen.write(
            format!(
                "› {}",
                line.chars().take(160).collect::<String>().replace(char::is_control, " ")
            ),
            row,
            pen.plain(0.85).coloured(pen.colours.good),
        );
    }
}

fn mistake(pen: &mut Pen, error: &ScriptError, area: Rect) {
    let area = area.padded(0.0, 0.15 * pen.unit);
    pen.card(area, 0.3 * pen.unit, pen.colours.wash(palette::ALARM));
    let text = pen.words.explain(error);
    pen.paragraph(&text, area.padded(0.5 * pen.unit, 0.15 * pen.unit), pen.bold(0.95));
}
