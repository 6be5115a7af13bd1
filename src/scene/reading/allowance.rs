//! A cap on the text that reading one scene goes through.
//!
//! A step that goes on from another reads its subject again, and each script brings its imports.
//! Without a cap, a file within its own limit could ask for gigabytes.

use super::values::{Checked, Mistake};
use crate::{message::message, script::Program};

const MOST_MIB: usize = 8;
/// Starting the compiler has a cost of its own, however short the script.
const LEAST_SCRIPT_BYTES: usize = 4096;

#[derive(Default)]
pub(super) struct Allowance {
    spent: usize,
}

impl Allowance {
    /// A refusal is placed at `offset`.
    pub(super) fn spend(&mut self, bytes: usize, offset: usize) -> Checked<()> {
        self.spent += bytes;
        if self.spent > MOST_MIB << 20 {
            return Err(Mistake(offset, message!("scene-too-large", mib = MOST_MIB)));
        }
        Ok(())
    }

    pub(super) fn spend_on(&mut self, program: &Program, offset: usize) -> Checked<()> {
        let bytes = program.sources().iter().map(|source| source.text.len()).sum();
        self.spend(LEAST_SCRIPT_BYTES.max(bytes), offset)
    }
}
