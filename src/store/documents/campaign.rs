//! The player's script and results for each level of the campaign.

use super::{Document, merge};
use crate::script::code_size;
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::BTreeMap};

/// The saved state of the campaign.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Campaign {
    /// Each level's record, by its key: the id of a campaign level, or `PACK/ID`. A key that this
    /// release does not know is kept too.
    pub(crate) levels: BTreeMap<String, LevelRecord>,
    /// The key of the level that was open last.
    pub(crate) last_open: Option<String>,
}

/// What the player has written and achieved in one level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelRecord {
    /// The saved versions of the script. The last is the one in the editor, and the others were set
    /// aside or came from elsewhere.
    scripts: Vec<String>,
    /// The scripts that passed and that no other beats on every count, the best first.
    #[serde(default)]
    solutions: Vec<Solution>,
    /// The fewest ticks in which the level was passed before the game's solution was shown.
    pub(crate) best: Option<u64>,
    /// The fewest ticks in which it was passed after that.
    pub(crate) best_with_help: Option<u64>,
    /// The same two, for passes that lacked what the level's third star needs. The two above leave
    /// those out, so a star that was earned before a level asked for more is kept.
    #[serde(default)]
    pub(crate) best_capped: Option<u64>,
    #[serde(default)]
    pub(crate) best_capped_with_help: Option<u64>,
    /// How many hints the player has opened. Hints do not count as help.
    pub(crate) hints_opened: usize,
    pub(crate) solution_shown: bool,
}

/// A script that passed its level. The order of the fields sorts the best one first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Solution {
    pub(crate) helped: bool,
    /// Whether it lacked what the level's third star needs.
    #[serde(default)]
    pub(crate) is_capped: bool,
    /// A bot's mean score. It is reversed because, unlike the other counts, more is better.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    points: Option<Reverse<u64>>,
    pub(crate) ticks: u64,
    pub(crate) text: String,
}

impl Solution {
    pub(crate) fn size(&self) -> u64 {
        code_size(&self.text)
    }

    /// Returns the mean score, if the script is a bot.
    pub(crate) fn points(&self) -> Option<u64> {
        self.points.map(|Reverse(points)| points)
    }

    /// Whether it can earn a mark: it had no help, and has what the third star needs.
    pub(crate) fn counts_for_marks(&self) -> bool {
        !self.helped && !self.is_capped
    }

    /// Whether `other` adds nothing to this one. One with help never takes the place of one without.
    fn is_as_good_as(&self, other: &Self) -> bool {
        let is_no_worse = self.is_capped <= other.is_capped
            && self.points() >= other.points()
            && self.ticks <= other.ticks
            && self.size() <= other.size();
        self.helped == other.helped && is_no_worse
    }
}

/// The record of a level that has never been played.
static UNTOUCHED: LevelRecord = LevelRecord {
    scripts: Vec::new(),
    solutions: Vec::new(),
    best: None,
    best_with_help: None,
    best_capped: None,
    best_capped_with_help: None,
    hints_opened: 0,
    solution_shown: false,
};

impl Campaign {
    pub(crate) fn level(&self, id: &str) -> &LevelRecord {
        self.levels.get(id).unwrap_or(&UNTOUCHED)
    }

    pub(crate) fn level_mut(&mut self, id: &str) -> &mut LevelRecord {
        self.levels.entry(id.to_owned()).or_default()
    }
}

impl LevelRecord {
    /// Returns the script in the editor, or `None` if the player has not changed the starter.
    pub(crate) fn script(&self) -> Option<&str> {
        self.scripts.last().map(String::as_str)
    }

    /// Replaces the script in the editor.
    pub(crate) fn set_script(&mut self, text: &str) {
        self.scripts.pop();
        self.scripts.push(text.to_owned());
    }

    /// Returns the saved scripts that are not in the editor.
    pub(crate) fn other_scripts(&self) -> &[String] {
        self.scripts.split_last().map_or(&[], |(_, others)| others)
    }

    /// Cycles through the saved scripts. One that the player has emptied is dropped.
    pub(crate) fn switch_script(&mut self) {
        if !self.other_scripts().is_empty() {
            self.scripts.rotate_right(1);
            if self.scripts[0].trim().is_empty() {
                self.scripts.remove(0);
            }
        }
    }

    pub(crate) fn solutions(&self) -> &[Solution] {
        &self.solutions
    }

    /// Puts a solution in the editor. The script that was there joins the other scripts.
    pub(crate) fn open_solution(&mut self, index: usize) {
        let Some(wanted) = self.solutions.get(index) else { return };
        let is_a_solution =
            |text: &String| self.solutions.iter().any(|solution| solution.text == *text);
        self.scripts.retain(|text| !is_a_solution(text));
        self.scripts.push(wanted.text.clone());
    }

    /// Records a pass that may earn every star.
    #[cfg(test)]
    pub(crate) fn record(&mut self, ticks: u64, text: &str) {
        self.record_pass(ticks, None, false, text);
    }

