//! A grid of lanes: a row for each strategy, and a column for each preset or reach.

use super::FarmSetup;
use crate::{
    farm::{Extent, Field, Preset, Reach, Strategy, trials::Source},
    language::Language,
    message::{Message, catalogue, message},
    scene::MOST_LANES,
    script::Sorter,
};
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

/// The most rows of a grid, which is enough for every built-in strategy.
pub(super) const MOST_ROWS: usize = Strategy::ALL.len();
/// The most cells of all lanes together. The largest race has as many.
const MOST_CELLS: usize = MOST_LANES * (Extent::MAX_SIDE as usize).pow(2);

/// The columns of a grid: each preset with each reach.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Grid {
    /// This is empty if the step's field is written out.
    pub(crate) presets: Vec<Preset>,
    pub(crate) reaches: Vec<Reach>,
}

impl Grid {
    /// Makes the columns. A preset or a reach that is named twice counts once.
    pub(crate) fn new(presets: Vec<Preset>, reaches: Vec<Reach>) -> Self {
        let presets = Vec::from_iter(IndexSet::<_>::from_iter(presets));
        let mut reaches = Vec::from_iter(IndexSet::<_>::from_iter(reaches));
        if reaches.is_empty() {
            reaches.push(Reach::default());
        }
        Self { presets, reaches }
    }

    /// Returns the preset and the reach of each column, from the left.
    fn columns(&self) -> Vec<(Option<Preset>, Reach)> {
        let mut presets = Vec::from_iter(self.presets.iter().copied().map(Some));
        if presets.is_empty() {
            presets.push(None);
        }
        let with_each_preset = |&reach| presets.iter().map(move |&preset| (preset, reach));
        self.reaches.iter().flat_map(with_each_preset).collect()
    }

    /// Returns each column's title, which names only what differs between the columns.
    pub(crate) fn titles(&self, language: Language) -> Vec<String> {
        let text = |id: String| catalogue::look_up(language, &id, &Default::default());
        let title = |(preset, reach): (Option<Preset>, Reach)| {
            let mut parts = Vec::new();
            if self.reaches.len() > 1 {
                parts.push(text(format!("reach-{}", reach.name())));
            }
            if let Some(preset) = preset
                && self.presets.len() > 1
            {
                parts.push(text(format!("preset-{}", preset.name())));
            }
            parts.join(" · ")
        };
        self.columns().into_iter().map(title).collect()
    }
}

impl FarmSetup {
    /// Lays the lanes out in `grid`, and takes the preset and the reach of its first column.
    pub(crate) fn in_grid(mut self, grid: Grid) -> Self {
        if let Some(&preset) = grid.presets.first() {
            self.series.source = Source::Preset(preset, self.series.extent());
        }
        Self { reach: grid.reaches[0], grid: Some(grid), ..self }
    }

    /// Returns the field of each column of lanes. Unless this is a grid, there is only one.
    pub(crate) fn column_fields(&self) -> Vec<Field> {
        let Some(grid) = &self.grid else { return vec![self.field()] };
        let field = |(preset, reach): (Option<Preset>, Reach)| {
            let generated = preset.map(|it| it.field(self.series.extent(), self.series.seed));
            generated.unwrap_or_else(|| self.field()).with_reach(reach)
        };
        grid.columns().into_iter().map(field).collect()
    }

    pub(crate) fn column_count(&self) -> usize {
        self.grid.as_ref().map_or(1, |grid| grid.columns().len())
    }

    /// Refuses lanes that cannot run: too many of them, or the planner with a crane.
    pub(crate) fn check_lanes(&self) -> Result<(), Message> {
        let reaches =
            self.grid.as_ref().map_or(std::slice::from_ref(&self.reach), |it| &it.reaches);
        for sorter in &self.sorters {
            reaches.iter().try_for_each(|&reach| sorter.check_reach(reach))?;
        }
        let most = if self.grid.is_some() { MOST_ROWS } else { MOST_LANES };
        if self.sorters.len() > most {
            return Err(message!("scene-strategies", most));
        }
        // A script or the planner takes a thread and much memory in each of its lanes.
        let costly = self.sorters.iter().filter(|it| !matches!(it, Sorter::BuiltIn(_))).count();
        if costly * self.column_count() > MOST_LANES {
            return Err(message!("scene-grid-scripts", most = MOST_LANES));
        }
        let cells = self.sorters.len() * self.column_count() * self.series.extent().area();
        if cells > MOST_CELLS {
            let [cells, most] = [cells, MOST_CELLS].map(|count| catalogue::grouped(count as u64));
            return Err(message!("scene-grid-cells", cells, most));
        }
        Ok(())
    }
}
