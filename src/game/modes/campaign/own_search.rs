//! The tree that the player's own search grows.

use super::{OpenLevel, tile_rows::board_of};
use crate::{
    game::{core::*, tiles::foreign_search, ui::*},
    message::{Message, message},
    pack::Case,
    progress::ProgressToken,
    script::{Call, Program},
    tiles::search_tree::SearchTree,
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub const SCREEN: Screen = Screen("own-search");

/// The work of running the player's search, on the level's session.
#[derive(Component)]
pub(super) struct Growing(Job<Option<SearchTree>>);

/// Asks for the tree of the calls that one call of a script leads to.
#[derive(Serialize, Deserialize)]
struct GrowTree(Program, Call);

impl Task for GrowTree {
    type Output = Option<SearchTree>;

    fn run(self, token: &ProgressToken) -> Self::Output {
        let calls = self.0.deepest_recursion(&self.1, &board_of, token);
        SearchTree::of_calls(calls.into_iter().map(|call| (call.depth, call.argument)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(ScreenInfo {
        tab: super::SCREEN,
        back: || super::SCREEN.into(),
        ..ScreenInfo::new(SCREEN, ImportKind::ShareCode, Vec::new)
    })
    .add_panel(Slot::Actions(SCREEN), actions)
    .add_systems(Update, show_when_grown.pipe(show_problem).in_set(Phase::Input));
}

/// Starts to run the script on the level's example, and to note its calls.
pub(super) fn start(open: &OpenLevel) -> Result<Growing, Message> {
    let program = open.program.clone().map_err(|error| error_with_place(&error))?;
    let Some(Case::Call(example)) = open.preview.example.clone() else {
        return Err(message!("own-search-no-tree"));
    };
    Ok(Growing(Job::start(GrowTree(program, example.call))))
}

fn show_when_grown(
    session: Single<(Entity, &mut Growing)>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut growing) = session.into_inner();
    activity.wait_for_work();
    let Some(tree) = growing.0.poll() else { return Ok(()) };
    commands.entity(entity).remove::<Growing>();
    let tree = tree?.ok_or_else(|| message!("own-search-no-tree"))?;
    let title = TitleInBar(message!("own-search").into());
    commands.replace_session(SCREEN).insert((foreign_search(tree), title));
    commands.request(SCREEN);
    Ok(())
}

fn actions(InMut(ui): InMut<Ui>, mut panel: PanelContext, playback: ActiveSession<&Playback>) {
    let id = if playback.is_playing() { "own-search-pause" } else { "own-search-play" };
    panel.action(ui, id, PlaybackRequest::PlayOrPause);
    panel.action(ui, "skip", PlaybackRequest::ToEnd);
}
