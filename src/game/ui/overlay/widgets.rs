//! The widgets that overlays share: raised buttons, round buttons, cards that ask, and ornaments.

use super::{controls::Weight, surface::Overlay};
use crate::game::{core::*, draw::*};
use bevy::prelude::*;

impl Overlay<'_> {
    /// A raised card, like a tile. Returns its face.
    pub fn slab(&self, area: Rect, fill: Srgba) -> Rect {
        let (face, radius) = self.slab_shape(area);
        self.card(area, radius, palette::side_of(fill));
        self.card(face, radius, fill);
        face
    }

    /// A raised card that is a button. Returns its face, for the caller to fill.
    pub fn slab_button(
        &mut self,
        (id, name): (&str, &str),
        area: Rect,
        weight: Weight,
        fill: Srgba,
        request: impl Into<AnyRequest>,
    ) -> Rect {
        let area = self.large_enough(area);
        let is_hovered = self.control(id, name, area, weight, request).hovered();
        self.slab(area, if is_hovered { fill.mix(&palette::GOLD, 0.3) } else { fill })
    }

    /// A raised button that says the text `id`.
    pub fn button(&mut self, id: &str, area: Rect, weight: Weight, request: impl Into<AnyRequest>) {
        let name = say!(self, id);
        let (fill, ink) = match weight {
            Weight::Main => (self.colours.accent, self.colours.on_accent),
            Weight::Plain => (self.colours.raised, self.colours.ink),
        };
        let face = self.slab_button((id, &name), area, weight, fill, request);
        let style = self.bold(1.15).coloured(ink).centred();
        self.write(name, face.padded(0.4 * self.unit, 0.0), style);
    }

    /// Buttons side by side. The last is the main one.
    pub fn buttons(&mut self, buttons: Vec<(&str, AnyRequest)>, area: Rect) {
        let count = buttons.len();
        let places = area.columns(count, 0.5 * self.unit);
        for (number, (place, (id, request))) in (1..).zip(places.zip(buttons)) {
            let weight = if number == count { Weight::Main } else { Weight::Plain };
            self.button(id, place, weight, request);
        }
    }

    /// A disc in a white rim, with a glyph that is turned by `angle`.
    pub fn badge(&self, area: Rect, rim: f32, fill: Srgba, glyph: Glyph, angle: f32) {
        self.dot(area.center(), area.width() + 2.0 * rim, Srgba::WHITE);
        self.dot(area.center(), area.width(), fill);
        let icon = Placement::new(area.center(), 0.62 * area.width()).turned(angle);
        self.glyph(glyph, icon.tinted(palette::ink_on(fill)));
    }

    /// A card that asks what to do next. It is `size` units large, and stands in the middle of
    /// `over`, which is dimmed. `shown` goes from 0 to 1 as it comes in. Returns the room inside
    /// it.
    pub fn prompt(&mut self, over: Rect, size: Vec2, shown: f32) -> Rect {
        self.make_menu();
        self.card(over, self.unit, self.colours.background.with_alpha(0.4 * eased(shown)));
        let at_rest = over.middle(size * self.unit);
        let still_to_rise = (1.0 - eased(shown)) * 1.5 * self.unit;
        let card = Rect::around(at_rest.center() + still_to_rise * Vec2::Y, at_rest.size());
        self.slab(card, self.colours.paper).inflate(-self.unit)
    }

    pub fn stars(&self, stars: Stars, area: Rect) {
        for star in stars.placements(area, self.colours) {
            self.glyph(Glyph::Star, star);
        }
    }

    /// One of the two marks above three stars: a disc with a glyph, which is lit once it is won.
    pub fn mark(&self, glyph: Glyph, is_won: bool, square: Rect) {
        let side = square.size().min_element();
        let fill = if is_won { self.colours.cool } else { self.colours.line };
        self.dot(square.center(), side, fill);
        self.glyph(glyph, Placement::new(square.center(), 0.74 * side).tinted(self.colours.paper));
    }

    /// A drone at rest, with its rotors.
    pub fn drone(&self, body: Placement) {
        self.picture(Picture::Drone, body);
        for rotor in rotors_of(body, 0.0) {
            self.picture(Picture::Rotor, rotor);
        }
    }
}
