//! What greets a slide: its sound and its bursts, and the fanfare and the rising score that a mode asks for.

use super::effects::Effects;
use crate::{
    game::{
        core::*,
        tiles::{SlideWatched, SolverAnswer},
    },
    sound::Sound,
    tiles::Tile,
};
use bevy::prelude::*;

/// In a scored game, fanfares start at the tile with this exponent, which is 128.
const FIRST_FANFARE: u8 = 7;

/// Gives a session a fanfare for each new largest tile from this one up.
#[derive(Component)]
pub struct FanfareFrom(pub Tile);

/// Marks a session in which the points of each merge float up from the score.
#[derive(Component)]
pub struct ShowsGains;

/// The components of a game with new tiles and a score.
pub fn scoring() -> impl Bundle {
    (ShowsGains, FanfareFrom(Tile::from_exponent(FIRST_FANFARE)))
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(greet_slide).add_observer(play_fanfare).add_observer(show_gain);
}

fn largest_made(slide: &SlideWatched) -> Option<Tile> {
    slide.merges.iter().map(|&(_, tile)| tile).max()
}

/// Plays a slide's sound, and starts the bursts of its merges.
fn greet_slide(
    slide: On<SlideWatched>,
    mut effects: Query<&mut Effects>,
    mut sounds: ResMut<SoundQueue>,
) {
    let Some(made) = largest_made(&slide) else { return sounds.play(Sound::Slide, 0.0) };
    sounds.play(Sound::Merge { exponent: made.exponent() }, 0.0);
    if let Ok(mut effects) = effects.get_mut(slide.entity) {
        effects.merges = Some((slide.merges.clone(), 0.0));
    }
}

/// Celebrates a new largest tile with a fanfare and stars. While the solver's answer is played, its
/// best tile is the one to celebrate.
fn play_fanfare(
    slide: On<SlideWatched>,
    mut sessions: Query<(&mut Effects, &SolverAnswer, Option<&FanfareFrom>)>,
    mut sounds: ResMut<SoundQueue>,
) {
    let Ok((mut effects, answer, fanfare)) = sessions.get_mut(slide.entity) else { return };
    let sought = match &answer.0 {
        Some(answer) => answer.solution.best,
        None => fanfare.map(|from| from.0),
    };
    let made = largest_made(&slide);
    if sought.is_some() && made >= sought && made > slide.largest_before {
        sounds.play(Sound::Fanfare, 0.0);
        effects.stars = Some(((), 0.0));
    }
}

fn show_gain(slide: On<SlideWatched>, mut sessions: Query<&mut Effects, With<ShowsGains>>) {
    if slide.points > 0
        && let Ok(mut effects) = sessions.get_mut(slide.entity)
    {
        effects.gain = Some((slide.points, 0.0));
    }
}
