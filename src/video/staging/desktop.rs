//! A hidden folder where files are written, to be renamed into place once they are whole.

use crate::{
    files::{
        atomic::{self, Target},
        display_name, inputs,
    },
    message::message,
    video::VideoError,
};
pub(in crate::video) use std::fs::File;
use std::{
    fs, io,
    path::{Path, PathBuf},
};
use tempfile::TempDir;

/// A recording's hidden folder, which is removed when this is dropped. It is on the target's file
/// system, where a rename is atomic.
pub(in crate::video) struct Staging {
    folder: TempDir,
    target: PathBuf,
}

impl Staging {
    /// Stages one file, whose folder must exist.
    pub(in crate::video) fn for_file(target: &Path) -> Result<Self, VideoError> {
        refuse_input(target)?;
        Self::new(target, |file| Ok(Target::new(file)?.folder().to_owned()))
    }

    /// Stages a folder of files. The target folder need not exist, and is not created yet.
    pub(in crate::video) fn for_folder(target: &Path) -> Result<Self, VideoError> {
        Self::new(target, |folder| {
            let mut folder = atomic::follow_links(folder)?;
            // Climb to the nearest folder that exists.
            while !folder.try_exists()? {
                let has_parent = folder.pop();
                if !has_parent {
                    break;
                }
            }
            Ok(folder)
        })
    }

    /// Makes the hidden folder in the folder that `parent_of` finds for `target`.
    fn new(target: &Path, parent_of: fn(&Path) -> io::Result<PathBuf>) -> Result<Self, VideoError> {
        let folder = parent_of(target)
            .and_then(|parent| atomic::temporary_folder(&parent))
            .map_err(|cause| VideoError::Unwritable(target.to_owned(), cause))?;
        Ok(Self { folder, target: target.to_owned() })
    }

    pub(in crate::video) fn target(&self) -> &Path {
        &self.target
    }

    pub(in crate::video) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Creates the staged file `name`.
    pub(in crate::video) fn create(&self, name: &str) -> Result<File, VideoError> {
        File::create(self.folder().join(name)).map_err(|cause| self.failure(cause))
    }

    /// Writes the whole of the staged file `name`.
    pub(in crate::video) fn write(&self, name: &str, bytes: &[u8]) -> Result<(), VideoError> {
        fs::write(self.folder().join(name), bytes).map_err(|cause| self.failure(cause))
    }

    /// Moves the staged file `name` to `path`, unsynced: syncing thousands of frames is slow.
    pub(in crate::video) fn move_to(&self, name: &str, path: &Path) -> Result<(), VideoError> {
        Target::new(path)
            .and_then(|target| target.replace_unsynced(&self.folder().join(name)))
            .map_err(|cause| VideoError::Write(path.to_owned(), cause))
    }

    /// Replaces the target with the staged file `name`, and returns the target's path.
    pub(in crate::video) fn publish(self, name: &str) -> Result<PathBuf, VideoError> {
        // A script may have opened more files since the recording began.
        refuse_input(&self.target)?;
        Target::new(&self.target)
            .and_then(|target| target.replace(&self.folder().join(name)))
            .map_err(|cause| self.failure(cause))?;
        Ok(self.target)
    }

    /// Returns a write error that names the target, since the user knows nothing of staging.
    pub(in crate::video) fn failure(&self, cause: io::Error) -> VideoError {
        VideoError::Write(self.target.clone(), cause)
    }
}

/// Fails if writing to `path` would replace a file that the recording is made from.
pub(in crate::video) fn refuse_input(path: &Path) -> Result<(), VideoError> {
    let Some(input) = inputs::find(path) else { return Ok(()) };
    let cause =
        message!("video-replaces-input", path = display_name(path), input = display_name(&input));
    Err(VideoError::BadRequest(cause))
}
