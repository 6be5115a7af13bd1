//! All 1,024 sequences of five slides as a map. The first slide picks a quarter, the second a
//! quarter of that, and so on.

use super::captions;
use crate::{
    game::{core::*, draw::*, tiles::*},
    progress::ProgressToken,
    scene::TileView,
    tiles::{
        Board, Slide, Tile,
        solver::{SearchOutcome, Sequence, SequenceTable},
    },
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How many squares the map has along each side.
const SIDE: u32 = 1 << SequenceTable::MOVES;
/// The best sequences get stars only if there are at most this many. More would hide the map.
const MOST_STARS: usize = 512;
/// How far down the heat map a sequence is, by the powers of two that it falls short of the best.
const COOLING: [f32; 6] = [0.0, 0.48, 0.74, 0.88, 0.95, 1.0];

/// The sequences from the board that the session's game starts with.
#[derive(Component, Default)]
pub struct SequenceMap {
    board: Option<Board>,
    job: Option<Job<SequenceTable>>,
    table: Option<SequenceTable>,
}

/// Asks for all the sequences from a board.
#[derive(Serialize, Deserialize)]
struct ListSequences(Board);

impl Task for ListSequences {
    type Output = SequenceTable;

    fn run(self, _: &ProgressToken) -> Self::Output {
        SequenceTable::of(&self.0)
    }
}

/// Works the sequences out in the background, whenever the map is shown for a new first board.
pub(super) fn compute(
    session: ActiveSession<(&TileSession, &BoardView, &mut SequenceMap)>,
    mut activity: ResMut<Activity>,
) -> RequestResult {
    let (session, view, mut map) = session.into_inner();
    if view.shows_map() {
        let board = session.game.board(0);
        if map.board.as_ref() != Some(&board) {
            map.board = Some(board.clone());
            map.table = None;
            map.job = Some(Job::start(ListSequences(board)));
        }
    }
    if map.job.is_some() {
        activity.wait_for_work();
        map.table = Job::take_result(&mut map.job)?;
    }
    Ok(())
}

/// The squares of the map, with wider gaps between the larger quarters.
#[derive(Clone, Copy)]
struct Squares {
    origin: Vec2,
    pitch: f32,
}

impl Squares {
    fn fit(area: Rect) -> Self {
        // The gaps between the blocks are about two squares wide in all.
        let pitch = (area.size().min_element() / (SIDE as f32 + 2.0)).floor().max(2.0);
        let unplaced = Self { origin: Vec2::ZERO, pitch };
        Self { origin: (area.center() - unplaced.whole().size() / 2.0).round(), pitch }
    }

    /// Returns the square of the sequence at `index`. Each slide is two bits of the index: the
    /// lower picks left or right, and the higher top or bottom.
    fn square(self, index: usize) -> Rect {
        let bits = |shift: u32| {
            (0..u32::from(SequenceTable::MOVES))
                .map(|slide| (index as u32 >> (2 * slide + shift) & 1) << slide)
                .sum::<u32>()
        };
        let column = bits(0);
        let row = bits(1);
        let gap = (0.36 * self.pitch).floor().max(1.0);
        let offset = |place: u32| {
            // The first slide picks a block of 16 squares a side, and the second one of 8. There is
            // a gap between blocks of 8, and two more between blocks of 16.
            let gaps_before = place / 8 + 2 * (place / 16);
            place as f32 * self.pitch + gaps_before as f32 * gap
        };
        let corner = self.origin + vec2(offset(column), offset(row));
        Rect::from_corners(corner, corner + self.pitch - 1.0)
    }

    fn whole(self) -> Rect {
        self.square(0).union(self.square((SIDE * SIDE - 1) as usize))
    }

    /// The index of the sequence whose square is nearest to `point`.
    fn nearest(self, point: Vec2) -> usize {
        let distance = |index: usize| self.square(index).center().distance_squared(point);
        (0..(SIDE * SIDE) as usize)
            .min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
            .unwrap_or_default()
    }
}

/// Returns the text id and the colour that stand for `outcome`.
fn outcome_look(outcome: SearchOutcome, colours: &palette::Palette) -> (&'static str, Srgba) {
    match outcome {
        SearchOutcome::Tried => ("fate-tried", palette::usual_lane(1)),
        SearchOutcome::MovesNothing => ("fate-moves-nothing", palette::usual_lane(5)),
        SearchOutcome::SeenBefore => ("fate-seen-before", palette::usual_lane(0)),
        SearchOutcome::TooFewTiles => ("fate-too-few-tiles", palette::usual_lane(2)),
        SearchOutcome::NotNeeded => ("fate-not-needed", colours.line),
    }
}

/// Colours a sequence by how far its largest tile falls short of the best. The tiles' own colours
/// are too alike from one power to the next to tell apart on a map.
fn reach_colour(table: &SequenceTable, tile: Option<Tile>) -> Srgba {
    let exponent = |tile: Option<Tile>| tile.map_or(0, Tile::exponent);
    let powers_short = usize::from(exponent(table.solution.best) - exponent(tile));
    palette::heat(1.0 - COOLING[powers_short.min(COOLING.len() - 1)])
}

pub(super) fn draw(session: ActiveSession<(BoardParts, &SequenceMap)>, mut drawing: Drawing) {
    let (parts, map) = &*session;
    let Some((area, table)) = parts.layout.sequence_map.zip(map.table.as_ref()) else { return };
    let painter = &mut drawing.painter(Layer::Captions);
    let unit = painter.unit;
    let best = table.solution.best;
    let pruning = parts.view.0 == TileView::Pruning;
    painter.card(area, 0.5 * unit, painter.colours.paper);
    let mut inside = area.padded(0.6 * unit, 0.4 * unit);
    let all = table.sequences.len();
    let reaching = table.count_reaching(best);
    let best_value = best.map_or(0, Tile::value).to_string();
    let headline = if pruning {
        say!(painter, "map-tried", tried = table.count_with_outcome(SearchOutcome::Tried), all)
    } else {
        say!(painter, "map-reaching", reaching, all, best = best_value)
    };
    painter.write(headline, inside.cut_top(1.7 * unit), painter.bold(1.2).centred());
    let legend_height = if pruning { 1.2 * SearchOutcome::ALL.len() as f32 } else { 3.2 };
    let legend = inside.cut_bottom(legend_height * unit);
    let squares = Squares::fit(inside.padded(1.3 * unit, 0.2 * unit));

    let colours = painter.colours;
    let colour_of = |sequence: &Sequence| {
        if pruning {
            outcome_look(sequence.outcome, colours).1
        } else {
            reach_colour(table, sequence.largest)
        }
    };
    for (index, sequence) in table.sequences.iter().enumerate() {
        painter.fill(squares.square(index), colour_of(sequence));
    }
    let marks_the_best = reaching <= MOST_STARS;
    for (index, sequence) in table.sequences.iter().enumerate() {
        if marks_the_best && sequence.largest == best {
            let star = Placement::new(squares.square(index).center(), squares.pitch - 1.0);
            painter.glyph(Glyph::Star, star.tinted(palette::ink_on(colour_of(sequence))));
        }
    }
    let whole = squares.whole();
    let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::ONE];
    let offset = vec2(whole.width() / 2.0 + 0.75 * unit, whole.height() / 4.0);
    for (slide, corner) in Slide::ALL.into_iter().zip(corners) {
        let arrow = Placement::new(whole.center() + corner * offset, 1.1 * unit);
        painter
            .glyph(Glyph::Arrow, arrow.turned(angle_of(slide)).tinted(painter.colours.faint_ink));
    }
    if pruning {
        outcome_legend(painter, table, legend)
    } else {
        tile_legend(painter, table, legend)
    }

    let paths: Vec<_> = table.sequences.iter().map(|sequence| sequence.slides).collect();
    painter.hotspots.on_click(whole, move |click| {
        TileRequest::PlayFromStart(paths[squares.nearest(click.at)].into())
    });
    if let Some(index) = painter.pointer_in(whole).map(|pointer| squares.nearest(pointer)) {
        painter.layer = Layer::Overlay;
        let ring = Placement::new(squares.square(index).center(), squares.pitch + 5.0);
        painter.glyph(Glyph::Ring, ring.tinted(colours.ink));
        preview(painter, parts, &table.sequences[index]);
    }
}

