// Fills a sprite with its tint, and reads no image. The inputs come from Bevy's sprite shader.

@fragment
fn fragment(
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(flat) tint: vec4<f32>,
) -> @location(0) vec4<f32> {
    return tint;
}
