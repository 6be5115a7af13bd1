//! The widgets for entering a number: steppers, and the field for a seed.

use super::{PanelContext, egui, logged, named, row_height, text_line};
use crate::{Seed, game::core::*};
use egui::{Button, Ui, vec2};
use std::ops::RangeInclusive;

/// The most digits that can be typed for a seed. One more could overflow its `u64`.
const SEED_DIGITS: usize = 19;

impl PanelContext<'_> {
    /// A number to type, drag or step. Returns it if it has changed.
    pub fn stepper(
        &self,
        ui: &mut Ui,
        id: &str,
        value: u8,
        range: RangeInclusive<u8>,
    ) -> Option<u8> {
        self.scaled_stepper(ui, id, value, range, false)
    }

    /// A stepper for a number of tenths, which is shown as a percentage.
    pub fn percent(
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
        // A row is filled from the right, so the plus comes first.
        self.row(ui, id, |ui| {
            if self.step_button(ui, id, "+") && value < *range.end() {
                new += 1;
            }
            if in_percent {
                let percentage = egui::Label::new(format!("{}%", 10 * u16::from(value)));
                ui.add_sized(vec2(60.0, row_height(ui)), percentage);
            } else {
                let typed = egui::DragValue::new(&mut new)
                    .range(range.clone())
                    .speed(0.15)
                    .update_while_editing(false);
                let field = self.named(id, ui.add_sized(vec2(44.0, row_height(ui)), typed));
                // egui skips what was typed in the frame of an Esc, but takes it in the next.
                let cancels = ui.input(|input| input.key_pressed(egui::Key::Escape));
                let was_cancelled = ui.data_mut(|data| {
                    std::mem::replace(data.get_temp_mut_or_default(field.id), cancels)
                });
                if was_cancelled {
                    new = value;
                }
            }
            if self.step_button(ui, id, "−") && value > *range.start() {
                new = new.saturating_sub(1);
            }
        });
        (new != value).then_some(new)
    }

    /// A stepper's plus or minus. Returns whether it was clicked.
    fn step_button(&self, ui: &mut Ui, id: &str, sign: &str) -> bool {
        let button = Button::new(sign).min_size(egui::Vec2::splat(row_height(ui)));
        let response = logged(&format!("{id}{sign}"), ui.add(button));
        named(response, &format!("{} {sign}", say!(self, id))).clicked()
    }

    /// A seed to type. It is text, because a drag value would round the long ones.
    pub fn seed(&self, ui: &mut Ui, seed: Seed) -> Option<Seed> {
        let draft_key = ui.id().with("seed draft");
        let mut draft = ui
            .data_mut(|data| data.remove_temp::<String>(draft_key))
            .unwrap_or_else(|| seed.to_string());
        let field =
            text_line(ui, &mut draft).char_limit(SEED_DIGITS).horizontal_align(egui::Align::Center);
        let response = self.row(ui, "seed", |ui| {
            self.named("seed", ui.add_sized(vec2(102.0, row_height(ui)), field))
        });
        draft.retain(|letter| letter.is_ascii_digit());
        let is_cancelled = ui.input(|input| input.key_pressed(egui::Key::Escape));
        let is_entered = response.lost_focus() && !is_cancelled;
        let typed = draft.parse().ok().filter(|&typed| is_entered && typed != seed);
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(draft_key, draft));
        }
        typed
    }
}
