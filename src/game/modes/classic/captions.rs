//! The classic game's two scores.

use super::{Assisted, Records};
use crate::game::{core::*, draw::*, tiles::*};
use bevy::prelude::*;

/// The best score on this size of board, among games that had as much help as this one.
pub(super) fn best_score(
    parts: &BoardPartsItem,
    &Assisted(is_assisted): &Assisted,
    records: &Records,
) -> u64 {
    let Some(record) = records.boards.get(&parts.session.game.side().get()) else { return 0 };
    if is_assisted { record.best_assisted_score } else { record.best_score }
}

/// Draws the score and the best score: beside the board if there is room, and else where the layout
/// has its counters.
pub(super) fn draw(
    session: ActiveSession<(BoardParts, &Assisted)>,
    records: Res<Records>,
    mut drawing: Drawing,
) {
    let (parts, assisted) = &*session;
    let [score_id, best_id] =
        if assisted.0 { ["score-assisted", "best-assisted"] } else { ["score", "best"] };
    let best = best_score(parts, assisted, &records);
    let scores = [(score_id, parts.counted_score()), (best_id, grouped(best))];
    let painter = &mut drawing.painter(Layer::Captions);
    let Some([mut left, _]) = parts.layout.sides else {
        return counters(painter, scores, parts.layout);
    };
    for (name, figure) in scores {
        let card = left.with_gap(Rect::cut_top, 5.0 * painter.unit, 0.6 * painter.unit);
        painter.counter(say!(painter, name), figure, card);
    }
}
