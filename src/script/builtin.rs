//! The built-in functions that every script starts with.

use crate::farm::Direction;
use std::ops::RangeInclusive;

/// The upper bound of a function that takes any number of arguments.
pub(super) const ANY_NUMBER: usize = usize::MAX;

/// Declares the built-in functions, each with its name and the number of arguments that it takes.
macro_rules! builtins {
    ($($(#[$doc:meta])* $kind:ident { $($function:ident $name:literal $arity:expr,)* })*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub(super) enum $kind { $($function),* }
        )*

        /// A built-in function. Its variant tells which part of the interpreter serves it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(super) enum Builtin { $($kind($kind)),* }

        impl Builtin {
            pub(super) const ALL: &[Self] = &[$($(Self::$kind($kind::$function),)*)*];

            /// Returns its index in [`Self::ALL`].
            #[inline(always)]
            pub(super) fn index(self) -> usize {
                /// The same functions in one enum, which numbers them.
                enum Numbered { $($($function,)*)* }
                match self { $($(Self::$kind($kind::$function) => Numbered::$function as usize,)*)* }
            }

            pub(super) fn name(self) -> &'static str {
                match self { $($(Self::$kind($kind::$function) => $name,)*)* }
            }

            /// Returns how many arguments a call may have.
            pub(super) fn arity(self) -> RangeInclusive<usize> {
                match self { $($(Self::$kind($kind::$function) => $arity,)*)* }
            }
        }
    };
}

builtins! {
    /// Functions that need only the drone's own memory.
    Library {
        Abs "abs" 1..=1,
        Add "add" 2..=2,
        Append "append" 2..=2,
        Dict "dict" 0..=1,
        GetTickCount "get_tick_count" 0..=0,
        Insert "insert" 3..=3,
        Len "len" 1..=1,
        List "list" 0..=1,
        Max "max" 1..=ANY_NUMBER,
        Min "min" 1..=ANY_NUMBER,
        Pop "pop" 1..=2,
        Range "range" 1..=3,
        Remove "remove" 2..=2,
        Set "set" 0..=1,
        Slide "slide" 2..=2,
        Str "str" 1..=1,
    }
    /// Functions that read the farm.
    Sense {
        CanHarvest "can_harvest" 0..=0,
        CanMove "can_move" 1..=1,
        CanSwap "can_swap" 1..=1,
        GetCompanion "get_companion" 0..=0,
        GetEntityType "get_entity_type" 0..=1,
        GetGroundType "get_ground_type" 0..=1,
        GetPosX "get_pos_x" 0..=0,
        GetPosY "get_pos_y" 0..=0,
        GetPosZ "get_pos_z" 0..=1,
        GetTime "get_time" 0..=0,
        GetWater "get_water" 0..=0,
        GetWorldSize "get_world_size" 0..=0,
        GetWorldWidth "get_world_width" 0..=0,
        GetWorldHeight "get_world_height" 0..=0,
        Measure "measure" 0..=1,
        NumItems "num_items" 1..=1,
        NumUnlocked "num_unlocked" 1..=1,
        Random "random" 0..=0,
    }
    /// Functions that change the farm.
    Action {
        Move "move" 1..=1,
        Swap "swap" 1..=1,
        Harvest "harvest" 0..=0,
        Plant "plant" 1..=1,
        Till "till" 0..=0,
        UseItem "use_item" 1..=2,
        Clear "clear" 0..=0,
        SetWorldSize "set_world_size" 1..=1,
        SetExecutionSpeed "set_execution_speed" 1..=1,
        ChangeHat "change_hat" 1..=1,
        DoAFlip "do_a_flip" 0..=0,
        PetThePiggy "pet_the_piggy" 0..=0,
        Unlock "unlock" 1..=1,
    }
    /// Functions of the crane, which sorts a field in the drone's place.
    Crane {
        Compare "compare" 2..=2,
        Exchange "exchange" 2..=2,
    }
    /// Functions that involve other drones, or the run as a whole.
    Control {
        SpawnDrone "spawn_drone" 1..=ANY_NUMBER,
        WaitFor "wait_for" 1..=1,
        HasFinished "has_finished" 1..=1,
        NumDrones "num_drones" 0..=0,
        MaxDrones "max_drones" 0..=0,
        GetCost "get_cost" 1..=2,
        Print "print" 0..=ANY_NUMBER,
        QuickPrint "quick_print" 0..=ANY_NUMBER,
        LeaderboardRun "leaderboard_run" 3..=3,
        Simulate "simulate" 6..=6,
    }
    /// Functions of the game's underground. A script may mention one, but a call is refused.
    Underground {
        CanPush "can_push" 0..=ANY_NUMBER,
        Dig "dig" 0..=ANY_NUMBER,
        GetHardness "get_hardness" 0..=ANY_NUMBER,
        GetHover "get_hover" 0..=ANY_NUMBER,
        GetStability "get_stability" 0..=ANY_NUMBER,
        Hover "hover" 0..=ANY_NUMBER,
        Jump "jump" 0..=ANY_NUMBER,
        Place "place" 0..=ANY_NUMBER,
        ProspectIron "prospect_iron" 0..=ANY_NUMBER,
        ProspectQuartz "prospect_quartz" 0..=ANY_NUMBER,
        Push "push" 0..=ANY_NUMBER,
    }
}

impl Builtin {
    /// The functions that only a drone has. A crane neither flies nor sees a size.
    pub(super) const OF_THE_DRONE: [Self; 4] = [
        Self::Action(Action::Move),
        Self::Action(Action::Swap),
        Self::Sense(Sense::Measure),
        Self::Control(Control::SpawnDrone),
    ];
}

/// Returns the direction as a script spells it.
pub(super) fn direction_name(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "North",
        Direction::East => "East",
        Direction::South => "South",
        Direction::West => "West",
    }
}
