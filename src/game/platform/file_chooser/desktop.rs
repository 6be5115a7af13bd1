//! Each dialog starts on the main thread, and is awaited on another. Started elsewhere, rfd on macOS waits
//! for the main thread, which is waiting for the frame to end.

use super::Chooser;
use crate::game::core::Job;
use bevy::{ecs::system::NonSendMarker, tasks::block_on};
use rfd::{AsyncFileDialog, FileHandle};
use std::path::PathBuf;

impl Chooser {
    pub const FOR_SAVING: &[Self] = &[Self::Save];

    /// A dialog for saving suggests `name`. The job gives `None` if nothing is chosen.
    pub fn start(self, name: &str, _main_thread: &NonSendMarker) -> Job<Option<PathBuf>> {
        let dialog = AsyncFileDialog::new();
        match self {
            Self::Open => wait_for(dialog.pick_file()),
            Self::Folder => wait_for(dialog.pick_folder()),
            Self::Save => wait_for(dialog.set_file_name(name).save_file()),
        }
    }
}

fn wait_for(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
) -> Job<Option<PathBuf>> {
    Job::start(|_| block_on(choice).map(PathBuf::from))
}
