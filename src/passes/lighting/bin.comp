#version 460
// Finds the cells that each point and spot light may reach.

#include "passes/lighting/lighting.h"

PARAMETERS(BinLights);

#include "passes/cells/bin.glsl"

bool touches(uint item, Capsule cell) {
  LightData light = pass.items.at[item];
  vec3 axis = cell.far - cell.near;
  vec3 closest = cell.near + axis * clamp(dot(light.position - cell.near, axis) / dot(axis, axis), 0.0, 1.0);
  if ((distance(closest, light.position) - cell.radius) * light.inverse_range > 1.0) return false;
  if (light.cone_scale == 0.0) return true;

  vec3 to_centre = cell.near + 0.5 * axis - light.position;
  float along = dot(to_centre, light.direction);
  float outside_cone = length(to_centre - along * light.direction) * light.outer_cone.x - along * light.outer_cone.y;
  return outside_cone <= cell.radius + 0.5 * length(axis);
}
