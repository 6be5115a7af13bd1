//! A page cannot read the system's fonts, so it brings its own. `desktop.rs` says what each item does.
//!
//! To keep the game's download small, the plain face in it has only the letters of our own texts.
//! The whole face is fetched apart, and then serves as an installed font would.

use super::{FallbackFont, SystemFonts};
use crate::{
    message::{Message, message},
    page,
};
use bevy::log::debug;
use parley::fontique::{Blob, SourceKind};
use std::sync::Arc;

pub const CODE_FONT: Option<&[u8]> = Some(epaint_default_fonts::HACK_REGULAR);

pub(super) const IS_WHOLE_FACE_BUILT_IN: bool = false;

pub(super) fn installed_fonts() -> Vec<FallbackFont> {
    let emoji = Blob::new(Arc::new(epaint_default_fonts::NOTO_EMOJI_REGULAR));
    FallbackFont::open(SourceKind::Memory(emoji), 0).into_iter().collect()
}

pub async fn fetch_whole_face() -> Result<(), Message> {
    if SystemFonts::shared().has_whole_face {
        return Ok(());
    }
    let open = |bytes| FallbackFont::open(SourceKind::Memory(Blob::new(Arc::new(bytes))), 0);
    let bytes = page::fetch("font.otf").await;
    let face = bytes.and_then(open).ok_or(message!("web-font-failed"))?;
    let mut fonts = SystemFonts::shared();
    // Another job may have fetched the same file meanwhile.
    if fonts.has_whole_face {
        return Ok(());
    }
    fonts.has_whole_face = true;
    fonts.installed.get_or_insert_with(installed_fonts).insert(0, face);
    let sought_in_vain: String = fonts.missing.drain(..).collect();
    fonts.met.clear();
    fonts.cover(&sought_in_vain);
    debug!("whole font fetched");
    Ok(())
}
