//! From TOML to a [`Scene`], refusing each mistake with its line and what was expected.

mod allowance;
mod complaint;
mod farm;
#[cfg(test)]
mod tests;
mod tiles;
mod values;

use super::{
    Clock, FarmSetup, Moment, Scene, Step, Subject, figures,
    file::{Key, Loose, SceneFile, StepFile, VERSION, Versioned, place},
};
use crate::{
    files::{self, source, text},
    message::{Argument, Explain, Message, message},
    script::{Program, ScriptError, Sorter},
};
use allowance::Allowance;
use std::{collections::BTreeMap, path::Path};
use tiles::tiles;
use toml::Spanned;
use values::{Checked, Mistake, none_of, refuse, within};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct SceneError(Message);

impl Explain for SceneError {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

impl Scene {
    pub(crate) fn is_path(path: &Path) -> bool {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
    }

    pub(crate) fn open(path: &Path) -> Result<Self, SceneError> {
        let bytes = text::load_or_standard_input(path)
            .map_err(|cause| SceneError(files::about(path, cause.message())))?;
        Self::from_bytes(files::display_name(path), &bytes, Some(files::folder_of(path)))
    }

    /// Scripts that the scene names are looked for in `folder`.
    pub(crate) fn read(
        name: impl Into<Argument>,
        toml: &str,
        folder: Option<&Path>,
    ) -> Result<Self, SceneError> {
        Self::from_bytes(name, toml.as_bytes(), folder)
    }

    fn from_bytes(
        name: impl Into<Argument>,
        bytes: &[u8],
        folder: Option<&Path>,
    ) -> Result<Self, SceneError> {
        if bytes.len() > text::MAX_FILE_BYTES {
            let cause = text::LoadError::TooLarge.message();
            return Err(SceneError(message!("file-named", name, cause)));
        }
        let toml = with_plain_spaces(source::without_fence(&text::decode(bytes)));
        scene(&toml, folder).map_err(|Mistake(offset, cause)| {
            let (line, column) = text::place(&toml, offset);
            let cause =
                message!("file-place", line, column, cause = cause.map_texts(printable_lines));
            SceneError(message!("file-named", name, cause))
        })
    }
}

/// TOML has no non-breaking spaces outside its strings, but what is copied from a web page does.
/// A file that parses keeps them, since a caption may want one.
fn with_plain_spaces(toml: String) -> String {
    let is_copied = toml.contains('\u{a0}') && toml::de::DeTable::parse(&toml).is_err();
    if is_copied { toml.replace('\u{a0}', " ") } else { toml }
}

/// A script's error quotes its line, with a caret on another.
fn printable_lines(text: &str) -> String {
    let lines = text.split('\n').map(|line| text::printable(&line.replace('\t', "    ")));
    lines.collect::<Vec<_>>().join("\n")
}

fn scene(toml: &str, folder: Option<&Path>) -> Checked<Scene> {
    if let Some(offset) = source::first_undecoded(toml) {
        return Err(Mistake(offset, message!("file-encoding")));
    }
    let Versioned { version } = toml::from_str(toml)?;
    if *version.get_ref() != VERSION {
        return Err(refuse(&version, message!("scene-version", version = VERSION)));
    }
    let file: SceneFile = toml::from_str(toml)?;
    let mut reader = Reader { scripts: BTreeMap::new(), folder, allowance: Allowance::default() };
    for (name, code) in &file.scripts {
        reader.add_script(name, code, Program::from_text(name, code.get_ref(), folder))?;
    }
    let (mut steps, mut before, mut reached) = (Vec::new(), StepFile::default(), Moment::Start);
    for written in file.step {
        let (start, mut keys) = (written.span().start, written.into_inner());
        let is_card = keys.heading.is_some() && !keys.starts_afresh() && !keys.directs();
        let from = if keys.starts_afresh() { Moment::Start } else { reached };
        if keys.subjects().is_empty() && !is_card {
            keys = keys.continuing(before.clone());
        }
        reader.allowance.spend(keys.bytes_handed_on(), start)?;
        reader.open_script_files(&keys)?;
        let step = reader.step(&keys, start, from)?;
        if step.subject.is_some() {
            (before, reached) = (keys, step.to);
        }
        steps.push(step);
    }
    if steps.is_empty() {
        return Err(Mistake(toml.trim_end().len(), message!("scene-no-steps")));
    }
    Ok(Scene { title: file.title, steps })
}

struct Reader<'a> {
    scripts: BTreeMap<String, Program>,
    folder: Option<&'a Path>,
    allowance: Allowance,
}

