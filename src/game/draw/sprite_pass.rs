//! Draws the queued sprites, in place of Bevy's `main_transparent_pass_2d`.
//!
//! A field's image covers much of the picture, pixel for pixel. Without a graphics card, copying it
//! there is faster than drawing it. Sprites come sorted, so there is no depth buffer.

use bevy::{
    core_pipeline::{
        Core2d, Core2dSystems,
        core_2d::{Transparent2d, main_transparent_pass_2d},
    },
    ecs::schedule::ScheduleCleanupPolicy,
    prelude::*,
    render::{
        RenderApp,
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

/// The label of an opaque image that one sprite shows whole, with no tint, turn or stretch.
pub(super) const COPIED: Option<&str> = Some("copied");

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    let only_it = ScheduleCleanupPolicy::RemoveSystemsOnly;
    if renderer.remove_systems_in_set(Core2d, main_transparent_pass_2d, only_it).is_ok() {
        renderer.add_systems(Core2d, draw_sprites.in_set(Core2dSystems::MainPass));
    }
}

fn draw_sprites(
    world: &World,
    view: ViewQuery<(&ExtractedView, &ViewTarget)>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    (sprites, images): (Res<ExtractedSprites>, Res<RenderAssets<GpuImage>>),
    mut context: RenderContext,
) {
    let (camera, (view, target)) = (view.entity(), view.into_inner());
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

/// Copies what fits of `image` into `picture`.
fn copy(image: &Texture, picture: &Texture, centre: Vec2, context: &mut RenderContext) {
    let size = |texture: &Texture| uvec2(texture.width(), texture.height()).as_ivec2();
    let corner = (centre - size(image).as_vec2() / 2.0).round().as_ivec2();
    let shown = IRect::from_corners(corner, corner + size(image))
        .intersect(IRect::from_corners(IVec2::ZERO, size(picture)));
    if !shown.is_empty() {
        let UVec2 { x: width, y: height } = shown.size().as_uvec2();
        context.command_encoder().copy_texture_to_texture(
            starting_at(image, shown.min - corner),
            starting_at(picture, shown.min),
            Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }
}

fn starting_at(texture: &Texture, corner: IVec2) -> TexelCopyTextureInfo<'_> {
    let UVec2 { x, y } = corner.as_uvec2();
    TexelCopyTextureInfo { origin: Origin3d { x, y, z: 0 }, ..texture.as_image_copy() }
}
