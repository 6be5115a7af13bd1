//! What every panel needs. A panel can open a dialog, and a dialog's contents are a panel, so the
//! two types share this file.

use super::{Rebinding, ScreenInfo, Screens, ShownEditor, colour, egui};
use crate::{
    game::{core::*, draw::palette::Palette},
    message::Message,
    scene::Subject,
};
use bevy::{
    ecs::system::{NonSendMarker, SystemParam},
    prelude::{Res, ResMut, Resource, Srgba, State},
};
use egui::{Color32, Ui};

/// What a panel's system takes in order to say texts, send requests and open dialogs. The shared
/// widgets are its methods.
#[derive(SystemParam)]
pub struct PanelContext<'w> {
    pub settings: Res<'w, Preferences>,
    pub dialog: ResMut<'w, Dialog>,
    pub(super) requests: ResMut<'w, Requests>,
    pub(super) screens: Res<'w, Screens>,
    pub(super) rebinding: ResMut<'w, Rebinding>,
    pub(super) editor: ShownEditor<'w>,
    screen: Res<'w, State<Screen>>,
    language: Res<'w, CurrentLanguage>,
    /// Keeps every panel on the main thread, where macOS needs its dialogs to start.
    pub main_thread: NonSendMarker,
}

impl HasLanguage for PanelContext<'_> {
    fn language(&self) -> Language {
        self.language.0
    }
}

impl PanelContext<'_> {
    pub fn send(&mut self, request: impl Into<AnyRequest>) {
        self.requests.send(request);
    }

    /// Asks for `subject` to be opened, or tells the player why there is none.
    pub fn open_or_refuse(&mut self, subject: Result<Subject, Message>) {
        match subject {
            Ok(subject) => self.send(Open(subject)),
            Err(cause) => self.send(Notice::Problem(cause)),
        }
    }

    /// Describes the screen that is open.
    pub fn screen(&self) -> ScreenInfo {
        self.screens.get(**self.screen)
    }

    pub fn colours(&self) -> &'static Palette {
        Palette::of(&self.settings)
    }

    /// Picks a colour from the theme's palette, in egui's form.
    pub fn colour(&self, pick: impl Fn(&Palette) -> Srgba) -> Color32 {
        colour(pick(self.colours()))
    }
}

/// The function that draws a dialog. It owns whatever the dialog remembers between frames.
type Contents = Box<dyn FnMut(&mut Ui, &mut PanelContext) + Send + Sync>;

/// The dialog that is open over the game, if any. Opening another replaces it.
#[derive(Resource, Default)]
pub struct Dialog(pub(super) Option<Contents>);

impl Dialog {
    /// `contents` is drawn in every frame until it calls [`Ui::close`], or the player dismisses it.
    pub fn open(
        &mut self,
        contents: impl FnMut(&mut Ui, &mut PanelContext) + Send + Sync + 'static,
    ) {
        self.0 = Some(Box::new(contents));
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }
}
