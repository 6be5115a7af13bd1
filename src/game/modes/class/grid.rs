//! The class table's grid. Only what is in view is laid out, and the names and the headings stay in
//! view as it scrolls.

use super::{
    ClassRequest, ClassTable,
    export::{Total, files_of, title_of},
    face::{Face, PADDING, ROOMY_CELL, bold, write},
};
use crate::{
    files::text::printable,
    game::{core::*, ui::*},
    grade::{Cell, Column, Mark, Student},
    pack::Case,
    scene::markup,
};
use egui::{
    Align, FontId, Pos2, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, WidgetInfo,
    WidgetType, vec2,
};
use std::ops::Range;

/// The height of a student's row, in points, as are the other sizes here.
const ROW: f32 = 34.0;
const HEADER: f32 = 46.0;
const NAME_WIDTH: f32 = 210.0;
const NARROW_NAME_WIDTH: f32 = 112.0;
const TOTAL_WIDTH: f32 = 96.0;
const NARROWEST_CELL: f32 = 96.0;

/// Where the grid's parts are in this frame.
struct Grid<'a> {
    table: &'a ClassTable,
    /// The top left corner of all the rows and columns, which may be scrolled out of view.
    origin: Pos2,
    /// The part of the screen that shows the grid.
    view: Rect,
    name_width: f32,
    /// It is 0 where there is only one column, which is its own total.
    total_width: f32,
    cell_width: f32,
    row_height: f32,
}

pub(super) fn show(ui: &mut Ui, panel: &mut PanelContext, table: &ClassTable) {
    let columns = table.marking.assignment.columns.len().max(1) as f32;
    let name_width = if is_narrow(ui.ctx()) { NARROW_NAME_WIDTH } else { NAME_WIDTH };
    let total_width = if columns > 1.0 { TOTAL_WIDTH } else { 0.0 };
    let room =
        ui.available_width() - name_width - total_width - ui.spacing().scroll.allocated_width();
    let cell_width = (room / columns).floor().max(NARROWEST_CELL);
    let row_height = target_size(ui.ctx(), ROW);
    ScrollArea::both().id_salt("grid").auto_shrink(false).show_viewport(ui, |ui, viewport| {
        let width = name_width + total_width + columns * cell_width;
        ui.set_min_size(vec2(width, HEADER + row_height * table.students().len() as f32));
        let origin = ui.max_rect().min;
        let view = viewport.translate(origin.to_vec2());
        Grid { table, origin, view, name_width, total_width, cell_width, row_height }
            .show(ui, panel);
    });
}

/// Returns the indices of the `count` things, each `size` long, that lie between `from` and `to`.
fn in_view(from: f32, to: f32, size: f32, count: usize) -> Range<usize> {
    // One more at each end lets the keyboard's focus move on, and scroll the grid.
    let first = ((from / size) as usize).saturating_sub(1);
    first.min(count)..((to / size) as usize + 2).min(count)
}

