// Perlin, "Improving Noise" (2002), Worley, "A Cellular Texture Basis Function" (1996), and Musgrave's ridged
// multifractal, from "Texturing and Modeling" (1994).

#include "kit/noise.hpp"

#include "kit/random.hpp"

namespace rushlight::kit {

namespace {

uint hash_of(ivec3 cell) {
  const uvec3 spread = uvec3(cell) * uvec3(0x8da6b343U, 0xd8163841U, 0xcb1ab31fU);
  return scrambled(spread.x + spread.y + spread.z);
}

/// Three numbers from 0 to 1.
vec3 unpacked(uint hash) {
  return vec3(hash & 1023, hash >> 10 & 1023, hash >> 20 & 1023) / 1023.0F;
}

vec3 repeating_point(ivec2 cell, ivec2 period, uint seed) {
  return unpacked(hash_of(ivec3((cell + period) % period, seed)));
}

template <class Vector>
Vector eased(Vector t) {
  return t * t * t * (t * (t * 6.0F - 15.0F) + 10.0F);
}

float tiling_layer(vec2 uv, ivec2 cells, uint seed) {
  const vec2 at = glm::fract(uv) * vec2(cells);
  const ivec2 cell(at);
  const vec2 inside = at - vec2(cell);
  const auto ramp = [&](int x, int y) {
    return glm::dot(vec2(repeating_point(cell + ivec2(x, y), cells, seed)) - 0.5F, inside - vec2(x, y));
  };
  const vec2 share = eased(inside);
  return 3.5F * glm::mix(glm::mix(ramp(0, 0), ramp(1, 0), share.x), glm::mix(ramp(0, 1), ramp(1, 1), share.x), share.y);
}

float plane_layer(vec2 at, uint seed) {
  const vec2 floor = glm::floor(at);
  const vec2 inside = at - floor;
  const auto ramp = [&](int x, int y) {
    return glm::dot(vec2(unpacked(hash_of(ivec3(ivec2(floor) + ivec2(x, y), seed)))) - 0.5F, inside - vec2(x, y));
  };
  const vec2 share = eased(inside);
  return 3.5F * glm::mix(glm::mix(ramp(0, 0), ramp(1, 0), share.x), glm::mix(ramp(0, 1), ramp(1, 1), share.x), share.y);
}

/// Doubles and turns, so that no two layers share their lattice's axes.
vec2 next_layer(vec2 at) {
  return glm::mat2(1.6F, 1.2F, -1.2F, 1.6F) * at + 0.37F;
}

}  // namespace

float noise(vec3 at) {
  const vec3 floor = glm::floor(at);
  const vec3 inside = at - floor;
  const vec3 far_share = eased(inside);
  float sum = 0;
  for (int corner = 0; corner < 8; ++corner) {
    const ivec3 step(corner & 1, corner >> 1 & 1, corner >> 2);
    const vec3 share = glm::mix(1.0F - far_share, far_share, vec3(step));
    sum += share.x * share.y * share.z * glm::dot(unpacked(hash_of(ivec3(floor) + step)) - 0.5F, inside - vec3(step));
  }
  return 3.5F * sum;
}

float layered_noise(vec3 at, int layers) {
  return layers == 0 ? 0 : noise(at) + 0.5F * layered_noise(at * 2.03F + 17.0F, layers - 1);
}

float tiling_noise(vec2 uv, int cells, int layers, uint seed, float gain) {
  return tiling_noise(uv, ivec2(cells), layers, seed, gain);
}

float tiling_noise(vec2 uv, ivec2 cells, int layers, uint seed, float gain) {
  float sum = 0;
  float strength = 1;
  float power = 0;
  for (int layer = 0; layer < layers; ++layer) {
    sum += strength * tiling_layer(uv, cells << layer, seed * 16 + layer);
    power += strength * strength;
    strength *= gain;
  }
  return sum / glm::sqrt(power);
}

float plane_noise(vec2 at, int layers, uint seed, float gain) {
  float sum = 0;
  float strength = 1;
  for (int layer = 0; layer < layers; ++layer) {
    sum += strength * plane_layer(at, seed * 16 + layer);
    strength *= gain;
    at = next_layer(at);
  }
  return sum;
}

float ridged_noise(vec2 at, int layers, uint seed) {
  float sum = 0;
  float strength = 0.55F;
  for (int layer = 0; layer < layers; ++layer) {
    const float crest = glm::max(1 - 1.3F * glm::abs(plane_layer(at, seed * 16 + layer)), 0.0F);
    sum += strength * crest * crest;
    strength *= 0.36F + 0.24F * crest;
    at = next_layer(at);
  }
  return sum;
}

vec2 swirled(vec2 at, float size, float reach, uint seed) {
  return at + reach * vec2(plane_noise(at / size, 2, seed), plane_noise(at / size, 2, seed + 1));
}

Cell tiling_cells(vec2 uv, int cells, uint seed) {
  const vec2 at = glm::fract(uv) * static_cast<float>(cells);
  Cell found{.nearest = 9, .second = 9};
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const ivec2 cell = ivec2(at) + ivec2(neighbour % 3, neighbour / 3) - 1;
    const vec3 point = repeating_point(cell, ivec2(cells), seed);
    const float distance = glm::distance(at, vec2(cell) + vec2(point));
    if (distance < found.nearest) {
      found = {.nearest = distance, .second = found.nearest, .identity = point.z};
    } else {
      found.second = glm::min(found.second, distance);
    }
  }
  return found;
}

}  // namespace rushlight::kit
