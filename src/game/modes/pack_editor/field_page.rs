//! The large part of the editor: the field to paint with its tools, or a function's calls.

use super::{
    canvas::{self, Canvas},
    editing::Brush,
    form::{Form, card},
    help_page::title_and_task,
};
use crate::{
    Seed,
    farm::{Cell, Extent, Field, Obstacle, Preset, Size},
    game::{
        core::*,
        draw::{CactusLook, Picture},
        ui::*,
    },
    pack::{FieldsFile, LevelFile, TestFile, quoted, read_rows, write_rows},
};
use egui::{Button, RichText, vec2};

/// A field may be made this long on either side, and still has no more cells than a level allows.
const LONGEST_SIDE: u8 = 32;
/// The field gets at least this height, in points. A shorter window scrolls.
const LEAST_FIELD_HEIGHT: f32 = 170.0;
/// A level may list this many fields here. A file may list more.
const MOST_LISTED: usize = 12;
/// The width of a stepper with its name, in points. In a wider one the two would drift apart.
const STEPPER_WIDTH: f32 = 160.0;
/// The width that the two steppers and the button need, to stand side by side.
const SHAPE_ROW_WIDTH: f32 = 420.0;
const MOST_SHOWN_CALLS: usize = 30;

/// Fills `ui`. The title and the task stand at the top if it `has_words`.
pub(super) fn show(ui: &mut Ui, form: &mut Form, level: &mut LevelFile, has_words: bool) {
    let height = ui.available_height();
    egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        if has_words {
            card(form.panel).show(ui, |ui| title_and_task(ui, form, level));
        }
        if level.test.function.is_some() {
            ui.add_space(5.0);
            card(form.panel).show(ui, |ui| calls(ui, form));
        } else if let Some(words) = without_field(&level.test, form.panel.language()) {
            card(form.panel).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(words);
            });
        } else {
            let used = ui.cursor().top() - ui.min_rect().top();
            field_and_tools(ui, form, &mut level.test, height - used);
        }
    });
}

/// Says why the level has no field to paint, if it is a leaderboard's or a bot's.
fn without_field(test: &TestFile, language: Language) -> Option<String> {
    match (&test.rules, test.games) {
        (Some(rules), _) => Some(say!(language, "maker-has-rules", rules = rules.as_str())),
        (_, Some(count)) => Some(say!(language, "maker-has-games", count)),
        _ => None,
    }
}

/// Lists a function's calls with the answers that the solution gives.
fn calls(ui: &mut Ui, form: &Form) {
    ui.set_width(ui.available_width());
    form.section(ui, "maker-calls");
    let calls = form.proof.map_or(&[][..], |proof| &proof.calls);
    for case in calls.iter().take(MOST_SHOWN_CALLS) {
        let row =
            egui::Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(7).inner_margin(8);
        row.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_wrapped(|ui| {
                let code = |text: String| RichText::new(text).monospace().size(16.0);
                ui.label(code(quoted(&case.call)));
                ui.weak("→");
                ui.label(
                    code(quoted(&case.expected)).color(form.panel.colour(|colours| colours.accent)),
                );
            });
        });
    }
    if calls.len() > MOST_SHOWN_CALLS {
        form.panel.remark(
            ui,
            say!(form.panel, "maker-more-calls", count = calls.len() - MOST_SHOWN_CALLS),
        );
    }
}

fn field_and_tools(ui: &mut Ui, form: &mut Form, test: &mut TestFile, height: f32) {
    let is_flag_the_goal = test.goal.as_deref() == Some("flag");
    let shown = form.view.listed_field;
    let rows = rows_of(test, shown).and_then(|rows| read_rows(rows).ok());
    let before = rows.unwrap_or_else(|| Preset::Random.field(Extent::clamped(1, 1), Seed(0)));
    let mut field = before.clone();
    let extent = field.extent();
    let corner = Cell { x: extent.width() - 1, y: extent.height() - 1 };
    let flag = test.flag.map(|[x, y]| Cell { x, y }).or(is_flag_the_goal.then_some(corner));

    // The tools stand under the field, so their height is known only from the frame before.
    let key = ui.id().with("tools");
    let tools_height: f32 = ui.data(|data| data.get_temp(key)).unwrap_or_default();
    let field_height =
        (height - tools_height - ui.spacing().item_spacing.y - 1.0).max(LEAST_FIELD_HEIGHT);
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), field_height));
    let touch =
        Canvas { field: &field, flag, has_cacti: !is_flag_the_goal }.show(ui, form.panel, area);
    match form.view.brush {
        Brush::Cactus(size) if !is_flag_the_goal => {
            touch.stroke.iter().for_each(|&cell| field.set(cell, size));
            // A cactus that is painted on a rock takes its place.
            field = field.with_obstacles(|cell| match before.obstacle(cell) {
                Some(Obstacle::Rock) if touch.stroke.contains(&cell) => None,
                kept => kept,
            });
        }
        _ => {
            if let Some(cell) = touch.clicked {
                let takes_away = flag == Some(cell) && !is_flag_the_goal;
                test.flag = (!takes_away).then_some([cell.x, cell.y]);
            }
        }
    }

    let tools = card(form.panel).show(ui, |ui| {
        if is_flag_the_goal {
            form.panel.remark(ui, say!(form.panel, "maker-flag-explained"));
        } else {
            brushes(ui, form);
        }
        shape(ui, form, &mut field, !is_flag_the_goal);
        if field != before {
            set_field(test, shown, &field);
        }
        listed_fields(ui, form, test);
        form.mistake(ui, &["example", "flag"]);
    });
    if (tools.response.rect.height() - tools_height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(key, tools.response.rect.height()));
        ui.ctx().request_repaint();
    }
}

