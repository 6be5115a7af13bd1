//! The fields that a drone's level tries a script on. They are the same on every run.

mod awkward;
mod family;
mod generator;
mod notation;
mod reading;

use super::{FieldCase, Flaw};
use crate::{
    Seed,
    farm::{Cell, Extent, Field, Reach, trials::Series},
    progress::ProgressToken,
};
use awkward::{awkward_fields, worst_for_a_sort};
use family::Family;
use generator::Generator;
pub(crate) use notation::{read_rows, write_rows};

/// The most cells of a level's field. A script is run hundreds of times, and must not keep a player
/// waiting.
pub(crate) const MOST_CELLS: usize = 1024;
/// The seed of every level's fields. Changing it would change the ticks that players have saved.
pub(super) const SEED: Seed = Seed(2048);
/// How many fields a script is timed on. Changing it would change the saved ticks too.
pub(super) const TIMED_FIELDS: u64 = 20;
/// How many random fields of each size check a script, besides the awkward ones.
const CHECKS_PER_SIZE: u64 = 6;
const SHORTEST_SIDE: u8 = 2;
/// Every side up to this one is checked. Of the longer ones, only the powers of two and the two
/// longest are.
const LONGEST_OF_EVERY_SIDE: u8 = 10;
/// At most this many ways to cut a field down are tried at each size.
const MOST_CUTS: usize = 128;

/// The fields of one level.
#[derive(Clone, Debug)]
pub(super) struct Fields {
    example: Field,
    others: Others,
    flag: Flag,
    /// Whether the edges wrap. If not, each field gets a fence.
    wraps: bool,
    reach: Reach,
    /// Whether the cacti's sizes matter to the goal. If not, one field of each size is enough.
    pub(super) has_cacti: bool,
}

/// Where the fields besides the example come from.
#[derive(Clone, Debug)]
enum Others {
    Listed(Vec<Field>),
    Family(Family),
    Generated(Generator),
}

/// Where a level's flag stands.
#[derive(Clone, Copy, Debug)]
enum Flag {
    Nowhere,
    At(Cell),
    NorthEastCorner,
}

/// Returns `count` fields of a series. The first are edge cases, but never more than half of them.
pub(crate) fn series_cases(series: &Series, count: u32) -> impl Iterator<Item = FieldCase> {
    let case = |field, seed| FieldCase { field, flag: None, seed };
    let edges =
        worst_for_a_sort(series.extent(), series.seed).map(|field| case(field, series.seed));
    let usual = (0..).map(move |trial| case(series.field(trial), series.seed.nth(trial)));
    edges.into_iter().take(count as usize / 2).chain(usual).take(count as usize)
}

impl Fields {
    /// Makes the fields of a level that promises nothing about them but their shape.
    pub(super) fn any_like(example: Field) -> Self {
        Self {
            example,
            others: Others::Family(Family::Any),
            flag: Flag::Nowhere,
            wraps: true,
            reach: Reach::default(),
            has_cacti: true,
        }
    }

    /// Returns the case that is shown first.
    pub(super) fn example(&self) -> FieldCase {
        self.case(self.example.clone())
    }

    /// Whether the other fields are those of a built-in family, which takes no time to make them.
    pub(super) fn is_family(&self) -> bool {
        matches!(self.others, Others::Family(_))
    }

    /// Returns the cases whose mean ticks earn the stars, with the example first.
    pub(super) fn timed(&self, token: &ProgressToken) -> Result<Vec<FieldCase>, Flaw> {
        let extent = self.example.extent();
        let mut fields = vec![self.example.clone()];
        match &self.others {
            Others::Listed(listed) => fields.extend_from_slice(listed),
            Others::Family(_) if !self.has_cacti => {}
            Others::Family(family) => {
                let mut rng = SEED.rng();
                fields.extend((1..TIMED_FIELDS).map(|_| family.random_field(extent, &mut rng)));
            }
            Others::Generated(generator) => {
                for nth in 1..TIMED_FIELDS {
                    fields.extend(generator.field(extent, SEED.nth(nth), token)?);
                }
            }
        }
        Ok(self.cases(fields))
    }

    /// Returns the cases that check a script, the smallest first. Some may also be timed.
    pub(super) fn checks(&self, token: &ProgressToken) -> Result<Vec<FieldCase>, Flaw> {
        let mut cases = Vec::new();
        for extent in self.extents() {
            cases.extend(self.checks_of(extent, token)?);
        }
        Ok(cases)
    }

