//! Turns the canvas into sprite and text entities, which are used again from frame to frame.

use super::{
    Canvas, Face, LINE_HEIGHT, Label, LabelText, PictureArea, Pointable, SpriteCache, SystemFonts,
    font_features, forget_widths,
};
use crate::game::{
    core::{Phase, Preferences},
    draw::palette::Palette,
};
use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    platform::collections::HashMap,
    prelude::*,
    sprite::Anchor,
    text::{FontCx, LineHeight},
};

use unicode_width::UnicodeWidthChar;

/// Bevy's handle to each of our fonts, in the order of [`Face::ALL`].
#[derive(Resource)]
struct Fonts([Handle<Font>; 3]);

/// Marks a sprite that shows one of the canvas's shapes, and may show another in the next frame.
#[derive(Component)]
struct CanvasShape;

/// The text that a text entity is laid out for, and the scale factor at the time.
#[derive(Component, PartialEq)]
struct CanvasLabel(LabelText, f32);

pub(super) fn plugin(app: &mut App) {
    let mut assets = app.world_mut().resource_mut::<Assets<Font>>();
    let fonts = Fonts(Face::ALL.map(|face| assets.add(Font::from_bytes(face.bytes().to_vec()))));
    app.insert_resource(fonts)
        .init_resource::<Canvas>()
        .init_resource::<Pointable>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, clear.in_set(Phase::Layout))
        .add_systems(
            Update,
            (aim_camera, flush_shapes, (add_fallback_fonts, flush_labels).chain())
                .in_set(Phase::Flush),
        );
}

fn clear(mut canvas: ResMut<Canvas>, mut pointable: ResMut<Pointable>) {
    canvas.clear();
    *pointable = Pointable::default();
}

fn spawn_camera(mut commands: Commands) {
    // The pictures have smooth edges and final colours of their own.
    commands.spawn((
        Name::new("camera"),
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

/// Makes one unit of the world one physical pixel, with the origin at the top left corner.
fn aim_camera(
    area: Res<PictureArea>,
    settings: Res<Preferences>,
    canvas: Res<Canvas>,
    camera: Single<(&mut Camera, &mut Projection)>,
) {
    let (mut camera, mut projection) = camera.into_inner();
    let ground = canvas.ground.unwrap_or(Palette::of(&settings).background);
    camera.clear_color = Color::from(ground).into();
    *projection = Projection::Orthographic(OrthographicProjection {
        scale: area.scale,
        viewport_origin: Vec2::Y,
        ..OrthographicProjection::default_2d()
    });
}

/// Gives each shape a sprite. Last frame's sprites are used first, and those left over are
/// despawned.
fn flush_shapes(
    canvas: Res<Canvas>,
    mut sprites: SpriteCache,
    mut pool: Query<(Entity, &mut Sprite, &mut Transform), With<CanvasShape>>,
    mut commands: Commands,
) {
    let mut spare = pool.iter_mut();
    for shape in &canvas.shapes {
        let transform = shape.placement.transform(shape.depth);
        let sprite = Sprite {
            image: sprites.image(shape.picture, shape.placement.pixels()).clone(),
            color: shape.placement.tint.into(),
            rect: shape.part.map(|(source, _)| source),
            custom_size: shape.part.map(|(_, size)| size),
            ..default()
        };
        if let Some((_, mut old_sprite, mut old_transform)) = spare.next() {
            *old_sprite = sprite;
            *old_transform = transform;
        } else {
            commands.spawn((CanvasShape, sprite, transform));
        }
    }
    for (entity, ..) in spare {
        commands.entity(entity).despawn();
    }
}

/// Gives Bevy the system's fonts that the labels need. Measuring the labels has found those fonts
/// by now. A font can come later than a text that needs it, so all texts are then laid out again.
fn add_fallback_fonts(
    mut fonts: If<ResMut<FontCx>>,
    mut fonts_given: Local<usize>,
    labels: Query<Entity, With<CanvasLabel>>,
    mut commands: Commands,
) {
    let given_before = *fonts_given;
    SystemFonts::shared().update(&mut fonts.context, &mut fonts_given);
    if *fonts_given > given_before {
        forget_widths();
        for label in labels {
            commands.entity(label).despawn();
        }
    }
}

/// Gives each label a text entity. Laying text out is slow, so a label takes over an entity that
/// already says the same.
fn flush_labels(
    canvas: Res<Canvas>,
    area: Res<PictureArea>,
    fonts: Res<Fonts>,
    mut pool: Query<(Entity, &CanvasLabel, &mut TextColor, &mut Transform, Has<Children>)>,
    mut commands: Commands,
) {
    let mut unplaced: HashMap<&LabelText, Vec<&Label>> = default();
    for label in &canvas.labels {
        unplaced.entry(&label.content).or_default().push(label);
    }
    // Bevy multiplies font sizes by the scale factor, and shrinks the result to match.
    let place = |label: &Label| {
        Transform::from_xyz(label.area.min.x, -label.area.min.y, label.depth)
            .with_scale(Vec3::splat(area.scale))
    };
    for (entity, CanvasLabel(content, scale), mut colour, mut transform, has_spans) in &mut pool {
        // Only the first span is recoloured below, so an entity with more spans can be used again
        // only if its colour is right already.
        let fits = |label: &mut &Label| {
            *scale == area.scale && (!has_spans || colour.0 == label.colour.into())
        };
        match unplaced.get_mut(content).and_then(|labels| labels.pop_if(fits)) {
            Some(label) => {
                colour.set_if_neq(TextColor(label.colour.into()));
                transform.set_if_neq(place(label));
            }
            None => commands.entity(entity).despawn(),
        }
    }
    for label in unplaced.into_values().flatten() {
        let LabelText { text, face, pixels } = &label.content;
        let font = TextFont {
            font_features: font_features(),
            ..TextFont::from_font_size(f32::from(*pixels) / area.scale)
                .with_font(fonts.0[*face as usize].clone())
        };
        let mut spans = spans_of(text, label.colour).into_iter();
        let (first, _) = spans.next().unwrap_or_default();
        let mut entity = commands.spawn((
            CanvasLabel(label.content.clone(), area.scale),
            (Text2d::new(first), font.clone(), TextColor(label.colour.into())),
            (
                TextLayout::no_wrap(),
                LineHeight::RelativeToFont(LINE_HEIGHT),
                Anchor::TOP_LEFT,
                place(label),
            ),
        ));
        for (text, colour) in spans {
            let height = LineHeight::RelativeToFont(LINE_HEIGHT);
            entity.with_child((TextSpan(text), font.clone(), TextColor(colour.into()), height));
        }
    }
}

/// Bevy multiplies every glyph by the text's colour, so emoji go in white spans of their own. The
/// first span is always in `ink`, and may be empty.
fn spans_of(text: &str, ink: Srgba) -> Vec<(String, Srgba)> {
    let fonts = SystemFonts::shared();
    let mut spans = vec![(String::new(), ink)];
    for letter in text.chars() {
        let colour =
            if fonts.is_coloured(letter) { Srgba::WHITE.with_alpha(ink.alpha) } else { ink };
        match spans.last_mut() {
            // A joiner or a variation selector belongs to the letter before it.
            Some((span, last)) if *last == colour || letter.width() == Some(0) => span.push(letter),
            _ => spans.push((letter.into(), colour)),
        }
    }
    spans
}
