//! A document as the bytes of a file: JSON, with its format, version and checksum around it.

use super::Document;
use serde::{Deserialize, Serialize};

/// Stands in the checksum's place while that is worked out.
pub(super) const BLANK_CHECKSUM: &str = "0000000000000000";

#[derive(Serialize, Deserialize)]
struct Envelope<D> {
    format: String,
    version: u64,
    checksum: String,
    data: D,
}

/// All that a later version is sure to have in common with this one.
#[derive(Deserialize)]
struct Label {
    version: u64,
}

pub(super) enum Refusal {
    Damaged,
    Newer,
}

pub(super) fn seal<D: Document>(document: &D) -> serde_json::Result<String> {
    let envelope = Envelope {
        format: format_name::<D>(),
        version: D::VERSION,
        checksum: BLANK_CHECKSUM.to_owned(),
        data: document,
    };
    Ok(fill_in_checksum(&(serde_json::to_string_pretty(&envelope)? + "\n")))
}

pub(super) fn fill_in_checksum(text: &str) -> String {
    text.replacen(BLANK_CHECKSUM, &checksum(text), 1)
}

pub(super) fn open<D: Document>(bytes: &[u8]) -> Result<D, Refusal> {
    if serde_json::from_slice(bytes).is_ok_and(|label: Label| label.version > D::VERSION) {
        return Err(Refusal::Newer);
    }
    let text = str::from_utf8(bytes).map_err(|_| Refusal::Damaged)?;
    let envelope: Envelope<D> = serde_json::from_str(text).map_err(|_| Refusal::Damaged)?;
    let is_whole = envelope.format == format_name::<D>()
        && envelope.checksum == checksum(&text.replacen(&envelope.checksum, BLANK_CHECKSUM, 1));
    is_whole.then(|| envelope.data.within_limits()).ok_or(Refusal::Damaged)
}

fn format_name<D: Document>() -> String {
    format!("tilefarm-{}", D::NAME)
}

/// FNV-1a, 64 bits. It skips carriage returns, since changed line ends are no damage.
fn checksum(text: &str) -> String {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let bytes = text.bytes().filter(|&byte| byte != b'\r');
    let hash = bytes.fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME));
    format!("{hash:016x}")
}
