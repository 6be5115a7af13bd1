//! The browser's file picker. `desktop.rs` says what each item does.

use super::Chooser;
use crate::{
    files,
    game::core::{HasLanguage, Job, Language, say},
    page,
};
use bevy::ecs::system::NonSendMarker;
use std::path::PathBuf;

impl Chooser {
    /// No chooser is offered, because a download needs only a name.
    pub const FOR_SAVING: &[Self] = &[];
    pub const HAS_PATHS: bool = false;
    pub const PATH_HINT: &str = "web-path-hint";
    pub const MAY_BE_MISSING: bool = false;

    pub fn start(self, _name: &str, _: &NonSendMarker) -> Job<Option<PathBuf>> {
        Job::waiting_for(async move |_| {
            page::choose(matches!(self, Self::Folder)).await.map(PathBuf::from)
        })
    }
}

pub fn where_saved(path: &str, language: Language) -> String {
    say!(language, "web-downloaded", path = files::file_name(path))
}
