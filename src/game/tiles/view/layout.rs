//! Where a board, its captions and the map of its sequences go.

use crate::{
    Seed,
    game::{core::*, draw::*, tiles::*},
    tiles::{Spot, solver::Limits},
};
use bevy::prelude::*;

/// The places of a board and of all that stands around it, in pixels.
#[derive(Component, Default)]
pub struct BoardLayout {
    pub grid: CellGrid,
    /// The frame around the grid.
    pub frame: Rect,
    pub header: Rect,
    pub footer: Rect,
    /// Whether the footer shows a path of slides, and so has no room for advice.
    pub shows_path: bool,
    /// The map of every sequence of five slides, if it is shown.
    pub sequence_map: Option<Rect>,
    /// The place of the two counters, at the header's right end.
    pub counters: Rect,
    /// Where a gain in the score floats up from, if there is room for it.
    pub gain: Option<Vec2>,
    /// The room at each side of the board, if its mode wants that and there is enough.
    pub sides: Option<[Rect; 2]>,
    /// What a phone has in place of `sides`: a row under the footer, within reach of a thumb.
    pub button_row: Option<Rect>,
}

/// What stands around a board.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub enum BoardStyle {
    /// A title, the number of slides and the largest tile.
    #[default]
    Puzzle,
    /// The seed, the score and the largest tile.
    Scored(Seed),
    /// Only the top row is shown, under a small copy of how it began.
    TopRow,
    /// Nothing stands around the board.
    Bare,
    /// Empty room above the board.
    RoomAbove,
    /// Empty room at each side where the picture is wide enough, so that the board fills the height. Otherwise above.
    RoomBeside,
}

/// Marks a session whose slides are shown as arrows under the board, if there are few enough.
#[derive(Component)]
pub struct ShowsPath;

// These lengths are in units.
const HEADER_HEIGHT: f32 = 3.2;
const LEAST_HEADER_WIDTH: f32 = 26.0;
const COUNTERS_WIDTH: f32 = 13.4;
const FOOTER_HEIGHT: f32 = 2.4;
const BUTTON_ROW_HEIGHT: f32 = 4.2;
const LARGEST_CELL: f32 = 9.0;
const LARGEST_CELL_WITH_SIDES: f32 = 12.0;
const LEAST_SIDE_WIDTH: f32 = 9.5;
const MOST_SIDE_WIDTH: f32 = 12.0;
/// Between the board and the room at its side.
const SIDE_GAP: f32 = 1.0;
/// The room through which a gain in the score rises.
pub(super) const GAIN_WIDTH: f32 = 8.0;
const GAIN_HEIGHT: f32 = 3.4;
const GAIN_GAP: f32 = 0.4;

/// A picture has room beside the board if it is this many times as wide as it is high.
const LEAST_ASPECT_FOR_SIDES: f32 = 1.3;
/// In a narrow header the counters take no more than this share, to leave room for the title.
const MOST_COUNTERS_SHARE: f32 = 0.52;
/// In a cell smaller than this many pixels, the gap round a tile is narrower, to leave room for its numeral.
const SMALL_CELL: f32 = 40.0;

impl BoardLayout {
    /// The side of a tile. It leaves a gap of whole pixels all round.
    pub fn tile_side(&self) -> f32 {
        let gap_share = if self.grid.cell < SMALL_CELL { 0.05 } else { 0.08 };
        let gap = self.grid.cell * gap_share;
        (self.grid.cell - gap.round().max(1.0)).max(1.0)
    }

    /// Whether the pointer is on the map of sequences. The footer then shows the slides pointed at.
    pub fn is_map_at(&self, pointer: Option<Vec2>) -> bool {
        self.sequence_map.zip(pointer).is_some_and(|(map, pointer)| map.contains(pointer))
    }

    /// The middle of a tile at rest, with its edges on whole pixels.
    pub fn centre(&self, spot: Spot) -> Vec2 {
        let centre = self.grid.centre(uvec2(spot.column.into(), spot.row.into()));
        (centre - self.tile_side() / 2.0).floor() + self.tile_side() / 2.0
    }
}

