//! Each save file as one item of IndexedDB. `desktop.rs` says what each item here does.

use crate::page;
use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

/// A tab can close with no warning, so a save cannot wait.
pub(in crate::store) const WRITES_AT_ONCE: bool = true;

/// Returns the prefix of every key.
pub(crate) fn data_folder() -> Option<PathBuf> {
    Some("tilefarm".into())
}

/// Reads an item. Storage that is refused counts as empty, and the first save then reports it.
pub(in crate::store) fn read(file: &Path) -> io::Result<Vec<u8>> {
    let text = page::read_save(&file.to_string_lossy());
    Ok(text.ok_or(ErrorKind::NotFound)?.into_bytes())
}

/// Writes an item, or removes it if `text` is `None`.
fn store(file: &Path, text: Option<&str>) -> io::Result<()> {
    if page::write_save(&file.to_string_lossy(), text) {
        Ok(())
    } else {
        Err(ErrorKind::PermissionDenied.into())
    }
}

pub(in crate::store) fn late_error() -> Option<io::Error> {
    let is_full = page::last_write_error()? == "QuotaExceededError";
    Some(if is_full { ErrorKind::StorageFull } else { ErrorKind::PermissionDenied }.into())
}

pub(crate) fn saves_may_be_erased() -> bool {
    page::saves_may_be_erased()
}

/// A stand-in for the desktop's lock. Each tab hears of another's write within a moment.
pub(in crate::store) struct Lock;

impl Lock {
    pub(in crate::store) fn acquire(_folder: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    pub(in crate::store) fn write(&self, file: &Path, text: &str) -> io::Result<()> {
        store(file, Some(text))
    }

    pub(in crate::store) fn set_aside(&self, file: &Path) -> io::Result<PathBuf> {
        let mut names =
            (1..=u32::MAX).map(|number| file.with_extension(format!("damaged-{number}.json")));
        let free = names.find(|name| read(name).is_err()).ok_or(ErrorKind::AlreadyExists)?;
        store(&free, Some(&String::from_utf8_lossy(&read(file)?)))?;
        store(file, None)?;
        Ok(free)
    }
}
