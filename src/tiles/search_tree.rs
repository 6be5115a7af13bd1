//! Depth-first search as a student would write it, with a record of each thing that it does.
//! The solver is much faster, and keeps no such record.

use super::{Board, Slide, Tile};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// Every board that a depth-first search made, and the log of events that replays the search.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SearchTree {
    /// The nodes in the order that they were made, so the first is the root.
    pub(crate) nodes: Vec<Node>,
    pub(crate) events: Vec<Event>,
    /// How many slides deep the search goes.
    pub(crate) moves: u8,
    /// Whether the search skips the nodes that have a [`Skip`] reason.
    pub(crate) skips: bool,
}

/// One board that the search reached.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Node {
    pub(crate) board: Board,
    /// The index of the node above, and the slide that leads here from there.
    pub(crate) parent: Option<(usize, Slide)>,
    pub(crate) depth: u8,
    /// The node's position from the left, among the 4^depth nodes that its level can have.
    pub(crate) place: u32,
    pub(crate) skipped: Option<Skip>,
    /// The largest tile on this node's board, or on any board below it.
    pub(crate) best: Option<Tile>,
    /// How many events there are once this node has been made.
    pub(crate) made: usize,
    /// How many events there are once the search has left this node. It is `usize::MAX` for the
    /// root, which the search never leaves.
    pub(crate) left: usize,
}

/// Why the search did not go below a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Skip {
    /// The slide moved nothing.
    MovesNothing,
    /// The board was searched before, with at least as many moves left.
    Repeated,
}

/// One thing that the search did, with its running totals.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Event {
    /// The node whose call is running.
    pub(crate) node: usize,
    pub(crate) action: Action,
    /// The largest tile seen so far, up to and including this event.
    pub(crate) best: Option<Tile>,
    /// How many calls have begun so far, up to and including this event.
    pub(crate) calls: u32,
}

/// What the search did in one event. Each is a line of the student's program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Action {
    /// A call begins, and looks for the largest tile.
    Look,
    /// The call copies its board, to restore it after each slide.
    Save,
    /// A slide makes the node with this index.
    Slide(usize),
    /// The search does not go below the node with this index.
    Skip(usize),
    /// The call puts its saved board back.
    Restore,
    /// The whole search is over.
    Finish,
}

impl SearchTree {
    /// The deepest search allowed, because a larger tree could not be drawn.
    pub(crate) const MOST_MOVES: u8 = 5;

    /// Searches `moves` slides deep from `board`, and records all of it.
    pub(crate) fn of(board: &Board, moves: u8, skips: bool) -> Self {
        let moves = moves.min(Self::MOST_MOVES);
        let mut tree = Self { nodes: Vec::new(), events: Vec::new(), moves, skips };
        let root = tree.add(board.clone(), None);
        tree.search(root, &mut HashMap::new());
        tree.record(root, Action::Finish);
        tree
    }

    /// Makes the tree of somebody else's search, from the depth and the board of each of its calls,
    /// in their order. Returns `None` if it never went below its first board.
    pub(crate) fn of_calls(calls: impl IntoIterator<Item = (usize, Board)>) -> Option<Self> {
        let mut calls = calls.into_iter();
        let (_, first_board) = calls.next()?;
        let mut tree = Self { nodes: Vec::new(), events: Vec::new(), moves: 0, skips: false };
        let root = tree.add(first_board, None);
        tree.record(root, Action::Look);
        // Each node from the root down to the latest, with the slides that it has not yet tried.
        let mut path = vec![(root, Slide::ALL.to_vec())];
        for (depth, board) in calls {
            // A call that is too deep to draw, or lies under one that was left out, is left out.
            if depth > path.len() || depth > Self::MOST_MOVES.into() {
                continue;
            }
            tree.leave_down_to(depth, &mut path);
            let (parent, untried) = path.last_mut()?;
            let leads_there = |&slide: &Slide| tree.nodes[*parent].board.slid(slide) == board;
            let Some(place) = untried.iter().position(leads_there) else { continue };
            let child = tree.add(board, Some((*parent, untried.remove(place))));
            tree.record(*parent, Action::Slide(child));
            tree.record(child, Action::Look);
            tree.moves = tree.moves.max(tree.nodes[child].depth);
            path.push((child, Slide::ALL.to_vec()));
        }
        tree.leave_down_to(1, &mut path);
        tree.record(root, Action::Finish);
        (tree.moves > 0).then_some(tree)
    }

    /// Returns from the nodes of `path` until only `length` are left.
    fn leave_down_to(&mut self, length: usize, path: &mut Vec<(usize, Vec<Slide>)>) {
        while path.len() > length
            && let Some((child, _)) = path.pop()
            && let Some((parent, _)) = self.nodes[child].parent
        {
            self.leave(child, parent);
        }
    }

    /// Goes back up from `child` to `parent`, which takes over its best tile.
    fn leave(&mut self, child: usize, parent: usize) {
        self.record(parent, Action::Restore);
        self.nodes[child].left = self.events.len();
        self.nodes[parent].best = self.nodes[parent].best.max(self.nodes[child].best);
    }

