//! Dividing up rectangles. Y grows downwards.

use bevy::prelude::*;

/// Ways to divide a rectangle up. Each `cut_` method returns a strip, and leaves the rest in
/// `self`.
pub trait Cut: Sized {
    /// The rectangle with this centre. A size below zero, as a tiny window gives, counts as zero.
    fn around(centre: Vec2, size: Vec2) -> Self;
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// The middle part of at most this size.
    fn middle(self, size: Vec2) -> Rect;
    /// `count` equal parts from left to right.
    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect>;
    /// `count` equal parts from top to bottom.
    fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Rect>;
    /// Returns the rectangle less `across` at each side, and less `down` at the top and the bottom.
    fn padded(self, across: f32, down: f32) -> Rect;

    /// Makes one of the cuts above, and leaves a gap between the strip and the rest.
    fn with_gap(&mut self, cut: fn(&mut Self, f32) -> Rect, length: f32, gap: f32) -> Rect {
        let strip = cut(self, length);
        cut(self, gap);
        strip
    }
}

impl Cut for Rect {
    fn around(centre: Vec2, size: Vec2) -> Self {
        let half = size.max(Vec2::ZERO) / 2.0;
        Self { min: centre - half, max: centre + half }
    }

    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = *self;
        self.min.y = (self.min.y + height).min(self.max.y);
        Rect { max: strip.max.with_y(self.min.y), ..strip }
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = *self;
        self.max.y = (self.max.y - height).max(self.min.y);
        Rect { min: strip.min.with_y(self.max.y), ..strip }
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = *self;
        self.min.x = (self.min.x + width).min(self.max.x);
        Rect { max: strip.max.with_x(self.min.x), ..strip }
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = *self;
        self.max.x = (self.max.x - width).max(self.min.x);
        Rect { min: strip.min.with_x(self.max.x), ..strip }
    }

    fn middle(self, size: Vec2) -> Rect {
        Rect::around(self.center(), size.min(self.size()))
    }

    fn padded(self, across: f32, down: f32) -> Rect {
        self.middle(self.size() - 2.0 * vec2(across, down))
    }

    fn columns(mut self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let width = share(self.width(), count, gap);
        (0..count).map(move |_| self.with_gap(Rect::cut_left, width, gap))
    }

    fn rows(mut self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let height = share(self.height(), count, gap);
        (0..count).map(move |_| self.with_gap(Rect::cut_top, height, gap))
    }
}

/// The length of each of `count` equal parts, with gaps between them.
fn share(length: f32, count: usize, gap: f32) -> f32 {
    ((length + gap) / count as f32 - gap).max(0.0)
}

/// Square cells of a whole number of pixels, or of less than one where room is short. Row 0 is at the top.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellGrid {
    origin: Vec2,
    pub cell: f32,
    count: UVec2,
}

impl CellGrid {
    /// A cell is never of size zero, since places are divided by its size.
    const SMALLEST_CELL: f32 = 1.0 / 1024.0;

    /// The largest such grid in the middle of `area`.
    pub fn fit(area: Rect, count: UVec2, largest_cell: f32) -> Self {
        let room = (area.size() / count.as_vec2()).min_element().min(largest_cell);
        let cell = if room >= 1.0 { room.floor() } else { room.max(Self::SMALLEST_CELL) };
        Self { origin: (area.center() - count.as_vec2() * cell / 2.0).round(), cell, count }
    }

    /// One row along the top of `area`, from edge to edge. Its cells are not of whole pixels.
    pub fn across(area: Rect, columns: u32) -> Self {
        let cell = (area.width() / columns as f32).max(Self::SMALLEST_CELL);
        Self { origin: area.min, cell, count: uvec2(columns, 1) }
    }

    pub fn area(self) -> Rect {
        Rect::from_corners(self.origin, self.origin + self.count.as_vec2() * self.cell)
    }

    /// The middle of the cell at this column and row.
    pub fn centre(self, place: UVec2) -> Vec2 {
        self.origin + (place.as_vec2() + 0.5) * self.cell
    }

    /// The cell at this column and row.
    pub fn square(self, place: UVec2) -> Rect {
        Rect::around(self.centre(place), Vec2::splat(self.cell))
    }

    /// Returns the grid with larger cells, and with `focus` (in columns and rows) as near the
    /// middle of the old area as it can be.
    pub fn magnified(self, cell: f32, focus: Vec2) -> Self {
        let window = self.area();
        let cell = cell.floor().max(self.cell);
        let centred = window.center() - (focus + 0.5) * cell;
        let furthest = window.max - self.count.as_vec2() * cell;
        let origin = centred.clamp(furthest, window.min);
        Self { origin: origin.round(), cell, ..self }
    }

    /// The column and row nearest to a point.
    pub fn place_at(self, point: Vec2) -> UVec2 {
        let place = ((point - self.origin) / self.cell).as_uvec2();
        place.min(self.count.saturating_sub(UVec2::ONE))
    }
}
