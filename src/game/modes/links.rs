//! Opens what a link names, by asking the mode that shows it.

use super::trails::{self, CampaignLevel, Trail};
use crate::{
    game::{
        core::*,
        platform::{PuzzleProgress, open_scene, open_shared},
        scene::SceneRequest,
        ui::Screens,
    },
    link::{Link, Mode, Target},
    message::Explain,
    puzzles::Kind,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_request(open_link);
}

fn open_link(
    In(Open(link)): In<Open<Link>>,
    (screens, progress): (Res<Screens>, Res<PuzzleProgress>),
    mut language: ResMut<CurrentLanguage>,
    mut commands: Commands,
) -> Outcome {
    // For this visit only: the visitor's own setting stays.
    language.0 = link.language.unwrap_or(language.0);
    let tab = |name| screens.tab_named(name).unwrap_or(HOME).into();
    let puzzles = || Open(Trail::Puzzles(Kind::Slides)).into();
    let (request, step): (AnyRequest, _) = match link.target {
        Target::Mode(Mode::Classic) => (tab("classic"), 0),
        Target::Mode(Mode::Campaign) => (Open(Trail::Campaign).into(), 0),
        Target::Mode(Mode::Puzzles) => (puzzles(), 0),
        Target::Mode(Mode::Daily) => {
            (trails::next_daily(&progress).map_or_else(puzzles, |id| Open(id).into()), 0)
        }
        Target::Mode(mode) => (tab(mode.name()), 0),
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
