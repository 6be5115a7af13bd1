//! What the editor shows, and the one way in which the packs are changed.

use super::history::{History, Version};
use crate::{
    farm::Size,
    game::{core::*, ui::egui::Id},
    message::{Message, message},
    pack::{LevelFile, PackFile},
    store::{OwnPack, OwnPacks},
};
use bevy::{ecs::system::SystemParam, prelude::*};
use std::collections::BTreeMap;

/// What the editor shows. The packs themselves are in the saves.
#[derive(Resource, Default)]
pub(super) struct View {
    /// The id of the open level.
    pub(super) level: String,
    pub(super) page: Page,
    pub(super) brush: Brush,
    /// Which of the level's listed fields is painted, or `None` for its example.
    pub(super) listed_field: Option<usize>,
    /// Whether each text has a second field, for the other language.
    pub(super) is_bilingual: bool,
    /// Code that another choice has replaced, by level and key. Choosing back restores it.
    pub(super) set_aside: BTreeMap<(String, &'static str), String>,
}

/// A part of the editor. A wide window always shows the first two, and has tabs for the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Page {
    Levels,
    #[default]
    Field,
    Goal,
    Limits,
    Help,
}

/// What a click on the field puts there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Brush {
    Cactus(Size),
    Flag,
}

impl Default for Brush {
    fn default() -> Self {
        Self::Cactus(Size::clamped(5))
    }
}

impl Page {
    pub(super) const ALL: [Self; 5] =
        [Self::Levels, Self::Field, Self::Goal, Self::Limits, Self::Help];

    /// Returns the page that has the control for a level's key.
    pub(super) fn of_key(key: &str) -> Self {
        match key {
            "example" | "flag" => Self::Field,
            "limits" => Self::Limits,
            _ => Self::Goal,
        }
    }
}

impl View {
    /// Returns the open level's place in `file`. If that level has gone, the first stands in for it.
    pub(super) fn level_index(&self, file: &PackFile) -> Option<usize> {
        let found = file.levels.iter().position(|level| level.id == self.level);
        found.or((!file.levels.is_empty()).then_some(0))
    }

    pub(super) fn open_level(&mut self, id: &str) {
        self.level = id.to_owned();
        self.listed_field = None;
    }
}

/// All that an edit reads and changes.
#[derive(SystemParam)]
pub(super) struct Editing<'w> {
    pub(super) packs: ResMut<'w, Saved<OwnPacks>>,
    pub(super) view: ResMut<'w, View>,
    pub(super) history: ResMut<'w, History>,
}

impl Editing<'_> {
    pub(super) fn pack(&self) -> Result<&OwnPack, Message> {
        self.packs.current().ok_or_else(|| message!("maker-no-pack"))
    }

    pub(super) fn level(&self) -> Result<&LevelFile, Message> {
        let file = &self.pack()?.file;
        let index = self.view.level_index(file).ok_or_else(|| message!("maker-no-levels"))?;
        Ok(&file.levels[index])
    }

    /// Makes an edit that Undo can take back. Those of one `gesture` are taken back together.
    pub(super) fn change(
        &mut self,
        gesture: Option<Id>,
        edit: impl FnOnce(&mut OwnPacks, &mut View),
    ) {
        let before = self.version();
        edit(&mut self.packs, &mut self.view);
        if before.all != self.packs.all {
            self.history.record(before, gesture);
        }
    }

    /// Like [`Self::change`], for the open pack.
    pub(super) fn change_pack(
        &mut self,
        gesture: Option<Id>,
        edit: impl FnOnce(&mut PackFile, &mut View),
    ) {
        self.change(gesture, |packs, view| {
            if let Some(pack) = packs.current_mut() {
                edit(&mut pack.file, view);
            }
        });
    }

    /// Goes to another version. `step` is [`History::undo`] or [`History::redo`].
    pub(super) fn travel(&mut self, step: fn(&mut History, Version) -> Option<Version>) {
        let present = self.version();
        let Some(version) = step(&mut self.history, present) else { return };
        self.packs.all = version.all;
        self.packs.current = version.pack;
        self.view.level = version.level;
    }

    fn version(&self) -> Version {
        Version {
            all: self.packs.all.clone(),
            pack: self.packs.current.clone(),
            level: self.view.level.clone(),
        }
    }
}
