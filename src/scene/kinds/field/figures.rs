//! Sorts a field step's lanes, and computes the figures for its caption.

use super::{Clock, FarmSetup, PASS, ROWS, farm_figures};
use crate::{
    farm::{
        Cell, Extent, Farm, Field, Harvest, Line, Trace,
        planner::{self, Effort},
        trials::{Progress, Series, Summary},
    },
    message::{Message, message},
    progress::ProgressToken,
    scene::{
        Moment, PreparedStep, Step, Target,
        kinds::Content,
        preparing::{Figure, find_figure, follows_playhead, format_count},
    },
    script::{GAME_TICKS_PER_ACTION, Sorter},
    sending,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::{Arc, OnceLock};

/// A position that stands for the end of a trace, however long that is.
const END_OF_TRACE: usize = usize::MAX;
/// The words by which a step may point at cells without saying where they are.
pub(super) const CELL_NAMES: [&str; 3] = ["largest", "smallest", "out-of-order"];

/// These figures need a built-in strategy, since no other sorter says when it begins a pass.
const STRATEGY_FIGURES: [&str; 2] = ["passes", "swapping-passes"];

/// The figures that the caption of a field step may name.
const FIGURES: &[(&str, Figure<Lane>)] = &[
    ("width", |lane| format_count(lane.extent().width())),
    ("height", |lane| format_count(lane.extent().height())),
    ("cacti", |lane| format_count(lane.extent().area())),
    ("row", |lane| top_row(&lane.field())),
    ("disorder", |lane| format_count(lane.trace().farm_at(0).disorder())),
    ("lower-bound", |lane| format_count(planner::lower_bound(&lane.field()))),
    ("full-harvest", |lane| format_count(Harvest::amount_for(lane.extent().area()))),
    ("trials", |lane| format_count(lane.setup.trials)),
    ("taken", |lane| format_count(lane.harvest().taken.len())),
    ("harvest", |lane| format_count(lane.harvest().amount())),
    ("sorted-rows", |lane| format_count(lane.sorted_lines(|line| matches!(line, Line::Row(_))))),
    ("sorted-columns", |lane| {
        format_count(lane.sorted_lines(|line| matches!(line, Line::Column(_))))
    }),
    ("ticks", |lane| format_count(lane.trace().tally().ticks)),
    ("moves", |lane| format_count(lane.trace().tally().moves)),
    ("swaps", |lane| format_count(lane.trace().tally().swaps)),
    ("passes", |lane| format_count(lane.trace().passes().len())),
    ("swapping-passes", |lane| {
        format_count(lane.trace().passes().iter().filter(|pass| pass.swapped).count())
    }),
    ("comparisons", |lane| format_count(lane.trace().comparisons())),
    ("row-now", Lane::row_now),
    ("ticks-so-far", |lane| format_count(lane.farm_at_stop().tally().ticks)),
    ("moves-so-far", |lane| format_count(lane.farm_at_stop().tally().moves)),
    ("swaps-so-far", |lane| format_count(lane.farm_at_stop().tally().swaps)),
    ("comparisons-so-far", |lane| {
        format_count(lane.trace().comparisons_at(lane.position(lane.to)))
    }),
    ("growth", Lane::growth),
    ("mean", Lane::mean),
];

/// What one lane's figures are computed from. Its sort runs only if it is needed, and only once.
pub(super) struct Lane {
    setup: Arc<FarmSetup>,
    sorter: Sorter,
    to: Moment,
    token: ProgressToken,
    run: Arc<LaneRun>,
}

/// What has been worked out of one lane's sort so far.
#[derive(Debug, Default)]
struct LaneRun {
    trace: OnceLock<Trace>,
    step_times: OnceLock<Option<Vec<u64>>>,
}

impl Serialize for LaneRun {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.trace.get(), self.step_times.get()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for LaneRun {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (trace, step_times): (Option<Trace>, Option<Option<Vec<u64>>>) =
            Deserialize::deserialize(from)?;
        Ok(Self {
            trace: trace.map_or_else(OnceLock::new, OnceLock::from),
            step_times: step_times.map_or_else(OnceLock::new, OnceLock::from),
        })
    }
}

/// A field step's setup, with the sorts that its figures have needed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::scene) struct SortedLanes {
    #[serde(with = "sending::shared")]
    pub(in crate::scene::kinds) setup: Arc<FarmSetup>,
    #[serde(with = "sending::shared")]
    runs: Vec<Arc<LaneRun>>,
}

impl SortedLanes {
    fn unsorted(setup: &FarmSetup) -> Self {
        let runs = setup.sorters.iter().map(|_| Arc::default()).collect();
        Self { setup: Arc::new(setup.clone()), runs }
    }

