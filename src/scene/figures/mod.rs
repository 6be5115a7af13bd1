//! Runs the rules for a step: the numbers for its caption, and the stretch that it plays.

mod board;
mod field;

use super::{
    Moment, Phrase, Slides, Step, Subject,
    caption::{Part, parts},
};
use crate::{
    language::Language,
    message::{Explain, Message, message},
    names,
    tiles::{Game, solver::Solution},
};
pub(super) use board::top_row;
use board::{OF_A_BOARD, played};
use field::{LaneFacts, lane_figure};
use indicatif::HumanCount;
use std::collections::HashMap;

/// A step, worked out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Worked {
    figures: HashMap<String, String>,
    /// On the playhead's scale, where infinity is the end.
    pub(crate) stretch: (f64, f64),
    /// For a board: the game with its slides played, and the solver's answer if they are that.
    pub(crate) game: Option<(Game, Option<Solution>)>,
}

type Table<Facts> = &'static [(&'static str, fn(&Facts) -> String)];

fn count(count: impl TryInto<u64>) -> String {
    HumanCount(count.try_into().unwrap_or_default()).to_string()
}

fn look_up<Facts>(table: Table<Facts>, name: &str) -> Result<fn(&Facts) -> String, Message> {
    names::find("name-of-figure", name, table, |(name, _)| name)
        .map(|(_, figure)| figure)
        .map_err(|error| error.message())
}

/// Whether a step with this subject has such a figure, found without working it out.
pub(super) fn check(name: &str, subject: Option<&Subject>) -> Result<(), Message> {
    match subject {
        Some(Subject::Tiles(_)) => look_up(OF_A_BOARD, name).map(drop),
        Some(Subject::Farm(setup)) if setup.rules.is_none() => lane_figure(name, setup).map(drop),
        _ => Err(message!("scene-figure-without-subject", name)),
    }
}

impl Step {
    /// As slow as the searches and sorts that the step asks for.
    pub(crate) fn work_out(&self) -> Worked {
        let names = self.caption.iter().chain(&self.heading).flat_map(Phrase::figures);
        let mut worked = Worked::default();
        let mut fill = |figure: &dyn Fn(&str) -> Option<String>| {
            for name in names.clone() {
                worked
                    .figures
                    .entry(name.into())
                    .or_insert_with(|| figure(name).unwrap_or_default());
            }
        };
        match &self.subject {
            Some(Subject::Tiles(setup)) => {
                let turn = |moment| match moment {
                    Moment::Start => 0,
                    Moment::After(slides) => slides as usize,
                    _ => usize::MAX,
                };
                let facts = played(setup, turn(self.to));
                fill(&|name| Some(look_up(OF_A_BOARD, name).ok()?(&facts)));
                worked.stretch = (turn(self.from) as f64, turn(self.to) as f64);
                worked.game = Some((
                    facts.game,
                    facts.solution.into_inner().filter(|_| setup.slides == Slides::Best),
                ));
            }
            Some(Subject::Farm(setup)) => {
                let lane = |sorter| LaneFacts::new(setup, sorter, self.to);
                let lanes: Vec<_> = setup.sorters.iter().map(lane).collect();
                fill(&|name| {
                    lane_figure(name, setup).ok().map(|(lane, figure)| figure(&lanes[lane]))
                });
                worked.stretch = (lanes[0].time(self.from), lanes[0].time(self.to));
            }
            None => {}
        }
        worked
    }
}

impl Worked {
    pub(crate) fn fill_in(&self, phrase: &Phrase, language: Language) -> String {
        let text = |part| match part {
            Part::Words(words) => words,
            Part::Figure(name) => self.figures.get(name).map_or("", String::as_str),
        };
        parts(phrase.get(language)).into_iter().map(text).collect()
    }
}
