//! The caps that end a runaway script. `docs/scripts.md` states them.

const MIB: usize = 1 << 20;

/// Files in one program, and their bytes together.
pub(super) const FILES: usize = 256;
pub(super) const SOURCE_BYTES: usize = 8 * MIB;
/// Globals and literals in one program.
pub(super) const STATICS: usize = 1 << 20;

/// Brackets within brackets, blocks within blocks, and collections within collections.
pub(super) const NESTING: usize = 200;
/// Functions within functions. Resolving their variables takes time quadratic in the depth.
pub(super) const FUNCTION_NESTING: usize = 16;
/// The depth of one expression's tree of operators, as in `a + b + c + …`. A browser has a small stack.
pub(super) const CHAIN: usize = if cfg!(web) { 500 } else { 5_000 };
pub(super) const CALL_DEPTH: usize = 10_000;

/// Items in one collection, and bytes in one string.
pub(super) const LENGTH: usize = 8_000_000;
/// The memory of all drones together.
pub(super) const MEMORY_BYTES: usize = 192 * MIB;
pub(super) const OUTPUT_BYTES: usize = 64 * MIB;

/// A step is one simple instruction, and slower work counts as several. So this cap takes about the
/// same time whatever a script does, yet stops it at the same point on every machine.
pub(super) const STEPS: i64 = 600_000_000;
