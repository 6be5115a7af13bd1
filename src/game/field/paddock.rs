//! A field and the strategies to sort it, as a show, and what a player can do to it.

use super::harvest::HarvestNow;
use crate::{
    Seed,
    farm::{Cell, Extent, Field, Preset, Size, Strategy},
    game::stage::{OnStage, Playback},
};
use bevy::prelude::*;

/// The recipe for a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Sowing {
    pub(in crate::game) extent: Extent,
    pub(in crate::game) preset: Preset,
    pub(in crate::game) seed: Seed,
}

impl Sowing {
    fn field(self) -> Field {
        self.preset.field(self.extent, self.seed)
    }
}

#[derive(Component)]
#[require(Name::new("paddock"), Playback = Playback::of_commands())]
pub(in crate::game) struct Paddock {
    pub(in crate::game) sowing: Sowing,
    pub(in crate::game) field: Field,
    /// Whether the field was loaded or edited, and is no longer what the recipe gives.
    pub(in crate::game) custom: bool,
    /// One for each lane.
    pub(in crate::game) strategies: Vec<Strategy>,
    pub(in crate::game) editing: bool,
    /// The ticks of the runs that have been watched to their end on this field.
    pub(in crate::game) records: Vec<(Strategy, u64)>,
    /// Whether the lanes have yet to be told of a new field or strategy.
    pub(super) stale: bool,
}

#[derive(Event, Clone, Debug)]
pub(in crate::game) enum FarmAction {
    Sow(Sowing),
    Reroll,
    Load(Field),
    SetEditing(bool),
    Grow(Cell),
    Shrink(Cell),
    Choose(Strategy),
    NextStrategy,
    Harvest,
}

impl Paddock {
    pub(in crate::game) fn new(sowing: Sowing, field: Option<Field>, strategy: Strategy) -> Self {
        let custom = field.is_some();
        let field = field.unwrap_or_else(|| sowing.field());
        let sowing = Sowing { extent: field.extent(), ..sowing };
        Self {
            sowing,
            field,
            custom,
            strategies: vec![strategy],
            editing: false,
            records: Vec::new(),
            stale: true,
        }
    }

    /// The top of the scale that cacti and soil are drawn on.
    pub(super) fn largest(&self) -> Size {
        self.field.rows().flatten().copied().fold(Size::clamped(Size::RANDOM_KINDS - 1), Size::max)
    }

    fn plant(&mut self, field: Field, custom: bool, playback: &mut Playback) {
        self.sowing.extent = field.extent();
        (self.field, self.custom, self.stale) = (field, custom, true);
        self.records.clear();
        playback.start_over(false);
    }

    fn sow(&mut self, sowing: Sowing, playback: &mut Playback) {
        self.sowing = sowing;
        self.plant(sowing.field(), false, playback);
    }

    /// Sizes go round within the field's scale, so one button reaches them all.
    fn resize(&mut self, cell: Cell, change: isize, playback: &mut Playback) {
        if self.field.extent().cells().any(|on_field| on_field == cell) {
            let (mut field, kinds) = (self.field.clone(), isize::from(self.largest().get()) + 1);
            let size = (isize::from(field.size(cell).get()) + change).rem_euclid(kinds);
            field.set(cell, Size::clamped(size.unsigned_abs()));
            self.plant(field, true, playback);
        }
    }

    /// During or after a run, the new strategy sets off at once, on the same starting field.
    fn choose(&mut self, strategy: Strategy, playback: &mut Playback) {
        (self.strategies, self.stale) = (vec![strategy], true);
        playback.start_over(playback.is_playing() || playback.time() > 0.0);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey);
}

fn obey(
    action: On<FarmAction>,
    on_stage: Single<(&mut Paddock, &mut Playback), With<OnStage>>,
    mut commands: Commands,
) {
    let (mut paddock, mut playback) = on_stage.into_inner();
    let (paddock, playback) = (&mut *paddock, &mut *playback);
    match action.event().clone() {
        FarmAction::Sow(sowing) => paddock.sow(sowing, playback),
        FarmAction::Reroll => {
            let preset =
                Some(paddock.sowing.preset).filter(|preset| preset.uses_seed()).unwrap_or_default();
            paddock.sow(Sowing { preset, seed: Seed::fresh(), ..paddock.sowing }, playback);
        }
        FarmAction::Load(field) => paddock.plant(field, true, playback),
        FarmAction::SetEditing(editing) => {
            paddock.editing = editing;
            playback.rest_at(0.0);
        }
        FarmAction::Grow(cell) => paddock.resize(cell, 1, playback),
        FarmAction::Shrink(cell) => paddock.resize(cell, -1, playback),
        FarmAction::Choose(strategy) => paddock.choose(strategy, playback),
        FarmAction::NextStrategy => {
            let from_present =
                Strategy::ALL.iter().skip_while(|strategy| !paddock.strategies.contains(strategy));
            let next = from_present.copied().nth(1).unwrap_or_default();
            paddock.choose(next, playback);
        }
        FarmAction::Harvest => {
            playback.rest_at(playback.destination());
            commands.trigger(HarvestNow);
        }
    }
}
