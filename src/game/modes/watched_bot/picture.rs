//! Draws a bot's board, the chart of mean scores beside it, and the buttons under that.

use super::{PointsChart, ToggleInspection, WatchedBot};
use crate::{
    game::{
        core::*,
        draw::*,
        modes::result_card::FOOTER_HEIGHT,
        tiles::SmallBoard,
        ui::{OverlayContext, Ui, Weight},
    },
    script::Points,
};
use bevy::prelude::*;

// These lengths are in units.
const GAP: f32 = 0.6;
const LARGEST_BOARD: f32 = 30.0;
const LEAST_SIDE_WIDTH: f32 = 14.0;
const MOST_SIDE_WIDTH: f32 = 20.0;
const LINE_HEIGHT: f32 = 1.5;
const BUTTONS_HEIGHT: f32 = 2.6;
/// The greatest height of a bar together with its name.
const BAR_HEIGHT: f32 = 2.7;
/// With less height than this for each, the chart lists only the figures.
const LEAST_BAR_HEIGHT: f32 = 1.9;
/// With less height than this for each figure, the chart is left out.
const LEAST_FIGURE_HEIGHT: f32 = 1.1;
/// The height of the chart's heading and margins.
const CHART_FRAME: f32 = 2.0;
/// The height of all that stands under the board in a tall picture.
const UNDER_HEIGHT: f32 = 16.0;

/// Where the parts of the picture go.
struct Layout {
    board: Rect,
    caption: Rect,
    score: Rect,
    chart: Rect,
    buttons: Rect,
}

impl Layout {
    /// Puts the rest beside the board or under it, whichever leaves the board larger.
    fn of(area: &PictureArea) -> Self {
        let unit = area.unit();
        let gap = GAP * unit;
        let mut room = area.room();
        room.cut_bottom(FOOTER_HEIGHT * unit + gap);
        let fitting = |taken: Vec2| {
            (room.size() - taken * unit).min_element().clamp(1.0, LARGEST_BOARD * unit)
        };
        let if_beside = fitting(vec2(LEAST_SIDE_WIDTH + GAP, 0.0));
        let if_under = fitting(vec2(0.0, UNDER_HEIGHT + GAP));
        let mut rest;
        let board = if if_beside >= if_under {
            let height = if_beside.max(UNDER_HEIGHT * unit);
            rest = room.middle(vec2(if_beside + gap + MOST_SIDE_WIDTH * unit, height));
            rest.with_gap(Rect::cut_left, if_beside, gap)
        } else {
            let width = if_under.max(MOST_SIDE_WIDTH * unit);
            rest = room.middle(vec2(width, if_under + gap + UNDER_HEIGHT * unit));
            rest.with_gap(Rect::cut_top, if_under, gap)
        };
        let caption = rest.cut_top(LINE_HEIGHT * unit);
        let score = rest.with_gap(Rect::cut_top, 1.2 * LINE_HEIGHT * unit, gap / 2.0);
        let buttons = rest.with_gap(Rect::cut_bottom, BUTTONS_HEIGHT * unit, gap / 2.0);
        Self { board, caption, score, chart: rest, buttons }
    }
}

pub(super) fn draw(
    session: ActiveSession<(&WatchedBot, &PointsChart, &Playback, Has<HoldsBackResult>)>,
    mut drawing: Drawing,
) {
    let (watched, chart, playback, holds_back) = *session;
    let layout = Layout::of(&drawing.area);
    let painter = &mut drawing.painter(Layer::Pieces);
    let game = &watched.game;
    let turn = watched.turn(playback);
    let is_at_fault = watched.has_failed && turn == game.slides().len();

    let cells = UVec2::splat(game.side().get().into());
    let ring = 0.25 * painter.unit;
    let place = layout.board.inflate(-ring);
    if is_at_fault {
        let board = SmallBoard::fit(cells, place, painter.unit);
        painter.card(board.frame().inflate(ring), board.corner_radius() + ring, palette::ALARM);
    }
    let progress = if watched.inspected.is_some() { 1.0 } else { playback.progress() };
    SmallBoard::empty(painter, cells, place).turn_of_game(painter, game, turn, progress);

    let seed = game.seed().map(|seed| seed.to_string()).unwrap_or_default();
    let (caption, ink) = if is_at_fault {
        (say!(painter, "bot-game-failed", seed), painter.colours.bad)
    } else if watched.inspected.is_some() {
        (say!(painter, "bot-game-inspected"), painter.colours.cool)
    } else {
        (say!(painter, "bot-game", seed), painter.colours.faint_ink)
    };
    painter.write(caption, layout.caption, painter.plain(1.0).coloured(ink));
    let score = say!(painter, "contest-score", result = game.position(turn).score, slides = turn);
    painter.write(score, layout.score, painter.bold(1.3));

    let own = if holds_back && !playback.is_finished() { None } else { chart.own };
    if own.is_some() || !chart.others.is_empty() {
        draw_chart(painter, chart, own, layout.chart);
    }
}

