//! From a [`Scene`] to TOML that reads back the same.

use super::{
    Clock, FarmSetup, FarmView, Moment, Scene, Slides, Step, Subject, TileSetup, TileStart,
    TileView,
    file::{Key, Loose, SceneFile, StepFile, VERSION},
};
use crate::{
    Seed,
    farm::planner::Effort,
    farm::{Preset, trials::Source},
    files::text,
    message::{Message, message},
    script::Sorter,
    tiles::{Tile, solver::SequenceTable},
};
use std::collections::BTreeMap;
use toml::Spanned;

fn key<T>(value: impl Into<Option<T>>) -> Key<T> {
    value.into().map(|value| Spanned::new(0..0, value))
}

/// What is usual is left out, so that the file stays short enough to edit.
fn unless<T: PartialEq>(usual: T, value: T) -> Option<T> {
    Some(value).filter(|value| *value != usual)
}

fn seed(seed: Seed) -> Key<Loose> {
    key(i64::try_from(seed.0).map_or_else(|_| Loose::Text(seed.to_string()), Loose::Number))
}

impl Scene {
    pub(crate) fn to_toml(&self) -> Result<String, Message> {
        if let Some(name) = self.steps.iter().find_map(unsaved_script) {
            return Err(message!("scene-unsaved-script", name));
        }
        let mut scripts = BTreeMap::new();
        let step =
            self.steps.iter().map(|step| Spanned::new(0..0, written(step, &mut scripts))).collect();
        toml::to_string(&SceneFile { version: VERSION, title: self.title.clone(), step, scripts })
            .map_err(|error| message!("toml-other", original = error.to_string()))
    }
}

fn unsaved_script(step: &Step) -> Option<&str> {
    let Some(Subject::Farm(setup)) = &step.subject else { return None };
    let is_unsaved = |sorter: &&Sorter| match sorter {
        Sorter::Script(program) if let [main, _, ..] = program.sources() => {
            !text::load(main.name.as_ref()).is_ok_and(|bytes| text::decode(&bytes) == main.text)
        }
        _ => false,
    };
    setup.sorters.iter().find(is_unsaved).map(Sorter::short_name)
}

fn written(step: &Step, scripts: &mut BTreeMap<String, Spanned<String>>) -> StepFile {
    let subject = match &step.subject {
        Some(Subject::Tiles(setup)) => tiles(setup),
        Some(Subject::Farm(setup)) => farm(setup, scripts),
        None => StepFile::default(),
    };
    let (usual_end, plays) =
        (if step.asks { step.from } else { Moment::End }, step.subject.is_some());
    StepFile {
        heading: key(step.heading.clone()),
        caption: key(step.caption.clone().filter(|_| !step.asks)),
        question: key(step.caption.clone().filter(|_| step.asks)),
        from: key(unless(Moment::Start, step.from).filter(|_| plays).map(moment)),
        to: key(unless(usual_end, step.to).filter(|_| plays).map(moment)),
        speed: key(step.speed),
        hold: key(step.hold),
        ..subject
    }
}

fn moment(moment: Moment) -> Loose {
    match moment {
        Moment::After(count) => Loose::Number(count.into()),
        Moment::Pass(pass) => Loose::Text(format!("pass {pass}")),
        Moment::Start => Loose::Text("start".into()),
        Moment::Rows => Loose::Text("rows".into()),
        Moment::End => Loose::Text("end".into()),
    }
}

fn tiles(setup: &TileSetup) -> StepFile {
    let start = match &setup.start {
        TileStart::Board(board) => {
            StepFile { board: key(board.to_string()), ..StepFile::default() }
        }
        TileStart::Line(board) => StepFile {
            line: key(super::figures::top_row(board, Tile::value)),
            ..StepFile::default()
        },
        &TileStart::Classic(side, of_game) => StepFile {
            classic: key(Loose::Number(side.get().into())),
            seed: seed(of_game),
            ..StepFile::default()
        },
    };
    let slides = match &setup.slides {
        Slides::These(slides) => {
            slides.iter().map(|slide| slide.name()).collect::<Vec<_>>().join(" ")
        }
        Slides::Best => "best".into(),
        Slides::Greedy => "greedy".into(),
    };
    StepFile {
        slides: key(unless(String::new(), slides)),
        moves: key(unless(SequenceTable::MOVES, setup.moves)),
        show: key(unless(TileView::Board, setup.view).map(|view| view.name().to_owned())),
        ..start
    }
}

fn farm(setup: &FarmSetup, scripts: &mut BTreeMap<String, Spanned<String>>) -> StepFile {
    let field = match &setup.series.source {
        Source::Given(field) => StepFile { field: key(field.to_string()), ..StepFile::default() },
        &Source::Preset(preset, extent) => StepFile {
            size: key(Loose::Text(format!("{}x{}", extent.width(), extent.height()))),
            preset: key(unless(Preset::Random, preset).map(|preset| preset.name().to_owned())),
            ..StepFile::default()
        },
    };
    let name = |sorter: &Sorter| match sorter {
        // A script with imports needs its folder, so only its path is kept.
        Sorter::Script(program) if program.sources().len() > 1 => {
            let path = &program.sources()[0].name;
            std::path::absolute(path)
                .map_or_else(|_| path.clone(), |path| path.display().to_string())
        }
        Sorter::Script(program) => embed(sorter.short_name(), &program.sources()[0].text, scripts),
        Sorter::BuiltIn(_) | Sorter::Planner(_) => sorter.name().into(),
    };
    StepFile {
        seed: seed(setup.series.seed),
        strategies: key(setup
            .sorters
            .iter()
            .map(name)
            .map(|name| Spanned::new(0..0, name))
            .collect::<Vec<_>>()),
        effort: key(setup
            .effort()
            .and_then(|effort| unless(Effort::default(), effort))
            .map(Effort::get)),
        rules: key(setup.rules.map(|rules| rules.name().to_owned())),
        clock: key(unless(Clock::Ticks, setup.clock)),
        trials: key(unless(FarmSetup::USUAL_TRIALS, setup.trials)),
        show: key(unless(FarmView::Field, setup.view).map(|view| view.name().to_owned())),
        follow: key(setup.follow),
        harvest: key(unless(false, setup.harvest)),
        ..field
    }
}

/// Adds a script to `scripts`, and returns its key. If other code has the name, the key is that of
/// a numbered folder, which lanes and captions leave out.
fn embed(name: &str, code: &str, scripts: &mut BTreeMap<String, Spanned<String>>) -> String {
    let (mut key, mut number) = (name.to_owned(), 1);
    while scripts.get(&key).is_some_and(|other| other.get_ref() != code) {
        number += 1;
        key = format!("{number}/{name}");
    }
    scripts.insert(key.clone(), Spanned::new(0..0, code.to_owned()));
    key
}
