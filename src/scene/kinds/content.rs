//! Each kind's setup and prepared content in one enum, so that they can be sent to and from a
//! worker.

#[cfg(test)]
use super::tests::Countdown;
use super::{
    Subject,
    board::{self, Contest, ContestSetup, PlayedGame, SearchSetup, TileSetup},
    field::{FarmSetup, SortedLanes},
};
use crate::{message::Message, sending, tiles::search_tree::SearchTree};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use std::{any::Any, sync::Arc};

/// What a prepared step puts on screen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::scene) enum Content {
    Game(#[serde(with = "sending::shared")] Arc<PlayedGame>),
    Tree(#[serde(with = "sending::shared")] Arc<SearchTree>),
    Contest(#[serde(with = "sending::shared")] Arc<Contest>),
    Farm(SortedLanes),
    #[cfg(test)]
    Countdown(Countdown),
}

impl Content {
    pub(in crate::scene) fn as_any(&self) -> &dyn Any {
        match self {
            Self::Game(played) => &**played,
            Self::Tree(tree) => tree,
            Self::Contest(contest) => contest,
            Self::Farm(lanes) => &*lanes.setup,
            #[cfg(test)]
            Self::Countdown(countdown) => countdown,
        }
    }

    /// Computes a figure that follows the playhead, as it is after so many `actions`.
    pub(in crate::scene) fn live_figure(
        &self,
        name: &str,
        actions: u32,
    ) -> Result<String, Message> {
        match self {
            Self::Game(played) => board::game_figure(played, name, actions as usize),
            Self::Tree(tree) => board::tree_figure(tree, name, actions as usize),
            Self::Contest(contest) => contest.figure(name, actions as usize),
            Self::Farm(lanes) => lanes.live_figure(name, actions),
            #[cfg(test)]
            Self::Countdown(_) => Ok(String::new()),
        }
    }
}

/// A [`Subject`] with its type known.
#[derive(Serialize, Deserialize)]
enum SentSubject {
    Board(TileSetup),
    Search(SearchSetup),
    Contest(ContestSetup),
    Field(FarmSetup),
}

impl Serialize for Subject {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let sent = (self.get().cloned().map(SentSubject::Board))
            .or_else(|| self.get().cloned().map(SentSubject::Search))
            .or_else(|| self.get().cloned().map(SentSubject::Contest))
            .or_else(|| self.get().cloned().map(SentSubject::Field));
        sent.ok_or_else(|| ser::Error::custom("this kind of step cannot be sent"))?.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Subject {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(match SentSubject::deserialize(from)? {
            SentSubject::Board(setup) => setup.into(),
            SentSubject::Search(setup) => setup.into(),
            SentSubject::Contest(setup) => setup.into(),
            SentSubject::Field(setup) => setup.into(),
        })
    }
}
