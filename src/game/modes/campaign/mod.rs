//! The campaign: a level's script is written, judged on many fields, and then watched on one.

mod captions;
mod editor;
mod result;

use super::trails::{self, CampaignLevel, Trail};
use crate::{
    campaign::{self, Case, Goal, Level, Verdict},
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

/// On the screen's session.
#[derive(Component)]
pub struct OpenLevel {
    pub level: &'static Level,
    pub text: String,
    program: Result<Program, ScriptError>,
    rivals: Vec<(Strategy, u64)>,
    rival_examples: Vec<(Example, u64)>,
    judging: Option<Job<(Program, Verdict)>>,
    /// The judge's verdict on the run that is on screen.
    pub verdict: Option<Verdict>,
    /// Whether that run ended its chapter, with no level of it left unsolved.
    completes_chapter: bool,
    /// The hint on screen, from 0.
    hint: Option<usize>,
    /// Set until the editor has let go of the keyboard.
    gives_up_keyboard: bool,
}

#[derive(Clone, Debug)]
pub enum CampaignRequest {
    Run,
    /// Puts the drone back at the start of the field on screen, to change the script.
    Rewind,
    Hint,
    Next,
    /// Puts one of the level's kept solutions in the editor.
    OpenSolution(usize),
    /// The script is saved as it is typed, so this only says whether that works.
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

    /// Call it after each change to the text.
    pub fn text_changed(&mut self, progress: &mut CampaignProgress) {
        self.program = Program::from_text(&Self::file_name(self.level), &self.text, None);
        progress.level_mut(&self.level.id).set_script(&self.text);
        // The reason for a failure helps with the mending, but praise would be for another text.
        self.verdict.take_if(|verdict| matches!(verdict, Verdict::Passed { .. }));
    }

    /// Call it when the saves have another script for the editor.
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
    .add_request(play)
    .add_request(show_imported_script)
    .add_systems(Update, watch_verdict.pipe(show_problem).in_set(Phase::Input))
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

fn open_if_empty(progress: Res<CampaignProgress>, requests: Res<Requests>, mut commands: Commands) {
    let level =
        progress.last_open.as_deref().and_then(campaign::level).or(trails::next_level(&progress));
    if let Some(level) = level.filter(|_| requests.is_empty()) {
        commands.request(Open(CampaignLevel(&level.id)));
    }
}

/// The components that show `program` at work on a case. With no program the drone waits.
fn session_of(
    level: &Level,
    case: Case,
    program: Option<Program>,
    marks: Vec<Cell>,
) -> impl Bundle + use<> {
    let program = program.or_else(|| Program::from_text("", "", None).ok());
    let series = Series { source: Source::Given(case.field), seed: case.seed };
    let setup = FarmSetup::new(series, program.map(Sorter::Script).into_iter().collect());
    let setup = FarmSetup { rules: level.goal.rules(), ..setup };
    let playback = Playback::of_commands().limited_to((0.0, f64::INFINITY), None);
    (FarmSession::new(setup), playback, Flag(case.flag), RingedAtEnd(marks))
}

fn open_level(
    In(Open(CampaignLevel(id))): In<Open<CampaignLevel>>,
    (mut progress, language): (ResMut<CampaignProgress>, Res<CurrentLanguage>),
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
            Debugger::default(),
            LinkedAs(Target::Level(id)),
            session_of(level, level.example(), None, Vec::new()),
        ))
        .insert_if(HiddenCacti, || !level.has_cacti());
    commands.request(SCREEN);
    Ok(())
}

fn play(
    In(request): In<CampaignRequest>,
    session: ActiveSession<(Entity, &mut OpenLevel, &mut Playback)>,
    (mut progress, language): (ResMut<CampaignProgress>, Res<CurrentLanguage>),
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
            // On coming back, the hints go on from the last one that was read.
            let next = open.hint.map_or(record.hints_opened.saturating_sub(1), |shown| shown + 1);
            let hint = next % level.hints().len().max(1);
            (open.hint, record.hints_opened) = (Some(hint), record.hints_opened.max(hint + 1));
        }
        CampaignRequest::OpenSolution(index) => {
            progress.level_mut(&level.id).open_solution(index);
            open.show_saved_script(&mut progress);
            commands.request(CampaignRequest::Rewind);
        }
        CampaignRequest::Save if saves.is_some_and(|saves| saves.save_now::<Campaign>()) => {
            commands.request(Notice::Remark(say!(language, "level-saved")))
        }
        CampaignRequest::Save => return Err(message!("level-not-saved")),
        CampaignRequest::Next => match level.next() {
            Some(next) => commands.request(Open(CampaignLevel(&next.id))),
            None => commands.request(Open(Trail::Campaign)),
        },
    }
    Ok(())
}

fn show_imported_script(
    _: In<SavesImported>,
    mut open: Single<&mut OpenLevel>,
    mut progress: ResMut<CampaignProgress>,
) -> RequestResult {
    open.show_saved_script(&mut progress);
    Ok(())
}

/// Records a pass. Returns whether the chapter is now complete, by this level or ending with it.
fn record_pass(level: &Level, ticks: u64, script: &str, progress: &mut Campaign) -> bool {
    let is_first_pass = !progress.level(&level.id).is_solved();
    progress.level_mut(&level.id).record(ticks, script);
    let is_this = |other: &Level| other.id == level.id;
    campaign::chapters().iter().any(|chapter| {
        let is_due = if is_first_pass {
            chapter.levels.iter().any(is_this)
        } else {
            chapter.levels.last().is_some_and(is_this)
        };
        is_due && chapter.levels.iter().all(|level| progress.level(&level.id).is_solved())
    })
}

/// Plays the script once it has been judged: on the level's own field, or on the smallest that it fails on.
fn watch_verdict(
    session: Single<(Entity, &mut OpenLevel)>,
    (mut progress, mut activity): (ResMut<CampaignProgress>, ResMut<Activity>),
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut open) = session.into_inner();
    open.judging.take_if(|job| job.token.is_cancelled());
    if let Some(job) = &open.judging {
        activity.wait_for_work();
        activity.list_job("work-judging", SCREEN, job);
    }
    let Some((program, verdict)) = Job::take_result(&mut open.judging)? else { return Ok(()) };
    let level = open.level;

    let (case, marks) = match &verdict {
        &Verdict::Passed { ticks, stars, .. } => {
            debug!(ticks, stars, "level passed");
            let script = &program.sources()[0].text;
            open.completes_chapter = record_pass(level, ticks, script, &mut progress);
            (level.example(), Vec::new())
        }
        Verdict::Failed { case, marks, reason, .. } => {
            debug!(%reason, "level failed");
            (case.clone(), marks.clone())
        }
    };
    let harvests = level.goal == Goal::Harvest && matches!(verdict, Verdict::Passed { .. });
    commands
        .entity(entity)
        .insert(session_of(level, case, Some(program), marks))
        .remove::<HarvestOnStop>()
        .insert_if(HarvestOnStop, || harvests);
    open.verdict = Some(verdict);
    Ok(())
}
