//! A level of the campaign or of any pack: its script is written, judged on many cases, and then
//! watched on one.

mod bot_level;
mod call_view;
mod captions;
mod chart;
mod editor;
mod judging;
mod open_level;
pub mod own_game;
pub mod own_search;
mod pass_card;
mod result;
mod tile_rows;

use super::{
    trails::{self, PlayLevel, ScriptOnLoan, Trail},
    watched_bot,
};
use crate::{
    game::{
        core::*,
        farm::*,
        platform::{CampaignProgress, LinkedAs, Saves, SavesImported, Shelf},
        ui::*,
    },
    link::Target,
    message::message,
    pack::{PackLevel, Reward, Verdict},
    store::Campaign,
};
use bevy::prelude::*;
pub use open_level::OpenLevel;

pub const SCREEN: Screen = Screen("campaign");

/// What the player can ask for in a level.
#[derive(Clone, Debug)]
pub enum CampaignRequest {
    /// Has the script judged, and then plays it.
    Run,
    /// Puts the drone back at the start of the field on screen, to change the script.
    Rewind,
    /// Opens the next hint, and after the last one the first.
    Hint,
    /// Opens the next level. After the last one, or if another mode opened this one, it goes back.
    Next,
    /// Returns to the map, or to the mode that opened the level.
    Back,
    /// Plays on the player's function, or draws its tree, as the level's reward says.
    UseFunction,
    /// Puts one of the level's kept solutions in the editor.
    OpenSolution(usize),
    /// Tells the player whether the script is saved. Typing has already put it in the saves.
    Save,
}

impl Request for CampaignRequest {
    fn needs_own_frame(&self) -> bool {
        matches!(self, Self::Next | Self::Back | Self::UseFunction)
    }
}

