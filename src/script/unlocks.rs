//! The research tree: the level of each unlock, what the levels give, and what things cost.
//!
//! The prices are those that the players' wiki lists.

use crate::{
    farm::Extent,
    script::value::{
        Entities,
        Items::{self, Bone, Cactus, Carrot, Gold, Hay, Pumpkin, Weird_Substance, Wood},
        Symbol, Unlocks,
    },
};

/// The items that something costs, each with its amount.
type Price = &'static [(Items, u64)];

/// The farm's width and height at each level of `Unlocks.Expand`.
const EXTENTS: [(u8, u8); 10] =
    [(1, 1), (1, 3), (3, 3), (4, 4), (6, 6), (8, 8), (12, 12), (16, 16), (22, 22), (32, 32)];

/// The index of 8×8 in [`EXTENTS`].
const EXPAND_LEVEL_8_BY_8: u8 = 5;

/// The level of every unlock. Only those below their highest level are listed, so the default has
/// everything fully unlocked.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct UnlockLevels(Vec<(Unlocks, u8)>);

impl UnlockLevels {
    /// Returns the levels of the leaderboards for one drone.
    pub(super) fn single() -> Self {
        Self(vec![(Unlocks::Expand, EXPAND_LEVEL_8_BY_8), (Unlocks::Megafarm, 0)])
    }

    /// Returns the levels of a simulation that is given no unlocks. The language is always
    /// unlocked.
    pub(super) fn lowest() -> Self {
        use Unlocks as U;
        #[rustfmt::skip]
        let locked = [
            U::Cactus, U::Carrots, U::Dinosaurs, U::Expand, U::Fertilizer, U::Hats, U::Leaderboard,
            U::Mazes, U::Megafarm, U::Plant, U::Polyculture, U::Pumpkins, U::Speed, U::Sunflowers,
            U::The_Farmers_Remains, U::Top_Hat, U::Trees, U::Watering,
        ];
        let mut levels = locked.map(|unlock| (unlock, 0)).to_vec();
        levels.push((U::Grass, 1));
        Self(levels)
    }

    /// Sets an unlock's level. A negative level means the highest.
    pub(super) fn set(&mut self, unlock: Unlocks, level: f64) {
        self.0.retain(|&(other, _)| other != unlock);
        if (0.0..f64::from(highest(unlock))).contains(&level) {
            self.0.push((unlock, level as u8));
        }
    }

    pub(super) fn of(&self, unlock: Unlocks) -> u8 {
        let lowered = self.0.iter().find(|&&(other, _)| other == unlock);
        lowered.map_or_else(|| highest(unlock), |&(_, level)| level)
    }

    pub(super) fn can_rise(&self, unlock: Unlocks) -> bool {
        self.of(unlock) < highest(unlock)
    }

    /// Returns 1 for the first level and twice as much for each further one, or 0 if it is locked.
    pub(super) fn factor(&self, unlock: Unlocks) -> f64 {
        f64::from((1u32 << self.of(unlock)) / 2)
    }

    pub(super) fn extent(&self) -> Extent {
        let (width, height) = EXTENTS[usize::from(self.of(Unlocks::Expand))];
        Extent::clamped(width, height)
    }

    pub(super) fn max_drones(&self) -> usize {
        1 << self.of(Unlocks::Megafarm)
    }

    /// Returns the cost of planting an entity, or of raising an unlock from `level`, which is by
    /// default the present one. Past the highest level there is nothing to pay.
    pub(super) fn cost(&self, thing: Symbol, level: Option<usize>) -> Vec<(Items, f64)> {
        let (price, factor) = match thing {
            Symbol::Unlocks(unlock) => {
                let level = level.unwrap_or_else(|| self.of(unlock).into());
                (prices(unlock).get(level).copied().unwrap_or_default(), 1.0)
            }
            Symbol::Entities(entity) => {
                let (price, unlock) = planting(entity);
                (price, self.factor(unlock).max(1.0))
            }
            _ => return Vec::new(),
        };
        price.iter().map(|&(item, amount)| (item, amount as f64 * factor)).collect()
    }
}

/// Returns an unlock's highest level.
fn highest(unlock: Unlocks) -> u8 {
    prices(unlock).len() as u8
}

/// Returns an entity's first price, and the unlock whose every further level doubles it.
fn planting(entity: Entities) -> (Price, Unlocks) {
    match entity {
        Entities::Apple => (&[(Cactus, 2)], Unlocks::Dinosaurs),
        Entities::Cactus => (&[(Pumpkin, 2)], Unlocks::Cactus),
        Entities::Carrot => (&[(Hay, 1), (Wood, 1)], Unlocks::Carrots),
        Entities::Hedge | Entities::Treasure => (&[(Weird_Substance, 1)], Unlocks::Mazes),
        Entities::Pumpkin => (&[(Carrot, 1)], Unlocks::Pumpkins),
        Entities::Sunflower => (&[(Carrot, 1)], Unlocks::Sunflowers),
        // The rest are free, so their unlock makes no difference.
        _ => (&[], Unlocks::Plant),
    }
}

