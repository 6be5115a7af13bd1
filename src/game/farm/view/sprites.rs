//! Placing the cacti and their soil: at rest, arcing past each other, or hopping in a harvest.

use super::{FarmOnScreen, LaneLayout, LaneView};
use crate::{
    farm::{Cell, Command, Extent, Ground, Size},
    game::{core::*, draw::*, farm::*},
    scene::FarmView,
};
use bevy::prelude::*;

/// How far a swapped cactus swings aside, in cells.
const ARC: f32 = 0.32;
/// How high a harvested cactus hops, in cells.
const HOP: f32 = 0.3;
/// In cells smaller than this many pixels, a hop would not show.
const SMALLEST_TO_HOP: f32 = 6.0;
/// The most cells that a field can have for its cacti to get sprites.
const MOST_CELLS_WITH_SPRITES: usize = 256;

/// Whether each cactus has a sprite of its own. On a larger field, the cacti at rest are painted
/// into the soil's image, and the others on the canvas.
pub(super) fn has_sprites(extent: Extent) -> bool {
    extent.area() <= MOST_CELLS_WITH_SPRITES
}

/// The swaps being animated: for each of their cacti, its old cell, its new cell and its progress.
pub(super) struct Swaps(Vec<(Cell, Cell, f32)>);

impl Swaps {
    pub(super) fn of(farm: &FarmOnScreen, lane: &LaneView) -> Self {
        let time = farm.session.playback.time();
        let under_way = farm.drones(lane).filter_map(|drone| drone.last.under_way(lane.run, time));
        let swaps = under_way.filter_map(|(step, here, progress)| {
            let Command::Swap(direction) = step.command else { return None };
            let there = lane.state.extent.wrapping_neighbour(here, direction);
            Some([(here, there, progress), (there, here, progress)])
        });
        Self(swaps.flatten().collect())
    }

    /// Where the cactus bound for `cell` set out from, and how far it has come.
    pub(super) fn to(&self, cell: Cell) -> Option<(Cell, f32)> {
        self.0.iter().find(|&&(_, to, _)| to == cell).map(|&(from, _, progress)| (from, progress))
    }
}

pub(super) fn place(
    farm: FarmOnScreen,
    looks: ActiveSession<(Has<HiddenCacti>, Has<CalmCacti>)>,
    mut cacti: Query<
        (&CactusSize, &CactusCondition, Option<(&mut Sprite, &mut Transform)>),
        Without<GridImage>,
    >,
    soil: Query<&Soil>,
    mut images: Query<(&mut GridImage, &mut Sprite, &mut Transform)>,
    settings: Res<Preferences>,
    mut sprites: SpriteCache,
    mut drawing: Drawing,
    mut commands: Commands,
) {
    let (session, _) = farm.parts();
    let largest = session.largest();
    let heat_map = session.view() == FarmView::Heat;
    let (hides_cacti, are_calm) = *looks;
    // All lanes share one scale, so that their maps can be compared.
    let most_visits = |lane: LaneView| Some(lane.chart_data.visits.as_ref()?.most());
    let hottest = farm.lanes().filter_map(most_visits).fold(1, u32::max);
    for lane in farm.lanes() {
        let layout = lane.layout;
        let has_sprites = has_sprites(lane.state.extent);
        let is_close_up = layout.window != layout.grid.area();
        let placer = CactusPlacer {
            layout,
            clip: is_close_up.then_some(layout.window),
            harvesting: lane.harvesting,
            swaps: Swaps::of(&farm, &lane),
            largest,
            is_hidden: heat_map || hides_cacti,
            are_calm,
            shows_hops: !settings.reduced_motion && layout.grid.cell >= SMALLEST_TO_HOP,
        };
        let mut moving = Vec::new();
        // Returns the picture of a cactus that belongs in the image, and places any other.
        let mut place_cactus = |cell: Cell| {
            let entity = lane.state.cactus_at(cell)?;
            let (size, &condition, sprite) = cacti.get_mut(entity).ok()?;
            let (picture, placement, layer) = placer.place(cell, size.0, condition);
            if has_sprites {
                if let Some(sprite) = sprite {
                    sprites.show(sprite, picture, placement, layer);
                } else {
                    commands.entity(entity).insert(sprites.sprite(picture, placement, layer));
                }
                return None;
            }
            // A sprite left from a smaller field is shrunk to nothing, because Bevy cannot safely
            // take a sprite away and give it back.
            if let Some((_, mut transform)) = sprite {
                transform.scale = Vec3::ZERO;
            }
            if placer.is_hidden {
                return None;
            }
            if placement.centre == layout.centre(cell) {
                return Some(picture);
            }
            moving.push((size.0, picture, placement));
            None
        };
        let visits = if heat_map { lane.chart_data.visits.as_ref() } else { None };
        let pictures = |&Soil(cell, ground): &Soil| {
            let ground = match visits {
                Some(visits) => heat_picture(visits.at(cell), hottest),
                None if hides_cacti || ground == Ground::Grass => Picture::Grass,
                None => Picture::Soil,
            };
            (layout.place(cell), (ground, place_cactus(cell)))
        };
        let cells: Vec<_> = soil.iter_many(&lane.state.soil).map(pictures).collect();
        if let Some(entity) = lane.state.image
            && let Ok((mut image, sprite, transform)) = images.get_mut(entity)
        {
            image.show((sprite, transform), (layout.grid, layout.window), &cells, &mut sprites);
        }
        // Sorting puts equal pictures next to each other, so that Bevy draws them in one batch.
        moving.sort_by_key(|&(size, ..)| size);
        let mut painter = drawing.painter(Layer::Lifted);
        for (_, picture, placement) in moving {
            painter.picture(picture, placement);
        }
    }
}

