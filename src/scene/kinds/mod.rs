//! The kinds of subject that a step can show.
//!
//! A kind is one module with a [`Kind`] (its keys, and how to read them) and a type that implements
//! [`Setup`] (everything else). One line in [`KINDS`] registers it.

pub(super) mod board;
pub(super) mod field;
#[cfg(test)]
mod tests;

use super::{
    Landing, Moment, PreparedStep, Step, Target,
    pacing::Pacing,
    pointing::Targets,
    reading::{Checked, Context, Table},
    writing::{ScriptTable, StepTable},
};
use crate::{language::Language, message::Message, progress::ProgressToken};
use std::{any::Any, fmt::Debug, sync::Arc};

pub(super) const KINDS: &[Kind] = &[
    board::KIND,
    field::KIND,
    #[cfg(test)]
    tests::KIND,
];

pub(super) struct Kind {
    /// What error messages call it.
    pub(super) name: fn() -> Message,
    /// Kinds may share a key, unless its role is [`Role::Subject`].
    pub(super) keys: &'static [(&'static str, Role)],
    /// The table has exactly one subject key, no key of another kind, and the inherited keys.
    pub(super) read: fn(&Table, &mut Context) -> Checked<Subject>,
}

/// What a key does to a step. A step that names no subject inherits all but [`Self::ThisStep`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Names a new subject, so that the step inherits nothing.
    Subject,
    /// Changes what is run, so that the step plays from the start.
    Run,
    /// Like [`Self::Run`], and says what the lanes are.
    Lanes,
    /// Like [`Self::View`], but is not inherited by a step with other lanes.
    LaneLooks,
    /// Changes only how the run is shown, so that the step plays on.
    View,
    /// Like [`Self::View`], for one step only.
    ThisStep,
}

/// What one kind of step shows, with all its settings.
pub(super) trait Setup: Any + Debug + Send + Sync {
    /// Sets the keys that [`Kind::read`] reads.
    fn write(&self, table: &mut StepTable, scripts: &mut ScriptTable) -> Result<(), Message>;

    /// One example of each [`Moment::Named`] and [`Moment::Numbered`] that `from` and `to` accept.
    fn moments(&self) -> &'static [Moment] {
        &[]
    }

    /// Whether a caption may have `{name}`. It must be quick, so it does not compute the figure.
    fn check_figure(&self, name: &str) -> Result<(), Message>;

    /// For a figure that can be longer than a number: a text about as long, found quickly.
    fn sample_of_figure(&self, _name: &str) -> Option<String> {
        None
    }

    /// Where a step's `from` and `to` fall. Without this, they get no notes.
    fn landings(&self, _moments: [Moment; 2]) -> Option<[Landing; 2]> {
        None
    }

    /// What `point` and `click` accept.
    fn targets(&self) -> Targets {
        Targets::default()
    }

    /// The cells that one of those targets' names stands for, at a moment.
    fn cells(&self, _name: &str, _at: Moment, _token: &ProgressToken) -> Vec<Target> {
        Vec::new()
    }

    /// What to open in its place for someone who wants to try it, played only up to `until`.
    fn to_try(&self, _until: Option<Moment>) -> Option<Subject> {
        None
    }

    /// See [`Step::prepare`].
    fn prepare(&self, step: &Step, token: &ProgressToken) -> PreparedStep;

    /// How a video plays `length` actions.
    fn pacing(&self, length: f64, has_caption: bool) -> Pacing;

    /// The title of a scene that shows only this.
    fn title(&self, language: Language) -> String;
}

/// The setup of any kind of step.
#[derive(Clone, Debug)]
pub(crate) struct Subject(pub(super) Arc<dyn Setup>);

impl<T: Setup> From<T> for Subject {
    fn from(setup: T) -> Self {
        Self(Arc::new(setup))
    }
}

impl Subject {
    /// The setup, if it is a `T`.
    pub(crate) fn get<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub(crate) fn title(&self, language: Language) -> String {
        self.0.title(language)
    }
}

impl Kind {
    pub(super) fn role_of(&self, key: &str) -> Option<Role> {
        self.keys.iter().find(|(name, _)| *name == key).map(|&(_, role)| role)
    }
}
