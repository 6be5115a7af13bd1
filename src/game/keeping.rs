//! Loading the saves, and handing each change to the store, which writes it in the background.

use super::{
    board::Records, notice::Notice, palette::Theme, preferences::Preferences,
    puzzles::Achievements, stage::Screen, workbench::Workbench,
};
use crate::{
    files::display_name,
    message::{Explain, Message, message},
    store::{Document, Drafts, Games, Progress, Settings, Store, StoreNotice},
};
use bevy::prelude::*;
use std::path::PathBuf;

#[derive(Resource)]
pub(super) struct Keeper {
    store: Store,
    /// Each document as the store last had it.
    saved: (Settings, Games, Progress, Drafts),
    /// Whether some changes cannot be kept.
    pub(super) failing: bool,
}

/// Must come before the shows are set up, which start from what it loads.
pub(super) fn restore(app: &mut App, folder: PathBuf) {
    let store = Store::open(folder);
    let saved: (Settings, Games, Progress, Drafts) =
        (store.load(), store.load(), store.load(), store.load());
    let (settings, games, progress, drafts) = saved.clone();
    app.insert_resource(Theme::of(settings.dark))
        .insert_resource(Preferences(settings))
        .insert_resource(Records(games))
        .insert_resource(Achievements(progress))
        .insert_resource(Workbench::restored(drafts))
        .insert_resource(Keeper { store, saved, failing: false })
        .add_systems(Last, (save_changes, tell_of_trouble).chain());
}

fn save_if_changed<D: Document + PartialEq>(store: &Store, saved: &mut D, now: &D) {
    if saved != now {
        saved.clone_from(now);
        store.save(now);
    }
}

fn save_changes(
    keeper: ResMut<Keeper>,
    (mut settings, screen): (ResMut<Preferences>, Res<Screen>),
    (games, progress, bench): (Res<Records>, Res<Achievements>, Res<Workbench>),
    mut exits: MessageReader<AppExit>,
) {
    let Keeper { store, saved, .. } = keeper.into_inner();
    if screen.is_changed() {
        settings.screen = Some(screen.tab().into());
    }
    save_if_changed(store, &mut saved.0, &settings.0);
    save_if_changed(store, &mut saved.1, &games.0);
    save_if_changed(store, &mut saved.2, &progress.0);
    save_if_changed(store, &mut saved.3, &bench.to_keep());
    if exits.read().next().is_some() {
        store.flush();
    }
}

fn tell_of_trouble(mut keeper: ResMut<Keeper>, mut notice: ResMut<Notice>) {
    let troubles = keeper.store.take_notices();
    keeper.failing |=
        troubles.iter().any(|trouble| !matches!(trouble, StoreNotice::Damaged { .. }));
    let explain = |trouble| match trouble {
        StoreNotice::Damaged { file, set_aside_as, good_copy_used } => {
            let kept = display_name(set_aside_as.as_ref().unwrap_or(&file));
            if good_copy_used {
                message!("save-damaged-copy-used", kept, file = display_name(&file))
            } else {
                message!("save-damaged", kept, file = display_name(&file))
            }
        }
        StoreNotice::NewerVersion { file } => message!("save-newer", file = display_name(&file)),
        StoreNotice::CannotRead { file, cause } => {
            message!("save-unreadable", file = display_name(&file), cause = cause.message())
        }
        StoreNotice::CannotWrite { folder, cause } => {
            message!("save-unwritable", folder = display_name(&folder), cause = cause.message())
        }
    };
    if let Some(problem) = troubles.into_iter().map(explain).reduce(Message::above) {
        *notice = Notice::Problem(problem);
    }
}