/// Draws a bar for the bot's `own` mean, which is empty until that is known, and one for each other.
fn draw_chart(painter: &mut Painter, chart: &PointsChart, own: Option<Points>, mut area: Rect) {
    let unit = painter.unit;
    let mut bars = vec![(say!(painter, "bot-yours"), own, painter.colours.accent)];
    for (name, points) in &chart.others {
        bars.push((name.get(painter.language()).to_owned(), Some(*points), painter.colours.cool));
    }
    let reach = |points: Points| points.mean + points.margin.unwrap_or_default();
    let most = bars.iter().filter_map(|bar| bar.1).map(reach).max().unwrap_or_default().max(1);
    let row_height = (area.height() / unit - CHART_FRAME) / bars.len() as f32;
    if row_height < LEAST_FIGURE_HEIGHT {
        return;
    }
    let has_bars = row_height >= LEAST_BAR_HEIGHT;
    let card = area.cut_top((CHART_FRAME + BAR_HEIGHT * bars.len() as f32) * unit);
    let inside = painter.headed_card(say!(painter, "bot-mean-of", count = chart.games), card);
    for (mut row, (name, points, colour)) in Cut::rows(inside, bars.len(), 0.1 * unit).zip(bars) {
        let mut words = if has_bars { row.cut_top(0.65 * row.height()) } else { row };
        let figure = points.map_or("?".to_owned(), |points| points.to_string());
        painter.write(figure, words.cut_right(0.6 * words.width()), painter.bold(1.0).right());
        painter.write(name, words, painter.plain(1.0));
        if !has_bars {
            continue;
        }
        let track = row.padded(0.0, 0.15 * row.height());
        painter.card(track, track.height() / 2.0, painter.colours.line);
        let Some(points) = points else { continue };
        let x = |score: u64| track.min.x + track.width() * score as f32 / most as f32;
        let bar = Rect::new(track.min.x, track.min.y, x(points.mean), track.max.y);
        painter.card(bar, track.height() / 2.0, colour);
        if let Some(margin) = points.margin {
            let ends = [points.mean.saturating_sub(margin), reach(points)];
            let ends = ends.map(|score| vec2(x(score), track.center().y));
            painter.line(&ends, painter.curve_width(), painter.colours.ink);
        }
    }
}

/// Shows the buttons that pause the game, and go from it to the debugger and back.
pub(super) fn show_buttons(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    session: ActiveSession<(&WatchedBot, &Playback)>,
) {
    let (watched, playback) = *session;
    if watched.bot.is_none() || watched.game.slides().is_empty() {
        return;
    }
    let overlay = &mut context.on(ui);
    let mut area = Layout::of(&overlay.area).buttons;
    // On a phone, the card that ends a chapter leaves no room.
    if area.height() < LINE_HEIGHT * overlay.unit {
        return;
    }
    if watched.inspected.is_some() {
        return overlay.button("bot-watch", area, Weight::Plain, ToggleInspection);
    }
    let left = area.with_gap(Rect::cut_left, 0.48 * area.width(), 0.04 * area.width());
    let id = if playback.is_playing() { "bot-pause" } else { "bot-play" };
    overlay.button(id, left, Weight::Plain, PlaybackRequest::PlayOrPause);
    overlay.button("bot-inspect", area, Weight::Plain, ToggleInspection);
}
