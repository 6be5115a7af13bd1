//! Finds the work in each kind of file that students send.

use crate::{
    files::{
        download::{self, has_ending},
        source::without_fence,
        text::MAX_FILE_BYTES,
    },
    hand_in::HandIn,
    link::Link,
    message::{Message, message},
    sending,
    store::Bundle,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// How large any file but a script may be. Saves are large, and so is a notebook with pictures.
pub(super) const MOST_BYTES: u64 = 64 << 20;
const PAGES: [&str; 2] = ["html", "htm"];
/// The endings of the files that may hold work, besides scripts and pages. `web/src/files.js` lists
/// them all too.
const OTHER_ENDINGS: [&str; 5] = ["txt", "url", "ipynb", HandIn::EXTENSION, Bundle::EXTENSION];

/// What one file holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Work {
    Script(String),
    /// A hand-in, exported saves, or each link in a text. There is at least one.
    HandIns(#[serde(with = "sending::shared")] Vec<Result<Arc<HandIn>, Message>>),
}

/// The part of a Jupyter notebook that holds its code.
#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
}

/// One cell of a [`Notebook`].
#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    /// Either a text, or a list of its lines.
    #[serde(default)]
    source: serde_json::Value,
}

impl Work {
    /// Reads the hand-ins in a text, if it is a hand-in's file or has links to any.
    pub(crate) fn hand_ins_in(text: &str) -> Option<Self> {
        if HandIn::is_meant_by(text) {
            return Some(Self::HandIns(vec![HandIn::read(text).map(Arc::new)]));
        }
        let hand_ins = Link::hand_ins_in(text);
        (!hand_ins.is_empty()).then_some(Self::HandIns(hand_ins))
    }

    /// Returns the hand-ins that could be read.
    pub(crate) fn hand_ins(&self) -> impl Iterator<Item = &Arc<HandIn>> {
        let all = if let Self::HandIns(all) = self { &all[..] } else { &[] };
        all.iter().flatten()
    }

    fn of_hand_in(hand_in: HandIn) -> Self {
        Self::HandIns(vec![Ok(Arc::new(hand_in))])
    }

    /// Reads a text that may hold links, code or only words.
    fn in_text(text: &str) -> Option<Self> {
        Self::hand_ins_in(text).or_else(|| looks_like_code(text).then(|| Self::Script(text.into())))
    }

    /// Reads what a student typed into a course site. A page may show a link cut short, or broken
    /// up by tags, and have it whole elsewhere. So a damaged link counts only if none is whole.
    fn in_page(html: &str) -> Option<Self> {
        let words = without_tags(html);
        let mut links = Link::hand_ins_in(&format!("{html}\n\n{words}"));
        if links.iter().any(Result::is_ok) {
            links.retain(Result::is_ok);
        } else {
            links.truncate(1);
        }
        if links.is_empty() { Self::in_text(&words) } else { Some(Self::HandIns(links)) }
    }
}

impl download::Work for Work {
    fn most_bytes(name: &str) -> Option<u64> {
        if has_ending(name, &["py"]) {
            return Some(MAX_FILE_BYTES as u64);
        }
        (has_ending(name, &PAGES) || has_ending(name, &OTHER_ENDINGS)).then_some(MOST_BYTES)
    }

    fn from_text(name: &str, text: String) -> Result<Option<Self>, Message> {
        Ok(if has_ending(name, &["py"]) || name.to_lowercase().ends_with(".py.txt") {
            Some(Self::Script(text))
        } else if HandIn::is_meant_by(&text) {
            Some(Self::of_hand_in(HandIn::read(&text)?))
        } else if has_ending(name, &[HandIn::EXTENSION]) {
            Some(Self::hand_ins_in(&text).ok_or_else(|| message!("hand-in-damaged"))?)
        } else if has_ending(name, &[Bundle::EXTENSION]) {
            Some(Self::of_hand_in(HandIn::of_saves(&Bundle::from_text(&text)?)))
        } else if has_ending(name, &["ipynb"]) {
            Some(Self::Script(code_of_notebook(&text)?))
        } else if has_ending(name, &PAGES) {
            Self::in_page(&text)
        } else {
            Self::in_text(&text)
        })
    }

    fn unpacked_bytes(&self) -> usize {
        self.hand_ins().map(|hand_in| hand_in.bytes()).sum()
    }
}

/// Joins a notebook's cells of code. A line that is a command to the notebook becomes a comment.
fn code_of_notebook(json: &str) -> Result<String, Message> {
    let notebook: Notebook =
        serde_json::from_str(json).map_err(|_| message!("grade-bad-notebook"))?;
    let mut code = String::new();
    for cell in notebook.cells.iter().filter(|cell| cell.cell_type == "code") {
        let source: String = match cell.source.as_array() {
            Some(lines) => lines.iter().filter_map(|line| line.as_str()).collect(),
            None => cell.source.as_str().unwrap_or_default().into(),
        };
        for line in source.lines() {
            let mark = if line.starts_with(['%', '!']) { "# " } else { "" };
            code += &format!("{mark}{line}\n");
        }
    }
    if code.trim().is_empty() { Err(message!("download-empty")) } else { Ok(code) }
}

/// Whether a text begins as code does, and has a line that is a call or a definition. A report
/// that only quotes some code begins with a sentence.
fn looks_like_code(text: &str) -> bool {
    const OPENINGS: [&str; 6] = ["def ", "for ", "while ", "if ", "import ", "from "];
    let is_name = |word: &str| {
        !word.is_empty()
            && word.chars().all(|letter| letter.is_alphanumeric() || "_.".contains(letter))
    };
    let is_call = |line: &str| line.split_once('(').is_some_and(|(name, _)| is_name(name));
    let is_assignment = |line: &str| {
        line.split_once('=').is_some_and(|(names, _)| names.split(',').all(|it| is_name(it.trim())))
    };
    let has_opening = |line: &str| OPENINGS.iter().any(|opening| line.starts_with(opening));
    let is_code = |line: &str| has_opening(line) || is_call(line) || is_assignment(line);
    let text = without_fence(text);
    let lines = text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#'));
    let lines = Vec::from_iter(lines);
    let Some(first) = lines.first() else { return false };
    let begins_as_code = is_code(first) || first.starts_with(['"', '\'']);
    let is_mostly_code = 2 * lines.iter().filter(|line| is_code(line)).count() > lines.len();
    (begins_as_code || is_mostly_code)
        && lines.iter().any(|line| is_code(line) && line.contains('('))
}

/// Returns the words of a page, with a line for each paragraph. Its title and headings are the
/// course site's own, and are left out.
fn without_tags(html: &str) -> String {
    const ENTITIES: [(&str, &str); 8] = [
        ("&nbsp;", " "),
        ("\u{a0}", " "),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&#039;", "'"),
        ("&amp;", "&"),
    ];
    let mut pieces = html.split('<');
    let mut words = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        let name = tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/');
        match name.to_lowercase().as_str() {
            "title" | "h1" | "style" | "script" => continue,
            "br" | "/p" | "/div" | "/li" => words.push('\n'),
            _ => {}
        }
        words += after;
    }
    ENTITIES.iter().fold(words, |words, (entity, letter)| words.replace(entity, letter))
}
