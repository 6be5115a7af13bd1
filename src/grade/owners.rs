//! Works out from the paths alone whose each file of a class is.

use super::{
    class::ClassFile,
    naming::{LevelNames, is_like_a_person, stem_of},
    sites::{self, SiteName, site_name, split_copy_number},
};
use crate::files::{
    download::{SubmissionKind, folder_of, has_ending, places_around},
    file_name,
};
use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

/// A folder with more pieces of work than this, that name no level, is a class's and not one
/// student's.
const MOST_FILES_OF_A_STUDENT: usize = 3;
/// The folders of a project, which are no student's name.
const PROJECT_FOLDERS: [&str; 10] =
    ["src", "lib", "doc", "docs", "test", "tests", "data", "images", "bin", "build"];
/// The files that everybody's are called, and that are no student's name.
const COMMON_STEMS: [&str; 2] = ["main", "solution"];

/// Whose a file is, as far as its path tells.
#[derive(Clone, Debug)]
pub(super) struct Owner {
    pub(super) name: String,
    /// This is the same for all of one student's files, and differs between namesakes.
    pub(super) key: String,
    pub(super) evidence: Evidence,
    /// The folder that the file is in.
    pub(super) folder: String,
    /// Which of the student's attempts it belongs to, if the site tells them apart.
    pub(super) attempt: String,
    /// What the student called the file, without its ending.
    pub(super) stem: String,
    /// The column of the level that the file or its folder is named after.
    pub(super) level: Option<usize>,
}

/// What says whose a file is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Evidence {
    /// A course site has marked it.
    Site,
    /// Its folder, or one side of a dash in its name, seems to be one student's.
    Layout,
    /// Nothing but its own name. It lies loose among other students' files.
    Loose,
}

/// What lies directly in one folder.
#[derive(Default)]
struct Folder<'a> {
    /// The folders in it that may be students'.
    folders: HashSet<&'a str>,
    /// The stems of the files that hold work, and are neither imported nor named after a level.
    stems: HashSet<&'a str>,
    /// The two sides of each name that is like `Ann Lee - main.py`.
    dashed: Vec<(&'a str, &'a str)>,
    /// How many of the class's files lie in it, at any depth.
    file_count: usize,
    /// How many of those hold work that a course site has marked.
    marked_count: usize,
}

/// The folders of a class, and which of them are students'.
struct Layout<'a> {
    folders: HashMap<&'a str, Folder<'a>>,
    /// The folders that each stem is found in.
    stems: HashMap<&'a str, HashSet<&'a str>>,
    /// The folders in which a student's name comes after the dash.
    names_come_last: HashSet<&'a str>,
    levels: &'a LevelNames,
}

/// Returns the owner of each file. `imported` has the names of all that any script imports.
pub(super) fn owners_of(
    files: &[Arc<ClassFile>],
    imported: &HashSet<&str>,
    levels: &LevelNames,
) -> Vec<Owner> {
    let paths = Vec::from_iter(files.iter().map(|file| whole_path(file)));
    let mut layout = Layout {
        folders: HashMap::new(),
        stems: HashMap::new(),
        names_come_last: HashSet::new(),
        levels,
    };
    for (file, path) in files.iter().zip(&paths) {
        layout.add(path, file.submission.kind, imported);
    }
    let with_names_last = layout.folders.iter().filter(|(_, folder)| folder.has_names_last());
    layout.names_come_last = with_names_last.map(|(&path, _)| path).collect();
    files.iter().zip(&paths).map(|(file, path)| layout.owner(&file.root, path)).collect()
}

/// Returns a file's path with its root. That of a folder ends in `/`.
fn whole_path(ClassFile { root, submission, .. }: &ClassFile) -> String {
    let end = if submission.kind == SubmissionKind::Folder { "/" } else { "" };
    format!("{root}/{}{end}", submission.name)
}

impl Folder<'_> {
    /// Google's Classroom puts a student's name before the dash, and its Forms after. The names are
    /// on the side that looks more like people, or else on the one that varies more.
    fn has_names_last(&self) -> bool {
        let score = |side: Vec<&str>| {
            let people = side.iter().filter(|text| is_like_a_person(text)).count();
            (people, HashSet::<&str>::from_iter(side).len())
        };
        let (before, after) = self.dashed.iter().copied().unzip();
        score(after) > score(before)
    }
}

