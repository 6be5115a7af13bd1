//! What is drawn afresh each frame around the tiles and cacti: frames, counters and captions.

use super::{Face, Picture, Placement};
use bevy::prelude::*;

/// Drawing this many shapes or labels brings the next one forward by a depth of 1.
const DRAWN_PER_DEPTH: f32 = 2048.0;

/// The layers of the picture, from the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Backdrop,
    Ground,
    /// Highlights on the ground, and tiles about to be absorbed.
    UnderPieces,
    Pieces,
    /// Pieces in the air.
    Lifted,
    Drone,
    Rotors,
    Captions,
    /// Cards that cover the board or field.
    Overlay,
}

impl Layer {
    /// The range of depths that orders the things within one layer.
    pub(super) const THICKNESS: f32 = 20.0;

    pub(super) fn depth(self) -> f32 {
        f32::from(self as u8) * Self::THICKNESS
    }
}

/// One picture on the canvas, which will become a sprite.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub(super) picture: Picture,
    pub(super) placement: Placement,
    /// The part of the picture to show, in its pixels, and the size to stretch that to.
    pub(super) part: Option<(Rect, Vec2)>,
    pub(super) depth: f32,
}

/// What a label says, and in which font. Labels that are equal in this can share a text layout.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LabelText {
    pub text: String,
    pub face: Face,
    /// The font size.
    pub pixels: u16,
}

/// One line of text on the canvas, with its place and its colour.
#[derive(Clone, Debug)]
pub struct Label {
    pub content: LabelText,
    pub area: Rect,
    pub(super) colour: Srgba,
    pub(super) depth: f32,
}

/// The shapes and words of one frame.
#[derive(Resource, Default)]
pub struct Canvas {
    pub(super) shapes: Vec<Shape>,
    pub labels: Vec<Label>,
    /// The colour under everything, if that is not the theme's background.
    pub(super) ground: Option<Srgba>,
}

impl Canvas {
    pub(super) fn clear(&mut self) {
        self.shapes.clear();
        self.labels.clear();
        self.ground = None;
    }

    pub fn len(&self) -> usize {
        self.shapes.len() + self.labels.len()
    }

    /// Returns a depth in front of everything drawn in `layer` so far.
    pub(super) fn next_depth(&self, layer: Layer) -> f32 {
        layer.depth() + (self.len() as f32 / DRAWN_PER_DEPTH).min(Layer::THICKNESS - 1.0)
    }
}
