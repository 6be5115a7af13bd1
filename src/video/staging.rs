//! A hidden folder where files are written, to be renamed into place once they are whole.

use super::VideoError;
use crate::message::message;
use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
};
use tempfile::TempDir;

/// It is on the target's own file system, where a rename is atomic. Dropping it removes it.
pub(super) struct Staging {
    folder: TempDir,
    target: PathBuf,
}

impl Staging {
    /// For a file, whose folder must exist.
    pub(super) fn for_file(target: &Path) -> Result<Self, VideoError> {
        Self::new(target, |mut file| {
            check_replaceable(&file)?;
            file.pop();
            Ok(file)
        })
    }

    /// For a folder, which need not exist and is not made yet.
    pub(super) fn for_folder(target: &Path) -> Result<Self, VideoError> {
        Self::new(target, |mut folder| {
            while !folder.try_exists()? && folder.pop() {}
            Ok(folder)
        })
    }

    fn new(target: &Path, home: fn(PathBuf) -> io::Result<PathBuf>) -> Result<Self, VideoError> {
        let folder = resolve(target)
            .and_then(home)
            .and_then(|home| hidden_folder_in(&home))
            .map_err(|cause| VideoError::Unwritable { path: target.to_owned(), cause })?;
        Ok(Self { folder, target: target.to_owned() })
    }

    pub(super) fn target(&self) -> &Path {
        &self.target
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn create(&self, name: &str) -> Result<File, VideoError> {
        File::create(self.folder().join(name)).map_err(|cause| self.failure(cause))
    }

    pub(super) fn write(&self, name: &str, bytes: &[u8]) -> Result<(), VideoError> {
        fs::write(self.folder().join(name), bytes).map_err(|cause| self.failure(cause))
    }

    /// Renames the staged file `name` to `path`.
    pub(super) fn place(&self, name: &str, path: &Path) -> Result<(), VideoError> {
        resolve(path)
            .and_then(|real| fs::rename(self.folder().join(name), real))
            .map_err(|cause| VideoError::Write { path: path.to_owned(), cause })
    }

    /// Makes the staged file `name` the target.
    pub(super) fn publish(self, name: &str) -> Result<PathBuf, VideoError> {
        // Some file systems admit only now that they are full.
        let staged = File::options().write(true).open(self.folder().join(name));
        staged.and_then(|file| file.sync_all()).map_err(|cause| self.failure(cause))?;
        self.place(name, &self.target)?;
        Ok(self.target)
    }

    /// Blames the target, which is the name that the person knows.
    pub(super) fn failure(&self, cause: io::Error) -> VideoError {
        VideoError::Write { path: self.target.clone(), cause }
    }
}

/// Follows links, so that the file behind one is replaced and not the link.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    match path.canonicalize() {
        Err(error) if error.kind() == ErrorKind::NotFound => path::absolute(path),
        resolved => resolved,
    }
}

/// A rename would replace even a device or a write-protected file.
fn check_replaceable(file: &Path) -> io::Result<()> {
    match file.metadata() {
        Ok(old) if !old.is_file() => Err(io::Error::other(message!("video-not-a-file"))),
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, message!("video-read-only")))
        }
        _ => Ok(()),
    }
}

fn hidden_folder_in(home: &Path) -> io::Result<TempDir> {
    let folder = tempfile::Builder::new().prefix(".tilefarm-").tempdir_in(home);
    // The whole error would name the hidden folder, which means nothing to the reader.
    folder.map_err(|error| match error.kind() {
        ErrorKind::NotFound => io::Error::new(ErrorKind::NotFound, message!("video-no-folder")),
        kind => kind.into(),
    })
}
