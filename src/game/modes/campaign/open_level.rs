//! The level that is being played: its script, its verdict, and where its results are kept.

use super::judging::Judged;
use crate::{
    farm::{
        Cell, Strategy,
        trials::{Series, Source},
    },
    game::{core::*, draw::Stars, farm::*, modes::trails::PlayLevel},
    message::Message,
    pack::{Case, FieldCase, PackLevel, Verdict, clicks},
    progress::ProgressToken,
    scene::{FarmSetup, FarmView},
    script::{Example, Program, ScriptError, Sorter, code_size},
    store::{Campaign, LevelRecord},
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The level on screen. It is on the screen's session.
#[derive(Component)]
pub struct OpenLevel {
    pub level: PackLevel,
    pub text: String,
    /// The files that the script may import. Only a script on loan has any.
    imports: BTreeMap<String, String>,
    /// The compiled `text`, or its mistake.
    pub(super) program: Result<Program, ScriptError>,
    /// The size of `text`, as the level's limit counts it.
    pub(super) size: u64,
    /// What stands in for the saves while a script on loan is open.
    unsaved_record: Option<LevelRecord>,
    /// Where Back leads, if another mode opened the level.
    pub(super) way_back: Option<AnyRequest>,
    /// The work that makes `preview`.
    pub(super) previewing: Option<Job<Result<Preview, Message>>>,
    pub(super) preview: Preview,
    /// The judge at work on the script.
    pub(super) judging: Option<Job<Judged>>,
    /// The judge's verdict on the run that is on screen.
    pub verdict: Option<Verdict>,
    /// The case that is on screen. A function's level has none until its preview is ready.
    pub(super) shown_case: Option<Case>,
    /// Whether that run ended its chapter, with no level of it left unsolved.
    pub(super) completes_chapter: bool,
    /// Where the player last had the cursor, or where a click has just added a line.
    pub(super) cursor: Option<usize>,
    /// The stars to show until a pass has played to its end, if it has not.
    pub(super) stars_before_pass: Option<Stars>,
    /// Whether the card for a pass is on screen, in place of the task.
    pub(super) shows_pass: bool,
    /// The index of the hint on screen.
    pub(super) hint: Option<usize>,
    /// Set when a run starts. The editor then lets go of the keyboard, and clears this.
    pub(super) gives_up_keyboard: bool,
}

/// What can be known of a level only by running code, and so is worked out in the background.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Preview {
    pub(super) example: Option<Case>,
    /// Whether a function's lists are lines and boards of 2048.
    pub(super) shows_tiles: bool,
    /// The ticks that built-in strategies take, for the chart on the result card.
    pub(super) rivals: Vec<(Strategy, u64)>,
    /// The ticks that example scripts take, for the same chart.
    pub(super) rival_examples: Vec<(Example, u64)>,
}

/// Asks for a level's [`Preview`].
#[derive(Serialize, Deserialize)]
struct MakePreview(PackLevel);

impl Task for MakePreview {
    type Output = Result<Preview, Message>;

    fn run(self, token: &ProgressToken) -> Self::Output {
        Preview::of(&self.0, token)
    }
}

impl Preview {
    pub(super) fn of(level: &PackLevel, token: &ProgressToken) -> Result<Self, Message> {
        let cases = level.timed_cases(token).map_err(|flaw| level.blame_pack(flaw))?;
        Ok(Self {
            example: cases.first().cloned(),
            shows_tiles: super::tile_rows::are_tiles(cases),
            rivals: level.rivals_met(),
            rival_examples: level.rival_examples(token),
        })
    }
}

impl OpenLevel {
    pub(super) fn new(play: &PlayLevel, progress: &Campaign, language: Language) -> Self {
        let level = play.level.clone();
        let text = match &play.loan {
            Some(loan) => loan.text.clone(),
            None => progress
                .level(&level.key())
                .script()
                .map_or_else(|| starter(&level, progress, language), str::to_owned),
        };
        let imports = play.loan.as_ref().map(|loan| loan.imports.clone()).unwrap_or_default();
        Self {
            program: compile(&level, &text, &imports),
            size: code_size(&text),
            text,
            imports,
            unsaved_record: play.loan.as_ref().map(|_| LevelRecord::default()),
            way_back: play.way_back.clone(),
            previewing: Some(Job::start(MakePreview(level.clone()))),
            preview: Preview::default(),
            judging: None,
            verdict: None,
            shown_case: level.example_field().map(Case::Field),
            completes_chapter: false,
            cursor: None,
            stars_before_pass: None,
            shows_pass: false,
            hint: None,
            gives_up_keyboard: false,
            level,
        }
    }

