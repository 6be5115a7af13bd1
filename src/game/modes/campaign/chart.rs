//! The chart that compares a pass's ticks with the rivals' and the par.

use super::{OpenLevel, pass_card::ticks_text};
use crate::{
    game::{core::*, draw::*, ui::Overlay},
    script::Sorter,
};
use bevy::prelude::*;

/// The greatest height of a bar with its gap, in units.
const ROW_HEIGHT: f32 = 1.7;

/// The chart has bars for at most this many built-in strategies, the latest that were met.
const MOST_RIVALS: usize = 4;

/// One row of the chart that compares the player's ticks with others'.
pub(super) struct Bar {
    ticks: u64,
    name: String,
    colour: Srgba,
}

/// Returns the bars of the player, the rivals and the par for three stars, the quickest first.
/// There are none if the player has nobody to be compared with.
pub(super) fn bars(overlay: &Overlay, open: &OpenLevel, own_ticks: u64) -> Vec<Bar> {
    let colours = overlay.colours;
    // The player's bar is added first, so that it stays ahead of any that it ties with.
    let mut bars =
        vec![Bar { ticks: own_ticks, name: say!(overlay, "you"), colour: colours.accent }];
    for &(rival, ticks) in open.preview.rivals.iter().rev().take(MOST_RIVALS).rev() {
        let name = Sorter::BuiltIn(rival).title(overlay.language());
        bars.push(Bar { ticks, name, colour: colours.line });
    }
    for &(example, ticks) in &open.preview.rival_examples {
        let name = say!(overlay, format!("example-{}", example.name()));
        bars.push(Bar { ticks, name, colour: colours.line });
    }
    if let Some(par) = open.level.file.par {
        bars.push(Bar {
            ticks: par.three,
            name: say!(overlay, "three-stars"),
            colour: palette::STAR,
        });
    }
    if bars.len() == 1 {
        return Vec::new();
    }
    bars.sort_by_key(|bar| bar.ticks);
    bars
}

pub(super) fn draw(overlay: &mut Overlay, open: &OpenLevel, bars: Vec<Bar>, area: Rect) {
    let unit = overlay.unit;
    let area = area.middle(vec2(area.width(), ROW_HEIGHT * unit * bars.len() as f32));
    let most = bars.last().map_or(1, |bar| bar.ticks.max(1));
    let rows = Cut::rows(area, bars.len(), 0.15 * unit);
    for (mut row, Bar { ticks, name, colour }) in rows.zip(bars) {
        let is_own = colour == overlay.colours.accent;
        let style = if is_own { overlay.bold(1.05) } else { overlay.plain(1.05) };
        let name_place = row.with_gap(Rect::cut_left, 0.45 * row.width(), 0.5 * unit);
        overlay.write(name, name_place, style.right());
        let length = (row.width() - 4.0 * unit) * ticks as f32 / most as f32;
        let bar_place = row.with_gap(Rect::cut_left, length.max(2.0), 0.4 * unit);
        overlay.card(bar_place.padded(0.0, 0.15 * unit), 0.3 * unit, colour);
        overlay.write(ticks_text(&open.level, ticks), row, style);
    }
}
