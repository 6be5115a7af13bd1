//! A field as a spot of colour for each cactus: by its size, or by its place in a picture.

use super::{FarmOnScreen, LaneView};
use crate::{
    farm::{Cell, Size},
    game::{core::*, draw::*, farm::*},
    scene::FarmView,
};
use bevy::prelude::*;

pub(super) fn paint(
    farm: FarmOnScreen,
    picture: Option<ActiveSession<&FieldPicture>>,
    mut images: Query<(&mut GridImage, &mut Sprite, &mut Transform)>,
    mut sprites: SpriteCache,
) {
    if farm.session.farm.view() != FarmView::Colours {
        return;
    }
    for lane in farm.lanes() {
        let Some(Ok((mut image, sprite, transform))) =
            lane.state.image.map(|it| images.get_mut(it))
        else {
            continue;
        };
        let extent = lane.state.extent;
        let count = uvec2(extent.width().into(), extent.height().into());
        let colours = colours_of(&farm, &lane, picture.as_deref().copied());
        image.show_colours((sprite, transform), lane.layout.window, count, colours, &mut sprites);
    }
}

/// Returns each cell's colour, the top row first. In a picture, a cactus has the colour of the cell
/// that it will end in, so the picture is whole just when the field is sorted.
fn colours_of(
    farm: &FarmOnScreen,
    lane: &LaneView,
    picture: Option<&FieldPicture>,
) -> Vec<[u8; 4]> {
    let of_size = |size| palette::spectrum(Size::clamped(size).share_of(lane.run.largest));
    let spectrum =
        Vec::from_iter((0..=Size::MAX.get().into()).map(|size| of_size(size).to_u8_array()));
    let colour = |cell: Cell| {
        let Some(Ok((Cactus(id), _, size))) =
            lane.state.cactus_at(cell).map(|it| farm.cacti.get(it))
        else {
            return palette::SOIL.to_u8_array();
        };
        let last_cell = lane.chart_data.last_cells.as_ref().and_then(|cells| cells.get(id));
        match picture.zip(last_cell).and_then(|(picture, &cell)| picture.colour_at(cell)) {
            Some([red, green, blue]) => [red, green, blue, u8::MAX],
            None => spectrum[usize::from(size.0.get())],
        }
    };
    let extent = lane.state.extent;
    let row = |y| (0..extent.width()).map(move |x| Cell { x, y });
    (0..extent.height()).rev().flat_map(row).map(colour).collect()
}
