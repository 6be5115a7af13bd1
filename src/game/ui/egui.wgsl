// Draws egui's triangles, in place of bevy_egui's shader.
//
// egui's colours are sRGB times their alpha, and the picture is blended in linear light. The alpha
// must be taken out before a colour is converted, or soft edges and faded widgets turn grey.
// Converting each corner, not each pixel, is also much faster without a graphics card.

// A scale in `xy`, and a shift in `zw`.
@group(0) @binding(0) var<uniform> to_screen: vec4<f32>;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var image_sampler: sampler;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

fn to_linear(srgb: vec3<f32>) -> vec3<f32> {
    return select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb <= vec3(0.04045));
}

@vertex
fn vs_main(
    @location(0) point: vec2<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) tint: vec4<f32>,
) -> Corner {
    // A colour with no alpha adds light, and has nothing to take out.
    let alpha = select(tint.a, 1.0, tint.a == 0.0);
    let position = vec4(point * to_screen.xy + to_screen.zw, 0.0, 1.0);
    return Corner(position, uv, vec4(to_linear(tint.rgb / alpha) * alpha, tint.a));
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4<f32> {
    return corner.tint * textureSample(image, image_sampler, corner.uv);
}
