//! Pictures rasterised at the exact size that they are shown, and kept while they are in use.

use super::{Layer, Picture, Placement, Raster};
use crate::game::core::Phase;
use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    image::ImageSampler,
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use std::{hash::BuildHasher, sync::Arc};

/// Resizing a window leaves pictures of every size behind. Past this many, the unused ones go.
const KEPT_PICTURES: usize = 1024;

/// The range of depths that the sprites of one picture share, within their layer.
const DEPTH_PER_PICTURE: f32 = 1.0 / 256.0;
/// How many such ranges there are. A picture's hash picks one.
const DEPTH_RANGES: u64 = 4096;
/// Within its range, a sprite gets a depth from its place in a block of this many by this many.
const BLOCK_SIDE: f32 = 8.0;

/// The images drawn so far, by their picture, their width in pixels and the pixel density.
#[derive(Resource, Default)]
struct Cache {
    images: HashMap<(Picture, u16, u8), Cached>,
}

/// One picture at one size, ready to be shown.
struct Cached {
    image: Handle<Image>,
    /// Bevy batches only sprites that are next to each other in depth, so each picture has its own.
    depth: f32,
}

/// A system parameter that turns pictures into sprites, and rasterises each size only once.
#[derive(SystemParam)]
pub struct SpriteCache<'w> {
    cache: ResMut<'w, Cache>,
    pub(super) images: ResMut<'w, Assets<Image>>,
    area: Res<'w, super::PictureArea>,
}

impl SpriteCache<'_> {
    pub(super) fn density(&self) -> u8 {
        self.area.density()
    }

    fn get_or_draw(&mut self, picture: Picture, pixels: u16) -> &Cached {
        let density = self.density();
        self.cache.images.entry((picture, pixels, density)).or_insert_with(|| {
            let sampler = if picture.needs_smoothing(pixels) {
                ImageSampler::linear()
            } else {
                ImageSampler::nearest()
            };
            let raster = picture.rasterise(pixels, density);
            let image = raster.map(|raster| Image { sampler, ..image_of(raster) });
            Cached {
                image: image.map(|image| self.images.add(image)).unwrap_or_default(),
                depth: (FixedHasher.hash_one(picture) % DEPTH_RANGES) as f32 * DEPTH_PER_PICTURE,
            }
        })
    }

    pub(super) fn image(&mut self, picture: Picture, pixels: u16) -> &Handle<Image> {
        &self.get_or_draw(picture, pixels).image
    }

    /// Returns the picture's pixels, row by row.
    pub(super) fn pixels(&mut self, picture: Picture, side: u16) -> &[[u8; 4]] {
        let id = self.image(picture, side).id();
        let bytes = self.images.get(id).and_then(|image| image.data.as_deref());
        let (pixels, _) = bytes.unwrap_or_default().as_chunks();
        pixels
    }

    /// Makes an entity show a picture. An unchanged sprite is left untouched, to save an upload.
    pub fn show(
        &mut self,
        (mut sprite, mut transform): (Mut<Sprite>, Mut<Transform>),
        picture: Picture,
        placement: Placement,
        layer: Layer,
    ) {
        let (new, place) = self.sprite(picture, placement, layer);
        if sprite.image != new.image || sprite.color != new.color || sprite.rect != new.rect {
            *sprite = new;
        }
        transform.set_if_neq(place);
    }

    /// Returns the components of a new sprite that shows a picture.
    pub fn sprite(
        &mut self,
        picture: Picture,
        placement: Placement,
        layer: Layer,
    ) -> (Sprite, Transform) {
        let cached = self.get_or_draw(picture, placement.pixels());
        let (placement, rect) = placement.clipped();
        let sprite =
            Sprite { image: cached.image.clone(), color: placement.tint.into(), rect, ..default() };
        // Neighbours that overlap must not share a depth, or their order could vary between runs.
        let place = (placement.centre / placement.side).rem_euclid(Vec2::splat(BLOCK_SIDE)).floor();
        let depths_in_range = BLOCK_SIDE * BLOCK_SIDE + 1.0;
        let within_picture = (place.x + BLOCK_SIDE * place.y) / depths_in_range * DEPTH_PER_PICTURE;
        (sprite, placement.transform(layer.depth() + cached.depth + within_picture))
    }
}

fn image_of(Raster { size, mut bytes }: Raster) -> Image {
    // Smoothing mixes in the colour of clear pixels, and black would fringe the white shapes.
    for pixel in bytes.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] == 0) {
        *pixel = [255, 255, 255, 0];
    }
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(
        extent,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cache>();
    app.add_systems(Update, drop_unused.in_set(Phase::Layout));
}

/// Drops the images that no sprite holds, once the cache has grown large.
fn drop_unused(mut cache: ResMut<Cache>) {
    if cache.images.len() > KEPT_PICTURES {
        cache.images.retain(|_, cached| match &cached.image {
            Handle::Strong(shared) => Arc::strong_count(shared) > 1,
            _ => false,
        });
    }
}
