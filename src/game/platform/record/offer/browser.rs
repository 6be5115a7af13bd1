//! A page offers the videos that its browser can encode, and makes no preview. `desktop.rs` says what each item does.

use crate::{
    game::{
        core::RequestResult,
        platform::record::RecordingSpec,
        ui::{PanelContext, Ui},
    },
    message::message,
    page::movie::can_make_movie,
    video::{Format, Resolution},
};

/// The first size is small, because a page draws its frames slowly.
pub const FIRST_SIZE: Resolution = Resolution { width: 854, height: 480 };
pub const FORMATS_EXPLAINED: &str = "web-record-formats";

pub fn formats(Resolution { width, height }: Resolution) -> Vec<Format> {
    let movies = [Format::Mp4, Format::WebM].into_iter();
    let movies = movies.filter(|format| can_make_movie(format.extension(), width, height));
    movies.chain([Format::Gif, Format::Png]).collect()
}

pub fn check_format(format: Format, size: Resolution) -> RequestResult {
    if formats(size).contains(&format) { Ok(()) } else { Err(message!("web-no-format")) }
}

/// Stands in for the desktop's preview, and shows nothing.
#[derive(Default)]
pub struct PreviewPane {}

impl PreviewPane {
    pub fn show(&mut self, _: &mut Ui, _: &PanelContext, _: &RecordingSpec) -> RequestResult {
        Ok(())
    }
}
