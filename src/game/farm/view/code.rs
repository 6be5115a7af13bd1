//! The running code with its line lit, the variables and the output.

use super::{
    FarmOnScreen, LaneView,
    listing::{self, Listing},
};
use crate::{
    farm::DroneId,
    files,
    game::{core::*, draw::*},
    script::{FileId, LineHistory, ScriptError, Source},
};
use bevy::{platform::collections::HashSet, prelude::*};

/// How many of the latest printed lines are shown, where there is room.
const OUTPUT_LINES: usize = 3;
/// The most letters that are shown of a printed line.
const OUTPUT_LETTERS: usize = 160;
/// With no more height than this, in units, only the latest printed line is shown.
const ROOM_FOR_MORE_OUTPUT: f32 = 14.0;
/// With no more height than this, in units, an error leaves no room for the variables.
const ROOM_FOR_VARIABLES_AND_ERROR: f32 = 12.0;
/// With more height than this, in units, the variables get a third row.
const ROOM_FOR_MORE_VARIABLES: f32 = 20.0;

/// Marks a session whose code in the picture answers to the pointer, and comes with its variables
/// and its output. Without this, the code is only there to be read.
#[derive(Component)]
pub struct InteractiveCode;

pub(super) fn draw(farm: FarmOnScreen, mut drawing: Drawing) {
    let playback = farm.session.playback;
    let is_interactive = farm.session.has_interactive_code;
    let painter = &mut drawing.painter(Layer::Captions);
    for lane in farm.lanes() {
        let Some(area) = lane.layout.code else { continue };
        let Some(program) = &lane.run.program else {
            // The planner has a card of its own.
            if !lane.run.is_planner() {
                let inside = painter.headed_card(say!(painter, "code"), area);
                painter.paragraph(
                    &say!(painter, "strategy-has-no-code"),
                    inside,
                    painter.plain(1.1),
                );
            }
            continue;
        };
        let ended = lane.cursor.is_at_end(lane.run, playback.time());
        let error = if ended { lane.run.error() } else { None };
        let failed_at = error.and_then(|error| {
            let file = program.sources().iter().position(|source| source.name == error.file())?;
            Some((FileId(file as u16), error.line()))
        });
        let running = lane.cursor.line(lane.run).map(|line| (line.file, line.line));
        let (file, line) = failed_at.or(running).unwrap_or((FileId::MAIN, listing::NO_LINE));
        let Some(source) = program.sources().get(file.index()) else { continue };

        let mut room = painter.headed_card(heading(painter, &farm, &lane, source), area);
        if let Some(error) = error {
            let card = room.cut_bottom((3.6 * painter.unit).min(room.height() / 2.0));
            error_card(painter, error, card);
        }
        notes(painter, &lane, &mut room);
        if is_interactive {
            output(painter, &lane, ended, &mut room);
            if error.is_none() || room.height() > ROOM_FOR_VARIABLES_AND_ERROR * painter.unit {
                variables(painter, &lane, &mut room);
            }
        }
        let tint = if error.is_some() { palette::ALARM } else { palette::GOLD };
        let lit = painter.colours.wash(tint);
        let scroll = lane.cursor.scroll;
        let debugger = farm.session.debugger;
        let listing = Listing { source, file, line, lit, scroll, debugger, is_interactive };
        listing::draw(painter, &listing, room);
    }
}

fn heading(painter: &Painter, farm: &FarmOnScreen, lane: &LaneView, source: &Source) -> String {
    let file = files::file_name(&source.name);
    if !farm.session.has_interactive_code {
        return file.into();
    }
    match lane.run.history() {
        None => say!(painter, "code-too-big", file),
        Some(_) if farm.drones_flying(lane) > 1 || lane.cursor.followed != DroneId::FIRST => {
            say!(painter, "code-of-drone", file, drone = lane.cursor.followed.0)
        }
        Some(_) => say!(painter, "code-heading", file),
    }
}

/// Draws a chip for each variable, in a strip that it cuts from the bottom of `room`.
fn variables(painter: &mut Painter, lane: &LaneView, room: &mut Rect) {
    let Some(history) = lane.run.history() else { return };
    let height = 1.3 * painter.unit;
    let gap = 0.2 * painter.unit;
    let lines = if room.height() > ROOM_FOR_MORE_VARIABLES * painter.unit { 3 } else { 2 };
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

/// Draws the latest printed lines, in a strip that it cuts from the bottom of `room`.
fn output(painter: &mut Painter, lane: &LaneView, ended: bool, room: &mut Rect) {
    let has_output = |history: &&LineHistory| !history.output(history.range().end, 1).is_empty();
    let Some(history) = lane.run.history().filter(has_output) else { return };
    let unit = painter.unit;
    let count = if room.height() > ROOM_FOR_MORE_OUTPUT * unit { OUTPUT_LINES } else { 1 };
    let area = room.cut_bottom((1.1 * count as f32 + 0.5) * unit).padded(0.0, 0.1 * unit);
    painter.card(area, 0.3 * unit, painter.colours.background);
    let now = if ended { history.range().end } else { lane.cursor.event.unwrap_or_default() };
    let rows = Cut::rows(area.padded(0.4 * unit, 0.1 * unit), count, 0.0);
    for (row, line) in rows.zip(history.output(now, count)) {
        let text =
            line.chars().take(OUTPUT_LETTERS).collect::<String>().replace(char::is_control, " ");
        painter.write(format!("› {text}"), row, painter.plain(0.85).coloured(painter.colours.good));
    }
}

/// Draws the script's warnings, on cards that it cuts from the bottom of `room`.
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
