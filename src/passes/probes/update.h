// How probes are made. Each keeps a small G-buffer of the cube round it, which is relit without being drawn again.
#ifndef RUSHLIGHT_PROBES_UPDATE_H
#define RUSHLIGHT_PROBES_UPDATE_H

#include "passes/lighting/lighting.h"
#include "passes/probes/probes.h"
#include "passes/terrain/ground.h"
#include "passes/terrain_layers/terrain_layers.h"
#include "passes/visibility/visibility.h"

BEGIN_SHARED(passes)

// The side of a cube's face, in texels.
const uint irradiance_face_side = 12;
const uint reflection_face_side = 64;

const uint probe_group_size = 96;  ///< It divides the texels of either cube.
const uint prefilter_group_side = 8;

/// See cube.glsl.
struct ProbeTexel {
  float distance;  ///< Metres. 0 for the sky, and negative for the back of a surface.
  uint normals;
  uint albedo;
  uint emission;
  uint direct;  ///< What it emits and what it reflects of the lights, as of the last relighting.
};
DECLARE_BUFFER(ProbeTexel, 4)

struct ProbeJob {
  vec3 position;
  uint probe;
  float inverse_reach;
  float least_lod_error;  ///< Metres.
  uint unused[2];
};
DECLARE_BUFFER(ProbeJob, 16)

/// The probes that a pass works on, one for each workgroup along z.
struct Cubes {
  Reads(ProbeJob) jobs;
  uint face_side;
  float lod_error;  ///< Metres, at a distance of 1 m.
};

struct ResolveCubes {
  SceneData scene;
  GroundData ground;
  TerrainPaintData paint;
  Cubes cubes;
  Reads(RasterView) views;
  Reads(Cluster) clusters;
  Reads(uint64_t) visibility;  ///< One row of six faces for each job.
  Writes(ProbeTexel) texels;
};

struct FilterDistances {
  Cubes cubes;
  Reads(ProbeTexel) texels;
  Target distances;
};

struct ShadeCubes {
  LightingData lighting;
  Cubes cubes;
  Writes(ProbeTexel) texels;
  Writes(vec4) radiance;  ///< A cube for each job. Alpha is 1 for the sky.
  uint local_light_count;
  uint with_lights;   ///< If not, direct light is as it was.
  uint first_bounce;  ///< The irradiance maps hold nothing yet.
};

struct FilterCubes {
  ProbeData probes;
  Cubes cubes;
  Reads(vec4) radiance;
  Target target;
  float blend;  ///< The part of the map that is replaced.
  uint level;   ///< Of a reflection map.
};

struct GatherVolumes {
  CameraData camera;
  ProbeData probes;
  Texture depth;
  Texture surface;
  Target light;
  Target fractions;
  uvec2 size;
  uint stride;
};

END_SHARED

#endif
