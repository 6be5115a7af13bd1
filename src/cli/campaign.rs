//! `tilefarm campaign`: lists, checks or prints the levels of the campaign or of a pack.

use super::{Failure, lessons::LanguageArg, output, table};
use crate::{
    files::{self, text::printable, toml::TomlFile},
    language::Language,
    message::message,
    pack::{CAMPAIGN_TOML, Case, EXAMPLE_PACK, LevelFile, Pack, PackFile, PackLevel, campaign},
    progress::ProgressToken,
};
use serde::Serialize;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

const EXAMPLES: &str = "\
Examples:
  tilefarm campaign
  tilefarm campaign bubble --lang ko
  tilefarm campaign two-weeks --source > unit.toml
  tilefarm campaign unit.toml
  tilefarm campaign unit.toml --for-students > students.toml";

/// The name that stands for the example pack, in place of a level's id.
const EXAMPLE_NAME: &str = "two-weeks";

// The arguments of `campaign`: which levels to print, and in what form.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A level of the campaign, a pack to check, or `two-weeks` for the example pack
    #[arg(value_name = "ID|PACK.toml")]
    levels: Option<PathBuf>,
    /// Print the levels as a pack's file, to start your own from
    #[arg(long, group = "form")]
    source: bool,
    /// Print the pack's file without its solutions
    #[arg(long, group = "form")]
    for_students: bool,
    /// Print an object for each level
    #[arg(long, group = "form")]
    json: bool,
    #[command(flatten)]
    language: LanguageArg,
}

/// The levels that `ID|PACK.toml` names.
pub(super) enum Chosen {
    Level(PackLevel),
    Pack(Arc<Pack>),
}

/// The object that `--json` prints for one level.
#[derive(Serialize)]
struct Report<'a> {
    id: &'a str,
    chapter: Option<&'a str>,
    kind: &'static str,
    title: &'a str,
    task: &'a str,
    starter: String,
    solution: Option<&'a str>,
}

impl Chosen {
    /// Finds a level of the campaign by its id, or a pack by its file. A pack is refused unless each
    /// of its solutions passes.
    pub(super) fn find(name: &Path) -> Result<Self, Failure> {
        let id = name.to_string_lossy();
        let is_file = TomlFile::is_path(name) || files::is_standard_input(name) || name.exists();
        let pack = match campaign().find_level(&id) {
            Ok(level) => return Ok(Self::Level(level)),
            Err(_) if id == EXAMPLE_NAME => Pack::read(EXAMPLE_NAME, EXAMPLE_PACK),
            Err(_) if is_file => Pack::open(name),
            Err(unknown) => Err(unknown),
        };
        let pack = pack.map_err(Failure::bad_input)?;
        let token = ProgressToken::default();
        let status = || (token.fraction(), "checking the pack".to_owned());
        output::with_progress(status, || pack.prove(&token)).map_err(Failure::bad_input)?;
        Ok(Self::Pack(pack.into()))
    }

    pub(super) fn levels(&self) -> Vec<PackLevel> {
        match self {
            Self::Level(level) => vec![level.clone()],
            Self::Pack(pack) => pack.levels().collect(),
        }
    }

    /// Returns a pack of just the chosen levels.
    fn file(&self) -> PackFile {
        match self {
            Self::Pack(pack) => pack.file(),
            Self::Level(level) => PackFile {
                title: level.file.title.clone().unwrap_or_default(),
                levels: vec![LevelFile { chapter: None, continues: None, ..level.file.clone() }],
                ..PackFile::default()
            },
        }
    }
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let language = args.language.or_system_language();
    let name = args.levels.as_deref();
    let chosen = name.map(Chosen::find).transpose()?.unwrap_or(Chosen::Pack(campaign().clone()));
    if args.source || args.for_students {
        let toml = match name {
            _ if args.for_students => for_students(&chosen)?,
            // The built-in files are printed as they are, with their comments.
            None => CAMPAIGN_TOML.to_owned(),
            Some(name) if name == EXAMPLE_NAME => EXAMPLE_PACK.to_owned(),
            Some(_) => chosen.file().to_toml().map_err(Failure::bad_input)?,
        };
        return output::line(toml.trim_end());
    }
    match &chosen {
        _ if args.json => {
            chosen.levels().iter().try_for_each(|level| output::json(&report(level, language)))
        }
        Chosen::Level(level) => describe(level, language),
        Chosen::Pack(pack) => list(pack, language),
    }
}

