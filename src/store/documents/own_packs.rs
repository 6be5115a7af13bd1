//! The packs of levels that a teacher is making in the level editor.

use super::{Document, merge};
use crate::{
    pack::{LevelFile, PackFile},
    phrase::Phrase,
};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, hash::Hasher};

/// The copy of a level keeps this many letters of its id, so that the new id is not too long.
const KEPT_ID_LETTERS: usize = 30;

/// All the player's own packs. None of them need be valid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnPacks {
    pub(crate) all: Vec<OwnPack>,
    /// The key of the pack that is open.
    pub(crate) current: String,
    /// The file that each pack was opened from or saved to, by the pack's key.
    pub(crate) files: BTreeMap<String, LinkedFile>,
    /// The scripts that have not passed yet, by [`OwnPack::key_of`] their level.
    pub(crate) attempts: BTreeMap<String, String>,
}

/// One pack that is being edited.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnPack {
    /// What other windows know it by. The pack's id cannot serve, since two versions of one pack
    /// may both be open.
    pub(crate) key: String,
    pub(crate) file: PackFile,
}

/// A pack's file on disk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LinkedFile {
    pub(crate) path: String,
    /// What the file held when it was last read or written.
    pub(crate) contents: PackFile,
}

impl OwnPacks {
    /// The open pack's place. If that pack has gone, the last one stands in for it.
    pub(crate) fn current_index(&self) -> Option<usize> {
        let found = self.all.iter().position(|pack| pack.key == self.current);
        found.or(self.all.len().checked_sub(1))
    }

    pub(crate) fn current(&self) -> Option<&OwnPack> {
        self.all.get(self.current_index()?)
    }

    pub(crate) fn current_mut(&mut self) -> Option<&mut OwnPack> {
        let index = self.current_index()?;
        self.all.get_mut(index)
    }

    /// Adds a pack, and makes it the open one.
    pub(crate) fn add(&mut self, file: PackFile) {
        self.current = format!("{:016x}", rand::random::<u64>());
        self.all.push(OwnPack { key: self.current.clone(), file });
    }

    fn level_count(&self) -> usize {
        self.all.iter().map(|pack| pack.file.levels.len()).sum()
    }
}

impl OwnPack {
    /// Returns what tells one of this pack's levels from those of every other pack.
    pub(crate) fn key_of(&self, level: &LevelFile) -> String {
        format!("{}/{}", self.key, level.id)
    }
}

/// Joins two versions of a pack that both came from `base`. If both changed one level, ours keeps
/// its id, and theirs follows it as a copy.
pub(crate) fn merge_packs(base: &PackFile, ours: &PackFile, theirs: &PackFile) -> PackFile {
    let keep_both = |_: Option<&LevelFile>, own: &LevelFile, other: &LevelFile| {
        let copy = copy_of(other);
        let is_kept = ours.levels.iter().chain(&theirs.levels).any(|level| level.id == copy.id);
        if is_kept { vec![own.clone()] } else { vec![own.clone(), copy] }
    };
    PackFile {
        version: ours.version,
        id: merge::value(&base.id, &ours.id, &theirs.id),
        title: merge::value(&base.title, &ours.title, &theirs.title),
        chapters: merge::value(&base.chapters, &ours.chapters, &theirs.chapters),
        levels: merge_by_id([&base.levels, &ours.levels, &theirs.levels], |it| &it.id, keep_both),
    }
}

/// Makes the copy of a level that lost its place in a merge. Its id comes from its contents, so
/// that the same copy is never made twice.
fn copy_of(level: &LevelFile) -> LevelFile {
    let mut hasher = FnvHasher::default();
    hasher.write(&serde_json::to_vec(level).unwrap_or_default());
    let stem: String = level.id.chars().take(KEPT_ID_LETTERS).collect();
    let numbered =
        |title: &Phrase| Phrase::from_fn(|language| format!("{} (2)", title.get(language)));
    LevelFile {
        id: format!("{stem}-{:08x}", hasher.finish() as u32),
        chapter: None,
        title: level.title.as_ref().map(numbered),
        ..level.clone()
    }
}

/// Merges lists whose items have ids. An edit wins over a deletion, and `resolve` says what becomes
/// of an item that both sides changed.
fn merge_by_id<T: Clone + PartialEq>(
    [base, ours, theirs]: [&[T]; 3],
    id_of: fn(&T) -> &String,
    resolve: impl Fn(Option<&T>, &T, &T) -> Vec<T>,
) -> Vec<T> {
    let has_kept_order = ours.iter().map(id_of).eq(base.iter().map(id_of));
    let [leading, following] = if has_kept_order { [theirs, ours] } else { [ours, theirs] };
    let is_missing = |item: &&T| !leading.iter().any(|other| id_of(other) == id_of(item));
    let mut merged = Vec::new();
    for id in leading.iter().chain(following.iter().filter(is_missing)).map(id_of) {
        let [old, own, other] =
            [base, ours, theirs].map(|list| list.iter().find(|item| id_of(item) == id));
        match (own, other) {
            _ if own == old => merged.extend(other.cloned()),
            (Some(own), Some(changed)) if other != old && own != changed => {
                merged.extend(resolve(old, own, changed));
            }
            (None, _) if other == old => {}
            _ => merged.extend(own.or(other).cloned()),
        }
    }
    merged
}