    /// Records a pass that lacks what the level's third star needs.
    #[cfg(test)]
    pub(crate) fn record_capped(&mut self, ticks: u64, text: &str) {
        self.record_pass(ticks, None, true, text);
    }

    /// Records a pass, as one with help if the game's solution has been shown. It `is_capped` if it
    /// lacks what the level's third star needs. Only a bot has `points`.
    pub(crate) fn record_pass(
        &mut self,
        ticks: u64,
        points: Option<u64>,
        is_capped: bool,
        text: &str,
    ) {
        let helped = self.solution_shown;
        let best = match (is_capped, helped) {
            (false, false) => &mut self.best,
            (false, true) => &mut self.best_with_help,
            (true, false) => &mut self.best_capped,
            (true, true) => &mut self.best_capped_with_help,
        };
        *best = fewer(*best, Some(ticks));
        let points = points.map(Reverse);
        self.keep(Solution { helped, is_capped, points, ticks, text: text.to_owned() });
    }

    /// Keeps a solution unless another is as good, and drops those that it beats.
    fn keep(&mut self, new: Solution) {
        if self.solutions.iter().any(|kept| kept.text == new.text || kept.is_as_good_as(&new)) {
            return;
        }
        self.solutions.retain(|kept| !new.is_as_good_as(kept));
        self.solutions.push(new);
        self.solutions.sort();
    }

    /// Returns the fewest ticks of any pass without help.
    pub(crate) fn fewest_ticks(&self) -> Option<u64> {
        fewer(self.best, self.best_capped)
    }

    /// Returns the highest mean score of any bot that passed without help.
    pub(crate) fn most_points(&self) -> Option<u64> {
        self.solutions.iter().filter(|solution| !solution.helped).filter_map(Solution::points).max()
    }

    /// Returns the smallest size of any script that passed without help.
    pub(crate) fn smallest_size(&self) -> Option<u64> {
        self.solutions.iter().filter(|solution| !solution.helped).map(Solution::size).min()
    }

    /// Forgets that the level was passed, because its author has changed it. The scripts that passed
    /// join the other saved scripts.
    pub(crate) fn forget_passes(&mut self) {
        for Solution { text, .. } in std::mem::take(&mut self.solutions) {
            if !self.scripts.contains(&text) {
                self.scripts.insert(0, text);
            }
        }
        self.best = None;
        self.best_with_help = None;
        self.best_capped = None;
        self.best_capped_with_help = None;
    }

    /// Whether it was passed, with or without help.
    pub(crate) fn is_solved(&self) -> bool {
        let bests = [self.best, self.best_with_help, self.best_capped, self.best_capped_with_help];
        bests.iter().any(Option::is_some)
    }

    /// Returns this record with all that `other` adds. The script in the editor stays there.
    fn joined_with(&self, other: &Self) -> Self {
        let is_new = |text: &&String| !self.scripts.contains(text);
        let scripts = other.scripts.iter().filter(is_new).chain(&self.scripts).cloned().collect();
        // With an empty base, all that either record holds counts as added, and nothing as removed.
        Self { scripts, ..Self::merge(&UNTOUCHED, other, self) }
    }

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut solutions = merge::list(&base.solutions, &ours.solutions, &theirs.solutions);
        solutions.sort();
        Self {
            scripts: merge::list(&base.scripts, &ours.scripts, &theirs.scripts),
            solutions,
            best: merged_best(base.best, ours.best, theirs.best),
            best_with_help: merged_best(
                base.best_with_help,
                ours.best_with_help,
                theirs.best_with_help,
            ),
            best_capped: merged_best(base.best_capped, ours.best_capped, theirs.best_capped),
            best_capped_with_help: merged_best(
                base.best_capped_with_help,
                ours.best_capped_with_help,
                theirs.best_capped_with_help,
            ),
            hints_opened: ours.hints_opened.max(theirs.hints_opened),
            solution_shown: ours.solution_shown || theirs.solution_shown,
        }
    }
}

/// Returns the better of two windows' results, unless this window has forgotten the one that both
/// started from.
fn merged_best(base: Option<u64>, ours: Option<u64>, theirs: Option<u64>) -> Option<u64> {
    if theirs == base { ours } else { fewer(ours, theirs) }
}

/// Returns the smaller count. A missing count loses to any other.
fn fewer(one: Option<u64>, other: Option<u64>) -> Option<u64> {
    one.into_iter().chain(other).min()
}

impl Document for Campaign {
    const NAME: &'static str = "campaign";
    const VERSION: u64 = 4;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut levels = theirs.levels.clone();
        for (id, record) in &ours.levels {
            levels.insert(id.clone(), LevelRecord::merge(base.level(id), record, theirs.level(id)));
        }
        let last_open = merge::value(&base.last_open, &ours.last_open, &theirs.last_open);
        Self { levels, last_open }
    }

    /// Counts the levels that gained anything.
    fn import(&mut self, other: &Self) -> usize {
        let mut count = 0;
        for (id, record) in &other.levels {
            let joined = self.level(id).joined_with(record);
            if joined != *self.level(id) {
                self.levels.insert(id.clone(), joined);
                count += 1;
            }
        }
        count
    }
}
