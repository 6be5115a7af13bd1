//! All 1,024 sequences of five slides as a map. The first slide picks a quarter, the second a
//! quarter of that, and so on.

use super::{Table, TableAction, captions::heading, layout::TableLayout};
use crate::{
    game::{
        Phase,
        job::Job,
        palette,
        stage::{Awake, Cut, Easel, Glyph, Layer, OnStage, Pen, Picture, Placing},
        words::{grouped, say},
    },
    scene::TileView,
    tiles::{
        Board, Slide, Tile,
        solver::{SearchOutcome, Sequence, SequenceTable},
    },
};
use bevy::prelude::*;
use std::collections::BTreeSet;

const SIDE: u32 = 1 << SequenceTable::MOVES;

/// The census of the board that the table's game starts from.
#[derive(Component, Default)]
pub(in crate::game) struct SequenceMap {
    board: Option<Board>,
    counting: Option<Job<SequenceTable>>,
    census: Option<SequenceTable>,
}

impl SequenceMap {
    pub(in crate::game) fn is_counting(&self) -> bool {
        self.counting.is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (count.in_set(Phase::Rules), draw.in_set(Phase::Draw)));
}

fn count(table: Single<(&Table, &mut SequenceMap), With<OnStage>>, mut awake: ResMut<Awake>) {
    let (table, mut map) = table.into_inner();
    if let Some(board) = table
        .shows_map()
        .then(|| table.game.board(0))
        .filter(|board| map.board.as_ref() != Some(board))
    {
        *map = SequenceMap {
            board: Some(board.clone()),
            counting: Some(Job::start(move || SequenceTable::of(&board))),
            census: None,
        };
    }
    if let Some(job) = &mut map.counting {
        map.census = job.take();
        map.counting.take_if(|job| job.is_spent());
        awake.stay();
    }
}

/// The squares of the map, with wider gaps between the larger quarters.
#[derive(Clone, Copy)]
struct Squares {
    origin: Vec2,
    pitch: f32,
}

impl Squares {
    fn fit(area: Rect) -> Self {
        let pitch = (area.size().min_element() / (SIDE as f32 + 2.0)).floor().max(2.0);
        let unplaced = Self { origin: Vec2::ZERO, pitch };
        Self { origin: (area.center() - unplaced.whole().size() / 2.0).round(), pitch }
    }

    fn square(self, index: usize) -> Rect {
        let bits = |shift: u32| {
            (0..u32::from(SequenceTable::MOVES))
                .map(|slide| (index as u32 >> (2 * slide + shift) & 1) << slide)
                .sum::<u32>()
        };
        let offset = |place: u32| {
            place as f32 * self.pitch
                + (place / 8 + 2 * (place / 16)) as f32 * (0.36 * self.pitch).floor().max(1.0)
        };
        let corner = self.origin + vec2(offset(bits(0)), offset(bits(1)));
        Rect::from_corners(corner, corner + self.pitch - 1.0)
    }

    fn whole(self) -> Rect {
        self.square(0).union(self.square((SIDE * SIDE - 1) as usize))
    }

    fn nearest(self, point: Vec2) -> usize {
        let distance = |index: usize| self.square(index).center().distance_squared(point);
        (0..(SIDE * SIDE) as usize)
            .min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
            .unwrap_or_default()
    }
}

fn fate_look(outcome: SearchOutcome, pen: &Pen) -> (&'static str, Srgba) {
    match outcome {
        SearchOutcome::Tried => ("fate-tried", palette::LANES[1]),
        SearchOutcome::MovesNothing => ("fate-moves-nothing", palette::LANES[5]),
        SearchOutcome::SeenBefore => ("fate-seen-before", palette::LANES[0]),
        SearchOutcome::TooFewTiles => ("fate-too-few-tiles", palette::LANES[2]),
        SearchOutcome::NotNeeded => ("fate-not-needed", pen.colours.line),
    }
}

/// The tiles' own colours are too alike from one power to the next to tell apart on a map.
fn reach_colour(census: &SequenceTable, tile: Option<Tile>) -> Srgba {
    let exponent = |tile: Option<Tile>| tile.map_or(0, Tile::exponent);
    palette::heat(
        1.0 - [0.0, 0.48, 0.74, 0.88, 0.95, 1.0]
            [usize::from(exponent(census.solution.best) - exponent(tile)).min(5)],
    )
}

