//! One file in memory, to be downloaded once it is whole. `desktop.rs` says what each item does.

use crate::{files::disk, video::VideoError};
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// A file's bytes in memory. Its clones share them.
#[derive(Clone, Default)]
pub(in crate::video) struct File(Arc<Mutex<Vec<u8>>>);

impl File {
    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The one file of a recording, and the name that it will be downloaded under.
pub(in crate::video) struct Staging {
    file: File,
    target: PathBuf,
}

impl Staging {
    pub(in crate::video) fn for_file(target: &Path) -> Result<Self, VideoError> {
        Ok(Self { file: File::default(), target: target.to_owned() })
    }

    pub(in crate::video) fn create(&self, _name: &str) -> Result<File, VideoError> {
        Ok(self.file.clone())
    }

    pub(in crate::video) fn write(&self, _name: &str, bytes: &[u8]) -> Result<(), VideoError> {
        *self.file.bytes() = bytes.to_vec();
        Ok(())
    }

    pub(in crate::video) fn publish(self, _name: &str) -> Result<PathBuf, VideoError> {
        disk::save(&self.target, &self.file.bytes()).map_err(|cause| self.failure(cause))?;
        Ok(self.target)
    }

    pub(in crate::video) fn failure(&self, cause: io::Error) -> VideoError {
        VideoError::Write(self.target.clone(), cause)
    }
}
