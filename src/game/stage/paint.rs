//! Turns the canvas into sprite and text entities, which are used again from frame to frame.

use super::{
    Canvas, Face, Gallery, Phase, Stage,
    canvas::{Label, Wording},
    pen::LINE_HEIGHT,
};
use crate::game::palette::Theme;
use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    platform::collections::HashMap,
    prelude::*,
    sprite::Anchor,
    text::{FontFeatureTag, FontFeatures, LineHeight},
};

#[derive(Resource)]
struct Fonts([Handle<Font>; 3]);

#[derive(Component)]
struct CanvasShape;

/// The wording that a text entity is laid out for, and the scale factor at the time.
#[derive(Component, PartialEq)]
struct CanvasLabel(Wording, f32);

pub(super) fn plugin(app: &mut App) {
    let mut assets = app.world_mut().resource_mut::<Assets<Font>>();
    let fonts = Fonts(Face::ALL.map(|face| assets.add(Font::from_bytes(face.bytes().to_vec()))));
    app.insert_resource(fonts)
        .init_resource::<Canvas>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (|mut canvas: ResMut<Canvas>| canvas.wipe()).in_set(Phase::Layout))
        .add_systems(Update, (aim_camera, paint_shapes, paint_labels).in_set(Phase::Paint));
}

fn spawn_camera(mut commands: Commands) {
    // The pictures have smooth edges of their own, and multisampling halves a software renderer's speed.
    commands.spawn((
        Name::new("camera"),
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn aim_camera(
    stage: Res<Stage>,
    theme: Res<Theme>,
    camera: Single<(&mut Camera, &mut Projection)>,
) {
    if stage.is_changed() || theme.is_changed() {
        let (mut camera, mut projection) = camera.into_inner();
        camera.clear_color = Color::from(theme.palette().sky).into();
        let in_pixels = OrthographicProjection {
            scale: stage.scale,
            viewport_origin: Vec2::Y,
            ..OrthographicProjection::default_2d()
        };
        *projection = Projection::Orthographic(in_pixels);
    }
}

fn paint_shapes(
    canvas: Res<Canvas>,
    mut gallery: Gallery,
    mut pool: Query<(Entity, &mut Sprite, &mut Transform), With<CanvasShape>>,
    mut commands: Commands,
) {
    let mut spare = pool.iter_mut();
    for shape in &canvas.shapes {
        let transform = shape.placing.transform(shape.depth);
        let sprite = Sprite {
            image: gallery.image(shape.picture, shape.placing.pixels()).clone(),
            color: shape.placing.tint.into(),
            rect: shape.part.map(|(source, _)| source),
            custom_size: shape.part.map(|(_, size)| size),
            ..default()
        };
        match spare.next() {
            Some((_, mut old_sprite, mut old_transform)) => {
                (*old_sprite, *old_transform) = (sprite, transform)
            }
            None => _ = commands.spawn((CanvasShape, sprite, transform)),
        }
    }
    spare.for_each(|(entity, ..)| commands.entity(entity).despawn());
}

/// Laying text out is slow, so a label takes over an entity that already says the same.
fn paint_labels(
    canvas: Res<Canvas>,
    stage: Res<Stage>,
    fonts: Res<Fonts>,
    mut pool: Query<(Entity, &CanvasLabel, &mut TextColor, &mut Transform)>,
    mut commands: Commands,
) {
    let mut unpainted: HashMap<&Wording, Vec<&Label>> = default();
    for label in &canvas.labels {
        unpainted.entry(&label.wording).or_default().push(label);
    }
    // Bevy multiplies font sizes by the scale factor, and shrinks the result to match.
    let place = |label: &Label| {
        Transform::from_xyz(label.area.min.x, -label.area.min.y, label.depth)
            .with_scale(Vec3::splat(stage.scale))
    };
    for (entity, CanvasLabel(wording, scale), mut colour, mut transform) in &mut pool {
        match unpainted.get_mut(wording).filter(|_| *scale == stage.scale).and_then(Vec::pop) {
            Some(label) => {
                colour.set_if_neq(TextColor(label.colour.into()));
                transform.set_if_neq(place(label));
            }
            None => commands.entity(entity).despawn(),
        }
    }
    for label in unpainted.into_values().flatten() {
        let Wording { text, face, pixels } = &label.wording;
        let font = TextFont {
            font_features: FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build(),
            ..TextFont::from_font_size(f32::from(*pixels) / stage.scale)
                .with_font(fonts.0[*face as usize].clone())
        };
        commands.spawn((
            CanvasLabel(label.wording.clone(), stage.scale),
            (Text2d::new(text), font, TextColor(label.colour.into())),
            (
                TextLayout::no_wrap(),
                LineHeight::RelativeToFont(LINE_HEIGHT),
                Anchor::TOP_LEFT,
                place(label),
            ),
        ));
    }
}