fn for_students(chosen: &Chosen) -> Result<String, Failure> {
    let mut file = chosen.file();
    for (written, level) in file.levels.iter_mut().zip(chosen.levels()) {
        let stripped = level.without_solution(&ProgressToken::default());
        let stripped = stripped.map_err(|flaw| Failure::bad_input(level.locate(flaw)))?;
        *written = LevelFile {
            chapter: written.chapter.take(),
            continues: written.continues.take(),
            ..stripped
        };
    }
    file.to_toml().map_err(Failure::bad_input)
}

fn report(level: &PackLevel, language: Language) -> Report<'_> {
    Report {
        id: level.id(),
        chapter: level.pack().chapter_of(level.index()).map(|chapter| chapter.file.id.as_str()),
        kind: kind_of(level),
        title: level.title(language),
        task: level.file.task.get(language),
        starter: level.starter(language),
        solution: level.file.solution.as_deref(),
    }
}

fn kind_of(level: &PackLevel) -> &'static str {
    if level.points_goal().is_some() {
        "player"
    } else if level.function().is_some() {
        "function"
    } else {
        "drone"
    }
}

/// Prints a line for each level: its id, its chapter, and its title or else its task.
fn list(pack: &Arc<Pack>, language: Language) -> Result<(), Failure> {
    let row = |level: PackLevel| {
        let chapter =
            pack.chapter_of(level.index()).map(|chapter| chapter.file.title.get(language));
        let words = level.file.title.as_ref().unwrap_or(&level.file.task).get(language);
        let cells = [Some(level.id()), chapter, Some(words.trim())];
        Vec::from_iter(cells.into_iter().flatten().map(|text| printable(&text.replace('\n', " "))))
    };
    output::line(table::of_words(&Vec::from_iter(pack.levels().map(row))))
}

/// Prints what a player can see of a level: its task, example, limits, par, hints and starter.
fn describe(level: &PackLevel, language: Language) -> Result<(), Failure> {
    output::line(format_args!("{}\n{}", level.title(language), level.file.task.get(language)))?;
    let has_obstacles = level.example_field().is_some_and(|case| !case.field.is_open());
    if (level.has_cacti() || has_obstacles)
        && let Some(rows) = &level.file.test.example
    {
        output::line(format_args!("\n{}", rows.trim_end()))?;
        if level.file.test.wraps == Some(false) {
            output::line("wraps = false")?;
        }
        if let Some(reach) = &level.file.test.reach {
            output::line(format_args!("reach = {}", printable(reach)))?;
        }
        if has_obstacles {
            output::line(message!("obstacles-legend").say(language))?;
        }
    }
    if level.has_other_fields() {
        output::line(message!("other-fields").say(language))?;
    }
    if let Some(id) = &level.file.continues {
        output::line(message!("continues-level", id).say(language))?;
    }
    if let Ok([Case::Call(case), ..]) = level.timed_cases(&ProgressToken::default()) {
        output::line(format_args!("\n{} == {}", case.call, case.expected))?;
    }
    if let Some((games, goal)) = level.file.test.games.zip(level.points_goal()) {
        let marks = goal.marks().map(|(stars, least)| format!(", {stars} ≥ {least}"));
        output::line(format_args!("\nmean score in {games} games{}", String::from_iter(marks)))?;
    }
    let limits = Vec::from_iter(
        level.file.test.limits.listed().map(|(key, most)| format!("{key} ≤ {most}")),
    );
    if !limits.is_empty() {
        output::line(limits.join(", "))?;
    }
    if let Some(par) = level.file.par {
        output::line(format_args!("ticks: ★★ ≤ {}, ★★★ ≤ {}", par.two, par.three))?;
    }
    output::line("")?;
    for (number, hint) in (1..).zip(&level.file.hints) {
        output::line(format_args!("{number}. {}", hint.get(language)))?;
    }
    output::line(format_args!("\n{}", level.starter(language).trim_end()))
}
