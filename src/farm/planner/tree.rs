//! The tree of swaps that a beam search has tried, stored as changes to one shared set of goals.
//! Nothing the size of the field is copied, so a step takes the same time on every field.

use super::{
    goals::{Goals, Trade},
    grid::{Spot, Swap},
};

/// A node's index. A child's is always greater than its parent's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NodeId(u32);

impl NodeId {
    pub(super) const ROOT: Self = Self(0);
}

/// One swap that was tried, as a change from its parent's goals.
#[derive(Clone, Copy)]
struct Node {
    parent: NodeId,
    swap: Swap,
    /// The trades made after the swap, one for each of its cacti.
    trades: [Trade; 2],
}

/// All the nodes of one beam search, and the goals as they are at one of them.
pub(super) struct Tree<'a> {
    /// The goals at the `current` node.
    pub(super) goals: &'a mut Goals,
    current: NodeId,
    nodes: Vec<Node>,
    /// Scratch space for [`Self::go_to`].
    descent: Vec<Node>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(goals: &'a mut Goals) -> Self {
        let root = Node { parent: NodeId::ROOT, swap: Swap::default(), trades: Default::default() };
        Self { goals, current: NodeId::ROOT, nodes: vec![root], descent: Vec::new() }
    }

    pub(super) fn add(&mut self, parent: NodeId, swap: Swap) -> NodeId {
        self.nodes.push(Node { parent, swap, trades: Default::default() });
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// Lets each cactus of the current node's swap trade its goal. The node must have no child yet.
    pub(super) fn trade_goals(&mut self, mut choose: impl FnMut(&Goals, Spot) -> Trade) {
        let Node { swap, trades, .. } = &mut self.nodes[self.current.0 as usize];
        for (spot, trade) in [swap.drone, swap.beside].into_iter().zip(trades) {
            *trade = choose(self.goals, spot);
            self.goals.trade(*trade);
        }
    }

    /// Undoes the changes back to the common ancestor, and applies those from there to `target`.
    pub(super) fn go_to(&mut self, target: NodeId) {
        let mut from = self.current;
        let mut to = target;
        while from != to {
            if from > to {
                let node = self.node(from);
                node.trades.into_iter().rev().for_each(|trade| self.goals.trade(trade));
                self.goals.swap(node.swap);
                from = node.parent;
            } else {
                let node = self.node(to);
                self.descent.push(node);
                to = node.parent;
            }
        }
        while let Some(node) = self.descent.pop() {
            self.goals.swap(node.swap);
            node.trades.into_iter().for_each(|trade| self.goals.trade(trade));
        }
        self.current = target;
    }

    /// Leaves the goals as they are at `end`, and returns the swaps that lead there.
    pub(super) fn commit(mut self, end: NodeId) -> Vec<Swap> {
        self.go_to(end);
        let ancestors = std::iter::successors(Some(end), |&id| Some(self.node(id).parent));
        let mut swaps: Vec<_> =
            ancestors.take_while(|&id| id != NodeId::ROOT).map(|id| self.node(id).swap).collect();
        swaps.reverse();
        swaps
    }

    fn node(&self, id: NodeId) -> Node {
        self.nodes[id.0 as usize]
    }
}
