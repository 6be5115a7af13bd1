//! A beam search for the swaps that lower the cost most in a given number of ticks.
//!
//! A move alone changes no cost, so the search does not branch on moves. A drone instead flies in
//! all directions at once: k ticks after its last swap, its candidates are the swaps k moves away.
//! So all the candidates of one tick end in a swap, and their costs compare fairly.

use super::{
    cost::CostModel,
    goals::{Goals, Trade},
    grid::{Offset, PaddedGrid, Spot, Swap},
    selection::{Candidate, Fingerprint, Selector},
    tree::{NodeId, Tree},
};
use crate::progress::ProgressToken;

/// The search commits to its best result after this many ticks, which caps its memory.
pub(super) const SEGMENT_TICKS: u64 = 512;
/// The search gives up after this many ticks with no new best, plus those of the longest flight.
const STALL_TICKS: u64 = 12;
/// The range of the first entry, and the most that [`Beam::range`] gives any other.
const LONGEST_RANGE: u8 = 3;
const NEIGHBOURS: [(i32, i32); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// One state in the beam: a drone that has made `moves` moves since the swap of `node`.
#[derive(Clone, Copy)]
struct Entry {
    node: NodeId,
    from: Spot,
    cost: i64,
    fingerprint: Fingerprint,
    moves: u8,
    /// The entry is dropped after this many moves, unless it is the best so far.
    range: u8,
}

/// The cheapest state that the search has reached, and the tick at which it did.
struct Best {
    node: NodeId,
    cost: i64,
    tick: u64,
}

/// The settings of one beam search.
pub(super) struct Beam<'a> {
    pub(super) grid: &'a PaddedGrid,
    pub(super) model: &'a CostModel,
    /// How many new swaps the search keeps in each tick.
    pub(super) width: usize,
    /// An extra cost for each swap, which makes the drone pass by swaps that gain little.
    pub(super) penalty: i64,
    pub(super) token: &'a ProgressToken,
}

impl Beam<'_> {
    /// Finds the next swaps and applies them to `goals`. Finds none if it cannot lower the cost.
    pub(super) fn next_segment(&self, goals: &mut Goals, drone: Spot) -> Vec<Swap> {
        let node = NodeId::ROOT;
        let cost = goals.cost(self.grid, self.model);
        let fingerprint = Fingerprint::default();
        let mut entries =
            vec![Entry { node, from: drone, cost, fingerprint, moves: 0, range: LONGEST_RANGE }];
        let mut best = Best { node, cost, tick: 0 };
        let mut tree = Tree::new(goals);
        let mut selector = Selector::new(self.width);
        let neighbours = NEIGHBOURS.map(|(east, north)| self.grid.offset(east, north));
        for tick in 0..SEGMENT_TICKS {
            for (index, entry) in (0..).zip(&mut entries) {
                tree.go_to(entry.node);
                let has_just_swapped = entry.moves == 0 && tick > 0;
                if has_just_swapped {
                    tree.trade_goals(|goals, spot| {
                        let (trade, change) = self.best_trade(goals, spot, &neighbours);
                        entry.cost += i64::from(change);
                        trade
                    });
                }
                if entry.cost < best.cost {
                    best = Best { node: entry.node, cost: entry.cost, tick };
                }
                self.add_candidates(tree.goals, index, entry, &mut selector);
            }
            let stuck = tick - best.tick > u64::from(self.grid.diameter()) + STALL_TICKS;
            if best.cost == 0 || stuck || self.token.should_stop() {
                break;
            }
            entries = self.next_entries(&entries, best.node, &mut selector, &mut tree);
        }
        tree.commit(best.node)
    }

    /// Finds the best trade of the goal of the cactus at `spot` for a goal next to it, and the
    /// change in cost. If no trade lowers the cost, it returns one that changes nothing.
    fn best_trade(&self, goals: &Goals, spot: Spot, neighbours: &[Offset; 8]) -> (Trade, i32) {
        let goal = goals.goal_of(spot);
        let mut best = (Trade::default(), 0);
        for &offset in neighbours {
            let trade = Trade(goal, goal.plus(offset));
            let change = goals.cost_of_trade(trade, self.model);
            if change < best.1 && goals.allows(trade) {
                best = (trade, change);
            }
        }
        best
    }

    /// Offers `selector` each swap that `entry`, which is at `index` in the beam, could make in
    /// this tick.
    fn add_candidates(&self, goals: &Goals, index: u32, entry: &Entry, selector: &mut Selector) {
        self.grid.for_swaps_after(entry.from, entry.moves, |swap| {
            let cost = entry.cost + self.penalty + i64::from(goals.cost_of_swap(swap, self.model));
            if selector.might_take(cost) {
                let sizes = (goals.size_at(swap.drone), goals.size_at(swap.beside));
                if sizes.0 != sizes.1 {
                    let fingerprint = entry.fingerprint.after(swap, sizes);
                    selector.add(Candidate { entry: index, swap, cost, fingerprint });
                }
            }
        });
    }

    /// Builds the next tick's beam. Children follow their parent, so a tick walks the tree once.
    fn next_entries(
        &self,
        entries: &[Entry],
        best: NodeId,
        selector: &mut Selector,
        tree: &mut Tree,
    ) -> Vec<Entry> {
        let mut next = Vec::with_capacity(3 * self.width);
        let mut chosen = selector.choose().peekable();
        for (index, entry) in (0..).zip(entries) {
            if entry.moves < entry.range || entry.node == best {
                next.push(Entry { moves: entry.moves + 1, ..*entry });
            }
            while let Some((candidate, rank)) =
                chosen.next_if(|(candidate, _)| candidate.entry == index)
            {
                next.push(Entry {
                    node: tree.add(entry.node, candidate.swap),
                    from: candidate.swap.drone,
                    cost: candidate.cost,
                    fingerprint: candidate.fingerprint,
                    moves: 0,
                    range: self.range(rank),
                });
            }
        }
        next
    }

    /// Returns how many moves an entry may make. Only the best-ranked get a long flight.
    fn range(&self, rank: usize) -> u8 {
        let is_in_best_half = rank < self.width.div_ceil(2);
        let is_in_best_tenth = rank < self.width.div_ceil(10);
        1 + u8::from(is_in_best_half) + u8::from(is_in_best_tenth)
    }
}
