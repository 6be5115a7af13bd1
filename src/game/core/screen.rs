//! Screens, and the session behind each.
//!
//! A session is the root entity of what a screen shows, such as a board with its tiles. It keeps its
//! state while another screen is open.

use super::{AddRequest, Request, RequestResult};
use crate::scene::PreparedStep;
use bevy::prelude::*;
use std::sync::Arc;

/// The screen that is open. Each mode declares its own as a constant.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Screen(pub &'static str);

/// Where the game starts, and where going back ends.
pub const HOME: Screen = Screen("home");

/// As a request, it opens that screen.
impl Request for Screen {
    fn needs_own_frame(&self) -> bool {
        true
    }
}

/// The root entity of what this screen shows. It is hidden while another screen is open.
#[derive(Component)]
#[require(Transform, Visibility::Hidden)]
pub struct Session(pub Screen);

/// Marks the session of the open screen: the only one that is seen and played.
#[derive(Component)]
pub struct Active;

/// As a system's parameter, it skips the system unless the active session has these components.
pub type ActiveSession<'w, 's, Data> = Single<'w, 's, Data, With<Active>>;

/// Marks a session whose picture tells the player what to do next.
#[derive(Component)]
pub struct GivesAdvice;

/// Marks a session whose picture shows no result before the action that leads to it.
#[derive(Component)]
pub struct HoldsBackResult;

/// Marks a session whose picture gives no hint of what happens next, because the viewer is to
/// predict that.
#[derive(Component)]
pub struct HidesWhatComesNext;

/// Marks a session that is not ready yet. While it is active, requests wait in their queue.
#[derive(Component)]
pub struct Loading;

/// Asks the plugin that can show this step of a scene to fill in the new session `entity`.
#[derive(EntityEvent)]
pub struct ShowStep {
    pub entity: Entity,
    pub step: Arc<PreparedStep>,
    /// The speed in slides or commands a second, if the step sets one.
    pub speed: Option<f64>,
}

/// Lets a system give a screen something new to show.
pub trait ReplaceSession {
    /// Spawns an empty session for `screen`, in place of the one that it had.
    fn replace_session(&mut self, screen: Screen) -> EntityCommands<'_>;
}

impl ReplaceSession for Commands<'_, '_> {
    fn replace_session(&mut self, screen: Screen) -> EntityCommands<'_> {
        self.run_system_cached_with(despawn_session, screen);
        let session = self.spawn(Session(screen)).id();
        self.run_system_cached(activate_session);
        self.entity(session)
    }
}

fn despawn_session(
    In(screen): In<Screen>,
    sessions: Query<(Entity, &Session)>,
    mut commands: Commands,
) {
    for (entity, session) in sessions {
        if session.0 == screen {
            commands.entity(entity).despawn();
        }
    }
}

/// Shows the open screen's session and marks it [`Active`], and hides all the others.
fn activate_session(
    screen: Res<State<Screen>>,
    sessions: Query<(Entity, &Session)>,
    mut commands: Commands,
) {
    for (entity, session) in sessions {
        if session.0 == **screen {
            commands.entity(entity).insert((Active, Visibility::Inherited));
        } else {
            commands.entity(entity).remove::<Active>().insert(Visibility::Hidden);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_request(open_screen);
}

fn open_screen(
    In(screen): In<Screen>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) -> RequestResult {
    debug!(?screen, "screen opened");
    NextState::set_if_neq(&mut next, screen);
    // Bevy would change the state in the next frame, which is too late for the next request.
    commands.run_schedule(StateTransition);
    commands.run_system_cached(activate_session);
    Ok(())
}