impl Grid<'_> {
    fn show(&self, ui: &mut Ui, panel: &mut PanelContext) {
        let scrolled = self.view.min - self.origin;
        let students = self.table.students();
        let column_count = self.table.marking.assignment.columns.len();
        let rows = in_view(
            scrolled.y,
            scrolled.y + self.view.height() - HEADER,
            self.row_height,
            students.len(),
        );
        let last_x = scrolled.x + self.view.width() - self.name_width;
        let columns = in_view(scrolled.x - self.total_width, last_x, self.cell_width, column_count);
        let under_header = self.view.with_min_y(self.view.top() + HEADER);
        let beside_names = self.view.with_min_x(self.view.left() + self.name_width);
        let whole = ui.clip_rect();

        ui.set_clip_rect(whole.intersect(beside_names));
        self.headings(ui, panel, columns.clone());
        ui.set_clip_rect(whole);
        let corner = Rect::from_min_size(self.view.min, vec2(self.name_width, HEADER));
        self.heading(ui, panel, corner, Align::Min, &say!(panel, "class-student"), "");
        for row in rows {
            ui.set_clip_rect(whole.intersect(under_header));
            self.name(ui, panel, row, &students[row]);
            ui.set_clip_rect(whole.intersect(under_header).intersect(beside_names));
            self.marks(ui, panel, row, &students[row], columns.clone());
        }
        ui.set_clip_rect(whole);
    }

    fn top_of(&self, row: usize) -> f32 {
        self.origin.y + HEADER + self.row_height * row as f32
    }

    fn left_of(&self, column: usize) -> f32 {
        self.origin.x + self.name_width + self.total_width + self.cell_width * column as f32
    }

    /// Shows each column's title over the count of the students who have passed it.
    fn headings(&self, ui: &Ui, panel: &PanelContext, columns: Range<usize>) {
        let marking = &self.table.marking;
        let place = |left, width| {
            Rect::from_min_size(Pos2::new(left, self.view.top()), vec2(width, HEADER))
        };
        if self.total_width > 0.0 {
            let area = place(self.origin.x + self.name_width, self.total_width);
            self.heading(ui, panel, area, Align::Center, &say!(panel, "class-total"), "");
        }
        for index in columns {
            let column = &marking.assignment.columns[index];
            let marks =
                self.table.students().iter().filter_map(|it| marking.best(it, index)?.mark());
            let passed = say!(
                panel,
                "class-passed-by",
                count = marks.filter(|mark| mark.has_passed()).count()
            );
            let title = title_of(column, panel.language());
            let area = place(self.left_of(index), self.cell_width);
            let align = if self.cell_width < ROOMY_CELL { Align::Center } else { Align::Min };
            self.heading(ui, panel, area, align, &title, &passed);
            let about = match column {
                Column::Level(level) => level.file.task.get(panel.language()).to_owned(),
                Column::Question(_, question) => markup::plain(question.text.get(panel.language())),
                Column::Sort(..) => continue,
            };
            ui.interact(area, ui.id().with(("heading", index)), Sense::hover())
                .on_hover_text(format!("{title}\n{about}"));
        }
    }

    fn heading(
        &self,
        ui: &Ui,
        panel: &PanelContext,
        area: Rect,
        align: Align,
        title: &str,
        under: &str,
    ) {
        let (upper, lower) = area.shrink2(vec2(PADDING, 3.0)).split_top_bottom_at_fraction(0.55);
        write(ui, title, upper, align, bold(ui), panel.colour(|colours| colours.ink));
        write(
            ui,
            under,
            lower,
            align,
            FontId::proportional(12.0),
            panel.colour(|colours| colours.faint_ink),
        );
        let rule = Stroke::new(2.0, panel.colour(|colours| colours.line));
        ui.painter().hline(area.x_range(), area.bottom() - 1.0, rule);
    }

    /// Shows a student's name. In a plain sort it has a box, to tick the script for a race.
    fn name(&self, ui: &mut Ui, panel: &mut PanelContext, row: usize, student: &Student) {
        let corner = Pos2::new(self.view.left(), self.top_of(row));
        let area = Rect::from_min_size(corner, vec2(self.name_width, self.row_height));
        let mut inside = area.shrink2(vec2(PADDING, 0.0));
        let marking = &self.table.marking;
        let can_race = marking.assignment.has_sort()
            && marking
                .best(student, 0)
                .and_then(Cell::mark)
                .is_some_and(|mark| mark.sorting().is_some());
        let sense = if can_race { Sense::click() } else { Sense::hover() };
        let response = ui.interact(area, ui.id().with(("name", row)), sense);
        if marking.assignment.has_sort() {
            let square =
                Rect::from_center_size(inside.left_center() + vec2(8.0, 0.0), vec2(16.0, 16.0));
            inside.min.x += 24.0;
            if can_race {
                self.tick_box(ui, panel, square, self.table.is_ticked(student), &response);
            }
        }
        write(
            ui,
            &student.name,
            inside,
            Align::Min,
            FontId::proportional(15.0),
            panel.colour(|colours| colours.ink),
        );
        response.widget_info(|| {
            if can_race {
                WidgetInfo::selected(
                    WidgetType::Checkbox,
                    true,
                    self.table.is_ticked(student),
                    &student.name,
                )
            } else {
                WidgetInfo::labeled(WidgetType::Label, true, &student.name)
            }
        });
        let response = logged(&format!("student-{}", row + 1), response).on_hover_ui(|ui| {
            ui.strong(printable(&student.name));
            ui.label(printable(&files_of(marking, student)));
        });
        if response.clicked() {
            panel.send(ClassRequest::Tick(row));
        }
    }

    fn tick_box(
        &self,
        ui: &Ui,
        panel: &PanelContext,
        square: Rect,
        is_ticked: bool,
        response: &Response,
    ) {
        let fill = panel.colour(|colours| if is_ticked { colours.accent } else { colours.raised });
        let rim = panel
            .colour(|colours| if response.has_focus() { colours.cool } else { colours.faint_ink });
        ui.painter().rect(square, 4, fill, Stroke::new(1.0, rim), StrokeKind::Inside);
        if is_ticked {
            let tick =
                [vec2(-4.0, 0.0), vec2(-1.0, 3.5), vec2(4.5, -3.5)].map(|it| square.center() + it);
            ui.painter()
                .line(tick.into(), Stroke::new(2.0, panel.colour(|colours| colours.on_accent)));
        }
    }

    /// Shows a student's total and cells, or else why they have none.
    fn marks(
        &self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        row: usize,
        student: &Student,
        columns: Range<usize>,
    ) {
        let marking = &self.table.marking;
        let place = |left, width| {
            Rect::from_min_size(Pos2::new(left, self.top_of(row)), vec2(width, self.row_height))
        };
        if let Some(cause) = marking.objection_to(student) {
            let area =
                place(self.view.left() + self.name_width, self.view.width() - self.name_width);
            let reason = cause.as_sentence(panel.language());
            let face = Face {
                fill: panel.colour(|colours| colours.raised),
                sign: "!".into(),
                ink: panel.colour(|colours| colours.bad),
                detail: reason.clone(),
            };
            let response = ui.interact(area, ui.id().with(("reason", row)), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &reason));
            face.draw(ui, panel, area);
            response.on_hover_text(printable(&reason));
            return;
        }
        if self.total_width > 0.0 {
            let Total { passed, stars } = Total::of(marking, student);
            let stars = if stars == 0 { String::new() } else { format!("  ★{stars}") };
            let text = format!("{passed}/{}{stars}", marking.assignment.columns.len());
            let area = place(self.origin.x + self.name_width, self.total_width);
            write(ui, &text, area, Align::Center, bold(ui), panel.colour(|colours| colours.ink));
        }
        for column in columns {
            self.cell(ui, panel, (row, column), place(self.left_of(column), self.cell_width));
        }
    }

    fn cell(
        &self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        (row, column): (usize, usize),
        area: Rect,
    ) {
        let marking = &self.table.marking;
        let student = &self.table.students()[row];
        let cell = marking.best(student, column);
        let heading = &marking.assignment.columns[column];
        let face = Face::of(cell, heading, panel);
        let opens = cell.is_some_and(|cell| cell.script.is_some());
        let sense = if opens { Sense::click() } else { Sense::hover() };
        let id = format!("cell-{}-{}", row + 1, column + 1);
        let mut response = logged(&id, ui.interact(area, ui.id().with(&id), sense));
        response.widget_info(|| {
            let title = title_of(heading, panel.language());
            let name = format!("{}, {title}: {} {}", student.name, face.sign, face.detail);
            WidgetInfo::labeled(
                if opens { WidgetType::Button } else { WidgetType::Label },
                true,
                name,
            )
        });
        face.draw(ui, panel, area);
        let is_pointed_at = opens && (response.hovered() || response.has_focus());
        if is_pointed_at || self.table.last_opened == Some((row, column)) {
            let ring = panel
                .colour(|colours| if is_pointed_at { colours.cool } else { colours.faint_ink });
            ui.painter().rect_stroke(
                area.shrink(2.0),
                7,
                Stroke::new(2.0, ring),
                StrokeKind::Inside,
            );
        }
        if response.gained_focus() {
            ui.scroll_to_rect(area.expand2(vec2(self.name_width, HEADER)), None);
        }
        if opens {
            response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
        }
        if let Some(cell) = cell
            && !face.detail.is_empty()
        {
            response = response.on_hover_ui(|ui| {
                ui.label(printable(&face.detail));
                if let Some(field @ (Case::Field(_) | Case::Game(_))) =
                    cell.mark().and_then(Mark::counterexample)
                {
                    ui.monospace(field.excerpt());
                }
                panel.remark(ui, printable(&marking.roster.pieces[cell.piece].file));
            });
        }
        if response.clicked() {
            panel.send(ClassRequest::OpenCell { row, column });
        }
    }
}
