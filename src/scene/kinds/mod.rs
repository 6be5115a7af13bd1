//! The kinds of subject that a step can show.
//!
//! A kind is one module with a [`Kind`] (its keys, and how to read them) and a type that implements
//! [`Setup`] (everything else). One line in [`KINDS`] registers it, and `content` lists its types.

pub(super) mod board;
mod content;
pub(super) mod field;
#[cfg(test)]
mod tests;

use super::{
    Moment, Phrase, PreparedStep, RunPosition, Step, Target,
    context::Context,
    pacing::Pacing,
    target::TargetLimits,
    writing::{ScriptTable, StepTable},
};
use crate::{
    files::toml::{ReadResult, Table},
    language::Language,
    message::{Message, message},
    progress::ProgressToken,
};
pub(super) use content::Content;
use std::{any::Any, fmt::Debug, sync::Arc};

/// Every kind of subject that a scene may have.
pub(super) const KINDS: &[Kind] = &[
    board::KIND,
    field::KIND,
    #[cfg(test)]
    tests::KIND,
];

/// How one kind of subject, such as a board, is recognised in a step's table and read from it.
pub(super) struct Kind {
    /// Returns what error messages call this kind.
    pub(super) name: fn() -> Message,
    /// The keys that its steps may have. Kinds may share a key, unless its role is
    /// [`Role::Subject`].
    pub(super) keys: &'static [(&'static str, Role)],
    /// Reads a step's subject. The table has exactly one subject key and no key of another kind,
    /// and the inherited keys have been added to it.
    pub(super) read: fn(&Table, &mut Context) -> ReadResult<Subject>,
}

/// What a key does to a step. A step that names no subject inherits all but [`Self::ThisStep`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Names a new subject, so that the step inherits nothing.
    Subject,
    /// Changes what is run, so that the step plays from the start.
    Run,
    /// Says what the lanes are. As with [`Self::Run`], the step plays from the start.
    Lanes,
    /// Names or colours the lanes. The step plays on, and a step with other lanes does not inherit
    /// it.
    LaneLooks,
    /// Changes only how the run is shown, so that the step plays on.
    View,
    /// Changes how this one step is shown. The step plays on, and no other inherits it.
    ThisStep,
}

/// What one kind of step shows, with all its settings.
pub(super) trait Setup: Any + Debug + Send + Sync {
    /// Sets the keys that [`Kind::read`] reads.
    fn write(&self, table: &mut StepTable, scripts: &mut ScriptTable) -> Result<(), Message>;

    /// Returns one example of each [`Moment::Named`] and [`Moment::Numbered`] that `from` and `to`
    /// accept.
    fn moments(&self) -> &'static [Moment] {
        &[]
    }

    /// Fails unless a caption may have `{name}`. It must be quick, so it does not compute the
    /// figure.
    fn check_figure(&self, name: &str) -> Result<(), Message>;

    /// Returns the lanes that a figure may name.
    fn lanes(&self, _language: Language) -> Vec<NamedLane> {
        Vec::new()
    }

    /// Quickly returns a text about as long as the figure, if that can be longer than a number.
    fn sample_of_figure(&self, _name: &str) -> Option<String> {
        None
    }

    /// Returns where a step's `from` and `to` fall. If a kind returns `None`, they get no notes.
    fn positions_in_run(&self, _moments: [Moment; 2]) -> Option<[RunPosition; 2]> {
        None
    }

    /// Returns what `point` and `click` accept.
    fn target_limits(&self) -> TargetLimits {
        TargetLimits::default()
    }

    /// Returns the cells that a named target, such as `largest`, stands for at a moment.
    fn cells(&self, _name: &str, _at: Moment, _token: &ProgressToken) -> Vec<Target> {
        Vec::new()
    }

    /// Returns what to open for someone who wants to try the step, played only up to `until`.
    /// `None` means that this setup is opened as it is.
    fn subject_to_try(&self, _until: Option<Moment>) -> Option<Subject> {
        None
    }

    /// Whether some screen can open this outside a scene.
    fn has_own_screen(&self) -> bool {
        true
    }

    /// Does the part of [`Step::prepare`] that depends on the kind.
    fn prepare(&self, step: &Step, token: &ProgressToken) -> PreparedStep;

    /// Returns how a video plays `length` actions.
    fn pacing(&self, length: f64, has_caption: bool) -> Pacing;

    /// Returns the title of a scene that shows only this.
    fn title(&self, language: Language) -> String;
}

/// A lane, as a figure names it and as the player reads it.
pub(super) struct NamedLane {
    pub(super) key: String,
    pub(super) title: String,
}

/// What a step shows, whichever kind that is.
#[derive(Clone, Debug)]
pub(crate) struct Subject {
    pub(super) setup: Arc<dyn Setup>,
}

impl<T: Setup> From<T> for Subject {
    fn from(setup: T) -> Self {
        Self { setup: Arc::new(setup) }
    }
}

impl Subject {
    /// Returns the setup, if it is a `T`.
    pub(crate) fn get<T: Any>(&self) -> Option<&T> {
        (&*self.setup as &dyn Any).downcast_ref()
    }

    pub(crate) fn title(&self, language: Language) -> String {
        self.setup.title(language)
    }
}

/// Returns each key that names a new subject, with its kind.
pub(super) fn subject_keys() -> impl Iterator<Item = (&'static str, &'static Kind)> {
    KINDS.iter().flat_map(|kind| {
        let keys = kind.keys.iter().filter(|(_, role)| *role == Role::Subject);
        keys.map(move |&(key, _)| (key, kind))
    })
}

/// Fails unless `subject` has each figure that `phrase` names.
pub(super) fn check_figures(phrase: &Phrase, subject: Option<&Subject>) -> Result<(), Message> {
    phrase.figures().try_for_each(|name| match subject {
        Some(subject) => subject.setup.check_figure(name),
        None => Err(message!("scene-figure-without-subject", name)),
    })
}

impl Kind {
    pub(super) fn role_of(&self, key: &str) -> Option<Role> {
        self.keys.iter().find(|(name, _)| *name == key).map(|&(_, role)| role)
    }
}
