//! A grid of small pictures, painted into one image.
//!
//! Thousands of sprites cost memory, and time in every frame. The image is one sprite, and only the
//! cells that change are painted again.

use super::{CellGrid, Layer, Picture, Placement, SpriteCache};
use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

/// A colour as the bytes red, green, blue and alpha.
type Pixel = [u8; 4];

/// A cell's ground, and what stands on it.
pub type CellPictures = (Picture, Option<Picture>);

/// A sprite that shows a whole grid of cells, and remembers what it has painted in each.
#[derive(Component, Default)]
#[require(Name::new("grid image"), Sprite)]
pub struct GridImage {
    /// What the image was painted for: the grid, the part of it that shows, and the pixel density.
    view: (CellGrid, Rect, u8),
    /// What each cell shows, in the order that they are given.
    painted: Vec<Option<(UVec2, CellPictures)>>,
    /// The pixels of each kind of cell met so far, at the present size of a cell.
    squares: HashMap<CellPictures, Vec<Pixel>>,
    /// The columns and rows and their pixels, while each cell is only a colour.
    colours: Option<(UVec2, Vec<Pixel>)>,
}

impl GridImage {
    /// Shows the part of `grid` within `window`. `cells` are columns and rows, with their pictures.
    pub fn show(
        &mut self,
        (mut sprite, mut transform): (Mut<Sprite>, Mut<Transform>),
        (grid, window): (CellGrid, Rect),
        cells: &[(UVec2, CellPictures)],
        sprites: &mut SpriteCache,
    ) {
        self.colours = None;
        let side = Placement::new(Vec2::ZERO, grid.cell).pixels();
        let density = sprites.density();
        let corner = window.min.round();
        // The size is rounded down, or with tiny cells the last row and column could stay blank.
        let size = window.size().floor().max(Vec2::ONE);
        let (old_grid, old_window, old_density) = self.view;
        if old_grid.cell != grid.cell || old_density != density {
            self.squares.clear();
        }
        if self.view != (grid, window, density) {
            if self.painted.is_empty() || old_window.size() != window.size() {
                sprite.image = sprites.images.add(blank_image(size.as_uvec2()));
            }
            self.view = (grid, window, density);
            self.painted = Vec::new();
        }
        let placement = Placement::new(corner + size / 2.0, 1.0);
        transform.set_if_neq(placement.transform(Layer::Ground.depth()));

        let mut changed = Vec::new();
        self.painted.resize(cells.len(), None);
        for (painted, &cell @ (place, pictures)) in self.painted.iter_mut().zip(cells) {
            let has_changed = *painted != Some(cell);
            *painted = Some(cell);
            if has_changed && !grid.square(place).intersect(window).is_empty() {
                self.squares.entry(pictures).or_insert_with(|| square(pictures, side, sprites));
                changed.push(cell);
            }
        }
        // `get_mut` uploads the whole image again, even if nothing is written.
        if !changed.is_empty()
            && let Some(mut image) = sprites.images.get_mut(&sprite.image)
            && let Some(bytes) = &mut image.data
        {
            for (place, pictures) in changed {
                let at = (grid.square(place).min - corner).floor().as_ivec2();
                let target = (bytes.as_chunks_mut().0, size.as_ivec2());
                copy((&self.squares[&pictures], side.into()), target, at);
            }
        }
    }

    /// Shows `count` columns and rows of plain colours, the top row first. Each is one pixel of the
    /// image, which is stretched over `area`.
    pub fn show_colours(
        &mut self,
        (mut sprite, mut transform): (Mut<Sprite>, Mut<Transform>),
        area: Rect,
        count: UVec2,
        colours: Vec<Pixel>,
        sprites: &mut SpriteCache,
    ) {
        let placement = Placement::new(area.center(), 1.0).stretched(area.size() / count.as_vec2());
        transform.set_if_neq(placement.transform(Layer::Ground.depth()));
        match &self.colours {
            Some((old_count, old)) if *old_count == count && *old == colours => return,
            Some((old_count, _)) if *old_count == count => {}
            _ => sprite.image = sprites.images.add(blank_image(count)),
        }
        if let Some(mut image) = sprites.images.get_mut(&sprite.image) {
            image.data = Some(colours.as_flattened().to_vec());
        }
        *self = Self { colours: Some((count, colours)), ..default() };
    }
}

fn blank_image(size: UVec2) -> Image {
    let image = Image::new_fill(
        Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        &Pixel::default(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );

    Image { sampler: ImageSampler::nearest(), ..image }
}

/// Returns a cell's pixels, blended as two sprites would be.
fn square((ground, piece): CellPictures, side: u16, sprites: &mut SpriteCache) -> Vec<Pixel> {
    let mut pixels = sprites.pixels(ground, side).to_vec();
    pixels.resize(usize::from(side).pow(2), Pixel::default());
    let linear = |pixel: Pixel| LinearRgba::from(Srgba::from_u8_array(pixel));
    let piece_pixels = piece.map_or(&[][..], |piece| sprites.pixels(piece, side));
    for (under, &over) in pixels.iter_mut().zip(piece_pixels) {
        let over = linear(over);
        let blended = linear(*under).mix(&over.with_alpha(1.0), over.alpha);
        *under = Srgba::from(blended).to_u8_array();
    }
    pixels
}

/// Copies what fits of a square, with its top left corner `at`.
fn copy((square, side): (&[Pixel], i32), (image, size): (&mut [Pixel], IVec2), at: IVec2) {
    let from = at.max(IVec2::ZERO);
    let to = (at + side).min(size);
    let Ok(width @ 1..) = usize::try_from(to.x - from.x) else { return };
    for y in from.y..to.y {
        let source = ((y - at.y) * side + from.x - at.x) as usize;
        let target = (y * size.x + from.x) as usize;
        image[target..][..width].copy_from_slice(&square[source..][..width]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_is_cut_off_at_each_edge() {
        let square = [1, 2, 3, 4].map(|shade| [shade; 4]);
        let mut image = [Pixel::default(); 6];
        for at in [ivec2(-1, -1), ivec2(2, 0), ivec2(0, 1), ivec2(3, 0), ivec2(-2, 5)] {
            copy((&square, 2), (&mut image, ivec2(3, 2)), at);
        }
        assert_eq!(image.map(|pixel| pixel[0]), [4, 0, 1, 1, 2, 3]);
    }
}
