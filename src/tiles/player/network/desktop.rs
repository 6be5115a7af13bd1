//! The network's file, built into the program.

use super::NetworkFile;
use crate::message::Message;

static BUILT_IN: &NetworkFile = include_bytes!("../../../../assets/player/network.bin");

/// Returns the network's file, or `None` if it still needs [`load`].
#[inline(always)]
pub(in crate::tiles::player) fn file() -> Option<&'static NetworkFile> {
    Some(BUILT_IN)
}

/// Makes [`file`] ready.
pub(in crate::tiles::player) fn load() -> Result<(), Message> {
    Ok(())
}
