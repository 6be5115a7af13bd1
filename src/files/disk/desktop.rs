//! The file system.

use super::UserFolder;
use crate::files::{atomic, inputs};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    ffi::OsString,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

/// Whether a file is still there at the next start. If not, the saves must keep its text.
pub(crate) const FILES_PERSIST: bool = true;

/// Brings back a file and its neighbours from the saves, and returns the path that it has now. Only
/// a browser needs that, because files last here.
pub(crate) fn restore(path: &Path, _text: &str, _neighbours: &BTreeMap<String, String>) -> PathBuf {
    path.into()
}

/// Returns the script whose name forced this one into a numbered folder. Only a browser does that.
pub(crate) fn namesake(_: &Path) -> Option<PathBuf> {
    None
}

/// The path from the root, with no link followed.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

/// Opens a file for reading, and remembers it as an input that no output may replace.
pub(crate) fn open(path: &Path) -> io::Result<impl Read> {
    inputs::remember(path);
    fs::File::open(path)
}

/// Creates or replaces the file, with the guarantees of [`atomic`].
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = atomic::Target::new(path)?;
    let folder = atomic::temporary_folder(target.folder())?;
    target.write(&folder.path().join("new"), bytes)
}

pub(crate) fn rename(old: &Path, new: &Path) -> io::Result<()> {
    fs::rename(old, new)
}

/// Whether the name is taken, even by a broken link.
pub(crate) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The paths of what is in `folder`.
pub(crate) fn list(folder: &Path) -> io::Result<impl Iterator<Item = PathBuf> + use<>> {
    Ok(folder.read_dir()?.flatten().map(|entry| entry.path()))
}

/// The user's folder of this kind, or else the current one.
pub(crate) fn user_folder(kind: UserFolder) -> PathBuf {
    let user = directories::UserDirs::new();
    let usual = user.as_ref().and_then(|user| match kind {
        UserFolder::Pictures => user.picture_dir(),
        UserFolder::Videos => user.video_dir(),
    });
    let usual = usual.filter(|folder| folder.is_dir()).map(Path::to_owned);
    usual.or_else(|| std::env::current_dir().ok()).unwrap_or_default()
}

/// Whether [`save`] would destroy a file.
pub(crate) fn would_replace(path: &Path) -> bool {
    path.is_file()
}

/// The path with every link followed.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

pub(crate) fn size(path: &Path) -> Option<u64> {
    Some(path.metadata().ok()?.len())
}

/// A number that changes whenever the file does.
pub(crate) fn revision(path: &Path) -> Option<u128> {
    let modified = path.metadata().ok()?.modified().ok()?;
    let from_epoch = modified.duration_since(UNIX_EPOCH).unwrap_or_else(|before| before.duration());
    Some(from_epoch.as_nanos())
}

/// Returns `path` and the files that were dropped or picked with it. Only a browser hands over
/// several under one name.
pub(crate) fn with_companions(path: &Path) -> Vec<PathBuf> {
    vec![path.into()]
}

/// A file or a folder, on its way to a job. A thread needs only the path.
#[derive(Serialize, Deserialize)]
pub(crate) struct Carried(OsString);

impl Carried {
    pub(crate) fn of(path: &Path) -> Self {
        Self(path.into())
    }

    /// Returns the path, at which the job can now read it.
    pub(crate) fn unpack(self) -> PathBuf {
        self.0.into()
    }
}
