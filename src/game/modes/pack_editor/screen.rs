//! Lays the editor out on the desert: three columns in a wide window, and one page at a time in a
//! narrow one.

use super::{
    PackRequest, canvas,
    editing::{Editing, Page},
    field_page,
    files::WatchedFile,
    form::{Form, card},
    goal_page, help_page,
    level_list::LevelList,
    limits_page, proof_panel,
    proofs::Proofs,
};
use crate::{
    farm::Size,
    game::{
        core::*,
        draw::{CactusLook, Drawing, Layer},
        platform::OpenDialog,
        ui::*,
    },
    pack::{LevelFile, PackFile},
};
use bevy::prelude::{InMut, Res, ResMut};
use egui::{Id, Rect, RichText, UiBuilder, vec2};

/// The least width for three columns. Like the other measures here, it is in points.
const WIDE_FROM: f32 = 1000.0;
const LIST_WIDTH: f32 = 216.0;
/// The share of a wide window's width that the tabs' column takes.
const TABS_SHARE: f32 = 0.35;
const GAP: f32 = 10.0;
const WELCOME_SIZE: egui::Vec2 = vec2(440.0, 360.0);

pub(super) fn draw_desert(mut drawing: Drawing) {
    let whole = drawing.area.rect;
    drawing.painter(Layer::Backdrop).desert(whole);
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    mut editing: Editing,
    proofs: Res<Proofs>,
    watched: Res<WatchedFile>,
    mut notice: ResMut<Notice>,
) {
    let whole = ui.available_rect_before_wrap().shrink(GAP);
    if !whole.is_positive() {
        return;
    }
    let Some(own) = editing.packs.current().cloned() else {
        return welcome(ui, &mut panel, whole);
    };
    let open = editing.view.level_index(&own.file);
    let mut file = own.file.clone();
    let linked = editing.packs.files.get(&own.key);
    let list = LevelList { proofs: &proofs, linked, file_problem: watched.problem.as_ref() };
    let proof = open.and_then(|index| proofs.latest(&file.levels[index]));
    let form = &mut Form { panel: &mut panel, view: &mut editing.view, proof };
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(&own.key));
    if whole.width() >= WIDE_FROM {
        columns(ui, form, &list, &mut file, whole);
    } else {
        pages(ui, form, &list, &mut file, whole);
    }

    let gesture = gesture(ui);

    if file != own.file {
        if let Some(index) = open
            && file.levels[index].solution != own.file.levels[index].solution
        {
            // Solve it must now start from this solution, and not from an older try.
            editing.packs.attempts.remove(&own.key_of(&file.levels[index]));
        }
        editing.change_pack(gesture, |saved, _| *saved = file);
        // The edit may mend what the notice complains of.
        if notice.is_problem() {
            *notice = Notice::None;
        }
        ui.ctx().request_repaint();
    }
}

/// Returns what stands for the press of the pointer, or the typing in one field, that is going on.
/// Call it in every frame, since it counts the presses.
fn gesture(ui: &Ui) -> Option<Id> {
    let pointer = ui.input(|input| input.pointer.clone());
    let presses = ui.data_mut(|data| {
        let presses = data.get_temp_mut_or_default::<u64>(Id::new("presses"));
        *presses += u64::from(pointer.any_pressed());
        *presses
    });
    if pointer.any_down() || pointer.any_released() {
        Some(Id::new(presses))
    } else if ui.ctx().text_edit_focused() {
        ui.memory(|memory| memory.focused()).map(|field| field.with(presses))
    } else {
        None
    }
}

/// Returns a part of `ui` that has its own ids, so that each level's fields keep their own cursors.
fn part(ui: &mut Ui, salt: (&str, &str), area: Rect) -> Ui {
    let id = ui.id().with(salt);
    ui.new_child(UiBuilder::new().id(id).max_rect(area))
}

/// Fills `area` with a card, and returns the room inside it.
fn card_at(ui: &Ui, panel: &PanelContext, area: Rect) -> Rect {
    let frame = card(panel);
    let inside = area - frame.total_margin();
    ui.painter().add(frame.paint(inside));
    inside
}

fn columns(ui: &mut Ui, form: &mut Form, list: &LevelList, file: &mut PackFile, whole: Rect) {
    let open = form.view.level_index(file);
    let (left, rest) = whole.split_left_right_at_x(whole.left() + LIST_WIDTH);
    let (middle, right) =
        rest.split_left_right_at_x((whole.right() - TABS_SHARE * whole.width()).round());
    let inside = card_at(ui, form.panel, left);
    list.show(&mut part(ui, ("list", ""), inside), form, file);
    let Some(index) = open else { return };
    let level = &mut file.levels[index];

    let middle = middle.shrink2(vec2(GAP, 0.0));
    field_page::show(&mut part(ui, ("field", &level.id), middle), form, level, true);
    let inside = card_at(ui, form.panel, right);
    let ui = &mut part(ui, ("tabs", &level.id), inside);
    let page = tabs(ui, form, &[Page::Goal, Page::Limits, Page::Help]);
    settings(ui, form, list.proofs, level, page, false);
}

