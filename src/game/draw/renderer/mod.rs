//! Our own last two steps of drawing sprites, which are faster than Bevy's without a graphics card.
//!
//! For every pixel, Bevy reads an image, grades the colour, tests the depth and blends with what
//! lies behind. We skip the grading, and the depth test too, since sprites come sorted. Images
//! labelled [`SOLID`] or [`COPIED`] also skip the reading and the blending.

mod pass;
mod queue;

use bevy::{
    asset::load_internal_asset,
    core_pipeline::{Core2d, Core2dSystems, core_2d},
    ecs::schedule::ScheduleCleanupPolicy::RemoveSystemsOnly,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_asset::prepare_assets, texture::GpuImage},
    sprite_render,
};

/// The label of an all-white image whose sprites have opaque tints. They are filled with the tint.
pub(super) const SOLID: Option<&str> = Some("solid");
/// The label of an opaque image that one sprite shows whole, with no tint, turn or stretch. It is
/// copied into the picture.
pub(super) const COPIED: Option<&str> = Some("copied");

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    let removed = [
        renderer.remove_systems_in_set(Render, sprite_render::queue_sprites, RemoveSystemsOnly),
        renderer.remove_systems_in_set(
            Render,
            core_2d::prepare_core_2d_depth_textures,
            RemoveSystemsOnly,
        ),
        renderer.remove_systems_in_set(Core2d, core_2d::main_opaque_pass_2d, RemoveSystemsOnly),
        renderer.remove_systems_in_set(
            Core2d,
            core_2d::main_transparent_pass_2d,
            RemoveSystemsOnly,
        ),
    ];
    for error in removed.into_iter().filter_map(Result::err) {
        error!("cannot replace Bevy's drawing of sprites: {error}");
    }
    let queue = queue::queue_sprites.in_set(RenderSystems::Queue).after(prepare_assets::<GpuImage>);
    renderer
        .add_systems(Render, queue)
        .add_systems(Core2d, pass::draw_sprites.in_set(Core2dSystems::MainPass));
    load_internal_asset!(app, queue::SOLID_SHADER, "solid.wgsl", Shader::from_wgsl);
}
