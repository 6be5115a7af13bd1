//! What every show stands on: a place, a playhead and things to draw with.
//!
//! The scene is measured in physical pixels from the top left corner, so edges and text land on
//! whole pixels at any scale factor.

mod area;
mod canvas;
mod chart;
mod gallery;
mod lettering;
mod paint;
mod pen;
mod picture;
mod playback;

use super::Phase;
pub(super) use area::{Cut, Grid};
use bevy::prelude::*;
#[cfg(test)]
pub(super) use canvas::Label;
pub(super) use canvas::{Canvas, Click, Layer};
pub(super) use chart::Chart;
pub(super) use gallery::{Gallery, Placing};
pub(super) use lettering::{Face, Style};
pub(super) use pen::{Easel, Pen};
pub(super) use picture::{Glyph, Mood, Picture};
pub(super) use playback::{Pace, Playback, Transport};

/// What the player has turned to.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Screen {
    #[default]
    Classic,
    Puzzles,
    Solver,
    Farm,
    Race,
    /// The race on many fields.
    Trials,
    Lessons,
}

impl Screen {
    pub(super) const TABS: [Self; 6] =
        [Self::Classic, Self::Puzzles, Self::Solver, Self::Farm, Self::Race, Self::Lessons];

    /// The message that names its tab. The settings remember the tab by this.
    pub(super) fn tab(self) -> &'static str {
        match self {
            Self::Classic => "tab-classic",
            Self::Puzzles => "tab-puzzles",
            Self::Solver => "tab-solver",
            Self::Farm => "tab-farm",
            Self::Race | Self::Trials => "tab-race",
            Self::Lessons => "tab-lessons",
        }
    }

    pub(super) fn shows_tiles(self) -> bool {
        matches!(self, Self::Classic | Self::Solver)
    }
}

#[derive(Event)]
pub(super) struct TurnTo(pub(super) Screen);

/// The screen that a show belongs to.
#[derive(Component)]
#[require(Transform, Visibility::Hidden, Playback = Playback::of_slides())]
pub(super) struct Home(pub(super) Screen);

/// Marks the one show that is seen, moves and takes actions.
#[derive(Component)]
pub(super) struct OnStage;

/// Marks a show that a scene has set up. Its caption does the talking, so it gives no advice.
#[derive(Component)]
pub(super) struct Guided;

/// The part of the picture that the panels leave.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct Stage {
    pub(super) area: Rect,
    /// Physical pixels to a logical one.
    pub(super) scale: f32,
    /// The least size of plain text, in pixels.
    pub(super) least_unit: f32,
    /// The units at the top that a scene keeps for its words.
    pub(super) headroom: f32,
}

impl Default for Stage {
    fn default() -> Self {
        Self { least_unit: Self::LEAST_IN_A_WINDOW, ..Self::of_video(vec2(1280.0, 720.0)) }
    }
}

impl Stage {
    /// In logical pixels.
    pub(super) const LEAST_IN_A_WINDOW: f32 = 13.0;

    /// A small video is a small copy of a large one, and not a cramped one.
    pub(super) fn of_video(size: Vec2) -> Self {
        Self {
            area: Rect::from_corners(Vec2::ZERO, size),
            scale: 1.0,
            least_unit: 1.0,
            headroom: 0.0,
        }
    }

    /// The size of plain text, and the measure of all that surrounds a board or field.
    pub(super) fn unit(&self) -> f32 {
        let size = self.area.size();
        (size.max_element() / 46.0).min(size.min_element() / 38.0).max(self.least_unit).round()
    }

    /// The strip for a scene's words, and the room for the show.
    pub(super) fn parts(&self) -> (Rect, Rect) {
        let mut room = self.area.inflate(-self.unit());
        (room.cut_top(self.headroom * self.unit()), room)
    }

    pub(super) fn room(&self) -> Rect {
        self.parts().1
    }
}

/// How many more frames to draw before the window may sleep.
#[derive(Resource, Default)]
pub(super) struct Awake(u8);

impl Awake {
    /// A change takes a few frames to pass through panels, layout and text.
    pub(super) fn stay(&mut self) {
        self.0 = 3;
    }

    pub(super) fn spend_frame(&mut self) -> bool {
        let awake = self.0 > 0;
        self.0 = self.0.saturating_sub(1);
        awake
    }
}

/// Slow at both ends.
pub(super) fn eased(progress: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(progress)
}

/// From 0 up to 1 and back.
pub(super) fn hump(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    4.0 * progress * (1.0 - progress)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .init_resource::<Stage>()
        .insert_resource(Awake(10))
        .add_plugins((playback::plugin, gallery::plugin, paint::plugin))
        .add_observer(turn_to);
}

/// Puts a guided show behind `screen`, in place of the one that was there.
pub(super) fn replace_show(world: &mut World, screen: Screen, show: impl Bundle) {
    let mut shows = world.query::<(Entity, &Home)>();
    let old: Vec<_> =
        shows.iter(world).filter(|(_, home)| home.0 == screen).map(|(show, _)| show).collect();
    old.into_iter().for_each(|show| _ = world.despawn(show));
    world.spawn((Home(screen), Guided, show));
    world.trigger(TurnTo(*world.resource::<Screen>()));
    world.flush();
}

fn turn_to(
    turn: On<TurnTo>,
    mut shows: Query<(Entity, &Home, &mut Visibility)>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    stage.headroom = 0.0;
    let screen = turn.0;
    debug!(?screen, "turned");
    commands.insert_resource(screen);
    for (show, home, mut visibility) in &mut shows {
        if home.0 == screen {
            *visibility = Visibility::Inherited;
            commands.entity(show).insert(OnStage);
        } else {
            *visibility = Visibility::Hidden;
            commands.entity(show).remove::<OnStage>();
        }
    }
}
