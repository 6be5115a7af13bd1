//! The desert's colours, for the picture and the panels alike.

use crate::{
    scene::{Colour, LaneLooks},
    script::Token,
    store::Settings,
    tiles::Tile,
};
use bevy::{color::Hue, prelude::*};

/// The colours that differ between the light theme and the dark one.
pub struct Palette {
    pub background: Srgba,
    /// The fill of panels and cards.
    pub paper: Srgba,
    /// The fill of buttons and chips.
    pub raised: Srgba,
    pub line: Srgba,
    pub ink: Srgba,
    pub faint_ink: Srgba,
    pub accent: Srgba,
    pub on_accent: Srgba,
    /// The frame around a board or field.
    pub frame: Srgba,

    pub empty_cell: Srgba,
    pub good: Srgba,
    pub bad: Srgba,
    pub cool: Srgba,
    pub violet: Srgba,
}

impl Palette {
    pub fn of(settings: &Settings) -> &'static Self {
        if settings.dark { &DARK } else { &LIGHT }
    }

    pub fn is_dark(&self) -> bool {
        self.paper.luminance() < 0.5
    }

    /// The colour in which this kind of token is written in code.
    pub fn of_code(&self, token: Token) -> Srgba {
        match token {
            Token::Keyword => self.accent,
            Token::Builtin => self.cool,
            Token::Constant | Token::Number => self.violet,
            Token::Text => self.good,
            Token::Comment => self.faint_ink,
            Token::Plain => self.ink,
        }
    }

    /// The colour of a card, which is golden while it stands out.
    pub fn card(&self, stands_out: bool) -> Srgba {
        if stands_out { self.wash(GOLD) } else { self.paper }
    }

    /// Paper with some of `colour` in it, to write on.
    pub fn wash(&self, colour: Srgba) -> Srgba {
        self.paper.mix(&colour, 0.28)
    }
}

