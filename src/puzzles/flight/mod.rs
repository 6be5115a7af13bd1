//! Fly the drone: sort a small field in the fewest moves and swaps.

mod bound;
mod position;
mod search;
#[cfg(test)]
mod tests;

use crate::{
    farm::{Farm, Field},
    progress::ProgressToken,
};
pub(crate) use search::shortest_plan;

/// The drone starts at (0, 0). Par counts moves and swaps until the field is sorted; the harvest
/// is free, and may be made anywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FlightPuzzle {
    pub(crate) field: Field,
    pub(crate) par: u8,
}

impl FlightPuzzle {
    /// Works out the par. `None` if the field is sorted already, or too much for the search.
    pub(crate) fn proven(field: Field) -> Option<Self> {
        let plan = shortest_plan(&Farm::planted(&field), &ProgressToken::default())?;
        let par = u8::try_from(plan.len()).ok().filter(|&par| par > 0)?;
        Some(Self { field, par })
    }
}
