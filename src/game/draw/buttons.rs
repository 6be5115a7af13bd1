//! Buttons, stars and modal cards in the picture.

use super::*;
use crate::game::core::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// The one that Enter presses.
    Main,
    Plain,
}

/// Stars that were won with help are drawn paler.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Stars {
    pub earned: u8,
    pub helped: u8,
}

impl Stars {
    pub fn won(count: u8, is_helped: bool) -> Self {
        if is_helped {
            Self { earned: 0, helped: count }
        } else {
            Self { earned: count, helped: 0 }
        }
    }
}

impl Painter<'_> {
    /// Makes `area` a control. Returns whether the pointer is on it.
    pub fn control(
        &mut self,
        (id, name): (&str, &str),
        area: Rect,
        weight: Weight,
        request: impl Into<AnyRequest>,
    ) -> bool {
        let request = request.into();
        let is_default = weight == Weight::Main;
        let control = Control {
            id: id.into(),
            name: name.into(),
            area,
            request: request.clone(),
            is_default,
        };
        self.canvas.controls.push(control);
        self.on_click(area, move |_| request.clone());
        self.pointer_in(area).is_some()
    }

    /// A raised card, like a tile. Returns its face.
    pub fn slab(&mut self, mut area: Rect, fill: Srgba, is_lit: bool) -> Rect {
        let radius = (0.7 * self.unit).min(0.3 * area.height());
        self.card(
            area,
            radius,
            if fill.luminance() < 0.06 {
                fill.darker(0.012)
            } else {
                fill.mix(&palette::SHADE, 0.3)
            },
        );
        area.cut_bottom((0.22 * self.unit).round());
        self.card(area, radius, if is_lit { fill.mix(&palette::GOLD, 0.3) } else { fill });
        area
    }

    /// `id` names its text.
    pub fn button(&mut self, id: &str, area: Rect, weight: Weight, request: impl Into<AnyRequest>) {
        let name = say!(self, id);
        let is_lit = self.control((id, &name), area, weight, request);
        let (fill, ink) = match weight {
            Weight::Main => (self.colours.accent, self.colours.on_accent),
            Weight::Plain => (self.colours.raised, self.colours.ink),
        };
        let face = self.slab(area, fill, is_lit);
        self.write(
            name,
            face.padded(0.4 * self.unit, 0.0),
            self.bold(1.15).coloured(ink).centred(),
        );
    }

    /// Buttons side by side. The last is the main one.
    pub fn buttons(&mut self, buttons: Vec<(&str, AnyRequest)>, area: Rect) {
        let last = buttons.len().saturating_sub(1);
        for ((place, area), (id, request)) in
            area.columns(buttons.len(), 0.5 * self.unit).enumerate().zip(buttons)
        {
            self.button(
                id,
                area,
                if place == last { Weight::Main } else { Weight::Plain },
                request,
            );
        }
    }

    pub fn make_menu(&mut self) {
        self.canvas.is_menu = true;
    }

    /// A card of this size in units, in the middle of `over`, which is dimmed. `shown` goes from 0
    /// to 1 as it comes in. Returns the room inside it.
    pub fn modal(&mut self, over: Rect, size: Vec2, shown: f32) -> Rect {
        self.layer = Layer::Modal;
        // The focus stays within the card.
        self.canvas.controls.clear();
        self.make_menu();
        self.card(over, self.unit, self.colours.background.with_alpha(0.4 * eased(shown)));
        let card = over.middle(size * self.unit);
        let drop = (1.0 - eased(shown)) * 1.5 * self.unit * Vec2::Y;
        let card = Rect::from_center_size(card.center() + drop, card.size());
        self.slab(card, self.colours.paper, false).inflate(-self.unit)
    }

    pub fn stars(&mut self, stars: Stars, area: Rect) {
        let side = area.height().min(area.width() / 3.0).floor();
        for (star, place) in (0..).zip(area.middle(vec2(3.0 * side, side)).columns(3, 0.0)) {
            let colour = match star {
                _ if star < stars.earned => palette::STAR,
                _ if star < stars.helped => self.colours.faint_ink.mix(&self.colours.line, 0.4),
                _ => self.colours.line,
            };
            self.glyph(Glyph::Star, Placement::new(place.center(), side).tinted(colour));
        }
    }

    /// Fills `area` with the desert, with the horizon two thirds of the way down.
    pub fn desert(&mut self, area: Rect) {
        let is_night = self.colours.paper.luminance() < 0.5;
        let side = area.width().max(area.height() / Picture::DESERT_SHAPE).ceil() + 2.0;
        // In steps, so that resizing a window does not draw it anew for every width.
        let drawn = ((side / 256.0).ceil() * 256.0).min(2048.0);
        let placement = Placement::new(area.center(), drawn).stretched(Vec2::splat(side / drawn));
        let below = std::mem::replace(&mut self.layer, Layer::Backdrop);
        self.picture(Picture::Desert { is_night }, placement);
        self.layer = below;
    }

    /// A drone with its rotors. They turn as `spin` grows.
    pub fn drone(&mut self, body: Placement, spin: f32) {
        self.picture(Picture::Drone, body);
        self.rotors(body, spin);
    }

    pub fn rotors(&mut self, body: Placement, spin: f32) {
        for (hub, phase) in [(vec2(-0.33, -0.15), 0.0), (vec2(0.33, -0.15), 0.5)] {
            let centre = body.centre + Vec2::from_angle(body.angle).rotate(hub * body.side);
            let span = 0.55 + 0.45 * (spin * 23.0 + phase).cos().abs();
            let rotor = Placement { centre, side: 0.46 * body.side, ..body };
            self.picture(Picture::Rotor, rotor.stretched(vec2(span, 1.0)));
        }
    }
}
