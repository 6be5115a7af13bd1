//! Each dialog starts on the main thread, and is awaited on another. Started elsewhere, rfd on macOS waits
//! for the main thread, which is waiting for the frame to end.

use super::Chooser;
use crate::game::core::{HasLanguage, Job, Language, say};
use bevy::ecs::system::NonSendMarker;
use rfd::{AsyncFileDialog, FileHandle};
use std::path::PathBuf;

impl Chooser {
    /// The choosers to offer beside a path that will be written to.
    pub const FOR_SAVING: &[Self] = &[Self::Save];
    /// Whether a file to open can be named by its path.
    pub const HAS_PATHS: bool = true;
    /// The id of the hint in an empty field for a path.
    pub const PATH_HINT: &str = "path-hint";
    /// Whether the system may have no dialog at all, which looks the same as choosing nothing.
    pub const MAY_BE_MISSING: bool = true;

    /// Opens the system's dialog. One for saving suggests `name`. The job gives `None` if nothing
    /// is chosen.
    pub fn start(self, name: &str, _main_thread: &NonSendMarker) -> Job<Option<PathBuf>> {
        let dialog = AsyncFileDialog::new();
        match self {
            Self::Open => wait_for(dialog.pick_file()),
            Self::Folder => wait_for(dialog.pick_folder()),
            Self::Save => wait_for(dialog.set_file_name(name).save_file()),
        }
    }
}

/// Tells the player where to find a file that has been saved.
pub fn where_saved(path: &str, language: Language) -> String {
    say!(language, "saved-to", path)
}

fn wait_for(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
) -> Job<Option<PathBuf>> {
    Job::waiting_for(async |_| choice.await.map(PathBuf::from))
}

/// Shows an error in a message box. After a double click there is no console, and the game would
/// end without a word.
#[cfg(windows)]
pub fn show_if_no_console(error: &impl ToString) {
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Tilefarm").set_description(error.to_string()).show();
    }
}
