//! Reads a class's work and sorts it out, in the background.

use super::Basis;
use crate::{
    files::disk::Carried,
    game::core::*,
    grade::{Assignment, Class, Roster, Work},
    hand_in::HandIn,
    message::Message,
    progress::ProgressToken,
    sending,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Asks to read the new files, and to find the table's rows and columns.
#[derive(Serialize, Deserialize)]
pub(super) struct LayOut {
    /// The work that was read before.
    pub(super) files: Class,
    pub(super) unread: Vec<Carried>,
    /// The text of each pasted hand-in or why it was refused, with what the table calls it.
    pub(super) pasted: Vec<(String, Result<String, Message>)>,
    /// What the work may be marked against. The last serves if no other fits.
    pub(super) candidates: Vec<Basis>,
    /// Whether bare scripts are plain sorts, whatever packs there are.
    pub(super) are_sorts: bool,
    /// The place of the candidate that the table is marked against already.
    pub(super) earlier_place: Option<usize>,
    #[serde(with = "sending::shared")]
    pub(super) earlier_assignment: Arc<Assignment>,
}

/// A table that has been laid out, and whose scripts have yet to be run.
#[derive(Serialize, Deserialize)]
pub(super) struct LaidOut {
    pub(super) files: Class,
    /// The place of its basis among the candidates.
    pub(super) place: usize,
    /// Its columns, unless they are the earlier ones.
    pub(super) assignment: Option<Assignment>,
    pub(super) roster: Roster,
}

impl Task for LayOut {
    type Output = Result<LaidOut, Message>;

    fn run(self, token: &ProgressToken) -> Self::Output {
        let mut files = self.files;
        for carried in self.unread {
            files.add(&Class::read_or_list(&carried.unpack()));
        }
        let mut class = files.clone();
        for (name, text) in self.pasted {
            let hand_in = text.and_then(|text| HandIn::read(&text)).map(Arc::new);
            class.add_pasted(name, Work::HandIns(vec![hand_in]));
        }
        let is_plain_sort = self.are_sorts && class.hand_ins().next().is_none();
        let likeliest =
            if is_plain_sort { None } else { Basis::likeliest(&self.candidates, &class) };
        let place = likeliest.unwrap_or(self.candidates.len() - 1);
        let is_new = self.earlier_place != Some(place);
        let assignment = is_new.then(|| self.candidates[place].assignment(token)).transpose()?;
        let roster = Roster::of(&class, assignment.as_ref().unwrap_or(&self.earlier_assignment));
        Ok(LaidOut { files, place, assignment, roster })
    }
}
