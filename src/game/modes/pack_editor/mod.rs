//! The level editor, in which a teacher makes packs without writing TOML.
//!
//! The packs are in the saves, valid or not. Controls change the open level, `proofs` runs each
//! level again in the background, and only a pack whose levels are all proved can be shared.

mod canvas;
mod drafts;
mod editing;
mod field_page;
mod files;
mod form;
mod goal_page;
mod help_page;
mod history;
mod level_list;
mod limits_page;
mod pack_menu;
mod proof_panel;
mod proofs;
mod requests;
mod screen;
mod sharing;
mod solving;

use super::trails::Trail;
use crate::{
    game::{core::*, platform::saved_document, ui::*},
    store::OwnPacks,
};
use bevy::prelude::*;
pub use requests::PackRequest;

pub const SCREEN: Screen = Screen("pack-editor");

pub(super) fn plugin(app: &mut App) {
    let follow = (files::reload_if_changed, proofs::keep_proving).chain();
    app.add_plugins(saved_document::<OwnPacks>)
        .init_resource::<editing::View>()
        .init_resource::<history::History>()
        .init_resource::<proofs::Proofs>()
        .init_resource::<files::WatchedFile>()
        .add_screen(ScreenInfo {
            back: || Open(Trail::Packs).into(),
            ..ScreenInfo::new(SCREEN, ImportKind::OwnPack, keys)
        })
        .add_panel(Slot::Actions(SCREEN), pack_menu::show)
        .add_panel(Slot::Overlay(SCREEN), screen::show)
        .add_request(requests::handle)
        .add_request(files::open)
        .add_request(history::forget_after_import)
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn(Session(SCREEN)))
        .add_systems(OnExit(SCREEN), proofs::stop_proving)
        .add_systems(Update, solving::keep_script.in_set(Phase::Input))
        .add_systems(
            Update,
            (follow.in_set(Phase::Prepare), screen::draw_desert.in_set(Phase::Draw))
                .run_if(in_state(SCREEN)),
        );
}

fn keys() -> Vec<Shortcut> {
    use {KeyCode::*, UsualKey::Ctrl};
    let undo = [(Ctrl(KeyZ), PackRequest::Undo), (Ctrl(KeyY), PackRequest::Redo)];
    vec![
        Shortcut::new("key-undo", undo).repeating(),
        Shortcut::one("maker-solve", Ctrl(Enter), PackRequest::Solve)
            .working(Works::EvenWhileTyping),
        Shortcut::one("maker-save", Ctrl(KeyS), PackRequest::Save).working(Works::EvenWhileTyping),
    ]
}
