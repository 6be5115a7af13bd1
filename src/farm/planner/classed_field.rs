//! What cacti gain at given prices, on their way to a sorted field. [`super::bound`] has the proof.

use super::staircase;
use crate::farm::{Cell, Direction, Extent, Field, Size};

/// Prices are whole numbers, in which this stands for one tick.
pub(super) const TICK: i32 = 240;
/// The most classes that sizes are grouped in. A field sorted by size is sorted by class too.
const MOST_CLASSES: usize = 12;
/// Added to the weight of a staircase for each pin that it disobeys.
const PENALTY: i32 = 1 << 22;

/// Values by class, and then by cell or by edge.
pub(super) type ByClass<T> = Vec<Vec<T>>;

/// An assumption about the sorted field: whether `cell` ends with a cactus of at most `class`.
#[derive(Clone, Copy)]
pub(super) struct Pin {
    pub(super) cell: Cell,
    pub(super) class: usize,
    pub(super) is_small: bool,
}

/// A field as the bound sees it. Its sizes are grouped in classes, from the smallest.
#[derive(Clone)]
pub(super) struct ClassedField {
    pub(super) extent: Extent,
    /// Each cell's index with that of its east neighbour, then the same to the north. A cell with
    /// no such neighbour is paired with itself.
    pub(super) edges: Vec<[usize; 2]>,
    /// How much of each cell a class fills at the start: 0 or 1, unless the field is halved.
    pub(super) start: ByClass<f32>,
    pub(super) pins: Vec<Pin>,
}

impl ClassedField {
    /// Gives each size a class of its own, or, if there are too many, makes classes of about equal
    /// count.
    pub(super) fn new(field: &Field) -> Self {
        let extent = field.extent();
        let mut sizes: Vec<Size> = extent.cells().map(|cell| field.size(cell)).collect();
        sizes.sort();
        // `tops` holds the largest size of each class.
        let mut tops = sizes.clone();
        tops.dedup();
        if tops.len() > MOST_CLASSES {
            let top = |class| sizes[class * sizes.len() / MOST_CLASSES - 1];
            tops = (1..=MOST_CLASSES).map(top).collect();
            tops.dedup();
        }
        let mut start = vec![vec![0.0; extent.area()]; tops.len()];
        for cell in extent.cells() {
            let class = tops.partition_point(|&top| top < field.size(cell));
            start[class][extent.index(cell)] = 1.0;
        }
        Self { extent, edges: edges(extent), start, pins: Vec::new() }
    }

    /// Returns a field with a cell for each 2×2 block. It serves only to guess prices.
    pub(super) fn halved(&self) -> Self {
        let width = self.extent.width();
        let height = self.extent.height();
        let extent = Extent::clamped(width.div_ceil(2), height.div_ceil(2));
        let halve = |cell: Cell| Cell { x: cell.x / 2, y: cell.y / 2 };
        // On a side of odd length, the last block is only one cell across, so that cell counts in
        // full.
        let part = |place: u8, side| if place | 1 < side { 0.5 } else { 1.0 };
        let mut start = vec![vec![0.0; extent.area()]; self.start.len()];
        for (means, shares) in start.iter_mut().zip(&self.start) {
            for (cell, share) in self.extent.cells().zip(shares) {
                means[extent.index(halve(cell))] +=
                    share * part(cell.x, width) * part(cell.y, height);
            }
        }
        let pins = self.pins.iter().map(|&pin| Pin { cell: halve(pin.cell), ..pin }).collect();
        Self { extent, edges: edges(extent), start, pins }
    }

    /// Returns how much of each cell a class fills in the cheapest end. The cacti up to each class
    /// take their own best staircase, so no sorted field that obeys the pins is cheaper.
    pub(super) fn cheapest_end(&self, prices: &ByClass<i32>) -> ByClass<f32> {
        let width = usize::from(self.extent.width());
        let mut end = vec![vec![0.0; self.extent.area()]; prices.len()];
        // The last class starts with every cell. Each staircase moves its cells one class down.
        end[prices.len() - 1].fill(1.0);
        let mut area = 0.0;
        for (class, pair) in prices.windows(2).enumerate() {
            area += self.start[class].iter().sum::<f32>();
            let mut weights: Vec<i32> =
                pair[0].iter().zip(&pair[1]).map(|(own, next)| own - next).collect();
            for pin in &self.pins {
                let weight = &mut weights[self.extent.index(pin.cell)];
                if pin.is_small && class >= pin.class {
                    *weight -= PENALTY;
                } else if !pin.is_small && class <= pin.class {
                    *weight += PENALTY;
                }
            }
            let lengths = staircase::lightest(&weights, width, (area + 0.5) as usize);
            for (row, length) in lengths.into_iter().enumerate() {
                for (changed_class, change) in [(class, 1.0), (class + 1, -1.0)] {
                    for share in &mut end[changed_class][row * width..][..length] {
                        *share += change;
                    }
                }
            }
        }
        end
    }

    /// Returns a number of swaps that every plan needs. For the cacti up to any one class, the sum
    /// of x + y must fall to that of some staircase, and a swap lowers it by 1 at most.
    pub(super) fn least_swaps(&self) -> u64 {
        let altitudes: Vec<i32> =
            self.extent.cells().map(|cell| i32::from(cell.x) + i32::from(cell.y)).collect();
        let prices_of = |class| altitudes.iter().map(|altitude| class * altitude).collect();
        let end = self.cheapest_end(&(0..self.start.len() as i32).map(prices_of).collect());
        let mut fall = 0;
        let mut most = 0;
        for (start, end) in self.start.iter().zip(&end) {
            fall += total(start, &altitudes) - total(end, &altitudes);
            most = most.max(fall);
        }
        most.unsigned_abs()
    }

    /// Returns the least that the total price must rise by.
    pub(super) fn gain(&self, prices: &ByClass<i32>) -> i64 {
        let ends = self.cheapest_end(prices);
        let classes = self.start.iter().zip(&ends).zip(prices);
        classes.map(|((start, end), prices)| total(end, prices) - total(start, prices)).sum()
    }
}

/// Returns the total price of `shares`, each of which must be a whole number.
fn total(shares: &[f32], prices: &[i32]) -> i64 {
    shares.iter().zip(prices).map(|(&share, &price)| share as i64 * i64::from(price)).sum()
}

/// Lists the pairs of cells for [`ClassedField::edges`].
fn edges(extent: Extent) -> Vec<[usize; 2]> {
    let towards = |way| {
        let pair = move |cell| [cell, extent.neighbour(cell, way).unwrap_or(cell)];
        extent.cells().map(move |cell| pair(cell).map(|cell| extent.index(cell)))
    };
    [Direction::East, Direction::North].into_iter().flat_map(towards).collect()
}