    fn lane(&self, index: usize, to: Moment, token: &ProgressToken) -> Option<Lane> {
        Some(Lane {
            setup: Arc::clone(&self.setup),
            sorter: self.setup.sorters.get(index)?.clone(),
            to,
            token: token.clone(),
            run: Arc::clone(self.runs.get(index)?),
        })
    }

    fn figure(&self, name: &str, to: Moment, token: &ProgressToken) -> Result<String, Message> {
        if let Some(rules) = self.setup.rules {
            return farm_figures::compute(name, &self.setup, rules, token);
        }
        let (index, figure) = find_lane_figure(name, &self.setup)?;
        Ok(self.lane(index, to, token).as_ref().map(figure).unwrap_or_default())
    }

    /// Computes a figure that follows the playhead, as it is after so many ticks.
    pub(in crate::scene::kinds) fn live_figure(
        &self,
        name: &str,
        ticks: u32,
    ) -> Result<String, Message> {
        self.figure(name, Moment::After(ticks), &ProgressToken::default())
    }
}

/// Computes the figures that the step's texts name, and where its playhead starts and stops.
pub(super) fn prepare(setup: &FarmSetup, step: &Step, token: &ProgressToken) -> PreparedStep {
    let lanes = SortedLanes::unsorted(setup);
    let first = lanes.lane(0, step.to, token);
    let span = first.map(|lane| (lane.time(step.from), lane.time(step.to)));
    // The window must never have to sort, so each live figure has its lane's sort made now.
    for name in step.figure_names().filter(|name| follows_playhead(name)) {
        _ = lanes.figure(name, Moment::After(1), token);
    }
    let figures = step.compute_figures(token, |name| lanes.figure(name, step.to, token));
    let needs_sorts = step.figure_names().any(follows_playhead);
    let kept = if needs_sorts { lanes } else { SortedLanes::unsorted(setup) };
    PreparedStep {
        figures,
        span: span.unwrap_or_default(),
        content: Some(Content::Farm(kept)),
        ..PreparedStep::default()
    }
}

/// Returns the cells of the first lane that one of [`CELL_NAMES`] stands for.
pub(super) fn cells(
    setup: &FarmSetup,
    name: &str,
    at: Moment,
    token: &ProgressToken,
) -> Vec<Target> {
    let Some(lane) = SortedLanes::unsorted(setup).lane(0, at, token) else { return Vec::new() };
    let farm = lane.farm_at_stop();
    let sizes = || farm.cacti().map(|(_, cactus)| cactus.size);
    let wanted = if name == "largest" { sizes().max() } else { sizes().min() };
    let is_meant = |&cell: &Cell| match farm.cactus(cell) {
        Some(_) if name == "out-of-order" => !farm.in_order(cell),
        cactus => cactus.is_some_and(|cactus| Some(cactus.size) == wanted),
    };
    // A target's rows count from the top, but a farm's count from the bottom.
    let target = |Cell { x, y }| Target::cell(farm.extent().height() - 1 - y, x);
    farm.extent().cells().filter(is_meant).map(target).collect()
}

/// Finds a figure and the index of its lane, and refuses one that this setup cannot compute.
pub(super) fn find_lane_figure(
    name: &str,
    setup: &FarmSetup,
) -> Result<(usize, Figure<Lane>), Message> {
    // Growth is measured on a field of twice the width.
    let is_growth = name.to_lowercase().ends_with("growth");
    if is_growth && setup.series.extent().width() > Extent::MAX_SIDE / 2 {
        return Err(message!("scene-growth", most = Extent::MAX_SIDE / 2));
    }
    if follows_playhead(name) && setup.clock == Clock::GameTicks {
        return Err(message!("scene-live-figure", name));
    }
    let (index, name) = setup.find_lane(name)?;
    let figure = find_figure(FIGURES, name)?;
    let sorter = &setup.sorters[index];
    let needs_a_strategy = STRATEGY_FIGURES.iter().any(|it| it.eq_ignore_ascii_case(name.trim()));
    let needs_comparing = name.trim().to_lowercase().starts_with("comparisons");
    if (needs_a_strategy && !matches!(sorter, Sorter::BuiltIn(_)))
        || (needs_comparing && !sorter.compares())
    {
        return Err(message!("scene-figure-of-strategies", name, lane = sorter.short_name()));
    }
    Ok((index, figure))
}

/// Writes the field's top row with non-breaking spaces, so that a caption keeps it on one line.
pub(super) fn top_row(field: &Field) -> String {
    field.to_string().lines().next().unwrap_or_default().replace(' ', "\u{a0}")
}

/// Returns the index in `trace` of a named or numbered moment, or `None` if that is its end.
pub(super) fn index_in_trace(moment: Moment, trace: &Trace) -> Option<usize> {
    // Each of these moments is the start of the pass after the one that it names.
    let next_pass = match moment {
        Moment::Numbered(PASS, number) => trace.passes().get(number as usize),
        Moment::Named(ROWS) => {
            trace.passes().iter().find(|pass| matches!(pass.line, Line::Column(_)))
        }
        _ => None,
    };
    next_pass.map(|pass| pass.first_step)
}

