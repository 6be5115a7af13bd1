//! Draws a variable that holds a list of numbers, or a list of such lists, as cells.

use super::results::TEXT_SIZE;
use crate::{
    game::{
        draw::palette,
        ui::{PanelContext, colour, egui},
    },
    tiles::Tile,
};
use egui::{Align2, FontId, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

/// The height of a cell, the size of its digits, and the width of one digit, in points.
const CELL_HEIGHT: f32 = 18.0;
const DIGIT_SIZE: f32 = 12.0;
const DIGIT_WIDTH: f32 = 7.5;
/// The space around the name and the cells, in points.
const PADDING: f32 = 2.0;

/// A value that is a row of whole numbers, or several equally long rows.
pub(super) struct ValueGrid(Vec<Vec<i64>>);

impl ValueGrid {
    /// Reads a value as the debugger wrote it. A list of whole numbers is valid JSON, and one that
    /// was cut short is not.
    pub(super) fn read(value: &str) -> Option<Self> {
        let row = serde_json::from_str(value).map(|row| vec![row]);
        let rows: Vec<Vec<i64>> = row.or_else(|_| serde_json::from_str(value)).ok()?;
        let width = rows.first()?.len();
        (width > 0 && rows.iter().all(|row| row.len() == width)).then_some(Self(rows))
    }

    pub(super) fn fits(&self, ui: &Ui, name: &str) -> bool {
        self.size(name_width(ui, name)).x <= ui.max_rect().width()
    }

    /// Shows the name, and the cells beside it. `written` is what a screen reader says.
    pub(super) fn show(&self, ui: &mut Ui, panel: &PanelContext, name: &str, written: &str) {
        let name_width = name_width(ui, name);
        let (area, response) = ui.allocate_exact_size(self.size(name_width), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Label, true, format!("{name} = {written}"))
        });
        let painter = ui.painter();
        painter.rect_filled(area, 6, ui.visuals().faint_bg_color);
        let name_place = area.left_center() + vec2(3.0 * PADDING, 0.0);
        painter.text(
            name_place,
            Align2::LEFT_CENTER,
            name,
            FontId::proportional(TEXT_SIZE),
            ui.visuals().text_color(),
        );

        let colours = panel.colours();
        let is_of_tiles =
            self.0.iter().flatten().all(|&number| number == 0 || tile_of(number).is_some());
        let cell = self.cell_size();
        for (y, row) in self.0.iter().enumerate() {
            for (x, &number) in row.iter().enumerate() {
                let corner = area.min + vec2(name_width, PADDING) + vec2(x as f32, y as f32) * cell;
                let place = Rect::from_min_size(corner, cell).shrink(0.5);
                let fill = match tile_of(number) {
                    Some(tile) if is_of_tiles => palette::tile_colour(tile),
                    None if is_of_tiles => colours.empty_cell,
                    _ => colours.paper,
                };
                painter.rect_filled(place, 3, colour(fill));
                let ink = colour(palette::ink_on(fill));
                painter.text(
                    place.center(),
                    Align2::CENTER_CENTER,
                    number,
                    FontId::proportional(DIGIT_SIZE),
                    ink,
                );
            }
        }
    }

    fn cell_size(&self) -> Vec2 {
        let digits = self.0.iter().flatten().map(|number| number.to_string().len()).max();
        let width = DIGIT_WIDTH * digits.unwrap_or_default() as f32 + 2.0 * PADDING;
        vec2(width.max(CELL_HEIGHT), CELL_HEIGHT)
    }

    fn size(&self, name_width: f32) -> Vec2 {
        let cells = vec2(self.0[0].len() as f32, self.0.len() as f32) * self.cell_size();
        cells + vec2(name_width + PADDING, 2.0 * PADDING)
    }
}

/// Returns the width of a variable's name, with the space around it.
fn name_width(ui: &Ui, name: &str) -> f32 {
    let font = FontId::proportional(TEXT_SIZE);
    ui.painter().layout_no_wrap(name.into(), font, egui::Color32::PLACEHOLDER).size().x
        + 6.0 * PADDING
}

fn tile_of(number: i64) -> Option<Tile> {
    Tile::new(number.try_into().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_rows_of_whole_numbers_are_drawn() {
        let rows = |value| ValueGrid::read(value).map(|grid| grid.0);
        assert_eq!(rows("[2, 0, -1]"), Some(vec![vec![2, 0, -1]]));
        assert_eq!(rows("[[2, 0], [4, 8]]"), Some(vec![vec![2, 0], vec![4, 8]]));
        for value in ["[]", "[[]]", "[[1], [1, 2]]", "[1.5]", "[1, 2, …", "'[1]'", "7", "[North]"]
        {
            assert_eq!(rows(value), None, "{value}");
        }
    }
}
