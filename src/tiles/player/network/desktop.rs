//! The network, from a file that is built into the program.

use super::Network;
use crate::message::Message;
use std::sync::LazyLock;

static BUILT_IN: LazyLock<Network> =
    LazyLock::new(|| Network::decode(include_bytes!("../../../../assets/player/network.bin")));

/// Returns the game's network, or `None` if it still needs [`load`].
pub(in crate::tiles::player) fn built_in() -> Option<&'static Network> {
    Some(&BUILT_IN)
}

/// Makes [`built_in`] ready.
pub(in crate::tiles::player) fn load() -> Result<(), Message> {
    Ok(())
}
