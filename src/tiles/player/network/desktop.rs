//! The network's file, built into the program.

use super::NetworkFile;
use crate::message::Message;

static BUILT_IN: &NetworkFile = include_bytes!("../../../../assets/player/network.bin");

/// Returns the network's file, or `None` if it still needs [`load_network`].
#[inline(always)]
pub(in crate::tiles::player) fn file() -> Option<&'static NetworkFile> {
    Some(BUILT_IN)
}

/// Makes the network ready. Call it in a job, before any rating or report. It fails only in a
/// browser that is offline.
pub(crate) fn load_network() -> Result<(), Message> {
    Ok(())
}
