//! The fields that a level tries a script on. They are the same on every run.

use super::{
    Case, Goal, Level,
    family::{Family, awkward_fields, edge_fields},
};
use crate::{
    Seed,
    farm::{Cell, Extent, Field},
};

/// The seed of every level's fields. Changing it would change the ticks that players have saved.
const SEED: Seed = Seed(2048);
/// How many fields a script is timed on. Changing it would change the saved ticks too.
const TIMED_FIELDS: usize = 20;
/// How many random fields of each size check a script, besides the awkward ones.
const CHECKS_PER_SIZE: usize = 6;
const SHORTEST_SIDE: u8 = 2;

impl Level {
    /// Returns the case that is shown first.
    pub(crate) fn example(&self) -> Case {
        self.case(self.example.clone())
    }

    /// Returns the cases whose mean ticks earn the stars. All have the example's size.
    pub(super) fn timed_cases(&self) -> Vec<Case> {
        let mut cases = vec![self.example()];
        if self.goal.rules().is_some() {
            let reseeded = |nth| Case { seed: SEED.nth(nth as u64), ..self.example() };
            cases.extend((1..TIMED_FIELDS).map(reseeded));
        } else if self.fields != Family::Example && self.has_cacti() {
            let extent = self.example.extent();
            let mut rng = SEED.rng();
            let random = |_| self.case(self.fields.random_field(extent, &mut rng));
            cases.extend((1..TIMED_FIELDS).map(random));
        }
        cases
    }

    /// Returns the other cases that a script must pass, the smallest first.
    pub(super) fn checks(&self) -> Vec<Case> {
        let timed = self.timed_cases();
        let mut cases = Vec::new();
        for extent in self.extents() {
            let mut rng = SEED.rng_for(extent.area() as u64);
            let mut fields: Vec<Field> =
                (0..CHECKS_PER_SIZE).map(|_| self.fields.random_field(extent, &mut rng)).collect();
            fields.extend(awkward_fields(extent));
            fields.extend(edge_fields(extent));
            // Where the cacti do not matter, one field of each size is enough.
            if !self.has_cacti() {
                fields = vec![Field::from_fn(extent, |_| self.example.size(Cell::default()))];
            }
            for case in fields.into_iter().map(|field| self.case(field)) {
                let is_new = !cases.contains(&case) && !timed.contains(&case);
                if is_new && self.fields.allows(&case.field) {
                    cases.push(case);
                }
            }
        }
        cases
    }

    /// Returns the level's cases that can be made from `case` by cutting out a column, a row, or
    /// one of each.
    pub(super) fn smaller_cases(&self, case: &Case) -> Vec<Case> {
        let whole = case.field.extent();
        // This is the next size down from that of `case`.
        let Some(extent) = self.extents().take_while(|&extent| extent != whole).last() else {
            return Vec::new();
        };
        // Cutting at the far edge of a side that stays as it is removes nothing.
        let cuts = |side: u8, was: u8| if side < was { 0..=side } else { side..=side };
        let without = |cut_x: u8, cut_y: u8| {
            Field::from_fn(extent, |cell| {
                let x = cell.x + u8::from(cell.x >= cut_x);
                let y = cell.y + u8::from(cell.y >= cut_y);
                case.field.size(Cell { x, y })
            })
        };
        cuts(extent.width(), whole.width())
            .flat_map(|x| cuts(extent.height(), whole.height()).map(move |y| (x, y)))
            .map(|(x, y)| without(x, y))
            .filter(|field| self.fields.allows(field))
            .map(|field| self.case(field))
            .collect()
    }

    /// Returns the example's shape at each size up to its own.
    fn extents(&self) -> impl Iterator<Item = Extent> {
        let width = self.example.extent().width();
        let height = self.example.extent().height();
        (SHORTEST_SIDE..=width.max(height))
            .map(move |side| Extent::clamped(width.min(side), height.min(side)))
    }

    /// Makes the case for `field`, with its flag and its seed.
    fn case(&self, field: Field) -> Case {
        let extent = field.extent();
        let (x, y) = self.flag.unwrap_or((extent.width() - 1, extent.height() - 1));
        // A script that gambles should not have the same luck on every field.
        let total_size = field.rows().flatten().map(|size| u64::from(size.get())).sum();
        let seed = SEED.nth(total_size);
        let flag = (self.goal == Goal::Flag).then_some(Cell { x, y });
        Case { field, flag, seed }
    }
}
