//! What a drone or a crane can be told to do.

use super::{Cell, Direction, Extent, Size};
use serde::{Deserialize, Serialize};

/// A drone's slot. The first drone is 0, and a slot is used again once its drone has left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub(crate) struct DroneId(pub(crate) u8);

impl DroneId {
    pub(crate) const FIRST: Self = Self(0);
}

/// One change to the farm, or one tick of work on it. A crane takes the first drone's slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The crane compares the cacti of two cells.
    Compare([Cell; 2]),
    /// The crane exchanges the cacti of two cells.
    Exchange([Cell; 2]),
    /// The crane takes the cactus of the cell `from` to the spare row, beside the cell `slot`.
    SetAside {
        from: Cell,
        slot: Cell,
    },
    /// The crane brings the cactus that is [kept under](super::Cactus::spare_slot) the cell `from`
    /// back from the spare row, into the cell beside its slot.
    PutBack {
        from: Cell,
        slot: Cell,
    },
}

impl Command {
    /// Whether the command moves cacti, and so counts as a swap.
    pub(crate) fn is_swap(self) -> bool {
        matches!(
            self,
            Self::Swap(_) | Self::Exchange(_) | Self::SetAside { .. } | Self::PutBack { .. }
        )
    }

    /// Returns the two cells that the crane works on, if this is a command of the crane.
    pub(crate) fn crane_cells(self) -> Option<[Cell; 2]> {
        match self {
            Self::Compare(cells) | Self::Exchange(cells) => Some(cells),
            Self::SetAside { from, slot } | Self::PutBack { from, slot } => Some([from, slot]),
            _ => None,
        }
    }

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub(crate) drone: DroneId,
    pub(crate) command: Command,
    /// The neighbour that the drone compared with its own cell when it chose the command.
    pub(crate) compared: Option<Direction>,
}
