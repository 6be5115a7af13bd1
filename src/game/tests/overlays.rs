//! Shows the picture's menus, cards and buttons in a game that has no window, so that tests can read and click them.

use super::*;
use crate::game::ui::{self, egui};

/// An egui of its own for the overlays, as large as the picture.
#[derive(Resource, Default)]
pub(super) struct Overlays {
    context: egui::Context,
    styled: Option<(bool, f32)>,
    /// The input for the next frame.
    events: Vec<egui::Event>,
    /// Each line of text in the last frame, and its place.
    pub(super) texts: Vec<(String, Rect)>,
}

pub(in crate::game) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>().add_systems(PostUpdate, show);
}

fn in_pixels(area: egui::Rect) -> Rect {
    Rect::new(area.min.x, area.min.y, area.max.x, area.max.y)
}

fn show(world: &mut World) {
    let size = world.resource::<PictureArea>().rect.max;
    world.resource_scope(|world, mut overlays: Mut<Overlays>| {
        let Overlays { context, styled, events, texts } = &mut *overlays;
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y));
        let input = egui::RawInput {
            screen_rect: Some(screen),
            events: std::mem::take(events),
            ..default()
        };
        let output = context.run_ui(input, |ui| {
            ui::restyle(ui.ctx(), &default(), styled);
            ui::show_overlays(ui, world);
        });
        texts.clear();
        // A second coat of the same text in the same place is no second text.
        let mut shapes = output.shapes.clone();
        shapes.dedup_by(|one, other| match (&one.shape, &other.shape) {
            (egui::Shape::Text(one), egui::Shape::Text(other)) => {
                one.pos == other.pos && one.galley == other.galley
            }
            _ => false,
        });
        for clipped in &shapes {
            let egui::Shape::Text(text) = &clipped.shape else { continue };
            for row in &text.galley.rows {
                texts.push((row.text(), in_pixels(row.rect().translate(text.pos.to_vec2()))));
            }
        }
        output.drop_without_applying_deltas();
    });
}

impl HeadlessGame {
    /// The middle of the overlay's control with this id.
    pub(super) fn place_of_control(&self, id: &str) -> Option<Vec2> {
        let context = &self.0.world().resource::<Overlays>().context;
        let response = context.read_response(egui::Id::new(("control", id)))?;
        Some(in_pixels(response.rect).center())
    }

    /// Clicks there through egui, and runs the frame in which the click takes effect.
    pub(super) fn click_overlay(&mut self, at: Vec2) {
        let pos = egui::pos2(at.x, at.y);
        let button = |pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        self.0.world_mut().resource_mut::<Overlays>().events =
            vec![egui::Event::PointerMoved(pos), button(true), button(false)];
        self.frames(2);
    }
}