impl Reader<'_> {
    /// Each is compiled once, however many steps name it.
    fn open_script_files(&mut self, keys: &StepFile) -> Checked<()> {
        let Some(folder) = self.folder else { return Ok(()) };
        for written in keys.strategies.iter().flat_map(Spanned::get_ref) {
            let name = written.get_ref();
            if Sorter::is_script_path(Path::new(name)) && !self.scripts.contains_key(name) {
                self.add_script(name, written, Program::open(&folder.join(name)))?;
            }
        }
        Ok(())
    }

    /// A refusal is placed at `written`.
    fn add_script(
        &mut self,
        name: &str,
        written: &Spanned<String>,
        compiled: Result<Program, ScriptError>,
    ) -> Checked<()> {
        let program = compiled.map_err(|error| refuse(written, error.message()))?;
        self.allowance.spend_on(&program, written.span().start)?;
        self.scripts.insert(name.to_owned(), program);
        Ok(())
    }

    fn step(&self, keys: &StepFile, start: usize, from: Moment) -> Checked<Step> {
        let subject = match keys.subjects()[..] {
            [_, second, ..] => {
                return Err(Mistake(second, message!("scene-two-subjects")));
            }
            [_] if keys.field.is_some() || keys.size.is_some() => {
                Some(Subject::Farm(self.farm(keys)?))
            }
            [_] => Some(Subject::Tiles(tiles(keys)?)),
            [] if keys.starts_afresh()
                || keys.directs()
                || keys
                    .heading
                    .as_ref()
                    .or(keys.caption.as_ref())
                    .or(keys.question.as_ref())
                    .is_none() =>
            {
                return Err(Mistake(start, message!("scene-no-subject")));
            }
            [] => None,
        };
        if keys.caption.is_some() {
            none_of(&[place(&keys.question)], message!("scene-caption-and-question"))?;
        }
        let caption = keys.caption.as_ref().or(keys.question.as_ref());
        for words in caption.into_iter().chain(&keys.heading) {
            words.get_ref().figures().try_for_each(|name| {
                figures::check(name, subject.as_ref()).map_err(|cause| refuse(words, cause))
            })?;
        }
        let from = moment(&keys.from, from, subject.as_ref())?.unwrap_or(from);
        let to = moment(&keys.to, from, subject.as_ref())?.unwrap_or(if keys.question.is_some() {
            from
        } else {
            Moment::End
        });
        Ok(Step {
            heading: keys.heading.clone().map(Spanned::into_inner),
            caption: caption.cloned().map(Spanned::into_inner),
            asks: keys.question.is_some(),
            speed: within(&keys.speed, 0.1..=1_000_000.0)?,
            hold: within(&keys.hold, 0.0..=600.0)?,
            subject,
            from,
            to,
        })
    }
}

fn moment(key: &Key<Loose>, here: Moment, subject: Option<&Subject>) -> Checked<Option<Moment>> {
    let Some(value) = key else { return Ok(None) };
    let has_passes = matches!(subject, Some(Subject::Farm(FarmSetup { sorters, clock: Clock::Ticks, .. })) if matches!(sorters[0], Sorter::BuiltIn(_)));
    let text = value.get_ref().text().to_lowercase();
    let moment = match text.trim() {
        "start" => Some(Moment::Start),
        "here" => Some(here),
        "end" => Some(Moment::End),
        "rows" if has_passes => Some(Moment::Rows),
        other => match other.strip_prefix("pass ") {
            Some(pass) => pass.trim().parse().ok().filter(|_| has_passes).map(Moment::Pass),
            None => other.parse().ok().map(Moment::After),
        },
    };
    let passes = if has_passes { "\"rows\", \"pass 1\", " } else { "" };
    moment.map(Some).ok_or_else(|| refuse(value, message!("scene-moment", passes)))
}
