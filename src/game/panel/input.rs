//! Where egui's input ends and the game's begins: the pointer over the scene, the clipboard and
//! dropped files.

use super::{Desk, Dialog};
use crate::{
    game::{
        Phase,
        action::Action,
        board::TableAction,
        intake::Intake,
        keys::Typing,
        puzzles::PuzzleAction,
        stage::{Canvas, Click, Screen, Transport},
    },
    tiles::Slide,
};
use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiPreUpdateSet,
    egui::{self, Event, Key, Modifiers, PointerButton, Pos2},
};

/// How far the pointer must travel, in points, for a press to be a drag.
const SWIPE: f32 = 28.0;

/// The keys that are handled here, for the shortcuts sheet.
pub(super) const SHORTCUTS: [(&str, &str); 6] = [
    ("Tab Enter", "key-panels"),
    ("Ctrl+↑↓←→", "key-point"),
    ("Ctrl+Enter Ctrl+Backspace", "key-click"),
    ("Ctrl+O", "key-open"),
    ("Ctrl+C Ctrl+V", "key-clipboard"),
    ("? F1", "key-shortcuts"),
];

/// How far the wheel scrolls, in points, for each line.
const LINE: f32 = 18.0;

#[derive(Default)]
pub(super) struct Pointing {
    /// Where a press in the scene began, until it turns out to be a click or a swipe.
    press: Option<Pos2>,
    /// What the wheel has turned, short of a whole line.
    wheel: f32,
}

pub(super) fn plugin(app: &mut App) {
    let before_egui = (withhold_game_keys, drop_unchanged_modifiers, name_pastes)
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, before_egui)
        .add_systems(Update, take_dropped_files.in_set(Phase::Listen));
}

/// Space and the arrows belong to the game, and must not also work the widget that has the focus.
fn withhold_game_keys(typing: Res<Typing>, mut input: Single<&mut EguiInput>) {
    use Key::*;
    if !typing.0 {
        input.events.retain(|event| {
            !matches!(
                event,
                Event::Key { key: Space | ArrowUp | ArrowDown | ArrowLeft | ArrowRight, modifiers, .. } if !modifiers.command
            )
        });
    }
}

/// bevy_egui reports the modifiers in every frame, and egui never lets a window with input sleep.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut held: Local<Modifiers>) {
    input.events.retain(|event| !matches!(*event, Event::ModifiersChanged(now) if std::mem::replace(&mut *held, now) == now));
}

/// bevy_egui hands a paste over as typed text, right after its Ctrl+V.
fn name_pastes(mut input: Single<&mut EguiInput>) {
    let mut follows_the_chord = false;
    for event in &mut input.events {
        if follows_the_chord && let Event::Text(text) = event {
            *event = Event::Paste(std::mem::take(text));
        }
        follows_the_chord = matches!(event, Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command);
    }
}

fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut actions: MessageWriter<Action>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.write(Intake::File(path_buf.clone()).into());
        }
    }
}

/// Turns presses in the scene into clicks and slides. Returns where the pointer hovers, in pixels.
pub(super) fn over_scene(
    context: &egui::Context,
    desk: &mut Desk,
    scene: egui::Rect,
    canvas: &Canvas,
    pointing: &mut Pointing,
) -> Option<Vec2> {
    let in_pixels = |point: Pos2| vec2(point.x, point.y) * context.pixels_per_point();
    let covered = desk.dialog.is_open() || egui::Popup::is_any_open(context);
    let in_scene = |point| {
        !covered
            && scene.contains(point)
            && context.layer_id_at(point).is_none_or(|layer| layer == egui::LayerId::background())
    };
    // Event by event, since a whole drag can fall within one frame.
    for event in context.input(|input| input.events.clone()) {
        match (event, pointing.press) {
            (Event::PointerButton { pos, pressed: true, .. }, _) => {
                pointing.press = in_scene(pos).then_some(pos)
            }
            (Event::PointerMoved(pos), Some(origin)) if origin.distance(pos) > SWIPE => {
                pointing.press = None;
                let slide = slide_along(pos - origin);
                desk.send(if desk.screen == Screen::Puzzles {
                    PuzzleAction::Push(slide).into()
                } else {
                    Action::from(TableAction::Slide(slide))
                });
            }
            (Event::PointerButton { button, .. }, Some(origin)) => {
                pointing.press = None;
                desk.actions.extend(canvas.answer(Click {
                    at: in_pixels(origin),
                    secondary: button == PointerButton::Secondary,
                }));
            }
            _ => {}
        }
    }
    let hover = context.pointer_hover_pos().filter(|&point| in_scene(point)).map(in_pixels)?;
    pointing.wheel -= context.input(|input| input.smooth_scroll_delta.y) / LINE;
    if pointing.wheel.abs() >= 1.0 {
        desk.actions.extend(canvas.scroll(hover, pointing.wheel as isize));
        pointing.wheel = pointing.wheel.fract();
    }
    if canvas.answer(Click { at: hover, secondary: false }).is_some() {
        context.set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    Some(hover)
}

fn slide_along(travel: egui::Vec2) -> Slide {
    match (travel.x.abs() > travel.y.abs(), travel.x > 0.0, travel.y > 0.0) {
        (true, true, _) => Slide::Right,
        (true, false, _) => Slide::Left,
        (false, _, true) => Slide::Down,
        (false, _, false) => Slide::Up,
    }
}

pub(super) fn shortcuts(
    context: &egui::Context,
    desk: &mut Desk,
    as_text: impl Fn() -> Option<String>,
) {
    for event in context.input(|input| input.events.clone()) {
        match event {
            Event::Copy => as_text().into_iter().for_each(|text| context.copy_text(text)),
            Event::Key { key: key @ (Key::Z | Key::Y), pressed: true, modifiers, .. }
                if modifiers.command =>
            {
                desk.send(if key == Key::Y || modifiers.shift {
                    Transport::StepForward
                } else {
                    Transport::StepBack
                });
            }
            Event::Paste(text) => desk.send(Intake::Text(text)),
            Event::Text(text) if text == "?" => *desk.dialog = Dialog::Shortcuts,
            Event::Key { key: Key::F1, pressed: true, .. } => *desk.dialog = Dialog::Shortcuts,
            Event::Key { key: Key::O, pressed: true, modifiers, .. }
                if modifiers.matches_logically(Modifiers::COMMAND) =>
            {
                *desk.dialog = Dialog::open()
            }
            _ => {}
        }
    }
}
