//! The variables at the playhead: those of each call in progress, and then the globals.

use super::{
    results::{GAP, LOW_EDITOR, TEXT_SIZE, strip, strip_id},
    value_grid::ValueGrid,
    watched::Watched,
};
use crate::{
    farm::DroneId,
    game::{
        core::*,
        draw::palette,
        ui::{PanelContext, egui, responses::name_resize_handle},
    },
    script::{LineHistory, StackFrame},
};
use egui::{Color32, ScrollArea, Sense, Ui, vec2};

/// The height of the rounded label that holds one variable, in points.
const CHIP_HEIGHT: f32 = 22.0;
/// No more calls than this are listed, since a recursion may be thousands deep.
const MOST_FRAMES: usize = 50;
/// The share of the room under the toolbar that a call stack starts with, and the most it can take.
const USUAL_STACK_SHARE: f32 = 0.3;
const LARGEST_STACK_SHARE: f32 = 0.75;

/// The call stack that was last looked up. That means searching back through the run, which is too
/// slow to do in every frame.
#[derive(Clone, Default)]
pub(super) struct KnownStack {
    /// The event, with its game tick to tell one run's events from another's.
    at: Option<(usize, u64)>,
    frames: Vec<StackFrame>,
}

impl KnownStack {
    fn frames_at(&mut self, history: &LineHistory, event: usize) -> &[StackFrame] {
        let at = history.event(event).map(|line| (event, line.game_ticks));
        if self.at != at || history.call_stack(event, 1).first() != self.frames.first() {
            *self = Self { at, frames: history.call_stack(event, MOST_FRAMES) };
        }
        &self.frames
    }
}

/// Shows the variables. The height does not follow them, so that the code does not jump as values
/// and calls come and go.
pub(super) fn show(ui: &mut Ui, panel: &PanelContext, watched: &Watched, known: &mut KnownStack) {
    let Some((history, program)) = watched.run.history().zip(watched.run.program.as_ref()) else {
        return;
    };
    let event = watched.cursor.event;
    let frames = event.map_or(&[][..], |event| known.frames_at(history, event));
    let globals = event.map(|event| history.globals(event)).unwrap_or_default();
    let drone = watched.cursor.followed;
    let names_drone = program.spawns_drones() || drone != DroneId::FIRST;
    let calls = Vec::from_iter(frames.iter().filter(|frame| frame.function.is_some()));
    if globals.is_empty() && !names_drone && !(program.has_functions() && event.is_some()) {
        return;
    }

    let room = ui.available_height();
    let row = CHIP_HEIGHT + GAP;
    let is_low = room < 0.8 * LOW_EDITOR;
    let is_resizable = !is_low && program.has_functions();
    let place = if is_low {
        strip("variables").exact_size(row)
    } else if is_resizable {
        let place = strip("call stack").resizable(true).default_size(USUAL_STACK_SHARE * room);
        place.size_range(row..=LARGEST_STACK_SHARE * room)
    } else {
        strip("variables").exact_size(2.0 * row)
    };
    place.show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        ui.spacing_mut().interact_size.y = CHIP_HEIGHT;
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            for (place, frame) in calls.iter().enumerate() {
                show_call(ui, panel, frame, place == 0);
            }
            if let Some(outermost) = frames.last()
                && frames.len() == MOST_FRAMES
                && outermost.depth > 0
            {
                panel.remark(ui, say!(panel, "editor-more-calls", count = outermost.depth));
            }
            wrapped(ui, |ui| {
                if names_drone {
                    let fill = panel.colour(|colours| colours.wash(palette::DRONE));
                    chip(ui, say!(panel, "editor-drone", drone = drone.0), fill);
                }
                if !calls.is_empty() && !globals.is_empty() {
                    chip(ui, say!(panel, "editor-globals"), panel.colour(|colours| colours.line));
                }
                show_variables(ui, panel, &globals);
            });
        })
    });
    if is_resizable {
        name_resize_handle(ui, strip_id("call stack"), &say!(panel, "editor-stack-height"));
    }
}

/// Shows a call's name and line, and then its variables. The innermost call is lit, as its line is.
fn show_call(ui: &mut Ui, panel: &PanelContext, frame: &StackFrame, is_innermost: bool) {
    let function = frame.function.as_deref().unwrap_or_default();
    let fill = panel
        .colour(|colours| if is_innermost { colours.wash(palette::GOLD) } else { colours.line });
    wrapped(ui, |ui| {
        chip(ui, say!(panel, "editor-call", function, line = frame.line.to_string()), fill);
        show_variables(ui, panel, &frame.locals);
    });
}

/// Lays labels out in rows. They hang from each row's top, since a board is taller than the rest.
fn wrapped(ui: &mut Ui, labels: impl FnOnce(&mut Ui)) {
    let layout = egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), CHIP_HEIGHT), layout, labels);
}

fn show_variables(ui: &mut Ui, panel: &PanelContext, variables: &[(String, String)]) {
    for (name, value) in variables {
        match ValueGrid::read(value) {
            Some(grid) if grid.fits(ui, name) => grid.show(ui, panel, name, value),
            _ => chip(ui, format!("{name} = {value}"), ui.visuals().faint_bg_color),
        }
    }
}

/// Shows a text on a rounded label. One that is cut short is whole in its tooltip.
fn chip(ui: &mut Ui, text: String, fill: Color32) {
    let font = egui::FontId::proportional(TEXT_SIZE);
    let ink = ui.visuals().text_color();
    let mut job = egui::text::LayoutJob::simple_singleline(text.clone(), font, ink);
    job.wrap = egui::text::TextWrapping::truncate_at_width(ui.max_rect().width() - 14.0);
    let galley = ui.painter().layout_job(job);
    let (rect, response) =
        ui.allocate_exact_size(vec2(galley.size().x + 12.0, CHIP_HEIGHT), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &text));
    if galley.elided {
        response.on_hover_text(text);
    }
    ui.painter().rect_filled(rect, 6, fill);
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink);
}
