//! The player's settings, and changing them.

use super::{palette::Theme, words::Words};
use crate::{language::Language, store::Settings, tiles::player::Strength};
use bevy::prelude::*;

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Preferences(pub(super) Settings);

#[derive(Event, Clone, Debug)]
pub(super) enum Preference {
    Dark(bool),
    Language(Language),
    Volume(f32),
    ToggleMute,
    InterfaceScale(f32),
    ReducedMotion(bool),
    ToggleFullScreen,
    UsualKeys,
    Strength(Strength),
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>().init_resource::<Theme>().add_observer(obey);
}

fn obey(preference: On<Preference>, mut settings: ResMut<Preferences>, mut commands: Commands) {
    match *preference {
        Preference::Dark(dark) => {
            settings.dark = dark;
            commands.insert_resource(Theme::of(dark));
        }
        Preference::Language(language) => {
            settings.language = Some(language.code().into());
            commands.insert_resource(Words::new(language));
        }
        Preference::Volume(volume) => (settings.volume, settings.muted) = (volume, false),
        Preference::ToggleMute => settings.muted ^= true,
        Preference::InterfaceScale(scale) => settings.interface_scale = scale,
        Preference::ReducedMotion(reduced) => settings.reduced_motion = reduced,
        Preference::ToggleFullScreen => settings.full_screen ^= true,
        Preference::Strength(strength) => settings.strength = Some(strength.name().into()),
        Preference::UsualKeys => settings.keys.clear(),
    }
}
