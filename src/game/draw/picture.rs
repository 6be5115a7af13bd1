//! Our drawings in `assets/art`, with their blanks filled in for one size on screen.

use super::{Face, palette, text::width_in_ems};
use crate::{farm::Size, tiles::Tile};
use bevy::prelude::*;
use std::fmt::Display;

/// Below this many pixels a cell has no room for a numeral and a face.
const NUMERAL_CELL: u16 = 28;
/// Below this many pixels a cactus is only a spot of colour.
const DRAWN_CELL: u16 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CactusLook {
    InOrder,
    OutOfOrder,
    Harvested,
    /// With no numeral, as an ornament.
    Plain,
}

/// A white shape, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    Disc,
    Ring,
    Square,
    Arrow,
    Swap,
    Star,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Tile(Tile),
    /// A tile that shows one less than it is.
    MarkedTile(Tile),
    /// `largest` is the top of the field's scale of sizes.
    Cactus {
        size: Size,
        largest: Size,
        look: CactusLook,
    },
    Soil,
    /// A cell of the heat map, from 0 to [`Picture::HOTTEST`].
    Heat(u8),
    /// A line's cross-section, with a clear pixel at each side to smooth its edges.
    Stroke,
    Grass,
    Seedling,
    Flag,
    /// The only one that is not square: it is [`Picture::DESERT_SHAPE`] as high as wide.
    Desert {
        is_night: bool,
    },
    Drone,
    Rotor,
    Glyph(Glyph),
    /// A disc, to be cut into the corners and the middle of a card.
    Card,
}

macro_rules! art {
    ($name:literal) => {
        include_str!(concat!("../../../assets/art/", $name, ".svg"))
    };
}

fn filled(drawing: &str, blanks: &[(&str, &dyn Display)]) -> String {
    let fill = |svg: String, (name, value): &(&str, &dyn Display)| {
        svg.replace(&format!("{{{name}}}"), &value.to_string())
    };
    blanks.iter().fold(drawing.into(), fill)
}

impl Picture {
    pub const HOTTEST: u8 = 24;
    pub const DESERT_SHAPE: f32 = 0.56;

    /// Smoothing is slow in software, so it is left off where it would not show.
    pub(super) fn needs_smoothing(self, pixels: u16) -> bool {
        match self {
            Self::Card | Self::Soil | Self::Grass | Self::Heat(_) => false,
            Self::Cactus { .. } => pixels >= 2 * DRAWN_CELL,
            _ => true,
        }
    }

    /// The drawing, 100 units square, in the detail that suits `pixels`. On a phone, `density`
    /// of them are as large as one on a desktop.
    pub(super) fn svg(self, pixels: u16, density: u8) -> String {
        match self {
            Self::Tile(tile) => {
                let shine = (0.05 * (f32::from(tile.exponent()) - 6.0)).clamp(0.0, 0.3);
                tile_svg(palette::tile_colour(tile), shine, tile_numeral(tile, pixels))
            }
            Self::MarkedTile(tile) => tile_svg(
                palette::DRONE,
                0.0,
                fitted_numeral((tile.value() - 1).to_string(), pixels),
            ),
            Self::Heat(level) => {
                speck_svg(palette::heat(f32::from(level) / f32::from(Self::HOTTEST)))
            }
            Self::Stroke => {
                filled(art!("stroke"), &[("width", &(100.0 - 200.0 / f32::from(pixels)))])
            }
            Self::Cactus { size, largest, look } if pixels < DRAWN_CELL => {
                let sheen = if look == CactusLook::Harvested { 0.12 } else { 0.0 };
                speck_svg(palette::ramp(size.share_of(largest)).mix(&palette::GOLD, sheen))
            }
            Self::Cactus { size, largest, look } => {
                cactus_svg(size, largest, look, (pixels, density))
            }
            Self::Soil => {
                filled(art!("soil"), &[("detail", if pixels < NUMERAL_CELL { &0.4 } else { &1.0 })])
            }
            Self::Flag => art!("flag").into(),
            Self::Desert { is_night } => {
                let sky = filled(
                    art!("desert"),
                    &[
                        ("stars", &u8::from(is_night)),
                        ("clouds", if is_night { &0.0 } else { &0.75 }),
                    ],
                );
                let colours = palette::desert(is_night).into_iter();
                colours.fold(sky, |svg, (name, colour)| filled(&svg, &[(name, &colour.to_hex())]))
            }
            Self::Card => Self::Glyph(Glyph::Disc).svg(pixels, density),

            Self::Grass => art!("grass").into(),
            Self::Seedling => art!("seedling").into(),
            Self::Drone => art!("drone").into(),
            Self::Rotor => art!("rotor").into(),
            Self::Glyph(glyph) => {
                let ring = (250.0 / f32::from(pixels)).clamp(6.0, 20.0);
                let name = format!("{glyph:?}").to_lowercase();
                filled(
                    art!("glyphs"),
                    &[
                        ("glyph", &name),
                        ("ring", &ring),
                        ("inset", &(ring / 2.0)),
                        ("span", &(100.0 - ring)),
                    ],
                )
            }
        }
    }
}

impl Size {
    pub(crate) fn share_of(self, largest: Size) -> f32 {
        f32::from(self.get()) / f32::from(largest.get().max(self.get()).max(1))
    }
}

