//! The pointer over the picture: where it is, and what a click on a cell or a line asks for.
//!
//! Buttons and menus are egui's. This is for the things played, which a video shows too.

use super::{AnyRequest, Phase};
use crate::tiles::Slide;
use bevy::prelude::*;

/// The mouse, a finger or the keyboard's pointer. `ui` sets it in every frame.
#[derive(Resource, Default)]
pub struct Pointer {
    /// Where the pointer is, in pixels, if it is over the picture.
    pub place: Option<Vec2>,
    /// The way that a drag across the picture points, and how far it has come in pixels.
    pub drag: Option<(Slide, f32)>,
}

/// A click in the picture, at a point in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Click {
    pub at: Vec2,
    /// Whether it is a right click.
    pub secondary: bool,
}

/// Areas that turn one kind of input into a request. The frontmost is the last.
type Responders<Input> = Vec<(Rect, Box<dyn Fn(Input) -> AnyRequest + Send + Sync>)>;

/// The parts of the picture that answer to the pointer. They are listed afresh in each frame.
#[derive(Resource, Default)]
pub struct Hotspots {
    clickable: Responders<Click>,
    scrollable: Responders<isize>,
    /// The words for the thing under the pointer, and the area of that thing.
    pub tip: Option<(String, Rect)>,
}

impl Hotspots {
    /// Makes a click in `area` send the request that `respond` returns.
    pub fn on_click<A: Into<AnyRequest>>(
        &mut self,
        area: Rect,
        respond: impl Fn(Click) -> A + Send + Sync + 'static,
    ) {
        self.clickable.push((area, Box::new(move |click| respond(click).into())));
    }

    /// Makes the wheel in `area` send the request that `respond` returns for so many lines.
    pub fn on_scroll<A: Into<AnyRequest>>(
        &mut self,
        area: Rect,
        respond: impl Fn(isize) -> A + Send + Sync + 'static,
    ) {
        self.scrollable.push((area, Box::new(move |lines| respond(lines).into())));
    }

    /// Returns what this click asks for.
    pub fn click(&self, click: Click) -> Option<AnyRequest> {
        respond(&self.clickable, click.at, click)
    }

    /// Returns what turning the wheel by so many lines, downwards, asks for.
    pub fn scroll(&self, at: Vec2, lines: isize) -> Option<AnyRequest> {
        respond(&self.scrollable, at, lines)
    }
}

/// Returns the request of the frontmost area that contains `at`.
fn respond<Input>(responders: &Responders<Input>, at: Vec2, input: Input) -> Option<AnyRequest> {
    let (_, respond) = responders.iter().rfind(|(area, _)| area.contains(at))?;
    Some(respond(input))
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().init_resource::<Hotspots>();
    app.add_systems(Update, clear_hotspots.in_set(Phase::Layout));
}

fn clear_hotspots(mut hotspots: ResMut<Hotspots>) {
    *hotspots = Hotspots::default();
}
