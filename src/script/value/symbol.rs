//! The game's constants. Scripts may mention all of them, though only cacti grow here.

use std::fmt;

/// No group has more constants than this.
const MOST_MEMBERS: usize = 256;

/// Declares each group as an enum whose variants are spelled as in scripts. The members after
/// the `;` belong to the game's underground.
macro_rules! symbols {
    ($($group:ident { $($member:ident)* ; $($deep:ident)* })*) => {
        $(
            /// The constants of one group.
            #[allow(non_camel_case_types)]
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub(in crate::script) enum $group { $($member,)* $($deep,)* }
        )*

        /// The part of a constant before the dot, such as `Entities`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(in crate::script) enum Group { $($group),* }

        /// A constant of any group, such as `Entities.Cactus`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(in crate::script) enum Symbol { $($group($group)),* }

        impl Group {
            pub(crate) const ALL: &[Self] = &[$(Self::$group),*];

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$group => stringify!($group)),* }
            }

            pub(crate) fn members(self) -> &'static [Symbol] {
                match self {
                    $(Self::$group => &[
                        $(Symbol::$group($group::$member),)*
                        $(Symbol::$group($group::$deep),)*
                    ],)*
                }
            }
        }

        impl Symbol {
            pub(crate) fn name(self) -> &'static str {
                match self {
                    $($(Self::$group($group::$member) => stringify!($member),)*)*
                    $($(Self::$group($group::$deep) => stringify!($deep),)*)*
                }
            }

            /// Whether it belongs to the game's underground, which is locked on this farm.
            pub(crate) fn is_underground(self) -> bool {
                matches!(self, $($(| Self::$group($group::$deep))*)*)
            }

            /// Returns a number from which [`Self::from_number`] finds the constant again.
            pub(super) fn number(self) -> usize {
                let member = match self { $(Self::$group(member) => member as usize),* };
                self.group() as usize * MOST_MEMBERS + member
            }

            fn group(self) -> Group {
                match self { $(Self::$group(_) => Group::$group),* }
            }
        }
    };
}

symbols! {
    Entities {
        Apple Bush Cactus Carrot Dead_Pumpkin Dinosaur Grass Hedge Pumpkin Sunflower Treasure Tree;
        Bamboo Dynamite Rice Underground_Treasure
    }
    Grounds {
        Grassland Soil;
        Basalt Bedrock Block_Blue Block_Green Block_Red Clay Coal Dirt Dynamite Iron Limestone Loam
        Mushroom Perlite Petrified_Pumpkin Quartz Rock Sand Soot Treasure_Goal Treasure_Map
        Treasure_Path
    }
    Items {
        Bone Cactus Carrot Fertilizer Gold Hay Piggy Power Pumpkin Water Weird_Substance Wood;
        Bamboo Block Coal Dynamite Iron Mushroom Quartz Rice
    }
    Hats {
        Brown_Hat Cactus_Hat Carrot_Hat Dinosaur_Hat Gold_Hat Gold_Trophy_Hat Golden_Cactus_Hat
        Golden_Carrot_Hat Golden_Gold_Hat Golden_Pumpkin_Hat Golden_Sunflower_Hat Golden_Tree_Hat
        Gray_Hat Green_Hat Pumpkin_Hat Purple_Hat Silver_Trophy_Hat Straw_Hat Sunflower_Hat
        The_Farmers_Remains Top_Hat Traffic_Cone Traffic_Cone_Stack Tree_Hat Wizard_Hat
        Wood_Trophy_Hat;
        Bamboo_Hat Bucket Coal_Hat Dynamite_Hat Explosive_Drill Mining_Hat Mushroom_Hat Quartz_Hat
        Rice_Hat
    }
    Leaderboards {
        Cactus Cactus_Single Carrots Carrots_Single Dinosaur Fastest_Reset Hay Hay_Single Maze
        Maze_Single Pumpkins Pumpkins_Single Sunflowers Sunflowers_Single Wood Wood_Single;
        Bamboo Bamboo_Single Dynamite Dynamite_Single Fastest_Underground_Reset Mushrooms
        Mushrooms_Single Ores Ores_Single Pyramids Pyramids_Single Rice Rice_Single Treasure_Map
    }
    Unlocks {
        Auto_Unlock Cactus Carrots Costs Debug Debug_2 Dictionaries Dinosaurs Expand Fertilizer
        Functions Grass Hats Import Leaderboard Lists Loops Mazes Megafarm Operators Plant
        Polyculture Pumpkins Senses Simulation Speed Sunflowers The_Farmers_Remains Timing Top_Hat
        Trees Utilities Variables Watering;
        Bamboo Coal Debug_Place Drill Dynamite Explosive_Drill Iron Jump Mining Mushrooms Ore_Boost
        Petrified_Pumpkins Prospecting Pyramid Quartz Rice Special_Soils Treasure_Map
        Underground_Leaderboard Underground_Senses
    }
}

impl Group {
    /// Finds a member by name in any letter case, which players' scripts rely on.
    pub(crate) fn member(self, name: &str) -> Option<Symbol> {
        self.members().iter().copied().find(|symbol| symbol.name().eq_ignore_ascii_case(name))
    }
}

impl Symbol {
    pub(super) fn from_number(number: usize) -> Self {
        Group::ALL[number / MOST_MEMBERS].members()[number % MOST_MEMBERS]
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.group().name(), self.name())
    }
}
