//! The network, from a file that is fetched when it is first needed, so that the game's download stays
//! small. `desktop.rs` says what each item does.

use super::Network;
use crate::{
    message::{Message, message},
    page,
};
use std::sync::OnceLock;

static FETCHED: OnceLock<Network> = OnceLock::new();

pub(in crate::tiles::player) fn built_in() -> Option<&'static Network> {
    FETCHED.get()
}

pub(in crate::tiles::player) fn load() -> Result<(), Message> {
    if built_in().is_none() {
        let bytes = page::worker::asset("network.bin").unwrap_or_default();
        let file = bytes.as_slice().try_into().map_err(|_| message!("web-fetch-failed"))?;
        _ = FETCHED.set(Network::decode(file));
    }
    Ok(())
}
