//! The campaign: a level's script is written, judged on many fields, and then watched on one.

mod captions;
mod editor;
mod judging;
mod result;

use super::trails::{self, CampaignLevel, Trail};
use crate::{
    campaign::{self, Case, Level, Verdict},
    farm::{
        Cell, Strategy,
        trials::{Series, Source},
    },
    game::{
        core::*,
        farm::*,
        platform::{CampaignProgress, LinkedAs, Saves, SavesImported},
        ui::*,
    },
    link::Target,
    message::message,
    scene::FarmSetup,
    script::{Example, Program, ScriptError, Sorter},
    store::Campaign,
};
use bevy::prelude::*;

pub const SCREEN: Screen = Screen("campaign");

/// The level that is being played, with its script and its verdict. It is on the screen's session.
#[derive(Component)]
pub struct OpenLevel {
    pub level: &'static Level,
    pub text: String,
    /// The compiled `text`, or its mistake.
    program: Result<Program, ScriptError>,
    /// The ticks that built-in strategies take, for the chart on the result card.
    rivals: Vec<(Strategy, u64)>,
    /// The ticks that example scripts take, for the same chart.
    rival_examples: Vec<(Example, u64)>,
    /// The judge at work on the script.
    judging: Option<Job<(Program, Verdict)>>,
    /// The judge's verdict on the run that is on screen.
    pub verdict: Option<Verdict>,
    /// Whether that run ended its chapter, with no level of it left unsolved.
    completes_chapter: bool,
    /// The index of the hint on screen.
    hint: Option<usize>,
    /// Set when a run starts. The editor then lets go of the keyboard, and clears this.
    gives_up_keyboard: bool,
}

/// What the player can ask for in a campaign level.
#[derive(Clone, Debug)]
pub enum CampaignRequest {
    /// Has the script judged, and then plays it.
    Run,
    /// Puts the drone back at the start of the field on screen, to change the script.
    Rewind,
    /// Opens the next hint, and after the last one the first.
    Hint,
    /// Opens the next level, or the map after the last one.
    Next,
    /// Puts one of the level's kept solutions in the editor.
    OpenSolution(usize),
    /// Tells the player whether the script is saved. Typing has already put it in the saves.
    Save,
}

impl Request for CampaignRequest {
    fn needs_own_frame(&self) -> bool {
        matches!(self, Self::Next)
    }
}

impl OpenLevel {
    pub fn file_name(level: &Level) -> String {
        format!("{}.py", level.id)
    }

    /// Compiles the text and puts it in the saves. Call it after each change to the text.
    pub fn text_changed(&mut self, progress: &mut CampaignProgress) {
        self.program = Program::from_text(&Self::file_name(self.level), &self.text, None);
        progress.level_mut(&self.level.id).set_script(&self.text);
        // A failure's reason stays, as it helps to mend the script, but a pass was the old text's.
        self.verdict.take_if(|verdict| matches!(verdict, Verdict::Passed { .. }));
    }

