//! Caches the last few plans, so that a new lane or a lesson's next step does not wait for them.

use super::{Effort, plan};
use crate::{
    farm::{Field, Trace},
    progress::ProgressToken,
};
use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
};

const CAPACITY: usize = 4;

static CACHE: Mutex<VecDeque<(Field, Effort, Trace)>> = Mutex::new(VecDeque::new());

/// Returns what [`plan`] does, from the cache if possible.
pub(crate) fn cached_plan(field: &Field, effort: Effort, token: &ProgressToken) -> Trace {
    let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((.., trace)) = cache().iter().find(|known| (&known.0, known.1) == (field, effort)) {
        return trace.clone();
    }
    let trace = plan(field, effort, token);
    if !token.is_cancelled() {
        let mut cache = cache();
        cache.push_front((field.clone(), effort, trace.clone()));
        cache.truncate(CAPACITY);
    }
    trace
}
