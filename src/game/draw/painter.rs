//! Drawing on the canvas.

use super::{
    Canvas, Cut, FittedLine, Glyph, Label, LabelText, Layer, Look, Picture, PictureArea, Placement,
    Pointable, Shape, Style,
    palette::{self, Palette},
};
use crate::game::core::{CurrentLanguage, Hotspots, Pointer, Preferences};
use bevy::{ecs::system::SystemParam, prelude::*};

/// A line at least this many pixels wide has round joints.
const THICK_LINE: f32 = 3.0;
/// The clear pixels in a line's picture, one at each side, which smooth its edges.
const LINE_MARGINS: f32 = 2.0;

/// What a system takes in order to get a [`Painter`].
#[derive(SystemParam)]
pub struct Drawing<'w> {
    canvas: ResMut<'w, Canvas>,
    pointable: ResMut<'w, Pointable>,
    hotspots: ResMut<'w, Hotspots>,
    pointer: Res<'w, Pointer>,
    language: Res<'w, CurrentLanguage>,
    settings: Res<'w, Preferences>,
    pub area: Res<'w, PictureArea>,
}

impl Drawing<'_> {
    pub fn painter(&mut self, layer: Layer) -> Painter<'_> {
        let look = Look {
            language: self.language.0,
            colours: Palette::of(&self.settings),
            unit: self.area.unit(),
        };
        Painter {
            look,
            canvas: &mut self.canvas,
            pointable: &mut self.pointable,
            hotspots: &mut self.hotspots,
            pointer: self.pointer.place,
            layer,
        }
    }
}

/// Draws what a video shows too: shapes, pictures and words. Controls are egui's.
#[derive(Deref)]
pub struct Painter<'a> {
    #[deref]
    look: Look,
    pub canvas: &'a mut Canvas,
    pub pointable: &'a mut Pointable,
    pub hotspots: &'a mut Hotspots,
    /// Where the pointer is, if it is over the picture.
    pub pointer: Option<Vec2>,
    pub layer: Layer,
}

