//! The egui controls around the stage. They send actions and hold no rules.

mod chords;
mod coach;
mod desk;
mod dialogs;
mod editor;
mod farm;
mod icons;
mod input;
mod key_pointer;
mod lessons;
mod look;
mod opening;
mod puzzles;
mod race;
mod rails;
mod recording;
mod saving;
mod settings;
mod tabs;
mod tiles;
mod timeline;
mod toast;

use super::{
    action::Action,
    board::{Records, Table},
    course::Course,
    field::{Cursor, Paddock, Run},
    keys::{Rebinding, Typing},
    notice::Notice,
    palette::Theme,
    preferences::Preferences,
    puzzles::{Achievements, Puzzles},
    record::Errand,
    stage::{Awake, Canvas, OnStage, Playback, Screen, Stage},
    study::Study,
    window::Presenting,
    words::Words,
    workbench::Workbench,
};
use crate::{
    puzzles::Shared,
    scene::{FarmSetup, FarmView, Scene, Subject},
};
use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use desk::Desk;
use dialogs::Dialog;
use std::sync::Arc;

const SIDE_PANEL_WIDTH: f32 = 216.0;
/// In a narrower window the editor takes the place of the side panel.
const ROOM_FOR_BOTH: f32 = 1180.0;

/// Where the player stands in each part of the game.
#[derive(SystemParam)]
struct Standing<'w> {
    course: Res<'w, Course>,
    records: Res<'w, Records>,
    puzzles: Res<'w, Puzzles>,
    achievements: Res<'w, Achievements>,
}

/// Whatever is on stage.
#[derive(QueryData)]
struct Show {
    playback: &'static Playback,
    table: Option<&'static Table>,
    paddock: Option<&'static Paddock>,
    study: Option<&'static Study>,
    children: Option<&'static Children>,
}

impl ShowItem<'_, '_> {
    fn subject(&self) -> Option<Subject> {
        let tiles = self.table.map(|table| Subject::Tiles(table.setup()));
        tiles.or(self.paddock.map(|paddock| Subject::Farm(paddock.as_scene())))
    }

    /// What Record would record.
    fn scene(&self, desk: &Desk, course: &Course) -> Option<Arc<Scene>> {
        let study = self.study.map(|study| {
            Subject::Farm(FarmSetup { view: FarmView::Trials, ..study.setup.clone() })
        });
        match desk.screen {
            Screen::Lessons => course.scene.clone(),
            _ => self
                .subject()
                .or(study)
                .map(|subject| Scene::of(desk.words.title_of(&subject), subject).into()),
        }
    }

    /// The board or field, in the form of a file.
    fn as_text(&self) -> Option<String> {
        let board = self.table.map(|table| table.game.board(self.playback.done()).to_string());
        board.or(self.paddock.map(|paddock| paddock.field.to_string()))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), chords::plugin, input::plugin, dialogs::plugin))
        .add_systems(EguiPrimaryContextPass, (look::apply, show).chain());
}