pub(super) fn lay_out(
    area: Res<PictureArea>,
    board: ActiveSession<(&TileSession, &BoardView, &BoardStyle)>,
    path_sources: ActiveSession<(&SolverAnswer, Has<ShowsPath>, Option<&Hint>)>,
    mut layout: ActiveSession<&mut BoardLayout>,
) {
    let (session, view, &style) = *board;
    let (answer, wants_path, hint) = *path_sources;
    let unit = area.unit();
    let mut room = area.room();
    let wants_sides = style == BoardStyle::RoomBeside;
    let has_sides = wants_sides && room.width() > LEAST_ASPECT_FOR_SIDES * room.height();
    let header_height =
        if style == BoardStyle::Bare || has_sides { 0.0 } else { HEADER_HEIGHT * unit };
    let footer_height = FOOTER_HEIGHT * unit;
    let gap = 0.5 * unit;
    let sequence_map = if view.shows_map() { Some(cut_map(&mut room, gap)) } else { None };
    let width = room.width();
    if has_sides {
        room = room.padded((LEAST_SIDE_WIDTH + SIDE_GAP) * unit, 0.0);
    } else {
        room.cut_top(header_height + gap);
    }
    let button_row_height =
        if wants_sides && area.is_narrow() { BUTTON_ROW_HEIGHT * unit } else { 0.0 };
    room.cut_bottom(footer_height + gap + button_row_height);

    let rim = (0.4 * unit).round();
    let columns = u32::from(session.game.side().get());
    let rows = if style == BoardStyle::TopRow { 1 } else { columns };
    let largest_cell =
        if wants_sides { LARGEST_CELL_WITH_SIDES * unit } else { LARGEST_CELL * unit };
    let grid = CellGrid::fit(room.inflate(-rim), uvec2(columns, rows), largest_cell);
    let frame = grid.area().inflate(rim);
    let strip = |width: f32, middle: f32, height: f32| {
        Rect::around(vec2(frame.center().x, middle), vec2(width, height))
    };
    let header_width = frame.width().max(LEAST_HEADER_WIDTH * unit).min(width);
    let mut header = strip(header_width, frame.min.y - gap - header_height / 2.0, header_height);
    let counters =
        header.cut_right((COUNTERS_WIDTH * unit).min(MOST_COUNTERS_SHARE * header.width()));
    header.cut_right(gap);
    let footer = strip(width, frame.max.y + gap + footer_height / 2.0, footer_height);
    let button_row = (button_row_height > 0.0)
        .then(|| strip(frame.width(), footer.max.y + button_row_height / 2.0, button_row_height));
    let slides = session.game.slides().len();
    let has_a_few_slides = (1..=Limits::MAX_MOVES.into()).contains(&slides);
    let has_path = answer.is_some() || (wants_path && has_a_few_slides);
    let shows_path = has_path && !hint.is_some_and(Hint::is_wanted);
    let sides = has_sides.then(|| sides_of(frame, width, unit));
    let to_gains_middle = (GAIN_WIDTH / 2.0 + GAIN_GAP) * unit;
    let gain = match sides {
        Some([left, _]) => Some(vec2(left.max.x - to_gains_middle, left.min.y - unit)),
        // With no room beside or below the board, the buttons fill the header, and a gain has no
        // place.
        None if wants_sides && button_row.is_none() => None,
        None => Some(vec2(counters.min.x - to_gains_middle, counters.max.y - 0.7 * unit)),
    };
    **layout = BoardLayout {
        grid,
        frame,
        header,
        footer,
        shows_path,
        sequence_map,
        counters,
        gain,
        sides,
        button_row,
    };
}

/// Cuts the map's place from `room`: beside the board in a wide picture, and under it in a tall
/// one.
fn cut_map(room: &mut Rect, gap: f32) -> Rect {
    if room.width() > room.height() {
        // The room is kept to twice its height, so that the board and the map stay together.
        *room = room.middle(vec2(2.0 * room.height(), room.height()));
        room.with_gap(Rect::cut_right, 0.54 * room.width(), 2.0 * gap)
    } else {
        room.with_gap(Rect::cut_bottom, 0.52 * room.height(), gap)
    }
}

/// Returns the room to the left and to the right of `frame`, in a picture of this `width`.
fn sides_of(frame: Rect, width: f32, unit: f32) -> [Rect; 2] {
    let across = ((width - frame.width()) / 2.0 - SIDE_GAP * unit).min(MOST_SIDE_WIDTH * unit);
    let away = vec2((frame.width() + across) / 2.0 + SIDE_GAP * unit, 0.0);
    [-away, away].map(|away| {
        let mut side = Rect::around(frame.center() + away, vec2(across, frame.height()));
        side.cut_top(GAIN_HEIGHT * unit);
        side
    })
}
