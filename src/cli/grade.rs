//! `tilefarm grade`: a class's work, on levels or on the same fields to sort.

use super::{
    Failure,
    campaign::Chosen,
    field_args::{FieldArgs, GeneratedField},
    output, table,
};
use crate::{
    files::{
        self, csv,
        text::{self, LoadError, printable},
    },
    grade::{self, Assignment, Class, Marking, Report},
    message::Explain,
    pack::{Case, Pack},
    progress::ProgressToken,
    scene::{Lesson, Scene},
};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  tilefarm grade class/
  tilefarm grade class/ --size 12 --seed 1 --trials 50 --csv
  tilefarm grade class/ --level two-weeks";

/// A counterexample is shown only up to this many cells, since more would not fit a line of the
/// table.
const MOST_CELLS_SHOWN: usize = 36;
/// The note names this many of the files that were left out.
const MOST_FILES_NAMED: usize = 20;

// The arguments of `grade`: the work, and the levels or fields that it is tried on.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Folders, zips, scripts, hand-ins or exported saves
    #[arg(value_name = "FOLDER|FILE", required = true)]
    paths: Vec<PathBuf>,
    /// Mark against a level of the campaign, a pack or a lesson [default: a plain sort]
    #[arg(long, value_name = "ID|PACK.toml", conflicts_with_all = ["size", "preset", "trials"])]
    level: Option<PathBuf>,
    #[command(flatten)]
    field: GeneratedField,
    /// How many fields, the edge cases included
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(default_value_t = grade::USUAL_TRIALS)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=super::MAX_TRIALS))]
    trials: u32,
    /// Print an object for each piece of work and level
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a header, and a row for each piece of work and level
    #[arg(long)]
    csv: bool,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let class = read_class(&args.paths)?;
    let token = ProgressToken::default();
    let assignment = match &args.level {
        Some(name) => {
            if args.field.seed.is_some() {
                output::note("--seed changes nothing, since a level has fields of its own");
            }
            named_assignment(name)?
        }
        None => usual_assignment(&class, args.field, args.trials)?,
    };
    let marking = Marking::new(&class, assignment.into(), None);
    note_left_out(&marking.roster.left_out);
    let count = marking.roster.pieces.len();
    let status = || (token.fraction(), format!("marking {count} pieces of work"));
    output::with_progress(status, || marking.run(&token));

    let reports = marking.reports();
    if args.json {
        reports.iter().try_for_each(output::json)
    } else if args.csv {
        output::line(csv::table(&Report::csv_rows(&reports)))
    } else {
        output::line(readable(&reports))
    }
}

/// Reads all of `paths`. If that is a single folder or zip, the files' names leave it out.
fn read_class(paths: &[PathBuf]) -> Result<Class, Failure> {
    let refusal = |path, cause| Failure::bad_input(files::about(path, cause));
    if let Some(missing) = paths.iter().find(|path| !path.exists()) {
        return Err(refusal(missing, LoadError::Missing.message()));
    }
    if let [path] = paths
        && Class::is_download(path)
    {
        return Class::read(path).map_err(|cause| refusal(path, cause));
    }
    let mut class = Class::default();
    for path in paths {
        class.add(&Class::read_or_list(path).shown_from(path));
    }
    Ok(class)
}

/// Finds what `--level` names. A level of the campaign comes before a lesson of the same id.
fn named_assignment(name: &Path) -> Result<Assignment, Failure> {
    let of_lesson = |lesson: Scene| {
        let assignment = Assignment::of_lesson(&lesson, &ProgressToken::default());
        if assignment.columns.is_empty() {
            let name = files::display_name(name);
            return Err(Failure::BadInput(format!(
                "{name}: this lesson has no question or level to mark"
            )));
        }
        Ok(assignment)
    };
    // Only a plain file is looked into first, since a pipe can be read only once.
    let is_lesson = |toml: String| toml.contains("[[step]]") && !Pack::is_meant_by(&toml);
    if name.is_file() && text::load(name).is_ok_and(|bytes| is_lesson(text::decode(&bytes))) {
        return of_lesson(Scene::open(name)?);
    }
    match (Chosen::find(name), name.to_string_lossy().parse::<Lesson>()) {
        (Ok(chosen), _) => Ok(Assignment::of_levels(chosen.levels())),
        (Err(_), Ok(lesson)) => of_lesson(lesson.scene()?),
        (Err(failure), Err(_)) => Err(failure),
    }
}

