//! Our drawings in `assets/art`, with their blanks filled in for one size on screen.

use super::{Face, palette, text::width_in_ems};
use crate::{farm::Size, tiles::Tile};
use bevy::prelude::*;
use std::fmt::Display;

/// Below this many pixels a cell has no room for a numeral beside its cactus.
const NUMERAL_CELL: u16 = 18;
/// Below this many pixels a cactus is only a mark, which leaves the soil's colour to be seen.
const DRAWN_CELL: u16 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CactusLook {
    InOrder,
    OutOfOrder,
    Harvested,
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
    /// The soil under a cactus, with its size.
    Soil {
        size: Size,
        largest: Size,
    },
    BareSoil,
    /// A cell of the heat map, from 0 to [`Picture::HOTTEST`].
    Heat(u8),
    /// A line's cross-section, with a clear pixel at each side to smooth its edges.
    Stroke,
    Grass,
    Seedling,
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

    /// Smoothing is slow in software, so it is left off where it would not show.
    pub(super) fn needs_smoothing(self, pixels: u16) -> bool {
        match self {
            Self::Card | Self::Soil { .. } | Self::BareSoil | Self::Grass | Self::Heat(_) => false,
            Self::Cactus { .. } => pixels >= NUMERAL_CELL,
            _ => true,
        }
    }

    /// Whether cells of soil this large leave no gaps between them.
    pub fn soil_is_seamless(pixels: f32) -> bool {
        pixels < NUMERAL_CELL.into()
    }

    /// The drawing, 100 units square, in the detail that suits `pixels`.
    pub(super) fn svg(self, pixels: u16) -> String {
        match self {
            Self::Tile(tile) => tile_svg(palette::tile_colour(tile), tile_numeral(tile, pixels)),
            Self::MarkedTile(tile) => {
                tile_svg(palette::DRONE, fitted_numeral((tile.value() - 1).to_string(), pixels))
            }
            Self::Heat(level) => {
                soil_svg(palette::heat(f32::from(level) / f32::from(Self::HOTTEST)), "", pixels)
            }
            Self::Stroke => {
                filled(art!("stroke"), &[("width", &(100.0 - 200.0 / f32::from(pixels)))])
            }
            Self::Cactus { size, largest, look } => {
                cactus_svg(size.share_of(largest), look, pixels)
            }
            Self::Soil { size, largest } => {
                soil_svg(palette::ramp(size.share_of(largest)), &size.to_string(), pixels)
            }
            Self::BareSoil => soil_svg(palette::BARE_SOIL, "", pixels),
            Self::Card => Self::Glyph(Glyph::Disc).svg(pixels),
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

fn tile_svg(fill: Srgba, (numeral, font_size): (String, f32)) -> String {
    filled(
        art!("tile"),
        &[
            ("fill", &fill.to_hex()),
            ("ink", &palette::ink_on(fill).to_hex()),
            ("numeral", &numeral),
            ("font-size", &font_size),
            ("baseline", &(48.0 + font_size * 0.355)),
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

fn cactus_svg(growth: f32, look: CactusLook, pixels: u16) -> String {
    const FACE_HEIGHTS: [u8; 10] = [76, 68, 59, 52, 46, 40, 34, 29, 25, 30];
    let stage = (growth * 9.0).round() as usize;
    let [body, edge] = match look {
        CactusLook::InOrder => palette::CACTUS_IN_ORDER,
        CactusLook::OutOfOrder => palette::CACTUS_OUT_OF_ORDER,
        CactusLook::Harvested => palette::CACTUS_HARVESTED,
    };
    let glum = look == CactusLook::OutOfOrder;
    filled(
        if pixels < DRAWN_CELL { art!("speck") } else { art!("cactus") },
        &[
            ("stage", &stage),
            ("body", &body.to_hex()),
            ("edge", &edge.to_hex()),
            ("face", if glum { &"glum" } else { &"glad" }),
            ("cross", &if growth > 0.6 { body } else { edge }.to_hex()),
            ("face-y", &FACE_HEIGHTS[stage]),
            ("flower", &u8::from(stage == 9)),
            ("lean", &(5 * u8::from(glum))),
            ("mark", &u8::from(glum)),
            ("shift", if pixels < NUMERAL_CELL { &-5 } else { &0 }),
        ],
    )
}

fn soil_svg(fill: Srgba, numeral: &str, pixels: u16) -> String {
    // Small cells touch, so that a big field reads as one gradient.
    let inset = if pixels < NUMERAL_CELL {
        0.0
    } else {
        100.0 / f32::from(pixels) * (f32::from(pixels) / 60.0).round().max(0.5)
    };
    let tallest: f32 = if pixels < 48 { 46.0 } else { 34.0 };
    filled(
        art!("soil"),
        &[
            ("fill", &fill.to_hex()),
            ("ink", &palette::ink_on(fill).to_hex()),
            ("inset", &inset),
            ("span", &(100.0 - 2.0 * inset)),
            ("radius", if pixels < NUMERAL_CELL { &0 } else { &10 }),
            ("numeral", &if pixels < NUMERAL_CELL { "" } else { numeral }),
            ("font-size", &if numeral.len() > 1 { 32.0 } else { tallest }),
        ],
    )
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
