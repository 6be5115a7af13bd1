//! Buttons with an icon in place of a word.

use super::{PanelContext, egui, target_size};
use crate::game::core::{HasLanguage, say};
use egui::{Button, Color32, Pos2, Shape, Stroke, Ui, vec2};

/// A small drawing on a button. It is made of shapes, and so needs no font.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Icon {
    ToStart,
    StepBack,
    Play,
    Pause,
    StepForward,
    ToEnd,
    Back,
    Settings,
    Sound,
    Muted,
    Indent,
    Outdent,
}

impl PanelContext<'_> {
    /// Shows the button, and returns whether it was clicked. The text `id` is its name and tooltip.
    pub(super) fn icon_button(&self, ui: &mut Ui, id: &str, icon: Icon) -> bool {
        let width = if icon.is_main() { 48.0 } else { 36.0 };
        let size = vec2(target_size(ui.ctx(), width), target_size(ui.ctx(), 32.0));
        self.sized_icon_button(ui, id, icon, size)
    }

    /// Like [`Self::icon_button`], at this size.
    pub(super) fn sized_icon_button(
        &self,
        ui: &mut Ui,
        id: &str,
        icon: Icon,
        size: egui::Vec2,
    ) -> bool {
        let is_main = icon.is_main();
        let mut button = Button::new("").min_size(size);
        if is_main {
            button = button.fill(self.colour(|colours| colours.accent));
        }
        let response = ui.add(button);
        let ink = self.colour(|colours| if is_main { colours.on_accent } else { colours.ink });
        ui.painter().extend(icon.shapes(response.rect.center(), ink));
        self.named(id, response).on_hover_text(say!(self, id)).clicked()
    }
}

impl Icon {
    fn is_main(self) -> bool {
        matches!(self, Self::Play | Self::Pause)
    }

    /// Draws the icon around `centre`. All its measures are in points.
    fn shapes(self, centre: Pos2, ink: Color32) -> Vec<Shape> {
        // The icons that point backwards are mirror images of those that point forwards.
        let flip =
            if matches!(self, Self::ToStart | Self::StepBack | Self::Outdent) { -1.0 } else { 1.0 };
        let at = |x: f32, y: f32| centre + vec2(flip * x, y);
        let polygon = |corners: Vec<Pos2>| Shape::convex_polygon(corners, ink, Stroke::NONE);
        let triangle =
            |base: f32, tip: f32| polygon(vec![at(base, -6.5), at(tip, 0.0), at(base, 6.5)]);
        let bar = |from: f32, to: f32| {
            Shape::rect_filled(egui::Rect::from_two_pos(at(from, -6.5), at(to, 6.5)), 1, ink)
        };
        let line = |points: Vec<Pos2>| Shape::line(points, Stroke::new(1.5, ink));
        let cone = || triangle(0.0, -8.0);
        let magnet = || polygon(vec![at(-8.0, -2.5), at(-3.0, -2.5), at(-3.0, 2.5), at(-8.0, 2.5)]);
        match self {
            Self::Play => vec![triangle(-4.5, 7.0)],
            Self::Pause => vec![bar(-5.5, -1.5), bar(1.5, 5.5)],
            Self::StepBack | Self::StepForward => vec![bar(-6.0, -3.5), triangle(-1.5, 7.0)],
            Self::ToStart | Self::ToEnd => {
                vec![triangle(-8.0, -1.0), triangle(-1.5, 5.5), bar(5.5, 8.0)]
            }
            Self::Sound => {
                let near_wave = line(vec![at(3.0, -3.0), at(4.2, 0.0), at(3.0, 3.0)]);
                let far_wave = line(vec![at(6.0, -6.0), at(8.0, -2.0), at(8.0, 2.0), at(6.0, 6.0)]);
                vec![cone(), magnet(), near_wave, far_wave]
            }
            Self::Muted => {
                let falling = line(vec![at(3.0, -3.0), at(9.0, 3.0)]);
                let rising = line(vec![at(9.0, -3.0), at(3.0, 3.0)]);
                vec![cone(), magnet(), falling, rising]
            }
            Self::Back => {
                let chevron = vec![at(3.0, -7.0), at(-4.0, 0.0), at(3.0, 7.0)];
                vec![Shape::line(chevron, Stroke::new(2.5, ink))]
            }
            Self::Indent | Self::Outdent => {
                vec![line(vec![at(-8.0, 0.0), at(0.0, 0.0)]), triangle(-2.0, 5.0), bar(5.5, 8.0)]
            }
            Self::Settings => cog(centre, ink),
        }
    }
}

/// Draws a wheel with eight teeth.
fn cog(centre: Pos2, ink: Color32) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for tooth in 0..8u8 {
        let outwards = egui::Vec2::angled(f32::from(tooth) * std::f32::consts::FRAC_PI_4);
        let ends = [centre + 5.5 * outwards, centre + 8.5 * outwards];
        shapes.push(Shape::line_segment(ends, Stroke::new(3.0, ink)));
    }
    shapes.push(Shape::circle_stroke(centre, 3.2, Stroke::new(3.2, ink)));
    shapes
}
