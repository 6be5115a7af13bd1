//! Buttons with an icon in place of a word.

use super::{PanelContext, egui, target_size};
use crate::game::core::{HasLanguage, say};
use egui::{Button, Shape, Stroke, Ui, vec2};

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
}

impl PanelContext<'_> {
    /// The message `id` is the button's name and tooltip.
    pub(super) fn icon_button(&self, ui: &mut Ui, id: &str, icon: Icon) -> bool {
        let main = matches!(icon, Icon::Play | Icon::Pause);
        let size = [if main { 48.0 } else { 36.0 }, 32.0].map(|side| target_size(ui.ctx(), side));
        let button = Button::new("").min_size(size.into());
        let response =
            ui.add(if main { button.fill(self.colour(|colours| colours.accent)) } else { button });
        let ink = self.colour(|colours| if main { colours.on_accent } else { colours.ink });
        let flip = if matches!(icon, Icon::ToStart | Icon::StepBack) { -1.0 } else { 1.0 };
        let at = |x: f32, y: f32| response.rect.center() + vec2(flip * x, y);
        let polygon = |corners: Vec<egui::Pos2>| Shape::convex_polygon(corners, ink, Stroke::NONE);
        let triangle =
            |from: f32, to: f32| polygon(vec![at(from, -6.5), at(to, 0.0), at(from, 6.5)]);
        let bar = |from: f32, to: f32| {
            Shape::rect_filled(egui::Rect::from_two_pos(at(from, -6.5), at(to, 6.5)), 1, ink)
        };
        ui.painter().extend(match icon {
            Icon::Play => vec![triangle(-4.5, 7.0)],
            Icon::Pause => vec![bar(-5.5, -1.5), bar(1.5, 5.5)],
            Icon::StepBack | Icon::StepForward => vec![bar(-6.0, -3.5), triangle(-1.5, 7.0)],
            Icon::ToStart | Icon::ToEnd => {
                vec![triangle(-8.0, -1.0), triangle(-1.5, 5.5), bar(5.5, 8.0)]
            }
            Icon::Sound | Icon::Muted => {
                let line = |points: &[(f32, f32)]| {
                    Shape::line(
                        points.iter().map(|&(x, y)| at(x, y)).collect(),
                        Stroke::new(1.5, ink),
                    )
                };
                let marks = match icon {
                    Icon::Sound => [
                        line(&[(3.0, -3.0), (4.2, 0.0), (3.0, 3.0)]),
                        line(&[(6.0, -6.0), (8.0, -2.0), (8.0, 2.0), (6.0, 6.0)]),
                    ],
                    _ => [line(&[(3.0, -3.0), (9.0, 3.0)]), line(&[(9.0, -3.0), (3.0, 3.0)])],
                };
                [
                    triangle(0.0, -8.0),
                    polygon(vec![at(-8.0, -2.5), at(-3.0, -2.5), at(-3.0, 2.5), at(-8.0, 2.5)]),
                ]
                .into_iter()
                .chain(marks)
                .collect()
            }
            Icon::Back => vec![Shape::line(
                vec![at(3.0, -7.0), at(-4.0, 0.0), at(3.0, 7.0)],
                Stroke::new(2.5, ink),
            )],
            Icon::Settings => {
                let ways = (0..8u8).map(|tooth| {
                    egui::Vec2::angled(f32::from(tooth) * std::f32::consts::FRAC_PI_4)
                });
                let teeth = ways.map(|way| {
                    Shape::line_segment(
                        [5.5, 8.5].map(|far| at(0.0, 0.0) + far * way),
                        Stroke::new(3.0, ink),
                    )
                });
                teeth
                    .chain([Shape::circle_stroke(at(0.0, 0.0), 3.2, Stroke::new(3.2, ink))])
                    .collect()
            }
        });
        self.named(id, response).on_hover_text(say!(self, id)).clicked()
    }
}
