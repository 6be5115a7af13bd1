//! The player's settings, and changing them.

use super::{AddRequest, CurrentLanguage, Language, Request, RequestResult};
use crate::{store::Settings, tiles::player::Strength};
use bevy::prelude::*;

/// A document of the saves, as a resource. Whatever is changed in it gets saved.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Saved<Document: Send + Sync + 'static>(pub Document);

/// The player's settings, as a resource that is saved whenever it changes.
pub type Preferences = Saved<Settings>;

impl Preferences {
    /// The language that the player chose, or else the system's.
    pub fn own_language(&self) -> Language {
        let chosen = self.language.as_ref().and_then(|code| code.parse().ok());
        chosen.unwrap_or_else(Language::of_system)
    }
}

/// Changes one of the player's settings.
#[derive(Clone, Debug)]
pub enum PreferenceRequest {
    Dark(bool),
    Language(Language),
    Volume(f32),
    MusicVolume(f32),
    /// Shows or hides the side panel and the timeline while playing.
    ToggleDetails,
    ToggleMute,
    InterfaceScale(f32),
    ReducedMotion(bool),
    ToggleFullScreen,
    ResetKeys,
    Strength(Strength),
    /// Sets the address that shared links lead to.
    Site(String),
}

impl Request for PreferenceRequest {
    fn keeps_problem(&self) -> bool {
        true
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>().add_request(change_preference);
}

fn change_preference(
    In(request): In<PreferenceRequest>,
    mut settings: ResMut<Preferences>,
    mut language: ResMut<CurrentLanguage>,
) -> RequestResult {
    use PreferenceRequest::*;
    match request {
        Dark(dark) => settings.dark = dark,
        Language(new) => {
            settings.language = Some(new.code().into());
            language.0 = new;
        }
        Volume(volume) => {
            settings.volume = volume;
            settings.muted = false;
        }
        MusicVolume(volume) => settings.music_volume = volume,
        ToggleDetails => settings.details = !settings.details,
        ToggleMute => settings.muted = !settings.muted,
        InterfaceScale(scale) => settings.interface_scale = scale,
        ReducedMotion(reduced) => settings.reduced_motion = reduced,
        ToggleFullScreen => settings.full_screen = !settings.full_screen,
        ResetKeys => settings.keys.clear(),
        Strength(strength) => settings.strength = Some(strength.name().into()),
        Site(site) => settings.site = site,
    }
    Ok(())
}
