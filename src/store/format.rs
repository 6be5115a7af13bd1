//! The format of a save file: a document in JSON, wrapped with its name, version and checksum.

use super::Document;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use std::hash::Hasher;

/// What stands in a file's `checksum` field while the checksum is computed.
pub(super) const BLANK_CHECKSUM: &str = "0000000000000000";

/// A save file as it is written in JSON: a document, and the fields that identify and check it.
#[derive(Serialize, Deserialize)]
struct Wrapper<D> {
    format: String,
    version: u64,
    checksum: String,
    data: D,
}

/// The only field that a file from a later version is sure to share with this one.
#[derive(Deserialize)]
struct VersionOnly {
    version: u64,
}

/// Why a save file cannot be used.
pub(super) enum DecodeError {
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// Returns the text of a document's save file.
pub(super) fn encode<D: Document>(document: &D) -> serde_json::Result<String> {
    let wrapper = Wrapper {
        format: format_name::<D>(),
        version: D::VERSION,
        checksum: BLANK_CHECKSUM.to_owned(),
        data: document,
    };
    Ok(fill_in_checksum(&(serde_json::to_string_pretty(&wrapper)? + "\n")))
}

/// Replaces [`BLANK_CHECKSUM`] in `text` with the checksum of `text`.
pub(super) fn fill_in_checksum(text: &str) -> String {
    text.replacen(BLANK_CHECKSUM, &checksum(text), 1)
}

/// Reads a document from its save file, unless that is damaged or from a later release.
pub(super) fn decode<D: Document>(bytes: &[u8]) -> Result<D, DecodeError> {
    if let Ok(VersionOnly { version }) = serde_json::from_slice(bytes)
        && version > D::VERSION
    {
        // If the checksum is right with our own version put in, the file is not newer: its version
        // number is damaged.
        let [theirs, ours] = [version, D::VERSION].map(|number| format!("\"version\": {number}"));
        let mended = String::from_utf8_lossy(bytes).replacen(&theirs, &ours, 1);
        let is_damaged = decode_known::<D>(mended.as_bytes()).is_ok();
        return Err(if is_damaged { DecodeError::Damaged } else { DecodeError::Newer });
    }
    decode_known(bytes)
}

/// Reads a file whose version this release knows, and checks its name and checksum.
fn decode_known<D: Document>(bytes: &[u8]) -> Result<D, DecodeError> {
    let text = str::from_utf8(bytes).map_err(|_| DecodeError::Damaged)?;
    let wrapper: Wrapper<D> = serde_json::from_str(text).map_err(|_| DecodeError::Damaged)?;
    let is_intact = wrapper.format == format_name::<D>()
        && wrapper.checksum == checksum(&text.replacen(&wrapper.checksum, BLANK_CHECKSUM, 1));
    if is_intact { Ok(wrapper.data.within_limits()) } else { Err(DecodeError::Damaged) }
}

fn format_name<D: Document>() -> String {
    format!("tilefarm-{}", D::NAME)
}

/// Returns the 64-bit FNV-1a hash of `text`. It skips carriage returns, since changed line ends are
/// no damage.
fn checksum(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    for part in text.split('\r') {
        hasher.write(part.as_bytes());
    }
    format!("{:016x}", hasher.finish())
}
