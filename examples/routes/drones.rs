//! Lays one path of cacti over the 32×32 farm, and cuts it into a stretch for each drone.
//!
//! The path zigzags along diagonals, where small and large cacti alternate and one swap settles
//! each pair. Only its turns, five cells in a row that must ascend, need a real sort.

const SIDE: i32 = 32;
const DRONES: usize = 32;
/// Three harvests of this many reach the goal.
const CACTI: usize = 592;
/// The diagonal on which the path starts. Leaving out two corners saves their many turns.
const FIRST_DIAGONAL: i32 = 12;

pub type Cell = (i32, i32);

pub struct Stretch {
    pub start: Cell,
    /// The way from the start to a cell of grass.
    pub aside: char,
    /// A letter for the way out of each cell. The last leads to the next stretch.
    pub steps: Vec<char>,
}

fn after((x, y): Cell, way: char) -> Cell {
    match way {
        'N' => (x, y + 1),
        'E' => (x + 1, y),
        'S' => (x, y - 1),
        _ => (x - 1, y),
    }
}

/// Returns each cell of the path, with the way out of it.
fn path() -> Vec<(Cell, char)> {
    let (mut path, mut cell, mut south_east) = (Vec::new(), (0, FIRST_DIAGONAL), true);
    while path.len() < CACTI {
        let (along, across) = if south_east { cell } else { (cell.1, cell.0) };
        let turns = across == 0 || along + 3 >= SIDE;
        let steps = match (south_east, turns) {
            (true, false) => "ES",
            (true, true) => "EENNW",
            (false, false) => "NW",
            (false, true) => "NNEES",
        };
        for way in steps.chars() {
            path.push((cell, way));
            cell = after(cell, way);
        }
        south_east ^= turns;
    }
    path.truncate(CACTI);
    path
}

fn ascends(way: char) -> bool {
    "NE".contains(way)
}

/// Estimates the actions of one harvest for an unlucky drone, since all wait for the slowest.
fn actions(stretch: &[(Cell, char)]) -> f64 {
    let inside_turns = stretch.windows(2).filter(|pair| pair.iter().all(|step| ascends(step.1)));
    3.75 * stretch.len() as f64 + 3.5 * inside_turns.count() as f64
}

/// Returns where each stretch begins, if the drones suffice to keep each within `limit` actions.
fn cut(path: &[(Cell, char)], limit: f64) -> Option<Vec<usize>> {
    // Two drones meet at the first cell of a stretch, so it must be clear of the turns.
    let may_start = |at: usize| {
        let around = path.get(at.saturating_sub(1)..at + 2).unwrap_or_default();
        let before = path.get(at.saturating_sub(2)..at).unwrap_or_default();
        [around, before]
            .iter()
            .all(|steps| steps.windows(2).all(|pair| ascends(pair[0].1) != ascends(pair[1].1)))
    };
    let (mut starts, mut start) = (Vec::new(), 0);
    while start < path.len() {
        starts.push(start);
        let fits = |&end: &usize| actions(&path[start..end]) <= limit;
        let ends = (start + 1..=path.len()).take_while(fits);
        start = ends.filter(|&end| end == path.len() || may_start(end)).last()?;
    }
    (starts.len() <= DRONES).then_some(starts)
}

/// Returns the stretches, the farthest first, since drones can only be sent out one at a time.
pub fn stretches() -> Option<Vec<Stretch>> {
    let path = path();
    let mut bounds = (0..1000).find_map(|quarters| cut(&path, f64::from(quarters) / 4.0))?;
    bounds.push(path.len());
    let is_grass = |cell @ (x, y): Cell| {
        [x, y].iter().all(|at| (0..SIDE).contains(at)) && path.iter().all(|step| step.0 != cell)
    };
    let stretch = |bounds: &[usize]| {
        let start = path[bounds[0]].0;
        let aside = "NESW".chars().find(|&way| is_grass(after(start, way)))?;
        let steps = path[bounds[0]..bounds[1]].iter().map(|step| step.1).collect();
        Some(Stretch { start, aside, steps })
    };
    let mut stretches: Vec<_> = bounds.windows(2).map(stretch).collect::<Option<_>>()?;
    stretches.sort_by_key(|Stretch { start: (x, y), .. }| -(SIDE - x).min(*x) - (SIDE - y).min(*y));
    Some(stretches)
}
