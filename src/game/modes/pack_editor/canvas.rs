//! The field as something to paint on. Each cell is a control, so a key can press it too.

use crate::{
    farm::{Cell, Field, Obstacle, Size},
    game::{
        core::*,
        draw::{CactusLook, Picture, palette},
        ui::*,
    },
};
use egui::{Pos2, Rect, Sense, Stroke, Vec2, WidgetInfo, WidgetType, vec2};

/// The width of the frame, the room around it, and the greatest side of a cell, in points.
const RIM: f32 = 6.0;
const MARGIN: f32 = 14.0;
const LARGEST_CELL: f32 = 150.0;

/// A field to show.
pub(super) struct Canvas<'a> {
    pub(super) field: &'a Field,
    pub(super) flag: Option<Cell>,
    /// Whether the cacti are drawn. If not, the field is grass.
    pub(super) has_cacti: bool,
}

/// What the teacher has done to the field in this frame.
#[derive(Default)]
pub(super) struct Touch {
    pub(super) clicked: Option<Cell>,
    /// The cells that were clicked, or that a drag has passed over.
    pub(super) stroke: Vec<Cell>,
}

/// Returns a cactus's picture on a field whose tallest has the size `tallest`.
pub(super) fn cactus(size: Size, tallest: Size, look: CactusLook) -> Picture {
    let largest = tallest.max(Size::clamped(Size::RANDOM_KINDS - 1));
    Picture::Cactus { size, largest, look }
}

impl Canvas<'_> {
    /// Shows the field as large as `area` allows.
    pub(super) fn show(&self, ui: &Ui, panel: &PanelContext, area: Rect) -> Touch {
        let extent = self.field.extent();
        let count = vec2(extent.width().into(), extent.height().into());
        let room = area.shrink(RIM + MARGIN).size();
        // Whole pixels leave no seams between the cells.
        let to_pixel =
            |points: f32| (points * ui.pixels_per_point()).floor() / ui.pixels_per_point();
        let side = to_pixel((room / count).min_elem().clamp(1.0, LARGEST_CELL));
        let corner = area.center() - side * count / 2.0;
        let whole =
            Rect::from_min_size(Pos2::new(to_pixel(corner.x), to_pixel(corner.y)), side * count);
        let square_of = |cell: Cell| {
            let place = vec2(cell.x.into(), count.y - 1.0 - f32::from(cell.y));
            Rect::from_min_size(whole.min + side * place, Vec2::splat(side))
        };
        ui.painter().rect_filled(whole.expand(RIM), 10, panel.colour(|colours| colours.frame));
        self.draw(ui, &square_of);

        let mut touch = Touch::default();
        let mut is_held = false;
        let pointer = ui.input(|input| input.pointer.interact_pos());
        for cell in extent.cells() {
            let Cell { x, y } = cell;
            let square = square_of(cell);
            let response =
                ui.interact(square, ui.id().with(("cell", x, y)), Sense::click_and_drag());
            response.widget_info(|| {
                let name = say!(panel, "maker-cell", x, y, size = self.field.size(cell).get());
                WidgetInfo::labeled(WidgetType::Button, true, name)
            });
            if response.hovered() || response.has_focus() {
                let ring = Stroke::new((0.05 * side).max(2.0), colour(palette::GOLD));
                ui.painter().rect_stroke(square, 0.1 * side, ring, egui::StrokeKind::Inside);
            }
            if response.is_pointer_button_down_on() || response.drag_stopped() || response.clicked()
            {
                touch.stroke.push(cell);
                is_held |= response.dragged() || response.drag_stopped();
            }
            if logged(&format!("maker-cell-{x}-{y}"), response).clicked() {
                touch.clicked = Some(cell);
            }
        }
        if is_held && let Some(to) = pointer {
            // A quick drag crosses several cells between two frames.
            let travel = ui.input(|input| {
                if input.pointer.any_pressed() { Vec2::ZERO } else { input.pointer.delta() }
            });
            let steps = (2.0 * travel.length() / side).ceil().max(1.0);
            let path = Vec::from_iter(
                (0..=steps as u16).map(|step| to - travel * f32::from(step) / steps),
            );
            let is_crossed =
                |cell: &Cell| path.iter().any(|&point| square_of(*cell).contains(point));
            touch.stroke.extend(extent.cells().filter(is_crossed));
        }
        touch
    }

    fn draw(&self, ui: &Ui, square_of: &dyn Fn(Cell) -> Rect) {
        let extent = self.field.extent();
        let ground = if self.has_cacti { Picture::Soil } else { Picture::Grass };
        for cell in extent.cells() {
            draw_picture(ui, ground, square_of(cell));
        }
        for (cell, obstacle) in self.field.obstacles() {
            draw_picture(ui, obstacle.into(), square_of(cell));
        }
        if self.has_cacti {
            let tallest = self.field.rows().flatten().copied().max().unwrap_or_default();
            let is_planted = |&cell: &Cell| self.field.obstacle(cell) != Some(Obstacle::Rock);
            for cell in extent.cells().filter(is_planted) {
                let picture = cactus(self.field.size(cell), tallest, CactusLook::InOrder);
                draw_picture(ui, picture, square_of(cell));
            }
        }
        // Among cacti, the flag and the drone are small and keep to a corner of their cell.
        let share = if self.has_cacti { 0.45 } else { 0.8 };
        let place = |cell: Cell, corner: egui::Align2| {
            let square = square_of(cell);
            let align = if self.has_cacti { corner } else { egui::Align2::CENTER_CENTER };
            align.align_size_within_rect((share * square.size()).round(), square)
        };
        draw_picture(ui, Picture::Drone, place(Cell { x: 0, y: 0 }, egui::Align2::RIGHT_TOP));
        if let Some(cell) = self.flag.filter(|&cell| extent.contains(cell)) {
            draw_picture(ui, Picture::Flag, place(cell, egui::Align2::LEFT_TOP));
        }
    }
}
