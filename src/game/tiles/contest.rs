//! Several 2048 players side by side, with a chart of how they stand.

use super::SmallBoard;
use crate::{
    game::{core::*, draw::*},
    scene::Contest,
    sound::Sound,
};
use bevy::{math::FloatOrd, prelude::*};
use std::{cmp::Reverse, sync::Arc};

/// The height of a player's name, in units.
const NAME_HEIGHT: f32 = 1.7;
/// The height of the counts under a name, in units.
const COUNTERS_HEIGHT: f32 = 1.3;
/// The gap between boards, and before the chart, in units.
const GAP: f32 = 0.7;
/// A line on the chart is thinned to about this many points.
const POINTS_IN_A_LINE: usize = 80;
/// The least that the chart's axes reach in a whole game: so many slides, and so many points.
const LEAST_SCORE_AXES: Vec2 = vec2(20.0, 100.0);
/// The least tile that the chart reaches, where the largest tile counts.
const LEAST_TILE_AXIS: f32 = 8.0;

/// A session that shows a contest. Its playhead counts turns, in each of which every player that
/// still can makes a slide.
#[derive(Component)]
#[require(Name::new("contest"), Announcement)]
pub struct ContestSession {
    contest: Arc<Contest>,
    /// The last turn whose sound has been played.
    heard: usize,
}

impl ContestSession {
    /// The turn from which the last player goes on alone.
    pub fn decided_at(&self) -> Option<f64> {
        let mut lengths = Vec::from_iter(self.contest.games.iter().map(|game| game.slides().len()));
        lengths.sort_unstable();
        let second_longest = lengths.iter().nth_back(1);
        second_longest.map(|&turn| turn as f64)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_step);
    app.add_systems(
        Update,
        ((play_sounds, announce).in_set(Phase::Rules), draw.in_set(Phase::Draw)),
    );
}

fn show_step(show: On<ShowStep>, mut commands: Commands) {
    let Some(contest) = show.step.content::<Arc<Contest>>().cloned() else { return };
    let mut playback =
        Playback::of_slides().limited_to(show.step.span, show.speed).starting_slowly();
    playback.set_span(0.0, contest.length() as f64, false);
    commands
        .entity(show.entity)
        .insert((ContestSession { contest, heard: playback.done() }, playback));
}

/// Plays a fanfare at the end. Before that there are too many slides to hear, so only a new largest
/// tile makes a sound.
fn play_sounds(
    session: ActiveSession<(&mut ContestSession, &Playback)>,
    mut sounds: ResMut<SoundQueue>,
) {
    let (mut session, playback) = session.into_inner();
    let before = session.heard;
    let turn = playback.done();
    session.heard = turn;
    if turn <= before || !playback.is_audible() {
        return;
    }
    let largest =
        |turn| session.contest.games.iter().filter_map(|game| game.board(turn).largest()).max();
    if turn == session.contest.length() {
        sounds.play(Sound::Fanfare, 0.0);
    } else if let Some(tile) = largest(turn).filter(|&tile| Some(tile) > largest(before)) {
        sounds.play(Sound::Merge { exponent: tile.exponent() }, 0.0);
    }
}

fn draw(session: ActiveSession<(&ContestSession, &Playback)>, mut drawing: Drawing) {
    let (session, playback) = *session;
    let contest = &*session.contest;
    let (places, chart_area) =
        arrange(contest.games.len(), drawing.area.room(), drawing.area.unit());
    let painter = &mut drawing.painter(Layer::Pieces);
    for (index, area) in places.into_iter().enumerate() {
        draw_lane(painter, contest, index, playback, area);
    }
    draw_chart(painter, contest, playback.done(), chart_area);
}

/// Returns each lane's place and the chart's. It tries each number of columns, with the chart
/// beside and below, and takes the one with the largest boards.
fn arrange(count: usize, room: Rect, unit: f32) -> (Vec<Rect>, Rect) {
    let gap = GAP * unit;
    let captions = (NAME_HEIGHT + COUNTERS_HEIGHT) * unit;
    let least_chart = (0.28 * room.size()).max(vec2(12.0, 7.0) * unit);
    let shape = |columns: usize| vec2(columns as f32, count.div_ceil(columns) as f32);
    let board_side = |&(columns, is_below): &(usize, bool)| {
        let chart_axis = if is_below { Vec2::Y } else { Vec2::X };
        let for_lanes = room.size() - least_chart * chart_axis;
        (for_lanes / shape(columns) - vec2(gap, gap + captions)).min_element().max(1.0)
    };
    let choices = (1..=count).flat_map(|columns| [(columns, false), (columns, true)]);
    let best = choices.max_by_key(|choice| FloatOrd(board_side(choice))).unwrap_or((1, true));
    let (columns, is_below) = best;
    let side = board_side(&best);
    let size = vec2(side, side + captions);
    let mut chart = room;
    let all = shape(columns) * (size + gap) - gap;
    let lanes = if is_below {
        chart.with_gap(Rect::cut_top, all.y, gap)
    } else {
        chart.with_gap(Rect::cut_left, all.x, gap)
    };
    let place = |lane: usize| {
        let column_and_row = vec2((lane % columns) as f32, (lane / columns) as f32);
        let min = lanes.middle(all).min + column_and_row * (size + gap);
        Rect { min, max: min + size }
    };
    ((0..count).map(place).collect(), chart)
}

