//! Shows students' code at work, with none of it going into the teacher's saves.

use super::{Basis, ClassTable, SCREEN, basis::series};
use crate::{
    game::{
        core::*,
        modes::trails::{PlayLevel, ScriptOnLoan},
        scene::SceneRequest,
    },
    grade::{Cell, Column, Mark},
    link::{Mode, Target},
    message::{Explain, Message, message, quote::excerpt},
    pack::{Case, FieldsFile, LevelFile, Pack, PackFile, PackLevel, TestFile},
    scene::{FarmSetup, Scene},
    script::Sorter,
};
use std::sync::Arc;

/// A race needs at least this many ticked scripts.
pub(super) const FEWEST_RACERS: usize = 2;

/// Returns the level that shows a cell's code, unless the cell has none.
pub(super) fn level_for(
    table: &ClassTable,
    row: usize,
    column: usize,
) -> Result<Option<PlayLevel>, Message> {
    let Some(student) = table.students().get(row) else { return Ok(None) };
    let Some(cell @ Cell { script: Some(script), .. }) = table.marking.best(student, column) else {
        return Ok(None);
    };
    let level = match (&table.marking.assignment.columns[column], &table.basis) {
        (Column::Level(level), _) => level.clone(),
        (_, Basis::Sort(extent)) => {
            let failing = cell.mark().and_then(Mark::counterexample).and_then(Case::field);
            let field = failing.map_or_else(|| series(*extent).field(0), |case| case.field.clone());
            sorting_level(field.to_string())?
        }
        _ => return Ok(None),
    };
    let loan = ScriptOnLoan {
        tag: SCREEN.0.into(),
        author: Some(excerpt(&student.name)),
        text: script.text.clone(),
        imports: script.imports.clone(),
        runs_at_once: true,
        has_passed: false,
    };
    let linked_as = Some(Target::Mode(Mode::Class));
    Ok(Some(PlayLevel { level, way_back: Some(SCREEN.into()), linked_as, loan: Some(loan) }))
}

/// Makes a level that asks only for one field to be sorted.
fn sorting_level(rows: String) -> Result<PackLevel, Message> {
    let test = TestFile {
        goal: Some("sort".into()),
        example: Some(rows),
        fields: Some(FieldsFile::Family("example".into())),
        ..TestFile::default()
    };
    let level = LevelFile {
        id: "sort".into(),
        title: Some(message!("class-plain-sort").into()),
        task: message!("class-sort-task").into(),
        test,
        ..LevelFile::default()
    };
    let file = PackFile {
        title: message!("tab-class").into(),
        levels: vec![level],
        ..PackFile::default()
    };
    Arc::new(Pack::read(message!("tab-class"), &file.to_toml()?)?).find_level("sort")
}

/// Returns the request that races the ticked students' scripts.
pub(super) fn race(table: &ClassTable, language: Language) -> Result<SceneRequest, Message> {
    let Basis::Sort(extent) = table.basis else { return Err(message!("class-tick-more")) };
    let mut lanes = Vec::new();
    for student in table.students().iter().filter(|student| table.is_ticked(student)) {
        let Some(script) = table.marking.best(student, 0).and_then(|cell| cell.script.as_ref())
        else {
            continue;
        };
        let program = script.compile(&format!("{}.py", excerpt(&student.name)));
        lanes.push(Sorter::Script(program.map_err(|error| error.as_warning().message())?));
    }
    if lanes.len() < FEWEST_RACERS {
        return Err(message!("class-tick-more"));
    }
    let scene = Scene::of(say!(language, "tab-race"), FarmSetup::new(series(extent), lanes));
    Ok(SceneRequest::ShowPicture(scene.into()))
}
