//! A step that shows a cactus field, sorted by one strategy or by several in a race.

mod farm_figures;
mod figures;
mod grid;
mod keys;
mod positions;
mod trials;
mod view;

use super::{Setup, Subject};
use crate::{
    farm::{
        Field, Reach,
        planner::Effort,
        trials::{Series, Source},
    },
    language::Language,
    message::{Message, catalogue, message},
    progress::ProgressToken,
    scene::{
        LaneLooks, MOST_LANES, Moment, PreparedStep, RunPosition, Step, Target,
        pacing::Pacing,
        target::TargetLimits,
        writing::{ScriptTable, StepTable},
    },
    script::{Rules, Sorter},
};
pub(super) use figures::SortedLanes;
pub(crate) use grid::Grid;
pub(super) use keys::KIND;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
pub(crate) use trials::{Results, TrialResults};
pub(crate) use view::{FarmPart, FarmView};

/// The word for the moment at which the first lane has sorted its rows.
const ROWS: &str = "rows";
/// The word in a moment such as `pass 2`, at which the first lane has ended its second pass.
const PASS: &str = "pass";

/// The settings of a step that shows a field: which field, who sorts it, and how that is shown.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FarmSetup {
    pub(crate) series: Series,
    pub(crate) reach: Reach,
    /// The columns, if the lanes form a grid. `series` and `reach` are then those of the first.
    pub(crate) grid: Option<Grid>,
    /// What sorts each lane, or each row of a grid. A race has one to [`MOST_LANES`] of them.
    pub(crate) sorters: Vec<Sorter>,
    pub(crate) looks: LaneLooks,
    /// If this is set, the scripts farm from bare grass and the field is not used. There may then
    /// be several lanes only in [`FarmView::Trials`].
    pub(crate) rules: Option<Rules>,
    pub(crate) clock: Clock,
    pub(crate) view: FarmView,
    /// The image file that the cacti form once they are sorted, in [`FarmView::Colours`].
    pub(crate) picture: Option<PathBuf>,
    /// The parts that are left out of the picture.
    pub(crate) hidden: Vec<FarmPart>,
    /// Whether to harvest at the end of the step, sorted or not.
    pub(crate) harvest: bool,
    /// How many cells across to show around the drone.
    pub(crate) follow: Option<u8>,
    /// How many fields a mean or a spread is taken over.
    pub(crate) trials: u32,
}

/// The unit in which a run is timed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Clock {
    /// Each move or swap counts as one, and all else is free.
    #[default]
    Ticks,
    /// Time is counted as in The Farmer Was Replaced, where running code takes time too.
    GameTicks,
}

impl Setup for FarmSetup {
    fn write(&self, table: &mut StepTable, scripts: &mut ScriptTable) -> Result<(), Message> {
        keys::write(self, table, scripts)
    }

    /// Only a built-in strategy records its passes, and it counts them in ticks.
    fn moments(&self) -> &'static [Moment] {
        match (self.sorters.first(), self.clock) {
            (Some(Sorter::BuiltIn(_)), Clock::Ticks) => {
                &[Moment::Named(ROWS), Moment::Numbered(PASS, 1)]
            }
            _ => &[],
        }
    }

    fn check_figure(&self, name: &str) -> Result<(), Message> {
        match self.rules {
            Some(_) => farm_figures::check(name, self),
            None => figures::find_lane_figure(name, self).map(drop),
        }
    }

    fn lanes(&self, language: Language) -> Vec<super::NamedLane> {
        let named = |(lane, sorter): (usize, &Sorter)| super::NamedLane {
            key: sorter.short_name().into(),
            title: self.lane_name(lane, language),
        };
        self.sorters.iter().enumerate().map(named).collect()
    }

    fn sample_of_figure(&self, name: &str) -> Option<String> {
        let without_lane = name.rsplit('.').next()?.to_lowercase();
        let is_row = ["row", "row-now"].contains(&without_lane.as_str());
        is_row.then(|| figures::top_row(&self.series.field(0)))
    }

    fn positions_in_run(&self, moments: [Moment; 2]) -> Option<[RunPosition; 2]> {
        Some(positions::find(self, moments))
    }

    fn target_limits(&self) -> TargetLimits {
        let extent = self.series.extent();
        let lanes = (self.sorters.len() * self.column_count()) as u32;
        let shown = if self.view == FarmView::Code { self.sorters.first() } else { None };
        let code = shown.and_then(|sorter| sorter.program(&self.field()));
        let lines = code.map_or(0, |it| it.sources()[0].text.lines().count() as u32);
        let rows = extent.height().into();
        let columns = extent.width().into();
        if self.view == FarmView::Trials {
            TargetLimits { lanes, ..TargetLimits::default() }
        } else if let Some(farm_extent) = self.rules.map(Rules::extent) {
            let rows = farm_extent.height().into();
            let columns = farm_extent.width().into();
            TargetLimits { rows, columns, lanes, lines, ..TargetLimits::default() }
        } else {
            TargetLimits { rows, columns, lanes, lines, names: &figures::CELL_NAMES }
        }
    }

    fn cells(&self, name: &str, at: Moment, token: &ProgressToken) -> Vec<Target> {
        figures::cells(self, name, at, token)
    }

    /// No other screen shows a grid, so the race of its first column is tried.
    fn subject_to_try(&self, _until: Option<Moment>) -> Option<Subject> {
        self.grid.as_ref()?;
        let sorters = self.sorters.iter().take(MOST_LANES).cloned().collect();
        Some(Self { grid: None, sorters, looks: LaneLooks::default(), ..self.clone() }.into())
    }

    fn has_own_screen(&self) -> bool {
        self.grid.is_none()
    }

    fn prepare(&self, step: &Step, token: &ProgressToken) -> PreparedStep {
        figures::prepare(self, step, token)
    }

    fn pacing(&self, length: f64, has_caption: bool) -> Pacing {
        // The hold is long enough for the harvest, and then to read the results.
        let hold = if has_caption { 4.0 } else { 4.5 };
        Pacing { slow_speed: 5.0, longest_run: 3.0 + 4.0 * length.max(1.0).log10(), hold }
    }

    fn title(&self, language: Language) -> String {
        let names: Vec<_> =
            (0..self.sorters.len()).map(|lane| self.lane_name(lane, language)).collect();
        let title = match &names[..] {
            _ if self.grid.as_ref().is_some_and(|grid| grid.reaches.len() > 1) => {
                message!("title-grid-of-reaches")
            }
            _ if self.column_count() > 1 => message!("title-grid"),
            [name] => message!("title-sort", name),
            [one, other] => message!("title-duel", one, other),
            _ => message!("title-race", lanes = names.len()),
        };
        title.say(language)
    }
}

