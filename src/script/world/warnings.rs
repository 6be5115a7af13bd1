//! Queues the warnings that come up on the farm, until the run can give each a line.

use crate::{
    message::Message,
    script::warning::{WarningKind, WarningKindSet},
};

/// The warnings that the farm has raised in one run. Each kind is raised at most once.
#[derive(Default)]
pub(in crate::script) struct FarmWarnings {
    /// The kinds that have been raised or suppressed.
    seen: WarningKindSet,
    unreported: Vec<WarningKind>,
}

impl FarmWarnings {
    #[inline]
    pub(in crate::script) fn raise_if(&mut self, applies: bool, kind: WarningKind) {
        if applies && !self.seen.contains(kind) {
            self.seen.insert(kind);
            self.unreported.push(kind);
        }
    }

    /// Keeps a kind from being raised in this run.
    pub(in crate::script) fn suppress(&mut self, kind: WarningKind) {
        self.seen.insert(kind);
    }

    /// Takes the message of a warning that has been raised and not yet reported.
    #[inline]
    pub(in crate::script) fn next_unreported(&mut self) -> Option<Message> {
        self.unreported.pop().map(WarningKind::message)
    }
}
