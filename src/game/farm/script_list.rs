//! The player's open scripts, as the lists of strategies show them.

use crate::{
    game::core::AnyRequest,
    script::{Rules, Sorter},
};
use bevy::prelude::*;

/// The player's open scripts, for the lists of strategies.
#[derive(Resource, Default)]
pub struct ScriptList(pub Vec<ListedScript>);

/// One open script.
pub struct ListedScript {
    pub name: String,
    /// The request that runs this script alone.
    pub run: AnyRequest,
    /// The script as something to put in a lane, if it compiles.
    pub sorter: Option<Sorter>,
    /// The rules that it farms by, if it starts from bare grass and so cannot race.
    pub rules: Option<Rules>,
}

/// Marks the session in which the player's own scripts are run and edited.
#[derive(Component)]
pub struct ScriptHost;
