//! Depth-first search at work: its tree, its code, its call stack and its two boards.

mod tree;

use super::{SmallBoard, angle_of};
use crate::{
    game::{core::*, draw::*},
    scene::SearchSetup,
    tiles::search_tree::{Action, Event, SearchTree, Skip},
};
use bevy::prelude::*;
use std::sync::Arc;

/// The height of the row of cards under the tree, in units.
const CARDS_HEIGHT: f32 = 12.0;
/// The height of the counters where they stand alone under the tree, in units.
const COUNTERS_HEIGHT: f32 = 4.0;
/// The gap between cards, in units.
const GAP: f32 = 0.5;
/// The share of a slide's event in which the tiles slide.
const SLIDING_SHARE: f32 = 0.7;
/// The index of the tree's first node.
const ROOT: usize = 0;

/// A session that shows a search. Its playhead counts the tree's events.
#[derive(Component)]
#[require(Name::new("search"))]
struct SearchSession(Arc<SearchTree>);

/// Leaves out the code and its variables, which are those of our own search.
#[derive(Component)]
struct WithoutCode;

/// Returns the components of a session that plays the tree of somebody else's search.
pub fn foreign_search(tree: SearchTree) -> impl Bundle {
    let mut playback =
        Playback::of_slides().limited_to((0.0, f64::INFINITY), None).starting_slowly();
    playback.set_span(0.0, tree.events.len() as f64, false);
    (SearchSession(tree.into()), WithoutCode, playback)
}

/// The search at the playhead.
struct SearchState<'a> {
    tree: &'a SearchTree,
    /// How many of the tree's events have happened.
    events: usize,
    /// The latest event. It is `None` at the start.
    last: Option<Event>,
    /// The nodes from the root to the one that [`Self::held`] returns.
    path: Vec<usize>,
    /// How far the last event's animation has come.
    progress: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_step).add_systems(Update, draw.in_set(Phase::Draw));
}

fn show_step(show: On<ShowStep>, mut commands: Commands) {
    let Some(tree) = show.step.content::<Arc<SearchTree>>().cloned() else { return };
    let mut playback =
        Playback::of_slides().limited_to(show.step.span, show.speed).starting_slowly();
    playback.set_span(0.0, tree.events.len() as f64, false);
    commands.entity(show.entity).insert((SearchSession(tree), playback));
}

impl<'a> SearchState<'a> {
    fn of(tree: &'a SearchTree, playback: &Playback) -> Self {
        let events = playback.done();
        let progress = playback.progress();
        let last = tree.latest_event(events).copied();
        let held = match last {
            Some(Event { action: Action::Slide(child) | Action::Skip(child), .. }) => child,
            Some(event) => event.node,
            None => ROOT,
        };
        Self { tree, events, last, path: tree.path_to(held), progress }
    }

    /// The node whose position is now in `board`, a variable of the pseudocode on screen.
    fn held(&self) -> usize {
        self.path.last().copied().unwrap_or(ROOT)
    }

    fn action(&self) -> Option<Action> {
        self.last.map(|event| event.action)
    }

    /// The nodes whose calls are running, the outermost first.
    fn calls(&self) -> Vec<usize> {
        let running = self.last.filter(|event| event.action != Action::Finish);
        running.map(|event| self.tree.path_to(event.node)).unwrap_or_default()
    }
}

fn draw(
    session: ActiveSession<(&SearchSession, &Playback, Has<WithoutCode>)>,
    mut drawing: Drawing,
) {
    let (SearchSession(search_tree), playback, is_without_code) = *session;
    let state = &SearchState::of(search_tree, playback);
    let mut room = drawing.area.room();
    let is_narrow = drawing.area.is_narrow();
    let painter = &mut drawing.painter(Layer::Pieces);
    let gap = GAP * painter.unit;
    if is_without_code {
        let strip = room.with_gap(Rect::cut_bottom, COUNTERS_HEIGHT * painter.unit, gap);
        tree::draw(painter, state, room);
        let counts = counts(painter, state);
        let strip = strip.middle(vec2(12.0 * painter.unit * counts.len() as f32, strip.height()));
        for (card, (name, figure)) in strip.columns(counts.len(), gap).zip(counts) {
            painter.counter(name, figure, card);
        }
        return;
    }
    let height = (CARDS_HEIGHT * painter.unit).min(0.46 * room.height());
    // The cards are in two groups, side by side. In a narrow picture `right` goes above `left`.
    let mut left = room.with_gap(Rect::cut_bottom, height, gap);
    let mut right = if is_narrow {
        room.with_gap(Rect::cut_bottom, 0.7 * height, gap)
    } else {
        left.with_gap(Rect::cut_right, 0.45 * left.width(), gap)
    };
    tree::draw(painter, state, room);
    let stack = left.with_gap(Rect::cut_right, 0.31 * left.width(), gap);
    code(painter, state, left);
    call_stack(painter, state, stack);
    let counters_place = right.with_gap(Rect::cut_right, 0.27 * right.width(), gap);
    variables(painter, state, right);
    counters(painter, state, counters_place);
}