/// The heat map's picture for a cell, where the busiest cell has `most` visits.
fn heat_picture(visits: u32, most: u32) -> Picture {
    Picture::Heat((visits * u32::from(Picture::HOTTEST)).div_ceil(most) as u8)
}

/// Gives each of a lane's cacti its picture and its place in this frame.
struct CactusPlacer<'a> {
    layout: &'a LaneLayout,
    clip: Option<Rect>,
    harvesting: Option<&'a HarvestAnimation>,
    swaps: Swaps,
    largest: Size,
    is_hidden: bool,
    are_calm: bool,
    shows_hops: bool,
}

impl CactusPlacer<'_> {
    fn place(
        &self,
        cell: Cell,
        size: Size,
        condition: CactusCondition,
    ) -> (Picture, Placement, Layer) {
        let layout = self.layout;
        let hop = self.harvesting.and_then(|harvesting| harvesting.hop(cell));
        let look = match condition {
            CactusCondition::Seedling => CactusLook::Seedling,
            _ if hop.is_some() => CactusLook::Harvested,
            CactusCondition::OutOfOrder if !self.are_calm => CactusLook::OutOfOrder,
            _ => CactusLook::InOrder,
        };
        let picture = Picture::Cactus { size, largest: self.largest, look };
        let hop = if self.shows_hops { hop.unwrap_or_default() } else { 0.0 };
        let (centre, height) = position(cell, self.swaps.to(cell), hop, layout);
        let scale = if self.is_hidden { 0.0 } else { 1.0 + 0.3 * height };
        let side = if layout.overhang > 0.0 {
            (layout.grid.cell * (1.0 + layout.overhang)).round()
        } else {
            layout.grid.cell
        };
        // A cactus that is larger than its cell keeps its foot there.
        let centre = centre - Vec2::Y * (side - layout.grid.cell) / 2.0;
        let placement = Placement::new(centre, side).stretched(Vec2::splat(scale));
        let layer = if height > 0.0 { Layer::Lifted } else { Layer::Pieces };
        (picture, Placement { clip: self.clip, ..placement }, layer)
    }
}

/// Returns the middle of the cactus bound for `cell`, and how high it is lifted, up to 1.
fn position(cell: Cell, swap: Option<(Cell, f32)>, hop: f32, layout: &LaneLayout) -> (Vec2, f32) {
    let to = layout.centre(cell);
    let Some((from, progress)) = swap else {
        let height = hump(hop);
        return (to - Vec2::Y * HOP * layout.grid.cell * height, height);
    };
    let from = layout.centre(from);
    let swing = (to - from).perp() * ARC * hump(progress);
    (from.lerp(to, eased(progress)) - swing, 0.4 * hump(progress))
}
