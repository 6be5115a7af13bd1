//! Drawing on the canvas.

use super::{palette::Palette, *};
use crate::game::core::{AnyRequest, CurrentLanguage, HasLanguage, Language, Preferences};
use bevy::ecs::system::SystemParam;

/// A line of text is this many times as tall as its font size.
pub const LINE_HEIGHT: f32 = 1.2;

/// From this many pixels up, it pays to draw a plain rectangle apart, without blending.
const SMALLEST_SOLID: f32 = 8192.0;

/// What a system takes in order to get a [`Painter`].
#[derive(SystemParam)]
pub struct Drawing<'w> {
    canvas: ResMut<'w, Canvas>,
    language: Res<'w, CurrentLanguage>,
    settings: Res<'w, Preferences>,
    pub area: Res<'w, PictureArea>,
}

impl Drawing<'_> {
    pub fn painter(&mut self, layer: Layer) -> Painter<'_> {
        let language = self.language.0;
        let colours = Palette::of(&self.settings);
        Painter { canvas: &mut self.canvas, language, colours, unit: self.area.unit(), layer }
    }
}

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    language: Language,
    pub colours: &'static Palette,
    /// The size of plain text, in pixels.
    pub unit: f32,
    pub layer: Layer,
}

impl HasLanguage for Painter<'_> {
    fn language(&self) -> Language {
        self.language
    }
}