    /// Returns cases that are one longer than the example, if the level's family has any.
    pub(super) fn larger(&self, token: &ProgressToken) -> Vec<FieldCase> {
        let extent = self.example.extent();
        let longest = longer_side(extent);
        let grown = |side: u8| usize::from(side) + usize::from(side == longest);
        match Extent::new(grown(extent.width()), grown(extent.height())) {
            Ok(larger) if self.is_family() => self.checks_of(larger, token).unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    /// Returns the level's cases that can be made from `case` by cutting out a column, a row, or
    /// one of each. Only a family can tell whether what is left is still a field of the level.
    pub(super) fn cut_from(&self, case: &FieldCase) -> Vec<FieldCase> {
        let Others::Family(family) = self.others else { return Vec::new() };
        let whole = case.field.extent();
        if longer_side(whole) <= SHORTEST_SIDE || whole.area() > MOST_CELLS {
            return Vec::new();
        }
        let extent = within(whole, longer_side(whole) - 1);
        // Cutting at the far edge of a side that stays as it is removes nothing.
        let cuts = |side: u8, was: u8| if side < was { 0..=side } else { side..=side };
        let without = |(cut_x, cut_y): (u8, u8)| {
            Field::from_fn(extent, |cell| {
                let x = cell.x + u8::from(cell.x >= cut_x);
                let y = cell.y + u8::from(cell.y >= cut_y);
                case.field.size(Cell { x, y })
            })
        };
        let places = cuts(extent.width(), whole.width())
            .flat_map(|x| cuts(extent.height(), whole.height()).map(move |y| (x, y)));
        let fields = places.map(without).filter(|field| family.allows(field));
        self.cases(fields.take(MOST_CUTS))
    }

    fn checks_of(&self, extent: Extent, token: &ProgressToken) -> Result<Vec<FieldCase>, Flaw> {
        let mut fields = Vec::new();
        match &self.others {
            Others::Listed(_) => {}
            Others::Family(_) if !self.has_cacti => {
                fields.push(Field::from_fn(extent, |_| self.example.size(Cell::default())));
            }
            Others::Family(family) => {
                let mut rng = SEED.rng_for(extent.area() as u64);
                fields.extend((0..CHECKS_PER_SIZE).map(|_| family.random_field(extent, &mut rng)));
                fields.extend(awkward_fields(extent, SEED));
                fields.retain(|field| family.allows(field));
            }
            Others::Generated(generator) => {
                // These seeds come after the timed fields', and differ from size to size.
                let first = SEED.nth(TIMED_FIELDS + CHECKS_PER_SIZE * extent.area() as u64);
                for nth in 0..CHECKS_PER_SIZE {
                    fields.extend(generator.field(extent, first.nth(nth), token)?);
                }
            }
        }
        let mut cases = Vec::new();
        for case in self.cases(fields) {
            if !cases.contains(&case) {
                cases.push(case);
            }
        }
        Ok(cases)
    }

    /// Returns the example's shape at sizes up to its own.
    fn extents(&self) -> impl Iterator<Item = Extent> {
        let whole = self.example.extent();
        let longest = longer_side(whole);
        let is_checked = move |side: &u8| {
            *side <= LONGEST_OF_EVERY_SIDE || side.is_power_of_two() || *side + 1 >= longest
        };
        let sides = SHORTEST_SIDE.min(longest)..=longest;
        sides.filter(is_checked).map(move |side| within(whole, side))
    }

    /// Makes the cases for `fields`. A field that is too small to hold the flag is left out.
    fn cases(&self, fields: impl IntoIterator<Item = Field>) -> Vec<FieldCase> {
        let cases = fields.into_iter().map(|field| self.case(field));
        cases
            .filter(|case| case.flag.is_none_or(|flag| case.field.extent().contains(flag)))
            .collect()
    }

    /// Makes the case for `field`, with its flag, its fence, its reach and its seed.
    fn case(&self, field: Field) -> FieldCase {
        let flag = match self.flag {
            Flag::Nowhere => None,
            Flag::At(cell) => Some(cell),
            Flag::NorthEastCorner => field.extent().cells().last(),
        };
        // A script that gambles should not have the same luck on every field.
        let total_size = field.rows().flatten().map(|size| u64::from(size.get())).sum();
        let field = if self.wraps { field } else { field.fenced() };
        FieldCase { field: field.with_reach(self.reach), flag, seed: SEED.nth(total_size) }
    }
}

fn longer_side(extent: Extent) -> u8 {
    extent.width().max(extent.height())
}

/// Returns `extent` with each side cut down to at most `side`.
fn within(extent: Extent, side: u8) -> Extent {
    Extent::clamped(extent.width().min(side), extent.height().min(side))
}
