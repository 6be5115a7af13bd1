//! Pictures rasterised at the exact size that they are shown, and kept while they are in use.

use super::{Face, Layer, Phase, Picture};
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

const DEPTH_A_PICTURE: f32 = 1.0 / 256.0;

#[derive(Resource, Default)]
struct Prints {
    images: HashMap<(Picture, u16), Print>,
}

struct Print {
    image: Handle<Image>,
    /// Sprites are batched only while their depths keep those with one image together.
    depth: f32,
}

/// Where and how to show a picture.
#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct Placing {
    pub(in crate::game) centre: Vec2,
    /// The side in pixels, before `stretch`.
    pub(in crate::game) side: f32,
    pub(in crate::game) stretch: Vec2,
    /// Clockwise, in radians.
    pub(in crate::game) angle: f32,
    pub(in crate::game) tint: Srgba,
    /// Only what falls inside is shown. For entities that are not turned.
    pub(in crate::game) clip: Option<Rect>,
}

impl Placing {
    pub(in crate::game) fn new(centre: Vec2, side: f32) -> Self {
        Self { centre, side, stretch: Vec2::ONE, angle: 0.0, tint: Srgba::WHITE, clip: None }
    }

    pub(in crate::game) fn tinted(self, tint: Srgba) -> Self {
        Self { tint, ..self }
    }

    pub(in crate::game) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(in crate::game) fn stretched(self, stretch: Vec2) -> Self {
        Self { stretch, ..self }
    }

    /// The placing of the part that the clip leaves, and that part of the picture if it is not all.
    fn clipped(self) -> (Self, Option<Rect>) {
        let whole = Rect::from_center_size(self.centre, self.side * self.stretch);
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
pub(in crate::game) struct Gallery<'w> {
    prints: ResMut<'w, Prints>,
    images: ResMut<'w, Assets<Image>>,
}

impl Gallery<'_> {
    fn print(&mut self, picture: Picture, pixels: u16) -> &Print {
        self.prints.images.entry((picture, pixels)).or_insert_with(|| {
            let sampler = if picture.needs_smoothing(pixels) {
                ImageSampler::linear()
            } else {
                ImageSampler::nearest()
            };
            let image = rasterise(&picture.svg(pixels), pixels.into())
                .map(|image| Image { sampler, ..image });
            Print {
                image: image.map(|image| self.images.add(image)).unwrap_or_default(),
                depth: (FixedHasher.hash_one(picture) % 4096) as f32 * DEPTH_A_PICTURE,
            }
        })
    }

    pub(super) fn image(&mut self, picture: Picture, pixels: u16) -> &Handle<Image> {
        &self.print(picture, pixels).image
    }

    /// Makes an entity show a picture. What is already so is left untouched, and costs no upload.
    pub(in crate::game) fn dress(
        &mut self,
        (sprite, transform): (&mut Mut<Sprite>, &mut Mut<Transform>),
        picture: Picture,
        placing: Placing,
        layer: Layer,
    ) {
        let print = self.print(picture, placing.pixels());
        let (placing, rect) = placing.clipped();
        if sprite.image != print.image || sprite.color != placing.tint.into() || sprite.rect != rect
        {
            **sprite = Sprite {
                image: print.image.clone(),
                color: placing.tint.into(),
                rect,
                ..default()
            };
        }
        // Neighbours that overlap must not share a depth, or two runs could draw them in another order.
        let place = (placing.centre / placing.side).rem_euclid(Vec2::splat(8.0)).floor();
        let within_picture = (place.x + 8.0 * place.y) / 65.0 * DEPTH_A_PICTURE;
        transform.set_if_neq(placing.transform(layer.depth() + print.depth + within_picture));
    }
}

/// Every numeral in the drawings is set in our bold face, whatever fonts the system has.
struct Numerals;

impl usvg::FontResolver for Numerals {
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
    let resolvers = usvg::Resolvers { font: &Numerals, ..default() };
    let tree = usvg::Tree::from_str(svg, &default(), &resolvers)
        .inspect_err(|error| error!("a drawing is broken: {error}"))
        .ok()?;
    let mut pixmap = tiny_skia::Pixmap::new(pixels, pixels)?;
    let scale = pixels as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let mut bytes = pixmap.take_demultiplied();
    // Smoothing mixes in the colour of clear pixels, and black would fringe the white shapes.
    for pixel in bytes.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] == 0) {
        *pixel = [255, 255, 255, 0];
    }
    let extent = Extent3d { width: pixels, height: pixels, depth_or_array_layers: 1 };
    Some(Image::new(
        extent,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    ))
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Prints>();
    app.add_systems(Update, drop_unused.in_set(Phase::Layout));
}

fn drop_unused(mut prints: ResMut<Prints>) {
    if prints.images.len() > KEPT_PICTURES {
        prints.images.retain(|_, print| matches!(&print.image, Handle::Strong(shared) if std::sync::Arc::strong_count(shared) > 1));
    }
}
