//! A page has no ffmpeg, and makes no preview. `desktop.rs` says what each item does.

use crate::{
    game::{
        core::RequestResult,
        platform::record::RecordingSpec,
        ui::{PanelContext, Ui},
    },
    message::message,
    video::{Format, Resolution},
};

/// The first choice is small, because a large GIF is slow to make and to load.
pub const FIRST_CHOICE: (Format, Resolution) =
    (Format::Gif, Resolution { width: 854, height: 480 });
pub const FORMATS_EXPLAINED: &str = "web-record-formats";

pub fn check_format(format: Format) -> RequestResult {
    match format {
        Format::Gif | Format::Png => Ok(()),
        _ => Err(message!("web-no-movies")),
    }
}

/// Stands in for the desktop's preview, and shows nothing.
#[derive(Default)]
pub struct PreviewPane {}

impl PreviewPane {
    pub fn show(&mut self, _: &mut Ui, _: &PanelContext, _: &RecordingSpec) -> RequestResult {
        Ok(())
    }
}