impl Painter<'_> {
    pub fn picture(&mut self, picture: Picture, placement: Placement) {
        let (placement, part) = placement.clipped();
        self.shape(picture, placement, part.map(|part| (part, part.size())));
    }

    pub fn glyph(&mut self, glyph: Glyph, placement: Placement) {
        self.picture(Picture::Glyph(glyph), placement);
    }

    fn shape(&mut self, picture: Picture, placement: Placement, part: Option<(Rect, Vec2)>) {
        let depth = self.canvas.next_depth(self.layer);
        self.canvas.shapes.push(Shape { picture, placement, part, depth });
    }

    /// Draws a rounded rectangle: the four quarters of a disc, and its middle stretched between
    /// them.
    pub fn card(&mut self, area: Rect, radius: f32, colour: Srgba) {
        self.card_around(area, Rect::EMPTY, radius, colour);
    }

    /// Draws a card, but leaves out the pieces that would lie wholly within `covered`.
    pub fn card_around(&mut self, area: Rect, covered: Rect, radius: f32, colour: Srgba) {
        let area = Rect { min: area.min.round(), max: area.max.round() };
        let radius = radius.min(area.size().min_element() / 2.0).floor().max(0.0);
        // This is the size of the disc to cut up. Square corners use only its middle, which would
        // not be opaque in a tiny disc.
        let side = if radius < 1.0 { 8.0 } else { 2.0 * radius + 2.0 };
        let inner = area.inflate(-radius);
        let middle = side / 2.0;
        let sources = [(0.0, radius), (middle, middle), (side - radius, side)];
        let across =
            [(area.min.x, inner.min.x), (inner.min.x, inner.max.x), (inner.max.x, area.max.x)];
        let down =
            [(area.min.y, inner.min.y), (inner.min.y, inner.max.y), (inner.max.y, area.max.y)];
        for ((left, right), (source_left, source_right)) in across.into_iter().zip(sources) {
            for ((top, bottom), (source_top, source_bottom)) in down.into_iter().zip(sources) {
                let piece = Rect::new(left, top, right, bottom);
                let source = Rect::new(source_left, source_top, source_right, source_bottom);
                if !piece.is_empty() && covered.union(piece) != covered {
                    let placement = Placement::new(piece.center(), side).tinted(colour);
                    self.shape(Picture::Card, placement, Some((source, piece.size())));
                }
            }
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Srgba) {
        self.card(area, 0.0, colour);
    }

    pub fn progress_bar(&mut self, fraction: f32, mut area: Rect) {
        self.card(area, self.unit, self.colours.line);
        self.card(area.cut_left(fraction * area.width()), self.unit, self.colours.accent);
    }

    /// The width of a curve on a chart, in pixels.
    pub fn curve_width(&self) -> f32 {
        (0.11 * self.unit).max(2.0)
    }

    pub fn dot(&mut self, centre: Vec2, side: f32, colour: Srgba) {
        self.glyph(Glyph::Disc, Placement::new(centre, side).tinted(colour));
    }

    /// Draws a line through `points`. A thick line has round joints.
    pub fn line(&mut self, points: &[Vec2], width: f32, colour: Srgba) {
        let side = width.round().max(1.0) + LINE_MARGINS;
        let section = Rect::new(side / 2.0, 0.0, side / 2.0, side);
        for &[from, to] in points.array_windows() {
            let placement = Placement::new(from.midpoint(to), side)
                .turned((to - from).to_angle())
                .tinted(colour);
            self.shape(Picture::Stroke, placement, Some((section, vec2(from.distance(to), side))));
        }
        if width >= THICK_LINE {
            for &point in points {
                self.dot(point, side - LINE_MARGINS, colour);
            }
        }
    }

    /// Draws a raised card, like a tile. Returns its face.
    pub fn slab(&mut self, area: Rect, fill: Srgba) -> Rect {
        let (face, radius) = self.slab_shape(area);
        self.card(area, radius, palette::side_of(fill));
        self.card(face, radius, fill);
        face
    }

    /// Draws a card with a small heading. Returns the room under the heading.
    pub fn headed_card(&mut self, heading: String, area: Rect) -> Rect {
        self.card(area, 0.5 * self.unit, self.colours.paper);
        let mut inside = area.padded(0.6 * self.unit, 0.25 * self.unit);
        self.write(heading, inside.cut_top(1.15 * self.unit), self.faint(0.85));
        inside
    }

    /// Writes one line of text, level with the middle of `area`. Returns the part that it takes.
    pub fn write(&mut self, text: impl Into<String>, area: Rect, style: Style) -> Rect {
        let FittedLine { text, style, area } = self.fit_line(text.into(), area, style);
        if !text.trim().is_empty() {
            let content = LabelText { text, face: style.face, pixels: style.size as u16 };
            let depth = self.canvas.next_depth(self.layer);
            self.canvas.labels.push(Label { content, area, colour: style.colour, depth });
        }
        area
    }

    /// Writes text over as many lines as it needs, in the middle of `area`.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) {
        let (lines, style) = self.fit_lines(text, area, style);
        for (row, line) in lines {
            self.write(line, row, style);
        }
    }

    /// Draws a card with a small name above a large figure.
    pub fn counter(&mut self, name: String, figure: String, area: Rect) {
        self.card(area, 0.5 * self.unit, self.colours.paper);
        let mut inside = area.padded(0.35 * self.unit, 0.2 * self.unit);
        self.write(name, inside.cut_top(0.4 * inside.height()), self.faint(0.85).centred());
        let figure_size = (0.47 * area.height() / self.unit).max(1.5);
        self.write(figure, inside, self.bold(figure_size).centred());
    }

    /// Returns the pointer's place, if that is within `area`.
    pub fn pointer_in(&self, area: Rect) -> Option<Vec2> {
        self.pointer.filter(|&pointer| area.contains(pointer))
    }
}
