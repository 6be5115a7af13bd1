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

/// In units.
const CARDS_HEIGHT: f32 = 12.0;
const GAP: f32 = 0.5;

/// Its playhead counts the tree's events.
#[derive(Component)]
#[require(Name::new("search"))]
struct SearchSession(Arc<SearchTree>);

/// The search at the playhead.
struct Now<'a> {
    tree: &'a SearchTree,
    events: usize,
    /// `None` at the start.
    last: Option<Event>,
    /// From the root to the node that the variable `board` holds.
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

impl<'a> Now<'a> {
    fn of(tree: &'a SearchTree, playback: &Playback) -> Self {
        let events = playback.done();
        let progress = playback.progress();
        let last = tree.event_after(events).copied();
        let held = match last {
            Some(Event { action: Action::Slide(child) | Action::Skip(child), .. }) => child,
            last => last.map_or(0, |event| event.node),
        };
        Self { tree, events, last, path: tree.path_to(held), progress }
    }

    fn held(&self) -> usize {
        self.path.last().copied().unwrap_or_default()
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

fn draw(session: ActiveSession<(&SearchSession, &Playback)>, mut drawing: Drawing) {
    let now = &Now::of(&session.0.0, session.1);
    let mut room = drawing.area.room();
    let is_narrow = drawing.area.is_narrow();
    let painter = &mut drawing.painter(Layer::Pieces);
    let gap = GAP * painter.unit;
    let height = (CARDS_HEIGHT * painter.unit).min(0.46 * room.height());
    let mut left = room.with_gap(Rect::cut_bottom, height, gap);
    let mut right = if is_narrow {
        room.with_gap(Rect::cut_bottom, 0.7 * height, gap)
    } else {
        left.with_gap(Rect::cut_right, 0.45 * left.width(), gap)
    };
    tree::draw(painter, now, room);
    let stack = left.with_gap(Rect::cut_right, 0.31 * left.width(), gap);
    code(painter, now, left);
    call_stack(painter, now, stack);
    let counts = right.with_gap(Rect::cut_right, 0.27 * right.width(), gap);
    variables(painter, now, right);
    counters(painter, now, counts);
}

fn code(painter: &mut Painter, now: &Now, area: Rect) {
    painter.card(area, 0.5 * painter.unit, painter.colours.paper);
    let inside = area.inflate(-0.4 * painter.unit);
    let lines: Vec<_> = SearchSetup::code(now.tree.skips).lines().collect();
    let style = painter.code_style(&lines, inside.padded(0.3 * painter.unit, 0.0), 1.2);
    let lit = now.action().and_then(|action| SearchSetup::line_of(action, now.tree.skips));
    for ((number, line), row) in (1..).zip(&lines).zip(Cut::rows(inside, lines.len(), 0.0)) {
        if lit == Some(number) {
            painter.card(row, 0.2 * row.height(), painter.colours.wash(palette::GOLD));
        }
        painter.pointable.lines.push((number, row));
        painter.code(
            line,
            0..line.len(),
            Rect { min: row.min + 0.3 * painter.unit * Vec2::X, ..row },
            style,
        );
    }
}

/// Each call, with the slide that it is trying.
fn call_stack(painter: &mut Painter, now: &Now, area: Rect) {
    let mut inside = painter.headed_card(say!(painter, "search-stack"), area);
    let calls = now.calls();
    let nodes = &now.tree.nodes;
    let height = (inside.height() / f32::from(now.tree.moves + 1)).min(2.2 * painter.unit);
    for (depth, &node) in calls.iter().enumerate() {
        let mut row = inside.cut_top(height).padded(0.0, 0.06 * height);
        let is_running = depth + 1 == calls.len();
        let fill =
            if is_running { painter.colours.wash(palette::GOLD) } else { painter.colours.raised };
        painter.card(row, 0.2 * height, fill);
        row = row.padded(0.3 * painter.unit, 0.0);
        let arrow = row.cut_right(row.height().min(0.2 * row.width()));
        if let Some((_, slide)) = now.path.get(depth + 1).and_then(|&child| nodes[child].parent) {
            let arrow = Placement::new(arrow.center(), 0.8 * arrow.width()).turned(angle_of(slide));
            painter.glyph(Glyph::Arrow, arrow.tinted(painter.colours.accent));
        }
        let call = format!("search({})", now.tree.moves - nodes[node].depth);
        painter.write(call, row, Style { face: Face::Code, ..painter.plain(1.0) });
    }
}

/// The board, and the running call's copy of it. An arrow between them shows each copying.
fn variables(painter: &mut Painter, now: &Now, area: Rect) {
    painter.card(area, 0.5 * painter.unit, painter.colours.paper);
    let unit = painter.unit;
    let nodes = &now.tree.nodes;
    let inside = area.inflate(-0.4 * unit);
    let inside = inside.middle(inside.size().with_y(inside.width() / 2.0 + 0.6 * unit));
    let saved = now.calls().pop().filter(|_| now.action() != Some(Action::Look));
    let places = inside.columns(2, 1.6 * unit);
    for ((name, node), mut place) in
        [("board", Some(now.held())), ("saved", saved)].into_iter().zip(places)
    {
        let style = Style { face: Face::Code, ..painter.plain(1.0).centred() };
        painter.write(name, place.cut_top(1.4 * unit), style);
        let Some(node) = node.map(|node| &nodes[node]) else { continue };
        let small = SmallBoard::empty(painter, UVec2::splat(node.board.side().get().into()), place);
        let is_sliding = matches!(now.action(), Some(Action::Slide(_))) && now.progress < 0.7;
        match node.parent.filter(|_| is_sliding && name == "board") {
            Some((parent, slide)) => {
                small.sliding(painter, &nodes[parent].board, slide, now.progress / 0.7)
            }
            None => small.tiles(painter, &node.board),
        }
    }
    let angle = match now.action() {
        Some(Action::Save) => 0.0,
        Some(Action::Restore) => std::f32::consts::PI,
        _ => return,
    };
    let arrow = Placement::new(inside.center() + 0.7 * unit * Vec2::Y, 1.5 * unit).turned(angle);
    painter.glyph(Glyph::Arrow, arrow.tinted(painter.colours.accent));
}

fn counters(painter: &mut Painter, now: &Now, area: Rect) {
    let best = now.last.and_then(|event| event.best).map_or("–".into(), |tile| tile.to_string());
    let calls = grouped(now.last.map_or(0, |event| event.calls).into());
    let skipped =
        [Skip::MovesNothing, Skip::Repeated].map(|why| now.tree.skipped(why, now.events) as u64);
    let mut counts =
        vec![(say!(painter, "search-best"), best), (say!(painter, "search-calls"), calls)];
    counts.extend(
        now.tree.skips.then(|| (say!(painter, "search-skipped"), grouped(skipped.iter().sum()))),
    );
    for (card, (name, figure)) in Cut::rows(area, counts.len(), GAP * painter.unit).zip(counts) {
        painter.counter(name, figure, card);
    }
}
