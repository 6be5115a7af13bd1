//! What the player is told about the saves.

use super::locked;
use std::{
    io,
    path::PathBuf,
    sync::{Arc, Mutex},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoreNotice {
    Damaged {
        file: PathBuf,
        /// `None` if the folder would not let it be renamed, so that it stays where it is.
        set_aside_as: Option<PathBuf>,
        /// If not, the document starts afresh.
        good_copy_used: bool,
    },
    /// The file is left alone, and so changes to its document are not saved.
    NewerVersion { file: PathBuf },
    /// As for a newer version, until the file can be read again.
    CannotRead { file: PathBuf, cause: io::ErrorKind },
    /// Play goes on, and the save is tried again every two seconds.
    CannotWrite { folder: PathBuf, cause: io::ErrorKind },
}

/// A handle on the notices of one store, each of which is given once.
#[derive(Clone, Default)]
pub(super) struct Notices(Arc<Mutex<Log>>);

#[derive(Default)]
struct Log {
    all: Vec<StoreNotice>,
    taken: usize,
}

impl Notices {
    pub(super) fn give(&self, notice: StoreNotice) {
        let is_about_writing = |notice: &_| matches!(notice, StoreNotice::CannotWrite { .. });
        let repeats =
            |given| given == &notice || is_about_writing(given) && is_about_writing(&notice);
        let mut log = locked(&self.0);
        if !log.all.iter().any(repeats) {
            log.all.push(notice);
        }
    }

    pub(super) fn take(&self) -> Vec<StoreNotice> {
        let mut log = locked(&self.0);
        let new = log.all[log.taken..].to_vec();
        log.taken = log.all.len();
        new
    }
}
