//! The packs of levels that the player has opened, and how a new one joins them.

use super::{CampaignProgress, saved_document};
use crate::{
    game::core::*,
    message::{Message, message},
    pack::{Pack, PackLevel, campaign},
    progress::ProgressToken,
    sending,
    store::Packs,
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The proof of a pack is listed under this screen. No mode has it, so the proof's progress shows
/// on every screen.
const NO_SCREEN: Screen = Screen("shelf");

/// The packs on the map, the latest last. It follows the saved [`Packs`].
#[derive(Resource, Default)]
pub struct Shelf {
    /// Each saved text, with its pack if this release can read it.
    entries: Vec<(String, Option<Arc<Pack>>)>,
}

/// Asks to prove a pack and put it on the map, and then to show it or one of its levels.
#[derive(Clone, Debug)]
pub struct AddPack {
    pub pack: Arc<Pack>,
    /// The id of the level to open, or `None` for the pack's page of the map.
    pub level: Option<String>,
}

impl Request for AddPack {}

/// Asks to prove a pack and put it on the map, without leaving the screen that is open.
#[derive(Clone, Debug)]
pub struct KeepPack(pub Arc<Pack>);

impl Request for KeepPack {}

/// Asks to take a pack off the map. What the player did in its levels is kept.
#[derive(Clone, Debug)]
pub struct RemovePack(pub Arc<Pack>);

impl Request for RemovePack {}

/// A pack that is being proved.
#[derive(Resource)]
struct Arriving {
    request: AddPack,
    /// The shelf's version of the pack, if it has one.
    on_shelf: Option<Arc<Pack>>,
    job: Job<Result<Proved, Message>>,
    /// Whether the pack is shown once it is on the map.
    opens: bool,
}

/// Asks to prove a pack, and to compare it with the version that is on the shelf.
#[derive(Serialize, Deserialize)]
struct ProvePack {
    #[serde(with = "sending::shared")]
    on_shelf: Option<Arc<Pack>>,
    #[serde(with = "sending::shared")]
    pack: Arc<Pack>,
}

/// What a pack that has been proved changes on the shelf.
#[derive(Default, Serialize, Deserialize)]
struct Proved {
    /// Whether it is only the students' copy of the shelf's version. A teacher who tries the
    /// students' link must not lose the solutions by it.
    is_students_copy: bool,
    /// The ids of the levels that test something else than they did in the shelf's version.
    changed_levels: Vec<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(saved_document::<Packs>)
        .init_resource::<Shelf>()
        .add_request(start_proof)
        .add_request(keep_pack)
        .add_request(remove_pack)
        .add_systems(PreStartup, follow_saves)
        .add_systems(First, follow_saves.run_if(resource_changed::<Saved<Packs>>))
        .add_systems(Update, finish_proof.pipe(show_problem).in_set(Phase::Input));
}

impl Shelf {
    /// Returns the packs, without any that a later version has replaced.
    pub fn packs(&self) -> Vec<Arc<Pack>> {
        let mut packs: Vec<Arc<Pack>> = Vec::new();
        for pack in self.entries.iter().filter_map(|(_, pack)| pack.as_ref()) {
            packs.retain(|earlier| !earlier.is_version_of(pack));
            packs.push(Arc::clone(pack));
        }
        packs
    }

    /// Finds a level of the campaign or of a pack by its [key](PackLevel::key).
    pub fn level(&self, key: &str) -> Option<PackLevel> {
        match PackLevel::split_key(key) {
            (None, id) => campaign().level(id),
            (Some(pack_key), id) => {
                let packs = self.packs().into_iter().filter(|pack| pack.key() == pack_key);
                packs.rev().find_map(|pack| pack.level(id))
            }
        }
    }

    /// Reads the saved packs that have not been read yet.
    fn follow(&mut self, saved: &Packs) {
        let mut earlier = std::mem::take(&mut self.entries);
        for toml in &saved.packs {
            self.entries.push(match earlier.iter().position(|(text, _)| text == toml) {
                Some(place) => earlier.swap_remove(place),
                None => (toml.clone(), Pack::read(message!("saved-pack"), toml).ok().map(Arc::new)),
            });
        }
    }

    fn start_proof(&self, request: AddPack, opens: bool) -> Arriving {
        let on_shelf = self.packs().into_iter().rfind(|pack| pack.is_version_of(&request.pack));
        let job = Job::start(ProvePack { on_shelf: on_shelf.clone(), pack: request.pack.clone() });
        Arriving { request, on_shelf, job, opens }
    }

    /// Takes every version of `pack` off the shelf and out of the saves.
    fn remove(&mut self, pack: &Pack, saved: &mut Packs) {
        self.entries
            .retain(|(_, other)| !other.as_ref().is_some_and(|other| other.is_version_of(pack)));
        saved.packs = self.entries.iter().map(|(toml, _)| toml.clone()).collect();
    }
}

fn follow_saves(saved: Res<Saved<Packs>>, mut shelf: ResMut<Shelf>) {
    shelf.follow(&saved);
}

fn start_proof(
    In(request): In<AddPack>,
    shelf: Res<Shelf>,
    mut commands: Commands,
) -> RequestResult {
    commands.insert_resource(shelf.start_proof(request, true));
    Ok(())
}

fn keep_pack(
    In(KeepPack(pack)): In<KeepPack>,
    shelf: Res<Shelf>,
    mut commands: Commands,
) -> RequestResult {
    commands.insert_resource(shelf.start_proof(AddPack { pack, level: None }, false));
    Ok(())
}

impl Task for ProvePack {
    type Output = Result<Proved, Message>;

    fn run(self, token: &ProgressToken) -> Self::Output {
        self.pack.prove(token)?;
        let mut proved = Proved::default();
        if let Some(old_pack) = self.on_shelf
            && let Ok(old) = old_pack.for_students(token)
            && let Ok(new) = self.pack.for_students(token)
        {
            proved.is_students_copy = old == new && !self.pack.has_solutions();
            for level in new.levels {
                if old.levels.iter().any(|was| was.id == level.id && was.test != level.test) {
                    proved.changed_levels.push(level.id);
                }
            }
        }
        Ok(proved)
    }
}

/// Puts a pack that has been proved on the shelf, and opens it if that was asked for.
fn finish_proof(
    arriving: Option<ResMut<Arriving>>,
    mut shelf: ResMut<Shelf>,
    mut saved: ResMut<Saved<Packs>>,
    mut progress: ResMut<CampaignProgress>,
    mut activity: ResMut<Activity>,
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) -> RequestResult {
    let Some(mut arriving) = arriving else { return Ok(()) };
    if arriving.job.token.is_cancelled() {
        commands.remove_resource::<Arriving>();
        return Ok(());
    }
    activity.wait_for_work();
    activity.list_job("work-proving", NO_SCREEN, &arriving.job);
    let Some(proved) = arriving.job.poll() else { return Ok(()) };
    commands.remove_resource::<Arriving>();
    let Proved { is_students_copy, changed_levels } = proved.flatten()?;
    let AddPack { pack, level } = arriving.request.clone();
    let pack = arriving.on_shelf.take_if(|_| is_students_copy).unwrap_or(pack);

    let toml = pack.file().to_toml()?;
    shelf.follow(&saved);
    shelf.remove(&pack, &mut saved);
    saved.packs.push(toml.clone());
    shelf.entries.push((toml, Some(Arc::clone(&pack))));
    for changed in changed_levels.iter().filter_map(|id| pack.level(id)) {
        if let Some(record) = progress.levels.get_mut(&changed.key()) {
            record.forget_passes();
        }
    }
    debug!(pack = pack.key(), "pack added");
    match level.and_then(|id| pack.level(&id)) {
        _ if !arriving.opens => {}
        Some(level) => requests.send(Open(level)),
        None => requests.send(Open(pack)),
    }
    Ok(())
}

fn remove_pack(
    In(RemovePack(pack)): In<RemovePack>,
    mut shelf: ResMut<Shelf>,
    mut saved: ResMut<Saved<Packs>>,
) -> RequestResult {
    shelf.follow(&saved);
    shelf.remove(&pack, &mut saved);
    Ok(())
}
