#ifndef RUSHLIGHT_LIGHTING_LIGHTING_H
#define RUSHLIGHT_LIGHTING_LIGHTING_H

#include "passes/camera/camera.h"
#include "passes/cells/cells.h"
#include "passes/clouds/shadow.h"
#include "passes/exposure/pre_exposure.h"
#include "passes/hidden/hidden.h"
#include "passes/player_ao/halo.h"
#include "passes/probes/probes.h"
#include "passes/shadows/shadows.h"
#include "passes/ssao/ssao.h"

BEGIN_SHARED(passes)

/// What the lights in view need. Shaders are compiled without the rest.
const uint lights_area = 1;
const uint lights_soft_cascades = 2;
const uint lights_soft_maps = 4;
const uint lights_soft = lights_soft_cascades | lights_soft_maps;
const uint lights_variance = 8;
const uint lights_half_size = 16;  ///< Some soft shadows come from `Penumbras`.

struct LightData {
  vec3 position;
  float inverse_range;
  vec3 intensity;  ///< Lux or candela. It may be negative.
  uint first_map;
  vec3 direction;  ///< Where the light travels, or a tube's axis.
  uint map_count;
  /// A spot's cone is `cone_scale * cosine + cone_offset`, clamped and squared. Other lights have 0 and 1.
  float cone_scale;
  float cone_offset;
  vec2 outer_cone;  ///< Its cosine and sine.
  float radius;     ///< Metres, or for a directional light the sine of its angle.
  float half_length;
  float smoothness_bias;
  uint shadow_filter;  ///< A soft or variance `lights_` bit, or 0 if sharp.
};
DECLARE_BUFFER(LightData, 16)

struct EnvironmentData {
  vec3 scale;  ///< Multiplies the three textures. If there are none, it is the radiance.
  Texture panorama;
  Texture reflections;  ///< See `bake::BakedEnvironment`.
  Texture irradiance;
};

/// See penumbras.glsl.
struct Penumbras {
  uvec3 first_maps;  ///< Names the light in each channel.
  Texture image;     ///< No image for transparent surfaces.
  uvec2 size;
};

struct FindPenumbras {
  CameraData camera;
  ShadowData shadows;
  Reads(LightData) lights;
  uint light_count;
  Texture depth;
  Texture surface;
  Target target;
};

/// All that lights a surface.
struct LightingData {
  Reads(LightData) directional_lights;
  Reads(LightData) local_lights;
  Reads(uint) cells;  ///< Unbound if there are no local lights.
  ProbeData probes;
  ShadowData shadows;
  CellGrid grid;
  EnvironmentData environment;
  CloudShadowData clouds;
  Texture brdf_table;
  uint directional_count;
  Penumbras penumbras;
};

struct BinLights {
  CameraData camera;
  CellGrid grid;
  Reads(LightData) items;
  Writes(uint) cells;
  uint item_count;
};

struct ShadeOpaque {
  CameraData camera;
  LightingData lighting;
  PreExposureData pre_exposure;
  HiddenMask hidden;
  ReadsList(uint) finish_tiles;
  Reads(uint) listed_tiles;  ///< Their flags. Unbound if no surface can have a finish.
  OcclusionData occlusion;
  HaloData halo;
  GatheredLight volume_light;
  Texture depth;
  Texture surface;
  Texture finish;
  Texture emission;
  Target skin_light;
  Target colour;
  Target diffuse;   ///< May be no image.
  Target fallback;  ///< May be no image. For screen-space reflections: the radiance that they replace, and its weight.
  float untraced_roughness;
};

END_SHARED

#endif
