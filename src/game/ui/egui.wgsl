// Draws egui's triangles, in place of bevy_egui's shader.
//
// A vertex's colour is sRGB times its alpha, and the picture is blended in linear light. The alpha
// must be taken out before the colour is converted, or shapes' edges and faded widgets turn grey.
// Converting each vertex, not each pixel, is also much faster without a graphics card.
// Images, and so the edges of letters, are used as they are.

// A scale in `xy`, and a shift in `zw`.
@group(0) @binding(0) var<uniform> to_screen: vec4<f32>;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var image_sampler: sampler;

struct Vertex {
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
) -> Vertex {
    // A colour with no alpha adds light, and has nothing to take out.
    let alpha = select(tint.a, 1.0, tint.a == 0.0);
    let position = vec4(point * to_screen.xy + to_screen.zw, 0.0, 1.0);
    return Vertex(position, uv, vec4(to_linear(tint.rgb / alpha) * alpha, tint.a));
}

@fragment
fn fs_main(in: Vertex) -> @location(0) vec4<f32> {
    return in.tint * textureSample(image, image_sampler, in.uv);
}
