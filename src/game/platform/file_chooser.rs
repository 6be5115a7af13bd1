//! The system's own dialogs for choosing a file.

use crate::game::core::Job;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;
use std::path::PathBuf;

/// Starts a dialog that suggests this file name. The job gives `None` if nothing is chosen.
pub type Chooser = fn(&str) -> Job<Option<PathBuf>>;

pub fn to_open(_: &str) -> Job<Option<PathBuf>> {
    let choice = AsyncFileDialog::new().pick_file();
    Job::start(|_| block_on(choice).map(PathBuf::from))
}

pub fn to_save(name: &str) -> Job<Option<PathBuf>> {
    let choice = AsyncFileDialog::new().set_file_name(name).save_file();
    Job::start(|_| block_on(choice).map(PathBuf::from))
}