fn merge_lists(base: &[OwnPack], ours: &[OwnPack], theirs: &[OwnPack]) -> Vec<OwnPack> {
    merge_by_id(
        [base, ours, theirs],
        |pack| &pack.key,
        |old, own, other| {
            let old = old.map(|pack| pack.file.clone()).unwrap_or_default();
            vec![OwnPack { key: own.key.clone(), file: merge_packs(&old, &own.file, &other.file) }]
        },
    )
}

/// Returns their entries, with those that this window has set or removed.
fn merge_maps<T: Clone + PartialEq>(
    [base, ours, theirs]: [&BTreeMap<String, T>; 3],
) -> BTreeMap<String, T> {
    let entry = |key: &String| {
        let value = merge::value(&base.get(key), &ours.get(key), &theirs.get(key))?;
        Some((key.clone(), value.clone()))
    };
    ours.keys().chain(theirs.keys()).filter_map(entry).collect()
}

impl Document for OwnPacks {
    const NAME: &'static str = "own-packs";
    const VERSION: u64 = 2;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        Self {
            all: merge_lists(&base.all, &ours.all, &theirs.all),
            current: merge::value(&base.current, &ours.current, &theirs.current),
            files: merge_maps([&base.files, &ours.files, &theirs.files]),
            attempts: merge_maps([&base.attempts, &ours.attempts, &theirs.attempts]),
        }
    }

    /// Counts the new levels. The linked files are left out, since they are on another computer.
    fn import(&mut self, other: &Self) -> usize {
        let before = self.level_count();
        self.all = merge_lists(&[], &self.all, &other.all);
        self.attempts = merge_maps([&BTreeMap::new(), &self.attempts, &other.attempts]);
        self.level_count() - before
    }

    /// Any difference counts, because a title and the order of the levels are work too.
    fn has_work_beyond(&self, saved: &Self) -> bool {
        self.all != saved.all || self.attempts != saved.attempts
    }

    /// Drops what belonged to deleted packs. The window keeps it meanwhile, for Undo.
    fn within_limits(mut self) -> Self {
        self.files.retain(|key, _| self.all.iter().any(|pack| pack.key == *key));
        self.attempts.retain(|key, _| self.all.iter().any(|pack| key.starts_with(&pack.key)));
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Makes a pack from words such as `a1`: a level's id, and then its task.
    fn packs(levels: &str) -> OwnPacks {
        let level = |word: &str| LevelFile {
            id: word[..1].into(),
            task: Phrase::Any(word[1..].into()),
            ..LevelFile::default()
        };
        let levels = levels.split_whitespace().map(level).collect();
        let file = PackFile { levels, ..PackFile::default() };
        OwnPacks { all: vec![OwnPack { key: "key".into(), file }], ..OwnPacks::default() }
    }

    fn words(packs: &OwnPacks) -> String {
        let levels = packs.all.iter().flat_map(|pack| &pack.file.levels);
        Vec::from_iter(levels.map(|level| format!("{}{}", &level.id[..1], level.task))).join(" ")
    }

    #[test]
    fn two_windows_lose_no_level() {
        for (ours, theirs, merged) in [
            ("a2 b1", "a1 b2", "a2 b2"),
            ("a2 b1", "a3 b1", "a2 a3 b1"),
            ("a2 b1", "a2 b1 c1", "a2 b1 c1"),
            ("a2 b1", "b1 a1", "b1 a2"),
            ("b1 a1", "a2 b1 c1", "b1 a2 c1"),
            ("b1", "a1 b2", "b2"),
            ("b1", "a2 b1", "b1 a2"),
            ("a2 b1", "", "a2"),
        ] {
            let found = OwnPacks::merge(&packs("a1 b1"), &packs(ours), &packs(theirs));
            assert_eq!(words(&found), merged, "{ours} with {theirs}");
        }
        let deleted = OwnPacks::default();
        assert_eq!(words(&OwnPacks::merge(&packs("a1"), &deleted, &packs("a2"))), "a2");
        assert_eq!(OwnPacks::merge(&packs("a1"), &deleted, &packs("a1")), deleted);
    }

    #[test]
    fn an_import_keeps_both_versions_of_a_level_and_adds_each_once() {
        let mut here = packs("a1 b1");
        assert_eq!(here.import(&packs("a2 b1 c1")), 2);
        assert_eq!(here.import(&packs("a2 b1 c1")), 0);
        assert_eq!(words(&here), "a1 a2 b1 c1");
    }
}
