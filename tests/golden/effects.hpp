#pragma once

// What switching each effect must do to demo:golden.

#include <cstdint>
#include <string_view>
#include <vector>

namespace rushlight::test {

enum class Moment : std::uint8_t {
  close_up,  ///< The focus is near enough for its blur to show in a small picture.
  cinematic,
  gameplay,
  panel,   ///< The character panel is open.
  moving,  ///< The cinematic's frame, after the one before it.
  never,   ///< It does nothing without a window.
};

enum class Look : std::uint8_t {
  changes,
  stays,  ///< It only saves time.
};

struct Effect {
  std::string_view key{};
  /// Passes whose names start with one of these run only with the effect.
  std::vector<std::string_view> passes{};
  /// For an effect with no pass of its own, the one that it is a part of.
  std::string_view fused_into{};
  Moment moment = Moment::cinematic;
  Look look = Look::changes;
  /// The `view.mode`. An effect on surfaces is looked for in a buffer, which spares compiling the lighting again.
  std::string_view shown_in = "colour";
  /// It changes the picture by less than a code, so radiance is compared.
  bool is_faint = false;
};

/// Trails, footprints, forces, wakes, particles and the swarm are simulated either way, so that no setting changes a
/// game. The passes here are those that show them.
inline const std::vector<Effect> effects{
    {.key = "raster.occlusion_culling",
     .passes = {"visibility.pyramid"},
     .moment = Moment::moving,
     .look = Look::stays},
    {.key = "terrain.enabled", .passes = {"visibility.terrain", "pages"}, .shown_in = "normal"},
    {.key = "trails.enabled", .fused_into = "material", .moment = Moment::gameplay, .shown_in = "normal"},
    {.key = "footprints.enabled", .fused_into = "cover", .moment = Moment::gameplay, .shown_in = "normal"},
    {.key = "terrain_layers.enabled", .fused_into = "material", .shown_in = "albedo"},
    {.key = "terrain_decals.enabled", .fused_into = "material", .moment = Moment::gameplay, .shown_in = "albedo"},
    {.key = "virtual_texture.enabled", .passes = {"pages"}, .shown_in = "albedo"},
    {.key = "forces.enabled", .fused_into = "fog"},
    {.key = "wind.enabled", .fused_into = "visibility", .shown_in = "normal"},
    {.key = "vertex_animation.enabled", .fused_into = "visibility", .shown_in = "normal"},
    {.key = "fur.enabled", .fused_into = "visibility", .shown_in = "normal"},
    {.key = "swarm.enabled", .passes = {"swarm.cull"}, .shown_in = "normal"},
    {.key = "shadows.enabled", .passes = {"shadows"}},
    {.key = "soft_shadows.enabled", .passes = {"lighting.penumbras"}},
    {.key = "variance_shadows.enabled", .passes = {"shadows.moments"}},
    {.key = "area_lights.enabled", .fused_into = "lighting"},
    {.key = "decals.enabled", .passes = {"decals"}, .moment = Moment::gameplay, .shown_in = "albedo"},
    {.key = "water.enabled", .fused_into = "cover", .shown_in = "normal"},
    {.key = "wakes.enabled", .passes = {"water.wakes"}, .shown_in = "normal"},
    {.key = "rain_rings.enabled", .passes = {"water.drops"}, .shown_in = "normal"},
    {.key = "wetness.enabled", .fused_into = "cover", .shown_in = "albedo"},
    {.key = "player_ao.enabled", .passes = {"player_ao"}, .moment = Moment::gameplay},
    {.key = "ssao.enabled", .passes = {"ssao"}},
    {.key = "clearcoat.enabled", .fused_into = "lighting.finishes", .moment = Moment::gameplay},
    {.key = "sheen.enabled", .fused_into = "lighting.finishes"},
    {.key = "hair.enabled", .fused_into = "lighting.finishes"},
    {.key = "foliage.enabled", .fused_into = "lighting.finishes"},
    {.key = "subsurface.enabled", .passes = {"subsurface"}},
    {.key = "refraction.enabled", .passes = {"transparency.backdrop"}, .is_faint = true},
    {.key = "probes.enabled", .passes = {"probes"}},
    {.key = "sky.enabled", .fused_into = "clouds"},
    {.key = "clouds.enabled", .passes = {"clouds"}},
    {.key = "ssr.enabled", .passes = {"ssr"}},
    {.key = "fog.enabled", .passes = {"fog"}},
    {.key = "god_rays.enabled", .fused_into = "fog.rays"},
    {.key = "particles.enabled", .passes = {"particles.blend"}},
    {.key = "flares.enabled", .fused_into = "particles.blend"},
    {.key = "distortion.enabled", .passes = {"distortion"}},
    {.key = "dof.enabled", .passes = {"dof"}, .moment = Moment::close_up},
    {.key = "taa.enabled", .passes = {"taa"}, .moment = Moment::moving},
    {.key = "upscaling.enabled", .passes = {"upscaling"}, .moment = Moment::moving},
    {.key = "motion_blur.enabled", .passes = {"motion_blur"}, .moment = Moment::moving},
    {.key = "exposure.enabled", .passes = {"exposure"}},
    {.key = "bloom.enabled", .passes = {"bloom"}},
    {.key = "lens_dirt.enabled", .passes = {"lens_dirt"}},
    {.key = "tonemap.enabled", .fused_into = "grade"},
    {.key = "grading.enabled", .fused_into = "grade"},
    {.key = "dither.enabled", .fused_into = "grade"},
    {.key = "sharpen.enabled", .passes = {"sharpen"}},
    {.key = "ui.enabled", .passes = {"ui"}, .moment = Moment::gameplay},
    {.key = "masking.enabled", .fused_into = "lighting", .moment = Moment::panel, .look = Look::stays},
    {.key = "hdr.enabled", .moment = Moment::never},
};

}  // namespace rushlight::test
