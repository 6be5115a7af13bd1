//! Packs a text into one word of an address. It is compressed with zlib, whose checksum shows a
//! link that was cut short, and then written in Base64.

use crate::{
    files::text::{self, LoadError, MAX_FILE_BYTES},
    message::{Explain, Message, message},
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use std::io::Read;

pub(super) fn pack(text: &str) -> Result<String, Message> {
    if text.len() > MAX_FILE_BYTES {
        return Err(LoadError::TooLarge.message());
    }
    let mut packed = Vec::new();
    let mut encoder = ZlibEncoder::new(text.as_bytes(), Compression::best());
    encoder.read_to_end(&mut packed).map_err(|error| error.message())?;
    Ok(URL_SAFE_NO_PAD.encode(packed))
}

/// Undoes [`pack`]. It stops at a file's size limit, so that a short link cannot fill the memory.
pub(super) fn unpack(word: &str) -> Result<String, Message> {
    let packed = URL_SAFE_NO_PAD.decode(word).ok().filter(|packed| !packed.is_empty());
    let packed = packed.ok_or_else(|| message!("link-damaged"))?;
    match text::read_capped(ZlibDecoder::new(&packed[..])) {
        Ok(bytes) => Ok(text::decode(&bytes)),
        Err(error @ LoadError::TooLarge) => Err(error.message()),
        Err(_) => Err(message!("link-damaged")),
    }
}
