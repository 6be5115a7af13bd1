//! Loading the saves, and handing each change to the store, which writes it in the background.

use crate::{
    files::display_name,
    game::{
        core::*,
        ui::{Chrome, Screens},
    },
    message::{Explain, Message, message},
    store::{
        self, Answers, Bundle, Campaign, Document, Progress, Settings, Store, StoreNotice, Workshop,
    },
};
use bevy::prelude::*;
use std::path::PathBuf;

// These documents are loaded here, because several modes read each of them.

/// What the workshop's screens showed when the player last left them.
pub type SavedWorkshop = Saved<Workshop>;
/// The player's saved results in the puzzles.
pub type PuzzleProgress = Saved<Progress>;
/// The player's saved work and results in the campaign's levels.
pub type CampaignProgress = Saved<Campaign>;

/// The store that the player's work is kept in. Insert it before the game's plugins, which load
/// from it. Without it nothing is saved.
#[derive(Resource)]
pub struct Saves {
    pub(super) store: Store,
}

impl Saves {
    /// Gives the game the player's saves, or else a notice that there can be none.
    pub(super) fn add_to(app: &mut App) {
        match store::data_folder() {
            Some(folder) => app.insert_resource(Self::in_folder(folder)),
            None => app.insert_resource(Notice::Warning(message!("system-no-home"))),
        };
    }

    pub fn in_folder(folder: PathBuf) -> Self {
        Self { store: Store::open(folder) }
    }

    /// Returns what is saved, with this window's changes even if they could not be written.
    pub fn export(&self) -> Bundle {
        self.store.export()
    }

    /// Writes what is waiting, and returns whether this kind of document is saved as it stands.
    pub fn save_now<D: Document>(&self) -> bool {
        self.store.flush();
        !self.store.has_failed::<D>()
    }

    /// Writes what is waiting, and returns whether leaving would still lose any work.
    pub fn would_lose_work(&self) -> bool {
        self.store.flush();
        self.store.has_unsaved_work()
    }
}

/// Loads a document as the resource [`Saved`], and saves it whenever it has changed.
pub fn saved_document<D: Document + Sync>(app: &mut App) {
    let saves = app.world().get_resource::<Saves>();
    let mut stored = saves.map(|saves| saves.store.load::<D>()).unwrap_or_default();
    app.insert_resource(Saved(stored.clone()));
    let save = move |document: Res<Saved<D>>, saves: If<Res<Saves>>| {
        if stored != document.0 {
            stored.clone_from(&document);
            saves.store.save(&stored);
        }
    };
    app.add_systems(Last, save.before(finish_saving));
}

/// By the end of this set, the store has every change of the frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Saving;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((saved_document::<Settings>, saved_document::<Workshop>))
        .add_plugins((saved_document::<Progress>, saved_document::<Campaign>))
        .add_plugins(saved_document::<Answers>)
        .add_systems(PostUpdate, remember_screen.run_if(state_changed::<Screen>))
        .add_systems(Last, finish_saving.in_set(Saving));
}

/// Notes the open tab in the settings, so that the player can come back to it next time.
fn remember_screen(
    screen: Res<State<Screen>>,
    screens: Res<Screens>,
    mut settings: ResMut<Preferences>,
) {
    let info = screens.get(**screen);
    if info.chrome != Chrome::Bare {
        settings.screen = Some(info.tab_id());
    }
}

/// The warning that saving fails. It stays until saving works, or the player dismisses it.
struct FailureWarning {
    notice: Notice,
    /// Whether another notice has taken its place for a while.
    is_covered: bool,
}

impl FailureWarning {
    /// Keeps the notice on screen in step with this warning. Returns `None` once saving works
    /// again, or the player has dismissed it.
    fn follow(self, is_failing: bool, shown: &mut ResMut<Notice>) -> Option<Self> {
        if !is_failing {
            if **shown == self.notice {
                **shown = Notice::None;
            }
            return None;
        }
        if **shown == Notice::None {
            // If no other notice was in its place, it is the warning that has been dismissed.
            if !self.is_covered {
                return None;
            }
            **shown = self.notice.clone();
        }
        Some(Self { is_covered: **shown != self.notice, ..self })
    }
}

/// Writes what is waiting if the game is closing, and tells the player of any trouble.
fn finish_saving(
    saves: If<Res<Saves>>,
    exits: MessageReader<AppExit>,
    mut notice: ResMut<Notice>,
    mut activity: ResMut<Activity>,
    mut warning_of_failure: Local<Option<FailureWarning>>,
) {
    if !exits.is_empty() {
        saves.store.flush();
    }
    // A sleeping window would hear of a failure, or of its end, only seconds later.
    if saves.store.has_waiting() {
        activity.poll_slowly();
    }
    let troubles = saves.store.take_notices();
    let is_failing = saves.store.is_failing();
    let before = notice.clone();
    *warning_of_failure =
        warning_of_failure.take().and_then(|warning| warning.follow(is_failing, &mut notice));

    if let Some(problem) = troubles.into_iter().map(explain).reduce(Message::above) {
        *notice = Notice::Warning(problem);
        *warning_of_failure =
            is_failing.then(|| FailureWarning { notice: notice.clone(), is_covered: false });
    }
    if *notice != before {
        activity.redraw();
    }
}

/// Puts a trouble with the saves into words for the player.
fn explain(trouble: StoreNotice) -> Message {
    match trouble {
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
    }
}
