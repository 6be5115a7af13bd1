//! The network's file, fetched when it is first needed, so that the game's download stays small.
//! `desktop.rs` says what each item does.

use super::NetworkFile;
use crate::{
    message::{Message, message},
    page,
};
use std::sync::OnceLock;

static FETCHED: OnceLock<Box<NetworkFile>> = OnceLock::new();

#[inline(always)]
pub(in crate::tiles::player) fn file() -> Option<&'static NetworkFile> {
    FETCHED.get().map(|file| &**file)
}

pub(in crate::tiles::player) fn load() -> Result<(), Message> {
    if file().is_none() {
        let bytes = page::worker::asset("network.bin");
        let fetched: Box<NetworkFile> =
            bytes.and_then(|bytes| bytes.try_into().ok()).ok_or(message!("web-fetch-failed"))?;
        _ = FETCHED.set(fetched);
    }
    Ok(())
}
