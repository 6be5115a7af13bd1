//! Hands the sprites to the renderer, in place of Bevy's `queue_sprites`.

use super::SOLID;
use bevy::{
    asset::uuid_handle,
    core_pipeline::core_2d::Transparent2d,
    math::FloatOrd,
    platform::collections::HashMap,
    prelude::*,
    render::{
        render_asset::RenderAssets,
        render_phase::{DrawFunctions, PhaseItemExtraIndex, ViewSortedRenderPhases},
        render_resource::{
            CachedRenderPipelineId, PipelineCache, SpecializedRenderPipeline, TextureFormat,
        },
        texture::GpuImage,
        view::ExtractedView,
    },
    sprite_render::{DrawSprite, ExtractedSprites, SpritePipeline, SpritePipelineKey},
};

pub(super) const SOLID_SHADER: Handle<Shader> =
    uuid_handle!("6f0c1f0e-52b7-4c0a-9a55-0d1f6b7f3a11");

pub(super) struct Pipelines {
    blending: CachedRenderPipelineId,
    solid: CachedRenderPipelineId,
}

impl Pipelines {
    fn new(sprites: &SpritePipeline, format: TextureFormat, cache: &PipelineCache) -> Self {
        let key =
            SpritePipelineKey::from_target_format(format) | SpritePipelineKey::from_msaa_samples(1);
        let mut blending = sprites.specialize(key);
        blending.depth_stencil = None;
        let mut solid = blending.clone();
        if let Some(fragment) = &mut solid.fragment {
            fragment.shader = SOLID_SHADER;
            fragment.targets.iter_mut().flatten().for_each(|target| target.blend = None);
        }
        let [blending, solid] = [blending, solid].map(|it| cache.queue_render_pipeline(it));
        Self { blending, solid }
    }
}

/// There is one camera, so every sprite that has come this far is in its view.
pub(super) fn queue_sprites(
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
        let is_solid = image.is_some_and(|image| image.texture_descriptor.label == SOLID);
        phase.add_transient(Transparent2d {
            draw_function,
            pipeline: if is_solid { pipelines.solid } else { pipelines.blending },
            entity: (sprite.render_entity, sprite.main_entity.into()),
            sort_key: FloatOrd(sprite.transform.translation().z),
            batch_range: 0..0,
            extra_index: PhaseItemExtraIndex::None,
            extracted_index,
            indexed: true,
        });
    }
}
