//! The computed numbers that the lesson editor has in its menus. A teacher may type any other.

use crate::{
    language::Language,
    message::{Message, message},
    scene::Step,
};

/// A computed number that a menu offers.
pub(crate) struct OfferedFigure {
    /// What stands in the braces.
    pub(crate) name: String,
    pub(crate) meaning: Message,
    /// The name of its lane, if the step has several.
    pub(crate) lane: Option<String>,
}

fn meanings() -> [(&'static str, Message); 15] {
    [
        ("ticks", message!("figure-ticks")),
        ("swaps", message!("figure-swaps")),
        ("swaps-so-far", message!("figure-swaps-so-far")),
        ("comparisons", message!("figure-comparisons")),
        ("passes", message!("figure-passes")),
        ("disorder", message!("figure-disorder")),
        ("lower-bound", message!("figure-lower-bound")),
        ("harvest", message!("figure-harvest")),
        ("seconds", message!("figure-seconds")),
        ("largest", message!("figure-largest")),
        ("score", message!("figure-score")),
        ("slides", message!("figure-slides")),
        ("best", message!("figure-best")),
        ("sequences", message!("figure-sequences")),
        ("calls", message!("figure-calls")),
    ]
}

impl Step {
    /// Lists the commonest figures that its texts may name, lane by lane.
    pub(crate) fn offered_figures(&self, language: Language) -> Vec<OfferedFigure> {
        let Some(subject) = &self.subject else { return Vec::new() };
        let lanes = match subject.setup.lanes(language) {
            lanes if lanes.len() < 2 => vec![None],
            lanes => lanes.into_iter().map(Some).collect(),
        };
        let mut offered = Vec::new();
        for lane in lanes {
            for (figure, meaning) in meanings() {
                let name = match &lane {
                    Some(lane) => format!("{}.{figure}", lane.key),
                    None => figure.into(),
                };
                if subject.setup.check_figure(&name).is_ok() {
                    let lane = lane.as_ref().map(|lane| lane.title.clone());
                    offered.push(OfferedFigure { name, meaning, lane });
                }
            }
        }
        offered
    }
}
