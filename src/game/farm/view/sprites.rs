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
/// A cactus in the crane's spare row is drawn this many times as large, at the top of its slot's cell.
const SPARE_SCALE: f32 = 0.5;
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
            let [here, there] = match step.command {
                Command::Swap(way) => [here, lane.state.extent.wrapping_neighbour(here, way)],
                Command::Exchange(cells) => cells,
                _ => return None,
            };
            Some([(here, there, progress), (there, here, progress)])
        });
        Self(swaps.flatten().collect())
    }

    /// Where the cactus bound for `cell` set out from, and how far it has come.
    pub(super) fn to(&self, cell: Cell) -> Option<(Cell, f32)> {
        self.0.iter().find(|&&(_, to, _)| to == cell).map(|&(from, _, progress)| (from, progress))
    }

    /// How far from the left of the picture the cactus bound for `cell` is.
    pub(super) fn x_of(&self, cell: Cell, layout: &LaneLayout) -> f32 {
        let (from, progress) = self.to(cell).unwrap_or((cell, 1.0));
        layout.centre(from).x.lerp(layout.centre(cell).x, eased(progress))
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
    let heat_map = session.view() == FarmView::Heat;
    let (hides_cacti, are_calm) = *looks;
    // All lanes share one scale, so that their maps can be compared.
    let most_visits = |lane: LaneView| Some(lane.chart_data.visits.as_ref()?.most());
    let hottest = farm.lanes().filter_map(most_visits).fold(1, u32::max);
    for lane in farm.lanes() {
        let layout = lane.layout;
        if layout.has_only_bars || session.view() == FarmView::Colours {
            for &entity in lane.state.cacti.iter().flatten() {
                if let Ok((.., Some((_, transform)))) = cacti.get_mut(entity) {
                    shrink_to_nothing(transform);
                }
            }
            if layout.has_only_bars
                && let Some(Ok((.., transform))) = lane.state.image.map(|it| images.get_mut(it))
            {
                shrink_to_nothing(transform);
            }
            continue;
        }
        let has_sprites = has_sprites(lane.state.extent);
        let is_close_up = layout.window != layout.grid.area();
        let placer = CactusPlacer {
            layout,
            clip: is_close_up.then_some(layout.window),
            harvesting: lane.harvesting,
            swaps: Swaps::of(&farm, &lane),
            largest: lane.run.largest,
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
            let placement = match farm.spare_slot(&lane, cell) {
                Some(slot) => set_aside(placement, slot, layout),
                None => placement,
            };
            if has_sprites {
                if let Some(sprite) = sprite {
                    sprites.show(sprite, picture, placement, layer);
                } else {
                    commands.entity(entity).insert(sprites.sprite(picture, placement, layer));
                }
                return None;
            }
            // The sprite may be left from a smaller field.
            if let Some((_, transform)) = sprite {
                shrink_to_nothing(transform);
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

/// Hides a sprite. Bevy cannot safely take one away and give it back.
fn shrink_to_nothing(transform: Mut<Transform>) {
    transform.map_unchanged(|transform| &mut transform.scale).set_if_neq(Vec3::ZERO);
}

/// Returns where a cactus is drawn while it is in this slot of the crane's spare row.
fn set_aside(usual: Placement, slot: Cell, layout: &LaneLayout) -> Placement {
    let lift = Vec2::Y * (1.0 - SPARE_SCALE) / 2.0 * layout.grid.cell;
    Placement { centre: layout.centre(slot) - lift, ..usual.stretched(usual.stretch * SPARE_SCALE) }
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
        let centre = if height > 0.0 {
            layout.kept_on_stage(centre, Vec2::splat(side * scale))
        } else {
            centre
        };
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
    let swing = (to - from).clamp_length_max(layout.grid.cell).perp() * ARC * hump(progress);
    (from.lerp(to, eased(progress)) - swing, 0.4 * hump(progress))
}
