//! All of the store's access to the file system.

use crate::{files::atomic::Target, threads};
use std::{
    env,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::Duration,
};

/// Whether each save is written before it returns, and not by a background thread.
pub(in crate::store) const WRITES_AT_ONCE: bool = false;

pub(in crate::store) const LOCK_FILE: &str = "saves.lock";
/// The lock lets every write use this one temporary name, so kills leave no pile of such files.
pub(in crate::store) const UNFINISHED_FILE: &str = "unfinished.tmp";

const LOCK_PAUSE: Duration = Duration::from_millis(10);
/// The tries are limited, so that a window that freezes while it holds the lock does not freeze
/// this one.
const LOCK_TRIES: u32 = 300;

/// Returns `TILEFARM_DATA_DIR`, or else the platform's data folder. `None` if there is no home.
pub(crate) fn data_folder() -> Option<PathBuf> {
    let chosen = env::var_os("TILEFARM_DATA_DIR").filter(|folder| !folder.is_empty());
    if let Some(folder) = chosen {
        return Some(folder.into());
    }
    let project = directories::ProjectDirs::from("", "", "tilefarm")?;
    Some(project.data_local_dir().to_owned())
}

/// Reads a save file. That needs no lock, because files are only ever replaced whole.
pub(in crate::store) fn read(file: &Path) -> io::Result<Vec<u8>> {
    fs::read(file)
}

/// Returns why a write that was accepted has failed since. A file system reports failures at once.
pub(in crate::store) fn late_error() -> Option<io::Error> {
    None
}

/// Whether the saves may be erased without the player's asking, as a browser's can.
pub(crate) fn saves_may_be_erased() -> bool {
    false
}

/// The right to change the data folder. Other windows wait until it is dropped or the process ends.
pub(in crate::store) struct Lock {
    _file: File,
}

impl Lock {
    /// Waits for the lock on `folder`, and creates the folder if it is missing.
    pub(in crate::store) fn acquire(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let file = File::create(folder.join(LOCK_FILE))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => threads::sleep(LOCK_PAUSE),
                // Some network drives have no locks. Saving unlocked is better than not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self { _file: file }),
            }
        }
        Err(ErrorKind::ResourceBusy.into())
    }

    /// Replaces `file` atomically: after an error or a kill it is as it was.
    pub(in crate::store) fn write(&self, file: &Path, text: &str) -> io::Result<()> {
        let target = Target::new(file)?;
        target.write(&target.folder().join(UNFINISHED_FILE), text.as_bytes())
    }

    /// Renames a damaged `file` to an unused name, and returns that.
    pub(in crate::store) fn set_aside(&self, file: &Path) -> io::Result<PathBuf> {
        let mut names =
            (1..=u32::MAX).map(|number| file.with_extension(format!("damaged-{number}.json")));
        let free = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(file, &free)?;
        Ok(free)
    }
}