pub(super) fn plugin(app: &mut App) {
    watched_bot::plugin(app);
    watched_bot::add_buttons(app, SCREEN);
    let on_screen = (
        open_if_empty.in_set(Phase::Prepare).run_if(not(any_with_component::<OpenLevel>)),
        captions::make_room.in_set(Phase::Prepare),
        (captions::draw, call_view::draw).in_set(Phase::Draw),
    );
    app.add_screen(ScreenInfo {
        back: || CampaignRequest::Back.into(),
        ..ScreenInfo::new(SCREEN, ImportKind::ShareCode, keys)
    })
    .add_plugins((own_game::plugin, own_search::plugin))
    .add_panel(Slot::Actions(SCREEN), super::homework::level_button)
    .add_panel(Slot::Code(SCREEN), editor::show)
    .add_panel(Slot::Overlay(SCREEN), result::show)
    .add_request(open_from_map)
    .add_request(play_level)
    .add_request(handle_request)
    .add_request(show_imported_script)
    .add_systems(
        Update,
        (judging::watch_preview.pipe(show_problem), judging::watch_verdict.pipe(show_problem))
            .chain()
            .in_set(Phase::Input),
    )
    .add_systems(PostUpdate, update_loan)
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
fn open_if_empty(
    progress: Res<CampaignProgress>,
    shelf: Res<Shelf>,
    requests: Res<Requests>,
    mut commands: Commands,
) {
    let last_open = progress.last_open.as_deref().and_then(|key| shelf.level(key));
    let level = last_open.or(trails::next_level(&progress));
    if let Some(level) = level
        && requests.is_empty()
    {
        commands.request(Open(level));
    }
}

fn open_from_map(In(Open(level)): In<Open<PackLevel>>, mut commands: Commands) -> RequestResult {
    commands.request(Open(PlayLevel::from(level)));
    Ok(())
}

fn play_level(
    In(Open(play)): In<Open<PlayLevel>>,
    mut progress: ResMut<CampaignProgress>,
    language: Res<CurrentLanguage>,
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) -> RequestResult {
    let open = OpenLevel::new(&play, &progress, language.0);
    let PlayLevel { level, linked_as, loan, .. } = play;
    debug!(id = level.id(), "level opened");
    let mut session = commands.replace_session(SCREEN);
    if level.points_goal().is_some() {
        bot_level::show_first_board(&level, &mut session);
    } else {
        session.insert(open.farm_components(None, Vec::new()));
    }
    session
        .insert(open)
        .insert((FarmLayout::Bare, ClickToFollow, Debugger::default()))
        .insert(TitleInBar(level.pack().title.clone()))
        .insert_if(HiddenCacti, || !level.has_cacti())
        .insert_if(CalmCacti, || !level.is_about_order())
        .insert_if(HiddenField, || level.function().is_some());
    match loan {
        Some(loan) => {
            if loan.runs_at_once {
                requests.send(CampaignRequest::Run);
            }
            session.insert(loan);
        }
        None => progress.last_open = Some(level.key()),
    }
    session.insert(LinkedAs(linked_as.unwrap_or(Target::Level(level))));
    commands.request(SCREEN);
    Ok(())
}

/// Keeps a script on loan up to date, for its lender to read.
fn update_loan(session: Single<(&OpenLevel, &mut ScriptOnLoan)>) {
    let (open, mut loan) = session.into_inner();
    // Retry clears the verdict, but a pass stands until the text is edited.
    let passed_earlier = loan.has_passed && loan.text == open.text;
    let has_passed = passed_earlier || matches!(open.verdict, Some(Verdict::Passed(_)));
    if loan.text != open.text || loan.has_passed != has_passed {
        loan.text.clone_from(&open.text);
        loan.has_passed = has_passed;
    }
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
    let level = open.level.clone();
    match request {
        CampaignRequest::Run => {
            let program = open.program.clone().map_err(|error| error_with_place(&error))?;
            open.verdict = None;
            open.gives_up_keyboard = true;
            open.judging = Some(judging::start(&level, &program));
        }
        CampaignRequest::Rewind => {
            open.verdict = None;
            open.judging = None;
            commands.entity(entity).remove::<HarvestOnStop>();
            playback.rest_at(0.0);
        }
        CampaignRequest::Hint if level.file.hints.is_empty() => {
            return Err(message!("level-no-hints"));
        }
        CampaignRequest::Hint => {
            let next = match open.hint {
                Some(shown) => shown + 1,
                // With no hint on screen, the furthest one that was ever opened comes again.
                None => open.record(&progress).hints_opened.saturating_sub(1),
            };
            let hint = next % level.file.hints.len();
            open.hint = Some(hint);
            let record = open.record_mut(&mut progress);
            record.hints_opened = record.hints_opened.max(hint + 1);
        }
        CampaignRequest::UseFunction => match level.file.reward {
            Some(Reward::Play) => own_game::start(&open, &mut commands)?,
            Some(Reward::Tree) => {
                commands.entity(entity).insert(own_search::start(&open)?);
            }
            None => {}
        },
        CampaignRequest::OpenSolution(index) => {
            open.record_mut(&mut progress).open_solution(index);
            open.show_saved_script(&mut progress);
            commands.request(CampaignRequest::Rewind);
        }
        CampaignRequest::Save if open.is_on_loan() => return Err(message!("level-on-loan")),
        CampaignRequest::Save => {
            let is_saved = saves.is_some_and(|saves| saves.save_now::<Campaign>());
            if !is_saved {
                return Err(message!("level-not-saved"));
            }
            commands.request(Notice::Remark(say!(language, "level-saved")));
        }
        CampaignRequest::Next => match level.next() {
            Some(next) if open.way_back.is_none() => commands.request(Open(next)),
            _ => commands.request(CampaignRequest::Back),
        },
        CampaignRequest::Back => match open.way_back.clone() {
            Some(way_back) => commands.request(way_back),
            None if level.pack().is_campaign() => commands.request(Open(Trail::Campaign)),
            None => commands.request(Open(level.pack().clone())),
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
