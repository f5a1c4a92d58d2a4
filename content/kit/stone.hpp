#pragma once

// Single stones. No two calls give the same one: each is chipped, tinted and textured in its own way.

#include <vector>

#include "kit/mesh.hpp"
#include "kit/random.hpp"

namespace rushlight::kit {

/// Corners in anticlockwise order, all of which can be seen from their middle.
using Outline = std::vector<vec2>;

Outline rectangle(vec2 low, vec2 high);
Outline regular_polygon(int sides, float radius);
/// Between two circles and two angles from +X.
Outline ring_sector(float inner_radius, float outer_radius, float from, float to);
/// What lies on the side of a line through `point` that `normal` points to.
Outline clipped(const Outline& outline, vec2 point, vec2 normal);
vec2 middle_of(const Outline& outline);
float area_of(const Outline& outline);

/// A stone that shows only its front spends its triangles there, and has no back.
enum class Faces : std::uint8_t { both, front };

/// An outline in the XY plane, `depth` thick about it, with edges worn back by about `bevel`.
Mesh upright_stone(const Outline& outline, float depth, Random& random, float bevel = 0.018F,
                   Faces faces = Faces::both);

/// An outline lying between two heights, with its +Y towards -Z.
Mesh flat_stone(const Outline& outline, float bottom, float top, Random& random, float bevel = 0.018F,
                Faces faces = Faces::both);

/// A convex outline in the XY plane, `depth` thick and unworn: for mortar, and for what only keeps light out.
Mesh slab(const Outline& outline, float depth);

/// A squared stone about the origin.
Mesh block(vec3 size, Random& random, float bevel = 0.018F);

/// An angular fragment about the origin.
Mesh shard(float radius, Random& random);

}  // namespace rushlight::kit
