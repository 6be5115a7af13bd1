//! Opens what a link names, by asking the mode that shows it, and names the place where the player is.

use super::trails::{self, Trail};
use crate::{
    game::{
        core::*,
        platform::{
            AddPack, ClassWork, LinkedAs, OnScreen, Place, PuzzleProgress, Shelf, open_scene,
            open_shared,
        },
        scene::SceneRequest,
        ui::Screens,
    },
    grade::Work,
    link::{Link, Mode, Target},
    message::{Explain, Message, message},
    pack::Pack,
    puzzles::Kind,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_request(open_link).add_systems(PostUpdate, update_place);
}

/// The name of a mode's tab. It is the mode's name in a link, with two exceptions.
fn tab_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "classic",
        Mode::Editor => "pack-editor",
        _ => mode.name(),
    }
}

/// Keeps [`Place`] as a link to where the player is. A board, a field, a game or a script is named
/// only by its screen, and comes back from the saves. A link that held one would bring it back as
/// it first was, over all that has been done to it since.
fn update_place(
    on_screen: OnScreen,
    screen: Res<State<Screen>>,
    screens: Res<Screens>,
    changed: Query<(), Or<(Changed<Session>, Changed<LinkedAs>)>>,
    language: Res<CurrentLanguage>,
    settings: Res<Preferences>,
    mut place: ResMut<Place>,
) {
    // Packing a scene is too slow to do in every frame.
    if !screen.is_changed() && !language.is_changed() && changed.is_empty() {
        return;
    }
    let tab = screens.get(**screen).tab;
    let mode = Mode::ALL.into_iter().find(|&mode| tab_name(mode) == tab.0).map(Target::Mode);
    // The address names a language only if it is not the player's own.
    let is_foreign = language.0 != settings.own_language();
    let link_language = is_foreign.then_some(language.0);
    let fragment_of = |target| Link { target, language: link_language }.address("").ok();
    let exact_fragment = on_screen.named_target().map(without_pack).and_then(fragment_of);
    let fragment = exact_fragment.or_else(|| mode.and_then(fragment_of));
    place.set_if_neq(Place(fragment.unwrap_or_default()));
}

/// Names a pack or its level by their keys, since both come back from the saves.
fn without_pack(target: Target) -> Target {
    let on_map = |pack: &Pack, level| Target::OnMap { pack: pack.key().into(), level };
    match target {
        Target::Level(level) if !level.pack().is_campaign() => {
            on_map(level.pack(), Some(level.id().into()))
        }
        Target::Pack(pack, _) => on_map(&pack, None),
        other => other,
    }
}

/// Returns the request that shows a pack which the player already has, or one of its levels.
fn find_on_map(shelf: &Shelf, key: &str, level: Option<String>) -> Result<AnyRequest, Message> {
    if let Some(level) = level.and_then(|id| shelf.level(&format!("{key}/{id}"))) {
        return Ok(Open(level).into());
    }
    let pack = shelf.packs().into_iter().rfind(|pack| pack.key() == key);
    pack.map(|pack| Open(pack).into()).ok_or_else(|| message!("link-pack-not-here"))
}

fn open_link(
    In(Open(link)): In<Open<Link>>,
    screens: Res<Screens>,
    shelf: Res<Shelf>,
    progress: Res<PuzzleProgress>,
    mut language: ResMut<CurrentLanguage>,
    mut place: ResMut<Place>,
    mut commands: Commands,
) -> RequestResult {
    // A link's language holds for this visit only, so the visitor's own setting stays.
    language.0 = link.language.unwrap_or(language.0);
    // The page's address is then rewritten, even if the link leads to where the player is already.
    place.set_changed();
    let tab = |name| screens.tab_named(name).unwrap_or(HOME).into();
    let puzzles = || Open(Trail::Puzzles(Kind::Slides)).into();
    let (request, step): (AnyRequest, _) = match link.target {
        Target::Mode(Mode::Campaign) => (Open(Trail::Campaign).into(), 0),
        Target::Mode(Mode::Puzzles) => (puzzles(), 0),
        Target::Mode(Mode::Daily) => {
            (trails::next_daily(&progress).map_or_else(puzzles, |id| Open(id).into()), 0)
        }
        Target::Mode(mode) => (tab(tab_name(mode)), 0),
        Target::Lesson(lesson, step) => {
            let scene = lesson.scene().map_err(|error| error.message())?;
            (open_scene(scene.into()), step)
        }
        Target::Scene(scene, step) => (open_scene(scene), step),
        Target::Level(level) if level.pack().is_campaign() => (Open(level).into(), 0),
        Target::Level(level) => {
            (AddPack { pack: level.pack().clone(), level: Some(level.id().into()) }.into(), 0)
        }
        Target::Pack(pack, _) => (AddPack { pack, level: None }.into(), 0),
        Target::OnMap { pack, level } => (find_on_map(&shelf, &pack, level)?, 0),
        Target::Code(shared) => (open_shared(shared), 0),
        Target::Script(script) => (Open(script).into(), 0),
        Target::HandIn(hand_in) => {
            (Open(ClassWork::Pasted(Work::HandIns(vec![Ok(hand_in)]))).into(), 0)
        }
    };
    debug!("link opened");
    commands.request(request);
    if step > 0 {
        commands.request(SceneRequest::GoTo(step));
    }
    Ok(())
}
