//! What every panel has to hand, and the widgets that they share.

use super::{Dialog, look::colour};
use crate::{
    Seed,
    game::{
        action::Action,
        notice::Notice,
        palette::{self, Palette, Theme},
        stage::Screen,
        words::{Words, say},
    },
    store::Settings,
};
use bevy::{color::Srgba, log::debug};
use bevy_egui::egui::{self, Button, Color32, Response, RichText, Ui, vec2};
use std::ops::RangeInclusive;

pub(super) const ROW_HEIGHT: f32 = 26.0;

pub(super) struct Desk<'a> {
    pub(super) words: &'a Words,
    pub(super) theme: Theme,
    pub(super) screen: Screen,
    pub(super) settings: &'a Settings,
    /// The binding that waits for its new key.
    pub(super) rebinding: Option<&'a String>,
    /// How far a recording has come, if one is being made.
    pub(super) recorded: Option<f32>,
    pub(super) dialog: &'a mut Dialog,
    pub(super) actions: Vec<Action>,
}

/// Logs where a control is and what the pointer does to it, so that a test can work the real window.
pub(super) fn located(id: &str, response: Response) -> Response {
    let now = (response.rect.center() * response.ctx.pixels_per_point(), response.hovered());
    let key = egui::Id::new(("located", id));
    if response.ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(key), now))
        != now
    {
        debug!(hovered = now.1, "control {id} {:.0} {:.0}", now.0.x, now.0.y);
    }
    if response.clicked() {
        debug!("clicked {id}");
    }
    response
}

