//! `tilefarm grade`: a class's drone scripts on the same fields.

use super::{
    Failure,
    field_args::{FieldArgs, GeneratedField},
    output, table,
};
use crate::{
    farm::Size,
    files::{
        self, csv,
        text::{LoadError, printable},
    },
    grade::{self, Class, Grade, Submission},
    message::Explain,
    progress::ProgressToken,
};
use serde::Serialize;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  tilefarm grade class/
  tilefarm grade class/ --size 12 --seed 1 --trials 50 --csv";

/// A counterexample is shown only up to this many cells, since more would not fit a line of the
/// table.
const MOST_CELLS_SHOWN: usize = 36;

// The arguments of `grade`: the scripts, and the fields that they are tried on.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A folder of scripts, or the scripts themselves
    #[arg(value_name = "FOLDER|SCRIPT.py", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    field: GeneratedField,
    /// How many fields, the edge cases included
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(default_value_t = grade::USUAL_TRIALS)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=super::MAX_TRIALS))]
    trials: u32,
    /// Print an object for each script
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a header, and a row for each script
    #[arg(long)]
    csv: bool,
}

/// The object that `--json` prints for one script.
#[derive(Serialize)]
struct Report<'a> {
    script: &'a str,
    sorted_trials: u32,
    trials: u32,
    mean_ticks: Option<f64>,
    error: Option<String>,
    counterexample: Option<Vec<&'a [Size]>>,
    counterexample_seed: Option<crate::Seed>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let submissions = submissions(&args.paths)?;
    let is_scripted = true;
    let series = FieldArgs { file: None, generated: args.field }.series(is_scripted)?;
    let token = ProgressToken::default();
    let grades = output::with_progress(
        || (token.fraction(), format!("grading {} scripts", submissions.len())),
        || grade::grade_all(&submissions, (&series, args.trials), &token),
    )
    .map_err(Failure::bad_input)?;
    if args.json {
        grades.iter().map(report).try_for_each(|report| output::json(&report))
    } else if args.csv {
        output::line(csv::table(&Grade::csv_rows(&grades)))
    } else {
        output::line(readable(&grades))
    }
}

/// Finds the scripts in `paths`. If that is a single folder, their names leave the folder out.
fn submissions(paths: &[PathBuf]) -> Result<Vec<Submission>, Failure> {
    let named_by_path = |path: PathBuf| Submission { name: path.display().to_string(), path };
    let mut all = Vec::new();
    for path in paths {
        if path.is_dir() {
            let Class { submissions, note } = Class::in_folder(path).map_err(Failure::bad_input)?;
            if let Some(note) = note {
                output::note(note);
            }
            let named = |it: Submission| if paths.len() == 1 { it } else { named_by_path(it.path) };
            all.extend(submissions.into_iter().map(named));
        } else if path.exists() {
            all.push(named_by_path(path.clone()));
        } else {
            return Err(Failure::bad_input(files::about(path, LoadError::Missing.message())));
        }
    }
    Ok(all)
}

fn report(grade: &Grade) -> Report<'_> {
    let case = grade.counterexample();
    Report {
        script: &grade.name,
        sorted_trials: grade.sorted_trials,
        trials: grade.trials,
        mean_ticks: grade.mean_ticks,
        error: grade.error(),
        counterexample: case.map(|case| case.field.rows().collect()),
        counterexample_seed: case.map(|case| case.seed),
    }
}

/// Writes the table for people. Problems are added after the layout, so that they stay
/// left-aligned.
fn readable(grades: &[Grade]) -> String {
    let figures = |grade: &Grade| {
        let mean = grade.mean_ticks.map_or("-".to_owned(), table::one_decimal);
        vec![grade.name.clone(), format!("{}/{}", grade.sorted_trials, grade.trials), mean]
    };
    let mut rows = vec![["script", "sorted", "mean ticks"].map(String::from).to_vec()];
    rows.extend(grades.iter().map(figures));
    let problems = [String::from("problem")].into_iter().chain(grades.iter().map(problem));
    let line = |(figures, problem): (&str, String)| {
        format!("{figures}  {}", printable(&problem)).trim_end().to_owned()
    };
    table::aligned(&rows).lines().zip(problems).map(line).collect::<Vec<_>>().join("\n")
}

/// Writes a script's problem and the field that shows it, or nothing if it has none.
fn problem(grade: &Grade) -> String {
    let Some(failure) = &grade.failure else { return String::new() };
    let reason = &failure.reason;
    match failure.case.as_ref().zip(grade.counterexample()) {
        None => reason.to_string(),
        Some((rows, case)) if case.field.extent().area() <= MOST_CELLS_SHOWN => {
            format!("on [{rows}] {reason}")
        }
        Some((_, case)) => format!("on a field of {} (see --json) {reason}", case.field.extent()),
    }
}