    /// Puts the saved script in the editor. Call it when something else has changed that script.
    fn show_saved_script(&mut self, progress: &mut CampaignProgress) {
        if let Some(text) = progress.level(&self.level.id).script() {
            text.clone_into(&mut self.text);
            self.text_changed(progress);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let on_screen = (
        open_if_empty.in_set(Phase::Prepare).run_if(not(any_with_component::<OpenLevel>)),
        captions::make_room.in_set(Phase::Prepare),
        captions::draw.in_set(Phase::Draw),
    );
    app.add_screen(ScreenInfo {
        back: || Open(Trail::Campaign).into(),
        ..ScreenInfo::new(SCREEN, ImportKind::ShareCode, keys)
    })
    .add_panel(Slot::Code(SCREEN), editor::show)
    .add_panel(Slot::Overlay(SCREEN), result::show)
    .add_request(open_level)
    .add_request(handle_request)
    .add_request(show_imported_script)
    .add_systems(Update, judging::watch_verdict.pipe(show_problem).in_set(Phase::Input))
    .add_systems(Update, on_screen.run_if(in_state(SCREEN)));
}

fn keys() -> Vec<Shortcut> {
    use {CodeRequest::*, KeyCode::*};
    vec![
        Shortcut::one("key-run-level", UsualKey::Ctrl(Enter), CampaignRequest::Run)
            .working(Works::EvenWhileTyping),
        Shortcut::one("save", UsualKey::Ctrl(KeyS), CampaignRequest::Save)
            .working(Works::EvenWhileTyping),
        // The editor takes the letters, but a gamepad finds the hint by its letter.
        Shortcut::one("key-hint", KeyI, CampaignRequest::Hint),
        Shortcut::one("key-hint", F7, CampaignRequest::Hint).working(Works::EvenWhileTyping),
        Shortcut::one("key-retry", F8, CampaignRequest::Rewind).working(Works::EvenWhileTyping),
        Shortcut::one("key-next-level", F9, CampaignRequest::Next).working(Works::EvenWhileTyping),
        Shortcut::new("key-step-line", [(ArrowUp, PreviousLine), (ArrowDown, NextLine)])
            .repeating(),
    ]
}

/// Gives the screen a level if it has none: the one that was last open, or else the next to solve.
fn open_if_empty(progress: Res<CampaignProgress>, requests: Res<Requests>, mut commands: Commands) {
    let last_open = progress.last_open.as_deref().and_then(campaign::level);
    let level = last_open.or(trails::next_level(&progress));
    if let Some(level) = level
        && requests.is_empty()
    {
        commands.request(Open(CampaignLevel(&level.id)));
    }
}

/// Returns the components that show `program` at work on a case, with the cells in `marks` ringed
/// at the end. With no program the drone waits.
fn farm_components(
    level: &Level,
    case: Case,
    program: Option<Program>,
    marks: Vec<Cell>,
) -> impl Bundle + use<> {
    let empty_script = || Program::from_text("", "", None).ok();
    let program = program.or_else(empty_script);
    let series = Series { source: Source::Given(case.field), seed: case.seed };
    let setup = FarmSetup::new(series, program.map(Sorter::Script).into_iter().collect());
    let setup = FarmSetup { rules: level.goal.rules(), ..setup };
    let playback = Playback::of_commands().limited_to((0.0, f64::INFINITY), None);
    (FarmSession::new(setup), playback, Flag(case.flag), RingedAtEnd(marks))
}

fn open_level(
    In(Open(CampaignLevel(id))): In<Open<CampaignLevel>>,
    mut progress: ResMut<CampaignProgress>,
    language: Res<CurrentLanguage>,
    mut commands: Commands,
) -> RequestResult {
    let level = campaign::level(id).ok_or_else(|| message!("refused-no-puzzle"))?;
    debug!(id, "level opened");
    progress.last_open = Some(id.into());
    let text = progress.level(id).script().map_or_else(|| level.starter(language.0), str::to_owned);
    let program = Program::from_text(&OpenLevel::file_name(level), &text, None);
    let open = OpenLevel {
        level,
        text,
        program,
        rivals: level.rivals(),
        rival_examples: level.rival_examples(),
        judging: None,
        verdict: None,
        completes_chapter: false,
        hint: None,
        gives_up_keyboard: false,
    };
    commands
        .replace_session(SCREEN)
        .insert((
            open,
            FarmLayout::Bare,
            ClickToFollow,
            Debugger::default(),
            LinkedAs(Target::Level(id)),
            farm_components(level, level.example(), None, Vec::new()),
        ))
        .insert_if(HiddenCacti, || !level.has_cacti());
    commands.request(SCREEN);
    Ok(())
}

fn handle_request(
    In(request): In<CampaignRequest>,
    session: ActiveSession<(Entity, &mut OpenLevel, &mut Playback)>,
    mut progress: ResMut<CampaignProgress>,
    language: Res<CurrentLanguage>,
    saves: Option<Res<Saves>>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut open, mut playback) = session.into_inner();
    let level = open.level;
    match request {
        CampaignRequest::Run => {
            let program = open.program.clone().map_err(|error| error_with_place(&error))?;
            open.verdict = None;
            open.gives_up_keyboard = true;
            open.judging = Some(Job::start(move |token| {
                let verdict = level.judge(&program, token);
                (program, verdict)
            }));
        }
        CampaignRequest::Rewind => {
            open.verdict = None;
            open.judging = None;
            commands.entity(entity).remove::<HarvestOnStop>();
            playback.rest_at(0.0);
        }
        CampaignRequest::Hint => {
            let record = progress.level_mut(&level.id);
            let next = match open.hint {
                Some(shown) => shown + 1,
                // With no hint on screen, the furthest one that was ever opened comes again.
                None => record.hints_opened.saturating_sub(1),
            };
            let hint = next % level.hints().len().max(1);
            open.hint = Some(hint);
            record.hints_opened = record.hints_opened.max(hint + 1);
        }
        CampaignRequest::OpenSolution(index) => {
            progress.level_mut(&level.id).open_solution(index);
            open.show_saved_script(&mut progress);
            commands.request(CampaignRequest::Rewind);
        }
        CampaignRequest::Save => {
            let is_saved = saves.is_some_and(|saves| saves.save_now::<Campaign>());
            if !is_saved {
                return Err(message!("level-not-saved"));
            }
            commands.request(Notice::Remark(say!(language, "level-saved")));
        }
        CampaignRequest::Next => match level.next() {
            Some(next) => commands.request(Open(CampaignLevel(&next.id))),
            None => commands.request(Open(Trail::Campaign)),
        },
    }
    Ok(())
}

/// Shows the open level's script again, because an import may have changed it.
fn show_imported_script(
    _: In<SavesImported>,
    mut open: Single<&mut OpenLevel>,
    mut progress: ResMut<CampaignProgress>,
) -> RequestResult {
    open.show_saved_script(&mut progress);
    Ok(())
}
