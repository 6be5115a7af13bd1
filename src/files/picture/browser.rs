//! A browser has no decoder of ours, since that would make every visitor's download larger.

use super::Pixels;
use crate::{
    farm::Extent,
    files,
    message::{Message, message},
};
use std::path::Path;

pub(crate) fn open(path: &Path, _: Extent) -> Result<Pixels, Message> {
    Err(files::about(path, message!("picture-needs-desktop")))
}
