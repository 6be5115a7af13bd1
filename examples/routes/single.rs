//! Searches for the cells that one drone should plant, and their order, by simulated annealing.
//!
//! A route is scored by playing it as `sparse_single.py` does, in drone actions. Code is not counted.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const SIDE: usize = 8;
const CELLS: usize = SIDE * SIDE;
/// How many actions a cactus takes to ripen, on dry and on watered soil.
const DRY: u32 = 31;
const WET: u32 = 7;
/// How many of a route's last cells are watered.
pub const WATERED: usize = 8;

/// A cell is `x + SIDE * y`.
type Cell = usize;
type Sizes = [i8; CELLS];

/// Returns the neighbours that must not be larger, and those that must not be smaller.
fn neighbours(cell: Cell) -> [u64; 2] {
    const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
    let bit = 1 << cell;
    [(bit & !WEST_EDGE) >> 1 | bit >> SIDE, (bit << 1) & !WEST_EDGE | bit << SIDE]
}

fn members(mut set: u64) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as Cell)?;
        set &= set - 1;
        Some(cell)
    })
}

fn distance(from: Cell, to: Cell) -> u32 {
    let along = |a: usize, b: usize| a.abs_diff(b).min(SIDE - a.abs_diff(b)) as u32;
    along(from % SIDE, to % SIDE) + along(from / SIDE, to / SIDE)
}

/// Whether the cells form one group, and each new cactus has neighbours on one side only.
fn is_playable(route: &[Cell]) -> bool {
    let mut planted = 0;
    for &cell in route {
        if neighbours(cell).iter().all(|side| side & planted != 0) {
            return false;
        }
        planted |= 1 << cell;
    }
    let (mut reached, mut fresh) = (0, 1 << route[0]);
    while fresh != 0 {
        reached |= fresh;
        fresh = members(fresh).flat_map(neighbours).fold(0, |all, side| all | side)
            & planted
            & !reached;
    }
    reached == planted
}

/// Returns the actions of one harvest on tilled and watered soil, from the route's first cell.
fn play(route: &[Cell], mut sizes: Sizes) -> u32 {
    let wet = route[route.len() - WATERED..].iter().fold(0_u64, |set, cell| set | 1 << cell);
    let (mut drone, mut planted, mut now, mut ripe) = (route[0], 0, 0, 0);
    for &newcomer in route {
        now += distance(drone, newcomer);
        let (sown, mut place, mut touched) = (now, newcomer, 1 << newcomer);
        (drone, now) = (newcomer, now + 1);
        let (side, sign) = if neighbours(place)[0] & planted != 0 { (0, 1) } else { (1, -1) };
        while let Some(other) =
            members(neighbours(place)[side] & planted).max_by_key(|&other| sizes[other] * sign)
            && sizes[other] * sign > sizes[place] * sign
        {
            now += 1 + u32::from(drone != place);
            sizes.swap(place, other);
            (drone, place, touched) = (place, other, touched | 1 << other);
        }
        ripe = ripe.max(sown + if touched & !wet == 0 { WET } else { DRY });
        planted |= 1 << newcomer;
    }
    ripe.max(now + distance(drone, route[0])) + 1
}

/// Returns the mean actions of a whole run.
fn score(route: &[Cell], harvests: usize, fields: &[Sizes]) -> f64 {
    let played: u32 = fields.iter().map(|&sizes| play(route, sizes)).sum();
    let once = distance(0, route[0]) as usize + route.len() + WATERED;
    once as f64 + harvests as f64 * f64::from(played) / fields.len() as f64
}

fn random_fields(count: usize, rng: &mut ChaCha8Rng) -> Vec<Sizes> {
    (0..count).map(|_| std::array::from_fn(|_| rng.random_range(0..10))).collect()
}

/// Makes one random change that joins two cells near each other, if it finds such a pair.
fn change(route: &mut Vec<Cell>, rng: &mut ChaCha8Rng) -> Option<()> {
    let anchor = rng.random_range(0..route.len());
    let near = (0..CELLS).filter(|&cell| (1..=2).contains(&distance(cell, route[anchor])));
    let near: Vec<_> = near.collect();
    let cell = near[rng.random_range(0..near.len())];
    let Some(place) = route.iter().position(|&other| other == cell) else {
        route.insert(anchor + rng.random_range(0..2), cell);
        route.remove(rng.random_range(0..route.len()));
        return Some(());
    };
    let (first, last) = (anchor.min(place), anchor.max(place));
    match rng.random_range(0..8) {
        0 => route.rotate_left(first),
        1 => route[first..last].reverse(),
        2 => route[first + 1..=last].reverse(),
        kind => {
            let length = if kind < 6 { 1 } else { rng.random_range(2..10) };
            route.get(place..place + length)?;
            let mut stretch: Vec<_> = route.drain(place..place + length).collect();
            if rng.random() {
                stretch.reverse();
            }
            let at = if anchor > place { anchor.checked_sub(length)? } else { anchor };
            let at = at + rng.random_range(0..2);
            route.splice(at..at, stretch);
        }
    }
    Some(())
}

/// Returns the best route found in `tries` changes, and its actions on fields not searched on.
pub fn search(harvests: usize, tries: u32, seed: u64) -> (Vec<(usize, usize)>, f64) {
    const HOT: f64 = 5.0;
    const COLD: f64 = 0.5;
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let cacti = ((CELLS * CELLS) as f64 / harvests as f64).sqrt().ceil() as usize;
    let mut route: Vec<Cell> = (0..cacti).collect();
    let (mut fields, mut cost) = (Vec::new(), 0.0);
    for turn in 0..tries {
        let progress = f64::from(turn) / f64::from(tries);
        // Fresh fields keep a route from fitting a few, and more of them tell close routes apart.
        if turn % 2000 == 0 {
            fields = random_fields(16 + (100.0 * progress.powi(3)) as usize, &mut rng);
            cost = score(&route, harvests, &fields);
        }
        let mut changed = route.clone();
        if change(&mut changed, &mut rng).is_some() && is_playable(&changed) {
            let allowed = cost - HOT * (COLD / HOT).powf(progress) * rng.random::<f64>().ln();
            let changed_cost = score(&changed, harvests, &fields);
            if changed_cost <= allowed {
                (route, cost) = (changed, changed_cost);
            }
        }
    }
    let actions = score(&route, harvests, &random_fields(10_000, &mut rng));
    (route.iter().map(|cell| (cell % SIDE, cell / SIDE)).collect(), actions)
}
