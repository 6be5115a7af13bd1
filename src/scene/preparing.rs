//! Runs the rules for a step, so that no number in a caption is typed in.

use super::{
    Phrase, Step,
    phrase::{Part, parts},
};
use crate::{
    language::Language,
    message::{Explain, Message},
    names,
    progress::ProgressToken,
};
use std::{any::Any, collections::HashMap, sync::Arc};

/// All that is needed to show a step.
#[derive(Clone, Debug, Default)]
pub(crate) struct PreparedStep {
    pub(super) figures: HashMap<String, String>,
    /// Where the playhead starts and stops. Any value past the end, even infinity, means the end.
    pub(crate) span: (f64, f64),
    pub(super) content: Option<Arc<dyn Any + Send + Sync>>,
}

impl Step {
    /// Runs the step's searches and sorts, which can be slow. If `token` is cancelled, it returns
    /// early with an incomplete result that should be dropped.
    pub(crate) fn prepare(&self, token: &ProgressToken) -> PreparedStep {
        self.subject.as_ref().map(|subject| subject.0.prepare(self, token)).unwrap_or_default()
    }

    /// Calls `compute` once for each figure in the heading and caption, until `token` is cancelled.
    pub(super) fn compute_figures(
        &self,
        token: &ProgressToken,
        compute: impl Fn(&str) -> Result<String, Message>,
    ) -> HashMap<String, String> {
        let names = self.caption.iter().chain(&self.heading).flat_map(Phrase::figures);
        let mut figures = HashMap::new();
        for name in names.take_while(|_| !token.should_stop()) {
            figures.entry(name.into()).or_insert_with(|| compute(name).unwrap_or_default());
        }
        figures
    }
}

impl PreparedStep {
    /// What to put on screen, if it is a `T`.
    pub(crate) fn content<T: Any>(&self) -> Option<&T> {
        self.content.as_deref()?.downcast_ref()
    }

    pub(crate) fn fill_in(&self, phrase: &Phrase, language: Language) -> String {
        let text = |part| match part {
            Part::Words(words) => words,
            Part::Figure(name) => self.figures.get(name).map_or("", String::as_str),
        };
        parts(phrase.get(language)).into_iter().map(text).collect()
    }
}

/// Computes the text of one figure from a kind's `Facts`.
pub(super) type Figure<Facts> = fn(&Facts) -> String;

pub(super) fn find_figure<Facts>(
    figures: &[(&'static str, Figure<Facts>)],
    name: &str,
) -> Result<Figure<Facts>, Message> {
    names::find("name-of-figure", name, figures, |(name, _)| name)
        .map(|(_, figure)| figure)
        .map_err(|error| error.message())
}

/// `1048576` as `1,048,576`.
pub(super) fn count(count: impl TryInto<u64>) -> String {
    indicatif::HumanCount(count.try_into().unwrap_or_default()).to_string()
}
