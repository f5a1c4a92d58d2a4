#pragma once

// Models made in memory.

#include "rushlight/model.hpp"
#include "scene/model.hpp"

namespace rushlight::test {

/// Its corners are `centre` plus and minus each of `right` and `up`. It faces along their cross product, and carries a
/// whole texture, upright.
scene::Primitive quad(vec3 centre, vec3 right, vec3 up);
/// A square that faces +Y, with the texture's top towards -Z.
scene::Primitive ground(float half_side, float height = 0);
scene::Primitive box(vec3 centre, vec3 half_extent);
scene::Primitive sphere(vec3 centre, float radius, uint rings = 32);

/// Lambertian, with no specular lobe: it reflects `albedo` / pi of its illuminance.
scene::Material matt(vec3 albedo = vec3(1));
scene::Material metal(vec3 colour, float roughness);
/// It shows `radiance`, and reflects nothing.
scene::Material glowing(vec3 radiance);

struct Piece {
  scene::Primitive shape;
  scene::Material material = matt();
};

/// One node for each piece.
scene::Model assemble(const std::vector<Piece>& pieces);
Model baked(scene::Model model);
Model model_of(const std::vector<Piece>& pieces);

}  // namespace rushlight::test
