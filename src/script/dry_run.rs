//! What is known of a program from running it for a moment, as `classify.rs` does.

use super::{Rules, ScriptError};
use serde::{Deserialize, Serialize};

/// What a file is for. A folder's listing is sorted in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Role {
    /// The file calls `leaderboard_run` or `simulate`.
    Launcher,
    /// The file works on the farm, or prints.
    Script,
    /// The file defines functions, and has no line that would act or print.
    Definitions,
}

/// What running a program unseen for a moment tells about it.
#[derive(Clone, Debug)]
pub(super) struct DryRun {
    /// The role is `None` if the file neither does anything nor defines a function.
    pub(super) role: Option<Role>,
    /// The first file that the program launches, and the leaderboard that it names.
    pub(super) launched: Option<(String, Rules)>,
    /// Whether the program needs a field that is already planted.
    pub(super) sorts: bool,
    /// An error that stops the program within its first moments.
    pub(super) error: Option<ScriptError>,
}
