//! A page cannot read the system's fonts, so it brings two. `desktop.rs` says what each item does.

use super::FallbackFont;
use parley::fontique::{Blob, SourceKind};
use std::sync::Arc;

pub const CODE_FONT: Option<&[u8]> = Some(epaint_default_fonts::HACK_REGULAR);

pub(super) fn installed_fonts() -> Vec<FallbackFont> {
    let emoji = Blob::new(Arc::new(epaint_default_fonts::NOTO_EMOJI_REGULAR));
    FallbackFont::open(SourceKind::Memory(emoji), 0).into_iter().collect()
}