    pub(super) fn is_on_loan(&self) -> bool {
        self.unsaved_record.is_some()
    }

    /// Returns what has been written and achieved in this level.
    pub(super) fn record<'a>(&'a self, progress: &'a Campaign) -> &'a LevelRecord {
        self.unsaved_record.as_ref().unwrap_or_else(|| progress.level(&self.level.key()))
    }

    pub(super) fn record_mut<'a>(&'a mut self, progress: &'a mut Campaign) -> &'a mut LevelRecord {
        match &mut self.unsaved_record {
            Some(record) => record,
            None => progress.level_mut(&self.level.key()),
        }
    }

    /// Compiles the text and puts it in the saves. Call it after each change to the text.
    pub fn text_changed(&mut self, progress: &mut Campaign) {
        self.program = compile(&self.level, &self.text, &self.imports);
        self.size = code_size(&self.text);
        let text = self.text.clone();
        self.record_mut(progress).set_script(&text);
        // A failure's reason stays, as it helps to mend the script, but a pass was the old text's.
        self.verdict.take_if(|verdict| matches!(verdict, Verdict::Passed(_)));
    }

    /// Makes an edit of [`clicks`] at the cursor, and keeps the place for the next click.
    pub(super) fn edit_by_click(&mut self, edit: impl FnOnce(&mut String)) {
        let place = clicks::place_for_line(&self.text, self.cursor);
        self.cursor = Some(clicks::edit_at(&mut self.text, place, edit));
    }

    /// Puts the saved script in the editor. Call it when something else has changed that script.
    pub(super) fn show_saved_script(&mut self, progress: &mut Campaign) {
        if let Some(text) = self.record(progress).script() {
            self.text = text.to_owned();
            self.cursor = None;
            self.text_changed(progress);
        }
    }

    /// Returns the components that show `program` at work on the shown case, with the cells in
    /// `marks` ringed at the end. With no program the drone waits.
    pub(super) fn farm_components(
        &self,
        program: Option<Program>,
        marks: Vec<Cell>,
    ) -> impl Bundle + use<> {
        let (program, case) = match (program, &self.shown_case) {
            (Some(program), Some(case)) => {
                let (program, start) = case.replay(&program);
                (Some(program), start)
            }
            _ => {
                let field = self.shown_case.as_ref().and_then(Case::field).cloned();
                (Program::from_text("", "", None).ok(), field.unwrap_or_else(FieldCase::unused))
            }
        };
        let series = Series { source: Source::Given(case.field), seed: case.seed };
        let setup = FarmSetup::new(series, program.map(Sorter::Script).into_iter().collect());
        let setup = FarmSetup { rules: self.level.rules(), view: FarmView::Field, ..setup };
        let playback = Playback::of_commands().limited_to((0.0, f64::INFINITY), None);
        (FarmSession::new(setup), playback, Flag(case.flag), RingedAtEnd(marks))
    }
}

/// Returns the level's starter, under the player's own script for the level that it continues.
pub(super) fn starter(level: &PackLevel, progress: &Campaign, language: Language) -> String {
    let starter = level.starter(language);
    let earlier = level.file.continues.as_ref().and_then(|id| level.pack().level(id));
    let Some(earlier) = earlier.map(|earlier| progress.level(&earlier.key())) else {
        return starter;
    };
    let passed = earlier.solutions().first().map(|solution| solution.text.as_str());
    match passed.or(earlier.script()) {
        Some(own) => format!("{}\n\n{starter}", own.trim_end()),
        None => starter,
    }
}

/// Returns the name that a level's script has in the editor and in messages.
pub(super) fn file_name(level: &PackLevel) -> String {
    format!("{}.py", level.id())
}

fn compile(
    level: &PackLevel,
    text: &str,
    imports: &BTreeMap<String, String>,
) -> Result<Program, ScriptError> {
    Program::with_imports(&file_name(level), text, imports)
}
