//! The caps that end a runaway script. `docs/scripts.md` states them.

const MIB: usize = 1 << 20;

/// The most files in one program.
pub(super) const FILES: usize = 256;
/// The most bytes in all of a program's files together.
pub(super) const SOURCE_BYTES: usize = 8 * MIB;
/// The most globals and literals in one program.
pub(super) const STATICS: usize = 1 << 20;

/// How deep brackets, blocks and collections may each be nested.
pub(super) const NESTING: usize = 200;
/// How deep functions may be nested. Resolving their variables takes time quadratic in the depth.
pub(super) const FUNCTION_NESTING: usize = 16;
/// How deep one expression's tree of operators may be, as in `a + b + c + …`. The limit is lower in
/// a browser, which has a small stack.
pub(super) const CHAIN: usize = if crate::threads::HAS_SMALL_STACK { 500 } else { 5_000 };
/// The most calls that one drone may have in progress.
pub(super) const CALL_DEPTH: usize = 10_000;

/// The most items in one collection, and the most bytes in one string.
pub(super) const LENGTH: usize = 8_000_000;
/// The memory of all drones together.
pub(super) const MEMORY_BYTES: usize = 192 * MIB;
/// The memory that a run's printed lines may take.
pub(super) const OUTPUT_BYTES: usize = 64 * MIB;

/// A step is one simple instruction, and slower work counts as several. So this cap takes about the
/// same time whatever a script does, yet stops it at the same point on every machine.
pub(super) const STEPS: i64 = 600_000_000;