fn tile_svg(fill: Srgba, shine: f32, (numeral, font_size): (String, f32)) -> String {
    filled(
        art!("tile"),
        &[
            ("fill", &fill.to_hex()),
            ("light", &fill.mix(&Srgba::WHITE, 0.14).to_hex()),
            ("side", &fill.mix(&palette::SHADE, 0.34).to_hex()),
            ("shine", &shine),
            ("ink", &palette::ink_on(fill).to_hex()),
            ("numeral", &numeral),
            ("font-size", &font_size),
            ("baseline", &(45.5 + font_size * 0.355)),
        ],
    )
}

/// The numeral and the font size at which it fits.
fn fitted_numeral(numeral: String, pixels: u16) -> (String, f32) {
    let (room, tallest) = match pixels {
        ..24 => (94.0, 64.0),
        24..56 => (88.0, 54.0),
        _ => (80.0, 48.0),
    };
    let size = (room / width_in_ems(&numeral, Face::Bold)).min(tallest);
    (numeral, size)
}

/// Where it would be too small to read, 4096 becomes 4k.
fn tile_numeral(tile: Tile, pixels: u16) -> (String, f32) {
    let whole = fitted_numeral(tile.to_string(), pixels);
    match ["", "k", "M", "G", "T"].get(usize::from(tile.exponent() / 10)) {
        Some(suffix) if whole.1 * f32::from(pixels) / 100.0 < 10.0 => {
            fitted_numeral(format!("{}{suffix}", 1 << (tile.exponent() % 10)), pixels)
        }
        _ => whole,
    }
}

/// A cactus says its size by its height, with a deeper green for fields whose cells are small.
fn cactus_svg(size: Size, largest: Size, look: CactusLook, (pixels, density): (u16, u8)) -> String {
    let share = size.share_of(largest);
    let is_small = pixels < NUMERAL_CELL;
    // Without a numeral under it, it has the whole cell to grow in.
    let (ground, heights, girths) = if is_small {
        (97.0, (40.0, 96.0), (38.0, 58.0))
    } else {
        (86.0, (33.0, 82.0), (33.0, 39.0))
    };
    let between = |(least, most): (f32, f32)| least.lerp(most, share);
    let top = ground - between(heights);
    let girth = between(girths);
    let body = palette::cactus_green(share);
    let (face, lean) = match look {
        CactusLook::InOrder | CactusLook::Plain => ("glad", 0),
        CactusLook::OutOfOrder => ("glum", if is_small { 0 } else { 5 }),
        CactusLook::Harvested => ("joyful", 0),
    };
    let flower = match (share == 1.0, look == CactusLook::Harvested) {
        (true, _) => {
            if is_small {
                2.0
            } else {
                1.0
            }
        }
        (_, true) if !is_small => 0.8,
        _ => 0.0,
    };
    let numeral = size.to_string();
    let font_size = (1250.0 * f32::from(density) / f32::from(pixels)).clamp(17.0, 34.0);
    let tag = vec2(0.62 * numeral.len() as f32 + 0.55, 1.05) * font_size;
    filled(
        art!("cactus"),
        &[
            ("top", &top),
            ("crown", &(top + girth / 2.0 + 2.0)),
            ("foot", &ground),
            ("ground", &(ground + 10.0)),
            ("shadow", &(ground - 1.0)),
            ("girth", &girth),
            ("outline", &(girth + 4.0)),
            ("lit", &(girth - 5.0)),
            ("arms", &[0.4, 0.6, 0.85].iter().filter(|&&least| share >= least).count()),
            ("body", &body.to_hex()),
            ("shade", &body.mix(&palette::cactus_green(1.0).darker(0.1), 0.35).to_hex()),
            (
                "edge",
                &body
                    .mix(&Srgba::rgb(0.03, 0.18, 0.12), if is_small { 0.4 } else { 0.72 })
                    .to_hex(),
            ),
            ("detail", &u8::from(!is_small)),
            ("face", &face),
            ("face-y", &(top + 11.5 + 6.0 * share)),
            ("lean", &lean),
            ("flower", &flower),
            ("flower-y", &(top + if is_small { 14.0 } else { 4.0 })),
            ("petal", &palette::PETAL.to_hex()),
            ("labelled", &u8::from(!is_small && look != CactusLook::Plain)),
            ("tag-x", &(50.0 - tag.x / 2.0)),
            ("tag-y", &(98.5 - tag.y)),
            ("tag-width", &tag.x),
            ("tag-height", &tag.y),
            ("baseline", &(98.5 - tag.y / 2.0 + 0.355 * font_size)),
            ("font-size", &font_size),
            ("numeral", &numeral),
        ],
    )
}

fn speck_svg(fill: Srgba) -> String {
    filled(art!("speck"), &[("fill", &fill.to_hex())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_fits_its_tile_and_is_short_only_where_it_must_be() {
        for exponent in 0..=40 {
            for pixels in [12, 19, 45, 200] {
                let (numeral, size) = tile_numeral(Tile::from_exponent(exponent), pixels);
                assert!(width_in_ems(&numeral, Face::Bold) * size < 95.0, "{numeral} at {pixels}");
            }
        }
        let numeral = |exponent, pixels| tile_numeral(Tile::from_exponent(exponent), pixels).0;
        assert_eq!(
            [numeral(10, 45), numeral(10, 19), numeral(9, 12), numeral(31, 45)],
            ["1024", "1k", "512", "2G"]
        );
    }
}