impl FarmSetup {
    pub(crate) const USUAL_TRIALS: u32 = 200;

    pub(crate) fn new(series: Series, sorters: Vec<Sorter>) -> Self {
        Self {
            reach: if let Source::Given(field) = &series.source {
                field.reach()
            } else {
                Reach::default()
            },
            series,
            grid: None,
            sorters,
            looks: LaneLooks::default(),
            rules: None,
            clock: Clock::default(),
            view: FarmView::default(),
            picture: None,
            hidden: Vec::new(),
            harvest: false,
            follow: None,
            trials: Self::USUAL_TRIALS,
        }
    }

    /// Returns the field that the lanes start from, with the setup's reach.
    pub(crate) fn field(&self) -> Field {
        self.series.field(0).with_reach(self.reach)
    }

    /// The clock that the lanes run on. A lone script that farms or spawns drones is always shown
    /// in the game's own time.
    pub(crate) fn running_clock(&self) -> Clock {
        match &self.sorters[..] {
            [Sorter::Script(program)] if self.rules.is_some() || program.spawns_drones() => {
                Clock::GameTicks
            }
            _ => self.clock,
        }
    }

    /// Returns the name that the scene gives this lane, or else the title of its sorter.
    pub(crate) fn lane_name(&self, lane: usize, language: Language) -> String {
        let usual = || self.sorters.get(lane).map(|sorter| sorter.title(language));
        self.looks.name(lane, language).or_else(usual).unwrap_or_default()
    }

    /// Splits a figure's name into the index of its lane and the figure's own name.
    /// `cocktail.ticks` names a lane, and a bare `ticks` means the first lane.
    fn find_lane<'a>(&self, name: &'a str) -> Result<(usize, &'a str), Message> {
        let Some((lane, name)) = name.rsplit_once('.') else { return Ok((0, name)) };
        let lanes = || self.sorters.iter().map(Sorter::short_name);
        let wanted = [lane.to_lowercase(), format!("{}.py", lane.to_lowercase())];
        let index = lanes().position(|known| wanted.contains(&known.to_lowercase()));
        let unknown =
            || message!("scene-lane", lane, lanes = lanes().collect::<Vec<_>>().join(", "));
        Ok((index.ok_or_else(unknown)?, name))
    }

    /// Returns the planner's effort, if the planner has a lane.
    pub(crate) fn effort(&self) -> Option<Effort> {
        self.sorters.iter().find_map(Sorter::effort)
    }

    pub(crate) fn set_effort(&mut self, effort: Effort) {
        self.sorters = self.sorters.drain(..).map(|sorter| sorter.with_effort(effort)).collect();
    }
}

impl Sorter {
    /// Returns the name to show: a strategy's name in that language, or a script's file name.
    pub(crate) fn title(&self, language: Language) -> String {
        if self.is_script() {
            return self.short_name().into();
        }
        catalogue::look_up(language, &format!("strategy-{}", self.name()), &Default::default())
    }
}
