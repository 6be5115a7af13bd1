//! The caps that end a runaway script. `docs/scripts.md` states them.

const MIB: usize = 1 << 20;

/// Files in one program, and their bytes together.
pub(super) const FILES: usize = 256;
pub(super) const SOURCE_BYTES: usize = 8 * MIB;
/// Globals and literals in one program.
pub(super) const STATICS: usize = 1 << 20;

/// Brackets within brackets, blocks within blocks, and collections within collections.
pub(super) const NESTING: usize = 200;
/// Functions within functions. TrialResults their variables takes the square of the depth.
pub(super) const FUNCTION_NESTING: usize = 16;
/// Operators that hang on one another in one expression.
pub(super) const CHAIN: usize = 5_000;
pub(super) const CALL_DEPTH: usize = 10_000;

/// Items in one collection, and bytes in one string.
pub(super) const LENGTH: usize = 8_000_000;
/// What all drones hold together.
pub(super) const MEMORY_BYTES: usize = 192 * MIB;
pub(super) const OUTPUT_BYTES: usize = 64 * MIB;

/// A step is one simple instruction. Slower work counts as several, so that this cap stands for
/// about the same time whatever a script does, and yet falls at the same place on every machine.
pub(super) const STEPS: i64 = 600_000_000;
