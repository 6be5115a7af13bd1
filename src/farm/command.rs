//! What a drone can be told to do.

use super::{Cell, Direction, Extent, Size};

/// A drone's slot. The first drone is 0, and a slot is used again once its drone has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DroneId(pub(crate) u8);

impl DroneId {
    pub(crate) const FIRST: Self = Self(0);
}

/// One change to the farm. Strategies only move and swap; scripts use the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Direction),
    Swap(Direction),
    /// Takes the plant under the drone, and all that the harvest spreads to.
    Harvest,
    /// Puts a seedling under the drone.
    Plant(Size),
    /// Turns grass to soil or back, and removes the plant on it.
    Till,
    /// The seedling in this cell becomes a grown cactus. No drone does this.
    Ripen(Cell),
    /// Starts another drone in the same cell.
    Spawn(DroneId),
    /// The drone has stood still for this many ticks, waiting for another.
    Wait(u16),
    /// The drone has finished and flies off.
    Leave,
    /// Returns the farm to bare grass of this extent, and the drone to (0, 0).
    Clear(Extent),
}

impl Command {
    /// Returns the command's letter in a written plan: upper case moves, lower case swaps.
    pub(crate) fn letter(self) -> Option<char> {
        let initial = |direction| match direction {
            Direction::North => 'N',
            Direction::East => 'E',
            Direction::South => 'S',
            Direction::West => 'W',
        };
        match self {
            Self::Move(direction) => Some(initial(direction)),
            Self::Swap(direction) => Some(initial(direction).to_ascii_lowercase()),
            _ => None,
        }
    }
}

/// A command that took effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) drone: DroneId,
    pub(crate) command: Command,
    /// The neighbour that the drone compared with its own cell when it chose the command.
    pub(crate) compared: Option<Direction>,
}
