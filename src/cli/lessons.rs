//! `tilefarm lessons`: lists the lessons, or prints the captions of one.

use super::{Failure, output};
use crate::{
    files::{self, text::printable},
    language::Language,
    progress::ProgressToken,
    scene::{LESSONS, Lesson, Scene, Step, markup},
};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  tilefarm lessons
  tilefarm lessons turtle --lang ko
  tilefarm lessons turtle --source > mine.toml
  tilefarm lessons mine.toml";

// The arguments of `lessons`: which lesson to print, if any, and in what form.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Check this lesson, and print its captions with their figures and answers worked out
    #[arg(value_name = "ID|FILE.toml")]
    lesson: Option<PathBuf>,
    /// Print a built-in lesson's file, to start your own from
    #[arg(long, requires = "lesson")]
    source: bool,
    #[command(flatten)]
    language: LanguageArg,
}

// The `--lang` option, which several commands share.
#[derive(Debug, Default, clap::Args)]
pub(super) struct LanguageArg {
    /// The language [default: the system's]
    #[arg(long, value_name = "en|ko")]
    pub(super) lang: Option<Language>,
}

impl LanguageArg {
    pub(super) fn or_system_language(&self) -> Language {
        self.lang.unwrap_or_else(Language::of_system)
    }
}

fn built_in(id: &Path) -> Result<Lesson, Failure> {
    id.to_string_lossy().parse().map_err(|unknown| Failure::BadInput(format!("{unknown}")))
}

/// Opens a built-in lesson by its id, or a scene by its file.
pub(super) fn find(name: &Path) -> Result<Scene, Failure> {
    let is_file = || Scene::is_path(name) || files::is_standard_input(name) || name.exists();
    match built_in(name) {
        Err(_) if is_file() => Ok(Scene::open(name)?),
        lesson => Ok(lesson?.scene()?),
    }
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let language = args.language.or_system_language();
    match args.lesson {
        Some(id) if args.source => output::line(built_in(&id)?.toml.trim_end()),
        Some(name) => {
            let scene = find(&name)?;
            scene.prove_levels(&ProgressToken::default()).map_err(Failure::bad_input)?;
            scene.notes().iter().for_each(output::note);
            captions(&scene, language)
        }
        None => {
            let width = LESSONS.iter().map(|lesson| lesson.id.len()).max().unwrap_or_default();
            LESSONS.iter().try_for_each(|lesson| {
                let scene = lesson.scene()?;
                output::line(format_args!("{:width$}  {}", lesson.id, scene.title.get(language)))
            })
        }
    }
}

/// Prints the scene's title, and then a numbered line for each step, with any answer in brackets.
fn captions(scene: &Scene, language: Language) -> Result<(), Failure> {
    output::line(printable(scene.title.get(language)))?;
    let token = ProgressToken::default();
    for (index, step) in scene.steps.iter().enumerate() {
        let number = index + 1;
        let answer = scene.question(index, &token).and_then(|question| question.answer);
        let answer = answer.map(|answer| answer.say(language));
        if answer.as_deref() == Some("") {
            output::note(format_args!("step {number}: no answer to its question is right"));
        }
        let mut words = words_of(step, language);
        if let Some(answer) = answer {
            words += &format!(" [{answer}]");
        }
        let line = on_one_line(&words);
        output::line(format_args!("{number:2}. {line}"))?;
        if let Some(explanation) = &step.explanation {
            output::line(format_args!("    {}", on_one_line(&words_of(explanation, language))))?;
        }
    }
    Ok(())
}

/// Returns a step's heading and caption, with their figures worked out.
fn words_of(step: &Step, language: Language) -> String {
    let step = step.clone().with_level_words();
    let prepared = step.figures_only(&ProgressToken::default());
    let phrases = step.heading.iter().chain(&step.caption);
    Vec::from_iter(phrases.map(|it| markup::plain(&prepared.fill_in(it, language)))).join(": ")
}

fn on_one_line(text: &str) -> String {
    printable(&text.replace(['\n', '\u{a0}'], " "))
}