impl Lane {
    fn extent(&self) -> Extent {
        self.setup.series.extent()
    }

    fn field(&self) -> Field {
        self.setup.field()
    }

    /// Sorts the first field of `series`. A script that fails is counted up to its error, which its
    /// lane shows.
    fn sort(&self, series: &Series) -> Trace {
        let field = series.field(0).with_reach(self.setup.reach);
        if self.token.should_stop() {
            return Trace::new(Farm::planted(&field));
        }
        let (trace, _) = self.sorter.attempt(&field, series.seed, &self.token);
        trace
    }

    fn trace(&self) -> &Trace {
        self.run.trace.get_or_init(|| self.sort(&self.setup.series))
    }

    /// Returns a moment's index in the trace, or [`END_OF_TRACE`].
    fn position(&self, moment: Moment) -> usize {
        match moment {
            Moment::Start => 0,
            Moment::After(_) => self.steps_begun_before(self.time(moment)),
            Moment::End => END_OF_TRACE,
            Moment::Named(_) | Moment::Numbered(..) => {
                index_in_trace(moment, self.trace()).unwrap_or(END_OF_TRACE)
            }
        }
    }

    /// Returns a moment as the playhead's time, which counts moves and swaps on either clock.
    fn time(&self, moment: Moment) -> f64 {
        if let Moment::After(ticks) = moment {
            return f64::from(ticks) / self.setup.clock.ticks_per_unit();
        }
        // Only a built-in strategy on ticks has other moments.
        match self.position(moment) {
            END_OF_TRACE => f64::INFINITY,
            position => self.trace().ticks_before(position) as f64,
        }
    }

    /// Counts the steps that the lane has shown, or begun to, when the playhead is at `time`.
    fn steps_begun_before(&self, time: f64) -> usize {
        if time <= 0.0 {
            return 0;
        }
        match self.step_times() {
            Some(times) => times.partition_point(|&at| at as f64 / GAME_TICKS_PER_ACTION < time),
            None => self.trace().position_by(time.ceil() as u64),
        }
    }

    /// Returns the game tick at which each step begins, if the lane's code takes time on its clock.
    fn step_times(&self) -> Option<&[u64]> {
        let run_script = || {
            if self.setup.running_clock() != Clock::GameTicks {
                return None;
            }
            let program = self.sorter.program(&self.field())?;
            Some(program.step_times(&self.field(), self.setup.series.seed, &self.token))
        };
        self.run.step_times.get_or_init(run_script).as_deref()
    }

    /// Returns the farm as it is when the step stops playing.
    fn farm_at_stop(&self) -> Farm {
        self.trace().farm_at(self.position(self.to))
    }

    fn row_now(&self) -> String {
        let farm = self.farm_at_stop();
        let y = self.extent().height() - 1;
        let size = |x| farm.cactus(Cell { x, y }).map_or(".".into(), |it| it.size.to_string());
        (0..self.extent().width()).map(size).collect::<Vec<_>>().join("\u{a0}")
    }

    /// Returns what the first drone would gather if it harvested when the step stops.
    fn harvest(&self) -> Harvest {
        let farm = self.farm_at_stop();
        let drone_cell = farm.drones().next().map(|(_, cell)| cell);
        farm.harvest_at(drone_cell.unwrap_or_default())
    }

    /// Counts the lines that are in order, among those that `counts` accepts.
    fn sorted_lines(&self, counts: fn(Line) -> bool) -> usize {
        let farm = self.farm_at_stop();
        farm.rows_and_columns().filter(|&line| counts(line) && farm.disorder_in(line) == 0).count()
    }

    /// Writes the factor by which the ticks grow when the field's width doubles. A field that is
    /// written out has no wider form, so random fields stand in at both widths.
    fn growth(&self) -> String {
        let wider =
            Extent::clamped(self.extent().width().saturating_mul(2), self.extent().height());
        let ticks_at = |extent| self.sort(&self.setup.series.resized(extent)).tally().ticks;
        format!("{:.1}", ticks_at(wider) as f64 / ticks_at(self.extent()).max(1) as f64)
    }

    /// Writes the mean ticks over the trials. The planner gets its least effort, to keep that
    /// quick.
    fn mean(&self) -> String {
        let sorter = self.sorter.clone().with_effort(Effort::MIN);
        let progress = Progress::with_token(self.token.clone());
        let sort = |field: Field, seed| {
            let (trace, _) =
                sorter.attempt(&field.with_reach(self.setup.reach), seed, &progress.token);
            Ok::<_, ()>(trace)
        };
        let trials = self.setup.series.run(self.setup.trials, &progress, sort).unwrap_or_default();
        format_count(Summary::of(&trials).mean_ticks.round() as u64)
    }
}
