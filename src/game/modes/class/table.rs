//! The state of the class table, and the background work that fills it in.

use super::Basis;
use crate::{
    game::core::*,
    grade::{Assignment, Class, Marking, Student, Work},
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
    preparing: Option<Job<Result<Prepared, Message>>>,
    running: Option<Job<()>>,
    /// The keys of the students who are ticked for a race.
    ticked: BTreeSet<String>,
    /// The row and the column of the cell that was last opened.
    pub(super) last_opened: Option<(usize, usize)>,
}

/// A table that has been laid out, and whose scripts have yet to be run.
struct Prepared {
    files: Class,
    basis: Basis,
    marking: Marking,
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
        let mut files = self.files.clone();
        let unread = std::mem::take(&mut self.unread);
        let pasted = saved.pasted.clone();
        let damaged_links = self.damaged_links.clone();
        let choices = self.choices();
        self.chosen = self.chosen.as_ref().map(|chosen| chosen.latest_among(&choices));
        let chosen = self.chosen.clone();
        let are_sorts = self.folder_of_sorts.is_some();
        let earlier_basis = self.basis.clone();
        let earlier = Arc::clone(&self.marking);
        self.is_stale = false;
        self.preparing = Some(Job::start(move |token| {
            for path in unread {
                files.add(&Class::read_or_list(&path));
            }
            let mut class = files.clone();
            let links = pasted.iter().map(|text| HandIn::read(text).map(Arc::new));
            for (number, link) in (1_u32..).zip(links.chain(damaged_links.into_iter().map(Err))) {
                let name = say!(language, "class-pasted-link", number);
                class.add_pasted(name, Work::HandIns(vec![link]));
            }
            let basis = match chosen {
                Some(chosen) => chosen,
                None if are_sorts && class.hand_ins().next().is_none() => Basis::default(),
                None => Basis::likeliest(&choices, &class),
            };
            let is_same =
                basis.is_same_as(&earlier_basis) && !earlier.assignment.columns.is_empty();
            let assignment: Arc<Assignment> =
                if is_same { earlier.assignment.clone() } else { basis.assignment(token)?.into() };
            Ok(Prepared { files, basis, marking: Marking::new(&class, assignment, Some(&earlier)) })
        }));
    }

    /// Shows a table that has been laid out, and starts to run its scripts.
    fn start_marking(&mut self, Prepared { files, basis, marking }: Prepared) {
        let keys = BTreeSet::from_iter(marking.roster.students.iter().map(|it| &it.key));
        self.ticked.retain(|key| keys.contains(key));
        if marking.roster.students.len() != self.students().len() || !basis.is_same_as(&self.basis)
        {
            self.last_opened = None;
        }
        self.files = files;
        self.basis = basis;
        self.marking = marking.into();
        let marking = Arc::clone(&self.marking);
        self.running = Some(Job::start(move |token| marking.run_quick_ones_first(token)));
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
    if Job::take_result(&mut table.running)?.is_some() {
        debug!(students = table.students().len(), "class marked");
        activity.redraw();
    }
    if let Some(prepared) = Job::take_result(&mut table.preparing)? {
        table.start_marking(prepared?);
    }
    Ok(())
}