fn draw(table: Single<(&Table, &TableLayout, &SequenceMap), With<OnStage>>, mut easel: Easel) {
    let (table, layout, map) = *table;
    let Some((area, census)) = layout.map.zip(map.census.as_ref()) else { return };
    let pen = &mut easel.pen(Layer::Captions);
    let (unit, best, pruning) = (pen.unit, census.solution.best, table.view == TileView::Pruning);
    pen.card(area, 0.5 * unit, pen.colours.paper);
    let mut inside = area.padded(0.6 * unit, 0.4 * unit);
    let headline = match pruning {
        true => say!(
            pen.words,
            "map-tried",
            tried = census.with_outcome(SearchOutcome::Tried),
            all = census.sequences.len()
        ),
        false => say!(
            pen.words,
            "map-reaching",
            reaching = census.reaching(best),
            all = census.sequences.len(),
            best = best.map_or(0, |tile| tile.value()).to_string()
        ),
    };
    pen.write(headline, inside.cut_top(1.7 * unit), pen.bold(1.2).centred());
    let legend =
        inside.cut_bottom(if pruning { 1.2 * SearchOutcome::ALL.len() as f32 } else { 3.2 } * unit);
    let squares = Squares::fit(inside.padded(1.3 * unit, 0.2 * unit));

    for (index, sequence) in census.sequences.iter().enumerate() {
        let colour = if pruning {
            fate_look(sequence.outcome, pen).1
        } else {
            reach_colour(census, sequence.largest)
        };
        pen.card(squares.square(index), 0.0, colour);
    }
    // Where nearly all reach the best, marks would only hide the map.
    let marked = census
        .sequences
        .iter()
        .enumerate()
        .filter(|(_, sequence)| sequence.largest == best && census.reaching(best) <= 512);
    for (index, sequence) in marked {
        let ground =
            if pruning { fate_look(sequence.outcome, pen).1 } else { reach_colour(census, best) };
        pen.glyph(
            Glyph::Star,
            Placing::new(squares.square(index).center(), squares.pitch - 1.0)
                .tinted(palette::ink_on(ground)),
        );
    }
    let whole = squares.whole();
    for (slide, corner) in
        Slide::ALL.into_iter().zip([vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::ONE])
    {
        let beside =
            whole.center() + corner * vec2(whole.width() / 2.0 + 0.75 * unit, whole.height() / 4.0);
        pen.glyph(
            Glyph::Arrow,
            Placing::new(beside, 1.1 * unit).turned(heading(slide)).tinted(pen.colours.faint_ink),
        );
    }
    if pruning {
        fates(pen, census, legend)
    } else {
        tiles(pen, census, legend)
    }

    let paths: Vec<_> = census.sequences.iter().map(|sequence| sequence.slides).collect();
    pen.on_click(whole, move |click| {
        TableAction::PlayFromStart(paths[squares.nearest(click.at)].into())
    });
    if let Some(index) = pen.pointer_in(whole).map(|pointer| squares.nearest(pointer)) {
        pen.layer = Layer::Overlay;
        pen.glyph(
            Glyph::Ring,
            Placing::new(squares.square(index).center(), squares.pitch + 5.0)
                .tinted(pen.colours.ink),
        );
        preview(pen, table, layout, &census.sequences[index]);
    }
}

fn tiles(pen: &mut Pen, census: &SequenceTable, mut area: Rect) {
    pen.write(
        say!(pen.words, "map-explained"),
        area.cut_bottom(1.2 * pen.unit),
        pen.faint(0.85).centred(),
    );
    let reached: BTreeSet<_> =
        census.sequences.iter().filter_map(|sequence| sequence.largest).collect();
    let entries = area
        .middle(vec2(7.4 * pen.unit * reached.len() as f32, area.height()))
        .columns(reached.len(), 0.3 * pen.unit);
    for (&tile, mut entry) in reached.iter().zip(entries) {
        let (chip, fill) = (
            entry.cut_left(0.5 * entry.width()).padded(0.0, 0.2 * pen.unit),
            reach_colour(census, Some(tile)),
        );
        pen.card(chip, 0.3 * pen.unit, fill);
        pen.write(tile.to_string(), chip, pen.bold(1.1).coloured(palette::ink_on(fill)).centred());
        pen.write(
            format!(" × {}", grouped(census.reaching(Some(tile)) as u64)),
            entry,
            pen.plain(1.0),
        );
    }
}

fn fates(pen: &mut Pen, census: &SequenceTable, area: Rect) {
    for (outcome, mut row) in SearchOutcome::ALL.into_iter().zip(Cut::rows(
        area.middle(vec2(26.0 * pen.unit, area.height())),
        SearchOutcome::ALL.len(),
        0.0,
    )) {
        let (reason, colour) = fate_look(outcome, pen);
        pen.card(row.cut_left(0.8 * pen.unit).middle(Vec2::splat(0.8 * pen.unit)), 0.0, colour);
        pen.write(
            grouped(census.with_outcome(outcome) as u64),
            row.cut_left(3.0 * pen.unit),
            pen.bold(0.95).right(),
        );
        row.cut_left(0.5 * pen.unit);
        pen.write(say!(pen.words, reason), row, pen.plain(0.95));
    }
}

/// Covers the board with the one that the sequence ends on, and the footer with its slides.
fn preview(pen: &mut Pen, table: &Table, layout: &TableLayout, sequence: &Sequence) {
    let end = sequence.slides.iter().fold(table.game.board(0), |board, &slide| board.slid(slide));
    super::captions::bed(pen, table, layout, pen.colours.cool);
    end.tiles().for_each(|(spot, tile)| {
        pen.picture(Picture::Tile(tile), Placing::new(layout.rest(spot), layout.tile()))
    });
    super::captions::arrows(pen, &sequence.slides, 0, None, sequence.largest, layout.footer);
}
