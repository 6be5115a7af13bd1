//! Hands the sprites to the renderer, in place of Bevy's `queue_sprites`.
//!
//! For every pixel, Bevy adjusts the colour, tests the depth and blends with what lies behind. We
//! never need the first two, and an opaque image does not need the third. All three are slow
//! without a graphics card.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    ecs::schedule::ScheduleCleanupPolicy,
    math::FloatOrd,
    platform::collections::HashMap,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_asset::{RenderAssets, prepare_assets},
        render_phase::{DrawFunctions, PhaseItemExtraIndex, ViewSortedRenderPhases},
        render_resource::{
            CachedRenderPipelineId, PipelineCache, SpecializedRenderPipeline, TextureFormat,
        },
        texture::GpuImage,
        view::ExtractedView,
    },
    sprite_render::{self, DrawSprite, ExtractedSprites, SpritePipeline, SpritePipelineKey},
};

/// The label of an image that hides all that lies behind it.
pub(super) const OPAQUE: Option<&str> = Some("opaque");

struct Pipelines {
    blending: CachedRenderPipelineId,
    opaque: CachedRenderPipelineId,
}

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    let only_it = ScheduleCleanupPolicy::RemoveSystemsOnly;
    if renderer.remove_systems_in_set(Render, sprite_render::queue_sprites, only_it).is_ok() {
        let queue = queue_sprites.in_set(RenderSystems::Queue).after(prepare_assets::<GpuImage>);
        renderer.add_systems(Render, queue);
    }
}

impl Pipelines {
    fn new(sprites: &SpritePipeline, format: TextureFormat, cache: &PipelineCache) -> Self {
        let key =
            SpritePipelineKey::from_target_format(format) | SpritePipelineKey::from_msaa_samples(1);
        let mut blending = sprites.specialize(key);
        blending.depth_stencil = None;
        let mut opaque = blending.clone();
        for target in opaque.fragment.iter_mut().flat_map(|it| &mut it.targets).flatten() {
            target.blend = None;
        }
        let [blending, opaque] = [blending, opaque].map(|it| cache.queue_render_pipeline(it));
        Self { blending, opaque }
    }
}

/// There is one camera, so every sprite that has come this far is in its view.
fn queue_sprites(
    view: Single<&ExtractedView, With<Camera2d>>,
    (sprites, images): (Res<ExtractedSprites>, Res<RenderAssets<GpuImage>>),
    (sprite_pipeline, cache): (Res<SpritePipeline>, Res<PipelineCache>),
    draw_functions: Res<DrawFunctions<Transparent2d>>,
    mut phases: ResMut<ViewSortedRenderPhases<Transparent2d>>,
    mut pipelines: Local<HashMap<TextureFormat, Pipelines>>,
) {
    let Some(phase) = phases.get_mut(&view.retained_view_entity) else { return };
    let pipelines = pipelines
        .entry(view.target_format)
        .or_insert_with_key(|&format| Pipelines::new(&sprite_pipeline, format, &cache));
    let draw_function = draw_functions.read().id::<DrawSprite>();
    for (extracted_index, sprite) in sprites.sprites.iter().enumerate() {
        let image = images.get(sprite.image_handle_id);
        let is_opaque = image.is_some_and(|image| image.texture_descriptor.label == OPAQUE);
        phase.add_transient(Transparent2d {
            draw_function,
            pipeline: if is_opaque { pipelines.opaque } else { pipelines.blending },
            entity: (sprite.render_entity, sprite.main_entity.into()),
            sort_key: FloatOrd(sprite.transform.translation().z),
            batch_range: 0..0,
            extra_index: PhaseItemExtraIndex::None,
            extracted_index,
            indexed: true,
        });
    }
}
