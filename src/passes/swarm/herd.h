// The swarm's simulation. Places are measured from the swarm's origin, in the middle of its rectangle.
#ifndef RUSHLIGHT_SWARM_HERD_H
#define RUSHLIGHT_SWARM_HERD_H

#include "passes/swarm/animals.h"
#include "passes/terrain/ground.h"
#include "passes/walls/walls.h"

BEGIN_SHARED(passes)

const uint herd_group_size = 256;

/// What the swarm knows of one square of the ground.
struct HerdCell {
  float lux;
  float density;  ///< Animals to a square metre.
  float to_lure;  ///< Metres by the best way, on which a lit metre counts for several.
  float to_dark;  ///< Metres.
};
DECLARE_BUFFER(HerdCell, 16)

struct SensedLight {
  vec3 position;
  float candela;
  vec3 direction;
  float inverse_range;
  float cone_scale;
  float cone_offset;
  float reach;  ///< Further off, it is too faint to matter.
  uint unused;
};
DECLARE_BUFFER(SensedLight, 16)

struct SensedLure {
  vec2 place;
  float range;
  float strength;
};
DECLARE_BUFFER(SensedLure, 16)

struct HerdData {
  GroundData ground;
  WallsData walls;
  vec2 half_size;  ///< Of the rectangle.
  uvec2 cell_count;
  float cell_size;
  float body_length;
  float speed;
  float fear;
  float footprint;    ///< The square metres that one animal covers.
  float layer;        ///< The metres that each layer of animals adds to a heap.
  float most_layers;  ///< In a heap.
  float seconds;      ///< It wraps round after some hours.
  uint seed;
  uint step;
};

struct SurveyHerd {
  HerdData herd;
  Reads(uint64_t) crowd;  ///< See crowd.glsl.
  Reads(HerdCell) before;
  Writes(HerdCell) cells;
  Reads(SensedLight) lights;
  Reads(SensedLure) lures;
  uint light_count;
  uint lure_count;
  Target urges;   ///< Where they want to go, how many layers deep they are, and the light as a share of their fear.
  Target forces;  ///< The way out of the light, and how the crowd shoves.
};

struct MoveHerd {
  HerdData herd;
  Writes(Animal) animals;
  Writes(uint64_t) crowd;
  Texture urges;
  Texture forces;
  uint count;
  float stride;
  float variety;
  float step_seconds;
};

END_SHARED

#endif
