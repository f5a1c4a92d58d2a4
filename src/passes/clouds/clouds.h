// Lengths are in metres, positions are from the camera, and light is in the sky's unit.
#ifndef RUSHLIGHT_CLOUDS_CLOUDS_H
#define RUSHLIGHT_CLOUDS_CLOUDS_H

#include "passes/clouds/shadow.h"
#include "passes/sky/light_maps.h"
#include "passes/sky/sky.h"

BEGIN_SHARED(passes)

/// Where there is cloud. Each `_origin` is the camera's place in that image.
struct CloudField {
  vec3 shape_origin;
  float shape_size;
  vec3 detail_origin;
  float detail_size;
  vec2 weather_origin;
  float weather_size;
  float weather_fade;
  vec2 weather_bias;    ///< Added to the coverage and the type.
  float camera_height;  ///< Above the layer's base.
  float thickness;
  float bend;   ///< The layer sinks by this times the square of the distance.
  float reach;  ///< No cloud is drawn beyond it.
  float erosion;
  float edge_width;  ///< How far the field rises from clear air to full density.
  float extinction;  ///< Per metre, at full density.
  float precipitation;
  Texture weather;
  Texture next_weather;
  Texture shape;
  Texture detail;
};

/// See the public `Clouds`.
struct CloudLook {
  vec3 colour;
  float sun_light;
  float ambient_light;
  float silver_lining;
  float powder;
  float multiple_scattering;
};

/// The items of the ambient light's buffer, each a mean radiance.
const uint ambient_above = 0;
const uint ambient_below = 1;
const uint ambient_overcast = 2;  ///< Of the underside of thick cloud.
const uint ambient_count = 3;
const uint ambient_directions = 64;

struct CloudData {
  Reads(vec4) ambient;
  AtmosphereData atmosphere;
  SkyImage image;
  Luminary key;
  CloudField field;
  CloudLook look;
  CloudShadowData shadow;
  uint unused;
};

struct DrawCloudShadow {
  CloudField field;
  CloudShadowData shadow;
  Target map;
};

struct FindCloudAmbient {
  Writes(vec4) ambient;
  CloudData clouds;
};

struct CaptureClouds {
  CloudData clouds;
  PanoramaRows rows;
};

END_SHARED

#endif
