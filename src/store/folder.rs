//! Changes to the data folder, each made under a lock and each whole or not at all.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

pub(super) const LOCK_FILE: &str = "saves.lock";
/// One name serves every write, thanks to the lock, so kills leave no heap of them.
pub(super) const UNFINISHED_FILE: &str = "unfinished.tmp";

const LOCK_PAUSE: Duration = Duration::from_millis(10);
/// A window that is frozen while it holds the lock must not freeze this one.
const LOCK_TRIES: u32 = 300;

/// The folder, with other windows kept out until this is dropped or the process ends.
pub(super) struct LockedFolder<'a> {
    path: &'a Path,
    _lock: File,
}

impl<'a> LockedFolder<'a> {
    pub(super) fn enter(path: &'a Path) -> io::Result<Self> {
        fs::create_dir_all(path)?;
        let lock = File::create(path.join(LOCK_FILE))?;
        for _ in 0..LOCK_TRIES {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
                // Some network drives have no locks, and saving without beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self { path, _lock: lock }),
            }
        }
        Err(ErrorKind::ResourceBusy.into())
    }

    /// On an error, or a kill before the end, `file` is as it was.
    pub(super) fn replace(&self, file: &Path, text: &str) -> io::Result<()> {
        let unfinished = self.path.join(UNFINISHED_FILE);
        let written = write_through(&unfinished, text).and_then(|()| fs::rename(&unfinished, file));
        if written.is_ok() {
            // Makes the new name outlast a power cut, on the platforms that can open a folder.
            File::open(self.path).and_then(|folder| folder.sync_all()).ok();
        } else {
            fs::remove_file(&unfinished).ok();
        }
        written
    }

    /// Moves `file` to a name that nothing else has.
    pub(super) fn set_aside(&self, file: &Path) -> io::Result<PathBuf> {
        let mut names =
            (1..=u32::MAX).map(|number| file.with_extension(format!("damaged-{number}.json")));
        let free = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(file, &free).map(|()| free)
    }
}

fn write_through(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}