const fn hex(rgb: u32) -> Srgba {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Srgba::rgb(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

const LIGHT: Palette = Palette {
    background: hex(0xf6e7cd),
    paper: hex(0xfff8ec),
    raised: hex(0xf1dfc1),
    line: hex(0xe2caa4),
    ink: hex(0x3d2a1e),
    faint_ink: hex(0x7a5e45),
    accent: hex(0xbf4a22),
    on_accent: hex(0xffffff),
    frame: hex(0xa97d55),
    empty_cell: hex(0xbf976d),
    good: hex(0x23713f),
    bad: hex(0xb3261e),
    cool: hex(0x0e7182),
    violet: hex(0x7a3fa0),
};

const DARK: Palette = Palette {
    background: hex(0x1f1613),
    paper: hex(0x2d211c),
    raised: hex(0x46342b),
    line: hex(0x574236),
    ink: hex(0xf9edd9),
    faint_ink: hex(0xc2a88d),
    accent: hex(0xf39257),
    on_accent: hex(0x2a150a),
    frame: hex(0x573f2e),
    empty_cell: hex(0x44301f),
    good: hex(0x7fd08b),
    bad: hex(0xff8d80),
    cool: hex(0x5fd0e0),
    violet: hex(0xd7a8f5),
};

pub const STAR: Srgba = hex(0xf2a60c);
pub const GOLD: Srgba = hex(0xffcb3d);
pub const DRONE: Srgba = hex(0x12c4dd);
pub const ALARM: Srgba = hex(0xf0261b);

/// The colour of the lane at `index`, where no scene has chosen one.
pub fn usual_lane(index: usize) -> Srgba {
    hex(Colour::of_lane(index).0)
}

/// The colour that a scene gives a lane, or else its usual one.
pub fn lane(looks: &LaneLooks, index: usize) -> Srgba {
    looks.colours.get(index).map_or(usual_lane(index), |colour| hex(colour.0))
}

/// The brown that is mixed into a tile's or a button's colour, to make its side.
pub const SHADE: Srgba = hex(0x6e3511);

/// The colour of a raised card's side, under a face of this colour.
pub fn side_of(face: Srgba) -> Srgba {
    let is_dark = face.luminance() < 0.06;
    if is_dark { face.darker(0.012) } else { face.mix(&SHADE, 0.3) }
}

pub const PETAL: Srgba = hex(0xff7fa8);

/// The green of a cactus of this share of the largest size. It darkens steadily, so it reads with
/// any colour vision.
pub fn cactus_green(share: f32) -> Srgba {
    between(&[0xcbe875, 0x92d162, 0x55b65e, 0x2c9867, 0x1a7a66], share)
}

/// The colour that stands for this share of the largest size, where no cactus is drawn. It runs
/// from sand to deep green.
pub fn size_ramp(share: f32) -> Srgba {
    between(&[0xf6e3ab, 0xcbe07a, 0x7cc662, 0x36a065, 0x19735f, 0x12474a], share)
}

/// The colour of a bar that is not yet known to be sorted. It is cool, so that green and red stand out.
pub fn unsorted_bar(share: f32, is_dark: bool) -> Srgba {
    between(if is_dark { &[0x5b7fb0, 0xc9dcf5] } else { &[0x9db9dc, 0x2f558f] }, share)
}

/// The colour of this share of the largest size, in a field that is shown as colours. It grows
/// steadily lighter, so it reads with any colour vision.
pub fn spectrum(share: f32) -> Srgba {
    between(&[0x1b1464, 0x55249b, 0xb0339b, 0xef5a5f, 0xfca636, 0xfaf07a], share)
}

/// The colours of `desert.svg`, by the names of its blanks.
pub fn desert(is_night: bool) -> [(&'static str, Srgba); 6] {
    let colours = if is_night {
        [0x161532, 0x5a3350, 0xf4ecd2, 0x3b2438, 0x523832, 0x45302a]
    } else {
        [0x9bd7de, 0xffe3b4, 0xfff3c4, 0xe5a07a, 0xf0c992, 0xf6dfb4]
    };
    let names = ["zenith", "horizon", "sun", "mesa", "far", "near"];
    std::array::from_fn(|place| (names[place], hex(colours[place])))
}

/// The colour of the desert's nearest sand, and that of what lies about on it.
pub fn sand(is_night: bool) -> (Srgba, Srgba) {
    let [.., (_, far), (_, near)] = desert(is_night);
    (near, if is_night { far.lighter(0.01) } else { far })
}

/// The colour of the map's road, and that of its edges.
pub fn road(is_night: bool) -> (Srgba, Srgba) {
    if is_night { (hex(0x634838), hex(0x84624a)) } else { (hex(0xfff1d6), hex(0xdfb57e)) }
}

/// The colour of tilled ground, as in `soil.svg`.
pub const SOIL: Srgba = hex(0xe6bf88);

/// The heat map's colour, from a cell that was never visited to the busiest. The colours are cool,
/// so as not to be taken for sizes.
pub fn heat(fraction: f32) -> Srgba {
    between(&[0xf7f5e4, 0xb9e0c0, 0x5bb9bd, 0x2a7fae, 0x1d2f6b], fraction)
}

/// Returns the colour this `fraction` of the way along a gradient of evenly spaced stops.
fn between(stops: &[u32], fraction: f32) -> Srgba {
    let place = fraction.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let below = hex(stops[place.floor() as usize]);
    let above = hex(stops[place.ceil() as usize]);
    below.mix(&above, place.fract())
}

pub fn tile_colour(tile: Tile) -> Srgba {
    const GOLDEN_ANGLE: f32 = 137.5;
    const UP_TO_8192: [u32; 14] = [
        0xeee6dc, 0xfdf3e0, 0xf8dfae, 0xf6b95d, 0xf0923f, 0xdd6233, 0xc23b34, 0xb4cc6b, 0x63ad66,
        0x24846f, 0x256f9c, 0x6449b8, 0x9b3f98, 0xb92f6d,
    ];
    match UP_TO_8192.get(usize::from(tile.exponent())) {
        Some(&rgb) => hex(rgb),
        // Larger tiles get deep colours, each far round the colour wheel from the last.
        None => {
            Hsla::hsl(0.0, 0.55, 0.24).rotate_hue(f32::from(tile.exponent()) * GOLDEN_ANGLE).into()
        }
    }
}

/// Dark or white, whichever reads better on `ground`.
pub fn ink_on(ground: Srgba) -> Srgba {
    let is_pale = ground.luminance() > 0.26;
    if is_pale { LIGHT.ink } else { Srgba::WHITE }
}
