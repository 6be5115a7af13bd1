//! A beam search for the swaps that lower the strain most in a given number of ticks.
//!
//! A move alone changes no strain, so moves are not choices. A drone is *in flight* in all
//! directions at once: after k ticks it offers the swaps that are k moves away. The offers of one
//! tick have thus all just swapped, and compare fairly.

use super::{
    goals::{Goals, Trade},
    grid::{Grid, Offset, Spot, Swap},
    shortlist::{Fingerprint, Offer, Shortlist},
    strain::Strain,
    tree::{NodeId, Tree},
};
use crate::progress::ProgressToken;

/// The search commits to its best after this many ticks, which caps its memory.
pub(super) const LEG_TICKS: u64 = 512;
/// Ticks without a new best, beyond a flight to the farthest cell, after which the search gives up.
const PATIENCE: u64 = 12;

/// A drone on its way from the swap of `node`.
#[derive(Clone, Copy)]
struct Flight {
    node: NodeId,
    from: Spot,
    strain: i64,
    fingerprint: Fingerprint,
    moves: u8,
    /// The flight ends after this many moves, unless it is the best so far.
    range: u8,
}

struct Best {
    node: NodeId,
    strain: i64,
    tick: u64,
}

pub(super) struct Beam<'a> {
    pub(super) grid: &'a Grid,
    pub(super) strain: &'a Strain,
    pub(super) width: usize,
    /// Added to the strain for each swap.
    pub(super) toll: i64,
    pub(super) token: &'a ProgressToken,
}

impl Beam<'_> {
    /// Finds some swaps and makes them in `goals`. None, if it cannot lower the strain.
    pub(super) fn fly_leg(&self, goals: &mut Goals, drone: Spot) -> Vec<Swap> {
        let (node, strain) = (NodeId::ROOT, goals.strain(self.grid, self.strain));
        let fingerprint = Fingerprint::default();
        let mut flights =
            vec![Flight { node, from: drone, strain, fingerprint, moves: 0, range: 3 }];
        let mut best = Best { node, strain, tick: 0 };
        let (mut tree, mut shortlist) = (Tree::new(goals), Shortlist::new(self.width));
        let neighbours = self.neighbours();
        for tick in 0..LEG_TICKS {
            for (index, flight) in (0..).zip(&mut flights) {
                tree.go_to(flight.node);
                if flight.moves == 0 && tick > 0 {
                    tree.trade_goals(|goals, spot| {
                        let (trade, change) = self.best_trade(goals, spot, &neighbours);
                        flight.strain += i64::from(change);
                        trade
                    });
                }
                if flight.strain < best.strain {
                    best = Best { node: flight.node, strain: flight.strain, tick };
                }
                self.make_offers(tree.goals(), index, flight, &mut shortlist);
            }
            let stuck = tick - best.tick > u64::from(self.grid.diameter()) + PATIENCE;
            if best.strain == 0 || stuck || self.token.is_cancelled() {
                break;
            }
            flights = self.next_flights(&flights, best.node, &mut shortlist, &mut tree);
        }
        tree.commit(best.node)
    }

    fn neighbours(&self) -> [Offset; 8] {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
            .map(|(east, north)| self.grid.offset(east, north))
    }

    /// For the cactus at `spot`: the goal beside its own that lowers the strain most, and the change.
    fn best_trade(&self, goals: &Goals, spot: Spot, neighbours: &[Offset; 8]) -> (Trade, i32) {
        let goal = goals.goal_of(spot);
        let mut best = (Trade::default(), 0);
        for &offset in neighbours {
            let trade = Trade(goal, goal.plus(offset));
            let change = goals.strain_of_trade(trade, self.strain);
            if change < best.1 && goals.allows(trade) {
                best = (trade, change);
            }
        }
        best
    }

    fn make_offers(&self, goals: &Goals, index: u32, flight: &Flight, shortlist: &mut Shortlist) {
        self.grid.for_swaps_after(flight.from, flight.moves, |swap| {
            let strain =
                flight.strain + self.toll + i64::from(goals.strain_of_swap(swap, self.strain));
            if shortlist.might_take(strain) {
                let sizes = (goals.size_at(swap.drone), goals.size_at(swap.beside));
                if sizes.0 != sizes.1 {
                    let fingerprint = flight.fingerprint.after(swap, sizes);
                    shortlist.add(Offer { flight: index, swap, strain, fingerprint });
                }
            }
        });
    }

    /// Children follow their parent, so that going through the flights walks the tree only once.
    fn next_flights(
        &self,
        flights: &[Flight],
        best: NodeId,
        shortlist: &mut Shortlist,
        tree: &mut Tree,
    ) -> Vec<Flight> {
        let mut next = Vec::with_capacity(3 * self.width);
        let mut chosen = shortlist.choose().peekable();
        for (index, flight) in (0..).zip(flights) {
            if flight.moves < flight.range || flight.node == best {
                next.push(Flight { moves: flight.moves + 1, ..*flight });
            }
            while let Some((offer, rank)) = chosen.next_if(|(offer, _)| offer.flight == index) {
                next.push(Flight {
                    node: tree.add(flight.node, offer.swap),
                    from: offer.swap.drone,
                    strain: offer.strain,
                    fingerprint: offer.fingerprint,
                    moves: 0,
                    range: self.range(rank),
                });
            }
        }
        next
    }

    /// Only the leaders can afford a long flight.
    fn range(&self, rank: usize) -> u8 {
        1 + u8::from(rank < self.width.div_ceil(2)) + u8::from(rank < self.width.div_ceil(10))
    }
}
