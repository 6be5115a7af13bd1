//! The search on 4×4 boards: an expectimax that goes deepest where a loss is most likely.
//!
//! It grows a graph of the boards that may follow, in passes. A pass spreads the chance of coming to
//! each board forwards, along the slides that look best. A board is opened if that chance, times the
//! doubt about the board, is above the pass's threshold. Then the risks are backed up. Each pass has
//! a lower threshold, until one slide is clearly the best.

use super::{
    NEW_TILES,
    bitboard::Bitboard,
    network::{DISCOUNT, Estimate, Network},
    ranks,
};
use crate::tiles::Slide;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The threshold starts at this share of the doubt about the best slide.
const FIRST_THRESHOLD: f32 = 0.1;
const THRESHOLD_RATIO: f32 = 4.0;
/// Before the endgame a short search avoids nearly all of the risk, so it stops at a threshold this many
/// times as high.
const HASTE_BEFORE_THE_ENDGAME: f32 = 3.0;
/// After the first pass, a slide is searched further only if its risk is within this many doubts of
/// the best one's. The margin narrows with each pass.
const FIRST_MARGIN: f32 = 0.6;
/// A slide that is worse than the best by this many doubts is given a sixteenth of its weight.
const SLIDE_TOLERANCE: f32 = 0.4;

/// The index of a [`Node`].
type NodeId = u32;
/// The node that a slide leads to if it moves nothing. Its risk is beyond any real one.
const BLOCKED: NodeId = 0;

/// What the search knows of a board after a slide and before its new tile, besides its risk.
#[derive(Clone, Default)]
struct Node {
    /// The chance of coming here, while a pass is spreading it.
    reach: f32,
    /// Its stretch of [`Graph::outcomes`], which is empty until it is opened.
    outcomes: Range<u32>,
}

/// A tile that may appear, with its chance and the node that each slide then leads to.
#[derive(Clone, Copy)]
struct Outcome {
    chance: f32,
    slides: [NodeId; 4],
}

/// The boards that one search has seen.
struct Graph<'a> {
    network: &'a Network,
    nodes: Vec<Node>,
    /// Each node's board and risk. Once a node is opened, its risk is backed up from its outcomes.
    estimates: Vec<Estimate>,
    ids: FxHashMap<Bitboard, NodeId>,
    outcomes: Vec<Outcome>,
    /// The nodes, by the sum of their tiles. A node's outcomes all lie in later layers.
    layers: Vec<Vec<NodeId>>,
}

/// Returns the risk after each of [`Slide::ALL`], or `None` where it moves nothing. The lower
/// `least_threshold` is, the longer the search may go on.
pub(super) fn risks(network: &Network, board: Bitboard, least_threshold: f32) -> [Option<f32>; 4] {
    let haste = if ranks::is_endgame(board) { 1.0 } else { HASTE_BEFORE_THE_ENDGAME };
    let mut graph = Graph::new(network);
    let slides = graph.slides_from(board, 0);
    for id in slides.into_iter().filter(|&id| id != BLOCKED) {
        graph.open(id, 0);
    }
    graph.back_up();
    let mut threshold = FIRST_THRESHOLD * doubt(graph.least_risk(slides));
    for pass in 1_u8.. {
        let best = graph.least_risk(slides);
        let most = best + doubt(best) * FIRST_MARGIN / f32::from(pass);
        let is_close = slides.map(|id| graph.risk(id) <= most);
        if threshold < haste * least_threshold
            || is_close.iter().filter(|&&close| close).count() < 2
        {
            break;
        }
        for (id, is_close) in slides.into_iter().zip(is_close) {
            graph.nodes[id as usize].reach = f32::from(is_close);
        }
        graph.spread(threshold);
        graph.back_up();
        threshold /= THRESHOLD_RATIO;
    }
    slides.map(|id| (id != BLOCKED).then(|| graph.risk(id).min(1.0)))
}

/// Returns roughly how far off a risk may be. The network errs by a similar amount in any safety.
#[inline(always)]
fn doubt(risk: f32) -> f32 {
    risk * (1.0 - risk)
}

impl<'a> Graph<'a> {
    fn new(network: &'a Network) -> Self {
        const USUAL_NODES: usize = 400;
        let mut nodes = Vec::with_capacity(USUAL_NODES);
        nodes.push(Node::default());
        let mut estimates = Vec::with_capacity(USUAL_NODES);
        estimates.push(Estimate { board: Bitboard::default(), risk: 1e6 });
        let ids = FxHashMap::with_capacity_and_hasher(USUAL_NODES, Default::default());
        Self { network, nodes, estimates, ids, outcomes: Vec::new(), layers: vec![Vec::new()] }
    }