fn pages(ui: &mut Ui, form: &mut Form, list: &LevelList, file: &mut PackFile, whole: Rect) {
    let open = form.view.level_index(file);
    let offered = if open.is_some() { &Page::ALL[..] } else { &[Page::Levels] };
    let bar = &mut part(ui, ("bar", ""), whole);
    let page = card(form.panel).inner_margin(5).show(bar, |ui| tabs(ui, form, offered)).inner;
    let rest = whole.with_min_y((bar.min_rect().bottom() + GAP).min(whole.bottom()));
    match (page, open) {
        (Page::Levels, _) | (_, None) => {
            let inside = card_at(ui, form.panel, rest);
            list.show(&mut part(ui, ("list", ""), inside), form, file);
        }
        (Page::Field, Some(index)) => {
            let level = &mut file.levels[index];
            field_page::show(&mut part(ui, ("field", &level.id), rest), form, level, false);
        }
        (_, Some(index)) => {
            let level = &mut file.levels[index];
            let inside = card_at(ui, form.panel, rest);
            settings(
                &mut part(ui, ("tabs", &level.id), inside),
                form,
                list.proofs,
                level,
                page,
                true,
            );
        }
    }
}

/// Shows a tab for each of `pages`, and returns the one that is open.
fn tabs(ui: &mut Ui, form: &mut Form, pages: &[Page]) -> Page {
    let open = if pages.contains(&form.view.page) { form.view.page } else { pages[0] };
    let faulty = form.flaw().map(|flaw| Page::of_key(flaw.key));
    ui.columns(pages.len(), |columns| {
        for (ui, &page) in columns.iter_mut().zip(pages) {
            let id = format!("maker-page-{page:?}").to_lowercase();
            ui.spacing_mut().button_padding.x = 2.0;
            let label = RichText::new(say!(form.panel, id)).heading();
            let tab = egui::Button::selectable(page == open, label).truncate();
            let size = vec2(ui.available_width(), target_size(ui.ctx(), 32.0));
            let tab = logged(&id, ui.add_sized(size, tab));
            if faulty == Some(page) {
                let corner = tab.rect.right_top() + vec2(-7.0, 7.0);
                ui.painter().circle_filled(corner, 4.0, ui.visuals().error_fg_color);
            }
            if tab.clicked() {
                form.view.page = page;
            }
        }
    });
    open
}

/// Shows the Goal, Limits or Help page, over the level's proof. The Goal page takes in the title and
/// the task if it `has_words`.
fn settings(
    ui: &mut Ui,
    form: &mut Form,
    proofs: &Proofs,
    level: &mut LevelFile,
    page: Page,
    has_words: bool,
) {
    let foot = egui::Panel::bottom("proof").frame(egui::Frame::NONE).resizable(false);
    foot.show(ui, |ui| proof_panel::show(ui, form, proofs.status(level), level));
    let area = egui::ScrollArea::vertical().id_salt(page as u8).auto_shrink(false);
    area.min_scrolled_height(0.0).show(ui, |ui| {
        match page {
            Page::Limits => limits_page::show(ui, form, level),
            Page::Help => help_page::show(ui, form, level),
            _ => {
                if has_words {
                    help_page::title_and_task(ui, form, level);
                }
                goal_page::show(ui, form, level);
            }
        }
        ui.add_space(GAP);
    });
}

/// Says what the editor is for, and offers the ways to a first pack.
fn welcome(ui: &mut Ui, panel: &mut PanelContext, whole: Rect) {
    let area = Rect::from_center_size(whole.center(), WELCOME_SIZE.min(whole.size()));
    let ui = &mut part(ui, ("welcome", ""), area);
    card(panel).inner_margin(20).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 9.0;
            let (_, square) = ui.allocate_space(egui::Vec2::splat(84.0));
            draw_picture(
                ui,
                canvas::cactus(Size::clamped(9), Size::default(), CactusLook::Plain),
                square,
            );
            let heading = RichText::new(say!(panel, "maker-welcome")).heading().size(22.0);
            ui.label(heading.color(panel.colour(|colours| colours.accent)));
            ui.label(RichText::new(say!(panel, "maker-welcome-explained")).size(15.0));
            if panel.main_button(ui, "maker-new-pack") {
                panel.send(PackRequest::NewPack);
            }
            panel.request_button(ui, "maker-copy-example", PackRequest::CopyExample);
            OpenDialog::button(ui, panel, "maker-open");
        })
    });
}
