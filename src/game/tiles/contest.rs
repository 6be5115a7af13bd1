//! Several 2048 players side by side, with a chart of how they stand.

use super::SmallBoard;
use crate::{
    game::{core::*, draw::*},
    scene::Contest,
    sound::Sound,
};
use bevy::{math::FloatOrd, prelude::*};
use std::{cmp::Reverse, sync::Arc};

/// Heights in units.
const NAME: f32 = 1.7;
const COUNTERS: f32 = 1.3;
const GAP: f32 = 0.7;
const POINTS_IN_A_LINE: usize = 80;

/// Its playhead counts turns, in each of which every player that still can makes a slide.
#[derive(Component)]
#[require(Name::new("contest"), Announcement)]
pub struct ContestSession {
    contest: Arc<Contest>,
    /// The turn that has been heard.
    heard: usize,
}

impl ContestSession {
    /// The turn from which the last player goes on alone.
    pub fn decided_at(&self) -> Option<f64> {
        let mut lengths = Vec::from_iter(self.contest.games.iter().map(|game| game.slides().len()));
        lengths.sort_unstable();
        lengths.iter().nth_back(1).map(|&turn| turn as f64)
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

/// Of so many slides, only a new largest tile is heard.
fn play_sounds(
    session: ActiveSession<(&mut ContestSession, &Playback)>,
    mut sounds: ResMut<SoundQueue>,
) {
    let (mut session, playback) = session.into_inner();
    let before = std::mem::replace(&mut session.heard, playback.done());
    let turn = playback.done();
    if turn <= before || !playback.is_audible() {
        return;
    }
    let largest =
        |turn| session.contest.games.iter().filter_map(|it| it.board(turn).largest()).max();
    if turn == session.contest.length() {
        sounds.play(Sound::Fanfare, 0.0);
    } else if let Some(tile) = largest(turn).filter(|&tile| Some(tile) > largest(before)) {
        sounds.play(Sound::Merge { exponent: tile.exponent() }, 0.0);
    }
}

fn draw(session: ActiveSession<(&ContestSession, &Playback)>, mut drawing: Drawing) {
    let contest = &*session.0.contest;
    let playback = session.1;
    let (places, chart_area) =
        arrange(contest.games.len(), drawing.area.room(), drawing.area.unit());
    let painter = &mut drawing.painter(Layer::Pieces);
    places
        .into_iter()
        .enumerate()
        .for_each(|(index, area)| lane(painter, contest, index, playback, area));
    chart(painter, contest, playback.done(), chart_area);
}

/// Returns each lane's place and the chart's, for the largest boards.
fn arrange(count: usize, room: Rect, unit: f32) -> (Vec<Rect>, Rect) {
    let gap = GAP * unit;
    let captions = (NAME + COUNTERS) * unit;
    let least_chart = (0.28 * room.size()).max(vec2(12.0, 7.0) * unit);
    let shape = |columns: usize| vec2(columns as f32, count.div_ceil(columns) as f32);
    let side = |&(columns, is_below): &(usize, bool)| {
        let left = room.size() - least_chart * if is_below { Vec2::Y } else { Vec2::X };
        (left / shape(columns) - vec2(gap, gap + captions)).min_element().max(1.0)
    };
    let choices = (1..=count).flat_map(|columns| [(columns, false), (columns, true)]);
    let best @ (columns, is_below) =
        choices.max_by_key(|it| FloatOrd(side(it))).unwrap_or((1, true));
    let size = vec2(side(&best), side(&best) + captions);
    let mut chart = room;
    let all = shape(columns) * (size + gap) - gap;
    let lanes = if is_below {
        chart.with_gap(Rect::cut_top, all.y, gap)
    } else {
        chart.with_gap(Rect::cut_left, all.x, gap)
    };
    let corner = |lane: usize| {
        lanes.middle(all).min
            + vec2((lane % columns) as f32, (lane / columns) as f32) * (size + gap)
    };
    ((0..count).map(corner).map(|min| Rect { min, max: min + size }).collect(), chart)
}

fn lane(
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
    let mut title = area.cut_top(NAME * unit);
    let colour = palette::lane(&contest.setup.looks, index);
    painter.dot(
        title.with_gap(Rect::cut_left, 0.8 * unit, 0.3 * unit).center(),
        0.8 * unit,
        colour,
    );
    painter.write(contest.setup.lane_name(index, painter.language()), title, painter.bold(1.25));
    let id = if contest.setup.is_classic() { "contest-score" } else { "contest-largest" };
    let counts = say!(painter, id, result = contest.result(index, turn), slides = turn);
    painter.write(counts, area.cut_top(COUNTERS * unit), painter.faint(0.95));

    let board = SmallBoard::empty(painter, UVec2::splat(game.side().get().into()), area);
    painter.pointable.grids.push((board.grid, board.grid.area()));
    let sliding =
        turn.checked_sub(1).filter(|_| playback.done() <= length && playback.progress() < 0.6);
    match sliding {
        Some(last) => board.sliding(
            painter,
            &game.board(last),
            game.slides()[last],
            playback.progress() / 0.6,
        ),
        None => board.tiles(painter, &game.board(turn)),
    }
    if contest.setup.is_classic() && playback.done() > length {
        painter.card(board.grid.area(), 0.2 * unit, painter.colours.background.with_alpha(0.45));
    }
}

/// Its axes grow with the games, so they give nothing away.
fn chart(painter: &mut Painter, contest: &Contest, turn: usize, area: Rect) {
    let id =
        if contest.setup.is_classic() { "contest-chart-score" } else { "contest-chart-largest" };
    let inside = painter.headed_card(say!(painter, id), area);
    let lanes = 0..contest.games.len();
    let leading = lanes.clone().map(|lane| contest.result(lane, turn)).max().unwrap_or_default();
    let least = if contest.setup.is_classic() {
        vec2(20.0, 100.0)
    } else {
        vec2(contest.setup.moves.into(), 8.0)
    };
    let chart = Chart::new(painter, inside, vec2(turn as f32, 1.08 * leading as f32).max(least));
    for lane in lanes.rev() {
        let last = turn.min(contest.games[lane].slides().len());
        let turns = (0..last).step_by(last.div_ceil(POINTS_IN_A_LINE).max(1)).chain([last]);
        let point = |turn| chart.at(vec2(turn as f32, contest.result(lane, turn) as f32));
        let colour = palette::lane(&contest.setup.looks, lane);
        painter.line(&Vec::from_iter(turns.map(point)), (0.11 * painter.unit).max(2.0), colour);
        painter.dot(point(last), 0.5 * painter.unit, colour);
    }
}

fn announce(
    session: ActiveSession<(&ContestSession, &Playback, &mut Announcement)>,
    language: Res<CurrentLanguage>,
) {
    let (ContestSession { contest, .. }, playback, mut announcement) = session.into_inner();
    let is_over = playback.time() >= contest.length() as f64 && !playback.is_frozen();
    announcement.set_if_neq(Announcement(is_over.then(|| winner(language.0, contest))));
}

fn winner(language: Language, contest: &Contest) -> Winner {
    let lane = |lane| (contest.setup.lane_name(lane, language), contest.result(lane, usize::MAX));
    let mut ranking: Vec<_> = (0..contest.games.len()).map(lane).collect();
    ranking.sort_by_key(|&(_, result)| Reverse(result));
    let headline = match &ranking[..] {
        [(_, best), (_, next), ..] if best == next => say!(language, "result-tie"),
        [(winner, _), _, ..] => say!(language, "result-wins", winner = winner.as_str()),
        _ => say!(language, "results"),
    };
    let all = ranking.iter().map(|(name, result)| format!("{name}\u{a0}{}", grouped(*result)));
    Winner { headline, reason: all.collect::<Vec<_>>().join(" · ") }
}
