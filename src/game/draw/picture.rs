//! Our drawings in `assets/art`, with their blanks filled in for one size on screen.

use super::{Face, numerals, palette, placement::WIDEST_RASTER, text::width_in_ems};
use crate::{
    farm::{Obstacle, Size},
    tiles::Tile,
};
use bevy::prelude::*;
use std::fmt::Display;

/// Below this many pixels a cell has no room for a numeral and a face.
pub const NUMERAL_CELL: u16 = 28;
/// Below this many pixels a cactus is only a spot of colour.
const DRAWN_CELL: u16 = 9;
/// A tile's numeral is shortened if its font would be smaller than this many pixels.
const SMALLEST_NUMERAL: f32 = 10.0;
/// How far a digit's middle is above its baseline, in font sizes.
const DIGIT_MIDDLE: f32 = 0.355;

/// The state that a cactus's face and posture show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CactusLook {
    InOrder,
    OutOfOrder,
    Harvested,
    /// A sprout, which is as yet only a small likeness of its size.
    Seedling,
    /// An ornament, which has no numeral.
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
    /// The mark for the fewest ticks.
    Bolt,
    /// The mark for the smallest code.
    Brackets,
    /// The light that a drone throws on its cell.
    Beam,
}

/// One of our drawings, with all that decides its look apart from its size. Equal pictures share an
/// image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Tile(Tile),
    /// A tile that shows one less than its value, to mark it as already merged.
    MarkedTile(Tile),
    /// A cactus of this size. `largest` is the top of the field's scale of sizes.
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
    Rock,
    /// The plate that a fixed cactus stands on.
    Fixed,
    /// One cell's length of fence, across the middle of the square.
    Fence,
    /// The landscape. It is [`Picture::DESERT_HEIGHT_PER_WIDTH`] times
    /// as high as wide.
    Desert {
        is_night: bool,
    },
    /// The landscape down to where its nearest sand begins, with no sun. It is `height` hundredths
    /// as high as wide.
    Skyline {
        is_night: bool,
        height: u8,
    },
    /// A ripple, a tuft or some pebbles, in white, to be tinted.
    Scrub(u8),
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

/// Returns the drawing with each `{name}` replaced by the value of that blank.
fn filled(drawing: &str, blanks: &[(&str, &dyn Display)]) -> String {
    let mut svg = String::from(drawing);
    for (name, value) in blanks {
        svg = svg.replace(&format!("{{{name}}}"), &value.to_string());
    }
    svg
}

impl Picture {
    pub const HOTTEST: u8 = 24;
    pub const DESERT_HEIGHT_PER_WIDTH: f32 = 0.56;
    pub(super) const KINDS_OF_SCRUB: u8 = 3;

    /// Whether the sprite should be smoothed. That is slow in software, so it is left off where it
    /// would not show.
    pub(super) fn needs_smoothing(self, pixels: u16) -> bool {
        match self {
            Self::Card | Self::Soil | Self::Grass | Self::Heat(_) => false,
            // A skyline is shown pixel for pixel, unless it is too wide to be drawn that way.
            Self::Skyline { .. } => f32::from(pixels) >= WIDEST_RASTER,
            Self::Cactus { .. } => pixels >= 2 * DRAWN_CELL,
            _ => true,
        }
    }

    /// The drawing, 100 units square, in the detail that suits `pixels`. `density` is how many
    /// pixels span one on a desktop.
    pub(super) fn svg(self, pixels: u16, density: u8) -> String {
        match self {
            Self::Tile(tile) => {
                // Tiles above 64, which is 2⁶, shine more with each doubling.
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
                // This is all of the drawing, less one pixel at each side.
                let width = 100.0 - 200.0 / f32::from(pixels);
                filled(art!("stroke"), &[("width", &width)])
            }
            Self::Cactus { look: CactusLook::Seedling, .. } if pixels < DRAWN_CELL => {
                Self::Seedling.svg(pixels, density)
            }
            Self::Cactus { size, largest, look } if pixels < DRAWN_CELL => {
                let sheen = if look == CactusLook::Harvested { 0.12 } else { 0.0 };
                speck_svg(palette::size_ramp(size.share_of(largest)).mix(&palette::GOLD, sheen))
            }
            Self::Cactus { size, largest, look } => {
                cactus_svg(size, largest, look, pixels, density)
            }
            Self::Soil => {
                let detail = if pixels < NUMERAL_CELL { 0.4 } else { 1.0 };
                filled(art!("soil"), &[("detail", &detail)])
            }
            Self::Flag => art!("flag").into(),
            Self::Rock => art!("rock").into(),
            Self::Fixed => art!("fixed").into(),
            Self::Fence => art!("fence").into(),
            Self::Desert { is_night } => desert_svg(is_night, None),
            Self::Skyline { is_night, height } => desert_svg(is_night, Some(height)),
            Self::Scrub(kind) => filled(art!("scrub"), &[("kind", &kind)]),
            Self::Card => Self::Glyph(Glyph::Disc).svg(pixels, density),

            Self::Grass => art!("grass").into(),
            Self::Seedling => art!("seedling").into(),
            Self::Drone => art!("drone").into(),
            Self::Rotor => art!("rotor").into(),
            Self::Glyph(glyph) => {
                // A ring is 2.5 pixels thick, as far as the limits allow.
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

impl From<Obstacle> for Picture {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Rock => Self::Rock,
            Obstacle::Fixed => Self::Fixed,
        }
    }
}

impl Size {
    /// Where this size lies on a scale that ends at `largest`, from 0 to 1.
    pub(crate) fn share_of(self, largest: Size) -> f32 {
        f32::from(self.get()) / f32::from(largest.get().max(self.get()).max(1))
    }
}

/// Draws the whole desert, or a skyline of this height. Words stand on a skyline, so it has no sun
/// or moon, and its hills and clouds are hazy.
fn desert_svg(is_night: bool, skyline_height: Option<u8>) -> String {
    let (top, depth, height, haze) = match skyline_height {
        Some(height) => (3, 41, height, 0.45),
        None => (0, 56, 56, 0.0),
    };
    let clouds = if is_night { 0.0 } else { 0.75 - haze };
    let mut svg = filled(
        art!("desert"),
        &[
            ("top", &top),
            ("depth", &depth),
            ("height", &height),
            ("has-sun", &u8::from(skyline_height.is_none())),
            ("stars", &u8::from(is_night)),
            ("clouds", &clouds),
            ("hills", &(1.0 - haze)),
        ],
    );
    for (name, colour) in palette::desert(is_night) {
        svg = filled(&svg, &[(name, &colour.to_hex())]);
    }
    svg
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
            ("numeral", &numerals::outlines(&numeral).unwrap_or_default()),
            ("font-size", &font_size),
            ("baseline", &(45.5 + font_size * DIGIT_MIDDLE)),
        ],
    )
}

