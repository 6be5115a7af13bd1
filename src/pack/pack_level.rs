//! A level together with its pack, which is how the rest of the game refers to one.

use super::{Flaw, Level, Pack};
use crate::{
    message::{Message, message},
    sending,
};
use serde::{Deserialize, Serialize};
use std::{fmt, ops::Deref, sync::Arc};

/// One level of a pack. It is cheap to clone, and stands for its [`Level`].
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PackLevel {
    #[serde(with = "sending::shared")]
    pack: Arc<Pack>,
    index: usize,
}

impl Pack {
    /// Returns the levels in the order of play.
    pub(crate) fn levels(self: &Arc<Self>) -> impl Iterator<Item = PackLevel> + use<> {
        let pack = Arc::clone(self);
        (0..pack.levels.len()).map(move |index| PackLevel { pack: Arc::clone(&pack), index })
    }

    pub(crate) fn level(self: &Arc<Self>, id: &str) -> Option<PackLevel> {
        self.levels().find(|level| level.id() == id)
    }

    /// Like [`Self::level`], with an error that suggests the nearest id.
    pub(crate) fn find_level(self: &Arc<Self>, id: &str) -> Result<PackLevel, Message> {
        self.level(id).ok_or_else(|| {
            let near = crate::names::nearest(id, self.levels.iter().map(Level::id));
            let advice = near.map(|near| message!("name-near", near));
            message!("pack-no-level", id = crate::files::text::excerpt(id)).with_advice(advice)
        })
    }
}

impl PackLevel {
    pub(crate) fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    /// Returns the level's place in its pack, from 0.
    pub(crate) fn index(&self) -> usize {
        self.index
    }

    /// Returns the level's name in saves and hand-ins. In the campaign that is its id, and in any
    /// other pack it is `PACK/ID`.
    pub(crate) fn key(&self) -> String {
        if self.pack.is_campaign {
            self.id().to_owned()
        } else {
            format!("{}/{}", self.pack.key(), self.id())
        }
    }

    /// Splits a [key](Self::key) into its pack's key, which a campaign level lacks, and its id.
    pub(crate) fn split_key(key: &str) -> (Option<&str>, &str) {
        key.rsplit_once('/').map_or((None, key), |(pack, id)| (Some(pack), id))
    }

    /// Returns the level after this one, which may be in the next chapter.
    pub(crate) fn next(&self) -> Option<Self> {
        self.pack.levels().nth(self.index + 1)
    }

    /// Says what is wrong with this level, with its file and line.
    pub(crate) fn locate(&self, flaw: Flaw) -> Message {
        self.pack.locate(self.index, flaw)
    }

    /// Tells a player that the level is at fault, and not their script.
    pub(crate) fn blame_pack(&self, flaw: Flaw) -> Message {
        message!("pack-at-fault", id = self.id(), cause = self.locate(flaw))
    }
}

impl Deref for PackLevel {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.pack.levels[self.index]
    }
}

/// A request is logged with its contents, and a whole pack would flood the log.
impl fmt::Debug for PackLevel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.key())
    }
}