/// Draws the search's code, with the line of the latest event lit.
fn code(painter: &mut Painter, state: &SearchState, area: Rect) {
    painter.card(area, 0.5 * painter.unit, painter.colours.paper);
    let inside = area.inflate(-0.4 * painter.unit);
    let lines: Vec<_> = SearchSetup::code(state.tree.skips).lines().collect();
    let style = painter.code_style(&lines, inside.padded(0.3 * painter.unit, 0.0), 1.2);
    let lit = state.action().and_then(|action| SearchSetup::line_of(action, state.tree.skips));
    for ((number, line), row) in (1..).zip(&lines).zip(Cut::rows(inside, lines.len(), 0.0)) {
        if lit == Some(number) {
            painter.card(row, 0.2 * row.height(), painter.colours.wash(palette::GOLD));
        }
        painter.pointable.lines.push((number, row));
        let indented = Rect { min: row.min + 0.3 * painter.unit * Vec2::X, ..row };
        painter.code(line, 0..line.len(), indented, style);
    }
}

/// Draws each running call, with the slide that it is trying.
fn call_stack(painter: &mut Painter, state: &SearchState, area: Rect) {
    let mut inside = painter.headed_card(say!(painter, "search-stack"), area);
    let calls = state.calls();
    let nodes = &state.tree.nodes;
    let height = (inside.height() / f32::from(state.tree.moves + 1)).min(2.2 * painter.unit);
    for (depth, &node) in calls.iter().enumerate() {
        let mut row = inside.cut_top(height).padded(0.0, 0.06 * height);
        let is_innermost = depth + 1 == calls.len();
        let fill =
            if is_innermost { painter.colours.wash(palette::GOLD) } else { painter.colours.raised };
        painter.card(row, 0.2 * height, fill);
        row = row.padded(0.3 * painter.unit, 0.0);
        let arrow = row.cut_right(row.height().min(0.2 * row.width()));
        if let Some((_, slide)) = state.path.get(depth + 1).and_then(|&child| nodes[child].parent) {
            let arrow = Placement::new(arrow.center(), 0.8 * arrow.width()).turned(angle_of(slide));
            painter.glyph(Glyph::Arrow, arrow.tinted(painter.colours.accent));
        }
        let call = format!("search({})", state.tree.moves - nodes[node].depth);
        painter.write(call, row, Style { face: Face::Code, ..painter.plain(1.0) });
    }
}

/// Draws the board, and the innermost call's copy of it. An arrow between them shows each copying.
fn variables(painter: &mut Painter, state: &SearchState, area: Rect) {
    painter.card(area, 0.5 * painter.unit, painter.colours.paper);
    let unit = painter.unit;
    let nodes = &state.tree.nodes;
    let inside = area.inflate(-0.4 * unit);
    let label_height = 1.4 * unit;
    let gap = 1.6 * unit;
    let board_side = (inside.width() - gap) / 2.0;
    let inside = inside.middle(inside.size().with_y(board_side + label_height));
    // A call that is only looking at its board has not saved it yet.
    let saved = if state.action() == Some(Action::Look) { None } else { state.calls().pop() };
    let boards = [("board", Some(state.held())), ("saved", saved)];
    let places = inside.columns(2, gap);
    for ((name, node), mut place) in boards.into_iter().zip(places) {
        let style = Style { face: Face::Code, ..painter.plain(1.0).centred() };
        painter.write(name, place.cut_top(label_height), style);
        let Some(node) = node.map(|node| &nodes[node]) else { continue };
        let small = SmallBoard::empty(painter, UVec2::splat(node.board.side().get().into()), place);
        let is_sliding =
            matches!(state.action(), Some(Action::Slide(_))) && state.progress < SLIDING_SHARE;
        if is_sliding
            && name == "board"
            && let Some((parent, slide)) = node.parent
        {
            small.sliding(painter, &nodes[parent].board, slide, state.progress / SLIDING_SHARE);
        } else {
            small.tiles(painter, &node.board);
        }
    }
    let angle = match state.action() {
        Some(Action::Save) => 0.0,
        Some(Action::Restore) => std::f32::consts::PI,
        _ => return,
    };
    let between_boards = inside.center() + label_height / 2.0 * Vec2::Y;
    let arrow = Placement::new(between_boards, 1.5 * unit).turned(angle);
    painter.glyph(Glyph::Arrow, arrow.tinted(painter.colours.accent));
}

/// Returns the name and the figure of each counter.
fn counts(painter: &Painter, state: &SearchState) -> Vec<(String, String)> {
    let best =
        state.last.and_then(|event| event.best).map_or("–".into(), |tile| tile.to_string());
    let calls = grouped(state.last.map_or(0, |event| event.calls).into());
    let skipped = [Skip::MovesNothing, Skip::Repeated]
        .map(|why| state.tree.skipped(why, state.events) as u64);
    let mut counts =
        vec![(say!(painter, "search-best"), best), (say!(painter, "search-calls"), calls)];
    if state.tree.skips {
        counts.push((say!(painter, "search-skipped"), grouped(skipped.iter().sum())));
    }
    counts
}

fn counters(painter: &mut Painter, state: &SearchState, area: Rect) {
    let counts = counts(painter, state);
    for (card, (name, figure)) in Cut::rows(area, counts.len(), GAP * painter.unit).zip(counts) {
        painter.counter(name, figure, card);
    }
}
