//! Runs the rules for a step, so that no number in a caption is typed in.

use super::{
    Phrase, Step, Target,
    kinds::Content,
    phrase::{Part, parts},
    plurals,
};
use crate::{
    language::Language,
    message::{Explain, Message},
    names,
    progress::ProgressToken,
};
use serde::{Deserialize, Serialize};
use std::{any::Any, collections::HashMap};

/// All that is needed to show a step, once its searches and sorts have run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct PreparedStep {
    /// The text of each figure at the step's end, by the figure's name.
    pub(super) figures: HashMap<String, String>,
    /// Where the playhead starts and stops. Any value past the end, even infinity, means the end.
    pub(crate) span: (f64, f64),
    /// What to put on screen. Its type depends on the kind of step.
    pub(super) content: Option<Content>,
    /// What it points at, with cells in place of names.
    pub(crate) targets: Vec<Target>,
    /// Why the step cannot be shown, if it cannot.
    pub(crate) problem: Option<Message>,
}

/// Whether the figure of this name changes as a step plays.
pub(super) fn follows_playhead(name: &str) -> bool {
    ["-now", "-so-far"].iter().any(|ending| name.to_lowercase().ends_with(ending))
}

impl Step {
    /// Runs the step's searches and sorts, which can be slow. If `token` is cancelled, it returns
    /// early with an incomplete result that should be dropped.
    pub(crate) fn prepare(&self, token: &ProgressToken) -> PreparedStep {
        let prepared = self.subject.as_ref().map(|subject| subject.setup.prepare(self, token));
        let targets =
            self.pointing.as_ref().map(|pointing| self.resolve_targets(&pointing.targets, token));
        PreparedStep { targets: targets.unwrap_or_default(), ..prepared.unwrap_or_default() }
    }

    /// Prepares the step only if its texts have figures to fill in, since the work may be a search.
    pub(crate) fn figures_only(&self, token: &ProgressToken) -> PreparedStep {
        let has_figures = self.figure_names().next().is_some();
        if has_figures { self.prepare(token) } else { PreparedStep::default() }
    }

    pub(super) fn figure_names(&self) -> impl Iterator<Item = &str> {
        let label = self.pointing.iter().flat_map(|pointing| &pointing.label);
        self.caption.iter().chain(&self.heading).chain(label).flat_map(Phrase::figures)
    }

    /// Calls `compute` once for each figure in its texts, until `token` is cancelled.
    pub(super) fn compute_figures(
        &self,
        token: &ProgressToken,
        compute: impl Fn(&str) -> Result<String, Message>,
    ) -> HashMap<String, String> {
        let mut figures = HashMap::new();
        for name in self.figure_names().take_while(|_| !token.should_stop()) {
            figures.entry(name.into()).or_insert_with(|| compute(name).unwrap_or_default());
        }
        figures
    }
}

impl PreparedStep {
    /// Returns what to put on screen, if it is a `T`.
    pub(crate) fn content<T: Any>(&self) -> Option<&T> {
        self.content.as_ref()?.as_any().downcast_ref()
    }

    /// Fills in the figures as they are at the step's end.
    pub(crate) fn fill_in(&self, phrase: &Phrase, language: Language) -> String {
        self.fill_in_at(phrase, language, None)
    }

    /// Fills in the figures. Those that follow the playhead are as they are after so many
    /// `actions`, and the others are as at the step's end.
    pub(crate) fn fill_in_at(
        &self,
        phrase: &Phrase,
        language: Language,
        actions: Option<u32>,
    ) -> String {
        let mut text = String::new();
        let mut follows_one = false;
        for part in parts(phrase.get(language)) {
            match part {
                Part::Words(words) if follows_one => {
                    text.push_str(&plurals::after_one(words));
                    follows_one = false;
                }
                Part::Words(words) => text.push_str(words),
                Part::Figure(name) => {
                    let figure = self.figure_at(name, actions);
                    follows_one = figure == "1";
                    text.push_str(&figure);
                }
            }
        }
        text
    }

    fn figure_at(&self, name: &str, actions: Option<u32>) -> String {
        let live = match (&self.content, actions) {
            (Some(content), Some(actions)) if follows_playhead(name) => {
                content.live_figure(name, actions).ok()
            }
            _ => None,
        };
        live.or_else(|| self.figures.get(name).cloned()).unwrap_or_default()
    }
}

/// A function that computes the text of one figure from a kind's `Facts`.
pub(super) type Figure<Facts> = fn(&Facts) -> String;

/// Looks up a figure by its name. The error suggests a name that is near.
pub(super) fn find_figure<Facts>(
    figures: &[(&'static str, Figure<Facts>)],
    name: &str,
) -> Result<Figure<Facts>, Message> {
    names::find("name-of-figure", name, figures, |(name, _)| name)
        .map(|(_, figure)| figure)
        .map_err(|error| error.message())
}

/// Formats `1048576` as `1,048,576`.
pub(super) fn format_count(count: impl TryInto<u64>) -> String {
    indicatif::HumanCount(count.try_into().unwrap_or_default()).to_string()
}
