//! The figures of a step that shows a field.

use super::{Table, count, look_up};
use crate::{
    farm::{
        Extent, Farm, Harvest, Line, Trace,
        planner::{self, Effort},
        trials::{self, Summary},
    },
    message::{Message, message},
    progress::ProgressToken,
    scene::{Clock, FarmSetup, Moment},
    script::{GAME_TICKS_AN_ACTION, Sorter},
};
use std::cell::OnceCell;

pub(super) struct LaneFacts {
    setup: FarmSetup,
    sorter: Sorter,
    trace: OnceCell<Trace>,
    to: Moment,
}

impl LaneFacts {
    pub(super) fn new(setup: &FarmSetup, sorter: &Sorter, to: Moment) -> Self {
        Self { setup: setup.clone(), sorter: sorter.clone(), trace: OnceCell::new(), to }
    }

    /// A script that fails is counted up to its error, which its lane shows.
    fn sort(&self, series: &trials::Series) -> Trace {
        self.sorter.attempt(&series.field(0), series.seed, &ProgressToken::default()).0
    }

    fn trace(&self) -> &Trace {
        self.trace.get_or_init(|| self.sort(&self.setup.series))
    }

    fn position(&self, moment: Moment) -> usize {
        let passes = || self.trace().passes();
        let pass = match moment {
            Moment::Start => return 0,
            Moment::After(ticks) => return ticks as usize,
            Moment::Pass(pass) => passes().get(pass as usize),
            Moment::Rows => passes().iter().find(|pass| matches!(pass.line, Line::Column(_))),
            Moment::End => None,
        };
        pass.map_or(usize::MAX, |pass| pass.first_step)
    }

    pub(super) fn time(&self, moment: Moment) -> f64 {
        match (self.position(moment), self.setup.clock) {
            (usize::MAX, _) => f64::INFINITY,
            (ticks, Clock::Ticks) => ticks as f64,
            (game_ticks, Clock::GameTicks) => game_ticks as f64 / GAME_TICKS_AN_ACTION,
        }
    }

    fn extent(&self) -> Extent {
        self.setup.series.extent()
    }

    /// The farm where the step ends.
    fn farm(&self) -> Farm {
        self.trace().farm_at(self.position(self.to))
    }

    fn harvest(&self) -> Harvest {
        let farm = self.farm();
        farm.harvest_at(farm.drones().next().map(|(_, cell)| cell).unwrap_or_default())
    }

    fn sorted_lines(&self, rows: bool) -> usize {
        let farm = self.farm();
        farm.rows_and_columns()
            .filter(|&line| matches!(line, Line::Row(_)) == rows && farm.disorder_in(line) == 0)
            .count()
    }

    fn growth(&self) -> String {
        let wider =
            Extent::clamped(self.extent().width().saturating_mul(2), self.extent().height());
        let ticks = self.sort(&self.setup.series.resized(wider)).tally().ticks;
        format!("{:.1}", ticks as f64 / self.trace().tally().ticks.max(1) as f64)
    }

    fn mean(&self) -> String {
        let (sorter, token) =
            (self.sorter.clone().with_effort(Effort::MIN), ProgressToken::default());
        let sort = |field: &_, seed| Ok::<_, ()>(sorter.attempt(field, seed, &token).0);
        let trials =
            self.setup.series.run(self.setup.trials, &Default::default(), sort).unwrap_or_default();
        count(Summary::of(&trials).mean_ticks.round() as u64)
    }
}

const OF_A_FIELD: Table<LaneFacts> = &[
    ("width", |facts| count(facts.extent().width())),
    ("height", |facts| count(facts.extent().height())),
    ("cacti", |facts| count(facts.extent().area())),
    ("row", |facts| {
        facts
            .setup
            .series
            .field(0)
            .to_string()
            .lines()
            .next()
            .unwrap_or_default()
            .replace(' ', "\u{a0}")
    }),
    ("disorder", |facts| count(facts.trace().farm_at(0).disorder())),
    ("lower-bound", |facts| count(planner::lower_bound(&facts.setup.series.field(0)))),
    ("full-harvest", |facts| count(Harvest::amount_for(facts.extent().area()))),
    ("trials", |facts| count(facts.setup.trials)),
    ("taken", |facts| count(facts.harvest().taken.len())),
    ("harvest", |facts| count(facts.harvest().amount())),
    ("sorted-rows", |facts| count(facts.sorted_lines(true))),
    ("sorted-columns", |facts| count(facts.sorted_lines(false))),
    ("ticks", |facts| count(facts.trace().tally().ticks)),
    ("moves", |facts| count(facts.trace().tally().moves)),
    ("swaps", |facts| count(facts.trace().tally().swaps)),
    ("passes", |facts| count(facts.trace().passes().len())),
    ("swapping-passes", |facts| {
        count(facts.trace().passes().iter().filter(|pass| pass.swapped).count())
    }),
    ("growth", LaneFacts::growth),
    ("mean", LaneFacts::mean),
];

/// `cocktail.ticks` is about that lane, and `ticks` about the first.
pub(super) fn lane_figure(
    name: &str,
    setup: &FarmSetup,
) -> Result<(usize, fn(&LaneFacts) -> String), Message> {
    let is_growth = name.to_lowercase().ends_with("growth");
    if is_growth && setup.series.extent().width() > Extent::MAX_SIDE / 2 {
        return Err(message!("scene-growth", most = Extent::MAX_SIDE / 2));
    }
    let Some((lane, name)) = name.rsplit_once('.') else {
        return Ok((0, look_up(OF_A_FIELD, name)?));
    };
    let lanes = || setup.sorters.iter().map(Sorter::short_name);
    let wanted = [lane.to_lowercase(), format!("{}.py", lane.to_lowercase())];
    let place = lanes().position(|known| wanted.contains(&known.to_lowercase()));
    let expected = || message!("scene-lane", lane, lanes = lanes().collect::<Vec<_>>().join(", "));
    Ok((place.ok_or_else(expected)?, look_up(OF_A_FIELD, name)?))
}
