//! The state of the class table, and the background work that fills it in.

use super::{
    Basis,
    laying_out::{LaidOut, LayOut},
};
use crate::{
    files::disk::Carried,
    game::core::*,
    grade::{Class, Mark, Marking, Student},
    hand_in::HandIn,
    message::Message,
    scene::MOST_LANES,
    store::HandIns,
};
use bevy::prelude::*;
use std::{collections::BTreeSet, path::PathBuf, sync::Arc};

/// The work that the teacher has brought, and its marks.
#[derive(Resource, Default)]
pub struct ClassTable {
    /// The work that was read from files.
    files: Class,
    /// The paths that have yet to be read.
    unread: Vec<PathBuf>,
    /// Why each pasted link that could not be read was refused.
    damaged_links: Vec<Message>,
    /// The folder of sorts that the table was opened for, if it was.
    pub(super) folder_of_sorts: Option<PathBuf>,
    /// The packs and lessons whose files were dropped on the table. They are saved nowhere.
    given: Vec<Basis>,
    /// The packs and lessons that the game has.
    here: Vec<Basis>,
    /// What the teacher has chosen to mark against.
    chosen: Option<Basis>,
    /// What `marking` is against.
    pub basis: Basis,
    pub(crate) marking: Arc<Marking>,
    /// Whether `marking` is behind the work or the choice.
    is_stale: bool,
    preparing: Option<Job<Result<LaidOut, Message>>>,
    /// What `preparing` chooses its basis from.
    candidates: Vec<Basis>,
    running: Option<Job<(), (usize, Mark)>>,
    /// The keys of the students who are ticked for a race.
    ticked: BTreeSet<String>,
    /// The row and the column of the cell that was last opened.
    pub(super) last_opened: Option<(usize, usize)>,
}

impl ClassTable {
    pub(super) fn add_files(&mut self, paths: Vec<PathBuf>) {
        self.unread.extend(paths);
        self.is_stale = true;
    }

    pub(super) fn add_sorts(&mut self, folder: PathBuf) {
        if self.marking.roster.pieces.is_empty() {
            self.chosen.take_if(|chosen| !matches!(chosen, Basis::Sort(_)));
        }
        self.folder_of_sorts = Some(folder.clone());
        self.add_files(vec![folder]);
    }

    /// Takes note of pasted links. Those that could be read come from the saves.
    pub(super) fn add_pasted(&mut self, links: Vec<Result<Arc<HandIn>, Message>>) {
        self.damaged_links.extend(links.into_iter().filter_map(Result::err));
        self.is_stale = true;
    }

    /// Marks against a pack or a lesson from a file.
    pub(super) fn give(&mut self, basis: Basis) {
        self.given.retain(|earlier| !earlier.is_version_of(&basis));
        self.given.push(basis.clone());
        self.choose(basis);
    }

    pub(super) fn choose(&mut self, basis: Basis) {
        self.chosen = Some(basis);
        self.is_stale = true;
    }

    pub(super) fn set_those_here(&mut self, here: Vec<Basis>) {
        self.here = here;
        self.is_stale = true;
    }

    pub(super) fn clear(&mut self) {
        let here = std::mem::take(&mut self.here);
        *self = Self { here, is_stale: true, ..Self::default() };
    }

    /// Lists all that can be marked against. A file that was given stands for its other versions.
    pub(super) fn choices(&self) -> Vec<Basis> {
        let is_given = |basis: &&Basis| self.given.iter().any(|given| given.is_version_of(basis));
        let here = self.here.iter().filter(|basis| !is_given(basis));
        self.given.iter().rev().chain(here).cloned().collect()
    }

    /// Returns what the table is marked against, or is about to be.
    pub(super) fn shown_basis(&self) -> &Basis {
        self.chosen.as_ref().unwrap_or(&self.basis)
    }

    pub(super) fn students(&self) -> &[Student] {
        &self.marking.roster.students
    }

    /// Whether files are being read, or the table laid out.
    pub(super) fn is_preparing(&self) -> bool {
        self.is_stale || self.preparing.is_some()
    }

    /// Whether any mark is still to come.
    pub fn is_busy(&self) -> bool {
        self.is_preparing() || self.running.is_some()
    }

    pub(super) fn is_ticked(&self, student: &Student) -> bool {
        self.ticked.contains(&student.key)
    }

    pub(super) fn toggle_tick(&mut self, row: usize) {
        let Some(key) = self.students().get(row).map(|student| student.key.clone()) else { return };
        if !self.ticked.remove(&key) && self.ticked.len() < MOST_LANES {
            self.ticked.insert(key);
        }
    }

    /// Starts to read the new files, and to lay the table out again.
    fn prepare(&mut self, saved: &HandIns, language: Language) {
        let choices = self.choices();
        self.chosen = self.chosen.as_ref().map(|chosen| chosen.latest_among(&choices));
        self.candidates = match self.chosen.clone() {
            Some(chosen) => vec![chosen],
            None => choices.into_iter().chain([Basis::default()]).collect(),
        };
        let earlier_assignment = Arc::clone(&self.marking.assignment);
        let is_earlier =
            |basis: &Basis| basis.is_same_as(&self.basis) && !earlier_assignment.columns.is_empty();
        let damaged_links = self.damaged_links.iter().cloned().map(Err);
        let texts = saved.pasted.iter().cloned().map(Ok).chain(damaged_links);
        let names = (1_u32..).map(|number| say!(language, "class-pasted-link", number));
        self.is_stale = false;
        self.preparing = Some(Job::start(LayOut {
            files: self.files.clone(),
            unread: self.unread.drain(..).map(|path| Carried::of(&path)).collect(),
            pasted: names.zip(texts).collect(),
            candidates: self.candidates.clone(),
            are_sorts: self.folder_of_sorts.is_some(),
            earlier_place: self.candidates.iter().position(is_earlier),
            earlier_assignment,
        }));
    }

    /// Shows a table that has been laid out, and starts to run its scripts.
    fn start_marking(&mut self, LaidOut { files, place, assignment, roster }: LaidOut) {
        let basis = self.candidates[place].clone();
        let assignment = assignment.map_or_else(|| Arc::clone(&self.marking.assignment), Arc::new);
        let marking = Marking::of_roster(roster, assignment, Some(&self.marking));
        let keys = BTreeSet::from_iter(marking.roster.students.iter().map(|it| &it.key));
        self.ticked.retain(|key| keys.contains(key));
        if marking.roster.students.len() != self.students().len() || !basis.is_same_as(&self.basis)
        {
            self.last_opened = None;
        }
        self.files = files;
        self.basis = basis;
        self.running = Some(marking.start());
        self.marking = marking.into();
    }
}

/// Takes in the background work that has ended, and starts what is due.
pub(super) fn advance(
    mut table: ResMut<ClassTable>,
    saved: Res<Saved<HandIns>>,
    language: Res<CurrentLanguage>,
    mut activity: ResMut<Activity>,
) -> RequestResult {
    if table.is_stale && table.preparing.is_none() {
        table.prepare(&saved, language.0);
    }
    if table.is_preparing() {
        activity.wait_for_work();
    } else if table.is_busy() {
        // Drawing every frame would take time from the marking.
        activity.poll_slowly();
    }
    while let Some(report) = table.running.as_mut().and_then(Job::next_report) {
        table.marking.add(report);
    }
    if Job::take_result(&mut table.running)?.is_some() {
        debug!(students = table.students().len(), "class marked");
        activity.redraw();
    }
    if let Some(prepared) = Job::take_result(&mut table.preparing)? {
        table.start_marking(prepared?);
    }
    Ok(())
}
