//! Says who has won a race, and why.

use super::{FarmOnScreen, LaneView};
use crate::{
    farm::{
        Reach, Strategy,
        race::{self, Advantage, Finish, FinishKind},
    },
    game::{core::*, draw::PictureArea, farm::Run},
    script::Sorter,
};
use bevy::prelude::*;

/// Marks a session that announces which lane has won, if the picture has no table of results.
#[derive(Component)]
pub struct AnnouncesWinner;

/// Announces the winner where the picture has left out the table of results, to fill a video's frame.
pub(super) fn announce(
    _: ActiveSession<&AnnouncesWinner>,
    farm: FarmOnScreen,
    area: Res<PictureArea>,
    language: Res<CurrentLanguage>,
    mut announcement: ActiveSession<&mut Announcement>,
) {
    if !area.fills_frame {
        return;
    }
    let lanes: Vec<_> = farm.lanes().collect();
    let time = farm.session.playback.time();
    let finishes: Vec<_> = lanes.iter().map(|lane| lane.run.finish(time)).collect();
    // A film of cranes may never show a drone, or show it next. Either way, its verdict keeps to cranes.
    let is_of_drones = lanes.iter().all(|lane| lane.run.reach == Reach::Neighbours);
    let other_winner = farm.session.winner_with_other_reach.0.filter(|_| is_of_drones);
    let winner = is_decided(&finishes).then(|| ResultText {
        headline: headline(language.0, &lanes, &finishes),
        details: verdict(language.0, other_winner, &lanes, &finishes),
    });
    announcement.set_if_neq(Announcement(winner));
}

/// Whether every lane has come to its end.
pub(super) fn is_decided(finishes: &[Finish]) -> bool {
    finishes.iter().all(|finish| finish.kind != FinishKind::Unfinished)
}

/// The lanes that sorted their field, the winner first.
fn placed_lanes(finishes: &[Finish]) -> Vec<usize> {
    let mut placed = race::ranking(finishes);
    placed.retain(|&lane| finishes[lane].kind == FinishKind::Sorted);
    placed
}

/// The result in a few words.
fn headline(language: Language, lanes: &[LaneView], finishes: &[Finish]) -> String {
    let placed = placed_lanes(finishes);
    let [first, second] = [0, 1].map(|place| placed.get(place).map(|&lane| lanes[lane].run));
    let Some(first) = first else { return say!(language, "result-none") };
    let winner = first.name(language);
    let best = first.ticks_by(f64::INFINITY);
    match second.map(|run| run.ticks_by(f64::INFINITY)) {
        None => say!(language, "result-wins", winner),
        Some(next) if next == best => say!(language, "result-tie"),
        Some(next) => say!(language, "result-ticks", winner, best, next),
    }
}

/// Why the winner beat the lane that would win with the other reach, or else the runner-up.
pub(super) fn verdict(
    language: Language,
    winner_with_other_reach: Option<usize>,
    lanes: &[LaneView],
    finishes: &[Finish],
) -> String {
    let name = |lane: usize| lanes[lane].run.name(language);
    let placed = placed_lanes(finishes);
    let (winner, second) = match placed[..] {
        [] => return say!(language, "verdict-none"),
        [only] => return say!(language, "verdict-only", winner = name(only)),
        [winner, second, ..] => (winner, second),
    };
    let advantage = finishes[winner].advantage_over(&finishes[second]);
    if advantage != Advantage::Tie
        && let Some(other) = winner_with_other_reach
        && other != winner
        && let Some(other) = lanes.get(other)
        && let Some(reason) = why_reach_decides(language, lanes[winner].run, other.run)
    {
        return reason;
    }
    let [ahead, behind] = [winner, second].map(|lane| lanes[lane].run);
    if ahead.reach == Reach::Anywhere && ahead.trace().tally().ticks < behind.trace().tally().ticks
    {
        return crane_counts(language, ahead, behind);
    }
    let id = match advantage {
        Advantage::Tie => "verdict-tie",
        // With a crane, no fewer ticks can only have won on the game's clock.
        _ if ahead.reach == Reach::Anywhere => "verdict-thinking",
        Advantage::MoreDrones => "verdict-drones",
        Advantage::FasterCode => "verdict-thinking",
        Advantage::FewerMoves => "verdict-travel",
        Advantage::FewerMovesAndSwaps => "verdict-both",
        Advantage::FewerMovesButMoreSwaps => "verdict-moves",
        Advantage::FewerSwaps => "verdict-swaps",
    };
    let won = finishes[winner].tally;
    let lost = finishes[second].tally;
    let moves = won.moves.abs_diff(lost.moves);
    let swaps = won.swaps.abs_diff(lost.swaps);
    say!(language, id, winner = name(winner), second = name(second), moves, swaps)
}

/// Says why `winner` beats `other`, which wins with the other reach. `None` if travel is not the reason.
fn why_reach_decides(language: Language, winner: &Run, other: &Run) -> Option<String> {
    let name = other.name(language);
    let ticks = other.trace().tally().ticks;
    if winner.reach == Reach::Anywhere {
        let best = winner.trace().tally().ticks;
        return Some(say!(language, "verdict-crane-decides", other = name, ticks, best));
    }
    let Some(Sorter::BuiltIn(strategy)) = &other.sorter else { return None };
    let reaches_far = Strategy::FAR_REACHING.contains(strategy);
    reaches_far.then(|| say!(language, "verdict-drone-decides", other = name, ticks))
}

/// Sets the comparisons and swaps of a crane's winner against the runner-up's.
fn crane_counts(language: Language, winner: &Run, second: &Run) -> String {
    let work = |run: &Run| {
        let comparisons = say!(language, "count-comparisons", count = run.trace().comparisons());
        let swaps = say!(language, "count-swaps", count = run.trace().tally().swaps);
        say!(language, "verdict-crane-work", name = run.name(language), comparisons, swaps)
    };
    format!("{} {}", work(winner), work(second))
}