/// Returns the numeral, and the font size at which it fits a tile of so many pixels.
fn fitted_numeral(numeral: String, pixels: u16) -> (String, f32) {
    let (room, tallest) = match pixels {
        ..24 => (94.0, 64.0),
        24..56 => (88.0, 54.0),
        _ => (80.0, 48.0),
    };
    let size = (room / width_in_ems(&numeral, Face::Bold)).min(tallest);
    (numeral, size)
}

/// Returns a tile's numeral and its font size. Where it would be too small to read, 4096 becomes
/// 4k.
fn tile_numeral(tile: Tile, pixels: u16) -> (String, f32) {
    let (whole, font_size) = fitted_numeral(tile.to_string(), pixels);
    let is_too_small = font_size * f32::from(pixels) / 100.0 < SMALLEST_NUMERAL;
    // Each suffix stands for ten more doublings.
    match ["", "k", "M", "G", "T"].get(usize::from(tile.exponent() / 10)) {
        Some(suffix) if is_too_small => {
            fitted_numeral(format!("{}{suffix}", 1 << (tile.exponent() % 10)), pixels)
        }
        _ => (whole, font_size),
    }
}

/// A cactus says its size by its height, with a deeper green for fields whose cells are small.
fn cactus_svg(size: Size, largest: Size, look: CactusLook, pixels: u16, density: u8) -> String {
    let share = size.share_of(largest);
    let is_small = pixels < NUMERAL_CELL;
    // A small cactus has no numeral under it, so it has the whole cell to grow in.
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
        CactusLook::InOrder | CactusLook::Plain | CactusLook::Seedling => ("glad", 0),
        CactusLook::OutOfOrder => ("glum", if is_small { 0 } else { 5 }),
        CactusLook::Harvested => ("joyful", 0),
    };
    let is_largest = share == 1.0;
    let flower_scale = if is_largest && is_small {
        2.0
    } else if is_largest {
        1.0
    } else if look == CactusLook::Harvested && !is_small {
        0.8
    } else {
        0.0
    };
    let arm_stage = [0.4, 0.6, 0.85].iter().filter(|&&least| share >= least).count();
    let shade = body.mix(&palette::cactus_green(1.0).darker(0.1), 0.35);
    let edge = body.mix(&Srgba::rgb(0.03, 0.18, 0.12), if is_small { 0.4 } else { 0.72 });
    let numeral = size.to_string();
    // The numeral is 12.5 desktop pixels tall, as far as the limits allow.
    let font_size = (1250.0 * f32::from(density) / f32::from(pixels)).clamp(17.0, 34.0);
    let tag = vec2(0.62 * numeral.len() as f32 + 0.55, 1.05) * font_size;
    let is_grown = look != CactusLook::Seedling;
    let sprout_foot = if is_small { 92.0 } else { 101.0 - tag.y };
    filled(
        art!("cactus"),
        &[
            ("grown", &u8::from(is_grown)),
            ("sprout", &if is_grown { "" } else { art!("seedling") }),
            ("sprout-foot", &sprout_foot),
            ("sprout-scale", &between((0.7, 1.75))),
            ("top", &top),
            ("crown", &(top + girth / 2.0 + 2.0)),
            ("foot", &ground),
            ("ground", &(ground + 10.0)),
            ("shadow", &(ground - 1.0)),
            ("girth", &girth),
            ("outline", &(girth + 4.0)),
            ("lit", &(girth - 5.0)),
            ("arms", &arm_stage),
            ("body", &body.to_hex()),
            ("shade", &shade.to_hex()),
            ("edge", &edge.to_hex()),
            ("detail", &u8::from(!is_small)),
            ("face", &face),
            ("face-y", &(top + 11.5 + 6.0 * share)),
            ("lean", &lean),
            ("flower", &flower_scale),
            ("flower-y", &(top + if is_small { 14.0 } else { 4.0 })),
            ("petal", &palette::PETAL.to_hex()),
            ("labelled", &u8::from(!is_small && look != CactusLook::Plain)),
            ("tag-x", &(50.0 - tag.x / 2.0)),
            ("tag-y", &(98.5 - tag.y)),
            ("tag-width", &tag.x),
            ("tag-height", &tag.y),
            ("baseline", &(98.5 - tag.y / 2.0 + DIGIT_MIDDLE * font_size)),
            ("font-size", &font_size),
            ("numeral", &numerals::outlines(&numeral).unwrap_or_default()),
        ],
    )
}

/// A plain spot of colour, for a cell with no room or no need for a drawing.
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
