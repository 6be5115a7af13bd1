//! The names that every script starts with: built-in functions, directions and groups of constants.

use super::{
    builtin::{Builtin, Library, direction_name},
    value::{Group, Value},
};
use crate::farm::Direction;

/// Returns the predefined names that work on this farm, each with its value.
pub(super) fn all() -> impl Iterator<Item = (&'static str, Value)> {
    with_underground()
        .filter(|(_, value)| !matches!(value, Value::Builtin(Builtin::Underground(_))))
}

/// Returns every predefined name with its value, even those of the locked underground.
fn with_underground() -> impl Iterator<Item = (&'static str, Value)> {
    // Only a bot is given `slide`. In some levels, writing it is the whole task.
    let common = Builtin::ALL.iter().filter(|&&it| it != Builtin::Library(Library::Slide));
    let functions = common.map(|&builtin| (builtin.name(), Value::Builtin(builtin)));
    let directions = Direction::ALL.map(|way| (direction_name(way), Value::Direction(way)));
    let groups = Group::ALL.iter().map(|&group| (group.name(), Value::Group(group)));
    functions.chain(directions).chain(groups)
}

/// Returns the value of any predefined name, the underground's included.
pub(super) fn named(name: &str) -> Option<Value> {
    with_underground().find(|&(known, _)| known == name).map(|(_, value)| value)
}
