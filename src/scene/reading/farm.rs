//! A step that shows a field.

use super::{
    Reader,
    values::{Checked, grid, named, none_of, parsed, refuse, seed, within},
};
use crate::{
    farm::{
        Extent, Strategy,
        planner::Effort,
        trials::{Series, Source},
    },
    files,
    message::{Explain, message},
    scene::{
        FarmSetup, FarmView, MOST_LANES,
        file::{Loose, StepFile, place},
    },
    script::Sorter,
};
use toml::Spanned;

impl Reader<'_> {
    pub(super) fn farm(&self, keys: &StepFile) -> Checked<FarmSetup> {
        none_of(&[place(&keys.slides), place(&keys.moves)], message!("scene-key-of-board"))?;
        let source = match &keys.field {
            Some(rows) => {
                none_of(&[place(&keys.preset)], message!("scene-preset"))?;
                Source::Given(grid(rows, rows.get_ref(), files::read_field)?)
            }
            None => Source::Preset(
                parsed(&keys.preset, String::clone)?.unwrap_or_default(),
                parsed::<Extent, _>(&keys.size, Loose::text)?.unwrap_or_default(),
            ),
        };
        let series = Series { source, seed: seed(keys)? };
        let sorters = match &keys.strategies {
            None => vec![Sorter::BuiltIn(Strategy::default())],
            Some(names) if (1..=MOST_LANES).contains(&names.get_ref().len()) => {
                names.get_ref().iter().map(|name| self.sorter(name)).collect::<Checked<_>>()?
            }
            Some(names) => {
                return Err(refuse(names, message!("scene-strategies", most = MOST_LANES)));
            }
        };
        let view = named(&keys.show, &FarmView::ALL, FarmView::name)?;
        if view.needs_one_row() && series.extent().height() > 1 {
            none_of(&[place(&keys.show)], message!("scene-one-row"))?;
        }
        if !matches!(sorters[..], [Sorter::Script(_)])
            || !matches!(view, FarmView::Field | FarmView::Code)
        {
            none_of(&[place(&keys.rules)], message!("scene-rules"))?;
        }
        let effort = within(&keys.effort, Effort::MIN.get()..=Effort::MAX.get())?;
        let effort = effort.and_then(Effort::new).unwrap_or_default();
        let sorters = sorters.into_iter().map(|sorter| sorter.with_effort(effort)).collect();
        Ok(FarmSetup {
            rules: parsed(&keys.rules, String::clone)?,
            clock: keys.clock.as_ref().map(|clock| *clock.get_ref()).unwrap_or_default(),
            view,
            harvest: keys.harvest.as_ref().is_some_and(|harvest| *harvest.get_ref()),
            follow: within(&keys.follow, 2..=Extent::MAX_SIDE)?,
            trials: within(&keys.trials, 1..=10_000)?.unwrap_or(FarmSetup::USUAL_TRIALS),
            ..FarmSetup::new(series, sorters)
        })
    }

    fn sorter(&self, name: &Spanned<String>) -> Checked<Sorter> {
        match self.scripts.get(name.get_ref()) {
            Some(program) => Ok(Sorter::Script(program.clone())),
            None => name.get_ref().parse::<Sorter>().map_err(|error| refuse(name, error.message())),
        }
    }
}
