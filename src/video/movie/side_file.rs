//! Keeps the subtitles and chapters beside a video in step with it.

use crate::{
    files::{display_name, text},
    message::{Explain, Message, message},
    video::Written,
};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// Writes the file with this `ending` beside a finished video, or sets an older one aside. A
/// failure is only a note.
pub(super) fn update(written: &mut Written, ending: &str, content: Option<String>) {
    let Some(path) = written.files.first().map(|video| video.with_extension(ending)) else {
        return;
    };
    let note = match content.map(|content| text::save(&path, &content)) {
        Some(Ok(())) => return written.files.push(path),
        Some(Err(cause)) => {
            message!(
                "video-side-file-unwritten",
                path = display_name(&path),
                cause = cause.message()
            )
        }
        None if path.is_file() => set_aside(&path),
        None => return,
    };
    written.note = written.note.take().into_iter().chain([note]).reduce(Message::above);
}

/// A player would show older subtitles over the new video. They are renamed and not deleted,
/// because somebody may have written them by hand.
fn set_aside(stale: &Path) -> Message {
    let path = display_name(stale);
    match rename_to_unused(stale) {
        Ok(kept) => message!("video-side-file-set-aside", path, kept = display_name(&kept)),
        Err(cause) => message!("video-side-file-stale", path, cause = cause.message()),
    }
}

fn rename_to_unused(path: &Path) -> io::Result<PathBuf> {
    let (mut unused, mut number) = (path.with_added_extension("old"), 1);
    while unused.symlink_metadata().is_ok() {
        number += 1;
        unused = path.with_added_extension(format!("old{number}"));
    }
    fs::rename(path, &unused).map(|()| unused)
}
