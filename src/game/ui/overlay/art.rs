//! Our drawings as egui's textures, made at the size that they are shown.

use crate::game::{draw::Picture, ui::egui};
use bevy::{platform::collections::HashMap, prelude::*};
use egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};

/// Resizing a window leaves textures of every size behind. Once there are this many, those not in
/// use are dropped.
const KEPT_TEXTURES: usize = 512;

/// Each texture by its picture, size and density, with the number of the pass that last used it.
#[derive(Clone, Default)]
struct Textures(HashMap<(Picture, u16, u8), (TextureHandle, u64)>);

/// Draws one of our pictures in a square of a panel.
pub fn draw_picture(ui: &egui::Ui, picture: Picture, square: egui::Rect) {
    let pixels = (square.width() * ui.pixels_per_point()).round().max(1.0) as u16;
    let density = ui.pixels_per_point().round().max(1.0) as u8;
    if let Some(texture) = texture(ui.ctx(), picture, pixels, density) {
        egui::Image::new((texture, square.size())).paint_at(ui, square);
    }
}

/// Returns the texture of a picture that is `pixels` wide.
pub(super) fn texture(
    context: &Context,
    picture: Picture,
    pixels: u16,
    density: u8,
) -> Option<TextureId> {
    let key = (picture, pixels, density);
    let pass = context.cumulative_pass_nr();
    let known = with_textures(context, |textures| {
        let (texture, last_used) = textures.0.get_mut(&key)?;
        *last_used = pass;
        Some(texture.id())
    });
    if known.is_some() {
        return known;
    }
    let raster = picture.rasterise(pixels, density)?;
    let (rgba_pixels, _) = raster.bytes.as_chunks();
    let colours = rgba_pixels.iter().copied().map(premultiplied).collect();
    let image = ColorImage::new([raster.size.x as usize, raster.size.y as usize], colours);
    let texture = context.load_texture("picture", image, TextureOptions::LINEAR);
    let id = texture.id();
    with_textures(context, |textures| {
        if textures.0.len() >= KEPT_TEXTURES {
            // A texture is in use if this pass or the one before has drawn it.
            textures.0.retain(|_, (_, last_used)| *last_used + 1 >= pass);
        }
        textures.0.insert(key, (texture, pass));
    });
    // The renderer gets a new texture only in the next frame.
    context.request_repaint();
    Some(id)
}

/// Lends `work` the cache of textures, which is kept in egui's memory.
fn with_textures<R>(context: &Context, work: impl FnOnce(&mut Textures) -> R) -> R {
    context.data_mut(|data| work(data.get_temp_mut_or_default(egui::Id::NULL)))
}

/// Multiplies by the alpha in linear light, where the blending is done. egui's own way would darken
/// the edges.
fn premultiplied(pixel: [u8; 4]) -> Color32 {
    let straight = LinearRgba::from(Srgba::from_u8_array(pixel));
    let multiplied = (straight * straight.alpha).with_alpha(straight.alpha);
    let [red, green, blue, alpha] = Srgba::from(multiplied).to_u8_array();
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}
