//! The board's frame, the score, the solver's path and the line that says what to do.

use super::{
    Records, Table, TableAction, coach, flourish::Flourishes, layout::TableLayout, solving::Answer,
};
use crate::{
    game::{
        Phase, palette,
        stage::{
            Cut, Easel, Glyph, Guided, Layer, OnStage, Pen, Picture, Placing, Playback, Transport,
        },
        words::{grouped, say},
    },
    store::BoardRecord,
    tiles::{Slide, Spot, Tile, solver::Limits},
};
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI};

const MOST_ARROWS: usize = Limits::MAX_MOVES as usize;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Phase::Draw));
}

pub(super) fn draw(
    table: Single<(&Table, &TableLayout, &Playback, &Flourishes, Has<Guided>), With<OnStage>>,
    records: Res<Records>,
    mut easel: Easel,
) {
    let (table, layout, playback, flourishes, guided) = *table;
    let (pen, turn) = (&mut easel.pen(Layer::Backdrop), playback.done());
    bed(pen, table, layout, pen.colours.bed);
    pen.layer = Layer::Captions;
    if table.editing {
        editor(pen, layout);
    }
    match table.one_line {
        true if turn > 0 => line_before(pen, table, layout),
        true => {}
        false if table.goal.is_some() => {}
        false => {
            counters(
                pen,
                table,
                turn,
                flourishes,
                records.of(table.game.side()).filter(|_| !guided),
                layout.counters,
            );
            header(pen, table, layout.header);
        }
    }
    if table.answer.is_some() && playback.is_finished() && turn == table.game.slides().len() {
        ring_the_largest(pen, table, layout);
    }
    let slides = table.game.slides();
    match &table.answer {
        // The map shows there the sequence that is pointed at.
        _ if layout.map.is_some_and(|map| pen.pointer_in(map).is_some()) => {}
        Some(answer) if answer.solution.moves.is_empty() => {
            _ = pen.write(
                say!(pen.words, "no-slide-helps"),
                layout.footer,
                pen.plain(1.1).centred(),
            )
        }
        Some(answer) => arrows(
            pen,
            &answer.solution.moves,
            answer.from_turn,
            Some(turn),
            answer.solution.best,
            layout.footer,
        ),
        None if (guided || table.shows_map())
            && !table.is_classic()
            && (1..=MOST_ARROWS).contains(&slides.len()) =>
        {
            arrows(pen, slides, 0, Some(turn), None, layout.footer)
        }
        None if guided => {}
        None if let Some(ratings) = table
            .coach
            .ratings_of(&table.game.board(turn))
            .filter(|ratings| ratings.best().is_some()) =>
        {
            let played = slides.get(turn).copied().filter(|_| table.coach.mistakes().is_some());
            coach::view::draw(pen, &ratings, played, layout.footer)
        }
        None => advice(
            pen,
            table,
            turn,
            records.of(table.game.side()).is_some_and(|record| !record.set_aside.is_empty()),
            layout.footer,
        ),
    }
}

pub(super) fn bed(pen: &mut Pen, table: &Table, layout: &TableLayout, colour: Srgba) {
    let radius = (0.13 * layout.tile() + 0.5 * pen.unit).min(1.4 * pen.unit);
    pen.card(layout.bed, radius, colour);
    for spot in table.game.side().spots().filter(|spot| spot.row == 0 || !table.one_line) {
        pen.glyph(
            Glyph::Square,
            Placing::new(layout.rest(spot), layout.tile()).tinted(
                colour.mix(&pen.colours.hollow, if colour == pen.colours.bed { 1.0 } else { 0.3 }),
            ),
        );
    }
}

/// The line as it was, small, above the line as it is.
fn line_before(pen: &mut Pen, table: &Table, layout: &TableLayout) {
    let (board, side) =
        (table.game.board(0), (0.9 * layout.header.height()).min(layout.tile()).floor());
    for spot in board.side().spots().filter(|spot| spot.row == 0) {
        let placing =
            Placing::new(vec2(layout.rest(spot).x, layout.header.center().y).round(), side);
        match board.tile(spot) {
            Some(tile) => pen.picture(Picture::Tile(tile), placing),
            None => pen.glyph(Glyph::Square, placing.tinted(pen.colours.line)),
        }
    }
}

fn editor(pen: &mut Pen, layout: &TableLayout) {
    let grid = layout.grid;
    if let Some(pointer) = pen.pointer_in(grid.area()) {
        pen.glyph(
            Glyph::Ring,
            Placing::new(grid.centre(grid.place_at(pointer)), grid.cell).tinted(palette::DRONE),
        );
    }
    pen.on_click(grid.area(), move |click| {
        let place = grid.place_at(click.at);
        let spot = Spot { row: place.y as u8, column: place.x as u8 };
        if click.secondary { TableAction::Lower(spot) } else { TableAction::Raise(spot) }
    });
}

fn counters(
    pen: &mut Pen,
    table: &Table,
    turn: usize,
    flourishes: &Flourishes,
    record: Option<&BoardRecord>,
    area: Rect,
) {
    let largest = (
        "largest-tile",
        table.game.board(turn).largest().map_or("–".into(), |tile| tile.to_string()),
    );
    let score = grouped(table.game.position(turn).score.saturating_sub(flourishes.uncounted()));
    let counts = match (table.is_classic(), record) {
        (false, _) => [("slides", grouped(turn as u64)), largest],
        (true, None) => [("score", score), largest],
        (true, Some(record)) if table.assisted => {
            [("score-assisted", score), ("best-assisted", grouped(record.best_assisted_score))]
        }
        (true, Some(record)) => [("score", score), ("best", grouped(record.best_score))],
    };
    for (card, (name, figure)) in area.columns(2, 0.4 * pen.unit).zip(counts) {
        pen.counter(say!(pen.words, name), figure, card);
    }
}

