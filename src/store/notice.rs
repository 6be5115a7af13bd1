//! Notices that tell the player of problems with the saves.

use super::locked;
use std::{
    io,
    path::PathBuf,
    sync::{Arc, Mutex},
};

/// A problem with the saves that the player should hear about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoreNotice {
    /// A file was cut short or corrupted.
    Damaged {
        file: PathBuf,
        /// The damaged file's new name. `None` if it could not be renamed.
        set_aside_as: Option<PathBuf>,
        /// If false, neither copy was usable and the document starts from its default.
        good_copy_used: bool,
    },
    /// A later release wrote the file. It is left alone, so changes to its document are not saved.
    NewerVersion { file: PathBuf },
    /// A file cannot be read. It is left alone, and its document is not saved, until it can be.
    CannotRead { file: PathBuf, cause: io::ErrorKind },
    /// A save failed. Play goes on, and the save is tried again every two seconds.
    CannotWrite { folder: PathBuf, cause: io::ErrorKind },
}

/// A shared log of one store's notices. It ignores repeats, so that retries do not nag.
#[derive(Clone, Default)]
pub(super) struct Notices(Arc<Mutex<Log>>);

/// The notices so far, from the oldest.
#[derive(Default)]
struct Log {
    all: Vec<StoreNotice>,
    /// How many of them have been handed to the window.
    taken: usize,
}

impl Notices {
    /// Adds `notice` unless it is a repeat. All failures to write count as the same notice.
    pub(super) fn add(&self, notice: StoreNotice) {
        let is_about_writing = |notice: &_| matches!(notice, StoreNotice::CannotWrite { .. });
        let repeats =
            |earlier| earlier == &notice || is_about_writing(earlier) && is_about_writing(&notice);
        let mut log = locked(&self.0);
        if !log.all.iter().any(repeats) {
            log.all.push(notice);
        }
    }

    /// Lets the notices that have been taken be added again.
    pub(super) fn forget_taken(&self) {
        let mut log = locked(&self.0);
        let taken = std::mem::take(&mut log.taken);
        log.all.drain(..taken);
    }

    /// Returns the notices that have not been taken yet.
    pub(super) fn take(&self) -> Vec<StoreNotice> {
        let mut log = locked(&self.0);
        let new = log.all[log.taken..].to_vec();
        log.taken = log.all.len();
        new
    }
}
