#ifndef RUSHLIGHT_WATER_WATER_H
#define RUSHLIGHT_WATER_WATER_H

#include "passes/geometry/geometry.h"
#include "passes/terrain/ground.h"
#include "passes/water/level.h"

BEGIN_SHARED(passes)

// The bits of the variant of the pass that covers surfaces.
const uint with_water = 1;
const uint with_wetness = 2;

/// Patterns repeat after this many metres, and cycles after this many turns, so floats hold any place and any time.
const float pattern_period = 256;
const uint cycle_period = 1024;

const uint wave_band_count = 6;

/// Waves of about one length, which run both ways along one axis.
struct WaveBand {
  vec2 axis;
  vec2 uv_offset;  ///< Of the camera, in the pattern.
  vec2 phasor;     ///< What the pattern's real and imaginary parts now count for.
  float uv_scale;  ///< Per metre.
  float wavelength;
  float share;  ///< Of the mean square slope.
  float cycle;  ///< Groups of waves rise and die away once in each cycle.
  float cycle_seconds;
  float unused;
};

/// See `Water`.
struct WaterData {
  WaterLevel surface;
  vec3 colour;
  float foam;
  vec3 extinction;  ///< Per metre.
  float foam_cycle;
  vec3 foam_colour;
  float wind_slope;  ///< The root mean square slope that the wind raises.
  vec2 flow;
  float flow_scale;
  float slope_per_flow;
  Texture flow_map;
  Texture wave_pattern;
  float gustiness;
  float gust_angle;  ///< Radians. It turns with time.
  WaveBand bands[wave_band_count];
};

const float foam_cycle_seconds = 4;

/// The scenery's height, seen from straight above. The terrain shelters nothing, and is left out.
struct ShelterData {
  vec2 corner;  ///< Its least x and z, measured from the camera.
  float texels_per_metre;
  float bottom;  ///< The height of z = 0.
  float span;    ///< From there to z = 1.
  Texture heights;
  Texture
      hollows;  ///< Half as wide: the metres that each place lies under the ground round it, and the highest z near it.
  uint unused;
};

const uint shelter_side = 1024;

/// The slopes that movers have stamped.
struct WakeData {
  vec2 corner;  ///< Measured from the camera.
  vec2 extent;  ///< The metres that were drawn.
  Texture slopes;
  uint unused;
};

const uint wake_window_side = 1024;
const float wake_texel_metres = 0.025F;

/// A texel is a cell that one drop at a time rings: the ring's centre and radius as shares of the cell, and its slope.
const uint drop_table_side = 128;
/// A ring has faded out `ring_width + ring_widening * radius` to either side of its radius.
const float ring_width = 0.055F;
const float ring_widening = 0.18F;

struct FindDrops {
  float rain;
  float cycle;
  Target drops;
};

/// All that it takes to lay water over the G-buffer.
struct WetData {
  vec3 pattern_origin;  ///< The camera's position, within `pattern_period`.
  Texture noise;
  float wetness;
  Texture drops;  ///< None unless it rains.
  ShelterData shelter;
  WakeData wakes;
  WaterData water;
};

struct FindHollows {
  ShelterData shelter;
  Target hollows;
};

/// A ring of ripples, as it is now.
struct Ripple {
  vec2 centre;  ///< From the corner of what is drawn.
  float radius;
  float width;   ///< It has faded out this far to either side of its radius.
  vec2 heading;  ///< It is strongest on this side. Zeros if it is even.
  float wavelength;
  float slope;
  vec3 foot;      ///< Measured from the camera.
  uint on_floor;  ///< It shows only if `foot` touches the terrain or the scenery.
};
DECLARE_BUFFER(Ripple, 16)

const uint max_ripples = 4096;
const uint wake_tile_side = 16;

struct DrawWakes {
  Reads(Ripple) ripples;
  GroundData ground;
  ShelterData shelter;
  vec2 window_centre;  ///< From the corner of what is drawn.
  uint ripple_count;
  Target slopes;
};

END_SHARED

#endif