fn header(pen: &mut Pen, table: &Table, mut area: Rect) {
    let words = pen.words;
    let (title, subtitle) = match (&table.answer, table.is_classic()) {
        (Some(answer), _) => verdict(pen, answer),
        (None, true) => (
            say!(words, "classic-title"),
            say!(
                words,
                if table.assisted { "seed-is-assisted" } else { "seed-is" },
                seed = table.seed.to_string()
            ),
        ),
        (None, false) => (say!(words, "puzzle-title"), say!(words, "puzzle-rule")),
    };
    pen.write(subtitle, area.cut_bottom(1.2 * pen.unit), pen.faint(0.95));
    pen.write(title, area, pen.bold(1.7));
}

fn verdict(pen: &Pen, Answer { solution, moves_allowed, .. }: &Answer) -> (String, String) {
    let best = solution.best.map_or("0".into(), |tile| tile.to_string());
    (
        say!(pen.words, if solution.proven { "best-possible" } else { "best-so-far" }, best = best),
        match solution.proven {
            true => say!(
                pen.words,
                "shortest-path",
                slides = solution.moves.len(),
                moves = moves_allowed
            ),
            false => say!(
                pen.words,
                "proven-up-to",
                proven = solution.moves_proven,
                moves = moves_allowed
            ),
        },
    )
}

/// On a big board the tile that the path made is hard to find.
fn ring_the_largest(pen: &mut Pen, table: &Table, layout: &TableLayout) {
    let board = table.game.board(usize::MAX);
    for (spot, _) in board.tiles().filter(|&(_, tile)| Some(tile) == board.largest()) {
        for (margin, colour) in
            [(4.0, Srgba::WHITE), (9.0, pen.colours.cool), (13.0, pen.colours.cool)]
        {
            let side = layout.tile() + margin * (layout.tile() / 100.0).max(1.0);
            pen.glyph(Glyph::Ring, Placing::new(layout.rest(spot), side).tinted(colour));
        }
    }
}

/// Slides that follow `from_turn`, with that of the turn shown lit, and the tile that they make.
pub(super) fn arrows(
    pen: &mut Pen,
    slides: &[Slide],
    from_turn: usize,
    turn: Option<usize>,
    made: Option<Tile>,
    area: Rect,
) {
    let places = slides.len() + made.iter().len();
    let pitch = (area.width() / places as f32).min(1.15 * area.height());
    let mut chips = area
        .middle(vec2(pitch * (places as f32 - 0.13), pitch / 1.15))
        .columns(places, 0.13 * pitch);
    for ((after, &slide), chip) in (from_turn + 1..).zip(slides).zip(&mut chips) {
        let (fill, ink) = match Some(after).cmp(&turn) {
            std::cmp::Ordering::Less => (pen.colours.line, pen.colours.faint_ink),
            std::cmp::Ordering::Equal => (pen.colours.accent, pen.colours.on_accent),
            std::cmp::Ordering::Greater => (pen.colours.paper, pen.colours.ink),
        };
        pen.card(chip, 0.2 * chip.height(), fill);
        pen.glyph(
            Glyph::Arrow,
            Placing::new(chip.center(), 0.7 * chip.height()).turned(heading(slide)).tinted(ink),
        );
        pen.on_click(chip, move |_| Transport::Seek(after as f64));
    }
    for (chip, made) in chips.zip(made) {
        pen.picture(Picture::Tile(made), Placing::new(chip.center().round(), chip.height()));
    }
}

pub(super) fn heading(slide: Slide) -> f32 {
    match slide {
        Slide::Right => 0.0,
        Slide::Down => FRAC_PI_2,
        Slide::Left => PI,
        Slide::Up => -FRAC_PI_2,
    }
}

fn advice(pen: &mut Pen, table: &Table, turn: usize, has_earlier: bool, area: Rect) {
    let (game, words) = (&table.game, pen.words);
    if table.is_classic() && !game.board(turn).can_slide() {
        banner(
            pen,
            say!(words, "game-over", score = game.position(turn).score),
            pen.colours.ink,
            area,
        );
    } else if (turn.saturating_sub(4)..=turn).any(|turn| game.wins_at(turn)) {
        banner(pen, say!(words, "game-won"), pen.colours.good, area);
    } else {
        let line = match &table.solving {
            Some(solving) => say!(
                words,
                "solving",
                best = solving.progress.best().map_or("0".into(), |tile| tile.to_string()),
                moves = solving.progress.moves_proven()
            ),
            None if table.coach.is_autoplaying() => say!(words, "autoplay-advice"),
            None if table.editing => say!(words, "board-editing-advice"),
            None if table.is_classic() && game.slides().is_empty() && has_earlier => {
                say!(words, "take-back-advice")
            }
            None if table.is_classic() => say!(words, "classic-advice"),
            None => say!(words, "puzzle-advice", moves = table.moves),
        };
        pen.paragraph(&line, area, pen.plain(1.1).centred());
    }
}

fn banner(pen: &mut Pen, text: String, fill: Srgba, area: Rect) {
    let style = pen.bold(1.2).coloured(pen.colours.paper).centred();
    let ribbon = area.middle(vec2(style.width_of(&text) + 3.0 * pen.unit, area.height()));
    pen.card(ribbon, ribbon.height(), fill);
    pen.write(text, ribbon.inflate(-0.3 * pen.unit), style);
}