/// Returns the price of each level.
#[rustfmt::skip]
fn prices(unlock: Unlocks) -> &'static [Price] {
    macro_rules! levels {
        ($($($item:ident $amount:literal)+),+) => { &[$(&[$(($item, $amount)),+]),+] };
    }
    match unlock {
        Unlocks::Auto_Unlock => levels![Pumpkin 5_000],
        Unlocks::Cactus => levels![
            Pumpkin 5_000, Pumpkin 20_000, Pumpkin 120_000, Pumpkin 720_000, Pumpkin 4_320_000,
            Pumpkin 25_900_000
        ],
        Unlocks::Carrots => levels![
            Wood 50, Wood 250, Wood 1_250, Wood 6_250, Wood 31_200, Wood 156_000, Wood 781_000,
            Wood 3_910_000, Wood 19_500_000, Wood 97_700_000
        ],
        Unlocks::Costs | Unlocks::Dictionaries => levels![Pumpkin 2_500],
        Unlocks::Debug => levels![Hay 50 Wood 50],
        Unlocks::Debug_2 => levels![Gold 500],
        Unlocks::Dinosaurs => levels![
            Cactus 2_000, Cactus 12_000, Cactus 72_000, Cactus 432_000, Cactus 2_590_000,
            Cactus 15_600_000
        ],
        Unlocks::Expand => levels![
            Hay 30, Wood 20, Wood 30 Carrot 20, Wood 100 Carrot 50, Pumpkin 1_000, Pumpkin 8_000,
            Pumpkin 64_000, Pumpkin 512_000, Pumpkin 4_100_000
        ],
        Unlocks::Fertilizer => levels![Wood 500, Wood 1_500, Wood 9_000, Wood 54_000],
        Unlocks::Functions => levels![Carrot 40],
        Unlocks::Grass => levels![
            Hay 100, Hay 300, Wood 500, Wood 2_500, Wood 12_500, Wood 62_500, Wood 312_000,
            Wood 1_560_000, Wood 7_810_000, Wood 39_100_000
        ],
        Unlocks::Hats | Unlocks::Plant => levels![Hay 50],
        Unlocks::Import => levels![Carrot 80],
        Unlocks::Leaderboard => levels![Bone 2_000_000 Gold 1_000_000],
        Unlocks::Lists | Unlocks::Sunflowers => levels![Carrot 500],
        Unlocks::Loops => levels![Hay 5],
        Unlocks::Mazes => levels![
            Weird_Substance 1_000, Cactus 12_000, Cactus 72_000, Cactus 432_000, Cactus 2_590_000,
            Cactus 15_600_000
        ],
        Unlocks::Megafarm => levels![Gold 2_000, Gold 8_000, Gold 32_000, Gold 128_000, Gold 512_000],
        Unlocks::Operators => levels![Hay 150 Wood 10],
        Unlocks::Polyculture => levels![
            Pumpkin 3_000, Bone 10_000, Bone 50_000, Bone 250_000, Bone 1_250_000
        ],
        Unlocks::Pumpkins => levels![
            Wood 500 Carrot 200, Carrot 1_000, Carrot 4_000, Carrot 16_000, Carrot 64_000,
            Carrot 256_000, Carrot 1_020_000, Carrot 4_100_000, Carrot 16_400_000, Carrot 65_500_000
        ],
        Unlocks::Senses => levels![Hay 100],
        Unlocks::Simulation => levels![Gold 5_000],
        Unlocks::Speed => levels![Hay 20, Wood 20, Wood 50 Carrot 50, Carrot 500, Carrot 1_000],
        Unlocks::The_Farmers_Remains => levels![Bone 100_000_000],
        Unlocks::Timing | Unlocks::Utilities => levels![Pumpkin 1_000],
        Unlocks::Top_Hat => levels![
            Hay 1_000_000_000 Wood 10_000_000_000 Carrot 1_000_000_000 Cactus 1_000_000_000
            Gold 100_000_000
        ],
        Unlocks::Trees => levels![
            Wood 50 Carrot 70, Hay 300, Hay 1_200, Hay 4_800, Hay 19_200, Hay 76_800, Hay 307_000,
            Hay 1_230_000, Hay 4_920_000, Hay 19_700_000
        ],
        Unlocks::Variables => levels![Carrot 35],
        Unlocks::Watering => levels![
            Wood 50, Wood 200, Wood 800, Wood 3_200, Wood 12_800, Wood 51_200, Wood 205_000,
            Wood 819_000, Wood 3_280_000
        ],
        // The underground's unlocks have no levels here, so they are always locked.
        _ => &[],
    }
}