/// Returns the text of the listed field at `index`, or else of the example.
fn rows_of(test: &mut TestFile, index: Option<usize>) -> Option<&mut String> {
    match (&mut test.fields, index) {
        (Some(FieldsFile::Listed(listed)), Some(index)) if index < listed.len() => {
            listed.get_mut(index)
        }
        _ => test.example.as_mut(),
    }
}

/// Writes `field` into the level, and moves the flag onto it if it has shrunk.
fn set_field(test: &mut TestFile, index: Option<usize>, field: &Field) {
    if let Some(rows) = rows_of(test, index) {
        *rows = write_rows(field);
    }
    let extent = field.extent();
    test.flag = test.flag.map(|[x, y]| [x.min(extent.width() - 1), y.min(extent.height() - 1)]);
}

/// Shows a button for each size of cactus, and one for the flag.
fn brushes(ui: &mut Ui, form: &mut Form) {
    let sizes = (0..Size::RANDOM_KINDS).map(|size| Brush::Cactus(Size::clamped(size)));
    let brushes = Vec::from_iter(sizes.chain([Brush::Flag]));
    let per_row = if is_narrow(ui.ctx()) { brushes.len().div_ceil(2) } else { brushes.len() };
    for row in brushes.chunks(per_row) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.columns(per_row, |columns| {
                for (ui, &brush) in columns.iter_mut().zip(row) {
                    brush_button(ui, form, brush);
                }
            });
        });
    }
}

fn brush_button(ui: &mut Ui, form: &mut Form, brush: Brush) {
    let (id, name, picture) = match brush {
        Brush::Cactus(size) => (
            format!("maker-brush-{size}"),
            say!(form.panel, "maker-brush", size = size.get()),
            canvas::cactus(size, Size::default(), CactusLook::InOrder),
        ),
        Brush::Flag => {
            ("maker-brush-flag".into(), say!(form.panel, "maker-brush-flag"), Picture::Flag)
        }
    };
    let size = vec2(ui.available_width(), ui.available_width().clamp(44.0, 54.0));
    let button = ui.add_sized(size, Button::selectable(form.view.brush == brush, ""));
    let side = (button.rect.size().min_elem() - 4.0).floor();
    draw_picture(
        ui,
        picture,
        egui::Rect::from_center_size(button.rect.center(), egui::Vec2::splat(side)),
    );
    if logged(&id, named(button, &name)).on_hover_text(name).clicked() {
        form.view.brush = brush;
    }
}

/// Shows the field's width and height, and the button that deals new cacti.
fn shape(ui: &mut Ui, form: &Form, field: &mut Field, has_cacti: bool) {
    let old = field.extent();
    let mut sides = [old.width(), old.height()];
    let mut shuffles = false;
    let is_in_a_row = ui.available_width() >= SHAPE_ROW_WIDTH;
    let mut controls = |ui: &mut Ui| {
        for (id, side) in ["maker-width", "maker-height"].into_iter().zip(&mut sides) {
            let width = if is_in_a_row { STEPPER_WIDTH } else { ui.available_width() };
            let layout = egui::Layout::top_down(egui::Align::Min);
            ui.allocate_ui_with_layout(vec2(width, row_height(ui)), layout, |ui| {
                let range = 1..=LONGEST_SIDE.max(*side);
                *side = form.panel.stepper(ui, id, *side, range).unwrap_or(*side);
            });
        }
        shuffles = has_cacti && form.panel.button(ui, "maker-shuffle");
    };
    if is_in_a_row {
        ui.horizontal(controls);
    } else {
        controls(ui);
    }
    let extent = Extent::clamped(sides[0], sides[1]);
    if shuffles || extent != old {
        let dealt = Preset::Random.field(extent, Seed::fresh());
        let size_at = |cell| {
            if !shuffles && old.contains(cell) { field.size(cell) } else { dealt.size(cell) }
        };
        let obstacle_at = |cell| if old.contains(cell) { field.obstacle(cell) } else { None };
        *field = Field::from_fn(extent, size_at).with_obstacles(obstacle_at);
    }
}

/// Shows a button for each of the level's fields, if it lists them, and those that add and remove one.
fn listed_fields(ui: &mut Ui, form: &mut Form, test: &mut TestFile) {
    let Some(FieldsFile::Listed(listed)) = &mut test.fields else { return };
    let shown = &mut form.view.listed_field;
    shown.take_if(|index| *index >= listed.len());
    ui.horizontal_wrapped(|ui| {
        ui.label(say!(form.panel, "maker-which-field"));
        let indices = std::iter::once(None).chain((0..listed.len()).map(Some));
        for (number, index) in (1..).zip(indices) {
            let button = Button::new(format!("{number}")).selected(*shown == index);
            let button = ui.add(button.min_size(egui::Vec2::splat(row_height(ui))));
            if logged(&format!("maker-field-{number}"), button).clicked() {
                *shown = index;
            }
        }
        if listed.len() < MOST_LISTED && form.panel.sign_button(ui, "maker-add-field", "+") {
            *shown = Some(listed.len());
            listed.extend(test.example.clone());
        }
        if let Some(index) = *shown
            && form.panel.sign_button(ui, "maker-remove-field", "×")
        {
            listed.remove(index);
            *shown = index.checked_sub(1);
        }
    });
}