fn tile_legend(painter: &mut Painter, table: &SequenceTable, mut area: Rect) {
    let unit = painter.unit;
    let style = painter.faint(0.85).centred();
    painter.write(say!(painter, "map-explained"), area.cut_bottom(1.2 * unit), style);
    let reached: BTreeSet<_> =
        table.sequences.iter().filter_map(|sequence| sequence.largest).collect();
    let row = area.middle(vec2(7.4 * unit * reached.len() as f32, area.height()));
    for (&tile, mut entry) in reached.iter().zip(row.columns(reached.len(), 0.3 * unit)) {
        let chip = entry.cut_left(0.5 * entry.width()).padded(0.0, 0.2 * unit);
        let fill = reach_colour(table, Some(tile));
        let count = table.count_reaching(Some(tile));
        painter.card(chip, 0.3 * unit, fill);
        painter.write(tile.to_string(), chip, painter.bold(1.1).on(fill));
        painter.write(format!(" × {}", grouped(count as u64)), entry, painter.plain(1.0));
    }
}

fn outcome_legend(painter: &mut Painter, table: &SequenceTable, area: Rect) {
    let unit = painter.unit;
    let outcomes = SearchOutcome::ALL;
    let rows = Cut::rows(area.middle(vec2(26.0 * unit, area.height())), outcomes.len(), 0.0);
    for (outcome, mut row) in outcomes.into_iter().zip(rows) {
        let (reason, colour) = outcome_look(outcome, painter.colours);
        painter.fill(row.cut_left(0.8 * unit).middle(Vec2::splat(0.8 * unit)), colour);
        let count = grouped(table.count_with_outcome(outcome) as u64);
        painter.write(count, row.cut_left(3.0 * unit), painter.bold(0.95).right());
        row.cut_left(0.5 * unit);
        painter.write(say!(painter, reason), row, painter.plain(0.95));
    }
}

/// Covers the board with the one that the sequence ends on, and the footer with its slides.
fn preview(painter: &mut Painter, parts: &BoardPartsItem, sequence: &Sequence) {
    let start = parts.session.game.board(0);
    let layout = parts.layout;
    let end = sequence.slides.iter().fold(start, |board, &slide| board.slid(slide));
    captions::frame(painter, parts, painter.colours.cool);
    for (spot, tile) in end.tiles() {
        painter
            .picture(Picture::Tile(tile), Placement::new(layout.centre(spot), layout.tile_side()));
    }
    captions::arrows(painter, &sequence.slides, 0, None, sequence.largest, layout.footer);
}
