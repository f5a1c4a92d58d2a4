#version 460
// Lights the G-buffer and fills in the background. Alpha is coverage.
//
// The variant with no features runs over the picture, and leaves out the tiles that show a finish. Another runs over
// those, so its registers do not slow the rest, and no tile goes through its lights twice.

#include "passes/lighting/shade.glsl"
#include "passes/player_ao/halo.glsl"
#include "passes/probes/gathered.glsl"
#include "passes/ssao/upsample.glsl"
#include "passes/tiles/tiles.glsl"

PARAMETERS(ShadeOpaque);
PIXEL_SHADER;

layout(constant_id = 3) const bool leaves_out_finishes = false;

void store_fallback(ivec2 pixel, Surface surface, vec4 reflection) {
  if (!exists(pass.fallback) || surface.roughness >= pass.untraced_roughness) return;
  store(pass.fallback, pixel, vec4(pre_exposed(pass.pre_exposure, reflection.rgb), reflection.a));
}

Radiance shade_pixel(ivec2 pixel, float depth, Surface surface, Finish finish) {
  if (!reflects_light(surface)) {
    store_fallback(pixel, surface, vec4(0.0));
    return no_radiance;
  }
  float visibility = min(surface.occlusion, visibility_at(pass.occlusion, pixel, depth));
  VolumeLight volumes = no_volume_light;
  if (probe_kinds != 0)
    volumes = gathered_light_at(pass.volume_light, pixel, depth, facing_of(pass.camera, surface.normal));
  Shading shading = shading_of(pass.lighting, pass.camera, pixel, depth, surface, finish);
  vec4 reflection;
  Radiance radiance = indirect_light(pass.lighting, shading, visibility, volumes, reflection);

  // Stored now, it takes no registers from the loop over the lights.
  float halo = halo_at(pass.halo, pixel);
  store_fallback(pixel, surface, vec4(reflection.rgb, reflection.a * halo));
  radiance = with_direct_light(radiance, pass.lighting, pass.camera, pixel, depth, shading);
  return Radiance(radiance.diffuse * halo, radiance.specular * halo);
}

void main() {
  if (leaves_out_finishes && is_own_tile_listed(pass.listed_tiles)) return;
  ivec2 pixel = material_features == 0 ? ivec2(gl_GlobalInvocationID.xy) : listed_pixel(pass.finish_tiles);
  if (!is_inside(pixel, pass.camera.size)) return;
  float depth = fetch(pass.depth, pixel).x;
  if (depth == 0.0) {
    bool skipped = cell_at(pass.hidden, uv_of(pixel, pass.camera.size)) == cell_skipped;
    vec3 sky = skipped ? vec3(0.0) : background_towards(pass.lighting.environment, ray_through(pass.camera, pixel));
    store(pass.colour, pixel, vec4(pre_exposed(pass.pre_exposure, sky), 0.0));
    return;
  }

  Surface surface = unpack_surface(fetch_uint(pass.surface, pixel));
  Finish finish = no_finish;
  if (material_features != 0 && has_finish(surface.model)) finish = unpack_finish(fetch_uint(pass.finish, pixel));
  Radiance radiance = shade_pixel(pixel, depth, surface, finish);
  if (exists(pass.diffuse)) store(pass.diffuse, pixel, vec4(pre_exposed(pass.pre_exposure, radiance.diffuse), 1.0));
  if (is_skin(surface.model)) {
    vec3 light = pre_exposed(pass.pre_exposure, radiance.diffuse / skin_colour(surface.base_colour));
    store(pass.skin_light, pixel, vec4(light, finish.share));
    radiance.diffuse *= 1.0 - finish.share;
  }

  vec3 colour = pre_exposed(pass.pre_exposure, radiance.diffuse + radiance.specular);
  if (surface.emits) colour = min(colour + fetch(pass.emission, pixel).rgb, pass.pre_exposure.largest);
  store(pass.colour, pixel, vec4(colour, 1.0));
}
