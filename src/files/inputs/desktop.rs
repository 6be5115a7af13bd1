//! The inputs as a list of paths, which are compared by the files that they lead to.

use same_file::Handle;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

fn remembered() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static PATHS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Notes that `path` is an input.
pub(crate) fn remember(path: &Path) {
    remembered().insert(path.to_owned());
}

/// Returns the input that `path` leads to, by any link or spelling. Standard input is `-`.
pub(crate) fn find(path: &Path) -> Option<PathBuf> {
    let file = identify(path)?;
    if Handle::stdin().is_ok_and(|input| input == file) {
        return Some("-".into());
    }
    remembered().iter().find(|input| identify(input).is_some_and(|input| input == file)).cloned()
}

/// Returns a handle that is equal for every path to the same ordinary file.
fn identify(path: &Path) -> Option<Handle> {
    // Opening a named pipe would wait for a writer.
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}
