//! Runs a field step far enough to tell where its `from` and `to` fall.

use super::{Clock, FarmSetup, FarmView, PASS, figures::index_in_trace};
use crate::{
    farm::Field,
    message::message,
    progress::ProgressToken,
    scene::{Moment, RunPosition, preparing::format_count},
    script::{GAME_TICKS_PER_ACTION, Program, Sorter},
};

/// The game ticks that one move or swap takes.
const ACTION_GAME_TICKS: u64 = GAME_TICKS_PER_ACTION as u64;
/// A script may never end, so it is followed for no more than two million actions.
const MOST_GAME_TICKS: u64 = 2_000_000 * ACTION_GAME_TICKS;
/// A limit in ticks is turned into game ticks with this many actions to spare.
const SPARE_ACTIONS: u64 = 100;
/// That limit is then made this many times as long, to leave room for the code between the actions.
const ROOM_FOR_CODE: u64 = 10;

/// Returns where each of the two moments falls in the longest lane's run.
pub(super) fn find(setup: &FarmSetup, moments: [Moment; 2]) -> [RunPosition; 2] {
    if setup.view == FarmView::Trials {
        return [RunPosition::Nowhere, RunPosition::Nowhere];
    }
    let counts = moments.map(|moment| ticks_at(setup, moment));
    let furthest = counts.iter().flatten().max().copied().unwrap_or_default();
    let length = length_within(setup, furthest);
    let end = |ticks| message!("scene-end-ticks", ticks = format_count(ticks));
    counts.map(|ticks| match ticks {
        Ok(ticks) => RunPosition::of(ticks, length, end),
        Err(position) => position,
    })
}

/// Returns the length of the longest lane, or `None` if a lane fails or outlasts `furthest`.
fn length_within(setup: &FarmSetup, furthest: u64) -> Option<u64> {
    let mut longest = 0;
    for field in setup.column_fields() {
        for sorter in &setup.sorters {
            let length = length_of(setup, sorter, &field, furthest)?;
            // Once one lane outlasts both moments, the others make no difference.
            if length > furthest {
                return None;
            }
            longest = longest.max(length);
        }
    }
    Some(longest)
}

/// Returns the ticks at a moment. If the moment is the end or later, `Err` says which.
fn ticks_at(setup: &FarmSetup, moment: Moment) -> Result<u64, RunPosition> {
    let trace = match (moment, setup.sorters.first()) {
        (Moment::Start, _) => return Ok(0),
        (Moment::After(ticks), _) => return Ok(ticks.into()),
        (Moment::Named(_) | Moment::Numbered(..), Some(Sorter::BuiltIn(strategy))) => {
            strategy.sort(&setup.field())
        }
        _ => return Err(RunPosition::End),
    };
    let passes = trace.passes().len();
    if matches!(moment, Moment::Numbered(PASS, number) if number as usize > passes) {
        return Err(RunPosition::Beyond(message!(
            "scene-end-passes",
            passes = format_count(passes)
        )));
    }
    index_in_trace(moment, &trace).map(|index| trace.ticks_before(index)).ok_or(RunPosition::End)
}

/// Returns a lane's length on the step's clock, or `None` if it fails or goes on well past
/// `furthest`.
fn length_of(setup: &FarmSetup, sorter: &Sorter, field: &Field, furthest: u64) -> Option<u64> {
    let token = ProgressToken::default();
    let is_scripted = sorter.is_script() || setup.clock == Clock::GameTicks;
    if is_scripted && let Some(program) = sorter.program(field) {
        return length_of_script(setup, &program, field, furthest);
    }
    let ticks = sorter.sort(field, setup.series.seed, &token).ok()?.tally().ticks;
    Some(if setup.clock == Clock::GameTicks { ticks * ACTION_GAME_TICKS } else { ticks })
}

/// Does the work of [`length_of`] for a lane that runs a script.
fn length_of_script(
    setup: &FarmSetup,
    program: &Program,
    field: &Field,
    furthest: u64,
) -> Option<u64> {
    // The limit is in game ticks, and lies past `furthest`.
    let limit = match setup.clock {
        Clock::GameTicks => furthest + 1,
        Clock::Ticks => (furthest + SPARE_ACTIONS) * ROOM_FOR_CODE * ACTION_GAME_TICKS,
    };
    let seed = setup.series.seed;
    let limit = Some(limit.min(MOST_GAME_TICKS));
    let (ticks, report) = match setup.rules {
        Some(rules) => (None, program.farm(rules, seed, limit)),
        None => {
            let (trace, report) = program.sort(field, seed, limit, &ProgressToken::default());
            let by_game_time = setup.running_clock() == Clock::GameTicks;
            let ticks = if by_game_time { None } else { Some(trace.tally().ticks) };
            (ticks, report)
        }
    };
    if report.outcome.error.is_some() {
        return None;
    }
    let game_ticks = report.outcome.game_ticks;
    Some(match setup.clock {
        Clock::GameTicks => game_ticks,
        Clock::Ticks => ticks.unwrap_or(game_ticks.div_ceil(ACTION_GAME_TICKS)),
    })
}