fn show(
    mut contexts: EguiContexts,
    (on_stage, lanes): (Single<Show, With<OnStage>>, Query<(&Run, &Cursor)>),
    (screen, words, theme, presenting): (Res<Screen>, Res<Words>, Res<Theme>, Res<Presenting>),
    (mut dialog, mut notice, mut typing, mut bench): (
        ResMut<Dialog>,
        ResMut<Notice>,
        ResMut<Typing>,
        ResMut<Workbench>,
    ),
    (mut stage, mut canvas, mut awake): (ResMut<Stage>, ResMut<Canvas>, ResMut<Awake>),
    (errand, settings, mut rebinding): (Option<Res<Errand>>, Res<Preferences>, ResMut<Rebinding>),
    standing: Standing,
    (mut pointing, mut key_pointer): (Local<input::Pointing>, Local<key_pointer::KeyPointer>),
    mut actions: MessageWriter<Action>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let desk = &mut Desk {
        words: &words,
        theme: *theme,
        settings: &settings,
        rebinding: rebinding.0.as_ref(),
        recorded: errand.map(|errand| errand.fraction_done()),
        screen: *screen,
        dialog: &mut dialog,
        actions: Vec::new(),
    };
    let whole_window = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let ui = &mut egui::Ui::new(context.clone(), "window".into(), whole_window);
    if !presenting.0 {
        let first_lane = on_stage.children.and_then(|children| lanes.get(*children.first()?).ok());
        panels(ui, desk, &on_stage, first_lane, &standing, &mut bench);
    }
    let scene = ui.available_rect_before_wrap();
    let mut pointer = input::over_scene(context, desk, scene, &canvas, &mut pointing);
    if !typing.0 {
        pointer = key_pointer.work(context, desk, scene, &canvas).or(pointer);
        input::shortcuts(context, desk, || on_stage.as_text());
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
    let scale = context.native_pixels_per_point().unwrap_or(pixels);
    let moved = stage.set_if_neq(Stage {
        area,
        scale,
        least_unit: Stage::LEAST_IN_A_WINDOW * pixels,
        ..*stage
    });
    if moved || canvas.pointer != pointer || !desk.actions.is_empty() {
        awake.stay();
    }
    canvas.pointer = pointer;
    typing.0 = context.text_edit_focused() || desk.dialog.is_open();
    actions.write_batch(desk.actions.drain(..));
    rebinding.0.take_if(|_| !matches!(*dialog, Dialog::Shortcuts));
    Ok(())
}

fn panels(
    ui: &mut egui::Ui,
    desk: &mut Desk,
    show: &ShowItem,
    first_lane: Option<(&Run, &Cursor)>,
    standing: &Standing,
    bench: &mut Workbench,
) {
    let frame = egui::Frame::new()
        .fill(desk.colour(|colours| colours.paper))
        .inner_margin(egui::Margin::symmetric(12, 8));
    egui::Panel::top("tabs")
        .frame(frame)
        .show(ui, |ui| tabs::show(ui, desk, &standing.course, show));
    let mistakes = show.table.and_then(|table| table.coach.mistakes()).unwrap_or_default();
    let marks: Vec<_> = mistakes.iter().map(|mistake| mistake.turn as f64).collect();
    egui::Panel::bottom("timeline").frame(frame).show(ui, |ui| {
        timeline::show(
            ui,
            desk,
            (show.table.is_some() || show.paddock.is_some()).then_some(show.playback),
            &marks,
        );
    });
    let editing = bench.editing.filter(|_| desk.screen == Screen::Farm);
    let width = ui.available_width();
    if editing.is_none() || width >= ROOM_FOR_BOTH {
        egui::Panel::left("controls")
            .frame(frame)
            .resizable(false)
            .exact_size(SIDE_PANEL_WIDTH)
            .show(ui, |ui| {
                egui::ScrollArea::vertical()
                    .id_salt(desk.screen as u8)
                    .auto_shrink(false)
                    .show(ui, |ui| controls(ui, desk, show, standing, bench));
            });
    }
    if let Some((index, draft)) =
        editing.and_then(|index| Some((index, bench.drafts.get_mut(index)?)))
    {
        let panel = egui::Panel::left("editor")
            .frame(frame)
            .default_size(500.0)
            .size_range(300.0..=(0.5 * width).max(300.0));
        panel.show(ui, |ui| editor::show(ui, desk, index, draft, first_lane));
    }
}

fn controls(
    ui: &mut egui::Ui,
    desk: &mut Desk,
    show: &ShowItem,
    standing: &Standing,
    bench: &Workbench,
) {
    match (desk.screen, show.table, show.paddock, show.study) {
        (Screen::Lessons, ..) => return lessons::show(ui, desk, &standing.course),
        (Screen::Puzzles, ..) => {
            return puzzles::show(ui, desk, &standing.puzzles, &standing.achievements);
        }
        (Screen::Classic, Some(table), ..) => {
            return tiles::classic(ui, desk, table, show.playback, &standing.records);
        }
        (_, Some(table), ..) => tiles::show(ui, desk, table),
        (Screen::Race, _, Some(paddock), _) => race::show(ui, desk, paddock, show.playback, bench),
        (_, _, Some(paddock), _) => farm::show(ui, desk, paddock, show.playback, bench),
        (.., Some(study)) => return race::study(ui, desk, study),
        _ => return,
    }
    desk.copy_button(ui, "copy-code", |_| {
        let board = show.table.map(|table| Shared::Board(table.game.board(show.playback.done())));
        board
            .or(show.paddock.map(|paddock| Shared::Field(paddock.field.clone())))
            .map(|shared| shared.code())
            .unwrap_or_default()
    });
    if desk.button(ui, "save-scene") {
        show.subject().into_iter().for_each(|subject| saving::offer_scene(desk, subject));
    }
}
