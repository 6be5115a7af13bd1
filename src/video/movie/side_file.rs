//! Keeps the subtitles and chapters beside a video in step with it.
//!
//! Neither format has room for a mark of its author, so the video's own metadata holds their
//! fingerprints. A file is replaced only if the video that is being replaced has its fingerprint.
//! Any other may have been written or corrected by hand, and is renamed.

use crate::{
    files::{atomic::Target, display_name, text},
    message::{Explain, Message, message},
    video::{Written, checksum},
};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub(super) const SUBTITLES: &str = "srt";
pub(super) const CHAPTERS: &str = "chapters.txt";

/// One of the files beside a video.
pub(super) struct SideFile {
    pub(super) path: PathBuf,
    /// The file's text, or `None` if this video has no such file.
    pub(super) content: Option<String>,
}

/// Returns the metadata by which the next recording will know these files.
pub(super) fn comment(files: &[SideFile]) -> String {
    let mut comment = String::from("Tilefarm");
    for content in files.iter().filter_map(|file| file.content.as_ref()) {
        comment.push(' ');
        comment.push_str(&fingerprint(content.as_bytes()));
    }
    comment
}

/// Returns the length and checksum by which a file is known to be unchanged.
fn fingerprint(content: &[u8]) -> String {
    format!("{:08x}-{:08x}", content.len(), checksum(content))
}

impl SideFile {
    /// Brings the file up to date, given the metadata of the video that was replaced. A failure is
    /// only a note.
    pub(super) fn update(self, older_metadata: &str, written: &mut Written) {
        let updated = self.make_room(older_metadata, written).and_then(|()| self.save(written));
        let Err(cause) = updated else { return };
        let path = display_name(&self.path);
        written.add_note(match self.content {
            Some(_) => message!("video-side-file-unwritten", path, cause = cause.message()),
            None => message!("video-side-file-stale", path, cause = cause.message()),
        });
    }

    /// Clears away an older file, which a player would otherwise show over the new video.
    fn make_room(&self, older_metadata: &str, written: &mut Written) -> io::Result<()> {
        if !self.path.is_file() {
            return Ok(());
        }
        // A file that is protected against writing is not renamed either.
        Target::new(&self.path)?;
        let older = fs::read(&self.path)?;
        let is_own = older_metadata.contains(&fingerprint(&older));
        match &self.content {
            Some(content) if is_own || content.as_bytes() == older => Ok(()),
            None if is_own => fs::remove_file(&self.path),
            _ => {
                written.add_note(set_aside(&self.path)?);
                Ok(())
            }
        }
    }

    fn save(&self, written: &mut Written) -> io::Result<()> {
        if let Some(content) = &self.content {
            text::save(&self.path, content)?;
            written.files.push(self.path.clone());
        }
        Ok(())
    }
}

/// Gives the file an unused name, and returns a note that says so.
fn set_aside(path: &Path) -> io::Result<Message> {
    let mut unused = path.with_added_extension("old");
    let mut number = 1;
    while unused.symlink_metadata().is_ok() {
        number += 1;
        unused = path.with_added_extension(format!("old{number}"));
    }
    fs::rename(path, &unused)?;
    Ok(message!(
        "video-side-file-set-aside",
        path = display_name(path),
        kept = display_name(&unused)
    ))
}
