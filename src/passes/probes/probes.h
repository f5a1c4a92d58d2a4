// What lighting reads of the probes. Their maps hold radiance in cd/m², in full floats, so that exposure cannot spoil
// what is kept from frame to frame.
#ifndef RUSHLIGHT_PROBES_PROBES_H
#define RUSHLIGHT_PROBES_PROBES_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

// Each probe has one square octahedral map in each atlas. Sides are in texels.
const uint probes_per_row = 64;
const uint irradiance_side = 9;
const uint distance_side = 25;

/// A reflection probe has a row of maps, from roughness 0 to 1 in even steps, each half as wide as the one before.
const uint reflection_side = 128;
const uint reflection_levels = 5;

/// Specialisation constant 2 of the lighting shaders is 0 if no probe is in view, and otherwise one of these.
const uint probes_diffuse = 1;
const uint probes_all = 2;

/// Where a volume or a reflection probe applies.
struct Influence {
  vec3 centre;
  float inverse_fade;
  vec3 half_extent;
  float lift;  ///< Metres by which a point leaves its surface, so that the surface does not hide it from the probes.
};

struct VolumeData {
  Influence influence;
  vec3 first_position;
  uint first_probe;  ///< The others follow along x, then y, then z.
  vec3 cell_size;
  float inverse_reach;  ///< Distance maps hold fractions of the reach.
  uvec3 counts;
  uint lights_hidden_places;  ///< It is a reflection probe's lone one, which must serve its whole box.
};
DECLARE_BUFFER(VolumeData, 16)

struct ReflectionProbeData {
  Influence influence;
  vec3 position;
  uint probe;  ///< Its row of reflection maps, and its place in the other two atlases.
  float inverse_reach;
  uint unused[3];
};
DECLARE_BUFFER(ReflectionProbeData, 16)

/// Both arrays are in order of precedence.
struct ProbeData {
  Reads(VolumeData) volumes;
  Reads(ReflectionProbeData) reflection_probes;
  uint volume_count;
  uint reflection_probe_count;
  Texture irradiance;   ///< Over pi, by normal. Alpha is the part of the hemisphere that is sky.
  Texture distances;    ///< Their mean and standard deviation. The mean is negative if the probe is buried.
  Texture reflections;  ///< Alpha is the probe's mean radiance, or negative if it is buried.
  uint unused;
  vec2 inverse_grid_size;  ///< Of the first two atlases, in probes.
  vec2 inverse_reflections_size;
};

/// The volumes' light at every `stride`th pixel. See gathered.glsl.
struct GatheredLight {
  Texture light;
  Texture fractions;
  uvec2 size;
  uint stride;
  uint unused;
};

END_SHARED

#endif
