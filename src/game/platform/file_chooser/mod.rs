//! The system's own dialogs for choosing a file.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

#[cfg(windows)]
pub use system::show_if_no_console;
pub use system::where_saved;

/// Which of the system's dialogs to show: for a file to open, a folder, or a file to save.
#[derive(Clone, Copy)]
pub enum Chooser {
    Open,
    Folder,
    Save,
}