/// Draws one player's name, counts and board.
fn draw_lane(
    painter: &mut Painter,
    contest: &Contest,
    index: usize,
    playback: &Playback,
    mut area: Rect,
) {
    let game = &contest.games[index];
    let unit = painter.unit;
    let length = game.slides().len();
    let turn = playback.done().min(game.slides().len());
    painter.pointable.lanes.push(area);
    let mut title = area.cut_top(NAME_HEIGHT * unit);
    let colour = palette::lane(&contest.setup.looks, index);
    let dot = title.with_gap(Rect::cut_left, 0.8 * unit, 0.3 * unit);
    painter.dot(dot.center(), 0.8 * unit, colour);
    painter.write(contest.setup.lane_name(index, painter.language()), title, painter.bold(1.25));
    let id = if contest.setup.is_classic() { "contest-score" } else { "contest-largest" };
    let counts = say!(painter, id, result = contest.result(index, turn), slides = turn);
    painter.write(counts, area.cut_top(COUNTERS_HEIGHT * unit), painter.faint(0.95));

    let board = SmallBoard::empty(painter, UVec2::splat(game.side().get().into()), area);
    painter.pointable.grids.push((board.grid, board.grid.area()));
    board.turn_of_game(painter, game, playback.done(), playback.progress());
    // A game that has ended is greyed out.
    if contest.setup.is_classic() && playback.done() > length {
        painter.card(board.grid.area(), 0.2 * unit, painter.colours.background.with_alpha(0.45));
    }
}

/// Draws each player's result so far. The axes grow with the games, so they give nothing away.
fn draw_chart(painter: &mut Painter, contest: &Contest, turn: usize, area: Rect) {
    let id =
        if contest.setup.is_classic() { "contest-chart-score" } else { "contest-chart-largest" };
    let inside = painter.headed_card(say!(painter, id), area);
    let lanes = 0..contest.games.len();
    let leading = lanes.clone().map(|lane| contest.result(lane, turn)).max().unwrap_or_default();
    let least = if contest.setup.is_classic() {
        LEAST_SCORE_AXES
    } else {
        vec2(contest.setup.moves.into(), LEAST_TILE_AXIS)
    };
    let chart =
        Chart::draw_axes(painter, inside, vec2(turn as f32, 1.08 * leading as f32).max(least));
    for lane in lanes.rev() {
        let last = turn.min(contest.games[lane].slides().len());
        let stride = last.div_ceil(POINTS_IN_A_LINE).max(1);
        let turns = (0..last).step_by(stride).chain([last]);
        let point = |turn| chart.at(vec2(turn as f32, contest.result(lane, turn) as f32));
        let colour = palette::lane(&contest.setup.looks, lane);
        painter.line(&Vec::from_iter(turns.map(point)), painter.curve_width(), colour);
        painter.dot(point(last), 0.5 * painter.unit, colour);
    }
}

fn announce(
    session: ActiveSession<(&ContestSession, &Playback, &mut Announcement)>,
    hides_what_comes_next: ActiveSession<Has<HidesWhatComesNext>>,
    language: Res<CurrentLanguage>,
) {
    let (ContestSession { contest, .. }, playback, mut announcement) = session.into_inner();
    let is_over = playback.time() >= contest.length() as f64 && !*hides_what_comes_next;
    announcement.set_if_neq(Announcement(is_over.then(|| result_text(language.0, contest))));
}

/// Words the result: who has won, and then every player's figure, the best first.
fn result_text(language: Language, contest: &Contest) -> ResultText {
    let name_and_result = |lane: usize| {
        let last_turn = contest.games[lane].slides().len();
        (contest.setup.lane_name(lane, language), contest.result(lane, last_turn))
    };
    let mut ranking: Vec<_> = (0..contest.games.len()).map(name_and_result).collect();
    ranking.sort_by_key(|&(_, result)| Reverse(result));
    let headline = match &ranking[..] {
        [(_, best), (_, next), ..] if best == next => say!(language, "result-tie"),
        [(winner, _), _, ..] => say!(language, "result-wins", winner = winner.as_str()),
        _ => say!(language, "results"),
    };
    let all = ranking.iter().map(|(name, result)| format!("{name}\u{a0}{}", grouped(*result)));
    ResultText { headline, details: all.collect::<Vec<_>>().join(" · ") }
}