impl Painter<'_> {
    /// Text shrinks to fit down to this many pixels, and is cut short after that.
    fn smallest_text(&self) -> f32 {
        (0.55 * self.unit + 1.5).clamp(2.0, 9.0).floor()
    }

    /// Plain text of this many units.
    pub fn plain(&self, units: f32) -> Style {
        Style {
            face: Face::Plain,
            size: units * self.unit,
            colour: self.colours.ink,
            alignment: 0.0,
        }
    }

    pub fn faint(&self, units: f32) -> Style {
        self.plain(units).coloured(self.colours.faint_ink)
    }

    pub fn bold(&self, units: f32) -> Style {
        Style { face: Face::Bold, ..self.plain(units) }
    }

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

    /// A rounded rectangle: the four quarters of a disc, and its middle stretched between them.
    pub fn card(&mut self, area: Rect, radius: f32, colour: Srgba) {
        self.card_around(area, Rect::EMPTY, radius, colour);
    }

    /// A card that leaves out what would lie wholly within `covered`.
    pub fn card_around(&mut self, area: Rect, covered: Rect, radius: f32, colour: Srgba) {
        let area = Rect { min: area.min.round(), max: area.max.round() };
        let radius = radius.min(area.size().min_element() / 2.0).floor().max(0.0);
        // The middle of a disc is solid only from a few pixels up.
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
                    let is_solid = piece == inner
                        && colour.is_fully_opaque()
                        && piece.size().element_product() >= SMALLEST_SOLID;
                    let picture = if is_solid { Picture::Solid } else { Picture::Card };
                    let placement = Placement::new(piece.center(), side).tinted(colour);
                    self.shape(picture, placement, Some((source, piece.size())));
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

    pub fn dot(&mut self, centre: Vec2, side: f32, colour: Srgba) {
        self.glyph(Glyph::Disc, Placement::new(centre, side).tinted(colour));
    }

    /// A line through `points`. Thick ones have round joints.
    pub fn line(&mut self, points: &[Vec2], width: f32, colour: Srgba) {
        let side = width.round().max(1.0) + 2.0;
        let section = Rect::new(side / 2.0, 0.0, side / 2.0, side);
        for &[from, to] in points.array_windows() {
            let placement = Placement::new(from.midpoint(to), side)
                .turned((to - from).to_angle())
                .tinted(colour);
            self.shape(Picture::Stroke, placement, Some((section, vec2(from.distance(to), side))));
        }
        if width >= 3.0 {
            points.iter().for_each(|&point| self.dot(point, side - 2.0, colour));
        }
    }

    /// A tooltip over `point`, kept within `bounds`.
    pub fn tip(&mut self, text: String, point: Vec2, bounds: Rect) {
        let style = self.bold(0.9).coloured(self.colours.paper).centred();
        let half = vec2(style.width_of(&text) / 2.0 + 0.5 * self.unit, 0.75 * self.unit);
        let centre =
            (point - 1.4 * self.unit * Vec2::Y).min(bounds.max - half).max(bounds.min + half);
        let below = std::mem::replace(&mut self.layer, Layer::Overlay);
        self.card(Rect::from_center_half_size(centre, half), 0.4 * self.unit, self.colours.ink);
        self.write(text, Rect::from_center_half_size(centre, half), style);
        self.layer = below;
    }

    /// A card with a small heading. Returns the room under the heading.
    pub fn headed_card(&mut self, heading: String, area: Rect) -> Rect {
        self.card(area, 0.5 * self.unit, self.colours.paper);
        let mut inside = area.padded(0.6 * self.unit, 0.25 * self.unit);
        self.write(heading, inside.cut_top(1.15 * self.unit), self.faint(0.85));
        inside
    }

    /// One line of text, level with the middle of `area`. Returns the part that it takes.
    pub fn write(&mut self, text: impl Into<String>, area: Rect, mut style: Style) -> Rect {
        let mut text = text.into();
        let overflow = style.width_of(&text) / area.width().max(1.0);
        let fitting = (style.size.floor() / overflow.max(1.0)).min(area.height() / LINE_HEIGHT);
        style.size = fitting.max(self.smallest_text().min(style.size)).floor().max(1.0);
        while style.width_of(&text) > area.width() + 1.0 && text.chars().count() > 1 {
            let kept = text.chars().count() * 9 / 10;
            text = text.chars().take(kept.saturating_sub(1)).chain(['…']).collect();
        }
        let size = vec2(style.width_of(&text), style.size * LINE_HEIGHT);
        let corner = (area.min + (area.size() - size) * vec2(style.alignment, 0.5)).round();
        let taken = Rect::from_corners(corner, corner + size);
        if !text.trim().is_empty() {
            let content = LabelText { text, face: style.face, pixels: style.size as u16 };
            let depth = self.canvas.next_depth(self.layer);
            self.canvas.labels.push(Label { content, area: taken, colour: style.colour, depth });
        }
        taken
    }

    /// Text over as many lines as it needs, in the middle of `area`.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) {
        let (lines, style) = self.fit_lines(text, area, style);
        for (row, line) in lines {
            self.write(line, row, style);
        }
    }

    /// Breaks `text` into lines, and returns each with its place, and the style at which they fit.
    pub(super) fn fit_lines(
        &self,
        text: &str,
        area: Rect,
        mut style: Style,
    ) -> (Vec<(Rect, String)>, Style) {
        const LEADING: f32 = 1.3;
        let mut lines = style.wrap(text, area.width());
        while lines.len() as f32 * style.size * LEADING > area.height()
            && style.size > self.smallest_text()
        {
            style.size = (style.size * 0.93).floor();
            lines = style.wrap(text, area.width());
        }
        // Lines of like length read better than a full one and a stray word.
        let mut narrower =
            [0.6, 0.7, 0.8, 0.9].into_iter().map(|share| style.wrap(text, share * area.width()));
        lines = narrower
            .find(|balanced| balanced.len() == lines.len() && style.alignment > 0.0)
            .unwrap_or(lines);
        let block = area.middle(vec2(area.width(), lines.len() as f32 * style.size * LEADING));
        (Cut::rows(block, lines.len(), 0.0).zip(lines).collect(), style)
    }

    /// A card with a small name above a large figure.
    pub fn counter(&mut self, name: String, figure: String, area: Rect) {
        self.card(area, 0.5 * self.unit, self.colours.paper);
        let mut inside = area.padded(0.35 * self.unit, 0.2 * self.unit);
        self.write(name, inside.cut_top(0.4 * inside.height()), self.faint(0.85).centred());
        self.write(
            figure,
            inside,
            self.bold((0.47 * area.height() / self.unit).max(1.5)).centred(),
        );
    }

    pub fn on_scroll<A: Into<AnyRequest>>(
        &mut self,
        area: Rect,
        respond: impl Fn(isize) -> A + Send + Sync + 'static,
    ) {
        self.canvas.scrollable.push((area, Box::new(move |lines| respond(lines).into())));
    }

    pub fn pointer_in(&self, area: Rect) -> Option<Vec2> {
        self.canvas.pointer.filter(|&pointer| area.contains(pointer))
    }

    pub fn on_click<A: Into<AnyRequest>>(
        &mut self,
        area: Rect,
        respond: impl Fn(Click) -> A + Send + Sync + 'static,
    ) {
        self.canvas.clickable.push((area, Box::new(move |click| respond(click).into())));
    }
}
