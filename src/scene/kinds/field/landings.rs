//! Runs a field step far enough to tell where its `from` and `to` fall.

use super::{Clock, FarmSetup, FarmView, PASS, figures::index_of};
use crate::{
    message::message,
    progress::ProgressToken,
    scene::{Landing, Moment, preparing::count},
    script::{GAME_TICKS_PER_ACTION, Program, Sorter},
};

const ACTION: u64 = GAME_TICKS_PER_ACTION as u64;
/// A script may never end, so it is followed for no more than two million actions.
const MOST_GAME_TICKS: u64 = 2_000_000 * ACTION;

pub(super) fn find(setup: &FarmSetup, moments: [Moment; 2]) -> [Landing; 2] {
    if setup.view == FarmView::Trials {
        return [Landing::Nowhere, Landing::Nowhere];
    }
    let counts = moments.map(|moment| ticks_at(setup, moment));
    let furthest = counts.iter().flatten().max().copied().unwrap_or_default();
    let length = setup.sorters.iter().try_fold(0, |longest, sorter| {
        // Once one lane outlasts both moments, the others make no difference.
        Some(length_of(setup, sorter, furthest)?.max(longest)).filter(|&ticks| ticks <= furthest)
    });
    let end = |ticks| message!("scene-end-ticks", ticks = count(ticks));
    counts
        .map(|ticks| ticks.map_or_else(|landing| landing, |ticks| Landing::of(ticks, length, end)))
}

/// The ticks at a moment, or its landing if it is the end or later.
fn ticks_at(setup: &FarmSetup, moment: Moment) -> Result<u64, Landing> {
    let trace = match (moment, setup.sorters.first()) {
        (Moment::Start, _) => return Ok(0),
        (Moment::After(ticks), _) => return Ok(ticks.into()),
        (Moment::Named(_) | Moment::Numbered(..), Some(Sorter::BuiltIn(strategy))) => {
            strategy.sort(&setup.series.field(0))
        }
        _ => return Err(Landing::End),
    };
    let passes = trace.passes().len();
    if matches!(moment, Moment::Numbered(PASS, number) if number as usize > passes) {
        return Err(Landing::Beyond(message!("scene-end-passes", passes = count(passes))));
    }
    index_of(moment, &trace).map(|index| index as u64).ok_or(Landing::End)
}

/// A lane's length on the step's clock. `None` if it fails, or goes on well past `furthest`.
fn length_of(setup: &FarmSetup, sorter: &Sorter, furthest: u64) -> Option<u64> {
    let field = setup.series.field(0);
    let token = ProgressToken::default();
    let is_scripted = sorter.is_script() || setup.clock == Clock::GameTicks;
    if let Some(program) = is_scripted.then(|| sorter.program(field.extent())).flatten() {
        return length_of_script(setup, &program, furthest);
    }
    let ticks = sorter.sort(&field, setup.series.seed, &token).ok()?.tally().ticks;
    Some(if setup.clock == Clock::GameTicks { ticks * ACTION } else { ticks })
}

fn length_of_script(setup: &FarmSetup, program: &Program, furthest: u64) -> Option<u64> {
    let limit = match setup.clock {
        Clock::GameTicks => furthest + 1,
        // With room for the code between the actions.
        Clock::Ticks => (furthest + 100) * 10 * ACTION,
    };
    let seed = setup.series.seed;
    let limit = Some(limit.min(MOST_GAME_TICKS));
    let (ticks, report) = match setup.rules {
        Some(rules) => (None, program.farm(rules, seed, limit)),
        None => {
            let field = setup.series.field(0);
            let (trace, report) = program.sort(&field, seed, limit, &ProgressToken::default());
            // Alone, a script with several drones plays by the game's time, as a whole farm does.
            let by_game_time = setup.sorters.len() == 1 && program.spawns_drones();
            ((!by_game_time).then(|| trace.tally().ticks), report)
        }
    };
    let game_ticks = report.outcome.error.is_none().then_some(report.outcome.game_ticks)?;
    Some(match setup.clock {
        Clock::GameTicks => game_ticks,
        Clock::Ticks => ticks.unwrap_or(game_ticks.div_ceil(ACTION)),
    })
}