impl<'a> Layout<'a> {
    fn add(&mut self, path: &'a str, kind: SubmissionKind, imported: &HashSet<&str>) {
        let folder = folder_of(path);
        for place in places_around(folder) {
            self.folders.entry(place).or_default().file_count += 1;
            let name = file_name(place);
            let is_part_of_work = PROJECT_FOLDERS.contains(&name) || self.is_level(name);
            if !is_part_of_work && !place.is_empty() {
                self.folders.entry(folder_of(place)).or_default().folders.insert(name);
            }
        }
        let stem = stem_of(file_name(path));
        self.stems.entry(stem).or_default().insert(folder);
        let is_students_own = !imported.contains(stem) && !self.is_level(stem);
        let folder = self.folders.entry(folder).or_default();
        folder.dashed.extend(split_copy_number(stem).0.split_once(" - "));
        if kind == SubmissionKind::Work && is_students_own {
            folder.stems.insert(stem);
            folder.marked_count += usize::from(site_name(file_name(path)).is_some());
        }
    }

    /// Whether `name` is a level's, and no more.
    fn is_level(&self, name: &str) -> bool {
        self.levels.level_count > 1 && self.levels.find(name).is_some_and(|it| it.rest.is_empty())
    }

    /// Whether a folder under `root` holds the work of several students.
    fn is_shared(&self, root: &str, path: &str) -> bool {
        let Some(folder) = self.folders.get(path) else { return false };
        let holds_all = self.folders.get(root).is_some_and(|it| it.file_count == folder.file_count);
        let has_only_folders = folder.stems.is_empty() && folder.folders.len() > 1;
        let has_several = folder.stems.len() + folder.folders.len() > 1;
        let is_wrapper = holds_all && (has_several || !folder.folders.is_empty());
        is_wrapper
            || has_only_folders
            || folder.stems.len() + folder.folders.len() > MOST_FILES_OF_A_STUDENT
            || folder.marked_count > 1
    }

    fn owner(&self, root: &str, path: &str) -> Owner {
        let mut places = Vec::from_iter(places_around(path));
        places.reverse();
        // Only Moodle's names are so plain that they count even in the folders around the root.
        let by_moodle =
            places.iter().find_map(|place| Some((*place, sites::moodle(file_name(place))?)));
        if let Some((place, site)) = by_moodle {
            return self.of_site(place, &site, path);
        }
        for place in places.into_iter().filter(|place| place.len() > root.len()) {
            let name = file_name(place);
            let is_file = place == path;
            let is_zip = has_ending(name, &["zip"]);
            if (is_file || is_zip)
                && let Some(site) = site_name(name)
            {
                return self.of_site(place, &site, path);
            }
            if !is_file && !self.is_shared(root, place) {
                let name = if is_zip { stem_of(name) } else { name };
                let stem = stem_of(file_name(path));
                return self.owner_named(name, place.into(), Evidence::Layout, path, stem);
            }
        }
        self.of_loose_file(path)
    }

    /// Returns the owner of the file at `path`, which is `place` or lies within it.
    fn of_site(&self, place: &str, site: &SiteName, path: &str) -> Owner {
        let file = if place == path { site.file } else { file_name(path) };
        let key = format!("{} {}", site.student, site.account);
        let owner = self.owner_named(site.student, key, Evidence::Site, path, stem_of(file));
        Owner { attempt: site.attempt.into(), ..owner }
    }

    fn of_loose_file(&self, path: &str) -> Owner {
        let folder = folder_of(path);
        let whole_stem = stem_of(file_name(path));
        let (stem, copy) = split_copy_number(whole_stem);
        let key = |name: &str| format!("{folder}/{name}/{copy}");
        if let Some((before, after)) = stem.split_once(" - ") {
            let (name, stem) = if self.names_come_last.contains(folder) {
                (after, before)
            } else {
                (before, after)
            };
            if is_like_a_person(name) {
                return self.owner_named(name, key(name), Evidence::Layout, path, stem);
            }
        }
        let rest = self.levels.find(stem).map(|level| level.rest).filter(|rest| !rest.is_empty());
        let is_everywhere = self.stems.get(whole_stem).is_some_and(|folders| folders.len() > 1);
        let is_no_name = COMMON_STEMS.contains(&stem) || self.is_level(stem);
        let folder_name = file_name(folder);
        let is_folders = copy.is_empty()
            && folder_name.contains(char::is_alphabetic)
            && (is_no_name || is_everywhere);
        let name = if is_folders { folder_name } else { rest.as_deref().unwrap_or(whole_stem) };
        let key = if is_folders && !is_no_name { path.into() } else { key(name) };
        self.owner_named(name, key, Evidence::Loose, path, whole_stem)
    }

    fn owner_named(
        &self,
        name: &str,
        key: String,
        evidence: Evidence,
        path: &str,
        stem: &str,
    ) -> Owner {
        let folder = folder_of(path);
        let folders_name = Some(file_name(folder)).filter(|name| self.is_level(name));
        let level =
            self.levels.find(split_copy_number(stem).0).or_else(|| self.levels.find(folders_name?));
        Owner {
            name: name.trim().into(),
            key,
            evidence,
            folder: folder.into(),
            attempt: String::new(),
            stem: stem.into(),
            level: level.map(|level| level.column),
        }
    }
}
