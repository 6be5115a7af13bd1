//! The fonts that are built into the game.

/// One of the game's own three fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Plain,
    Bold,
    /// The font for code. It has a fixed width, and only ASCII.
    Code,
}

impl Face {
    pub(super) const ALL: [Self; 3] = [Self::Plain, Self::Bold, Self::Code];

    /// Returns the font's file. In a browser it has only the letters of the game's own texts.
    // If this were inlined, the fonts would be copied into each caller's part of the program.
    #[inline(never)]
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Plain => include_bytes!(concat!(env!("FONT_PREFIX"), "-Medium.otf")),
            Self::Bold => include_bytes!(concat!(env!("FONT_PREFIX"), "-Bold.otf")),
            Self::Code => bevy::text::DEFAULT_FONT_DATA,
        }
    }
}
