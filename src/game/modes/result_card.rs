//! The card that ends a level, on which the stars come one by one.

use crate::{
    game::{core::*, draw::*, ui::Overlay},
    sound::Sound,
};
use bevy::{ecs::system::SystemParam, prelude::*};

/// The solved level is seen for this many seconds before the card comes.
const PAUSE: f32 = 0.8;
const SECONDS_PER_STAR: f32 = 0.3;
/// The height of the strip under a field or a board that says how a script did, in units.
pub const FOOTER_HEIGHT: f32 = 3.9;

/// A system's means to show the card. It keeps the time that the card has been shown for.
#[derive(SystemParam)]
pub struct ResultCard<'w, 's> {
    animation: Animation<'w>,
    sounds: ResMut<'w, SoundQueue>,
    seconds: Local<'s, f32>,
}

impl ResultCard<'_, '_> {
    /// Resets the card, so that the next one starts from its beginning. Call it in each frame that
    /// has no card.
    pub fn hide(&mut self) {
        *self.seconds = 0.0;
    }

    /// Draws the card with its stars and heading, `height` units high. With no stars it tells of a
    /// failure. Returns the room that is left, once the card has come.
    pub fn show(
        &mut self,
        overlay: &mut Overlay,
        over: Rect,
        stars: Stars,
        heading: String,
        height: f32,
    ) -> Option<Rect> {
        let now = self.advance(stars)?;
        let unit = overlay.unit;
        let mut room = overlay.prompt(over, vec2(30.0, height), now);
        if stars != Stars::default() {
            overlay.stars(stars.first(now as u8), room.cut_top(4.0 * unit));
        }
        let style = overlay.bold(1.7).coloured(overlay.colours.accent).centred();
        overlay.write(heading, room.cut_top(2.6 * unit), style);
        Some(room)
    }

    /// Moves the card's time on, and plays its sounds. Once the card has come, this returns how many
    /// stars are due, as a fraction.
    pub fn advance(&mut self, stars: Stars) -> Option<f32> {
        let count = stars.earned.max(stars.helped);
        // The card comes when this reaches 0, and a star at each whole number after that.
        let stars_due = |seconds: f32| (seconds - PAUSE) / SECONDS_PER_STAR;
        let before = stars_due(*self.seconds);
        // The animation outlasts the third star by one star's time.
        self.animation.advance(&mut self.seconds, PAUSE + 4.0 * SECONDS_PER_STAR);
        let now = stars_due(*self.seconds);
        let just_reached = (0..=count).rfind(|&star| before < star.into() && now >= star.into());
        match just_reached {
            Some(0) if count == 0 => self.sounds.play(Sound::Fail, 0.0),
            Some(star @ 1..) => self.sounds.play(Sound::Star(star), 0.0),
            _ => {}
        }
        (now >= 0.0).then_some(now)
    }
}
