//! What is drawn afresh each frame around the tiles and cacti: frames, counters and captions.

use super::{Face, Picture, Placing};
use crate::game::action::Action;
use bevy::prelude::*;

/// From the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game) enum Layer {
    Backdrop,
    Ground,
    /// Highlights on the ground, and tiles about to be absorbed.
    Underfoot,
    Pieces,
    /// Pieces in the air.
    Lifted,
    Drone,
    Rotors,
    Captions,
    /// Cards that cover the show.
    Overlay,
}

impl Layer {
    /// Each layer has room for what is drawn in it to keep its order.
    pub(super) const THICKNESS: f32 = 20.0;

    pub(super) fn depth(self) -> f32 {
        f32::from(self as u8) * Self::THICKNESS
    }
}

#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub(super) picture: Picture,
    pub(super) placing: Placing,
    /// The part of the picture to show, in its pixels, and the size to stretch that to.
    pub(super) part: Option<(Rect, Vec2)>,
    pub(super) depth: f32,
}

/// What makes two labels the same to lay out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) struct Wording {
    pub(in crate::game) text: String,
    pub(in crate::game) face: Face,
    pub(in crate::game) pixels: u16,
}

#[derive(Clone, Debug)]
pub(in crate::game) struct Label {
    pub(in crate::game) wording: Wording,
    pub(in crate::game) area: Rect,
    pub(super) colour: Srgba,
    pub(super) depth: f32,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct Click {
    pub(in crate::game) at: Vec2,
    pub(in crate::game) secondary: bool,
}

/// Parts of the scene that answer the pointer, the frontmost last.
type Responses<Input> = Vec<(Rect, Box<dyn Fn(Input) -> Action + Send + Sync>)>;

#[derive(Resource, Default)]
pub(in crate::game) struct Canvas {
    pub(super) shapes: Vec<Shape>,
    pub(in crate::game) labels: Vec<Label>,
    pub(super) hotspots: Responses<Click>,
    pub(super) scrollers: Responses<isize>,
    /// Where the pointer is, if it is over the scene.
    pub(in crate::game) pointer: Option<Vec2>,
}

impl Canvas {
    pub(super) fn wipe(&mut self) {
        self.shapes.clear();
        self.labels.clear();
        self.hotspots.clear();
        self.scrollers.clear();
    }

    pub(in crate::game) fn len(&self) -> usize {
        self.shapes.len() + self.labels.len()
    }

    /// In front of everything drawn in `layer` so far.
    pub(super) fn next_depth(&self, layer: Layer) -> f32 {
        layer.depth() + (self.len() as f32 / 2048.0).min(Layer::THICKNESS - 1.0)
    }

    /// What a click there would ask for.
    pub(in crate::game) fn answer(&self, click: Click) -> Option<Action> {
        respond(&self.hotspots, click.at, click)
    }

    /// What turning the wheel by so many lines, downwards, would ask for.
    pub(in crate::game) fn scroll(&self, at: Vec2, lines: isize) -> Option<Action> {
        respond(&self.scrollers, at, lines)
    }
}

fn respond<Input>(responses: &Responses<Input>, at: Vec2, input: Input) -> Option<Action> {
    responses.iter().rfind(|(area, _)| area.contains(at)).map(|(_, respond)| respond(input))
}
