//! Which view of a farm is shown, and how it is laid out.

use super::{FarmSession, ReplaceSetup};
use crate::{game::core::*, scene::FarmView};
use bevy::prelude::*;

/// How many cells across the camera shows when a player has it follow the drone.
const CLOSE_UP: u8 = 10;

/// What stands around a farm's fields.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub enum FarmLayout {
    /// One field, with no name, counters or code.
    Bare,
    /// One field with its name, its counters and its drone's queue, and perhaps its code.
    #[default]
    Single,
    /// Fields of one size, with a chart and the results.
    Race,
    /// A row of fields for each strategy, under a title for each column.
    Grid,
    /// The first field large, and the others small beside it.
    WithGhosts,
}

/// Marks a session whose plain view also shows the code, where there is room.
#[derive(Component)]
pub struct AutomaticView;

/// Marks a session that counts a script's game ticks too, on whichever clock it plays.
#[derive(Component)]
pub struct CountsGameTicks;

/// Marks a session whose code is in an editor beside the picture, which therefore leaves it out.
#[derive(Component)]
pub struct CodeInEditor;

/// Changes what the picture shows of the same runs.
#[derive(Clone, Debug)]
pub enum ViewRequest {
    /// Shows this view. `None` asks for the [`AutomaticView`].
    Show(Option<FarmView>),
    ToggleCloseUp,
}

impl Request for ViewRequest {}

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<FarmSession, FarmLayout>();
    app.add_request(change_view).add_request(keep_the_setups_view);
}

fn change_view(
    In(request): In<ViewRequest>,
    session: ActiveSession<(Entity, &mut FarmSession)>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut session) = session.into_inner();
    match request {
        ViewRequest::Show(Some(view)) => {
            session.setup.view = view;
            commands.entity(entity).remove::<AutomaticView>();
        }
        ViewRequest::Show(None) => {
            session.setup.view = FarmView::Automatic;
            commands.entity(entity).insert(AutomaticView);
        }
        ViewRequest::ToggleCloseUp => {
            let is_close_up = session.setup.follow.is_some();
            session.setup.follow = if is_close_up { None } else { Some(CLOSE_UP) };
        }
    }
    Ok(())
}

/// Ends the automatic view when a new setup names a view of its own.
fn keep_the_setups_view(
    In(ReplaceSetup(setup)): In<ReplaceSetup>,
    session: ActiveSession<Entity>,
    mut commands: Commands,
) -> RequestResult {
    if !matches!(setup.view, FarmView::Automatic | FarmView::Trials) {
        commands.entity(*session).remove::<AutomaticView>();
    }
    Ok(())
}
