//! The picture drawn with no window, and each frame read back while the next is being drawn.

use crate::{
    game::{
        draw::PictureArea,
        platform::engine::{self, NoAdapter},
    },
    video::{Pixels, Resolution},
};
use bevy::{
    app::Plugins,
    camera::{CameraOutputMode, NormalizedRenderTarget, RenderTarget},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_asset::RenderAssets,
        render_resource::{
            Buffer, BufferDescriptor, BufferUsages, MapMode, PollType, TexelCopyBufferInfo,
            TexelCopyBufferLayout, TextureFormat,
        },
        renderer::{RenderDevice, RenderQueue},
        texture::{GpuImage, OutputColorAttachment},
        view::{ViewTarget, ViewTargetAttachments, prepare_view_attachments, prepare_view_targets},
    },
    window::ExitCondition,
    winit::WinitPlugin,
};
use std::sync::{Arc, mpsc};

const BYTES_PER_PIXEL: u32 = 4;

/// A copy of the game that has no window, and whose frames can be read back as pixels.
pub struct OffscreenRenderer {
    pub app: App,
    size: UVec2,
    /// The buffers of frames that have been read, kept to be used again.
    spare_buffers: Vec<Buffer>,
}

/// A frame on its way back from the graphics adapter.
pub struct PendingFrame {
    buffer: Buffer,
    until_drawn: PollType,
    is_readable: mpsc::Receiver<bool>,
}

impl OffscreenRenderer {
    pub fn new<M>(
        game: impl Plugins<M>,
        Resolution { width, height }: Resolution,
    ) -> Result<Self, NoAdapter> {
        let no_window = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let mut app = App::new();
        app.add_plugins(engine::for_a_recording()?.set(no_window).disable::<WinitPlugin>())
            .add_plugins(game);
        let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        let target = RenderTarget::from(app.world_mut().resource_mut::<Assets<Image>>().add(image));
        // The image gives only a size and a format. Frames are read from the camera's own texture,
        // as drawing that into the image is slow without a graphics card.
        app.add_systems(PostStartup, move |camera: Single<(&mut Camera, &mut RenderTarget)>| {
            let (mut camera, mut camera_target) = camera.into_inner();
            camera.output_mode = CameraOutputMode::Skip;
            *camera_target = target.clone();
        });
        let attach = attach_image
            .in_set(RenderSystems::PrepareViews)
            .after(prepare_view_attachments)
            .before(prepare_view_targets);
        app.get_sub_app_mut(RenderApp).ok_or(NoAdapter)?.add_systems(Render, attach);
        let size = uvec2(width, height);
        app.insert_resource(PictureArea::of_video(size.as_vec2()));
        app.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(std::time::Duration::MAX);

        app.finish();
        app.cleanup();
        Ok(Self { app, size, spare_buffers: Vec::new() })
    }

    /// The bytes that one row of pixels takes in a buffer, where the adapter wants rows aligned.
    fn padded_row(&self) -> u32 {
        RenderDevice::align_copy_bytes_per_row((self.size.x * BYTES_PER_PIXEL) as usize) as u32
    }

    /// Asks for the frame that the last update drew. `None` if the adapter has lost the image.
    pub fn request_frame(&mut self) -> Option<PendingFrame> {
        let world = self.app.get_sub_app(RenderApp)?.world();
        let padded_row = self.padded_row();
        let texture = world.try_query::<&ViewTarget>()?.single(world).ok()?.main_texture();
        let device = world.resource::<RenderDevice>();
        let size = u64::from(padded_row * self.size.y);
        let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST;
        let new_buffer = || {
            device.create_buffer(&BufferDescriptor {
                label: Some("frame"),
                size,
                usage,
                mapped_at_creation: false,
            })
        };
        let buffer = self.spare_buffers.pop().unwrap_or_else(new_buffer);
        let layout = TexelCopyBufferLayout { bytes_per_row: Some(padded_row), ..default() };
        let mut encoder = device.create_command_encoder(&default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        let submission = world.resource::<RenderQueue>().submit([encoder.finish()]);
        let (sender, is_readable) = mpsc::channel();
        buffer.slice(..).map_async(MapMode::Read, move |mapped| _ = sender.send(mapped.is_ok()));
        let until_drawn = PollType::Wait { submission_index: Some(submission), timeout: None };
        Some(PendingFrame { buffer, until_drawn, is_readable })
    }

    /// Waits for a frame, and returns its pixels without the rows' padding.
    pub async fn wait_for_frame(
        &mut self,
        PendingFrame { buffer, until_drawn, is_readable }: PendingFrame,
    ) -> Option<Pixels> {
        let device = self.app.world().resource::<RenderDevice>();
        let is_mapped = engine::wait_for_adapter(device, until_drawn, &is_readable).await?;
        if !is_mapped {
            return None;
        }
        let row = (self.size.x * BYTES_PER_PIXEL) as usize;
        let mut pixels = Vec::with_capacity(row * self.size.y as usize);
        for padded in buffer.slice(..).get_mapped_range().chunks(self.padded_row() as usize) {
            pixels.extend(&padded[..row]);
        }
        buffer.unmap();
        self.spare_buffers.push(buffer);
        Some(Arc::new(pixels))
    }
}

/// Gives the camera an output attachment. Bevy draws nothing for a camera that has none, and gives
/// none to one that skips its output.
fn attach_image(
    camera: Single<&ExtractedCamera>,
    images: Res<RenderAssets<GpuImage>>,
    mut attachments: ResMut<ViewTargetAttachments>,
) {
    if let Some(target @ NormalizedRenderTarget::Image(image)) = &camera.target
        && let Some(image) = images.get(&image.handle)
    {
        let attachment =
            OutputColorAttachment::new(image.texture_view.clone(), image.texture_descriptor.format);
        attachments.insert(target.clone(), attachment);
    }
}