impl Desk<'_> {
    pub(super) fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    pub(super) fn colour(&self, pick: impl Fn(&Palette) -> Srgba) -> Color32 {
        colour(pick(self.theme.palette()))
    }

    pub(super) fn heading(&self, ui: &mut Ui, id: &str) {
        ui.add_space(4.0);
        ui.label(RichText::new(say!(self.words, id)).heading());
    }

    pub(super) fn remark(&self, ui: &mut Ui, text: String) {
        ui.label(RichText::new(text).small().weak());
    }

    fn wide(&self, ui: &mut Ui, id: &str, button: Button, height: f32) -> bool {
        located(id, ui.add_sized(vec2(ui.available_width(), height), button.truncate())).clicked()
    }

    /// A button as wide as its place. Like the others here, it returns whether it was clicked.
    pub(super) fn button(&self, ui: &mut Ui, id: &str) -> bool {
        self.toggle(ui, id, false)
    }

    pub(super) fn toggle(&self, ui: &mut Ui, id: &str, on: bool) -> bool {
        self.wide(ui, id, Button::new(say!(self.words, id)).selected(on), ROW_HEIGHT)
    }

    /// The one button that a panel most invites.
    pub(super) fn main_button(&self, ui: &mut Ui, id: &str) -> bool {
        self.big_button(ui, id, self.theme.palette().accent)
    }

    pub(super) fn big_button(&self, ui: &mut Ui, id: &str, fill: Srgba) -> bool {
        let label =
            RichText::new(say!(self.words, id)).heading().color(colour(palette::ink_on(fill)));
        self.wide(ui, id, Button::new(label).fill(colour(fill)), 1.3 * ROW_HEIGHT)
    }

    /// A name on the left, and controls that are added from the right.
    pub(super) fn row<R>(&self, ui: &mut Ui, id: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
        let from_the_right = egui::Layout::right_to_left(egui::Align::Center);
        ui.horizontal(|ui| {
            ui.label(say!(self.words, id));
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.with_layout(from_the_right, controls).inner
        })
        .inner
    }

    /// A number to type, drag or step. Returns it if it has changed.
    pub(super) fn stepper(
        &self,
        ui: &mut Ui,
        id: &str,
        value: u8,
        range: RangeInclusive<u8>,
    ) -> Option<u8> {
        self.scaled_stepper(ui, id, value, range, false)
    }

    /// The same for tenths, shown as a percentage.
    pub(super) fn percent(
        &self,
        ui: &mut Ui,
        id: &str,
        tenths: u8,
        range: RangeInclusive<u8>,
    ) -> Option<u8> {
        self.scaled_stepper(ui, id, tenths, range, true)
    }

    fn scaled_stepper(
        &self,
        ui: &mut Ui,
        id: &str,
        value: u8,
        range: RangeInclusive<u8>,
        in_percent: bool,
    ) -> Option<u8> {
        let mut new = value;
        self.row(ui, id, |ui| {
            let step = |ui: &mut Ui, sign: &str, enabled: bool| {
                let button = Button::new(sign).min_size(egui::Vec2::splat(ROW_HEIGHT));
                u8::from(located(&format!("{id}{sign}"), ui.add(button)).clicked() && enabled)
            };
            new += step(ui, "+", value < *range.end());
            if in_percent {
                ui.add_sized(
                    vec2(60.0, ROW_HEIGHT),
                    egui::Label::new(format!("{}%", 10 * u16::from(value))),
                );
            } else {
                let typed = egui::DragValue::new(&mut new)
                    .range(range.clone())
                    .speed(0.15)
                    .update_while_editing(false);
                located(id, ui.add_sized(vec2(44.0, ROW_HEIGHT), typed));
            }
            new = new.saturating_sub(step(ui, "−", value > *range.start()));
        });
        (new != value).then_some(new)
    }

    /// A seed to type. It is text, because a drag value would round the long ones.
    pub(super) fn seed(&self, ui: &mut Ui, seed: Seed) -> Option<Seed> {
        let draft_key = ui.id().with("seed draft");
        let mut draft = ui
            .data_mut(|data| data.remove_temp::<String>(draft_key))
            .unwrap_or_else(|| seed.to_string());
        let field = egui::TextEdit::singleline(&mut draft)
            .char_limit(19)
            .vertical_align(egui::Align::Center)
            .horizontal_align(egui::Align::Center);
        let response = self
            .row(ui, "seed", |ui| located("seed", ui.add_sized(vec2(102.0, ROW_HEIGHT), field)));
        draft.retain(|letter| letter.is_ascii_digit());
        let typed = draft.parse().ok().filter(|&typed| response.lost_focus() && typed != seed);
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(draft_key, draft));
        }
        typed
    }

    /// A menu of values and their messages. Returns the one that is picked.
    pub(super) fn choice<T: Clone + PartialEq>(
        &self,
        ui: &mut Ui,
        id: &str,
        chosen: &T,
        choices: &[(T, String)],
    ) -> Option<T> {
        let shown = choices
            .iter()
            .find(|(value, _)| value == chosen)
            .map_or(format!("{id}-other"), |(_, message)| message.clone());
        let menu = egui::ComboBox::from_id_salt(id)
            .selected_text(say!(self.words, shown))
            .width(ui.available_width())
            .truncate();
        let menu = menu.show_ui(ui, |ui| {
            let picked = |(value, message): &&(T, String)| {
                located(message, ui.selectable_label(value == chosen, say!(self.words, message)))
                    .clicked()
            };
            choices.iter().filter(picked).last().map(|(value, _)| value.clone())
        });
        located(id, menu.response);
        menu.inner.flatten()
    }

    /// A line of a list, with a note at its right end.
    pub(super) fn entry(
        &self,
        ui: &mut Ui,
        id: &str,
        name: String,
        note: String,
        chosen: bool,
    ) -> Response {
        let button =
            Button::selectable(chosen, name).right_text(RichText::new(note).small()).truncate();
        located(id, ui.add(button.min_size(vec2(ui.available_width(), 0.0))))
    }

    /// Lines that stand close together.
    pub(super) fn list(&mut self, ui: &mut Ui, lines: impl FnOnce(&mut Ui, &mut Self)) {
        ui.scope(|ui| {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) =
                (1.0, ROW_HEIGHT - 4.0);
            lines(ui, self);
        });
    }

    /// Two buttons side by side. Returns which were clicked.
    pub(super) fn pair(&self, ui: &mut Ui, left_id: &str, right_id: &str) -> (bool, bool) {
        ui.columns_const(|[left, right]| (self.button(left, left_id), self.button(right, right_id)))
    }

    /// Puts a text on the clipboard, and shows what it was.
    pub(super) fn copy_button(
        &mut self,
        ui: &mut Ui,
        id: &str,
        text: impl FnOnce(&Self) -> String,
    ) {
        if self.button(ui, id) {
            let text = text(self);
            let start: String = text.chars().take(160).collect();
            self.send(Action::Tell(Notice::Remark(say!(self.words, "copied", text = start))));
            ui.ctx().copy_text(text);
        }
    }

    /// Open and Edit side by side. Returns whether Edit was clicked.
    pub(super) fn open_or_edit(&mut self, ui: &mut Ui, editing: bool) -> bool {
        ui.columns_const(|[left, right]| {
            if self.button(left, "open") {
                *self.dialog = Dialog::open();
            }
            self.toggle(right, "edit", editing)
        })
    }
}
