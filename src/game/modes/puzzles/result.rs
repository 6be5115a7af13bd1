//! The card that says how a puzzle went, and what to do next.

use super::{
    OpenPuzzle, PuzzleProgress, PuzzleRequest,
    captions::{BANNER_WIDTH, share_text, streak_text},
};
use crate::{
    game::{
        core::*,
        draw::*,
        farm::{HarvestAnimation, HarvestRequest},
        modes::{result_card::ResultCard, trails::MOST_STARS},
        tiles::TileSession,
        ui::{CopyText, OverlayContext, Ui, Weight},
    },
    puzzles::Puzzle,
};
use bevy::prelude::*;

/// The height of the line with a daily's streak, in units.
const STREAK_HEIGHT: f32 = 2.8;

/// Shows the card when the puzzle is solved or out of slides, and Harvest when its field is sorted.
pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    session: ActiveSession<(&OpenPuzzle, &Playback, Option<&TileSession>, Option<&Children>)>,
    harvests: Query<&HarvestAnimation>,
    progress: Res<PuzzleProgress>,
    mut card: ResultCard,
) {
    let (open, playback, tiles, lanes) = *session;
    let overlay = &mut context.on(ui);
    let (mut banner, over) = overlay.area.split();
    let is_harvesting =
        harvests.iter_many(lanes.into_iter().flatten()).any(|harvest| harvest.ending() < 1.0);
    if open.demonstration.is_some() || is_harvesting {
        return card.hide();
    }
    let retry = ("retry", PuzzleRequest::Retry.into());
    let par = open.puzzle.par();
    let language = overlay.language();
    let streak = open.solved_in.and(streak_text(open, &progress, language));
    let (stars, heading, words, buttons) = match (open.solved_in, &open.puzzle, tiles) {
        (Some(steps), ..) => {
            let count = open.puzzle.stars(steps);
            let stars = Stars::won(count, open.is_helped);
            let (heading, words) = if open.is_helped {
                ("solved-with-help", "help-explained")
            } else if count == MOST_STARS {
                ("perfect", "solved-at-par")
            } else {
                ("solved", "solved-over-par")
            };
            let mut buttons = vec![retry];
            if streak.is_some() {
                let line = share_text(open, &progress, language);
                buttons.push(("share-result", CopyText::quoted(line, language).into()));
            }
            buttons.push(("next-level", PuzzleRequest::Next.into()));
            (stars, heading, say!(overlay, words, steps, par), buttons)
        }
        (_, Puzzle::Slides(puzzle), Some(tiles))
            if playback.done() >= puzzle.moves_allowed.into() =>
        {
            let largest = tiles.game.board(playback.done()).largest().map(|tile| tile.to_string());
            let words = say!(
                overlay,
                "slides-failed",
                largest = largest.unwrap_or_default(),
                target = puzzle.target.to_string()
            );
            let buttons = vec![("undo", PlaybackRequest::StepBack.into()), retry];
            (Stars::default(), "out-of-slides", words, buttons)
        }
        _ if open.is_sorted => {
            // The button stands beside the advice, which says that it is time to harvest.
            let place = banner.cut_bottom(3.7 * overlay.unit).cut_top(2.8 * overlay.unit);
            let place = place
                .middle(vec2(BANNER_WIDTH * overlay.unit, place.height()))
                .padded(0.6 * overlay.unit, 0.0)
                .cut_right(9.0 * overlay.unit);
            overlay.button("harvest", place, Weight::Main, HarvestRequest);
            return card.hide();
        }
        _ => return card.hide(),
    };
    let height = if stars == Stars::default() { 12.5 } else { 16.5 };
    let height = height + if streak.is_some() { STREAK_HEIGHT } else { 0.0 };
    let Some(mut room) = card.show(overlay, over, stars, say!(overlay, heading), height) else {
        return;
    };
    overlay.buttons(buttons, room.cut_bottom(3.0 * overlay.unit));
    if let Some(streak) = streak {
        let line =
            room.with_gap(Rect::cut_bottom, STREAK_HEIGHT * overlay.unit, 0.4 * overlay.unit);
        overlay.write(streak, line, overlay.bold(1.5).centred());
    }
    overlay.paragraph(&words, room, overlay.plain(1.2).centred());
}
