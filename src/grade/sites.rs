//! How course sites write a student's name into the name of a file or a folder.

use crate::files::download::receipt_of;

/// A name that a course site has made.
#[derive(Debug, PartialEq)]
pub(super) struct SiteName<'a> {
    pub(super) student: &'a str,
    /// The start of the name, which no other student's has.
    pub(super) account: &'a str,
    /// Tells apart the times that the student has handed in, where the site keeps them all.
    pub(super) attempt: &'a str,
    /// What the student called the file. It is empty for a folder.
    pub(super) file: &'a str,
}

/// Reads a name that a course site has made, if it is one.
pub(super) fn site_name(name: &str) -> Option<SiteName<'_>> {
    moodle(name).or_else(|| blackboard(name)).or_else(|| canvas(name))
}

/// Reads Moodle's `NAME_ID_assignsubmission_KIND_FILE`.
pub(super) fn moodle(name: &str) -> Option<SiteName<'_>> {
    let (account, rest) = name.split_once("_assignsubmission_")?;
    let student = account.rsplit_once('_').filter(|(_, id)| is_id(id)).map_or(account, |it| it.0);
    let file = rest.split_once('_').map_or("", |(_, file)| file);
    Some(SiteName { student, account, attempt: "", file })
}

/// Reads Blackboard's `TASK_USER_attempt_TIME_FILE`, or its receipt `TASK_USER_attempt_TIME.txt`.
fn blackboard(name: &str) -> Option<SiteName<'_>> {
    let start = receipt_of(name).or(name.strip_suffix(".txt"))?;
    let (account, attempt) = start.split_once("_attempt_")?;
    let (_, student) = account.rsplit_once('_')?;
    let file = &name[start.len() + 1..];
    attempt.contains('-').then_some(SiteName { student, account, attempt, file })
}

/// Reads Canvas's `NAME_ID_NUMBER_FILE`, `NAME_ID_text.html` or `NAME_ID_link.html`. Work that
/// came late has `LATE_` before the id.
fn canvas(name: &str) -> Option<SiteName<'_>> {
    let (student, rest) = name.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let (account, rest) = rest.split_once('_')?;
    let file = match rest.split_once('_') {
        Some((number, file)) if is_id(number) => file,
        _ if ["text.html", "link.html"].contains(&rest) => rest,
        _ => return None,
    };
    // A teacher's `week_3_1_ann.py` has such numbers too, but short ones.
    let is_canvas = is_id(account) && account.len() > 1 && !student.is_empty();
    is_canvas.then_some(SiteName { student, account, attempt: "", file })
}

/// Splits off the ` (1)` that a second file of one name gets in a download.
pub(super) fn split_copy_number(stem: &str) -> (&str, &str) {
    match stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((name, number)) if is_id(number) => (name.trim_end(), number),
        _ => (stem, ""),
    }
}

/// Takes off the `-1` that Canvas adds to a file which is handed in again.
pub(super) fn without_revision(stem: &str) -> &str {
    stem.rsplit_once('-').filter(|(_, number)| is_id(number)).map_or(stem, |(name, _)| name)
}

fn is_id(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
