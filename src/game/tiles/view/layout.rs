//! Where a board, its captions and its map go.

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
    pub map: Option<Rect>,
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

/// The least and the most width of the room beside a [`BoardStyle::RoomBeside`] board, in units.
const SIDE_WIDTH: [f32; 2] = [9.5, 12.0];

/// The room above the score through which a gain rises, in units.
const GAIN_HEIGHT: f32 = 3.4;

impl BoardLayout {
    /// The side of a tile. It leaves a gap of whole pixels all round.
    pub fn tile(&self) -> f32 {
        let gap = self.grid.cell * if self.grid.cell < 40.0 { 0.05 } else { 0.08 };
        (self.grid.cell - gap.round().max(1.0)).max(1.0)
    }

    /// Whether the pointer is on the map. While it is, the footer shows the sequence under it.
    pub fn is_map_at(&self, pointer: Option<Vec2>) -> bool {
        self.map.zip(pointer).is_some_and(|(map, pointer)| map.contains(pointer))
    }

    /// The middle of a tile at rest, with its edges on whole pixels.
    pub fn centre(&self, spot: Spot) -> Vec2 {
        let centre = self.grid.centre(uvec2(spot.column.into(), spot.row.into()));
        (centre - self.tile() / 2.0).floor() + self.tile() / 2.0
    }
}

pub(super) fn lay_out(
    area: Res<PictureArea>,
    board: ActiveSession<(&TileSession, &BoardView, &BoardStyle)>,
    footer: ActiveSession<(&SolverAnswer, Has<ShowsPath>, Option<&Hint>)>,
    mut layout: ActiveSession<&mut BoardLayout>,
) {
    let (session, view, &style) = *board;
    let (answer, wants_path, hint) = *footer;
    let unit = area.unit();
    let mut room = area.room();
    let wants_sides = style == BoardStyle::RoomBeside;
    let has_sides = wants_sides && room.width() > 1.3 * room.height();
    let header_height = if style == BoardStyle::Bare || has_sides { 0.0 } else { 3.2 * unit };
    let footer_height = 2.4 * unit;
    let gap = 0.5 * unit;
    let map = if view.shows_map() { Some(cut_map(&mut room, gap)) } else { None };
    let width = room.width();
    if has_sides {
        room = room.padded((SIDE_WIDTH[0] + 1.0) * unit, 0.0);
    } else {
        room.cut_top(header_height + gap);
    }
    let row_height = if wants_sides && area.is_narrow() { 4.2 * unit } else { 0.0 };
    room.cut_bottom(footer_height + gap + row_height);

    let rim = (0.4 * unit).round();
    let columns = u32::from(session.game.side().get());
    let rows = if style == BoardStyle::TopRow { 1 } else { columns };
    let largest_cell = if wants_sides { 12.0 * unit } else { 9.0 * unit };
    let grid = CellGrid::fit(room.inflate(-rim), uvec2(columns, rows), largest_cell);
    let frame = grid.area().inflate(rim);
    let strip = |width: f32, middle: f32, height: f32| {
        Rect::from_center_size(vec2(frame.center().x, middle), vec2(width, height))
    };
    let header_width = frame.width().max(26.0 * unit).min(width);
    let mut header = strip(header_width, frame.min.y - gap - header_height / 2.0, header_height);
    let counters = header.cut_right((13.4 * unit).min(0.52 * header.width()));
    header.cut_right(gap);
    let footer = strip(width, frame.max.y + gap + footer_height / 2.0, footer_height);
    let button_row = (row_height > 0.0)
        .then(|| strip(frame.width(), footer.max.y + row_height / 2.0, row_height));
    let is_short = (1..=Limits::MAX_MOVES.into()).contains(&session.game.slides().len());
    let has_path = answer.is_some() || (wants_path && is_short);
    let shows_path = has_path && !hint.is_some_and(Hint::is_wanted);
    let sides = has_sides.then(|| sides_of(frame, width, unit));
    let gain = match sides {
        Some([left, _]) => Some(vec2(left.max.x - 4.4 * unit, left.min.y - unit)),
        // With no room beside or below the board, the buttons fill the header, and a gain has no
        // place.
        None if wants_sides && button_row.is_none() => None,
        None => Some(vec2(counters.min.x - 4.4 * unit, counters.max.y - 0.7 * unit)),
    };
    **layout = BoardLayout {
        grid,
        frame,
        header,
        footer,
        shows_path,
        map,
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
        *room = room.middle(vec2(2.0 * room.height(), room.height()));
        room.with_gap(Rect::cut_right, 0.54 * room.width(), 2.0 * gap)
    } else {
        room.with_gap(Rect::cut_bottom, 0.52 * room.height(), gap)
    }
}

/// Returns the room to the left and to the right of `frame`, in a picture of this `width`.
fn sides_of(frame: Rect, width: f32, unit: f32) -> [Rect; 2] {
    let across = ((width - frame.width()) / 2.0 - unit).min(SIDE_WIDTH[1] * unit);
    let away = vec2((frame.width() + across) / 2.0 + unit, 0.0);
    [-away, away].map(|away| {
        let mut side = Rect::from_center_size(frame.center() + away, vec2(across, frame.height()));
        side.cut_top(GAIN_HEIGHT * unit);
        side
    })
}