    /// The last of the first `count` events.
    pub(crate) fn latest_event(&self, count: usize) -> Option<&Event> {
        self.events[..count.min(self.events.len())].last()
    }

    /// The nodes from the root down to this one.
    pub(crate) fn path_to(&self, node: usize) -> Vec<usize> {
        let parent = |&node: &usize| self.nodes[node].parent.map(|(parent, _)| parent);
        let mut path: Vec<_> = std::iter::successors(Some(node), parent).collect();
        path.reverse();
        path
    }

    /// The shallowest node that holds the best tile.
    pub(crate) fn best_node(&self) -> usize {
        let holds_it = |&node: &usize| self.nodes[node].board.largest() == self.nodes[0].best;
        let holders = (0..self.nodes.len()).filter(holds_it);
        holders.min_by_key(|&node| self.nodes[node].depth).unwrap_or(0)
    }

    /// How many nodes are skipped for this reason within the first `count` events.
    pub(crate) fn skipped(&self, reason: Skip, count: usize) -> usize {
        self.nodes.iter().filter(|node| node.skipped == Some(reason) && node.made < count).count()
    }

    /// Adds a node that has not been searched yet, and returns its index.
    fn add(&mut self, board: Board, parent: Option<(usize, Slide)>) -> usize {
        let (depth, place) = parent.map_or((0, 0), |(parent, slide)| {
            (self.nodes[parent].depth + 1, 4 * self.nodes[parent].place + slide as u32)
        });
        // Every node but the root is made by a slide, whose event is logged next.
        let made = self.events.len() + usize::from(parent.is_some());
        let skipped = None;
        let best = board.largest();
        // The search sets this when it leaves the node.
        let left = usize::MAX;
        self.nodes.push(Node { board, parent, depth, place, skipped, best, made, left });
        self.nodes.len() - 1
    }

    /// Logs an event, and carries the running totals on from the last one.
    fn record(&mut self, node: usize, action: Action) {
        let previous = self.events.last();
        let mut best = previous.and_then(|event| event.best);
        let mut calls = previous.map_or(0, |event| event.calls);
        if action == Action::Look {
            best = best.max(self.nodes[node].board.largest());
            calls += 1;
        }
        self.events.push(Event { node, action, best, calls });
    }

    /// Searches below `node`. `seen` has the least depth at which each board has been searched.
    fn search(&mut self, node: usize, seen: &mut HashMap<Board, u8>) {
        let saved = self.nodes[node].board.clone();
        let depth = self.nodes[node].depth;
        seen.insert(saved.clone(), depth);
        self.record(node, Action::Look);
        if depth == self.moves {
            return;
        }
        self.record(node, Action::Save);
        for slide in Slide::ALL {
            let board = saved.slid(slide);
            let skipped = if !self.skips {
                None
            } else if board == saved {
                Some(Skip::MovesNothing)
            } else if seen.get(&board).is_some_and(|&seen_depth| seen_depth <= depth + 1) {
                Some(Skip::Repeated)
            } else {
                None
            };
            let child = self.add(board, Some((node, slide)));
            self.nodes[child].skipped = skipped;
            self.record(node, Action::Slide(child));
            match skipped {
                Some(_) => self.record(node, Action::Skip(child)),
                None => self.search(child, seen),
            }
            self.leave(child, node);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Seed,
        tiles::{
            Side,
            solver::{self, Limits, Progress},
        },
    };

    #[test]
    fn with_or_without_skipping_it_finds_the_solvers_tile() {
        for seed in 0..60 {
            let board = Board::random(Side::clamped(3), Seed(seed));
            let moves = 1 + seed as u8 % 5;
            let right = solver::solve(&board, Limits::clamped(moves), &Progress::default()).best;
            let [all, skipping] = [false, true].map(|skips| SearchTree::of(&board, moves, skips));
            let last = |tree: &SearchTree| *tree.events.last().unwrap();
            assert_eq!([last(&all).best, last(&skipping).best], [right; 2], "{board}");
            assert_eq!(last(&all).calls, (4u32.pow(u32::from(moves) + 1) - 1) / 3);
            assert_eq!(skipping.nodes[skipping.best_node()].board.largest(), right);
        }
    }

    #[test]
    fn it_goes_down_before_it_goes_across_and_says_why_it_skips() {
        use Action::*;
        let tree = SearchTree::of(&Board::of("2 0\n0 0"), 2, true);
        let actions: Vec<_> = tree.events.iter().map(|event| event.action).take(10).collect();
        let expected =
            [Look, Save, Slide(1), Skip(1), Restore, Slide(2), Look, Save, Slide(3), Skip(3)];
        assert_eq!(actions, expected);
        let reasons = [1, 2, 3].map(|node| tree.nodes[node].skipped);
        assert_eq!(reasons, [Some(super::Skip::MovesNothing), None, Some(super::Skip::Repeated)]);
        assert_eq!((tree.path_to(3), tree.nodes[3].place), (vec![0, 2, 3], 4));
    }
}
