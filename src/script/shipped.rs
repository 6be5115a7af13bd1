//! The scripts that come with the game.

use super::{
    FileId, Program, Rules, ScriptError,
    builtin::{Builtin, Sense},
};
use crate::{
    UnknownName,
    farm::{Extent, Strategy},
    names,
};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// The line in a strategy's script that sets the width. `get_world_size` gives only the height.
const SQUARE_WIDTH: &str = "width = get_world_size()";

impl Strategy {
    /// Returns this strategy as a drone's script for a square field. It makes exactly the same moves.
    /// Only the strategies [for one drone](Self::FOR_ONE_DRONE) have one.
    pub(crate) fn script(self) -> Option<&'static str> {
        Some(match self {
            Self::Bubble => include_str!("../../assets/scripts/bubble.py"),
            Self::Cocktail => include_str!("../../assets/scripts/cocktail.py"),
            Self::BubbleCocktail => include_str!("../../assets/scripts/bubble_cocktail.py"),
            Self::CocktailBounded => include_str!("../../assets/scripts/cocktail_bounded.py"),
            Self::Insertion => include_str!("../../assets/scripts/insertion.py"),
            Self::Insertion2d => include_str!("../../assets/scripts/insertion_2d.py"),
            _ => return None,
        })
    }

    /// Like [`Self::script`], but with the width written in if the field is not square.
    pub(crate) fn script_for(self, extent: Extent) -> Option<String> {
        let script = self.script()?;
        if extent.width() == extent.height() {
            return Some(script.to_owned());
        }
        Some(script.replacen(SQUARE_WIDTH, &format!("width = {}", extent.width()), 1))
    }
}

impl Program {
    /// Whether the script can cope with a field that is not square: it asks for the width, or it is
    /// a strategy's script with this extent's width written in.
    pub(super) fn knows_width(&self, extent: Extent) -> bool {
        if self.code().builtins.contains(&Builtin::Sense(Sense::GetWorldWidth)) {
            return true;
        }
        let text = &self.code().source(FileId::MAIN).text;
        let mut scripts = Strategy::ALL.iter().filter_map(|strategy| strategy.script_for(extent));
        scripts.any(|script| script.lines().eq(text.lines()))
    }
}

/// A way to reach a leaderboard's goal from bare grass. Each has a script for each board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Example {
    /// One harvest of the whole farm.
    FullField,
    /// Several harvests of a group with gaps.
    Sparse,
}

impl Example {
    pub(crate) const ALL: [Self; 2] = [Self::FullField, Self::Sparse];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::FullField => "full-field",
            Self::Sparse => "sparse",
        }
    }

    pub(crate) fn script(self, rules: Rules) -> &'static str {
        match (self, rules) {
            (Self::FullField, Rules::CactusSingle) => {
                include_str!("../../assets/scripts/farm_single.py")
            }
            (Self::FullField, Rules::Cactus) => include_str!("../../assets/scripts/farm_drones.py"),
            (Self::Sparse, Rules::CactusSingle) => {
                include_str!("../../assets/scripts/sparse_single.py")
            }
            (Self::Sparse, Rules::Cactus) => include_str!("../../assets/scripts/sparse_drones.py"),
        }
    }

    /// Compiles the example. Its name has the leaderboard as a folder, which lanes do not show.
    pub(crate) fn program(self, rules: Rules) -> Result<Program, ScriptError> {
        let name = format!("{}/{}.py", rules.name(), self.name());
        Program::from_text(&name, self.script(rules), None)
    }
}

impl FromStr for Example {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        names::find("name-of-strategy", name, &Self::ALL, Self::name)
    }
}

#[cfg(test)]
impl Rules {
    pub(crate) fn full_field_script(self) -> &'static str {
        Example::FullField.script(self)
    }
}
