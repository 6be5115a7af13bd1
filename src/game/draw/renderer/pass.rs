//! Draws the queued sprites, in place of Bevy's `main_transparent_pass_2d`.

use super::COPIED;
use bevy::{
    core_pipeline::core_2d::Transparent2d,
    prelude::*,
    render::{
        render_asset::RenderAssets,
        render_phase::ViewSortedRenderPhases,
        render_resource::{
            Extent3d, Origin3d, RenderPassDescriptor, TexelCopyTextureInfo, Texture,
        },
        renderer::{RenderContext, ViewQuery},
        texture::GpuImage,
        view::{ExtractedView, ViewTarget},
    },
    sprite_render::ExtractedSprites,
};
use std::ops::Range;

pub(super) fn draw_sprites(
    world: &World,
    view: ViewQuery<(&ExtractedView, &ViewTarget)>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    (sprites, images): (Res<ExtractedSprites>, Res<RenderAssets<GpuImage>>),
    mut context: RenderContext,
) {
    let camera = view.entity();
    let (view, target) = view.into_inner();
    let Some(phase) = phases.get(&view.retained_view_entity) else { return };
    let draw = |context: &mut RenderContext, items: Range<usize>| {
        // The first pass is needed even with nothing to draw, as it clears the picture.
        if items.start == 0 || !items.is_empty() {
            let color_attachments = &[Some(target.get_color_attachment())];
            let descriptor = RenderPassDescriptor { color_attachments, ..default() };
            let mut pass = context.begin_tracked_render_pass(descriptor);
            if let Err(error) = phase.render_range(&mut pass, world, camera, items) {
                error!("cannot draw the picture: {error}");
            }
        }
    };
    let mut drawn = 0;
    for (index, item) in phase.items.values().enumerate() {
        if let Some(sprite) = sprites.sprites.get(item.extracted_index)
            && let Some(image) = images.get(sprite.image_handle_id)
            && image.texture_descriptor.label == COPIED
            && image.texture_descriptor.format == target.main_texture_format()
        {
            draw(&mut context, drawn..index);
            let centre = sprite.transform.translation().xy() * vec2(1.0, -1.0);
            copy(&image.texture, target.main_texture(), centre, &mut context);
            drawn = index + 1;
        }
    }
    draw(&mut context, drawn..phase.items.len());
}

/// Copies what fits of `image` into `target`.
fn copy(image: &Texture, target: &Texture, centre: Vec2, context: &mut RenderContext) {
    let size = |texture: &Texture| uvec2(texture.width(), texture.height()).as_ivec2();
    if let Some((shown, corner)) = part_shown(size(image), size(target), centre) {
        let UVec2 { x: width, y: height } = shown.size().as_uvec2();
        context.command_encoder().copy_texture_to_texture(
            starting_at(image, shown.min - corner),
            starting_at(target, shown.min),
            Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }
}

/// Returns the part of the target that an image covers, and where its top left corner falls.
fn part_shown(image: IVec2, target: IVec2, centre: Vec2) -> Option<(IRect, IVec2)> {
    let corner = (centre - image.as_vec2() / 2.0).round().as_ivec2();
    let shown = IRect::from_corners(corner, corner + image)
        .intersect(IRect::from_corners(IVec2::ZERO, target));
    (!shown.is_empty()).then_some((shown, corner))
}

fn starting_at(texture: &Texture, corner: IVec2) -> TexelCopyTextureInfo<'_> {
    let UVec2 { x, y } = corner.as_uvec2();
    TexelCopyTextureInfo { origin: Origin3d { x, y, z: 0 }, ..texture.as_image_copy() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_image_is_cut_off_at_the_edges_of_the_target() {
        let shown = |x, y| part_shown(ivec2(4, 2), ivec2(10, 8), vec2(x, y));
        assert_eq!(shown(5.0, 4.0), Some((IRect::new(3, 3, 7, 5), ivec2(3, 3))));
        assert_eq!(shown(1.0, 0.0), Some((IRect::new(0, 0, 3, 1), ivec2(-1, -1))));
        assert_eq!(shown(11.0, 8.0), Some((IRect::new(9, 7, 10, 8), ivec2(9, 7))));
        assert_eq!([shown(12.0, 4.0), shown(5.0, -9.0)], [None, None]);
    }
}
