//! The egui controls around the stage. They send actions and hold no rules.

mod chords;
mod desk;
mod dialogs;
mod farm;
mod icons;
mod input;
mod look;
mod tabs;
mod tiles;
mod timeline;
mod toast;

use super::{
    action::Action,
    board::Table,
    field::Paddock,
    keys::Typing,
    notice::Notice,
    palette::Theme,
    stage::{Awake, Canvas, OnStage, Playback, Screen, Stage},
    words::Words,
};
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use desk::Desk;
use dialogs::Dialog;

const SIDE_PANEL_WIDTH: f32 = 216.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), chords::plugin, input::plugin))
        .init_resource::<Dialog>()
        .add_systems(EguiPrimaryContextPass, (look::apply, show).chain());
}

fn show(
    mut contexts: EguiContexts,
    on_stage: Single<(&Playback, Option<&Table>, Option<&Paddock>), With<OnStage>>,
    (screen, words, theme): (Res<Screen>, Res<Words>, Res<Theme>),
    (mut dialog, mut notice, mut typing): (ResMut<Dialog>, ResMut<Notice>, ResMut<Typing>),
    (mut stage, mut canvas, mut awake): (ResMut<Stage>, ResMut<Canvas>, ResMut<Awake>),
    mut drag: Local<input::Drag>,
    mut actions: MessageWriter<Action>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let (playback, table, paddock) = *on_stage;
    let desk = &mut Desk {
        words: &words,
        theme: *theme,
        screen: *screen,
        dialog: &mut dialog,
        actions: Vec::new(),
    };
    let whole_window = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let ui = &mut egui::Ui::new(context.clone(), "window".into(), whole_window);
    let frame = egui::Frame::new()
        .fill(desk.colour(|colours| colours.paper))
        .inner_margin(egui::Margin::symmetric(12, 8));

    egui::Panel::top("tabs").frame(frame).show(ui, |ui| tabs::show(ui, desk));
    egui::Panel::bottom("timeline").frame(frame).show(ui, |ui| timeline::show(ui, desk, playback));
    egui::Panel::left("controls").frame(frame).resizable(false).exact_size(SIDE_PANEL_WIDTH).show(
        ui,
        |ui| {
            egui::ScrollArea::vertical().id_salt(*screen as u8).auto_shrink(false).show(ui, |ui| {
                table.inspect(|table| tiles::show(ui, desk, table));
                paddock.inspect(|paddock| farm::show(ui, desk, paddock, playback));
            });
        },
    );
    let scene = ui.available_rect_before_wrap();
    let pointer = input::over_scene(context, desk, scene, &canvas, &mut drag);
    if !typing.0 {
        input::shortcuts(context, desk, || {
            table
                .map(|table| table.game.board(playback.done()).to_string())
                .or(paddock.map(|paddock| paddock.field.to_string()))
        });
    }
    dialogs::show(context, desk);
    toast::show(context, desk, &mut notice, scene);

    let pixels = context.pixels_per_point();
    let area = Rect::new(
        scene.min.x * pixels,
        scene.min.y * pixels,
        scene.max.x * pixels,
        scene.max.y * pixels,
    );
    let moved = stage
        .set_if_neq(Stage { area, scale: context.native_pixels_per_point().unwrap_or(pixels) });
    if moved || canvas.pointer != pointer || !desk.actions.is_empty() {
        awake.stay();
    }
    canvas.pointer = pointer;
    typing.0 = context.text_edit_focused() || desk.dialog.is_open();
    actions.write_batch(desk.actions.drain(..));
    Ok(())
}