/// Returns a plain sort for the bare scripts, and what is built in for the hand-ins.
fn usual_assignment(
    class: &Class,
    field: GeneratedField,
    trials: u32,
) -> Result<Assignment, Failure> {
    let has_hand_ins = class.hand_ins().next().is_some();
    let mut assignment = Assignment::default();
    if class.has_scripts() || !has_hand_ins {
        let is_scripted = true;
        let series = FieldArgs { file: None, generated: field }.series(is_scripted)?;
        assignment = Assignment::of_sort(&series, trials).map_err(Failure::bad_input)?;
    }
    Ok(if has_hand_ins {
        assignment.with_built_in(class, &ProgressToken::default())
    } else {
        assignment
    })
}

fn note_left_out(names: &[String]) {
    if names.is_empty() {
        return;
    }
    let named = printable(&names[..names.len().min(MOST_FILES_NAMED)].join(", "));
    let more = match names.len().saturating_sub(MOST_FILES_NAMED) {
        0 => String::new(),
        count => format!(", and {count} more"),
    };
    output::note(format_args!("left out, as they come with a student's work: {named}{more}"));
}

/// Writes the table for people. Problems are added after the layout, so that they stay
/// left-aligned.
fn readable(reports: &[Report]) -> String {
    let figures = if reports.iter().all(|report| report.level.is_none()) {
        let header = ["script", "sorted", "mean ticks"].map(String::from).to_vec();
        table::aligned(&Vec::from_iter([header].into_iter().chain(reports.iter().map(sort_cells))))
    } else {
        let header =
            ["student", "script", "level", "result", "ticks", "size"].map(String::from).to_vec();
        table::after_names(
            &Vec::from_iter([header].into_iter().chain(reports.iter().map(level_cells))),
            4,
        )
    };
    let problems = [String::from("problem")].into_iter().chain(reports.iter().map(problem));
    let line = |(figures, problem): (&str, String)| {
        format!("{figures}  {}", printable(&problem)).trim_end().to_owned()
    };
    figures.lines().zip(problems).map(line).collect::<Vec<_>>().join("\n")
}

fn sort_cells(report: &Report) -> Vec<String> {
    let sort = report.sort.as_ref();
    let sorted = sort.map(|sort| format!("{}/{}", sort.sorted_trials, sort.trials));
    let mean = sort.and_then(|sort| sort.mean_ticks).map(table::one_decimal);
    vec![report.script.clone(), or_dash(sorted), or_dash(mean)]
}

fn level_cells(report: &Report) -> Vec<String> {
    let Some(fields) = &report.level else { return Vec::new() };
    let result = match &report.sort {
        Some(sort) => format!("sorted {}/{}", sort.sorted_trials, sort.trials),
        None if fields.passed => format!("passed {}", "*".repeat(fields.stars.into())),
        None => "failed".to_owned(),
    };
    vec![
        fields.student.clone(),
        report.script.clone(),
        or_dash(fields.title.as_ref().or(fields.level.as_ref())),
        result,
        or_dash(fields.ticks),
        or_dash(fields.size),
    ]
}

fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or("-".to_owned(), |figure| figure.to_string())
}

/// Writes a piece's problem and the field that shows it, or nothing if it has none.
fn problem(report: &Report) -> String {
    let Some(reason) = report.mark.reason() else {
        let is_helped = report.level.as_ref().is_some_and(|fields| fields.solution_shown);
        let points = report.mark.points().map(|points| format!("{points} points"));
        let help = is_helped.then(|| "the solution had been shown".to_owned());
        return Vec::from_iter(points.into_iter().chain(help)).join("; ");
    };
    match report.mark.counterexample() {
        None => reason.to_string(),
        Some(Case::Field(case)) if case.field.extent().area() > MOST_CELLS_SHOWN => {
            format!("starting from a field of {} (see --json): {reason}", case.field.extent())
        }
        Some(rows @ Case::Field(_)) => format!("starting from [{rows}]: {reason}"),
        // The reason for a wrong answer names the call itself.
        Some(call) if reason.to_string().contains(&call.excerpt()) => reason.to_string(),
        Some(call) => format!("on {} {reason}", call.excerpt()),
    }
}
