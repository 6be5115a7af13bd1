//! Opens what a link names, by asking the mode that shows it, and names the place where the player is.

use super::trails::{self, CampaignLevel, Trail};
use crate::{
    game::{
        core::*,
        platform::{LinkedAs, OnScreen, Place, PuzzleProgress, open_scene, open_shared},
        scene::SceneRequest,
        ui::Screens,
    },
    link::{Link, Mode, Target},
    message::Explain,
    puzzles::Kind,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_request(open_link).add_systems(PostUpdate, follow_the_player);
}

/// The name of a mode's tab, for the modes whose whole state is in the saves.
fn tab_name(mode: Mode) -> &'static str {
    if mode == Mode::Classic { "classic" } else { mode.name() }
}

/// A board, a field, a game or a script is named only by its screen, and comes back from the saves.
/// A link that held it would bring it back as it was when it came, over all that was done since.
fn follow_the_player(
    on_screen: OnScreen,
    (screen, screens): (Res<State<Screen>>, Res<Screens>),
    changed: Query<(), Or<(Added<Session>, Changed<LinkedAs>)>>,
    (language, settings): (Res<CurrentLanguage>, Res<Preferences>),
    mut place: ResMut<Place>,
) {
    // Packing a scene is too slow to do in every frame.
    if !screen.is_changed() && !language.is_changed() && changed.is_empty() {
        return;
    }
    let tab = screens.get(**screen).tab;
    let mode = Mode::ALL.into_iter().find(|&mode| tab_name(mode) == tab.0).map(Target::Mode);
    let is_borrowed = language.0 != settings.own_language();
    let fragment_of =
        |target| Link { target, language: is_borrowed.then_some(language.0) }.address("").ok();
    let fragment = on_screen.named_target().and_then(fragment_of).or_else(|| fragment_of(mode?));
    place.set_if_neq(Place(fragment.unwrap_or_default()));
}

fn open_link(
    In(Open(link)): In<Open<Link>>,
    (screens, progress): (Res<Screens>, Res<PuzzleProgress>),
    (mut language, mut place): (ResMut<CurrentLanguage>, ResMut<Place>),
    mut commands: Commands,
) -> RequestResult {
    // For this visit only: the visitor's own setting stays.
    language.0 = link.language.unwrap_or(language.0);
    // The address must lose this link, even if the link leads to where the player is already.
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
            (open_scene(lesson.scene().map_err(|error| error.message())?.into()), step)
        }
        Target::Scene(scene, step) => (open_scene(scene), step),
        Target::Level(id) => (Open(CampaignLevel(id)).into(), 0),
        Target::Code(shared) => (open_shared(shared), 0),
        Target::Script(script) => (Open(script).into(), 0),
    };
    debug!("link opened");
    commands.request(request);
    if step > 0 {
        commands.request(SceneRequest::GoTo(step));
    }
    Ok(())
}
