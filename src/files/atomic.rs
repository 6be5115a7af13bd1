//! Replaces a file all at once, for scripts, saves and recordings alike.
//!
//! The new contents go into a temporary file, which is then renamed, so a failure or a kill leaves
//! the old file whole. A bare rename would also replace a link or a read-only file and reset the
//! permissions, so [`Target`] makes it behave as writing to the file would.

use crate::message::message;
use std::{
    fs::{self, File, Metadata},
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
};
use tempfile::TempDir;

/// A file that may be created or replaced.
pub(crate) struct Target {
    path: PathBuf,
    existing: Option<Metadata>,
}

impl Target {
    /// Follows links, and refuses a file that is read-only (even for root) or not an ordinary one.
    pub(crate) fn new(path: &Path) -> io::Result<Self> {
        let path = follow_links(path)?;
        let existing = path.metadata().ok();
        if let Some(existing) = &existing {
            if !existing.is_file() && !existing.is_dir() {
                return Err(io::Error::other(message!("file-not-ordinary")));
            }
            if existing.permissions().readonly() {
                let cause = message!("file-read-only");
                return Err(io::Error::new(ErrorKind::PermissionDenied, cause));
            }
            // Fails for a folder, and for a file that only other users may write to.
            File::options().write(true).open(&path)?;
        }
        Ok(Self { path, existing })
    }

    /// Returns the folder for the temporary file, since a rename cannot cross file systems.
    pub(crate) fn folder(&self) -> &Path {
        super::folder_of(&self.path)
    }

    /// Writes `bytes` to the file `temporary`, and then replaces the target with it.
    pub(crate) fn write(&self, temporary: &Path, bytes: &[u8]) -> io::Result<()> {
        let written = fs::write(temporary, bytes).and_then(|()| self.replace(temporary));
        if written.is_err() {
            fs::remove_file(temporary).ok();
        }
        written
    }

    /// Replaces the target with the file `finished`, so that it survives a power cut.
    pub(crate) fn replace(&self, finished: &Path) -> io::Result<()> {
        // Some file systems report only now that they are full.
        File::options().write(true).open(finished)?.sync_all()?;
        self.replace_unsynced(finished)?;
        // Syncs the new name too, on the platforms that can open a folder.
        File::open(self.folder()).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }

    /// Like [`Self::replace`], but does not wait for the disk.
    pub(crate) fn replace_unsynced(&self, finished: &Path) -> io::Result<()> {
        if let Some(existing) = &self.existing {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, chown};
                // Only root may give a file away, so a refusal is no error.
                chown(finished, Some(existing.uid()), Some(existing.gid())).ok();
            }
            // Some file systems have fixed permissions, and refuse to set them at all.
            if finished.metadata()?.permissions() != existing.permissions() {
                fs::set_permissions(finished, existing.permissions())?;
            }
        }
        fs::rename(finished, &self.path)
    }
}

/// Returns the absolute path that `path` leads to, even if nothing is there yet.
pub(crate) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    match path.canonicalize() {
        Err(error) if error.kind() == ErrorKind::NotFound => match path.read_link() {
            Ok(destination) => follow_links(&super::folder_of(path).join(destination)),
            Err(_) => path::absolute(path),
        },
        resolved => resolved,
    }
}

/// Makes a hidden folder in `parent` that other users cannot read. Dropping it removes it.
pub(crate) fn temporary_folder(parent: &Path) -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    // The original error would name the hidden folder, which means nothing to the user.
    builder.prefix(".tilefarm-").tempdir_in(parent).map_err(|error| match error.kind() {
        ErrorKind::NotFound => io::Error::new(ErrorKind::NotFound, message!("file-no-folder")),
        kind => kind.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::{tests::make_read_only, text::save};
    #[cfg(unix)]
    use std::os::unix::fs::{PermissionsExt, symlink};

    fn folder_with_script() -> (TempDir, PathBuf) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("a.py");
        save(&path, "old").unwrap();
        (folder, path)
    }

    #[test]
    fn a_read_only_file_is_refused_and_left_as_it_is() {
        let (folder, path) = folder_with_script();
        make_read_only(&path);
        let error = save(&path, "new").unwrap_err();
        assert_eq!(error.kind(), ErrorKind::PermissionDenied);
        assert_eq!(error.to_string(), "it is read-only");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert!(path.metadata().unwrap().permissions().readonly());
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_new_file_gets_the_usual_permissions_and_an_old_one_keeps_its_own() {
        let (folder, path) = folder_with_script();
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o7777;
        let plain = folder.path().join("plain.py");
        fs::write(&plain, "").unwrap();
        assert_eq!(mode(&path), mode(&plain));
        for kept in [0o600, 0o755, 0o666] {
            fs::set_permissions(&path, PermissionsExt::from_mode(kept)).unwrap();
            save(&path, "new").unwrap();
            assert_eq!((mode(&path), fs::read(&path).unwrap()), (kept, b"new".into()));
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through_even_if_its_file_is_missing() {
        let (folder, _) = folder_with_script();
        for name in ["a.py", "missing.py"] {
            let link = folder.path().join(format!("link-to-{name}"));
            symlink(name, &link).unwrap();
            save(&link, "new").unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "new");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_folder_a_missing_folder_and_a_loop_of_links_are_refused() {
        let (folder, _) = folder_with_script();
        let refusal = |name| save(&folder.path().join(name), "new").unwrap_err();
        assert_eq!(refusal("").kind(), ErrorKind::IsADirectory);
        assert_eq!(refusal("lost/a.py").to_string(), "no such folder");
        symlink("loop.py", folder.path().join("loop.py")).unwrap();
        refusal("loop.py");
        assert!(folder.path().join("loop.py").is_symlink());
    }
}
