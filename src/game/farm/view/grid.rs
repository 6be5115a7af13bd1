//! A grid of lanes: where they go, the titles of its rows and columns, and each lane's result.

use super::{
    FarmOnScreen, LaneLayout, LaneView,
    lane_layout::{Figure, GAP},
    race_layout::LaneContents,
};
use crate::{
    game::{core::*, draw::*},
    scene::FarmPart,
};
use bevy::prelude::*;

/// The height of the columns' titles, in units.
const TITLE_HEIGHT: f32 = 1.8;
/// The most width of the rows' names, in units, and as a share of the grid's.
const MOST_NAME_WIDTH: f32 = 7.5;
const MOST_NAME_SHARE: f32 = 0.2;
/// The height of a lane's result, in units.
const RESULT_HEIGHT: f32 = 1.2;

/// The places of a grid's titles.
#[derive(Component)]
pub(super) struct GridTitles {
    /// The place above the rows' names, where the clock stands.
    pub(super) corner: Rect,
    pub(super) rows: Vec<Rect>,
    pub(super) columns: Vec<Rect>,
}

/// Returns the lanes' layouts row by row, and the places of the titles.
pub(super) fn arrange(
    picture: &PictureArea,
    contents: LaneContents,
    rows: usize,
    columns: usize,
) -> (Vec<LaneLayout>, GridTitles) {
    let unit = picture.unit();
    let mut room = picture.room();
    let gap = (0.5 * GAP * unit).min(0.01 * room.size().min_element());
    let name_width = (MOST_NAME_WIDTH * unit).min(MOST_NAME_SHARE * room.width());
    let mut names = room.with_gap(Rect::cut_left, name_width, gap);
    let corner = names.cut_top(TITLE_HEIGHT * unit);
    let above = room.cut_top(TITLE_HEIGHT * unit);
    let slots = Cut::rows(room, rows, gap).flat_map(|row| row.columns(columns, gap));
    let titles = GridTitles {
        corner,
        rows: Cut::rows(names, rows, gap).collect(),
        columns: above.columns(columns, gap).collect(),
    };
    (slots.map(|slot| lane(slot, contents, unit)).collect(), titles)
}

fn lane(slot: Rect, contents: LaneContents, unit: f32) -> LaneLayout {
    let mut room = slot;
    let result = room.cut_top((RESULT_HEIGHT * unit).min(0.4 * slot.height()));
    // Sorted bars leave their top left corner free for the result, but a field does not.
    let room = if contents.figure == Figure::OnlyBars { slot } else { room };
    let field = LaneLayout::field(room, contents.extent, contents.figure, unit);
    let counters = Rect { min: result.min.with_x(field.frame.min.x), ..result };
    LaneLayout { title: counters, counters, stage: Some(field.frame), ..field }
}

pub(super) fn draw(farm: FarmOnScreen, titles: ActiveSession<&GridTitles>, mut drawing: Drawing) {
    let (session, playback) = farm.parts();
    let Some(grid) = &session.setup.grid else { return };
    let painter = &mut drawing.painter(Layer::Captions);
    let language = painter.language();
    let time = playback.time();
    for (title, &area) in grid.titles(language).into_iter().zip(&titles.columns) {
        painter.paragraph(&title, area, painter.bold(1.15).centred());
    }
    for (row, &area) in titles.rows.iter().enumerate() {
        let name = session.setup.lane_name(row, language);
        painter.paragraph(&name, area.padded(0.2 * painter.unit, 0.0), painter.bold(1.1).right());
    }
    if !farm.shows(FarmPart::Counters) {
        return;
    }
    let lanes = Vec::from_iter(farm.lanes());
    if let Some(count) = lanes.iter().map(|lane| lane.run.ticks_by(time)).max() {
        let clock = say!(painter, format!("count-{}", session.setup.clock.name_id()), count);
        painter.write(
            clock,
            titles.corner.padded(0.2 * painter.unit, 0.0),
            painter.plain(0.9).right(),
        );
    }
    // Only the lanes of one column have the same field, so each column has its own winner.
    for column in 0..titles.columns.len() {
        let rivals = Vec::from_iter(lanes.iter().skip(column).step_by(titles.columns.len()));
        let finishes = Vec::from_iter(rivals.iter().map(|lane| lane.run.finish(time)));
        for (lane, finish) in rivals.into_iter().zip(&finishes) {
            if lane.run.is_over_by(time) {
                result(painter, lane, finish.place(&finishes));
            }
        }
    }
}

/// Draws the ticks of a lane that has ended. The winner's are on gold, after a star.
fn result(painter: &mut Painter, lane: &LaneView, place: Option<usize>) {
    let mut room = lane.layout.counters;
    let height = room.height();
    let is_first = place == Some(1);
    let fill = if is_first { palette::GOLD } else { painter.colours.raised };
    let style = painter.bold(0.75 * height / painter.unit).on(fill);
    let text = match place {
        Some(_) => grouped(lane.run.ticks_by(f64::INFINITY)),
        None => say!(painter, "place-unsorted"),
    };
    let star_width = if is_first { 0.8 * height } else { 0.0 };
    let chip = room.cut_left(style.width_of(&text) + star_width + 0.6 * height);
    painter.card(chip, 0.3 * height, fill);
    let mut inside = chip.padded(0.2 * height, 0.0);
    if is_first {
        let star = Placement::new(inside.cut_left(star_width).center(), 0.7 * height);
        painter.glyph(Glyph::Star, star.tinted(style.colour));
    }
    painter.write(text, inside, style.centred());
}
