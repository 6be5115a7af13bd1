//! Pictures rasterised at the exact size that they are shown, and kept while they are in use.

use super::{Face, Layer, Picture, renderer::SOLID};
use crate::game::core::Phase;
use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    image::ImageSampler,
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::{tiny_skia, usvg};
use std::hash::BuildHasher;

/// Resizing a window leaves pictures of every size behind. Past this many, the unused ones go.
const KEPT_PICTURES: usize = 1024;

const DEPTH_PER_PICTURE: f32 = 1.0 / 256.0;

#[derive(Resource, Default)]
struct Cache {
    images: HashMap<(Picture, u16, u8), Cached>,
}

struct Cached {
    image: Handle<Image>,
    /// Bevy batches only sprites that are next to each other in depth, so each picture has its own.
    depth: f32,
}

/// Where and how to show a picture.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub centre: Vec2,
    /// The side in pixels, before `stretch`.
    pub side: f32,
    pub stretch: Vec2,
    /// Clockwise, in radians.
    pub angle: f32,
    pub tint: Srgba,
    /// Only what falls inside is shown. For pictures that are not turned.
    pub clip: Option<Rect>,
}

impl Placement {
    pub fn new(centre: Vec2, side: f32) -> Self {
        Self { centre, side, stretch: Vec2::ONE, angle: 0.0, tint: Srgba::WHITE, clip: None }
    }

    pub fn tinted(self, tint: Srgba) -> Self {
        Self { tint, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn stretched(self, stretch: Vec2) -> Self {
        Self { stretch, ..self }
    }

    /// The placement of the part that the clip leaves, and that part of the picture if it is not all.
    pub(super) fn clipped(self) -> (Self, Option<Rect>) {
        // A layout in a tiny window can leave less than no room.
        let whole = Rect::from_center_size(self.centre, (self.side * self.stretch).max(Vec2::ZERO));
        match self.clip.map(|clip| clip.intersect(whole)).filter(|&part| part != whole) {
            None => (self, None),
            Some(part) if part.is_empty() => (self.stretched(Vec2::ZERO), None),
            Some(part) => {
                let [min, max] =
                    [part.min, part.max].map(|corner| (corner - whole.min) / self.stretch);
                (Self { centre: part.center(), ..self }, Some(Rect { min, max }))
            }
        }
    }

    pub(super) fn pixels(self) -> u16 {
        self.side.round().clamp(1.0, 2048.0) as u16
    }

    pub(super) fn transform(self, depth: f32) -> Transform {
        Transform {
            translation: vec3(self.centre.x, -self.centre.y, depth),
            rotation: Quat::from_rotation_z(-self.angle),
            scale: self.stretch.extend(1.0),
        }
    }
}

#[derive(SystemParam)]
pub struct SpriteCache<'w> {
    cache: ResMut<'w, Cache>,
    pub(super) images: ResMut<'w, Assets<Image>>,
    area: Res<'w, super::PictureArea>,
}

impl SpriteCache<'_> {
    pub(super) fn density(&self) -> u8 {
        self.area.scale.round().max(1.0) as u8
    }

    fn get_or_draw(&mut self, picture: Picture, pixels: u16) -> &Cached {
        let density = self.density();
        self.cache.images.entry((picture, pixels, density)).or_insert_with(|| {
            let sampler = if picture.needs_smoothing(pixels) {
                ImageSampler::linear()
            } else {
                ImageSampler::nearest()
            };
            let image = rasterise(&picture.svg(pixels, density), pixels.into()).map(|mut image| {
                if picture == Picture::Solid {
                    image.texture_descriptor.label = SOLID;
                }
                Image { sampler, ..image }
            });
            Cached {
                image: image.map(|image| self.images.add(image)).unwrap_or_default(),
                depth: (FixedHasher.hash_one(picture) % 4096) as f32 * DEPTH_PER_PICTURE,
            }
        })
    }

    pub(super) fn image(&mut self, picture: Picture, pixels: u16) -> &Handle<Image> {
        &self.get_or_draw(picture, pixels).image
    }

    /// Returns the picture's pixels, row by row.
    pub(super) fn pixels(&mut self, picture: Picture, side: u16) -> &[[u8; 4]] {
        let id = self.image(picture, side).id();
        self.images
            .get(id)
            .and_then(|image| image.data.as_deref())
            .unwrap_or_default()
            .as_chunks()
            .0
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
        if (&sprite.image, sprite.color, sprite.rect) != (&new.image, new.color, new.rect) {
            *sprite = new;
        }
        transform.set_if_neq(place);
    }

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
        // Neighbours that overlap must not share a depth, or two runs could draw them in another order.
        let place = (placement.centre / placement.side).rem_euclid(Vec2::splat(8.0)).floor();
        let within_picture = (place.x + 8.0 * place.y) / 65.0 * DEPTH_PER_PICTURE;
        (sprite, placement.transform(layer.depth() + cached.depth + within_picture))
    }
}

/// Every numeral in the drawings is set in our bold face, whatever fonts the system has.
struct BoldFace;

impl usvg::FontResolver for BoldFace {
    fn select_font(&self, _: &usvg::Font) -> Option<usvg::FontKey> {
        Some(usvg::FontKey(0))
    }

    fn select_fallback(
        &self,
        _: char,
        _: &usvg::Font,
        _: &[usvg::FontKey],
    ) -> Option<usvg::FontKey> {
        None
    }

    fn load(&self, _: usvg::FontKey) -> Option<usvg::FontData> {
        Some(usvg::FontData::new(Face::Bold.bytes(), 0))
    }
}

fn rasterise(svg: &str, pixels: u32) -> Option<Image> {
    let resolvers = usvg::Resolvers { font: &BoldFace, ..default() };
    let tree = usvg::Tree::from_str(svg, &default(), &resolvers)
        .inspect_err(|error| error!("a drawing is broken: {error}"))
        .ok()?;
    let scale = pixels as f32 / tree.size().width();
    let height = (scale * tree.size().height()).round().max(1.0) as u32;
    let mut pixmap = tiny_skia::Pixmap::new(pixels, height)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let mut bytes = pixmap.take_demultiplied();
    // Smoothing mixes in the colour of clear pixels, and black would fringe the white shapes.
    for pixel in bytes.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] == 0) {
        *pixel = [255, 255, 255, 0];
    }
    let extent = Extent3d { width: pixels, height, depth_or_array_layers: 1 };
    Some(Image::new(
        extent,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    ))
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cache>();
    app.add_systems(Update, drop_unused.in_set(Phase::Layout));
}

fn drop_unused(mut cache: ResMut<Cache>) {
    if cache.images.len() > KEPT_PICTURES {
        cache.images.retain(|_, cached| matches!(&cached.image, Handle::Strong(shared) if std::sync::Arc::strong_count(shared) > 1));
    }
}