    #[inline(always)]
    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    #[inline(always)]
    fn risk(&self, id: NodeId) -> f32 {
        self.estimates[id as usize].risk
    }

    /// Returns the risk after the best of `slides`. It is 1 if all are blocked.
    #[inline(always)]
    fn least_risk(&self, slides: [NodeId; 4]) -> f32 {
        let lesser = |least: f32, risk: f32| if risk < least { risk } else { least };
        slides.into_iter().fold(1.0, |least, id| lesser(least, self.risk(id)))
    }

    /// Returns the node after each slide from `board`, and adds those that are new to `layer`. Those
    /// have no risk yet.
    #[inline(always)]
    fn slides_from(&mut self, board: Bitboard, layer: usize) -> [NodeId; 4] {
        let mut ids = [BLOCKED; 4];
        for (slide, id) in Slide::ALL.into_iter().zip(&mut ids) {
            let Some(after) = board.after(slide) else { continue };
            let new_id = self.nodes.len() as NodeId;
            *id = *self.ids.entry(after).or_insert(new_id);
            if *id == new_id {
                self.nodes.push(Node::default());
                self.estimates.push(Estimate::unknown(after));
                self.layers[layer].push(new_id);
            }
        }
        ids
    }

    /// Lists the outcomes of a node in `layer`.
    fn open(&mut self, id: NodeId, layer: usize) {
        self.layers.resize(self.layers.len().max(layer + 3), Vec::new());
        let board = self.estimates[id as usize].board;
        let first_new = self.nodes.len();
        let first = self.outcomes.len() as u32;
        let cells = board.empty_cells().count() as f32;
        for cell in board.empty_cells() {
            for (exponent, chance) in NEW_TILES {
                // A 2 leads one layer on, and a 4 two.
                let later = layer + usize::from(exponent);
                let slides = self.slides_from(board.with_tile(cell, exponent), later);
                self.outcomes.push(Outcome { chance: chance / cells, slides });
            }
        }
        self.network.estimate(&mut self.estimates[first_new..]);
        self.nodes[id as usize].outcomes = first..self.outcomes.len() as u32;
    }

    /// Passes every node's reach on to those after it, and opens the nodes that matter enough.
    fn spread(&mut self, threshold: f32) {
        let mut layer = 0;
        while layer < self.layers.len() {
            for place in 0..self.layers[layer].len() {
                let id = self.layers[layer][place];
                let node = &mut self.nodes[id as usize];
                let reach = std::mem::take(&mut node.reach);
                if node.outcomes.is_empty() {
                    if reach * doubt(self.estimates[id as usize].risk) < threshold {
                        continue;
                    }
                    self.open(id, layer);
                }
                for outcome in self.node(id).outcomes.clone() {
                    let Outcome { chance, slides } = self.outcomes[outcome as usize];
                    self.share(reach * chance, slides);
                }
            }
            layer += 1;
        }
    }

    /// Shares `reach` among slides. The best gets most, but one that is close may turn out better.
    #[inline(always)]
    fn share(&mut self, reach: f32, slides: [NodeId; 4]) {
        const NEVER_ZERO: f32 = 1e-9;
        let best = self.least_risk(slides);
        let scale = 1.0 / (SLIDE_TOLERANCE * doubt(best) + NEVER_ZERO);
        let weights = slides.map(|id| {
            let distance = 1.0 + (self.risk(id) - best) * scale;
            let squared = distance * distance;
            1.0 / (squared * squared)
        });
        let reach_per_weight = reach / (weights.iter().sum::<f32>() + NEVER_ZERO);
        for (id, weight) in slides.into_iter().zip(weights) {
            self.nodes[id as usize].reach += reach_per_weight * weight;
        }
    }

    /// Works out the risk of every opened node from its outcomes, the last layer first.
    fn back_up(&mut self) {
        for &id in self.layers.iter().rev().flatten() {
            let Range { start, end } = self.node(id).outcomes;
            if start == end {
                continue;
            }
            let mut risk = 0.0;
            for outcome in &self.outcomes[start as usize..end as usize] {
                let is_lost = outcome.slides == [BLOCKED; 4];
                let then = if is_lost { 1.0 } else { DISCOUNT * self.least_risk(outcome.slides) };
                risk += outcome.chance * then;
            }
            self.estimates[id as usize].risk = risk;
        }
    }
}
