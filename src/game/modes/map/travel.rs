//! Which chapter the map shows, and how it goes to another: by a button, a key, the wheel or a swipe.

use super::{SCREEN, chapters::Journey};
use crate::{
    game::{core::*, draw::eased, ui::Shortcut},
    tiles::Slide,
};
use bevy::prelude::*;

/// How long one chapter takes to slide out, and the next one in.
const SLIDE_SECONDS: f32 = 0.45;
/// How far the wheel must scroll, in points, to turn to another chapter.
const WHEEL_PER_CHAPTER: f32 = 30.0;

/// Turns the map to another chapter.
#[derive(Clone, Copy, Debug)]
pub enum Turn {
    Back,
    Onward,
    /// To the chapter at this index, or to the last if there is none there.
    To(usize),
}

impl Request for Turn {}

/// How far along its trail the map is. The default is wherever the player is.
#[derive(Resource, Default)]
pub(super) struct Travel {
    /// The index of the chapter on screen, once the map has been shown.
    chapter: Option<usize>,
    last_chapter: usize,
    /// The index of the chapter that is sliding out, and the seconds for which it has been.
    leaving: Option<(usize, f32)>,
    /// What the wheel has scrolled, short of a whole chapter.
    wheel: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Travel>()
        .add_request(turn)
        .add_systems(OnEnter(SCREEN), |mut travel: ResMut<Travel>| *travel = default())
        .add_systems(Update, slide.in_set(Phase::Prepare).run_if(in_state(SCREEN)));
}

pub(super) fn keys() -> Vec<Shortcut> {
    use KeyCode::*;
    vec![
        Shortcut::new("key-chapter", [(PageUp, Turn::Back), (PageDown, Turn::Onward)]).repeating(),
        Shortcut::new("key-chapter-ends", [(Home, Turn::To(0)), (End, Turn::To(usize::MAX))]),
    ]
}

/// A swipe pulls the road along, so one to the left or upwards brings what comes next.
pub(super) fn swipe(way: Slide) -> AnyRequest {
    match way {
        Slide::Left | Slide::Up => Turn::Onward.into(),
        Slide::Right | Slide::Down => Turn::Back.into(),
    }
}

fn turn(In(turn): In<Turn>, mut travel: ResMut<Travel>) -> RequestResult {
    travel.turn(turn);
    Ok(())
}

fn slide(mut travel: ResMut<Travel>, mut animation: Animation) {
    let Some((_, seconds)) = &mut travel.leaving else { return };
    animation.advance(seconds, SLIDE_SECONDS);
    if *seconds >= SLIDE_SECONDS {
        travel.leaving = None;
    }
}

impl Travel {
    fn turn(&mut self, turn: Turn) {
        let Some(from) = self.chapter else { return };
        let wanted = match turn {
            Turn::Back => from.saturating_sub(1),
            Turn::Onward => from + 1,
            Turn::To(index) => index,
        };
        let to = wanted.min(self.last_chapter);
        if to != from {
            self.chapter = Some(to);
            self.leaving = Some((from, 0.0));
        }
    }

    /// Returns the index of the chapter to show. The first call finds where the player is.
    pub(super) fn chapter_of(&mut self, journey: &Journey) -> usize {
        self.last_chapter = journey.chapters.len().saturating_sub(1);
        let chapter = self.chapter.unwrap_or_else(|| journey.players_chapter());
        *self.chapter.insert(chapter.min(self.last_chapter))
    }

    /// Takes in what the wheel has scrolled onwards, in points, and returns the turn that is due.
    /// It is ignored during a slide, or one flick of a trackpad would cross the whole map.
    pub(super) fn scroll(&mut self, points: f32) -> Option<Turn> {
        self.wheel = if self.leaving.is_some() { 0.0 } else { self.wheel + points };
        if self.wheel.abs() < WHEEL_PER_CHAPTER {
            return None;
        }
        let scrolled = std::mem::take(&mut self.wheel);
        Some(if scrolled > 0.0 { Turn::Onward } else { Turn::Back })
    }

    /// Lists the chapters in view, each with how many widths of the picture it is to the right.
    pub(super) fn in_view(&self) -> Vec<(usize, f32)> {
        let Some(to) = self.chapter else { return Vec::new() };
        let Some((from, seconds)) = self.leaving else { return vec![(to, 0.0)] };
        let way = if to > from { 1.0 } else { -1.0 };
        let gone = eased(seconds / SLIDE_SECONDS);
        vec![(from, -way * gone), (to, way * (1.0 - gone))]
    }
}
