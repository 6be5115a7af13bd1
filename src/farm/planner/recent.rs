//! The last few plans, so that a new lane or the next step of a lesson does not wait for them again.

use super::{Effort, plan};
use crate::{
    farm::{Field, Trace},
    progress::ProgressToken,
};
use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
};

const KEPT: usize = 4;

static RECENT: Mutex<VecDeque<(Field, Effort, Trace)>> = Mutex::new(VecDeque::new());

/// The same as [`plan`].
pub(crate) fn recall_or_plan(field: &Field, effort: Effort, token: &ProgressToken) -> Trace {
    let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((.., trace)) = recent().iter().find(|known| (&known.0, known.1) == (field, effort))
    {
        return trace.clone();
    }
    let trace = plan(field, effort, token);
    if !token.is_cancelled() {
        let mut recent = recent();
        recent.push_front((field.clone(), effort, trace.clone()));
        recent.truncate(KEPT);
    }
    trace
}
