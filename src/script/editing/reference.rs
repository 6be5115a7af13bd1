//! The built-ins as the editor explains them. Their descriptions are in `editor.ftl`.

use crate::{
    language::Language,
    message::{Message, catalogue, message},
};

/// One built-in function or constant in the editor's reference.
pub(crate) struct Entry {
    pub(crate) signature: &'static str,
    cost: Cost,
}

/// What a call costs, in the terms that the reference uses.
enum Cost {
    /// The entry is a constant, such as `North`, which cannot be called.
    NotAFunction,
    Free,
    /// One game tick.
    One,
    /// The 200 game ticks of an action.
    Action,
    /// One second, whatever the speed.
    Second,
    /// The time spent waiting, and one game tick.
    Wait,
    PerItem,
    Varies,
}

const fn entry(signature: &'static str, cost: Cost) -> Entry {
    Entry { signature, cost }
}

/// Every built-in that works on this farm. What a beginner needs comes first.
pub(crate) const REFERENCE: &[Entry] = &[
    entry("move(direction)", Cost::Action),
    entry("swap(direction)", Cost::Action),
    entry("measure(direction=None)", Cost::One),
    entry("harvest()", Cost::Action),
    entry("North", Cost::NotAFunction),
    entry("East", Cost::NotAFunction),
    entry("South", Cost::NotAFunction),
    entry("West", Cost::NotAFunction),
    entry("get_pos_x()", Cost::One),
    entry("get_pos_y()", Cost::One),
    entry("get_world_size()", Cost::One),
    entry("get_world_width()", Cost::One),
    entry("get_world_height()", Cost::One),
    entry("range(start, stop, step)", Cost::One),
    entry("quick_print(value, …)", Cost::Free),
    entry("print(value, …)", Cost::Second),
    entry("plant(entity)", Cost::Action),
    entry("till()", Cost::Action),
    entry("can_harvest()", Cost::One),
    entry("can_move(direction)", Cost::One),
    entry("can_swap(direction)", Cost::One),
    entry("get_entity_type(direction=None)", Cost::One),
    entry("get_ground_type(direction=None)", Cost::One),
    entry("get_water()", Cost::One),
    entry("use_item(item, count=1)", Cost::Action),
    entry("num_items(item)", Cost::One),
    entry("spawn_drone(function, …)", Cost::Action),
    entry("wait_for(drone)", Cost::Wait),
    entry("has_finished(drone)", Cost::One),
    entry("num_drones()", Cost::One),
    entry("max_drones()", Cost::One),
    entry("compare(cell, other)", Cost::Action),
    entry("exchange(cell, other)", Cost::Action),
    entry("len(collection)", Cost::One),
    entry("abs(number)", Cost::One),
    entry("min(a, b, …)", Cost::PerItem),
    entry("max(a, b, …)", Cost::PerItem),
    entry("random()", Cost::One),
    entry("str(value)", Cost::One),
    entry("list(items=[])", Cost::PerItem),
    entry("set(items=[])", Cost::PerItem),
    entry("dict(pairs=[])", Cost::PerItem),
    entry("append(list, item)", Cost::One),
    entry("insert(list, index, item)", Cost::PerItem),
    entry("pop(collection, key=-1)", Cost::Varies),
    entry("remove(collection, item)", Cost::Varies),
    entry("add(set, item)", Cost::Varies),
    entry("get_tick_count()", Cost::Free),
    entry("get_time()", Cost::Free),
    entry("clear()", Cost::Action),
    entry("set_world_size(size)", Cost::Action),
    entry("set_execution_speed(speed)", Cost::Action),
    entry("change_hat(hat)", Cost::Action),
    entry("do_a_flip()", Cost::Second),
    entry("pet_the_piggy()", Cost::Second),
    entry("get_pos_z()", Cost::One),
    entry("get_companion()", Cost::One),
    entry("get_cost(thing, level=None)", Cost::One),
    entry("num_unlocked(thing)", Cost::One),
    entry("unlock(unlock)", Cost::One),
    entry("leaderboard_run(board, file, speedup)", Cost::Action),
    entry("simulate(file, unlocks, items, globals, seed, speedup)", Cost::Action),
    entry("Entities", Cost::NotAFunction),
    entry("Grounds", Cost::NotAFunction),
    entry("Items", Cost::NotAFunction),
    entry("Hats", Cost::NotAFunction),
    entry("Unlocks", Cost::NotAFunction),
    entry("Leaderboards", Cost::NotAFunction),
];

impl Entry {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        REFERENCE.iter().find(|entry| {
            let rest = entry.signature.strip_prefix(name);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('('))
        })
    }

    pub(crate) fn name(&self) -> &'static str {
        self.signature.split('(').next().unwrap_or_default()
    }

    /// Returns the signature without its defaults, for the error about a wrong number of arguments.
    /// A player might copy `count=1` from there, and a script's calls cannot name their arguments.
    pub(crate) fn signature_without_defaults(&self) -> String {
        self.signature.split_inclusive([',', ')']).map(without_default).collect()
    }

    pub(crate) fn description(&self, language: Language) -> String {
        catalogue::look_up(language, &format!("builtin-{}", self.name()), &Default::default())
    }

    /// Says what a call costs. Returns `None` for a constant.
    pub(crate) fn cost(&self) -> Option<Message> {
        Some(match self.cost {
            Cost::NotAFunction => return None,
            Cost::Free => message!("cost-free"),
            Cost::One => message!("cost-one"),
            Cost::Action => message!("cost-action"),
            Cost::Second => message!("cost-second"),
            Cost::Wait => message!("cost-wait"),
            Cost::PerItem => message!("cost-per-item"),
            Cost::Varies => message!("cost-varies"),
        })
    }

    /// Whether a search for `query` should find it.
    pub(crate) fn mentions(&self, query: &str, language: Language) -> bool {
        let text = format!("{} {}", self.signature, self.description(language)).to_lowercase();
        query.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }
}

/// Turns `count=1)` into `count)`.
fn without_default(parameter: &str) -> String {
    let Some((name, rest)) = parameter.split_once('=') else { return parameter.to_owned() };
    let comma_or_bracket = rest.chars().next_back();
    name.chars().chain(comma_or_bracket).collect()
}
