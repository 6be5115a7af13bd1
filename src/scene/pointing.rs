//! What a step points at: the keys `point`, `label` and `dim`.

use super::{Phrase, Step, Subject, Target, writing::StepTable};
use crate::{
    files::toml::{ReadResult, Table, Value},
    message::message,
    progress::ProgressToken,
};
use serde::{Deserialize, Serialize};

/// A step may point at this many things, since more could not be told apart.
pub(super) const MOST_TARGETS: usize = 64;

/// The things that a step draws attention to, and how it marks them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pointing {
    pub(crate) targets: Vec<Target>,
    /// The words at an arrow to the first target. If they are empty, the arrow is drawn alone.
    pub(crate) label: Option<Phrase>,
    /// Whether the rest of the picture is dimmed.
    pub(crate) dims: bool,
}

impl Pointing {
    /// Reads `point` and `dim`. The caller has already read `label`, as one of the step's phrases.
    pub(super) fn read(
        table: &Table,
        subject: Option<&Subject>,
        label: Option<Phrase>,
    ) -> ReadResult<Option<Self>> {
        let Some(targets) = table.read("point", |value| read_targets(value, subject))? else {
            for key in ["label", "dim"] {
                table.forbid(key, message!("scene-needs-point", key))?;
            }
            return Ok(None);
        };
        let dims = table.read("dim", Value::boolean)?.unwrap_or(true);
        Ok(Some(Self { targets, label, dims }))
    }

    pub(super) fn write(&self, table: &mut StepTable) {
        table.set("point", Vec::from_iter(self.targets.iter().map(Target::to_string)));
        table.set_if_some("label", self.label.as_ref());
        table.set_unless("dim", self.dims, true);
    }

    /// Whether the pointing makes sense only once the step has played, because a target is named.
    pub(crate) fn waits_for_end(&self) -> bool {
        self.targets.iter().any(|target| matches!(target, Target::Named(_)))
    }
}

/// Reads one target, or a list of them.
pub(super) fn read_targets(value: Value, subject: Option<&Subject>) -> ReadResult<Vec<Target>> {
    let known = subject.map(|subject| subject.setup.target_limits()).unwrap_or_default();
    let values = value.list().unwrap_or_else(|_| vec![value]);
    if !(1..=MOST_TARGETS).contains(&values.len()) {
        return Err(value.mistake(message!("scene-list-length", least = 1u8, most = MOST_TARGETS)));
    }
    let target = |value: Value| {
        known.parse(value.text()?).ok_or_else(|| {
            let examples = known.examples();
            if examples.is_empty() {
                value.mistake(message!("scene-no-targets"))
            } else {
                value.mistake(message!("scene-target", examples))
            }
        })
    };
    values.into_iter().map(target).collect()
}

impl Step {
    /// Returns `targets`, with each named one replaced by the cells that it stands for.
    pub(super) fn resolve_targets(&self, targets: &[Target], token: &ProgressToken) -> Vec<Target> {
        let found = |&target: &Target| match (target, &self.subject) {
            (Target::Named(name), Some(subject)) => subject.setup.cells(name, self.to, token),
            _ => vec![target],
        };
        targets.iter().flat_map(found).collect()
    }
}
