//! The scripts that come with the game.

use super::{
    FileId, Program, Rules,
    builtin::{Builtin, Sense},
};
use crate::farm::{Extent, Strategy};

/// The line in a strategy's script that sets the width. `get_world_size` gives only the height.
const SQUARE_WIDTH: &str = "width = get_world_size()";

impl Strategy {
    /// Returns this strategy as a script for a square field. It makes exactly the same moves.
    pub(crate) fn script(self) -> &'static str {
        match self {
            Self::Bubble => include_str!("../../assets/scripts/bubble.py"),
            Self::Cocktail => include_str!("../../assets/scripts/cocktail.py"),
            Self::BubbleCocktail => include_str!("../../assets/scripts/bubble_cocktail.py"),
            Self::CocktailBounded => include_str!("../../assets/scripts/cocktail_bounded.py"),
            Self::Insertion => include_str!("../../assets/scripts/insertion.py"),
            Self::Insertion2d => include_str!("../../assets/scripts/insertion_2d.py"),
        }
    }

    /// Like [`Self::script`], but with the width written in if the field is not square.
    pub(crate) fn script_for(self, extent: Extent) -> String {
        if extent.width() == extent.height() {
            return self.script().to_owned();
        }
        self.script().replacen(SQUARE_WIDTH, &format!("width = {}", extent.width()), 1)
    }
}

impl Program {
    /// Whether it asks for the width, or is a strategy's script with this extent's written in.
    pub(super) fn knows_width(&self, extent: Extent) -> bool {
        let text = &self.code().source(FileId::MAIN).text;
        self.code().builtins.contains(&Builtin::Sense(Sense::GetWorldWidth))
            || Strategy::ALL
                .iter()
                .any(|strategy| strategy.script_for(extent).lines().eq(text.lines()))
    }
}

impl Rules {
    /// Returns a script that reaches the goal from bare grass.
    pub(crate) fn script(self) -> &'static str {
        match self {
            Self::CactusSingle => include_str!("../../assets/scripts/farm_single.py"),
            Self::Cactus => include_str!("../../assets/scripts/farm_drones.py"),
        }
    }
}
