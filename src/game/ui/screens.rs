//! What the modes tell the shell: their screens, and the panels to show on them.

use super::{Shortcut, Ui};
use crate::{game::core::*, tiles::Slide};
use bevy::{ecs::system::SystemId, prelude::*};

/// What the shell must know of one screen: its tab, its keys and what stands around its picture.
#[derive(Clone, Copy)]
pub struct ScreenInfo {
    pub screen: Screen,
    /// The screen whose tab is lit. If that is `screen` itself, it gets a tab, named `tab-<screen>`.
    pub tab: Screen,
    /// The id of the text on a button that leads back to this screen from the workshop.
    pub return_label: Option<&'static str>,
    /// Makes the screen's own shortcuts.
    pub keys: fn() -> Vec<Shortcut>,
    /// What a drag across the picture asks for.
    pub swipe: Option<fn(Slide) -> AnyRequest>,
    pub opens: ImportKind,
    pub chrome: Chrome,
    /// What Esc and the Back button ask for.
    pub back: fn() -> AnyRequest,
}

/// What stands around a screen's picture.
#[derive(Clone, Copy, PartialEq)]
pub enum Chrome {
    /// No bars or panels. Such a screen has no tab, and is not remembered.
    Bare,
    /// The top bar. The side panel and the timeline are behind its More button.
    Play,
    /// The top bar with the tabs of the workshop's screens, the side panel and the timeline.
    Workshop,
}

/// What a screen takes a file or a pasted text to be, if it does not say so itself.
#[derive(Clone, Copy, PartialEq)]
pub enum ImportKind {
    Board,
    ClassWork,
    Field,
    Lesson,
    Pack,
    /// A pack to edit, and not to play.
    OwnPack,
    ShareCode,
}

impl ScreenInfo {
    /// Describes a screen that has its own tab and a top bar, and goes back to the home screen.
    pub fn new(screen: Screen, opens: ImportKind, keys: fn() -> Vec<Shortcut>) -> Self {
        Self {
            screen,
            tab: screen,
            return_label: None,
            keys,
            swipe: None,
            opens,
            chrome: Chrome::Play,
            back: || HOME.into(),
        }
    }

    /// The id of the tab's name. The settings remember the tab by it.
    pub fn tab_id(&self) -> String {
        format!("tab-{}", self.tab.0)
    }
}

/// Where in the shell a panel goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    /// At the right of the top bar, while the side panel is wanted.
    TopBar,
    /// In the middle of the top bar: the few buttons that one screen is played with.
    Actions(Screen),
    /// An editor that one screen always has.
    Code(Screen),
    /// The side panel of one screen.
    Controls(Screen),
    /// Under the side panel's own controls, on every screen: for a mode that adds controls to
    /// another's screen.
    AddedControls,
    /// At the foot of one screen's side panel.
    LastControls(Screen),
    /// On one screen's picture: its menus, cards and buttons.
    Overlay(Screen),
    /// In place of the side panel, while [`super::EditorOpen`] says so.
    Editor,
}

/// Every screen, common shortcut and panel that the modes have added.
#[derive(Resource, Default)]
pub struct Screens {
    pub all: Vec<ScreenInfo>,
    /// Keys that work on every screen, besides the shell's own.
    pub(super) common_keys: Vec<Shortcut>,
    pub(super) panels: Vec<(Slot, SystemId<InMut<'static, Ui>>)>,
}

impl Screens {
    /// Returns what a mode has said of `screen`, or a plain description if no mode has added it.
    pub fn get(&self, screen: Screen) -> ScreenInfo {
        let found = self.all.iter().find(|info| info.screen == screen);
        found.copied().unwrap_or(ScreenInfo::new(screen, ImportKind::Lesson, Vec::new))
    }

    /// Lists the screens that have a tab, in the order that the modes were added.
    pub fn tabs(&self) -> impl Iterator<Item = &ScreenInfo> {
        self.all.iter().filter(|info| info.tab == info.screen && info.chrome != Chrome::Bare)
    }

    /// The screen of this name, if its mode is in the game.
    pub fn tab_named(&self, name: &str) -> Option<Screen> {
        self.tabs().map(|tab| tab.screen).find(|screen| screen.0 == name)
    }

    /// The tab that was open when the game was last played.
    pub fn last_open(&self, settings: &Preferences) -> Option<&ScreenInfo> {
        self.tabs().find(|tab| settings.screen == Some(tab.tab_id()))
    }

    /// Whether the screen has anything behind its More button.
    pub(super) fn has_details(&self, screen: Screen) -> bool {
        self.has_panel(Slot::Controls(screen)) || self.has_panel(Slot::Code(screen))
    }

    pub(super) fn has_panel(&self, slot: Slot) -> bool {
        self.panels.iter().any(|&(place, _)| place == slot)
    }
}

/// Lets a mode's plugin add its screen, shortcuts and panels to the shell.
pub trait AddScreen {
    fn add_screen(&mut self, info: ScreenInfo) -> &mut Self;

    /// Adds a shortcut to every screen.
    fn add_shortcut(&mut self, shortcut: Shortcut) -> &mut Self;

    /// A panel is a system whose first parameter is `InMut<Ui>`.
    fn add_panel<M>(
        &mut self,
        slot: Slot,
        panel: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen(&mut self, info: ScreenInfo) -> &mut Self {
        self.world_mut().resource_mut::<Screens>().all.push(info);
        self
    }

    fn add_shortcut(&mut self, shortcut: Shortcut) -> &mut Self {
        self.world_mut().resource_mut::<Screens>().common_keys.push(shortcut);
        self
    }

    fn add_panel<M>(
        &mut self,
        slot: Slot,
        panel: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) -> &mut Self {
        let panel = self.register_system(panel);
        self.world_mut().resource_mut::<Screens>().panels.push((slot, panel));
        self
    }
}
