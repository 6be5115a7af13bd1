//! Requests: whatever a person asks for with a key, a panel or a click in the picture.
//!
//! Each part of the game defines its own request types and registers a handler for each. They all
//! share one queue, so they take effect in the order made. A handler that refuses returns the
//! reason, and the player sees it as a notice.

use super::{Notice, RequestResult, output_of};
use crate::message::message;
use bevy::{ecs::system::SystemId, prelude::*};
use std::{any::type_name, collections::VecDeque, fmt::Debug, sync::Arc};

/// Something that the player can ask for. The handlers registered for its type carry it out.
pub trait Request: Clone + Debug + Send + Sync + 'static {
    /// True if it replaces what is on screen. It then gets a frame to itself, so that earlier
    /// requests have been judged and saved, and later ones find the new entities.
    fn needs_own_frame(&self) -> bool {
        false
    }

    /// True if the player has not moved on by making it, so that a problem on screen should stay.
    fn keeps_problem(&self) -> bool {
        false
    }
}

/// As a request, a notice replaces the one on screen.
impl Request for Notice {}

/// Asks whichever mode can show a `T` to open it, so that no mode needs to know another.
#[derive(Clone, Debug)]
pub struct Open<T>(pub T);

impl<T: Clone + Debug + Send + Sync + 'static> Request for Open<T> {
    fn needs_own_frame(&self) -> bool {
        true
    }
}

/// A request of any type.
#[derive(Clone, Debug)]
pub struct AnyRequest {
    request: Arc<dyn CarryOut>,
    pub(super) needs_own_frame: bool,
    pub(super) keeps_problem: bool,
}

impl AnyRequest {
    /// Runs the request's handlers now.
    pub(super) fn carry_out(&self, world: &mut World) {
        self.request.carry_out(world);
    }
}

impl<R: Request> From<R> for AnyRequest {
    fn from(request: R) -> Self {
        Self {
            needs_own_frame: request.needs_own_frame(),
            keeps_problem: request.keeps_problem(),
            request: Arc::new(request),
        }
    }
}

/// Runs a request's handlers. Unlike [`Request`] it can be a trait object, so one queue holds
/// requests of all types.
trait CarryOut: Debug + Send + Sync {
    fn carry_out(&self, world: &mut World);
}

impl<R: Request> CarryOut for R {
    fn carry_out(&self, world: &mut World) {
        let Some(handlers) = world.get_resource::<Handlers<R>>() else {
            world.insert_resource(Notice::Problem(message!("refused-no-such-mode")));
            return;
        };
        for handler in handlers.0.clone() {
            let result = world.run_system_with(handler, self.clone());
            let Some(outcome) = output_of(result, world) else { continue };
            world.resource_mut::<RequestTypes>().mark_used::<R>();
            if let Err(reason) = outcome {
                world.insert_resource(Notice::Problem(reason));
            }
        }
    }
}

/// The systems that carry out requests of type `R`, in the order that they were registered.
#[derive(Resource)]
struct Handlers<R: Request>(Vec<SystemId<In<R>, RequestResult>>);

/// The registered types for which no handler has run yet. The random-request test must empty it.
#[derive(Resource, Default)]
pub struct RequestTypes {
    pub unused: Vec<&'static str>,
}

impl RequestTypes {
    fn mark_used<R>(&mut self) {
        self.unused.retain(|&name| name != type_name::<R>());
    }
}

/// Lets a plugin say which system carries out a type of request.
pub trait AddRequest {
    /// Registers `handler` for requests of type `R`. A type may have several handlers, and each is
    /// run.
    fn add_request<R: Request, M>(
        &mut self,
        handler: impl IntoSystem<In<R>, RequestResult, M> + 'static,
    ) -> &mut Self;
}

impl AddRequest for App {
    fn add_request<R: Request, M>(
        &mut self,
        handler: impl IntoSystem<In<R>, RequestResult, M> + 'static,
    ) -> &mut Self {
        let world = self.world_mut();
        let handler = world.register_system(handler);
        let mut handlers = world.get_resource_or_insert_with(|| Handlers(Vec::new()));
        handlers.0.push(handler);
        world.resource_mut::<RequestTypes>().unused.push(type_name::<R>());
        self
    }
}

/// The requests that are waiting, oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(VecDeque<AnyRequest>);

impl Requests {
    pub fn send(&mut self, request: impl Into<AnyRequest>) {
        self.push_back(request.into());
    }

    /// Whether a waiting request will replace what is on screen.
    pub fn will_change_screen(&self) -> bool {
        self.iter().any(|request| request.needs_own_frame)
    }
}

/// Lets a system make a request that does not wait in the queue.
pub trait RequestNow {
    /// Carries a request out ahead of the queue. A handler does part of its own work this way.
    fn request(&mut self, request: impl Into<AnyRequest>);
}

impl RequestNow for Commands<'_, '_> {
    fn request(&mut self, request: impl Into<AnyRequest>) {
        let request: AnyRequest = request.into();
        self.queue(move |world: &mut World| request.carry_out(world));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Requests>().init_resource::<RequestTypes>();
    app.add_request(show_notice);
}

fn show_notice(In(new): In<Notice>, mut notice: ResMut<Notice>) -> RequestResult {
    *notice = new;
    Ok(())
}
