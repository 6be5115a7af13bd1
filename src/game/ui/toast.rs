//! The notice, floating at the top of the picture.

use super::{PanelContext, egui, logged};
use crate::game::core::*;
use bevy::prelude::{DetectChanges, InMut, ResMut, debug};
use egui::{Stroke, Ui, accesskit::Live, vec2};

/// How long a remark stays. A problem or a warning has no time limit.
const REMARK_SECONDS: f64 = 5.0;

pub(super) fn show(InMut(ui): InMut<Ui>, panel: PanelContext, mut notice: ResMut<Notice>) {
    let context = ui.ctx();
    let picture = ui.available_rect_before_wrap();
    let id = egui::Id::new("notice");
    let now = context.input(|input| input.time);
    if notice.is_changed() {
        context.data_mut(|data| data.insert_temp(id, now));
        if let Notice::Problem(problem) | Notice::Warning(problem) = &*notice {
            debug!(%problem, "notice shown");
        }
    }
    let age = now - context.data(|data| data.get_temp(id)).unwrap_or(now);
    let (text, edge) = match &*notice {
        Notice::Remark(text) if age < REMARK_SECONDS => {
            (text.clone(), panel.colour(|colours| colours.cool))
        }
        Notice::Problem(problem) | Notice::Warning(problem) => {
            (problem.say(panel.language()), panel.colour(|colours| colours.bad))
        }
        Notice::Remark(_) => {
            *notice = Notice::None;
            return;
        }
        Notice::None => return,
    };
    let card =
        egui::Frame::popup(&context.global_style()).stroke(Stroke::new(2.0, edge)).inner_margin(10);
    let area = egui::Area::new(id)
        .pivot(egui::Align2::CENTER_TOP)
        .fixed_pos(picture.center_top() + vec2(0.0, 10.0));
    let mut is_dismissed = false;
    area.show(context, |ui| {
        card.show(ui, |ui| {
            ui.set_width((picture.width() - 60.0).min(560.0));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
                let close = logged("dismiss", ui.button(say!(panel, "close")));
                let words = ui.vertical(|ui| ui.add(egui::Label::new(text).selectable(true))).inner;
                context.accesskit_node_builder(words.id, |node| node.set_live(Live::Polite));
                is_dismissed = close.clicked();
            })
        })
    });
    if is_dismissed {
        *notice = Notice::None;
    }
}
