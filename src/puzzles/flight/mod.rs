//! The "Sort by hand" puzzle: sort a small field in the fewest moves and swaps.
//!
//! Par and hints must be exact, so they come from an A* [`search`] and not from the planner. The
//! search keeps every state that it reaches, which limits it to small fields.

mod bound;
mod search;
mod state;
#[cfg(test)]
mod tests;

use crate::{
    farm::{Farm, Field},
    progress::ProgressToken,
};
pub(crate) use search::shortest_plan;
use serde::{Deserialize, Serialize};

/// A field to sort, with the drone starting at (0, 0). Par counts the moves and swaps until the
/// field is sorted. The harvest is free, and may be made anywhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FlightPuzzle {
    pub(crate) field: Field,
    pub(crate) par: u8,
}

impl FlightPuzzle {
    /// Works out the par. Returns `None` if the field is sorted, or too hard for the search.
    pub(crate) fn proven(field: Field) -> Option<Self> {
        let plan = shortest_plan(&Farm::planted(&field), &ProgressToken::default())?;
        let par = u8::try_from(plan.len()).ok().filter(|&par| par > 0)?;
        Some(Self { field, par })
    }
}
