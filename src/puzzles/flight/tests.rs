use super::{search::MAX_STATES, *};
use crate::{
    Seed,
    farm::{Command, Direction, DroneId, Extent, Preset},
    puzzles::{Kind, Puzzle, levels, notation::moves_and_swaps, write_plan},
};
use std::collections::{HashSet, VecDeque};

fn plan(farm: &Farm) -> Option<Vec<Command>> {
    shortest_plan(farm, &ProgressToken::default())
}

fn sorts(farm: &Farm, plan: &[Command]) -> bool {
    let mut farm = farm.clone();
    plan.iter().all(|&command| farm.apply(DroneId::FIRST, command)) && farm.is_sorted()
}

/// Finds the par independently: this shares nothing with the A* search but the farm's rules.
fn fewest_steps_by_breadth_first(start: &Farm) -> usize {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    loop {
        let (farm, steps) = queue.pop_front().unwrap();
        if farm.is_sorted() {
            return steps;
        }
        for command in moves_and_swaps() {
            let mut next = farm.clone();
            next.apply(DroneId::FIRST, command);
            if seen.insert((next.rows(), next.drone(DroneId::FIRST))) {
                queue.push_back((next, steps + 1));
            }
        }
    }
}

fn flight_levels() -> impl Iterator<Item = &'static FlightPuzzle> {
    levels(Kind::Flight).iter().map(|level| match level {
        Puzzle::Flight(puzzle) => puzzle,
        Puzzle::Slides(_) => panic!("slides among the flights"),
    })
}

#[test]
fn plans_are_as_short_as_breadth_first_search_finds_wherever_the_drone_is() {
    for (size, preset, fields) in [
        ("1", Preset::Random, 1),
        ("2", Preset::Random, 30),
        ("6x1", Preset::Random, 15),
        ("1x5", Preset::Random, 15),
        ("3x2", Preset::Random, 15),
        ("2x4", Preset::FewUnique, 10),
        ("3", Preset::FewUnique, 5),
        ("4", Preset::NearlySorted, 3),
    ] {
        for seed in (0..fields).map(Seed) {
            let mut farm = Farm::planted(&preset.field(size.parse().unwrap(), seed));
            let mut rng = seed.rng_for(1);
            for _ in 0..rng.below(4) {
                farm.apply(DroneId::FIRST, Command::Move(Direction::ALL[rng.below(4)]));
            }
            let plan = plan(&farm).unwrap();
            assert!(sorts(&farm, &plan), "{size}, seed {seed}");
            assert_eq!(plan.len(), fewest_steps_by_breadth_first(&farm), "{size}, seed {seed}");
        }
    }
}

#[test]
fn the_drone_wraps_where_that_is_shorter() {
    assert_eq!(write_plan(&plan(&Farm::planted(&Field::of("1 2 3 4 6 5"))).unwrap()), "Ww");
}

#[test]
fn there_is_no_plan_past_the_caps_after_a_harvest_or_once_cancelled() {
    let reversed =
        |size: &str| Farm::planted(&Preset::Reversed.field(size.parse().unwrap(), Seed(0)));
    for size in ["16x1", "17x1", "128"] {
        assert_eq!(plan(&reversed(size)), None, "{size}");
    }
    let mut farm = reversed("2");
    let cancelled = ProgressToken::default();
    cancelled.cancel();
    assert_eq!(shortest_plan(&farm, &cancelled), None);
    farm.apply(DroneId::FIRST, Command::Harvest);
    assert_eq!(plan(&farm), None);
    assert_eq!(plan(&Farm::bare(Extent::clamped(2, 2))), None);
}

#[test]
fn every_par_is_proven_again() {
    for FlightPuzzle { field, par } in flight_levels() {
        let farm = Farm::planted(field);
        let plan = plan(&farm).unwrap();
        assert!(sorts(&farm, &plan) && plan.len() == usize::from(*par), "{field}");
    }
}

#[test]
fn no_level_has_more_states_than_the_search_can_hold() {
    for FlightPuzzle { field, .. } in flight_levels() {
        let sizes: Vec<_> = field.rows().flatten().collect();
        // This is the multinomial coefficient, built up a cactus at a time.
        let arrangements = (1..=sizes.len()).fold(1, |arrangements, count| {
            let alike = sizes[..count].iter().filter(|&&size| size == sizes[count - 1]).count();
            arrangements * count / alike
        });
        assert!(arrangements * sizes.len() <= MAX_STATES, "{field}");
    }
}
